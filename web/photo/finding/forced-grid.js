// @ts-check
// When four corners were tapped and no grid shows: this game's grid, laid where it fits best.

import { COLUMNS, GAME, range, sum } from "../../shared/game.js";
import { pointIn } from "../geometry.js";
import { inkOf } from "../ink.js";
import { flatten, quantile, smoothed, transposed } from "../picture.js";

/** @import { Picture, Point } from "../ink-patches.js" */

const SIDE = 600;
const MOST_SEATS = 8;
/** Most photos are the right way up, and one that shows nothing is taken to be. */
const FOR_UPRIGHT = 0.03;

/** How strongly a line runs across at each height. @param {Picture} picture */
function lineStrengths(picture) {
  const { width, pixels } = inkOf(smoothed(picture, 6), 0.04);
  const strengths = range(SIDE).map((y) =>
    quantile(pixels.subarray(y * width, (y + 1) * width), 0.4),
  );
  const usual = quantile(strengths, 0.5);
  return strengths.map((strength) => Math.min(Math.max(strength - usual, 0), 0.08));
}

/** @type {(strengths: number[], place: number, reach: number) => number} */
const strongestNear = (strengths, place, reach) =>
  range(2 * reach + 1)
    .map((step) => Math.min(Math.max(Math.round(place) + step - reach, 0), SIDE - 1))
    .reduce((best, y) => (strengths[y] > strengths[best] ? y : best), Math.round(place));

/** The pad's bands from the top, each with its usual height. */
function bands() {
  const heads = GAME.hasColumns ? [0.6, 0.4] : [0.6];
  /** @type {{row?: any, height: number, isSection?: boolean}[]} */
  const all = heads.map((height) => ({ height }));
  for (const [index, row] of GAME.rows.entries()) {
    const startsSection = row.section && row.section !== GAME.rows[index - 1]?.section;
    if (startsSection) all.push({ height: 0.5, isSection: true });
    all.push({ row, height: row.kind === "category" ? 1 : 0.85 });
  }
  return all;
}

/** Each line in turn goes where the lines so far are strongest, and nearest their usual heights. */
function rowLines(/** @type {number[]} */ strengths) {
  const heights = bands().map(({ height }) => height);
  let ways = new Map([[0, { score: 0, lines: [0] }]]);
  for (const height of heights.map((share) => (share * SIDE) / sum(heights))) {
    const next = new Map();
    for (const [top, { score, lines }] of ways) {
      for (let y = Math.ceil(top + height / 2); y <= Math.min(top + 1.8 * height, SIDE); y++) {
        const total = score + (strengths[y] ?? 0) - 0.04 * Math.log((y - top) / height) ** 2;
        if (total > (next.get(y)?.score ?? -1)) next.set(y, { score: total, lines: [...lines, y] });
      }
    }
    ways = next;
  }
  return ways.get(SIDE) ?? { score: 0, lines: [] };
}

/** Equal columns, beside a wider one for the labels. */
function columnLines(/** @type {number[]} */ strengths) {
  const near = range(SIDE).map((x) => strengths[strongestNear(strengths, x, 4)]);
  const cost = 0.3 * Math.max(...strengths.slice(SIDE / 8, -SIDE / 16));
  let best = { score: -1, lines: [0] };
  for (const seats of range(MOST_SEATS).map((index) => index + 1)) {
    const count = seats * COLUMNS.length;
    for (let label = Math.ceil(SIDE / (count + 1)); label < 0.7 * SIDE; label += 2) {
      const lines = range(count).map((step) => Math.round(label + (step * (SIDE - label)) / count));
      // With nothing to go by, a pad for four with its labels in the first two fifths.
      const usualness = -1e-4 * (Math.abs(seats - 4) + Math.abs(label / SIDE - 0.38));
      const score = sum(lines.map((x) => near[x] - cost)) + usualness;
      if (score > best.score) best = { score, lines };
    }
  }
  return { ...best, lines: [0, ...best.lines.map((x) => strongestNear(strengths, x, 4)), SIDE] };
}

/**
 * In the shape that `gridIn` gives, with the lines that this game's rows call for.
 * @type {(photo: Picture, corners: Point[]) => any}
 */
export function forcedGrid(photo, corners) {
  const highest = (/** @type {Point[]} */ [a, b]) => a[1] + b[1];
  const turns = range(4).map((turn) => range(4).map((index) => corners[(index + turn) % 4]));
  const [{ area, rows, columns }] = turns
    .sort((a, b) => highest(a) - highest(b))
    .map((area, index) => {
      const flat = flatten(photo, area, SIDE, SIDE);
      const [rows, columns] = [
        rowLines(lineStrengths(flat)),
        columnLines(lineStrengths(transposed(flat))),
      ];
      return { area, rows, columns, score: rows.score + columns.score + (index ? 0 : FOR_UPRIGHT) };
    })
    .sort((a, b) => b.score - a.score);
  const isDrawn = (/** @type {any} */ band, /** @type {number} */ index, /** @type {number} */ x) =>
    !band.isSection && ((index > 0 && !band.row?.spansColumns) || (x - 1) % COLUMNS.length === 0);
  return {
    nodes: rows.lines.map((y) => columns.lines.map((x) => pointIn(area, x / SIDE, y / SIDE))),
    across: rows.lines.map(() => ({ weight: 1 })),
    down: columns.lines.map((_, x) => ({ drawn: bands().map((band, n) => isDrawn(band, n, x)) })),
    isForced: true,
  };
}
