// @ts-check
// Finds the pads in a photo, or the reason why there is none.

import { areaOf, distance, hullOf, isInside, pointIn } from "../geometry.js";
import { forceGrid } from "./forced-grid.js";
import { gridIn, mirroredGrid, WAYS_TO_LOOK } from "./grid.js";
import { gridLikenessIn } from "./grid-likeness.js";
import { padOf, uprights } from "./layout.js";
import { outlinesIn } from "./outlines.js";
import { frameNearTaps } from "./snap-taps.js";
import { chooseTrouble, troubleWith } from "./troubles.js";

/**
 * @import { FoundPad, PadPage, Picture, Point, RuledGrid } from "../types.js"
 * @import { FailedPad } from "./troubles.js"
 * @typedef {FoundPad & {outline: Point[]}} OutlinedPad
 * @typedef {{outline: Point[], way: typeof WAYS_TO_LOOK[number]}} Look
 */

/**
 * @typedef {object} PadSearch
 * @property {OutlinedPad[]} pads
 * @property {boolean} [hasUnreadGrid] It is true if something besides the pads looks like a grid.
 * @property {string} [trouble] With no pads, this phrase says why.
 * @property {number} [rows] These belong to the grid that had the trouble, as do the `pages`.
 * @property {PadPage[]} [pages]
 */

/** Pads in one photo are of about one size, so an outline under this share of one is no pad. */
const SMALLEST_SHARE_OF_A_PAD = 0.3;
/** Outlines are the same if no corner is further off than this share of their size. */
const SAME_CORNER_TOLERANCE = 0.02;
/** The smallest pad has its frame and the line after its labels, so it has three lines each way. */
const FEWEST_LINES_OF_A_GRID = 3;
/** Beside a pad that was found, it takes this many lines each way to be worth the person's time. */
const FEWEST_LINES_TO_MENTION = 4;
// Each of the `WAYS_TO_LOOK` is tried on only so many outlines, however many the picture has.
const LOOKS_FOR_FIRST_PAD = [3, 2, 1, 1];
const LOOKS_FOR_ANOTHER_PAD = [2, 1, 1, 1];
const MOST_PADS = 8;
/** In putting pads in reading order, a step down counts as much as this many to the right. */
const WEIGHT_OF_HEIGHT = 3;

/**
 * Find every pad of this game in a photo. If the person has tapped corners, there is always one.
 * @param {Picture} photo
 * @param {PadPage[]} earlierPages These are the pages of the pad that this photo continues.
 * @param {Point[]} [tappedCorners]
 * @returns {PadSearch}
 */
export function findPads(photo, earlierPages = [], tappedCorners = undefined) {
  if (tappedCorners) return { pads: [padBetween(photo, tappedCorners, earlierPages)] };
  const outlines = outlinesIn(photo);
  /** @type {OutlinedPad[]} */
  const pads = [];
  while (pads.length < MOST_PADS) {
    const free = outlines.list().filter((outline) => !pads.some((p) => isRuledOutBy(outline, p)));
    const fewestLines = pads.length ? FEWEST_LINES_TO_MENTION : FEWEST_LINES_OF_A_GRID;
    const likenessOf = gridLikenessIn(photo, fewestLines);
    const lookCounts = pads.length ? LOOKS_FOR_ANOTHER_PAD : LOOKS_FOR_FIRST_PAD;
    const looks = likeliestLooks(withoutRepeats(free), likenessOf, lookCounts);
    const { pad, failures, hasLooked } = searchForPad(photo, looks, earlierPages);
    if (!pad && !pads.length) return { ...chooseTrouble(failures, photo), pads };
    if (!pad) return { pads: inReadingOrder(pads), hasUnreadGrid: hasLooked };
    pads.push(pad);
    outlines.leaveOut(pad.outline);
  }
  return { pads: inReadingOrder(pads), hasUnreadGrid: true };
}

