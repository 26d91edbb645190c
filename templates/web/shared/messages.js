// A finding in words: what is written, and what it should be.

import { boxName, CATEGORIES, GAME, say } from "./game.js";

export function messageOf(finding, tally) {
  const { kind, row, column, written } = finding;
  const facts = { row: boxName(row, column), written, values: row.allValues };
  if (kind === "blank") return say(tally.isZero(finding) ? "found_zero" : "found_blank", facts);
  if (row.kind === "joker" && row.values.includes(written)) {
    return say("found_unearned", { ...facts, category: CATEGORIES[GAME.joker.category].label });
  }
  if (row.kind === "category" || row.kind === "joker") return say("found_impossible", facts);
  const sums = { ...facts, due: tally.due(row, column), reached: tally.reached(row, column) };
  return say(row.kind === "bonus" ? "found_bonus" : "found_sum", sums);
}
