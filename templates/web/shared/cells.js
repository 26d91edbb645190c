// Reading what is typed in a cell, as generator/checking/cards.py does.

import { GAME } from "./game.js";

const NUMBER = new RegExp(`^(?:${GAME.numberPattern})$`);

/** A number, text that is no number, or null. */
export function readCell(text = "") {
  const plain = text.normalize("NFKC").replaceAll("\u200b", "").trim();
  if (GAME.zeroes.includes(plain.toLowerCase().replace(/^'/, ""))) return 0;
  const number = NUMBER.exec(plain.replaceAll("−", "-"));
  if (number) return Number(number[1].replace(/[, ]/g, "")) || 0;
  return plain ? text.trim() : null;
}

export const isNumber = (cell) => typeof cell === "number";

export const withOtherSign = (text) => (text.startsWith("-") ? text.slice(1) : `-${text}`);
