// @ts-check
// Writes and reads the one kind of CSV that exports use.

/** @typedef {{lineNumber: number, cells: string[]}} CsvLine */

/** Without this mark, Excel takes the file for Windows-1252. */
const BYTE_ORDER_MARK = "\ufeff";
const NEEDS_NO_QUOTES = /^(-?[1-9]\d*|0|)$/;

// An apostrophe in front keeps a spreadsheet from running a name as a formula.
const START_OF_FORMULA = /^(?='*[=+\-@])/;
const APOSTROPHE_BEFORE_FORMULA = /^'(?='*[=+\-@])/;

/** This matches a quoted or a bare cell, and then the comma or the line end that follows it. */
const CELL_AND_SEPARATOR = /(?:"((?:[^"]|"")*)"|([^",\r\n]*))(,|\r\n|\r|\n|$)/gy;

/**
 * Return the lines as CSV text for Excel, with a byte order mark and Windows line ends.
 * Text that a spreadsheet would run as a formula gets an apostrophe, which `readCsv` takes off.
 * @param {(string | number)[][]} lines
 */
export function writeCsv(lines) {
  const texts = lines.map((cells) => `${cells.map(quoteCell).join(",")}\r\n`);
  return BYTE_ORDER_MARK + texts.join("");
}

/**
 * Return a cell as it stands in the file: bare if it is empty or a whole number, or else quoted.
 * @param {string | number} value
 */
function quoteCell(value) {
  const text = String(value);
  if (NEEDS_NO_QUOTES.test(text)) return text;
  const escaped = text.replace(START_OF_FORMULA, "'").replaceAll('"', '""');
  return `"${escaped}"`;
}

/**
 * Return the lines that are not empty and, if a stray quote stopped the reading, that line's
 * number.
 * @param {string} text
 * @returns {{lines: CsvLine[], brokenLineNumber: number | null}}
 */
export function readCsv(text) {
  /** @type {CsvLine} */
  let line = { lineNumber: 1, cells: [] };
  const lines = [line];
  let lengthRead = 0;
  for (const [match, quoted, bare, separator] of text.matchAll(CELL_AND_SEPARATOR)) {
    const cell = quoted?.replaceAll('""', '"') ?? bare;
    line.cells.push(cell.replace(APOSTROPHE_BEFORE_FORMULA, ""));
    lengthRead += match.length;
    if (separator !== ",") {
      line = { lineNumber: line.lineNumber + 1, cells: [] };
      lines.push(line);
    }
  }
  return {
    lines: lines.filter(({ cells }) => cells.some(Boolean)),
    brokenLineNumber: lengthRead < text.length ? line.lineNumber : null,
  };
}
