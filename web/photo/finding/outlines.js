// Where in a photo a grid may be: the largest patches of connected ink, as four corners each.

import { areaOf, distance, hullOf, turning } from "../geometry.js";
import { inkOf } from "../ink.js";
import { patchesOf } from "../ink-patches.js";
import { cornersOf, flattenTo } from "../picture.js";

const SEARCH_SIDE = 800;
/** The darker one keeps only the heavy lines, which parts a grid from faint things that touch it. */
const DARKNESSES = [0.11, 0.26];
const PATCHES_TRIED = 5;
const SMALLEST_SHARE = 0.03;

function endsOfRows(patch, width) {
  const rows = new Map();
  for (const i of patch) {
    const [x, y] = [i % width, Math.floor(i / width)];
    const [left, right] = rows.get(y) ?? [x, x];
    rows.set(y, [Math.min(left, x), Math.max(right, x)]);
  }
  return [...rows].flatMap(([y, ends]) => ends.map((x) => [x + 0.5, y + 0.5]));
}

/** The four of a hull's points that hold the most. */
function widestCorners(hull) {
  let best = [hull[0], hull[0], hull[0], hull[0]];
  const farthest = (a, b) => hull.reduce((p, q) => (turning(a, q, b) > turning(a, p, b) ? q : p));
  for (const [index, a] of hull.entries()) {
    for (const c of hull.slice(index + 2)) {
      const corners = [a, farthest(a, c), c, farthest(c, a)];
      if (areaOf(corners) > areaOf(best)) best = corners;
    }
  }
  return best;
}

/** The likeliest first: large, and near the middle. */
export function* outlinesIn(photo) {
  const small = flattenTo(photo, cornersOf(photo), SEARCH_SIDE);
  const ink = inkOf(small, 0.3);
  const middle = [small.width / 2, small.height / 2];
  const promise = (corners) => {
    const center = [0, 1].map((axis) => (corners[0][axis] + corners[2][axis]) / 2);
    return areaOf(corners) / (1 + (6 * distance(center, middle)) / SEARCH_SIDE);
  };
  for (const darkness of DARKNESSES) {
    const outlines = patchesOf(ink, darkness)
      .filter((patch) => patch.length > 300)
      .map((patch) => widestCorners(hullOf(endsOfRows(patch, ink.width))))
      .filter((corners) => areaOf(corners) > SMALLEST_SHARE * ink.pixels.length)
      .sort((a, b) => promise(b) - promise(a))
      .slice(0, PATCHES_TRIED);
    // Something that lies right across a grid cuts it in two.
    if (outlines.length > 1) outlines.push(widestCorners(hullOf(outlines.slice(0, 2).flat())));
    for (const corners of outlines) {
      yield corners.map((point) => point.map((own) => (own * photo.width) / small.width));
    }
  }
}
