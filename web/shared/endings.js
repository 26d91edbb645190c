// @ts-check
// Checks how a game with a target ended, as generator/checking/audit/endings.py does.
//
// Someone must have reached the target. Those who reached it first have no later round, and nobody
// has more than one.

import { GAME, listed, rowsOf, say, sum, TOTAL } from "./game.js";

/**
 * @import { Row, Verdict } from "./types.js"
 * @typedef {{round: number, firstThere: Verdict[], playedOn: Verdict[]}} Ending
 *   The target was reached in this `round`, counted from 1.
 * @typedef {{kind: "unfinished" | "played on", text: string}} EndingFault
 */

/** @type {Row[]} */
const SO_FAR_ROWS = rowsOf("sofar");

/** @param {unknown} cell */
const numberOrZero = (cell) => (typeof cell === "number" ? cell : 0);

/**
 * Return each round's points, with 0 for one that is blank or unreadable.
 * @param {Verdict} verdict
 * @returns {number[]}
 */
const roundsOf = ({ arithmetic }) => arithmetic.running.scores.map(numberOrZero);

/**
 * Return a card's true total after each round.
 * @param {Verdict} verdict
 */
function totalsInTruth(verdict) {
  let total = 0;
  return roundsOf(verdict).map((points) => {
    total += points;
    return total;
  });
}

/**
 * Return what the player took their total to be after each round.
 * @param {Verdict} verdict
 */
function totalsOnPaper(verdict) {
  const rounds = roundsOf(verdict);
  const soFar = SO_FAR_ROWS.map((row) => numberOrZero(verdict.arithmetic.cell(row)));
  const writtenTotal = numberOrZero(verdict.arithmetic.cell(TOTAL));
  // If they added up in their head, the total shows by how much they were off.
  let total = writtenTotal && !soFar.some(Boolean) ? writtenTotal - sum(rounds) : 0;
  const totals = rounds.map((points, index) => {
    total = soFar[index] || total + points;
    return total;
  });
  const lastScored = Math.max(0, rounds.map(Boolean).lastIndexOf(true));
  totals[lastScored] = Math.max(totals[lastScored], writtenTotal);
  return totals;
}

/**
 * Return how a game ended if each card had these totals after each round, or null if it did not.
 * @param {Verdict[]} verdicts
 * @param {(verdict: Verdict) => number[]} totalsOf
 * @returns {Ending | null}
 */
function endingBy(verdicts, totalsOf) {
  const arrivals = verdicts.map(
    (verdict) => 1 + totalsOf(verdict).findIndex((total) => total >= GAME.target),
  );
  if (!arrivals.some(Boolean)) return null;
  const round = Math.min(...arrivals.filter(Boolean));
  const firstThere = verdicts.filter((_, seat) => arrivals[seat] === round);
  const playedOn = verdicts.filter((verdict) => {
    const roundsAllowed = firstThere.includes(verdict) ? round : round + 1;
    // A 0 or a dash after the end only fills a box, and changes nothing.
    return roundsOf(verdict).slice(roundsAllowed).some(Boolean);
  });
  return { round, firstThere, playedOn };
}

/**
 * Return how a game ended, or null if nobody reached the target.
 * The players stopped at what the paper said, so a proper ending on paper is enough.
 * @param {Verdict[]} verdicts
 */
export function endingOf(verdicts) {
  const inTruth = endingBy(verdicts, totalsInTruth);
  const onPaper = endingBy(verdicts, totalsOnPaper);
  if (!inTruth || !onPaper) return inTruth ?? onPaper;
  return onPaper.playedOn.length < inTruth.playedOn.length ? onPaper : inTruth;
}

/**
 * Return what is wrong with a game's ending. Return null if nothing is, or if it was accepted.
 * @param {Verdict[]} verdicts
 * @returns {EndingFault | null}
 */
export function endingFaultOf(verdicts) {
  if (!GAME.target || verdicts.some((verdict) => verdict.isEndingAccepted)) return null;
  const ending = endingOf(verdicts);
  if (!ending) return { kind: "unfinished", text: say("target_missed", { goal: GAME.target }) };
  if (!ending.playedOn.length) return null;
  const names = listed(ending.playedOn.map((verdict) => verdict.player));
  const text = say("played_on", { goal: GAME.target, number: ending.round, names });
  return { kind: "played on", text };
}

/**
 * Return the cards that stop before the round in which the target was reached, with no total to
 * show that nothing is missing.
 * @param {Verdict[]} verdicts
 */
export function halfTypedCards(verdicts) {
  const ending = GAME.target && endingOf(verdicts);
  if (!ending) return [];
  return verdicts.filter(
    ({ arithmetic, hasScores, total }) =>
      hasScores && arithmetic.running.played < ending.round && arithmetic.cell(TOTAL) !== total,
  );
}
