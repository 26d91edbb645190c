// @ts-check
// Works out what a bonus pays, as generator/rules/bonuses.py does.

import { sum } from "./game.js";

/** @import { Bonus } from "./types.js" */

/**
 * Return what one category's score adds to a bonus's tally.
 * @param {Bonus} bonus
 * @param {number} score
 */
const shareOf = (bonus, score) => (bonus.kind === "no_zeros" ? Number(score !== 0) : score);

/**
 * Return the sum of some scores or, for a bonus for no zeros, how many of them are not 0.
 * @param {Bonus} bonus
 * @param {number[]} scores
 * @returns {number}
 */
export const tallyOf = (bonus, scores) => sum(scores.map((score) => shareOf(bonus, score)));

/**
 * Return the points of the highest tier that a tally reaches, or else the bonus's base points.
 * @param {Bonus} bonus
 * @param {number} tally
 */
export function pays(bonus, tally) {
  let paid = bonus.basePoints;
  for (const [needed, points] of bonus.tiers) {
    if (tally >= needed) paid = points;
  }
  return paid;
}

/**
 * Return all that a bonus pays between the lowest and the highest tally that it may have.
 * @param {Bonus} bonus
 * @param {number[][]} possibleScores Each of the bonus's categories may hold any of its scores here.
 */
export function possiblePayouts(bonus, possibleScores) {
  const shares = possibleScores.map((scores) => scores.map((score) => shareOf(bonus, score)));
  const lowest = sum(shares.map((each) => Math.min(...each)));
  const highest = sum(shares.map((each) => Math.max(...each)));
  const inRange = bonus.tiers.filter(([needed]) => lowest <= needed && needed <= highest);
  return [pays(bonus, lowest), ...inRange.map(([, points]) => points)];
}
