// @ts-check
// Settles the cells that can be read in two ways, such as "3.000" or an x for a box that was made,
// as generator/checking/cell_meanings.py does.

import { COLUMNS, columnsOf, GAME, keyOf, LAST, nameKey, sum, TOTAL } from "./game.js";

/**
 * @import { Card, Column, Row } from "./types.js"
 * @typedef {Card["cells"]} Cells
 * @typedef {{row: Row, column: number, values: number[]}} UnclearCell
 *   Its `values` are its legal meanings, with the plainest first.
 * @typedef {(cells: Cells) => any} AddUp This returns the arithmetic of a card with these cells.
 */

const THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/;
const ONE_MARK = /^[xX×✗✘✕✓✔√☑✅]\ufe0f?$/;
const TICKS = new RegExp(`^(?:${GAME.ticksPattern})$`);
/** A card with more ways to read it than this keeps them all, since trying each would be slow. */
const MOST_READINGS = 256;

/** @type {Row[]} */
const ROWS = GAME.rows.filter((/** @type {Row} */ row) => !row.isTally);

/** No sum on a card of this game is further from 0. */
export const LARGEST_SUM =
  sum(ROWS.map(({ values }) => Math.max(0, -(values[0] ?? 0), values.at(-1) ?? 0))) *
  sum(GAME.columns.map((/** @type {Column} */ column) => column.times));

/** @type {(a: number, b: number) => number} */
const commonDivisor = (a, b) => (b ? commonDivisor(b, a % b) : Math.abs(a));
const SUM_STEP = ROWS.flatMap((row) => row.values).reduce(commonDivisor, 0) || 1;

/** @param {UnclearCell} cell */
const isScore = ({ row }) => row.kind === "category" || row.kind === "joker";

/**
 * Return the cells with each unclear one read as far as the rules and the totals allow, and the
 * scores that still have several meanings.
 * @param {Cells} typed
 * @param {AddUp} addUp
 * @returns {{cells: Cells, unsettled: UnclearCell[]}}
 */
export function settleMeanings(typed, addUp) {
  const unclear = unclearCellsOf(typed);
  if (!unclear.length) return { cells: typed, unsettled: [] };
  const cells = { ...typed };
  const plainestReading = unclear.map((cell) => cell.values[0]);
  write(plainestReading, unclear, cells);
  const ambiguous = unclear.filter((cell) => cell.values.length > 1);

  let unsettled = ambiguous.filter(isScore);
  if (COLUMNS.length > 1) {
    // Each column's own total settles what it can, which leaves far fewer readings to try.
    for (const column of COLUMNS) {
      const inColumn = unsettled.filter((cell) => cell.column === column);
      if (settleByTotal(inColumn, cells, addUp, TOTAL, column)) {
        unsettled = unsettled.filter((cell) => cell.column !== column);
      }
    }
  }
  if (settleByTotal(unsettled, cells, addUp, LAST, 0)) unsettled = [];

  for (const cell of ambiguous) {
    if (!isScore(cell)) readWithFewestFindings(cell, cells, addUp);
  }
  return { cells, unsettled };
}

/**
 * Return each cell of a card that has a legal meaning besides its digits.
 * @param {Cells} typed
 */
function unclearCellsOf(typed) {
  /** @type {UnclearCell[]} */
  const unclear = [];
  for (const row of ROWS) {
    for (const column of columnsOf(row)) {
      const text = typed[keyOf(row, column)]?.trim();
      if (!text) continue;
      const values = meaningsOf(text, row).filter((value) => isLegal(value, row));
      if (values.length) unclear.push({ row, column, values });
    }
  }
  return unclear.sort((a, b) => a.column - b.column);
}

/**
 * Return what a text may mean in a row, legal or not. Digits and most words give nothing.
 * @param {string} text
 * @param {Row} row
 */
function meaningsOf(text, row) {
  if (THOUSANDS.test(text)) {
    const inThousands = Number(text.replace(/[.,]/, ""));
    return inThousands % 1000 ? [inThousands] : [inThousands / 1000, inThousands];
  }
  if (row.kind === "joker" && TICKS.test(text)) {
    const tickCount = text.replace(/ |,|\ufe0f/g, "").length;
    return [0, tickCount * GAME.joker.bonus];
  }
  if (ONE_MARK.test(text) && (row.kind === "category" || row.kind === "bonus")) {
    const otherValues = row.values.filter(Boolean);
    return otherValues.length === 1 ? [0, ...otherValues] : [0];
  }
  const isScoreBox = row.kind === "category" || row.kind === "sofar";
  const isWord = isScoreBox && GAME.zeroWords.length > 0 && Number.isNaN(Number(text));
  return isWord && GAME.zeroWords.includes(nameKey(text)) ? [0] : [];
}

/**
 * Tell whether a box may hold a value. A sum may hold whatever a part of a card adds up to.
 * @param {number} value
 * @param {Row} row
 */
function isLegal(value, row) {
  if (["category", "bonus", "joker"].includes(row.kind)) return row.values.includes(value);
  return Math.abs(value) <= LARGEST_SUM && value % SUM_STEP === 0;
}

/**
 * Read some cells in the way that a written total fits, and tell whether that settles them. If it
 * fits no reading, those that agree with the most subtotals are left.
 * @param {UnclearCell[]} unclear
 * @param {Cells} cells
 * @param {AddUp} addUp
 * @param {Row} totalRow
 * @param {number} column
 */
function settleByTotal(unclear, cells, addUp, totalRow, column) {
  /** @type {number[][]} */
  let readings = [[]];
  for (const { values } of unclear) {
    readings = readings.flatMap((reading) => values.map((value) => [...reading, value]));
    if (readings.length > MOST_READINGS) return false;
  }
  const tried = [];
  for (const reading of readings) {
    write(reading, unclear, cells);
    const arithmetic = addUp(cells);
    const total = arithmetic.due(totalRow, column);
    if (arithmetic.cell(totalRow, column) === total) return true;
    /** @type {{kind: string}[]} */
    const findings = arithmetic.findings;
    const wrongSubtotals = findings.filter(({ kind }) => kind === "subtotal").length;
    tried.push({ reading, total, wrongSubtotals });
  }
  const fewestWrong = Math.min(...tried.map((each) => each.wrongSubtotals));
  const likeliest = tried.filter((each) => each.wrongSubtotals === fewestWrong);
  write(likeliest[0].reading, unclear, cells);
  return new Set(likeliest.map((each) => each.total)).size === 1;
}

/**
 * Give an unclear sum or bonus the meaning that agrees best with the rest of the card.
 * @param {UnclearCell} cell
 * @param {Cells} cells
 * @param {AddUp} addUp
 */
function readWithFewestFindings(cell, cells, addUp) {
  const findingCounts = cell.values.map((value) => {
    write([value], [cell], cells);
    return addUp(cells).findings.length;
  });
  const bestIndex = findingCounts.indexOf(Math.min(...findingCounts));
  write([cell.values[bestIndex]], [cell], cells);
}

/**
 * Put each value of a reading into its cell.
 * @param {number[]} reading
 * @param {UnclearCell[]} unclear
 * @param {Cells} cells
 */
function write(reading, unclear, cells) {
  for (const [index, { row, column }] of unclear.entries()) {
    cells[keyOf(row, column)] = String(reading[index]);
  }
}
