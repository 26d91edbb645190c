// @ts-check
// Tells whether a reading explains a box's ink.
//
// The network is sure of what it was never shown, so this asks what needs no training: is there
// more ink, or ink in more places, than the signs of that reading take?

import { range, sum } from "../../shared/game.js";
import { boundsOf, patchesOf } from "../ink-patches.js";

/**
 * @import { Bounds, Patch } from "../ink-patches.js"
 * @import { Picture } from "../types.js"
 * @typedef {Bounds & {patch: Patch}} Stroke
 * @typedef {(x: number, y: number) => boolean} InkTest
 * @typedef {object} InkShape
 * @property {number} penTravel This is how far the pen went, in heights of the writing.
 * @property {number} fewestSigns At least this many signs stand side by side.
 * @property {boolean} isStacked It is true if some writing stands above or below the rest.
 * @property {number[]} barSlopes These belong to straight strokes right across the writing.
 */

// The pen travels at most this far for one sign, in heights of the writing. A 0 may be slashed.
const LONGEST_TRAVEL_FOR_1 = 3;
const LONGEST_TRAVEL_FOR_A_SIGN = 5.2;
/** These digits have a straight stroke right across them, even when they are not struck out. */
const DIGIT_WITH_A_BAR = /^[01247]$/;
/** A bar through a 0 that is flatter than this strikes it out. A steeper one is its slash. */
const FLATTEST_SLASH = 0.25;

/** Ink this many pixels apart still belongs to one stroke. */
const STROKE_REACH_PX = 2;
// A stroke that keeps within these shares of the box from an edge only runs along that edge.
const TOP_AND_BOTTOM_RIM = 0.2;
const SIDE_RIM = 0.1;
// As shares of the tallest stroke, a smaller one is a speck, and a lower one is no whole sign.
const LARGEST_SPECK = 0.25;
const LOWEST_SIGN = 0.55;

/** A stroke this many times as wide as high is a bar, such as the top of a 5, and no number. */
const FLAT_RATIO = 2.5;
/** A stroke under this share of the main one's height is too low to be a number written again. */
const LOWEST_SECOND_NUMBER = 0.22;
/** Two strokes stand side by side if they share at least this much of the lower one's height. */
const LEAST_OVERLAP_IN_A_LINE = 0.45;

/** A bar is looked for between each two of so many heights, on the left and on the right. */
const BAR_END_COUNT = 15;
const SAMPLES_ALONG_A_BAR = 20;
/** No bar is looked for in writing whose width is under this share of its height. */
const NARROWEST_STRUCK_WRITING = 0.8;
/** A bar's middle must be within this share of the writing's height from the writing's middle. */
const FARTHEST_BAR_FROM_MIDDLE = 0.225;

/**
 * Tell whether ink of this shape could be the spelling, with nothing added and nothing struck out.
 * @param {string} spelling
 * @param {InkShape} shape
 */
export function explains(spelling, shape) {
  const hasTooManySigns = shape.fewestSigns > Math.max(spelling.length, 1);
  if (shape.isStacked || hasTooManySigns) return false;
  const hasDigits = /\d/.test(spelling);
  if (!hasDigits) return true;
  if (isStruckOut(spelling, shape.barSlopes)) return false;
  const longestTravels = [...spelling].map((sign) =>
    sign === "1" ? LONGEST_TRAVEL_FOR_1 : LONGEST_TRAVEL_FOR_A_SIGN,
  );
  return shape.penTravel <= sum(longestTravels);
}

/**
 * Tell whether a number has a bar through it that is no part of how it is written.
 * @param {string} spelling
 * @param {number[]} barSlopes
 */
function isStruckOut(spelling, barSlopes) {
  if (spelling === "0") return barSlopes.some((slope) => slope < FLATTEST_SLASH);
  return barSlopes.length > 0 && !DIGIT_WITH_A_BAR.test(spelling);
}

/**
 * Measure the writing in one box.
 * @param {Picture} boxInk
 * @param {number} leastDarkness A pixel must be this dark to count as ink.
 * @returns {InkShape}
 */
export function shapeOf(boxInk, leastDarkness) {
  const ink = withoutUprightLines(boxInk, leastDarkness);
  const innerStrokes = patchesOf(ink, leastDarkness, STROKE_REACH_PX)
    .map((patch) => ({ patch, ...boundsOf(patch, ink.width) }))
    .filter((stroke) => !runsAlongAnEdge(stroke, ink));
  const writingHeight = Math.max(0, ...innerStrokes.map((stroke) => stroke.height));
  const strokes = innerStrokes.filter(
    (stroke) => Math.max(stroke.width, stroke.height) > LARGEST_SPECK * writingHeight,
  );
  const signs = strokes.filter((stroke) => stroke.height > LOWEST_SIGN * writingHeight);
  if (!signs.length) return { penTravel: 0, fewestSigns: 0, isStacked: false, barSlopes: [] };

  /** @type {InkTest} */
  const isInkAt = (x, y) => ink.pixels[Math.floor(y) * ink.width + Math.floor(x)] >= leastDarkness;
  // A stroke's outline runs up one side of it and down the other.
  const strokeLength = outlineLength(strokes, ink, leastDarkness) / 2;
  return {
    penTravel: strokeLength / writingHeight,
    fewestSigns: countSideBySide(signs),
    isStacked: areStacked(strokes),
    barSlopes: slopesOfBarsThrough(strokes, isInkAt),
  };
}

/**
 * Return the ink without any printed line that leans into the box and runs its whole height.
 * @param {Picture} ink
 * @param {number} leastDarkness
 * @returns {Picture}
 */
