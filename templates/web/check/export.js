// The finished games as a CSV file that `scorepad check` reads.

import { el } from "../shared/dom.js";
import { GAME } from "../shared/game.js";
import { judgeGame } from "../shared/ranking.js";

function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  // The apostrophe keeps a spreadsheet from running a name as a formula.
  return `"${(/^'*[=+\-@]/.test(value) ? `'${value}` : value).replaceAll('"', '""')}"`;
}

export function csvOf(games) {
  const rows = GAME.rows.filter((row) => !row.isTally);
  const named = (name) => (GAME.hasColumns ? [name] : []);
  const lines = [
    ["Game", "Player", ...named("Column"), ...rows.map((row) => row.heading), "Rules code"],
  ];
  for (const { number, cards } of games) {
    for (const { player, tally } of judgeGame(cards).filter(({ used }) => used)) {
      for (const [column, { name }] of GAME.columns.entries()) {
        // Filling in the sums of a faulty card could change its verdict.
        const cell = (row) =>
          tally.cell(row, column) ?? (tally.findings.length ? null : tally.due(row, column));
        const cells = rows.map((row) => (column && row.spansColumns ? null : cell(row)));
        lines.push([number, player, ...named(name), ...cells, GAME.code]);
      }
    }
  }
  return `\ufeff${lines.map((line) => line.map(csvCell).join(",")).join("\r\n")}\r\n`;
}

export function downloadCsv(games) {
  const href = URL.createObjectURL(new Blob([csvOf(games)], { type: "text/csv" }));
  el("a", { href, download: GAME.csvName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
