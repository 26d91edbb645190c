// @ts-check
// Tells whether something lies on a box. A thumb may be as light as the paper, and a shadow is
// dark but hides nothing. What gives a thumb away is that it cannot reach a box without hiding a
// piece of one of its printed lines.

import { range } from "../../shared/game.js";
import { partOf, sidesOf } from "../geometry.js";
import { inkOf } from "../ink.js";
import { flatten, quantile, smoothed } from "../picture.js";

/** @import { GridArea, Picture, Point } from "../types.js" */

// Each side of a box is flattened to a strip of this size, with the line along its middle.
const STRIP_LENGTH_PX = 60;
const STRIP_WIDTH_PX = 15;
/** A strip reaches this share of a usual box's shorter side to each side of its line. */
const STRIP_REACH = 0.125;
const SMOOTHING_PX = 2;
const DIMMEST_PAPER = 0.04;
/** A line is hidden where it has less than this share of the darkness of the pad's thin lines. */
const HIDDEN_SHARE = 0.3;
/** Among the faintest sides of a pad's boxes, this quantile is a thin line in plain view. */
const THIN_LINE_QUANTILE = 0.6;
/** Whatever hides less of a side than this reaches no writing. */
const SHORTEST_GAP_PX = 0.2 * STRIP_LENGTH_PX;

/**
 * Return those of a pad's areas that have a piece missing from one of their four sides.
 * @template {GridArea} Area
 * @param {Area[]} areas
 * @returns {Set<Area>}
 */
export function coveredAreas(areas) {
  const shorterSides = areas.map(({ corners }) => Math.min(...sidesOf(corners)));
  const reach = STRIP_REACH * quantile(shorterSides, 0.5);
  const sidesOfAreas = areas.map(({ photo, corners }) =>
    range(4).map((side) => darknessAlongTop(photo, turnedCorners(corners, side), reach)),
  );
  // On a small pad most lines are heavy, but nearly every box still has one thin side.
  const faintestSides = sidesOfAreas.map((sides) =>
    Math.min(...sides.map((side) => quantile(side, 0.5))),
  );
  const faintest = HIDDEN_SHARE * quantile(faintestSides, THIN_LINE_QUANTILE);
  /** @param {number[]} side */
  const hasGap = (side) => longestRunBelow(side, faintest) >= SHORTEST_GAP_PX;
  return new Set(areas.filter((_, index) => sidesOfAreas[index].some(hasGap)));
}

/**
 * @param {Point[]} corners
 * @param {number} start
 */
const turnedCorners = (corners, start) => [...corners.slice(start), ...corners.slice(0, start)];

/**
 * Return how dark the line is at each step along the top of these corners.
 * @param {Picture} photo
 * @param {Point[]} corners
 * @param {number} reach The line is looked for this many of the photo's pixels to each side.
 */
function darknessAlongTop(photo, corners, reach) {
  const [, height] = sidesOf(corners);
  const stripCorners = partOf(corners, 0, -reach / height, 1, reach / height);
  const strip = flatten(photo, stripCorners, STRIP_LENGTH_PX, STRIP_WIDTH_PX);
  const { pixels } = inkOf(smoothed(strip, SMOOTHING_PX), DIMMEST_PAPER);
  const darkest = Array(STRIP_LENGTH_PX).fill(0);
  for (let pixel = 0; pixel < pixels.length; pixel++) {
    const x = pixel % STRIP_LENGTH_PX;
    darkest[x] = Math.max(darkest[x], pixels[pixel]);
  }
  return darkest;
}

/**
 * @param {number[]} values
 * @param {number} limit
 */
function longestRunBelow(values, limit) {
  let run = 0;
  let longest = 0;
  for (const value of values) {
    run = value < limit ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}