function withoutUprightLines({ width, height, pixels }, leastDarkness) {
  const faintestLine = leastDarkness / 2;
  /** @param {number} pixel */
  const isOnOrBesideInk = (pixel) => [-1, 0, 1].some((step) => pixels[pixel + step] > faintestLine);
  const isLineAt = range(width).map((x) =>
    range(height).every((y) => isOnOrBesideInk(y * width + x)),
  );
  const cleaned = pixels.map((darkness, pixel) => (isLineAt[pixel % width] ? 0 : darkness));
  return { width, height, pixels: cleaned };
}

/**
 * Tell whether a stroke only runs along an edge of the box. It is then a printed line or a
 * neighbor's writing, which `strokesOn` sees to.
 * @param {Bounds} stroke
 * @param {Picture} box
 */
function runsAlongAnEdge(stroke, box) {
  const reachFromTopOrBottom = Math.min(stroke.bottom, box.height - stroke.top);
  const reachFromSide = Math.min(stroke.right, box.width - stroke.left);
  return (
    reachFromTopOrBottom < TOP_AND_BOTTOM_RIM * box.height || reachFromSide < SIDE_RIM * box.width
  );
}

/**
 * Return the length, in pixels, of the border between these strokes and the paper.
 * @param {Stroke[]} strokes
 * @param {Picture} ink
 * @param {number} leastDarkness
 */
function outlineLength(strokes, { width, pixels }, leastDarkness) {
  /** @param {number[]} neighbors */
  const countPaper = (neighbors) =>
    neighbors.length - neighbors.filter((pixel) => pixels[pixel] >= leastDarkness).length;
  let length = 0;
  for (const pixel of strokes.flatMap((stroke) => stroke.patch)) {
    const paperBeside = countPaper([pixel - 1, pixel + 1]);
    const paperAboveAndBelow = countPaper([pixel - width, pixel + width]);
    length += Math.hypot(paperBeside, paperAboveAndBelow);
  }
  return length;
}

/**
 * Count the groups of strokes that have a clear gap between them, from left to right.
 * @param {Bounds[]} strokes
 */
function countSideBySide(strokes) {
  const fromTheLeft = [...strokes].sort((first, second) => first.left - second.left);
  let count = 0;
  let rightmost = -Infinity;
  for (const stroke of fromTheLeft) {
    if (stroke.left > rightmost) count += 1;
    rightmost = Math.max(rightmost, stroke.right);
  }
  return count;
}

/**
 * Tell whether some of these strokes stand above or below the rest, as a score written again does.
 * @param {Bounds[]} strokes
 */
export function areStacked(strokes) {
  if (!strokes.length) return false;
  const main = strokes.reduce((largest, stroke) =>
    stroke.inkedPixels > largest.inkedPixels ? stroke : largest,
  );
  return strokes.some((stroke) => {
    const isHighEnough = stroke.height > LOWEST_SECOND_NUMBER * main.height;
    const isFlat = stroke.height <= stroke.width / FLAT_RATIO;
    const overlap = Math.min(stroke.bottom, main.bottom) - Math.max(stroke.top, main.top);
    const isInAnotherLine =
      overlap < LEAST_OVERLAP_IN_A_LINE * Math.min(stroke.height, main.height);
    return isHighEnough && !isFlat && isInAnotherLine;
  });
}

/**
 * Return the slopes of straight lines of ink that run from side to side through the writing,
 * and not along its top or its bottom.
 * @param {Bounds[]} strokes
 * @param {InkTest} isInkAt
 */
function slopesOfBarsThrough(strokes, isInkAt) {
  // A bar is followed from one pixel inside each side.
  const left = Math.min(...strokes.map((stroke) => stroke.left)) + 1;
  const right = Math.max(...strokes.map((stroke) => stroke.right)) - 1;
  const top = Math.min(...strokes.map((stroke) => stroke.top));
  const bottom = Math.max(...strokes.map((stroke) => stroke.bottom));
  const writing = { left, top, width: right - left, height: bottom - top };
  if (writing.width <= NARROWEST_STRUCK_WRITING * writing.height) return [];

  const endShares = range(BAR_END_COUNT).map((step) => (step + 0.5) / BAR_END_COUNT);
  const slopes = [];
  for (const leftShare of endShares) {
    for (const rightShare of endShares) {
      const middleShare = (leftShare + rightShare) / 2;
      if (Math.abs(middleShare - 0.5) >= FARTHEST_BAR_FROM_MIDDLE) continue;
      if (!isInkedAcross(writing, leftShare, rightShare, isInkAt)) continue;
      const rise = Math.abs(rightShare - leftShare) * writing.height;
      slopes.push(rise / writing.width);
    }
  }
  return slopes;
}

/**
 * Tell whether there is ink all along a straight line from a rectangle's left side to its right.
 * @param {{left: number, top: number, width: number, height: number}} rectangle
 * @param {number} leftShare The line starts this share of the way down the left side.
 * @param {number} rightShare It ends this share of the way down the right side.
 * @param {InkTest} isInkAt
 */
function isInkedAcross({ left, top, width, height }, leftShare, rightShare, isInkAt) {
  const lastSample = SAMPLES_ALONG_A_BAR - 1;
  return range(SAMPLES_ALONG_A_BAR).every((sample) => {
    // The last sample stops just short of the right side, to stay in the last pixel before it.
    const x = left + (width * sample) / (lastSample + 0.01);
    const shareDown = leftShare + ((rightShare - leftShare) * sample) / lastSample;
    return isInkAt(x, top + height * shareDown);
  });
}
