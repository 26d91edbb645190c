// @ts-check
// Turns a photo's file into the readings of the pads that are written on in it.

import { findPads } from "./finding/find-pads.js";
import { openPicture } from "./picture.js";
import { readPad } from "./reading/read-pad.js";

/**
 * @import { PadSearch } from "./finding/find-pads.js"
 * @import { ReadPad } from "./reading/read-pad.js"
 * @import { Point } from "./types.js"
 */

/**
 * Find and read the pads in a photo. If there is none, `trouble` is the phrase that says why.
 * @param {Blob[]} files All but the last are the earlier pages of one pad.
 * @param {Point[]} [tappedCorners] They are on the last photo, as shares of its width and height.
 * @returns {Promise<{pads: ReadPad[], trouble?: string, rows?: number}>}
 */
export async function readPhoto(files, tappedCorners) {
  /** @type {PadSearch} */
  let search = { pads: [] };
  for (const file of files) {
    const photo = await openPicture(file).catch(() => null);
    if (!photo) return { pads: [], trouble: "photo_unopened" };
    const earlierPages = search.trouble === "photo_few_rows" ? search.pages : [];
    const cornerShares = file === files.at(-1) ? tappedCorners : undefined;
    const corners = cornerShares?.map(([x, y]) => [x * photo.width, y * photo.height]);
    search = await findPads(photo, earlierPages, corners);
  }
  if (search.trouble) return { pads: [], trouble: search.trouble, rows: search.rows };

  const writtenPads = [];
  for (const foundPad of search.pads) {
    const pad = await readPad(foundPad);
    if (pad.cards.length) writtenPads.push(pad);
  }
  if (!writtenPads.length) return { pads: [], trouble: "photo_blank" };
  return { pads: writtenPads };
}
