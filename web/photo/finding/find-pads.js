// @ts-check
// From a photo to the pads in it, or to the reason why there is none.

import { areaOf, isInside, pointIn, sidesOf } from "../geometry.js";
import { cornersOf, flattenTo, quantile } from "../picture.js";
import { breathe } from "../progress.js";
import { forcedGrid } from "./forced-grid.js";
import { goesOn, gridIn, leaves, mirroredGrid, WAYS_TO_LOOK } from "./grid.js";
import { padOf, uprights } from "./layout.js";
import { outlinesIn } from "./outlines.js";

/**
 * @import { Picture, Point } from "../ink-patches.js"
 * @typedef {{pads: any[], trouble?: string, rows?: number, pages?: any[]}} Found
 */

/** In pixels. Below it, a 3 cannot be told from an 8. */
const SMALLEST_BOX = 18;
/** Of the lightest paper. */
const TOO_DARK = 0.13;
/** From the least telling to the most. Each is a phrase. */
const TROUBLES = [
  "photo_no_grid",
  "photo_cut_off",
  "photo_other_rows",
  "photo_few_rows",
  "photo_small",
];

/** @param {any} box */
const isTiny = ({ corners }) => Math.min(...sidesOf(corners)) < SMALLEST_BOX;

/** @type {(photo: Picture, grid: any, earlier: any[]) => any} */
function padIn(photo, grid, earlier) {
  const pages = [...earlier, { photo, grid }];
  const pad = /** @type {any} */ ({ ...padOf(pages), pages });
  const isCutOff = !grid.isForced && (leaves(grid, photo) || (pad.fits && goesOn(grid)));
  if (isCutOff) return { ...pad, trouble: "photo_cut_off" };
  if (!pad.rows) return { ...pad, trouble: "photo_no_grid" };
  if (!pad.cards) return { ...pad, trouble: pad.fits ? "photo_few_rows" : "photo_other_rows" };
  const isSmall = pad.cards.some((/** @type {any} */ card) => card.boxes.some(isTiny));
  return isSmall && !grid.isForced ? { ...pad, trouble: "photo_small" } : pad;
}

/**
 * Every way that a grid could be a pad. Where a mirror's view of it fits as well, only the writing
 * can tell, so that comes along as its `mirrored`.
 * @type {(photo: Picture, grid: any, earlier: any[]) => any[]}
 */
const readingsOfGrid = (photo, grid, earlier) =>
  uprights(grid).map((upright) => {
    const [pad, mirrored] = [upright, mirroredGrid(upright)].map((way) =>
      padIn(photo, way, earlier),
    );
    if (mirrored.trouble) return pad;
    return pad.trouble ? mirrored : { ...pad, mirrored };
  });

/** A grid that is seen alike in two ways is really there. Any other trouble may be the picture's. */
function reasonFrom(/** @type {any[]} */ failures, /** @type {Picture} */ photo) {
  const { pixels } = flattenTo(photo, cornersOf(photo), 60);
  if (quantile(pixels, 0.95) < TOO_DARK) return { trouble: "photo_dark" };
  const isSure = (/** @type {any} */ one) =>
    failures.some((b) => b.way !== one.way && b.trouble === one.trouble && b.rows === one.rows);
  const rank = (/** @type {any} */ { trouble }) => TROUBLES.indexOf(trouble);
  return failures.filter(isSure).sort((a, b) => rank(b) - rank(a))[0] ?? { trouble: TROUBLES[0] };
}

/**
 * Each pad is as `padOf` gives it, with its `pages`. `earlier` holds the pages that this photo
 * continues. With `corners`, which the person tapped, there is always a pad.
 * @type {(photo: Picture, earlier?: any[], corners?: Point[]) => Promise<Found>}
 */
export async function findPads(photo, earlier = [], corners = undefined) {
  await breathe();
  const outlines = corners ? [corners] : [...outlinesIn(photo)];
  /** @type {any[][]} */
  const [pads, failures] = [[], []];
  const overlaps = (/** @type {Point[]} */ a, /** @type {Point[]} */ b) =>
    isInside(pointIn(a, 0.5, 0.5), b) || isInside(pointIn(b, 0.5, 0.5), a);
  for (const way of WAYS_TO_LOOK) {
    /** @type {Point[][]} */
    const tried = [];
    for (const outline of outlines) {
      // Pads on one sheet are of one size.
      const isSpare = pads.some(
        (pad) => overlaps(outline, pad.outline) || areaOf(outline) < areaOf(pad.outline) / 2,
      );
      const isAgain = tried.some(
        (other) => overlaps(outline, other) && Math.abs(areaOf(other) / areaOf(outline) - 1) < 0.03,
      );
      if (isSpare || isAgain) continue;
      tried.push(outline);
      await breathe();
      const grid = await gridIn(photo, outline, way);
      const all = grid ? readingsOfGrid(photo, grid, earlier) : [];
      const pad = all.find(({ trouble }) => !trouble);
      if (pad) pads.push({ ...pad, outline });
      else failures.push(...all.map((failure) => ({ ...failure, way })));
    }
    if (pads.length) return { pads: inReadingOrder(pads) };
  }
  const reason = reasonFrom(failures, photo);
  if (!corners) return { ...reason, pads };
  const hasOtherRows = ["photo_other_rows", "photo_few_rows"].includes(reason.trouble);
  return { pads: [{ ...padIn(photo, forcedGrid(photo, corners), []), hasOtherRows }] };
}

/** @param {any[]} pads */
function inReadingOrder(pads) {
  const place = (/** @type {any} */ { outline }) => {
    const [x, y] = pointIn(outline, 0.5, 0.5);
    return x + 3 * y;
  };
  return pads.sort((a, b) => place(a) - place(b));
}
