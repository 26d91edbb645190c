// @ts-check
// Notices running totals that were typed into the rounds' own boxes, and offers to move them.
// generator/checking/audit/rising.py notices them in the same way.

import { readCell } from "../shared/cells.js";
import { ask } from "../shared/dialog.js";
import { CATEGORIES, GAME, rowsOf, say, TOTAL } from "../shared/game.js";
import { openCards, update } from "../shared/store.js";

/** @import { Card, Row } from "../shared/types.js" */

/** @type {Row[]} */
const ROUND_ROWS = CATEGORIES;
/** @type {Row[]} */
const SO_FAR_ROWS = rowsOf("sofar");

/**
 * Ask about the open cards if their rounds look like running totals, and tell whether the game may
 * be finished now. It may not if the figures were moved, since they are judged anew and shown
 * first.
 */
export async function confirmRoundsArePoints() {
  if (!lookLikeRunningTotals(openCards())) return true;
  const areRunningTotals = say("are_so_far");
  const arePoints = say("are_points");
  const answer = await ask(say("ask_rising"), [areRunningTotals, arePoints]);
  if (answer === areRunningTotals) {
    update(areRunningTotals, () => openCards().forEach(moveRoundsToSoFar));
  }
  return answer === arePoints;
}

/**
 * Tell whether no card has a So far or a round that falls, and some card's rounds end like a total.
 * @param {Card[]} cards
 */
function lookLikeRunningTotals(cards) {
  if (!GAME.target) return false;
  if (cards.some(hasSoFar) || cards.some(hasFallingRound)) return false;
  return cards.some(endsLikeATotal);
}

/**
 * @param {Card} card
 * @param {Row} row
 */
const readBoxOf = (card, row) => readCell(card.cells[row.key] ?? "");

/** @param {Card} card */
const hasSoFar = (card) => SO_FAR_ROWS.some((row) => readBoxOf(card, row) !== null);

/**
 * Return the numbers in a card's rounds, in order and without its zeroes.
 * @param {Card} card
 */
function roundFigures(card) {
  const cells = ROUND_ROWS.map((row) => readBoxOf(card, row));
  return cells.filter((cell) => typeof cell === "number").filter((figure) => figure !== 0);
}

/**
 * Tell whether any of a card's rounds holds less than the one before it, zeroes aside.
 * @param {Card} card
 */
function hasFallingRound(card) {
  const figures = roundFigures(card);
  return figures.some((figure, index) => index > 0 && figure < figures[index - 1]);
}

/**
 * Tell whether the last of a card's several rounds reaches the target, or equals its written total.
 * @param {Card} card
 */
function endsLikeATotal(card) {
  const figures = roundFigures(card);
  if (figures.length < 2) return false;
  const lastFigure = figures[figures.length - 1];
  return lastFigure >= GAME.target || lastFigure === readBoxOf(card, TOTAL);
}

/** @param {Card} card */
function moveRoundsToSoFar({ cells }) {
  for (const [round, { key }] of ROUND_ROWS.entries()) {
    if (key in cells) cells[SO_FAR_ROWS[round].key] = cells[key];
    delete cells[key];
  }
}
