// @ts-check
// The player's boxes as tiles, each with what the dice would score there and always in its place.

import { byId, el } from "../shared/dom.js";
import { BOXES, boxOf, COLUMNS, GAME, merit, rowsOf, say, signed } from "../shared/game.js";
import { SPARE } from "../shared/match.js";
import { nameOfChoice } from "./commentary.js";

/**
 * @typedef {number | typeof SPARE} Choice
 * @typedef {Map<Choice, number>} Scores
 */

const MOST_LARGE_TILES = 8;

/** @type {any[]} */
const ROWS = rowsOf("category");

/** @type {Choice[]} */
const SPARES = rowsOf("spare").map(() => SPARE);

export const HAS_FEW_CHOICES = !GAME.hasColumns && ROWS.length + SPARES.length <= MOST_LARGE_TILES;

/** @type {(choice: Choice, card: any, scores: Scores, take: (choice: Choice) => void) => Element} */
function tileOf(choice, card, scores, take) {
  const row = nameOfChoice(choice);
  // In a game with columns, the row and the column are named at the edges.
  const caption = el(GAME.hasColumns && choice !== SPARE ? "span.unseen" : "span.caption", {}, row);
  const figure = (/** @type {string} */ text) => el("span.figure", {}, text);
  const kind = choice === SPARE ? ".tile.spare" : ".tile";
  const score = scores.get(choice);
  if (score === undefined) {
    const isFilled =
      choice === SPARE ? card.spares === GAME.spareTurns : card.filled[choice] !== null;
    const written = choice === SPARE ? "✓".repeat(card.spares) : signed(card.filled[choice] ?? "");
    return el(`div${kind}${isFilled ? ".filled" : ""}`, {}, caption, figure(written));
  }
  const label = choice === SPARE ? row : say("score_in", { score, row });
  return el(
    `button${kind}.take${score ? "" : ".zero"}`,
    { id: `take-${choice}`, "aria-label": label, onclick: () => take(choice) },
    caption,
    figure(choice === SPARE ? say("use") : signed(score)),
  );
}

/** @type {(card: any, scores: Scores, take: (choice: Choice) => void) => unknown[]} */
export function choiceTiles(card, scores, take) {
  const tile = (/** @type {Choice} */ choice) => tileOf(choice, card, scores, take);
  const head = (/** @type {any} */ { name, times }) =>
    el("span.column", { "aria-hidden": true }, name, times > 1 && ` ×${times}`);
  const lines = ROWS.map((row) => [
    GAME.hasColumns && el("span.caption", { "aria-hidden": true }, row.label),
    COLUMNS.map((/** @type {number} */ column) => tile(boxOf(row, column))),
  ]);
  return [GAME.hasColumns && [el("span.column"), GAME.columns.map(head)], lines, SPARES.map(tile)];
}

/**
 * Brings the best score into view, and then the best once its column is multiplied.
 * @param {Scores} scores
 */
export function showBestChoice(scores) {
  const boxes = /** @type {[number, number][]} */ ([...scores].filter(([box]) => box !== SPARE));
  for (const isMultiplied of boxes.length ? [false, true] : []) {
    const worth = (/** @type {[number, number]} */ [box, score]) =>
      merit(score * (isMultiplied ? GAME.columns[BOXES[box].column].times : 1));
    const [best] = boxes.reduce((a, b) => (worth(b) > worth(a) ? b : a));
    byId(`take-${best}`)?.scrollIntoView({ block: "nearest" });
  }
}
