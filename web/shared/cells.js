// Reading what is typed in a cell, as generator/checking/cell_text.py does.

import { GAME } from "./game.js";

const NUMBER = new RegExp(`^(?:${GAME.numberPattern})$`);
const DASH = new RegExp(GAME.dashPattern, "g");
const UNSEEN = new RegExp(GAME.unseenPattern, "g");

/** A box holds this while its score is not known. Like any word, it may stand for any legal value. */
export const UNKNOWN = "?";

/** A number, text that is no number, or null. */
export function readCell(text = "") {
  if (!text) return null;
  const shown = text
    .replace(UNSEEN, "")
    .trim()
    .replace(/^="\s*(.*?)\s*"$/s, "$1");
  const plain = shown.normalize("NFKC").replace(DASH, "-");
  if (GAME.zeroes.includes(plain.toLowerCase().replace(/^'/, ""))) return 0;
  const number = NUMBER.exec(plain);
  if (number) return Number(number[1].replace(/[, ]/g, "")) || 0;
  return shown || null;
}

export const isNumber = (cell) => typeof cell === "number";

export const withOtherSign = (text) => (text.startsWith("-") ? text.slice(1) : `-${text}`);
