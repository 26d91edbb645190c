// @ts-check
// Every stroke of the pen on a whole grid, once its printed lines are taken away.

import { range, sum } from "../../shared/game.js";
import { distance, partOf } from "../geometry.js";
import { inkOf } from "../ink.js";
import { boundsOf, patchesOf } from "../ink-patches.js";
import { flatten, newPicture, quantile, transposed } from "../picture.js";

/**
 * @import { Picture, Point } from "../ink-patches.js"
 * @typedef {{hasInk: boolean, isShared: boolean, isRuledOut: boolean, strokes: any[]}} CellInk
 */

/** A usual box's shorter side, in pixels. The other lengths are shares of it. */
const SIDE = 52;
/** So much of the labels is looked at, for writing that strays there. */
const LABELS = 0.14;
/** A stroke this near an upright line may belong to either side. */
const RIM = 0.07;
const SPECK = 0.11;
/** Of the pen's usual darkness. Anything fainter is a smudge, a crease or the paper's grain. */
const FAINTEST = 0.32;

/** @type {(lengths: number[]) => number[]} */
const edgesOf = (lengths) => range(lengths.length + 1).map((count) => sum(lengths.slice(0, count)));

/**
 * Cell by cell, so that the printed lines come out straight however the paper lies.
 * @type {(photo: Picture, nodes: Point[][]) => {picture: Picture, xs: number[], ys: number[]}}
 */
function straightened(photo, nodes) {
  const middle = nodes[nodes.length >> 1];
  const heights = nodes.slice(1).map((row, index) => distance(row[1], nodes[index][1]));
  const across = distance(middle[1], middle[middle.length - 1]) / (middle.length - 2);
  const scale = SIDE / Math.min(across, quantile(heights, 0.7));
  const widths = middle.slice(1).map((_, index) => (index ? across * scale : LABELS * SIDE));
  const [xs, ys] = [widths, heights.map((h) => h * scale)].map((all) =>
    edgesOf(all.map(Math.ceil)),
  );
  const picture = newPicture(xs[xs.length - 1], ys[ys.length - 1]);
  for (const [row, top] of nodes.slice(0, -1).entries()) {
    for (const column of range(top.length - 1)) {
      const whole = [
        top[column],
        top[column + 1],
        nodes[row + 1][column + 1],
        nodes[row + 1][column],
      ];
      const from = column ? 0 : 1 - widths[0] / scale / distance(whole[0], whole[1]);
      const [wide, high] = [xs[column + 1] - xs[column], ys[row + 1] - ys[row]];
      const { pixels } = flatten(photo, partOf(whole, from, 0, 1, 1), wide, high);
      for (const y of range(high)) {
        const start = (ys[row] + y) * picture.width + xs[column];
        picture.pixels.set(pixels.subarray(y * wide, (y + 1) * wide), start);
      }
    }
  }
  return { picture, xs, ys };
}

/**
 * At each height, the ink that runs right across, here or just beside: a printed line or a crease.
 * @param {Picture} ink
 */
function ruling({ width, height, pixels }) {
  const lines = range(height).map((y) => {
    const near = [Math.max(y - 1, 0), y, Math.min(y + 1, height - 1)].map((row) => row * width);
    const samples = range(width >> 2).map((x) =>
      Math.max(...near.map((row) => pixels[row + 4 * x])),
    );
    return quantile(samples, 0.25);
  });
  return lines.map((_, y) => Math.max(...lines.slice(Math.max(y - 1, 0), y + 2)));
}

/** How dark the pen is, from the cells that have some writing. */
function penDarkness(
  /** @type {Picture} */ ink,
  /** @type {number[]} */ xs,
  /** @type {number[]} */ ys,
) {
  const darkest = range(ys.length - 1).flatMap((row) =>
    range(xs.length - 2).map((column) => {
      let most = 0;
      for (let y = ys[row] + 5; y < ys[row + 1] - 5; y++) {
        for (let x = xs[column + 1] + 5; x < xs[column + 2] - 5; x++) {
          most = Math.max(most, ink.pixels[y * ink.width + x]);
        }
      }
      return most;
    }),
  );
  const least = Math.max(0.5 * quantile(darkest, 0.95), 0.2);
  return (
    quantile(
      darkest.filter((most) => most > least),
      0.4,
    ) ?? 1
  );
}

/** @type {(edges: number[], place: number) => number} */
const between = (edges, place) => edges.findIndex((edge) => edge > place) - 1;

/**
 * `cells[row][column]` says what strokes each cell of the grid has, counting from the first column
 * to write in. `pen` is their usual darkness.
 * @type {(photo: Picture, nodes: Point[][]) => {cells: CellInk[][], pen: number}}
 */
export function strokesOn(photo, nodes) {
  const { picture, xs, ys } = straightened(photo, nodes);
  const ink = inkOf(picture, 0.04);
  const [across, down] = [ruling(ink), ruling(transposed(ink))];
  for (let i = 0; i < ink.pixels.length; i++) {
    const [x, y] = [i % ink.width, Math.floor(i / ink.width)];
    ink.pixels[i] -= 1.3 * Math.max(across[y], down[x]);
  }
  const pen = penDarkness(ink, xs, ys);
  /** @type {CellInk[][]} */
  const cells = ys
    .slice(1)
    .map(() =>
      xs.slice(1).map(() => ({ hasInk: false, isShared: false, isRuledOut: false, strokes: [] })),
    );
  for (const patch of patchesOf(ink, Math.max(FAINTEST * pen, 0.1), 2)) {
    const bounds = boundsOf(patch, ink.width);
    if (Math.max(bounds.wide, bounds.high) < SPECK * SIDE || bounds.right < xs[1] - 2) continue;
    /** For each cell, the share of the stroke that is in it, and the share that is in or near it. */
    const shares = new Map();
    const count = (/** @type {CellInk | undefined} */ cell, /** @type {number} */ kind) => {
      if (cell && !shares.has(cell)) shares.set(cell, [0, 0]);
      if (cell) shares.get(cell)[kind] += 1 / patch.length;
    };
    for (const i of patch) {
      const [x, row] = [i % ink.width, cells[between(ys, Math.floor(i / ink.width))]];
      count(row[between(xs, x)], 0);
      for (const column of new Set([-RIM, RIM].map((rim) => between(xs, x + rim * SIDE))))
        count(row[column], 1);
    }
    const rows = between(ys, bounds.bottom - 1) - between(ys, bounds.top);
    const isLine = rows > 1 && bounds.high > 2 * SIDE && patch.length < 0.16 * SIDE * bounds.high;
    const most = Math.max(...[...shares.values()].map(([inside]) => inside));
    const others = (/** @type {CellInk} */ cell) =>
      sum([...shares].map(([other, [, near]]) => (other === cell ? 0 : near)));
    for (const [cell, [inside, near]] of shares) {
      if (isLine) cell.isRuledOut ||= inside > 0.02;
      else if (inside === most || near > 0.25) {
        cell.hasInk = true;
        cell.strokes.push(bounds);
        cell.isShared ||= others(cell) > 0.1;
      }
    }
  }
  return { cells: cells.map((row) => row.slice(1)), pen };
}
