// @ts-check
// Takes a grid's printed lines away, and gives every stroke of the pen to the cells that it is in.

import { range, sum } from "../../shared/game.js";
import { inkOf } from "../ink.js";
import { boundsOf, patchesOf } from "../ink-patches.js";
import { quantile, transposed } from "../picture.js";
import { BOX_SIDE_PX, straightenGrid } from "./straighten.js";

/**
 * @import { Bounds, Patch } from "../ink-patches.js"
 * @import { GridArea, Picture, Point } from "../types.js"
 * @import { StraightGrid } from "./straighten.js"
 */

/**
 * @typedef {object} CellInk
 * @property {Bounds[]} strokes
 * @property {boolean} hasInk
 * @property {boolean} isShared It is true if one of its strokes may belong to a neighbor.
 * @property {boolean} isRuledOut It is true if a line was drawn down through it and other rows.
 */

/**
 * @typedef {object} GridStrokes
 * @property {CellInk[][]} cells They go by row and column, from the first column to write in.
 * @property {number} penDarkness
 */

/** Paper that is darker than this does not make its grain count for more. */
const DIMMEST_PAPER = 0.04;
/** A printed line is darker in places, so somewhat more than its usual darkness is taken away. */
const RULING_OVERSHOOT = 1.3;
/** A printed line darkens nearly all the pixels along it and writing does not. */
const RULING_QUANTILE = 0.25;
const RULING_SAMPLE_STEP_PX = 4;

/** What is left of the printed lines lies within this margin of a cell. */
const CELL_MARGIN_PX = 5;
// A cell has writing if its darkest ink is above this, and above a share of the darkest cells'.
const FAINTEST_WRITING = 0.2;
const FAINTEST_SHARE_OF_DARKEST = 0.5;
const DARKEST_CELLS_QUANTILE = 0.95;
const USUAL_PEN_QUANTILE = 0.4;
// Ink under this share of the pen's darkness, or under the floor, is a smudge, a crease or grain.
const FAINTEST_SHARE_OF_PEN = 0.32;
const FAINTEST_STROKE = 0.1;

/** Ink this many pixels apart still belongs to one stroke. */
const STROKE_REACH_PX = 2;
const LARGEST_SPECK_PX = 0.11 * BOX_SIDE_PX;
/** A stroke that ends further than this before the first column is part of a label. */
const LABEL_SLACK_PX = 2;
/** Ink this near an upright line may belong to either side. */
const RIM_PX = 0.07 * BOX_SIDE_PX;

// A line that rules out a column is longer than two boxes, and thinner than writing is wide.
const SHORTEST_RULING_OUT_PX = 2 * BOX_SIDE_PX;
const WIDEST_RULING_OUT_PX = 0.16 * BOX_SIDE_PX;
/** Such a line rules out each cell that holds more than this share of it. */
const SHARE_THAT_RULES_OUT = 0.02;
/** A stroke belongs to the cell that holds most of it, and to any with this share in or near it. */
const SHARE_THAT_BELONGS = 0.25;
/** A stroke is shared if more than this share of it is in or near other cells. */
const SHARE_THAT_STRAYS = 0.1;

/**
 * Find the pen's strokes in each cell of a grid, and how dark the pen usually is.
 * @param {Picture} photo
 * @param {Point[][]} nodes `nodes[row][column]` is where two of the grid's lines meet in the photo.
 * @returns {GridStrokes}
 */
export function strokesOn(photo, nodes) {
  const grid = straightenGrid(photo, nodes);
  const ink = inkOf(grid.picture, DIMMEST_PAPER);
  eraseRuling(ink);
  const penDarkness = usualPenDarkness(ink, grid);
  const leastDarkness = Math.max(FAINTEST_SHARE_OF_PEN * penDarkness, FAINTEST_STROKE);

  const columnCount = grid.columnEdges.length - 1;
  const rowCount = grid.rowEdges.length - 1;
  const cells = range(rowCount).map(() => range(columnCount).map(emptyCell));
  for (const patch of patchesOf(ink, leastDarkness, STROKE_REACH_PX)) {
    giveStrokeToCells(patch, grid, cells);
  }
  const cellsWithoutLabels = cells.map((row) => row.slice(1));
  return { cells: cellsWithoutLabels, penDarkness };
}

