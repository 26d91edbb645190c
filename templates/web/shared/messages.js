// A finding in words: what is written, and what it should be.

import { CATEGORIES, GAME, say } from "./game.js";

export function messageOf({ kind, row, written }, tally) {
  const facts = { row: row.label, written, values: row.allValues };
  if (kind === "blank") return say(tally.rankable ? "found_zero" : "found_blank", facts);
  if (row.kind === "joker" && row.values.includes(written)) {
    return say("found_unearned", { ...facts, category: CATEGORIES[GAME.joker.category].label });
  }
  if (row.kind === "category" || row.kind === "joker") return say("found_impossible", facts);
  const sums = { ...facts, due: tally.due(row), reached: tally.reached(row) };
  return say(row.kind === "bonus" ? "found_bonus" : "found_sum", sums);
}
