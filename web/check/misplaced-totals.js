// @ts-check
// Notices running totals that were typed into the rounds' own boxes, and offers to move them.
// generator/checking/audit/endings.py notices them in the same way.

import { ask } from "../shared/dialog.js";
import { endingOf } from "../shared/endings.js";
import { CATEGORIES, GAME, rowsOf, say, TOTAL } from "../shared/game.js";
import { judgeGame } from "../shared/ranking.js";
import { openCards, update } from "../shared/store.js";

/** @import { Card, Row, Verdict } from "../shared/types.js" */

/** @type {Row[]} */
const ROUND_ROWS = CATEGORIES;
/** @type {Row[]} */
const SO_FAR_ROWS = rowsOf("sofar");
/** Running totals fall only by a slip, so in no more than this share of their rounds. */
const MOST_FALLS = 0.25;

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
 * Tell whether a game's rounds keep rising, and its ending fits that or does not fit points.
 * @param {Card[]} cards
 */
function lookLikeRunningTotals(cards) {
  if (!GAME.target) return false;
  /** @type {Verdict[]} */
  const verdicts = judgeGame(cards);
  if (verdicts.some(hasSoFar)) return false;
  const changes = verdicts.flatMap(changesBetweenRounds);
  const falls = changes.filter((change) => change < 0).length;
  if (!changes.some((change) => change > 0) || falls > changes.length * MOST_FALLS) return false;
  if (verdicts.some(endsLikeATotal)) return true;
  return falls === 0 && Boolean(endingOf(verdicts)?.playedOn.length);
}

/** @param {Verdict} verdict */
const hasSoFar = ({ arithmetic }) => SO_FAR_ROWS.some((row) => arithmetic.cell(row) !== null);

/**
 * Return the numbers in a card's rounds, in order and without its zeroes.
 * @param {Verdict} verdict
 */
function roundFigures({ arithmetic }) {
  const cells = ROUND_ROWS.map((row) => arithmetic.cell(row));
  return cells.filter((cell) => typeof cell === "number").filter((figure) => figure !== 0);
}

/**
 * Return by how much each number in a card's rounds differs from the one before it, zeroes aside.
 * @param {Verdict} verdict
 */
function changesBetweenRounds(verdict) {
  const figures = roundFigures(verdict);
  return figures.slice(1).map((figure, index) => figure - figures[index]);
}

/**
 * Tell whether the last of a card's several rounds reaches the target, or equals its written total.
 * @param {Verdict} verdict
 */
function endsLikeATotal(verdict) {
  const figures = roundFigures(verdict);
  if (figures.length < 2) return false;
  const lastFigure = figures[figures.length - 1];
  return lastFigure >= GAME.target || lastFigure === verdict.arithmetic.cell(TOTAL);
}

/** @param {Card} card */
function moveRoundsToSoFar({ cells }) {
  for (const [round, { key }] of ROUND_ROWS.entries()) {
    if (key in cells) cells[SO_FAR_ROWS[round].key] = cells[key];
    delete cells[key];
  }
}