/**
 * Return the ink of all the cells that a box covers, taken together.
 * @param {GridArea} area
 * @param {GridStrokes} gridStrokes
 * @returns {CellInk}
 */
export function inkInArea(area, gridStrokes) {
  const cells = area.cells.map(([row, column]) => gridStrokes.cells[row][column]);
  return {
    strokes: cells.flatMap((cell) => cell.strokes),
    hasInk: cells.some((cell) => cell.hasInk),
    isShared: cells.some((cell) => cell.isShared),
    isRuledOut: cells.some((cell) => cell.isRuledOut),
  };
}

/** @returns {CellInk} */
const emptyCell = () => ({ strokes: [], hasInk: false, isShared: false, isRuledOut: false });

/**
 * Subtract from the ink whatever runs right across it or right down it: printed lines and creases.
 * @param {Picture} ink
 */
function eraseRuling(ink) {
  const rulingAtY = darknessRightAcross(ink);
  const rulingAtX = darknessRightAcross(transposed(ink));
  for (let pixel = 0; pixel < ink.pixels.length; pixel++) {
    const x = pixel % ink.width;
    const y = Math.floor(pixel / ink.width);
    ink.pixels[pixel] -= RULING_OVERSHOOT * Math.max(rulingAtY[y], rulingAtX[x]);
  }
}

/**
 * Return, for each height, the darkness of a line that runs right across there or just beside it.
 * @param {Picture} ink
 */
function darknessRightAcross({ width, height, pixels }) {
  const sampleCount = Math.floor(width / RULING_SAMPLE_STEP_PX);
  const sampleXs = range(sampleCount).map((sample) => sample * RULING_SAMPLE_STEP_PX);
  const darknesses = range(height).map((y) => {
    const above = Math.max(y - 1, 0) * width;
    const here = y * width;
    const below = Math.min(y + 1, height - 1) * width;
    const samples = sampleXs.map((x) =>
      Math.max(pixels[above + x], pixels[here + x], pixels[below + x]),
    );
    return quantile(samples, RULING_QUANTILE);
  });
  return range(height).map((y) => Math.max(...darknesses.slice(Math.max(y - 1, 0), y + 2)));
}

/**
 * Return how dark the pen is in the cells that have some writing, or 1 if none has.
 * @param {Picture} ink
 * @param {StraightGrid} grid
 * @returns {number}
 */
function usualPenDarkness(ink, grid) {
  const darkestOfEachCell = [];
  for (let row = 0; row < grid.rowEdges.length - 1; row++) {
    for (let column = 1; column < grid.columnEdges.length - 1; column++) {
      darkestOfEachCell.push(darkestInCell(ink, grid, row, column));
    }
  }
  const nearlyDarkest = quantile(darkestOfEachCell, DARKEST_CELLS_QUANTILE);
  const faintestWriting = Math.max(FAINTEST_SHARE_OF_DARKEST * nearlyDarkest, FAINTEST_WRITING);
  const ofWrittenCells = darkestOfEachCell.filter((darkness) => darkness > faintestWriting);
  return ofWrittenCells.length ? quantile(ofWrittenCells, USUAL_PEN_QUANTILE) : 1;
}

/**
 * Return the darkness of the darkest pixel in a cell, away from its lines.
 * @param {Picture} ink
 * @param {StraightGrid} grid
 * @param {number} row
 * @param {number} column
 */
