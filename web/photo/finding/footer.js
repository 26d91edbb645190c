// The corner of a pad that holds its rules code, for a person to compare with the page's.

import { range } from "../../shared/game.js";
import { partOf, sidesOf } from "../geometry.js";
import { inkOf } from "../ink.js";
import { flattenTo, quantile } from "../picture.js";

/** How far under the grid a footer may lie, as a share of the grid's width. */
const FOOTER_DEPTH = 1;
/** The same limit as a share of the grid's lower half, past which its perspective is a guess. */
const DEEPEST_IN_HALF_GRIDS = 2.4;
const LONGEST_SIDE = 850;
const LINE_SPACING = 7;
/** This leaves room above the rules code for a QR code and three blanks with writing on them. */
const MOST_ROWS = 520;

/** The right end of the paper below the grid, with the empty stretches left out. */
export function footerOf({ photo, grid: { nodes } }) {
  const [top, bottom] = [nodes[nodes.length >> 1], nodes.at(-1)];
  const lower = [top[0], top.at(-1), bottom.at(-1), bottom[0]];
  const [across, down] = sidesOf(lower);
  const depth = Math.min((FOOTER_DEPTH * across) / down, DEEPEST_IN_HALF_GRIDS);
  const picture = flattenTo(photo, partOf(lower, 0.62, 1, 1.03, 1 + depth), LONGEST_SIDE);
  const { width, height } = picture;
  const lineOf = ({ pixels }, y) => pixels.subarray(y * width, (y + 1) * width);
  const light = range(height).map((y) => quantile(lineOf(picture, y), 0.7));
  // Past the paper it is much darker than under any shadow.
  const edge = light.findIndex((own, y) => y > 20 && own < 0.4 * Math.max(...light.slice(0, y)));
  const ink = inkOf(picture, 0.04);
  const onPaper = range(edge < 0 ? height : edge - 6);
  const faintest = 0.1 + 2 * quantile(ink.pixels, 0.5);
  const inked = onPaper.filter((y) => quantile(lineOf(ink, y), 0.98) > faintest);
  const kept = onPaper.filter(
    (y) => y < 2 || inked.some((own) => Math.abs(own - y) < LINE_SPACING),
  );
  // The ink alone, so that no shadow hides it.
  const rows = kept.slice(0, MOST_ROWS).flatMap((y) => [...lineOf(ink, y)]);
  return { width, height: rows.length / width, pixels: Float32Array.from(rows, (own) => 1 - own) };
}
