// Where in a photo a grid may be: the largest patches of connected ink, as four corners each.

import { areaOf, distance, grown, hullOf, isInside, turning } from "../geometry.js";
import { inkOf } from "../ink.js";
import { patchesOf } from "../ink-patches.js";
import { cornersOf, flattenTo } from "../picture.js";
import { cornersFromSides } from "./hidden-corners.js";

const SEARCH_SIDE = 800;
/** The darker one keeps only the heavy lines, which parts a grid from faint things that touch it. */
const DARKNESSES = [0.11, 0.26];
const PATCHES_TRIED = 5;
const SMALLEST_SHARE = 0.015;
/** A patch that fills more of the photo than this is most likely the grain of a dim one. */
const WHOLE_SHARE = 0.9;
/** A curled pad bulges this far past its corners. */
const ERASED_MARGIN = 0.05;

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

/**
 * `list` gives the outlines where a grid may be, the likeliest first: large, and near the middle.
 * `leaveOut` takes a pad that was found, so that whatever touched it has an outline of its own.
 */
export function outlinesIn(photo, side = SEARCH_SIDE) {
  const small = flattenTo(photo, cornersOf(photo), side);
  const scale = photo.width / small.width;
  const scaled = (corners, factor) => corners.map((point) => point.map((own) => own * factor));
  const ink = inkOf(small, 0.3);
  const middle = [small.width / 2, small.height / 2];
  const promise = ({ corners }) => {
    const center = [0, 1].map((axis) => (corners[0][axis] + corners[2][axis]) / 2);
    return areaOf(corners) / (1 + (6 * distance(center, middle)) / side);
  };
  const shapeOf = (points) => {
    const hull = hullOf(points);
    return { hull, corners: widestCorners(hull) };
  };
  const shapesAt = (darkness) => {
    const shapes = patchesOf(ink, darkness)
      .filter((patch) => patch.length > 300)
      .map((patch) => shapeOf(endsOfRows(patch, ink.width)))
      .filter(({ corners }) => areaOf(corners) > SMALLEST_SHARE * ink.pixels.length)
      .sort((a, b) => promise(b) - promise(a))
      .slice(0, PATCHES_TRIED);
    // Something that lies right across a grid cuts it in two.
    if (shapes.length > 1) shapes.push(shapeOf([...shapes[0].hull, ...shapes[1].hull]));
    return shapes;
  };
  const isWhole = (corners) => Number(areaOf(corners) > WHOLE_SHARE * ink.pixels.length);
  const list = () =>
    DARKNESSES.flatMap(shapesAt)
      .flatMap(({ hull, corners }) => [cornersFromSides(hull, corners), corners].filter(Boolean))
      .sort((a, b) => isWhole(a) - isWhole(b))
      .map((corners) => scaled(corners, scale));
  const leaveOut = (outline) => erase(ink, scaled(grown(outline, ERASED_MARGIN), 1 / scale));
  return { list, leaveOut };
}

function erase({ width, pixels }, corners) {
  for (let i = 0; i < pixels.length; i++) {
    if (pixels[i] > DARKNESSES[0] / 2 && isInside([i % width, i / width], corners)) pixels[i] = 0;
  }
}