function darkestInCell(ink, { rowEdges, columnEdges }, row, column) {
  const top = rowEdges[row] + CELL_MARGIN_PX;
  const bottom = rowEdges[row + 1] - CELL_MARGIN_PX;
  const left = columnEdges[column] + CELL_MARGIN_PX;
  const right = columnEdges[column + 1] - CELL_MARGIN_PX;
  let darkest = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) darkest = Math.max(darkest, ink.pixels[y * ink.width + x]);
  }
  return darkest;
}

/**
 * Return the index of the row or column that holds a place, or a negative number if none does.
 * @param {number[]} edges
 * @param {number} place
 */
const indexAt = (edges, place) => edges.findIndex((edge) => edge > place) - 1;

/**
 * Record a patch of ink in the cells that it belongs to, as writing or as a line that rules them
 * out.
 * @param {Patch} patch
 * @param {StraightGrid} grid
 * @param {CellInk[][]} cells
 */
function giveStrokeToCells(patch, grid, cells) {
  const stroke = boundsOf(patch, grid.picture.width);
  const isSpeck = Math.max(stroke.width, stroke.height) < LARGEST_SPECK_PX;
  const isInLabel = stroke.right < grid.columnEdges[1] - LABEL_SLACK_PX;
  if (isSpeck || isInLabel) return;

  const shares = sharesByCell(patch, grid, cells);
  if (isLineDownAColumn(stroke, grid)) {
    for (const { cell, inside } of shares) {
      if (inside > SHARE_THAT_RULES_OUT) cell.isRuledOut = true;
    }
    return;
  }
  const largestShare = Math.max(...shares.map(({ inside }) => inside));
  for (const { cell, inside, near } of shares) {
    const belongsHere = inside === largestShare || near > SHARE_THAT_BELONGS;
    if (!belongsHere) continue;
    cell.hasInk = true;
    cell.strokes.push(stroke);
    const otherShares = shares.filter((share) => share.cell !== cell);
    const shareElsewhere = sum(otherShares.map((share) => share.near));
    if (shareElsewhere > SHARE_THAT_STRAYS) cell.isShared = true;
  }
}

/**
 * Tell whether a stroke is a long, thin line through three rows or more.
 * @param {Bounds} stroke
 * @param {StraightGrid} grid
 */
function isLineDownAColumn(stroke, { rowEdges }) {
  const linesCrossed = indexAt(rowEdges, stroke.bottom - 1) - indexAt(rowEdges, stroke.top);
  const isLong = stroke.height > SHORTEST_RULING_OUT_PX;
  const isThin = stroke.inkedPixels < WIDEST_RULING_OUT_PX * stroke.height;
  return linesCrossed > 1 && isLong && isThin;
}

/**
 * Return each cell that a patch touches, with the share of the patch that is `inside` the cell,
 * and the share that is inside it or `near` one of its sides.
 * @param {Patch} patch
 * @param {StraightGrid} grid
 * @param {CellInk[][]} cells
 */
function sharesByCell(patch, { picture, columnEdges, rowEdges }, cells) {
  /** @type {Map<CellInk, {cell: CellInk, inside: number, near: number}>} */
  const shares = new Map();
  /**
   * @param {CellInk | undefined} cell
   * @param {"inside" | "near"} where
   */
  function countPixel(cell, where) {
    if (!cell) return;
    const share = shares.get(cell) ?? { cell, inside: 0, near: 0 };
    share[where] += 1 / patch.length;
    shares.set(cell, share);
  }
  for (const pixel of patch) {
    const x = pixel % picture.width;
    const y = Math.floor(pixel / picture.width);
    const cellsOfRow = cells[indexAt(rowEdges, y)];
    countPixel(cellsOfRow[indexAt(columnEdges, x)], "inside");
    const columnToLeft = indexAt(columnEdges, x - RIM_PX);
    const columnToRight = indexAt(columnEdges, x + RIM_PX);
    countPixel(cellsOfRow[columnToLeft], "near");
    if (columnToRight !== columnToLeft) countPixel(cellsOfRow[columnToRight], "near");
  }
  return [...shares.values()];
}
