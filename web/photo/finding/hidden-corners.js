// @ts-check
// Tells where a grid's corners are when a thumb hides one, from where its sides would meet.

import { areaOf, turning } from "../geometry.js";

/** @import { Point } from "../types.js" */

/** A bend that holds less than this share of the shape's area is a curl, and no corner. */
const SLIGHTEST_CORNER = 0.004;
/** Corners that hold less than this much more than the visible ones are not worth another look. */
const LEAST_GAIN = 1.02;
/** No thumb hides so much that the whole grid is this many times as large as what shows. */
const MOST_GAIN = 1.45;

/**
 * Return the corners at which a hull's four longest sides meet, or null if none of them is hidden.
 * @param {Point[]} hull
 * @param {Point[]} visibleCorners These are the four points of the hull that hold the most.
 * @returns {Point[] | null}
 */
export function cornersFromSides(hull, visibleCorners) {
  const visibleArea = areaOf(visibleCorners);
  const bends = withoutSlightBends(hull, SLIGHTEST_CORNER * visibleArea);
  if (bends.length <= 4) return null;
  const sides = bends.map((bend, index) => [bend, bends[(index + 1) % bends.length]]);
  while (sides.length > 4) {
    const costs = sides.map((_, index) => costOfDropping(sides, index));
    sides.splice(costs.indexOf(Math.min(...costs)), 1);
  }
  const corners = sides.map((side, index) => crossingOf(sides[(index + 3) % 4], side));
  const gain = areaOf(corners) / visibleArea;
  return gain > LEAST_GAIN && gain < MOST_GAIN ? corners : null;
}

/**
 * Return a hull without the points that each add less than this area to it.
 * @param {Point[]} hull
 * @param {number} leastArea
 */
function withoutSlightBends(hull, leastArea) {
  const bends = [...hull];
  while (bends.length > 4) {
    const areas = bends.map(
      (bend, index) => turning(bends.at(index - 1), bend, bends[(index + 1) % bends.length]) / 2,
    );
    const slightest = Math.min(...areas);
    if (slightest > leastArea) break;
    bends.splice(areas.indexOf(slightest), 1);
  }
  return bends;
}

/**
 * Return the area that a shape gains if this side is dropped, and its two neighbors go on until
 * they meet. It is infinite if they never do.
 * @param {Point[][]} sides
 * @param {number} index
 */
function costOfDropping(sides, index) {
  const before = sides[(index + sides.length - 1) % sides.length];
  const after = sides[(index + 1) % sides.length];
  const start = crossingOf(before, sides[index]);
  const end = crossingOf(sides[index], after);
  const area = turning(start, crossingOf(before, after), end) / 2;
  return area >= 0 ? area : Infinity;
}

/**
 * Return where two straight lines cross. Each is given by two of its points.
 * @param {Point[]} first
 * @param {Point[]} second
 * @returns {Point}
 */
function crossingOf([from, to], [otherFrom, otherTo]) {
  const sideOfFrom = turning(otherFrom, otherTo, from);
  const sideOfTo = turning(otherFrom, otherTo, to);
  const share = sideOfFrom / (sideOfFrom - sideOfTo);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}
