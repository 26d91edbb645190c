// @ts-check
// From a file to the pads that are written on in it.

import { findPads } from "./finding/find-pads.js";
import { openPicture } from "./picture.js";
import { readPad } from "./reading/read-pad.js";

/**
 * @import { Point } from "./ink-patches.js"
 * @import { ReadPad } from "./reading/read-pad.js"
 */

/**
 * All `files` but the last are the earlier pages of one pad. `corners` are the person's taps on
 * the last, as shares of its width and height. `trouble` is a phrase.
 * @type {(files: Blob[], corners?: Point[]) => Promise<{pads: ReadPad[], trouble?: string, rows?: number}>}
 */
export async function readPhoto(files, corners = undefined) {
  /** @type {import("./finding/find-pads.js").Found} */
  let found = { pads: [] };
  for (const file of files) {
    const photo = await openPicture(file).catch(() => null);
    if (!photo) return { pads: [], trouble: "photo_unopened" };
    const taps = file === files.at(-1) ? corners : undefined;
    const points = taps?.map(
      ([x, y]) => /** @type {Point} */ ([x * photo.width, y * photo.height]),
    );
    found = await findPads(photo, found.trouble === "photo_few_rows" ? found.pages : [], points);
  }
  if (found.trouble) return { pads: [], trouble: found.trouble, rows: found.rows };
  const pads = [];
  for (const pad of found.pads) pads.push(await readPad(pad));
  const written = pads.filter(({ cards }) => cards.length);
  return written.length ? { pads: written } : { pads: [], trouble: "photo_blank" };
}
