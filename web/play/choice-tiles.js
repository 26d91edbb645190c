// @ts-check
// Draws the player's boxes as tiles. Each shows what the dice would score there, and never moves.

import { byId, el } from "../shared/dom.js";
import { BOXES, boxOf, GAME, merit, rowsOf, say, signed } from "../shared/game.js";
import { SPARE } from "../shared/match.js";
import { nameOfChoice } from "./commentary.js";

/**
 * @import { Column, Row } from "../shared/types.js"
 * @typedef {number | typeof SPARE} Choice A choice is a box's number, or the spare turn.
 * @typedef {Map<Choice, number>} Scores Each choice that is allowed now has its score here.
 * @typedef {{filled: (number | null)[], spares: number}} PlayedCard
 * @typedef {{card: PlayedCard, scores: Scores, take: (choice: Choice) => void}} Turn
 */

const MOST_LARGE_TILES = 8;

/** @type {Row[]} */
const CATEGORY_ROWS = rowsOf("category");
/** @type {Row[]} */
const SPARE_ROWS = rowsOf("spare");
/** @type {Column[]} */
const GAME_COLUMNS = GAME.columns;

export const HAS_FEW_CHOICES =
  !GAME.hasColumns && CATEGORY_ROWS.length + SPARE_ROWS.length <= MOST_LARGE_TILES;

/**
 * Draw a tile for each box of the card, and one for spare turns. Pressing an open one calls `take`.
 * @param {PlayedCard} card
 * @param {Scores} scores
 * @param {(choice: Choice) => void} take
 */
export function choiceTiles(card, scores, take) {
  const turn = { card, scores, take };
  const tiles = GAME.hasColumns ? drawColumnHeadings() : [];
  for (const row of CATEGORY_ROWS) {
    if (GAME.hasColumns) tiles.push(el("span.caption", { "aria-hidden": true }, row.label));
    for (const column of GAME_COLUMNS.keys()) tiles.push(drawBoxTile(boxOf(row, column), turn));
  }
  if (SPARE_ROWS.length) tiles.push(drawSpareTile(turn));
  return tiles;
}

function drawColumnHeadings() {
  const emptyCorner = el("span.column");
  const headings = GAME_COLUMNS.map(({ name, times }) => {
    const multiplier = times > 1 ? ` ×${times}` : null;
    return el("span.column", { "aria-hidden": true }, name, multiplier);
  });
  return [emptyCorner, ...headings];
}

/**
 * Draw a box as a button with its score if it can be taken now, or else with what is written in it.
 * @param {number} box
 * @param {Turn} turn
 */
function drawBoxTile(box, { card, scores, take }) {
  const name = nameOfChoice(box);
  // In a game with columns, the row and the column are already named at the edges.
  const caption = el(GAME.hasColumns ? "span.unseen" : "span.caption", {}, name);
  const score = scores.get(box);
  if (score === undefined) {
    const written = card.filled[box];
    const selector = written === null ? "div.tile" : "div.tile.filled";
    return el(selector, {}, caption, drawFigure(signed(written ?? "")));
  }
  const selector = score === 0 ? "button.tile.take.zero" : "button.tile.take";
  const label = say("score_in", { score, row: name });
  const attributes = { id: `take-${box}`, "aria-label": label, onclick: () => take(box) };
  return el(selector, attributes, caption, drawFigure(signed(score)));
}

/**
 * Draw the spare turn as a button if one can be used now, or else with a tick for each one used.
 * @param {Turn} turn
 */
function drawSpareTile({ card, scores, take }) {
  const name = nameOfChoice(SPARE);
  const caption = el("span.caption", {}, name);
  if (!scores.has(SPARE)) {
    const areAllUsed = card.spares === GAME.spareTurns;
    const selector = areAllUsed ? "div.tile.spare.filled" : "div.tile.spare";
    return el(selector, {}, caption, drawFigure("✓".repeat(card.spares)));
  }
  const attributes = { id: `take-${SPARE}`, "aria-label": name, onclick: () => take(SPARE) };
  return el("button.tile.spare.take.zero", attributes, caption, drawFigure(say("use")));
}

/** @param {string} text */
const drawFigure = (text) => el("span.figure", {}, text);

/**
 * Scroll the best score into view, and then the score that is best once its column is multiplied.
 * @param {Scores} scores
 */
export function showBestChoice(scores) {
  const offers = [];
  for (const [box, score] of scores) {
    if (box === SPARE) continue;
    const { times } = GAME_COLUMNS[BOXES[box].column];
    offers.push({ box, plain: merit(score), multiplied: merit(score * times) });
  }
  if (!offers.length) return;
  for (const measure of /** @type {const} */ (["plain", "multiplied"])) {
    const best = offers.reduce((leader, offer) =>
      offer[measure] > leader[measure] ? offer : leader,
    );
    byId(`take-${best.box}`)?.scrollIntoView({ block: "nearest" });
  }
}
