// @ts-check
// Finds and reads the pads in a photo's pixels. This is the worker's whole job.

import { findPads } from "./finding/find-pads.js";
import { cornersOf, flattenTo, printOf } from "./picture.js";
import { readPad } from "./reading/read-pad.js";

/**
 * @import { PadSearch } from "./finding/find-pads.js"
 * @import { ReadPad } from "./reading/read-pad.js"
 * @import { Picture, Point, Print } from "./types.js"
 */

/**
 * @template [Image=Print]
 * @typedef {object} PhotoReading
 * @property {ReadPad<Image>[]} pads These are the pads that are written on.
 * @property {string} [trouble] This phrase says why there is none, or that one may be left over.
 * @property {number} [rows] This is how many rows were found, if they were not the game's.
 * @property {Point[][]} [outlines] These are all the pads that were found, empty ones too, in
 *   shares of the photo's width and height.
 * @property {Image} [overview] This is a small copy of the whole photo.
 */

const OVERVIEW_SIDE_PX = 400;

/**
 * @param {Picture[]} photos All but the last are the earlier pages of one pad.
 * @param {Point[] | undefined} tappedShares These are corners on the last photo.
 * @param {(share: number) => void} onProgress
 * @returns {PhotoReading}
 */
export function readPictures(photos, tappedShares, onProgress) {
  const lastPhoto = photos[photos.length - 1];
  const { width, height } = lastPhoto;
  const tappedCorners = tappedShares?.map(([x, y]) => [x * width, y * height]);
  /** @type {PadSearch} */
  let search = { pads: [] };
  for (const photo of photos) {
    const earlierPages = search.trouble === "photo_few_rows" ? search.pages : [];
    search = findPads(photo, earlierPages, photo === lastPhoto ? tappedCorners : undefined);
  }
  if (search.trouble) return { pads: [], trouble: search.trouble, rows: search.rows };

  const readPads = search.pads.map((pad, index) =>
    readPad(pad, (share) => onProgress((index + share) / search.pads.length)),
  );
  const pads = readPads.filter((pad) => pad.cards.length);
  const outlines = search.pads.map((pad) => pad.outline.map(([x, y]) => [x / width, y / height]));
  const overview = printOf(flattenTo(lastPhoto, cornersOf(lastPhoto), OVERVIEW_SIDE_PX));
  let trouble;
  if (search.hasUnreadGrid) trouble = "photo_another_grid";
  else if (!pads.length) trouble = "photo_blank";
  return { pads, trouble, outlines, overview };
}
