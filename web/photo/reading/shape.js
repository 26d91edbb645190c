// @ts-check
// Whether a reading explains a box's ink. The network is sure of what it was never shown, so this
// asks what needs no training: is there more ink, or ink in more places, than those signs take?

import { range, sum } from "../../shared/game.js";
import { boundsOf, patchesOf } from "../ink-patches.js";

/**
 * @import { Picture } from "../ink-patches.js"
 * @typedef {ReturnType<typeof boundsOf>} Bounds
 */

/** The most that the pen travels for a sign, in heights of the writing. A 0 may be slashed. */
const [LONGEST_1, LONGEST_SIGN] = [3, 5.2];
/** A stroke this many times as wide as high is a bar, such as the top of a 5, and no number. */
const FLAT = 2.5;
/** These have a straight stroke right across them. */
const BARRED = /^[01247]$/;

/**
 * Whether some of these strokes stand above or below the rest, as a score written again does.
 * @param {Bounds[]} strokes
 */
export function areStacked(strokes) {
  const main = strokes.reduce((a, b) => (b.area > a.area ? b : a), strokes[0]);
  const isApart = (/** @type {Bounds} */ { top, bottom, wide, high }) =>
    high > Math.max(0.22 * main.high, wide / FLAT) &&
    Math.min(bottom, main.bottom) - Math.max(top, main.top) < 0.45 * Math.min(high, main.high);
  return strokes.some(isApart);
}

/**
 * The slopes of straight strokes that run from side to side, not along the top or the bottom.
 * @type {(isInk: (x: number, y: number) => boolean, strokes: Bounds[]) => number[]}
 */
function barsThrough(isInk, strokes) {
  const [left, right] = [
    Math.min(...strokes.map((s) => s.left)),
    Math.max(...strokes.map((s) => s.right)),
  ];
  const [top, bottom] = [
    Math.min(...strokes.map((s) => s.top)),
    Math.max(...strokes.map((s) => s.bottom)),
  ];
  const [wide, high] = [right - left - 2, bottom - top];
  const heights = range(15).map((step) => (step + 0.5) / 15);
  const isDrawn = (/** @type {number} */ from, /** @type {number} */ to) =>
    range(20).every((n) =>
      isInk(left + 1 + (wide * n) / 19.01, top + high * (from + ((to - from) * n) / 19)),
    );
  return heights.flatMap((from) =>
    heights
      .filter((to) => wide > 0.8 * high && Math.abs(from + to - 1) < 0.45 && isDrawn(from, to))
      .map((to) => (Math.abs(to - from) * high) / wide),
  );
}

/**
 * A printed line may lean into a box, and runs its whole height.
 * @type {(ink: Picture, darkness: number) => Picture}
 */
function withoutUprights({ width, height, pixels }, darkness) {
  const isNear = (/** @type {number} */ i) => [-1, 0, 1].some((x) => pixels[i + x] > darkness / 2);
  const isLine = range(width).map((x) => range(height).every((y) => isNear(y * width + x)));
  return { width, height, pixels: pixels.map((shade, i) => (isLine[i % width] ? 0 : shade)) };
}

/**
 * `path` is how far the pen traveled, and `groups` how many signs at least stand side by side.
 * @param {Picture} ink
 * @param {number} darkness
 */
export function shapeOf(ink, darkness) {
  const bare = withoutUprights(ink, darkness);
  const { width, height, pixels } = bare;
  const all = patchesOf(bare, darkness, 2).map((patch) => ({ patch, ...boundsOf(patch, width) }));
  // What only runs along an edge is a printed line or a neighbor's, which `strokesOn` sees to.
  const isAtTheEdge = (/** @type {Bounds} */ { left, top, right, bottom }) =>
    Math.min(bottom, height - top) < 0.2 * height || Math.min(right, width - left) < 0.1 * width;
  const inside = all.filter((stroke) => !isAtTheEdge(stroke));
  const tall = Math.max(0, ...inside.map(({ high }) => high));
  const strokes = inside.filter(({ wide, high }) => Math.max(wide, high) > 0.25 * tall);
  const signs = strokes.filter(({ high }) => high > 0.55 * tall).sort((a, b) => a.left - b.left);
  if (!signs.length) return { path: 0, groups: 0, isStacked: false, bars: [] };
  const paper = (/** @type {number[]} */ ...places) =>
    places.filter((i) => !(pixels[i] >= darkness)).length;
  const edge = (/** @type {number} */ i) =>
    Math.hypot(paper(i - 1, i + 1), paper(i - width, i + width));
  return {
    path: sum(strokes.flatMap(({ patch }) => patch.map(edge))) / 2 / tall,
    groups: signs.filter(({ left }, n) => signs.slice(0, n).every(({ right }) => right < left))
      .length,
    isStacked: areStacked(strokes),
    bars: barsThrough((x, y) => !paper(Math.floor(y) * width + Math.floor(x)), strokes),
  };
}

/** @type {(spelling: string, shape: ReturnType<typeof shapeOf>) => boolean} */
export function explains(spelling, { path, groups, isStacked, bars }) {
  if (isStacked || groups > Math.max(spelling.length, 1)) return false;
  if (!/\d/.test(spelling)) return true;
  const isStruck = BARRED.test(spelling)
    ? spelling === "0" && bars.some((slope) => slope < 0.25)
    : bars.length > 0;
  return (
    !isStruck && path <= sum([...spelling].map((sign) => (sign === "1" ? LONGEST_1 : LONGEST_SIGN)))
  );
}
