// @ts-check
// Lets a cell of the marked copy be reached with the arrow keys, and corrected.

import { elementById } from "../widgets.js";
import { askDesk, desk } from "./desk.js";
import { askForValues } from "./value-dialog.js";

export const CELL = "td[data-spot]";

/**
 * This is the cell at which Tab enters each grid, as "row,column" by the grid's name.
 * @type {Map<string, string>}
 */
const tabStops = new Map();

/** @type {(cell: any) => any} */
const gridOf = (cell) => cell.closest("[data-grid]");

/** @type {(cell: any) => number[]} */
const spotOf = (cell) => cell.dataset.spot.split(",").map(Number);

/** @type {(line: any) => any[]} */
const cellsIn = (line) => [...(line?.querySelectorAll(CELL) ?? [])];

/** @type {() => any[]} */
const shownGrids = () => [...elementById("verdict").querySelectorAll("[data-grid]")];

/** @param {any} grid */
function tabStopOf(grid) {
  const spot = tabStops.get(grid.dataset.grid);
  return grid.querySelector(`[data-spot="${spot}"]`) ?? grid.querySelector(CELL);
}

/** Give each grid that has just been drawn one cell that Tab stops at. */
export function restoreTabStops() {
  for (const grid of shownGrids()) tabStopOf(grid).tabIndex = 0;
}

/** @param {any} cell */
export function focusCell(cell) {
  const grid = gridOf(cell);
  tabStopOf(grid).removeAttribute("tabindex");
  tabStops.set(grid.dataset.grid, cell.dataset.spot);
  cell.tabIndex = 0;
  cell.focus();
}

/**
 * Put the focus back on the cell of this grid that had it before the grid was drawn again.
 * @param {string} gridName
 */
export function refocusGrid(gridName) {
  const grid = shownGrids().find((shown) => shown.dataset.grid === gridName);
  if (grid) tabStopOf(grid).focus();
}

/**
 * Move to another cell, or correct this one, if the key asks for that.
 * @param {KeyboardEvent} press
 * @param {any} cell
 */
export function handleKeyInCell(press, cell) {
  if (press.altKey || press.ctrlKey || press.metaKey) return;
  if (["Enter", " ", "F2"].includes(press.key)) {
    press.preventDefault();
    correctCell(cell);
    return;
  }
  const row = cell.parentElement;
  const cells = cellsIn(row);
  const [, column] = spotOf(cell);
  // A merged cell starts to the left of some of its columns.
  const inThisColumn = (/** @type {Element} */ line) =>
    cellsIn(line)
      .filter((other) => spotOf(other)[1] <= column)
      .pop();
  /** @type {Record<string, Element | undefined>} */
  const cellsByKey = {
    ArrowLeft: cells[cells.indexOf(cell) - 1],
    ArrowRight: cells[cells.indexOf(cell) + 1],
    ArrowUp: inThisColumn(row.previousElementSibling),
    ArrowDown: inThisColumn(row.nextElementSibling),
    Home: cells[0],
    End: cells.at(-1),
  };
  if (!(press.key in cellsByKey)) return;
  press.preventDefault();
  focusCell(cellsByKey[press.key] ?? cell);
}

/**
 * Ask what a cell should say, and have it read so. A cell that was left out is not read at all.
 * @param {any} cell
 */
export async function correctCell(cell) {
  focusCell(cell);
  if (cell.classList.contains("skipped")) return;
  const { grid, boxes } = gridOf(cell).dataset;
  const { name, text, spot } = cell.dataset;
  /** @type {[spot: number[], boxName: string][]} */
  const namedBoxes = JSON.parse(boxes);
  const boxName = namedBoxes.find(([boxSpot]) => String(boxSpot) === spot)?.[1];
  const shown = { grid, spot: spotOf(cell), files_stamp: desk.view?.filesStamp };
  await askForValues({
    title: `Correct ${boxName ?? `cell ${name}`}`,
    hint: cell.classList.contains("finding") ? cell.title : `This is ${grid}, cell ${name}.`,
    fields: [{ label: "It should say", value: text, isRequired: false }],
    use: ([corrected]) => askDesk("correct", { ...shown, text: corrected }),
  });
  refocusGrid(grid);
}
