// The compiled rules and the page's phrases, as the generator wrote them into the page.

import { readPageJson } from "./page-json.js";

export { nameKey } from "./name-key.js";

export const GAME = readPageJson("game");

// Every round has the legal values of the first.
for (const row of GAME.rows) row.values ??= GAME.rows[0].values;

export const range = (length) => Array.from({ length }, (_, index) => index);

/** In a game with a target, a card may go on past this many rounds. */
export const ROUNDS_ON_PAD = GAME.rows.filter((row) => row.kind === "category").length;

/** Put the rows of the rounds after the pad's last above the total. Each has its `laterRound`. */
function addLaterRounds() {
  const [points, soFar] = GAME.rows;
  const total = GAME.rows.pop();
  for (const [index, [pointsNames, soFarNames]] of GAME.laterRounds.entries()) {
    const category = ROUNDS_ON_PAD + index;
    const laterRound = category + 1;
    total.sums = range(laterRound);
    GAME.rows.push(
      { ...points, ...pointsNames, key: `category ${category}`, category, laterRound },
      { ...soFar, ...soFarNames, key: `sofar ${category}`, sums: total.sums, laterRound },
    );
    GAME.maxima.push(GAME.maxima[0]);
  }
  GAME.rows.push(total);
}

addLaterRounds();

/** The rows of a pad that goes on for so many rounds. It has at least those of the printed one. */
export const rowsForRounds = (rounds) =>
  GAME.rows.filter(({ laterRound = 0 }) => laterRound <= rounds);

export const rowsOf = (...kinds) => GAME.rows.filter((row) => kinds.includes(row.kind));

/** The category rows, in the ruleset's order. */
export const CATEGORIES = rowsOf("category").sort((a, b) => a.category - b.category);

/** A column's total, and the card's. In most games they are one row. */
export const TOTAL = rowsOf("total")[0];
export const LAST = GAME.rows.at(-1);

export const COLUMNS = GAME.columns.map((_, index) => index);

export const columnsOf = (row) => (row.spansColumns ? [0] : COLUMNS);

/** A cell's name in a save. */
export const keyOf = (row, column) => (column ? `${row.key} @${column}` : row.key);

/** As in "Fours (Double)". */
export const boxName = (row, column) =>
  GAME.hasColumns && !row.spansColumns ? `${row.label} (${GAME.columns[column].name})` : row.label;

/** Boxes are numbered down each column in turn. */
export const BOXES = COLUMNS.flatMap((column) => CATEGORIES.map((row) => ({ row, column })));

export const boxOf = (row, column) => column * CATEGORIES.length + row.category;

/** The number of the last round past the pad in which any of these cards has text, or else 0. */
export function lastLaterRound(cards) {
  const isUsed = (row) => row.laterRound && cards.some(({ cells }) => cells[row.key]?.trim());
  return GAME.rows.filter(isUsed).at(-1)?.laterRound ?? 0;
}

export const signed = (number) => String(number).replace("-", "−");

/** Of two totals, the one with more merit is the better. */
export const merit = (total) => (GAME.lowestWins ? -total : total);

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

/** What a roll is worth in each category. */
export const scoresOf = (dice, isFirstRoll) =>
  ((isFirstRoll && GAME.firstRollTable) || GAME.table)[[...dice].sort((a, b) => a - b).join(" ")];

/** What players see on a face: its name, or else its number. */
export const faceName = (face) => GAME.faceNames[face - 1] ?? face;

const shownValue = (value) => (typeof value === "number" ? signed(value) : value);

/** A phrase comes as text, the name of a value, text, and so on. */
export const say = (phrase, values = {}) =>
  GAME.phrases[phrase].map((part, index) => (index % 2 ? shownValue(values[part]) : part)).join("");

export const pointsOf = (count) =>
  say(count === 1 || (count === 0 && GAME.zeroIsSingular) ? "one_point" : "points", { count });

/** As `listed` in generator/wording/page_phrases.py. */
export function listed(names) {
  if (names.length < 2) return names[0];
  let ending = say("this_and_that", { this: "\0", that: names.at(-1) });
  for (const [pattern, spelling] of Object.entries(GAME.respellings)) {
    ending = ending.replace(new RegExp(`\0${pattern}`, "i"), `\0${spelling}`);
  }
  return ending.split("\0").join(names.slice(0, -1).join(", "));
}

/** What cards with no name are called here. Exports call them `GAME.unnamedInExports`. */
export const UNNAMED = range(GAME.mostCards).map((index) => say("unnamed", { number: index + 1 }));

export const nameOf = (typed, index) =>
  typed.trim().replace(/\s+/g, " ") || say("unnamed", { number: index + 1 });
