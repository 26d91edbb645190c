// @ts-check
// Finds the pads in a photo, or the reason why there is none.

import { areaOf, isInside, pointIn } from "../geometry.js";
import { breathe } from "../progress.js";
import { forceGrid } from "./forced-grid.js";
import { gridIn, mirroredGrid, WAYS_TO_LOOK } from "./grid.js";
import { padOf, uprights } from "./layout.js";
import { outlinesIn } from "./outlines.js";
import { chooseTrouble, troubleWith } from "./troubles.js";

/**
 * @import { FoundPad, PadPage, Picture, Point, RuledGrid } from "../types.js"
 * @import { FailedPad } from "./troubles.js"
 * @typedef {FoundPad & {outline: Point[]}} OutlinedPad
 * @typedef {{pads: FoundPad[], trouble?: string, rows?: number, pages?: PadPage[]}} PadSearch
 *   With no pads it has a `trouble`, and perhaps the `rows` and `pages` of the grid that had it.
 */

/** Pads on one sheet are of one size, so an outline under this share of a found pad is no pad. */
const SMALLEST_SHARE_OF_A_PAD = 0.5;
/** Overlapping outlines whose areas differ by less than this share are the same one. */
const SAME_AREA_TOLERANCE = 0.03;
/** In putting pads in reading order, a step down counts as much as this many to the right. */
const WEIGHT_OF_HEIGHT = 3;

/**
 * Find every pad of this game in a photo. If the person has tapped corners, there is always one.
 * @param {Picture} photo
 * @param {PadPage[]} earlierPages These are the pages of the pad that this photo continues.
 * @param {Point[]} [tappedCorners]
 * @returns {Promise<PadSearch>}
 */
export async function findPads(photo, earlierPages = [], tappedCorners = undefined) {
  await breathe();
  const outlines = tappedCorners ? [tappedCorners] : [...outlinesIn(photo)];
  const allFailures = [];
  for (const way of WAYS_TO_LOOK) {
    const { pads, failures } = await searchOutlines(photo, outlines, way, earlierPages);
    if (pads.length) return { pads: inReadingOrder(pads) };
    allFailures.push(...failures);
  }
  const { trouble, rows, pages } = chooseTrouble(allFailures, photo);
  if (!tappedCorners) return { pads: [], trouble, rows, pages };

  const forcedPad = padFromGrid(photo, forceGrid(photo, tappedCorners), []);
  const hasOtherRows = trouble === "photo_other_rows" || trouble === "photo_few_rows";
  return { pads: [{ ...forcedPad, hasOtherRows }] };
}

/**
 * Look in one way for a grid in each outline. Return the pads, and the grids that failed to be one.
 * @param {Picture} photo
 * @param {Point[][]} outlines
 * @param {typeof WAYS_TO_LOOK[number]} way
 * @param {PadPage[]} earlierPages
 */
async function searchOutlines(photo, outlines, way, earlierPages) {
  /** @type {OutlinedPad[]} */
  const pads = [];
  /** @type {FailedPad[]} */
  const failures = [];
  /** @type {Point[][]} */
  const triedOutlines = [];
  for (const outline of outlines) {
    if (pads.some((pad) => isRuledOutBy(outline, pad))) continue;
    if (triedOutlines.some((tried) => isSameOutline(outline, tried))) continue;
    triedOutlines.push(outline);
    await breathe();
    const grid = await gridIn(photo, outline, way);
    if (!grid) continue;
    const candidates = padsForEachWayUp(photo, grid, earlierPages);
    const pad = candidates.find((candidate) => !candidate.trouble);
    if (pad) {
      pads.push({ ...pad, outline });
      continue;
    }
    for (const candidate of candidates)
      failures.push(/** @type {FailedPad} */ ({ ...candidate, way }));
  }
  return { pads, failures };
}

/** @param {Point[]} outline */
const centerOf = (outline) => pointIn(outline, 0.5, 0.5);

/**
 * Tell whether the center of either outline lies inside the other.
 * @param {Point[]} first
 * @param {Point[]} second
 */
const overlap = (first, second) =>
  isInside(centerOf(first), second) || isInside(centerOf(second), first);

/**
 * Tell whether an outline cannot be another pad, since it lies on this one or is much smaller.
 * @param {Point[]} outline
 * @param {OutlinedPad} pad
 */
function isRuledOutBy(outline, pad) {
  const isTooSmall = areaOf(outline) < areaOf(pad.outline) * SMALLEST_SHARE_OF_A_PAD;
  return overlap(outline, pad.outline) || isTooSmall;
}

/**
 * @param {Point[]} outline
 * @param {Point[]} other
 */
function isSameOutline(outline, other) {
  const areaDifference = Math.abs(areaOf(other) / areaOf(outline) - 1);
  return overlap(outline, other) && areaDifference < SAME_AREA_TOLERANCE;
}

/**
 * Return the pad that a grid makes, with or without trouble, for each way up that it could lie.
 * Where a mirror's view fits as well, only the writing can tell, so that comes along as `mirrored`.
 * @param {Picture} photo
 * @param {RuledGrid} grid
 * @param {PadPage[]} earlierPages
 * @returns {FoundPad[]}
 */
function padsForEachWayUp(photo, grid, earlierPages) {
  return uprights(grid).map((uprightGrid) => {
    const pad = padFromGrid(photo, uprightGrid, earlierPages);
    const mirrored = padFromGrid(photo, mirroredGrid(uprightGrid), earlierPages);
    if (mirrored.trouble) return pad;
    if (pad.trouble) return mirrored;
    return { ...pad, mirrored };
  });
}

/**
 * Take an upright grid as the last page of this game's pad, and note any trouble with that.
 * @param {Picture} photo
 * @param {RuledGrid} grid
 * @param {PadPage[]} earlierPages
 * @returns {FoundPad}
 */
function padFromGrid(photo, grid, earlierPages) {
  const lastPage = { photo, grid };
  const pages = [...earlierPages, lastPage];
  const pad = { ...padOf(pages), pages };
  return { ...pad, trouble: troubleWith(pad, lastPage) };
}

/**
 * Sort pads from the top of the photo down, and those side by side from the left.
 * @param {OutlinedPad[]} pads
 */
function inReadingOrder(pads) {
  /** @param {OutlinedPad} pad */
  function positionOf(pad) {
    const [x, y] = centerOf(pad.outline);
    return x + WEIGHT_OF_HEIGHT * y;
  }
  return pads.sort((first, second) => positionOf(first) - positionOf(second));
}
