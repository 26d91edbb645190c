// The compiled rules and the page's phrases, as the generator wrote them into the page.

export const GAME = JSON.parse(document.getElementById("game").textContent);

export const rowsOf = (...kinds) => GAME.rows.filter((row) => kinds.includes(row.kind));

/** The category rows, in the ruleset's order. */
export const CATEGORIES = rowsOf("category").sort((a, b) => a.category - b.category);

export const TOTAL = rowsOf("total")[0];

/** Of two totals, the one with more merit is the better. */
export const merit = (total) => total;

export const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

export const range = (length) => Array.from({ length }, (_, index) => index);

/** What a roll is worth in each category. */
export const scoresOf = (dice) => GAME.table[[...dice].sort((a, b) => a - b).join(" ")];

/** What a bonus row pays when its categories add up to `reached`. */
export const pays = (row, reached) =>
  row.tiers.reduce((paid, [needed, points]) => (reached >= needed ? points : paid), 0);

/** A phrase comes as text, the name of a value, text, and so on. */
export const say = (phrase, values = {}) =>
  GAME.phrases[phrase].map((part, index) => (index % 2 ? values[part] : part)).join("");

export const listed = (names) => new Intl.ListFormat("en").format(names);

export const nameOf = (typed, index) =>
  typed.trim().replace(/\s+/g, " ") || say("unnamed", { number: index + 1 });
