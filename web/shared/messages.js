// A finding in words: what is written, and what it should be.

import { UNKNOWN } from "./cells.js";
import { boxName, CATEGORIES, COLUMNS, GAME, rowsOf, say, signed } from "./game.js";

/** The figures that make up a row, as someone with the pad would add them. */
function termsOf(row, column, arithmetic) {
  if (row.kind === "grand") return COLUMNS.map((own) => arithmetic.multiplied(own));
  const scores = (categories) => categories.map((category) => arithmetic.scores[column][category]);
  if (arithmetic.running) return scores(row.sums.slice(0, arithmetic.running.played));
  if (row.kind !== "total") return scores(row.sums);
  const subtotals = rowsOf("subtotal");
  const loose = row.sums.filter((own) => !subtotals.some(({ sums }) => sums.includes(own)));
  const due = (rows) => rows.map((own) => arithmetic.due(own, column));
  return [...due(subtotals), ...scores(loose), ...due(rowsOf("bonus", "joker")).filter(Boolean)];
}

function sumBehind({ row, column }, arithmetic) {
  if (["category", "joker"].includes(row.kind) || row.bonus?.kind === "no_zeros") return "";
  if (row.kind === "times") {
    return `(${signed(arithmetic.due(rowsOf("total")[0], column))} × ${GAME.columns[column].times})`;
  }
  return `(${termsOf(row, column, arithmetic).map(signed).join(" + ").replaceAll("+ −", "− ")})`;
}

function faultOf(finding, arithmetic) {
  const { kind, row, column, written } = finding;
  const facts = { row: boxName(row, column), written, values: row.allValues };
  if (kind === "blank")
    return say(arithmetic.isZero(finding) ? "found_zero" : "found_blank", facts);
  if (row.kind === "category" && written === UNKNOWN) return say("found_unknown", facts);
  if (row.kind === "joker" && row.values.includes(written)) {
    const phrase = COLUMNS.length > 1 ? "found_unearned_columns" : "found_unearned";
    return say(phrase, { ...facts, category: CATEGORIES[GAME.joker.category].label });
  }
  if (row.kind === "category" && !arithmetic.typed[row.key]?.trim())
    return say("found_difference", facts);
  if (row.kind === "category" || row.kind === "joker") return say("found_impossible", facts);
  const sums = {
    ...facts,
    due: arithmetic.due(row, column),
    reached: arithmetic.reached(row, column),
  };
  if (row.bonus?.kind === "no_zeros") {
    const zeroed = row.sums.find((category) => arithmetic.scores[column][category] === 0);
    if (zeroed === undefined) return say("found_no_zeros", sums);
    return say("found_zeroed", { ...sums, category: CATEGORIES[zeroed].label });
  }
  return say(row.kind === "bonus" ? "found_bonus" : "found_sum", sums);
}

export const messageOf = (finding, { player, arithmetic }) =>
  `${player}: ${faultOf(finding, arithmetic)}\n${sumBehind(finding, arithmetic)}`.trim();
