// The whole pad of a game on screen.

import { byId, el, redraw } from "../shared/dom.js";
import { CATEGORIES, say, signed } from "../shared/game.js";
import { nameTag, padTable, pager, pageWith, playerPages } from "../shared/pad.js";

/** How far a bonus has come and what it needs, or null once there is nothing to watch. */
function progressToward(row, column, arithmetic) {
  const reached = arithmetic.tally(row, column);
  const [needed] = row.bonus.tiers.find(([atLeast]) => atLeast > reached) ?? [];
  if (needed === undefined) return null;
  if (row.bonus.kind === "at_most") {
    return arithmetic.isPending(row, column) ? { reached, needed: `≤${signed(needed - 1)}` } : null;
  }
  const hasZero = row.sums.some((category) => arithmetic.cell(CATEGORIES[category], column) === 0);
  return row.bonus.kind === "no_zeros" && hasZero ? null : { reached, needed };
}

function playedCell(row, column, arithmetic) {
  const written = arithmetic.cell(row, column);
  if (row.kind === "category" || row.kind === "saved") return el("td", {}, signed(written ?? ""));
  if (row.kind === "spare") return el("td", {}, "✓".repeat(written));
  const toward = row.bonus && progressToward(row, column, arithmetic);
  const progress = toward && [" ", el("span.small", {}, say("progress", toward))];
  return el("td", {}, signed(arithmetic.due(row, column)), progress);
}

export function renderPlayPad(verdicts, current, wanted, showPlayer) {
  const pages = playerPages(byId("play-pad"), verdicts.length);
  const shown = pageWith(pages, wanted);
  const names = verdicts.map(({ player }) => player);
  const head = (player) =>
    el("th.who", { scope: "col", "aria-current": player === current }, nameTag(names[player]));
  const cell = (row, player, column) => playedCell(row, column, verdicts[player].arithmetic);
  redraw(byId("play-pager"), pager("play", pages, shown, names, showPlayer));
  redraw(byId("play-pad"), padTable(shown, say("player"), head, cell));
}
