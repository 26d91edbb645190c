// @ts-check
// Tells a pad from its mirror image, where both have the game's lines. With its labels on the
// left, a mirror image is upside down, so each score would be read in another row.

import { GAME } from "../../shared/game.js";
import { distance } from "../geometry.js";
import { textOfBox } from "./marked-boxes.js";
import { isSurelyRead } from "./seats.js";

/**
 * @import { FoundPad } from "../types.js"
 * @import { ScannedBox, ScannedSeat } from "./read-pad.js"
 * @typedef {{pad: FoundPad, seats: ScannedSeat[], isSure: boolean}} View
 */

/** A row is plainly lower than another if it has less than this share of its height. */
const PLAINLY_LOWER = 0.9;
/** A view reads well if at least this share of its scores are sure and legal. */
const LEGIBLE_SHARE = 0.6;
/** One view reads clearly better than the other if its share is higher by this much. */
const CLEARLY_MORE_LEGIBLE = 0.2;

/**
 * Return the view of a pad that is the right way up, with its seats as `scan` reads them.
 *
 * The print decides where it can. The writing alone is not enough to be sure of a mirror, since a
 * few scores, or impossible ones, may well read better upside down.
 * @param {FoundPad} pad
 * @param {(view: FoundPad) => ScannedSeat[]} scan
 * @returns {View}
 */
export function uprightViewOf(pad, scan) {
  const plainView = { pad, seats: scan(pad), isSure: true };
  if (!pad.mirrored || isPrintedUpright(pad)) return plainView;
  const plainShare = legibleShareOf(plainView.seats);
  const isPrintMirrored = isPrintedUpright(pad.mirrored);
  if (!isPrintMirrored && plainShare >= LEGIBLE_SHARE) return plainView;

  const mirroredView = { pad: pad.mirrored, seats: scan(pad.mirrored) };
  const mirroredShare = legibleShareOf(mirroredView.seats);
  const gain = mirroredShare - plainShare;
  if (gain < -CLEARLY_MORE_LEGIBLE) return plainView;
  const readsClearlyBetter = gain > CLEARLY_MORE_LEGIBLE;
  if (isPrintMirrored) return { ...mirroredView, isSure: readsClearlyBetter };
  const isLikelyMirrored = readsClearlyBetter && mirroredShare >= LEGIBLE_SHARE;
  return { ...(isLikelyMirrored ? mirroredView : plainView), isSure: false };
}

/**
 * Tell whether the top row is plainly lower than the bottom one, as the names' is than the total's.
 * @param {FoundPad} view
 */
function isPrintedUpright({ pages }) {
  // A note on the order of play may stand beside the names, and make their row the taller.
  if (GAME.columns[0].sequence?.length) return false;
  const { shares = [] } = pages[pages.length - 1].grid;
  /** @param {number} row */
  const heightOf = (row) => distance(shares[row][1], shares[row + 1][1]);
  return heightOf(0) < PLAINLY_LOWER * heightOf(shares.length - 2);
}

/**
 * Return the share of the written scores that are both sure and legal, or 1 if none is written.
 * @param {ScannedSeat[]} seats
 */
function legibleShareOf(seats) {
  const boxes = seats.flatMap((seat) => seat.boxes);
  const scoreBoxes = boxes.filter((box) => box.row.kind === "category" && box.hasInk);
  if (!scoreBoxes.length) return 1;
  const legibleBoxes = scoreBoxes.filter((box) => isSurelyRead(box) && holdsLegalScore(box));
  return legibleBoxes.length / scoreBoxes.length;
}

/** @param {ScannedBox} box */
function holdsLegalScore(box) {
  const text = textOfBox(box);
  return text !== "" && box.row.values.includes(Number(text));
}
