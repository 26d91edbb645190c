// @ts-check
// Moves four tapped corners onto the frame that they were aimed at. On a far pad, a finger misses
// by half a column.

import { areaOf, distance, grown, pointIn, sidesOf } from "../geometry.js";
import { flattenTo } from "../picture.js";
import { outlinesIn } from "./outlines.js";

/** @import { Picture, Point } from "../types.js" */

/** The frame is looked for this far around the taps, as a share of their shorter side. */
const MARGIN = 0.25;
const CLOSE_UP_SIDE_PX = 800;
/** No tap misses its corner by more than this share of the grid's size. */
const WIDEST_MISS = 0.2;

/**
 * Return the corners of the frame that lies nearest the taps, or undefined if none is near.
 * @param {Picture} photo
 * @param {Point[]} taps
 * @returns {Point[] | undefined}
 */
export function frameNearTaps(photo, taps) {
  const area = grown(taps, MARGIN);
  const side = Math.min(CLOSE_UP_SIDE_PX, Math.max(...sidesOf(area)));
  const closeUp = flattenTo(photo, area, side);
  if (!closeUp.pixels.length) return undefined;
  /** @param {Point} point */
  const inPhoto = ([x, y]) => pointIn(area, x / closeUp.width, y / closeUp.height);
  /** @param {Point[]} frame */
  const worstMiss = (frame) =>
    Math.max(...taps.map((tap) => Math.min(...frame.map((corner) => distance(tap, corner)))));
  const widestMiss = WIDEST_MISS * Math.sqrt(areaOf(taps));
  /** @type {Point[][]} */
  const outlines = outlinesIn(closeUp, side).list();
  const frames = outlines.map((outline) => outline.map(inPhoto));
  return frames.find((frame) => worstMiss(frame) < widestMiss);
}
