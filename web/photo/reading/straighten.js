// @ts-check
// Redraws a photographed grid cell by cell, so that its lines are straight however the paper lies.

import { range } from "../../shared/game.js";
import { distance, partOf } from "../geometry.js";
import { flatten, newPicture, quantile } from "../picture.js";

/**
 * @import { Picture, Point } from "../types.js"
 * @typedef {{picture: Picture, columnEdges: number[], rowEdges: number[]}} StraightGrid
 *   The edges are the pixels at which each cell starts, and then the picture's width or height.
 */

/** A usual box's shorter side comes out this many pixels long. */
export const BOX_SIDE_PX = 52;
/** Only this much of the labels is kept, for writing that strays there from the first column. */
const LABEL_STRIP_PX = 0.14 * BOX_SIDE_PX;
/** Headings and sums are lower than a category's row, so a usual row is above the median. */
const USUAL_ROW_QUANTILE = 0.7;

/**
 * Return a picture of a grid with straight lines. Its first column is the right edge of the labels.
 * @param {Picture} photo
 * @param {Point[][]} nodes `nodes[row][column]` is where two of the grid's lines meet in the photo.
 * @returns {StraightGrid}
 */
export function straightenGrid(photo, nodes) {
  const middleLine = nodes[Math.floor(nodes.length / 2)];
  const boxColumnCount = middleLine.length - 2;
  const boxWidth = distance(middleLine[1], middleLine[middleLine.length - 1]) / boxColumnCount;
  const rowHeights = range(nodes.length - 1).map((row) =>
    distance(nodes[row + 1][1], nodes[row][1]),
  );
  const scale = BOX_SIDE_PX / Math.min(boxWidth, quantile(rowHeights, USUAL_ROW_QUANTILE));

  const columnEdges = edgesOf([LABEL_STRIP_PX, ...Array(boxColumnCount).fill(boxWidth * scale)]);
  const rowEdges = edgesOf(rowHeights.map((height) => height * scale));
  const picture = newPicture(columnEdges.at(-1), rowEdges.at(-1));
  for (const row of range(rowEdges.length - 1)) {
    for (const column of range(columnEdges.length - 1)) {
      const corners = cornersOfCell(nodes, row, column, LABEL_STRIP_PX / scale);
      const width = columnEdges[column + 1] - columnEdges[column];
      const height = rowEdges[row + 1] - rowEdges[row];
      paste(flatten(photo, corners, width, height), picture, columnEdges[column], rowEdges[row]);
    }
  }
  return { picture, columnEdges, rowEdges };
}

/**
 * Lay these lengths end to end, each rounded up to whole pixels, and return where they meet.
 * @param {number[]} lengths
 */
function edgesOf(lengths) {
  const edges = [0];
  for (const length of lengths) edges.push(edges[edges.length - 1] + Math.ceil(length));
  return edges;
}

/**
 * Return a cell's corners in the photo. Of a label's cell, only a strip at its right is taken.
 * @param {Point[][]} nodes
 * @param {number} row
 * @param {number} column
 * @param {number} stripWidth This is the strip's width in the photo's pixels.
 * @returns {Point[]}
 */
function cornersOfCell(nodes, row, column, stripWidth) {
  const [topLeft, topRight] = nodes[row].slice(column);
  const [bottomLeft, bottomRight] = nodes[row + 1].slice(column);
  const isLabel = column === 0;
  const leftShare = isLabel ? 1 - stripWidth / distance(topLeft, topRight) : 0;
  return partOf([topLeft, topRight, bottomRight, bottomLeft], leftShare, 0, 1, 1);
}

/**
 * Copy a small picture into a larger one, with its top left corner at this place.
 * @param {Picture} piece
 * @param {Picture} target
 * @param {number} left
 * @param {number} top
 */
function paste(piece, target, left, top) {
  for (const y of range(piece.height)) {
    const line = piece.pixels.subarray(y * piece.width, (y + 1) * piece.width);
    target.pixels.set(line, (top + y) * target.width + left);
  }
}
