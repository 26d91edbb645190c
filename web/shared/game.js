// The compiled rules and the page's phrases, as the generator wrote them into the page.

export const GAME = JSON.parse(document.getElementById("game").textContent);

// Every round has the legal values of the first.
for (const row of GAME.rows) row.values ??= GAME.rows[0].values;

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

export const signed = (number) => String(number).replace("-", "−");

/** Of two totals, the one with more merit is the better. */
export const merit = (total) => (GAME.lowestWins ? -total : total);

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

export const range = (length) => Array.from({ length }, (_, index) => index);

/** What a roll is worth in each category. */
export const scoresOf = (dice, isFirstRoll) =>
  ((isFirstRoll && GAME.firstRollTable) || GAME.table)[[...dice].sort((a, b) => a - b).join(" ")];

/** What a bonus row pays when its categories add up to `reached`. */
export const pays = (row, reached) =>
  row.tiers.reduce((paid, [needed, points]) => (reached >= needed ? points : paid), 0);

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

/** What all spellings of a name have in common, as `name_key` in generator/game/name_matching.py. */
export function nameKey(name) {
  const folded = name.normalize("NFKD").toLowerCase().toUpperCase().toLowerCase();
  const plain = folded.replaceAll("ς", "σ").replaceAll(" ", "");
  return plain.replace(/[^\p{L}\p{N}\p{M}]|[\u0300-\u036f]|[\ufe00-\ufe0f]/gu, "") || plain;
}
