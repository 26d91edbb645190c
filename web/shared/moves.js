// Where a roll may go, as generator/rules/compiled_rules.py and joker.py decide it.

import { BOXES, boxOf, CATEGORIES, COLUMNS, GAME, scoresOf } from "./game.js";

/** The boxes that each column's order lets a player fill next. */
const openBoxes = (filled) =>
  GAME.columns.flatMap(({ sequence }, column) => {
    const rows = sequence.length ? sequence.map((category) => CATEGORIES[category]) : CATEGORIES;
    const open = rows.map((row) => boxOf(row, column)).filter((box) => filled[box] === null);
    return sequence.length ? open.slice(0, 1) : open;
  });

/**
 * `filled` holds each box's score, or null while it is open.
 * Returns what each allowed box would score, and the joker bonus that comes with any of them.
 * For a joker, `step` says which part of the rule applies: own, lower, zero or free.
 */
export function legalMoves(filled, dice, isFirstRoll) {
  const { joker } = GAME;
  const open = openBoxes(filled);
  const categoryOf = (box) => BOXES[box].row.category;
  const scoring = (boxes, scores) => new Map(boxes.map((box) => [box, scores[categoryOf(box)]]));
  const plain = scoring(open, scoresOf(dice, isFirstRoll));
  const held = joker && COLUMNS.map((column) => filled[boxOf(CATEGORIES[joker.category], column)]);
  if (!joker || held.includes(null) || dice.some((die) => die !== dice[0])) {
    return { scores: plain, bonus: 0, step: null };
  }
  const bonus = held.every((score) => score > 0) ? joker.bonus : 0;
  const own = open.filter((box) => categoryOf(box) === joker.faceCategories[dice[0] - 1]);
  if (own.length && !joker.forced) return { scores: plain, bonus, step: null };
  const lower = open.filter((box) => !joker.faceCategories.includes(categoryOf(box)));
  const steps = joker.forced ? { own, lower, zero: open } : { free: open };
  const [step, boxes] = Object.entries(steps).find(([, allowed]) => allowed.length);
  return { scores: scoring(boxes, joker.scores[dice[0] - 1]), bonus, step };
}