/**
 * Return the pad between four tapped corners. If no grid shows there, one is laid over it.
 * @param {Picture} photo
 * @param {Point[]} corners
 * @param {PadPage[]} earlierPages
 * @returns {OutlinedPad}
 */
function padBetween(photo, corners, earlierPages) {
  const frame = frameNearTaps(photo, corners);
  const outlines = frame ? [frame, corners] : [corners];
  const looks = WAYS_TO_LOOK.flatMap((way) => outlines.map((outline) => ({ outline, way })));
  const { pad, failures } = searchForPad(photo, looks, earlierPages);
  if (pad) return pad;
  const { trouble } = chooseTrouble(failures, photo);
  const forcedPad = padFromGrid(photo, forceGrid(photo, outlines), []);
  const hasOtherRows = trouble === "photo_other_rows" || trouble === "photo_few_rows";
  return { ...forcedPad, hasOtherRows, outline: frameOf(forcedPad) };
}

/**
 * Go through the looks that are worth taking. The first outline that is like a grid is nearly
 * always right, so it is tried before the others are compared.
 * @param {Point[][]} outlines
 * @param {(outline: Point[]) => number} likenessOf
 * @param {number[]} lookCounts This says how many outlines to try in each way.
 * @returns {Iterable<Look>}
 */
function* likeliestLooks(outlines, likenessOf, lookCounts) {
  const first = outlines.find(likenessOf);
  if (!first) return;
  yield { outline: first, way: WAYS_TO_LOOK[0] };
  const ranked = outlines.filter(likenessOf).sort((a, b) => likenessOf(b) - likenessOf(a));
  for (const [index, way] of WAYS_TO_LOOK.entries()) {
    for (const outline of ranked.slice(0, lookCounts[index])) {
      const isTried = index === 0 && outline === first;
      if (!isTried) yield { outline, way };
    }
  }
}

/**
 * Take these looks until one finds a pad. Return that pad, and the grids that failed to be one.
 * @param {Picture} photo
 * @param {Iterable<Look>} looks
 * @param {PadPage[]} earlierPages
 * @returns {{pad?: OutlinedPad, failures: FailedPad[], hasLooked: boolean}}
 */
function searchForPad(photo, looks, earlierPages) {
  /** @type {FailedPad[]} */
  const failures = [];
  let hasLooked = false;
  for (const { outline, way } of looks) {
    hasLooked = true;
    const grid = gridIn(photo, outline, way);
    const candidates = grid ? padsForEachWayUp(photo, grid, earlierPages) : [];
    const pad = candidates.find((candidate) => !candidate.trouble);
    if (pad) return { pad: { ...pad, outline: frameOf(pad) }, failures, hasLooked };
    for (const candidate of candidates) {
      failures.push(/** @type {FailedPad} */ ({ ...candidate, way }));
    }
  }
  return { failures, hasLooked };
}

/**
 * Return the corners of the grid on a pad's last page, clockwise.
 * @param {FoundPad} pad
 */
function frameOf({ pages }) {
  const { nodes } = pages[pages.length - 1].grid;
  const ends = [nodes[0], nodes[nodes.length - 1]].flatMap((row) => [row[0], row[row.length - 1]]);
  return hullOf(ends);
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
 * Return the outlines without those that are the same as an earlier one.
 * @param {Point[][]} outlines
 */
function withoutRepeats(outlines) {
  return outlines.filter((outline, index) => {
    const tolerance = SAME_CORNER_TOLERANCE * Math.sqrt(areaOf(outline));
    /** @param {Point[]} other */
    const isSame = (other) =>
      outline.every((corner) => other.some((own) => distance(corner, own) < tolerance));
    return !outlines.slice(0, index).some(isSame);
  });
}

/**
 * Return the pad that a grid makes, with or without trouble, for each way up that it could lie.
 * Where a mirror's view fits as well, it comes along as `mirrored`, for the reader to choose.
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
