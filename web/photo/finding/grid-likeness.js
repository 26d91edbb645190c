// @ts-check
// Tells at a glance whether an outline holds something like a grid, readable or not.

import { GAME } from "../../shared/game.js";
import { grown } from "../geometry.js";
import { inkOf } from "../ink.js";
import { flattenTo, smoothed, transposed } from "../picture.js";
import { faintestInk, linesAcross } from "./lines.js";

/** @import { Picture, Point } from "../types.js" */

/** At this size a glance costs an eighth of a proper look. */
const GLANCE_SIDE_PX = 440;
const MARGIN = 0.06;
const STRIP_PX = 8;
const SMOOTHING_PX = 2;
const DIMMEST_PAPER = 0.04;
/** This lets the faint lines of a far or blurred pad count. */
const SLACK = 0.02;
// Lines beyond those of a pad for four do not count, since they may be the table's.
const USUAL_COLUMN_LINES = 6;
const USUAL_ROW_LINES = GAME.rows.length + 2;

/**
 * Return how many lines run through an outline each way, the smaller count first.
 * @param {Picture} photo
 * @param {Point[]} outline
 */
function countLinesBothWays(photo, outline) {
  const flat = flattenTo(photo, grown(outline, MARGIN), GLANCE_SIDE_PX);
  const isSliver = !(Math.min(flat.width, flat.height) > GLANCE_SIDE_PX / 8);
  if (isSliver) return [0, 0];
  const counts = [flat, transposed(flat)].map((picture) => {
    const ink = inkOf(smoothed(picture, SMOOTHING_PX), DIMMEST_PAPER);
    return linesAcross(ink, faintestInk(ink) - SLACK, STRIP_PX).length;
  });
  return counts.sort((first, second) => first - second);
}

/**
 * Return a function that tells how much an outline is like this game's grid, where 0 is not at all.
 * Text, wood grain and a table of rules have lines that run one way only.
 * @param {Picture} photo
 * @param {number} fewestLines An outline needs this many lines each way.
 */
export function gridLikenessIn(photo, fewestLines) {
  /** @type {Map<Point[], number[]>} */
  const countsByOutline = new Map();
  /** @param {Point[]} outline */
  return (outline) => {
    const counts = countsByOutline.get(outline) ?? countLinesBothWays(photo, outline);
    countsByOutline.set(outline, counts);
    const [fewer, more] = counts;
    if (fewer < fewestLines) return 0;
    return Math.min(fewer, USUAL_COLUMN_LINES) * Math.min(more, USUAL_ROW_LINES);
  };
}
