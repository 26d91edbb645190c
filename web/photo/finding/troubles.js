// @ts-check
// Tells why a grid is no readable pad, and which reason to give when a whole photo has none.

import { distance } from "../geometry.js";
import { cornersOf, flattenTo, quantile } from "../picture.js";
import { goesOn, leaves } from "./grid.js";

/**
 * @import { FoundBox, FoundPad, PadPage, Picture } from "../types.js"
 * @typedef {FoundPad & {trouble: string, way: object}} FailedPad
 *   Its `way` is the one of `WAYS_TO_LOOK` in which its grid was seen.
 */

/** In a smaller box, a 3 cannot be told from an 8. */
const SMALLEST_BOX_PX = 18;
/** A photo is too dark if even its lightest paper is darker than this, where white is 1. */
const DIMMEST_PAPER = 0.13;
/** This quantile of a photo's pixels stands for its lightest paper. */
const LIGHTEST_PAPER_QUANTILE = 0.95;
const THUMBNAIL_SIDE_PX = 60;

/** These phrases run from the one that tells the person least to the one that tells most. */
const TROUBLES = [
  "photo_no_grid",
  "photo_cut_off",
  "photo_other_rows",
  "photo_few_rows",
  "photo_small",
];

/** @param {FoundBox} box */
function isTooSmall(box) {
  const [topLeft, topRight, , bottomLeft] = box.corners;
  const shorterSide = Math.min(distance(topLeft, topRight), distance(topLeft, bottomLeft));
  return shorterSide < SMALLEST_BOX_PX;
}

/**
 * Return the phrase that says why a pad cannot be read, or undefined if it can.
 * @param {FoundPad} pad
 * @param {PadPage} lastPage
 */
export function troubleWith(pad, { photo, grid }) {
  if (!grid.isForced) {
    const isCutOff = leaves(grid, photo) || (pad.fits && goesOn(grid));
    if (isCutOff) return "photo_cut_off";
  }
  if (!pad.rows) return "photo_no_grid";
  if (!pad.cards) return pad.fits ? "photo_few_rows" : "photo_other_rows";
  const hasTinyBox = pad.cards.some((card) => card.boxes.some(isTooSmall));
  if (hasTinyBox && !grid.isForced) return "photo_small";
  return undefined;
}

/**
 * Choose the reason to give for a photo in which every grid has failed.
 *
 * A grid that is seen alike in two ways is really there. Any other trouble may be the picture's.
 * @param {FailedPad[]} failures
 * @param {Picture} photo
 * @returns {{trouble: string, rows?: number, pages?: PadPage[]}}
 */
export function chooseTrouble(failures, photo) {
  if (isTooDark(photo)) return { trouble: "photo_dark" };
  const confirmed = failures.filter((failure) =>
    failures.some((other) => isSeenAlikeAnotherWay(failure, other)),
  );
  if (!confirmed.length) return { trouble: "photo_no_grid" };
  const [mostTelling] = confirmed.sort(
    (first, second) => TROUBLES.indexOf(second.trouble) - TROUBLES.indexOf(first.trouble),
  );
  return mostTelling;
}

/** @param {Picture} photo */
function isTooDark(photo) {
  const thumbnail = flattenTo(photo, cornersOf(photo), THUMBNAIL_SIDE_PX);
  return quantile(thumbnail.pixels, LIGHTEST_PAPER_QUANTILE) < DIMMEST_PAPER;
}

/**
 * Tell whether two different ways of looking gave the same trouble and the same number of rows.
 * A grid that is cut off has no certain number of rows.
 * @param {FailedPad} failure
 * @param {FailedPad} other
 */
function isSeenAlikeAnotherWay(failure, other) {
  const hasSameRows = other.rows === failure.rows || failure.trouble === "photo_cut_off";
  return other.way !== failure.way && other.trouble === failure.trouble && hasSameRows;
}
