// @ts-check
// Tells which dice a game is played with, and draws them.

import { clamp } from "../../shared/clamp.js";
import { el } from "../../shared/dom.js";
import { asList } from "../file-data.js";
import { currentFile } from "../open-files.js";

/**
 * @typedef {object} DiceSet
 * @property {number} count
 * @property {string[]} faces This is what each face shows, lowest first: a name or a number.
 * @property {boolean} areNamed Named faces have no points, so they cannot be added up.
 */

const USUAL_DICE = 5;
export const USUAL_SIDES = 6;
/** The menus are made for no more dice or sides than this, however large a number was typed. */
const LARGEST_SETTING = 20;

/**
 * Return a game's dice, with the usual ones' numbers where it has none.
 * @param {any} game
 * @returns {DiceSet}
 */
export function diceOf(game) {
  const count = clamp(Number(game.dice) || USUAL_DICE, 1, LARGEST_SETTING);
  const names = asList(game.faces).map(String);
  if (names.length) return { count, faces: names.slice(0, LARGEST_SETTING), areNamed: true };
  const sides = clamp(Number(game.sides) || USUAL_SIDES, 1, LARGEST_SETTING);
  const numbers = Array.from({ length: sides }, (_, index) => String(index + 1));
  return { count, faces: numbers, areNamed: false };
}

export const currentDice = () => diceOf(currentFile().data);

/**
 * Return where a face, written in any case, stands among the dice's faces, or -1.
 * @param {unknown} face
 * @param {DiceSet} dice
 */
export const positionOfFace = (face, dice) =>
  dice.faces.findIndex((known) => known.toLowerCase() === String(face).toLowerCase());

/**
 * Draw a row of the current game's dice. Return null unless all of these are its faces.
 * @param {unknown} faces
 * @param {boolean[]} [counts] This tells for each die whether it takes part in the score.
 */
export function drawDice(faces, counts) {
  const dice = currentDice();
  const shown = asList(faces).map((face) => dice.faces[positionOfFace(face, dice)]);
  if (!shown.length || !shown.every(Boolean)) return null;
  const pictures = shown.map((face, index) => {
    const isIdle = counts && !counts[index];
    return el(isIdle ? "span.die.idle" : "span.die", { "data-face": face });
  });
  return el("span.dice", { role: "img", "aria-label": shown.join(" ") }, pictures);
}
