// @ts-check
// Follows a card's rounds down its So far boxes, as generator/checking/running_totals.py does.

/** @typedef {number | string | null} Cell A cell is a number, text that is no number, or blank. */

/** This adds up one card's rounds, and checks each So far box against the rounds above it. */
export class RunningTotals {
  /**
   * Each round scores its own points or, where it has only a So far, the difference.
   * @type {Cell[]}
   */
  scores = [];
  /**
   * These are the rounds whose So far is wrong.
   * @type {number[]}
   */
  slips = [];
  /** The player may fairly build on the last figure written, or on what it should have been. */
  carried = [0];
  /** This counts the rounds up to the last one that is filled. */
  played = 0;
  /** This counts the rounds up to the last So far that is right. */
  proven = 0;
  /** This is the true sum of the scores so far. */
  total = 0;
  /** A round that is blank or unreadable leaves the sum unknown until the next So far. */
  isSumKnown = true;

  /**
   * @param {Cell[]} points
   * @param {Cell[]} soFar
   * @param {number[]} legalScores
   */
  constructor(points, soFar, legalScores) {
    this.legalScores = legalScores;
    for (const round of points.keys()) this.addRound(round, points[round], soFar[round]);
  }

  /**
   * Take in the next round's two boxes.
   * @param {number} round
   * @param {Cell} points
   * @param {Cell} writtenSoFar
   */
  addRound(round, points, writtenSoFar) {
    if (points !== null || writtenSoFar !== null) this.played = round + 1;
    const soFar = this.meansNoChange(points, writtenSoFar) ? this.carried[0] : writtenSoFar;

    let isSoFarRight = true;
    if (typeof points === "number") {
      isSoFarRight = this.addPoints(points, soFar);
      if (!isSoFarRight) this.slips.push(round);
    } else if (points === null && typeof soFar === "number") {
      isSoFarRight = this.addDifference(soFar);
    } else {
      this.scores.push(points);
      this.isSumKnown = false;
    }

    if (typeof soFar !== "number") return;
    this.carried = isSoFarRight ? [soFar] : [soFar, ...this.carried];
    this.isSumKnown = true;
    if (soFar === this.total) this.proven = round + 1;
  }

  /**
   * Tell whether a So far of 0 is a dash for "no change", and not a real fall to zero.
   * @param {Cell} points
   * @param {Cell} soFar
   */
  meansNoChange(points, soFar) {
    if (soFar !== 0 || points) return false;
    const canFallToZero = this.legalScores.includes(-this.carried[0]);
    return !canFallToZero;
  }

  /**
   * Score a round by its written points, and tell whether its So far agrees with them.
   * @param {number} points
   * @param {Cell} soFar
   */
  addPoints(points, soFar) {
    this.scores.push(points);
    this.total += points;
    this.carried = this.carried.map((figure) => figure + points);
    if (soFar === null || !this.isSumKnown) return true;
    return soFar === this.total || this.carried.some((figure) => figure === soFar);
  }

  /**
   * Score a round by how far its So far has moved, and tell whether that score is legal.
   * @param {number} soFar
   */
  addDifference(soFar) {
    const differences = this.carried.map((figure) => soFar - figure);
    const legalDifference = differences.find((difference) => this.legalScores.includes(difference));
    const score = legalDifference ?? differences[0];
    this.scores.push(score);
    this.total += score;
    return legalDifference !== undefined;
  }
}
