// The pad's grid, shared by Check and Play. It shows as many players as fit, and pages the rest.

import { byId, el } from "./dom.js";
import { COLUMNS, columnsOf, GAME, range, say } from "./game.js";

const LABEL_WIDTH = 124;
const CELL_WIDTH = 53;

/** The players to show in `container`, which include `wanted`. */
export function visiblePlayers(container, count, wanted) {
  const fit = Math.max(
    1,
    Math.floor((container.clientWidth - LABEL_WIDTH) / CELL_WIDTH / COLUMNS.length),
  );
  const perPage = Math.ceil(count / Math.ceil(count / fit));
  const first = Math.floor(Math.min(wanted, count - 1) / perPage) * perPage;
  return range(count).slice(first, first + perPage);
}

export function pager(id, shown, count, goTo) {
  if (shown.length === count) return null;
  const step = (phrase, mark, player) => {
    const onclick = () => {
      goTo((player + count) % count);
      byId(`${id}-${phrase}`).focus();
    };
    return el("button.quiet", { id: `${id}-${phrase}`, "aria-label": say(phrase), onclick }, mark);
  };
  return el(
    "div.pager",
    {},
    step("earlier_players", "‹", shown[0] - 1),
    say("players_shown", { first: shown[0] + 1, last: shown.at(-1) + 1, count }),
    step("later_players", "›", shown.at(-1) + 1),
  );
}

const labelOf = (row) =>
  el(
    "th",
    { scope: "row" },
    el("span.name", {}, row.label),
    el("span.small", {}, el("span", {}, row.hint), " ", el("span.values", {}, row.shortValues)),
  );

const columnHead = ({ name, times, order }) =>
  el(
    "th",
    { scope: "col" },
    el("span.small", {}, name, " ", times > 1 && `×${times}`, { down: "↓", up: "↑" }[order]),
  );

function spanning(cell, spans) {
  if (spans) cell.colSpan = COLUMNS.length;
  return cell;
}

/** `head(player)` and `cell(row, player, column)` make a th and a td; `under(row)` may add rows. */
export function padTable(shown, head, cell, under = () => null) {
  const across = shown.length * COLUMNS.length;
  const lines = GAME.rows.map((row, index) => [
    row.section &&
      row.section !== GAME.rows[index - 1]?.section &&
      el("tr.section", {}, el("th", { colspan: across + 1, scope: "colgroup" }, row.section)),
    el(
      `tr.${row.kind}`,
      {},
      labelOf(row),
      shown.map((player) =>
        columnsOf(row).map((column) => spanning(cell(row, player, column), row.spansColumns)),
      ),
    ),
    under(row),
  ]);
  const table = el(
    "table.pad",
    { "aria-label": say("scorepad"), "data-columns": across },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        el("th", { scope: "col" }, say("player")),
        shown.map((player) => spanning(head(player), true)),
      ),
      GAME.hasColumns &&
        el(
          "tr",
          {},
          el("th", { scope: "col" }, say("column")),
          shown.map(() => GAME.columns.map(columnHead)),
        ),
    ),
    el("tbody", {}, lines),
  );
  table.style.setProperty("--columns", across);
  table.style.setProperty("--span", COLUMNS.length);
  return table;
}
