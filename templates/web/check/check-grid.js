// The cells that a card is typed into, and the tray of legal values under the chosen one.

import { byId, el } from "../shared/dom.js";
import { GAME, nameOf, range, say } from "../shared/game.js";
import { padTable } from "../shared/pad.js";
import { openGame, update } from "../shared/store.js";

const MOST_CHIPS = 42;
const TYPED_ROWS = GAME.rows.filter((row) => row.kind !== "spare");

export const cellId = (row, player) => `cell-${player}-${GAME.rows.indexOf(row)}`;

export const notesId = (row) => `notes-${GAME.rows.indexOf(row)}`;

function write(player, change) {
  update(() => {
    const card = openGame().cards[player];
    if (card) change(card);
  });
}

const writeCell = (row, player, text) =>
  write(player, (card) => {
    card.cells[row.key] = text;
  });

export function closeTray() {
  byId("tray")?.remove();
  document.querySelector(".chosen")?.classList.remove("chosen");
}

/** Show a cell's legal values under its row, and keep the cell where it is on the screen. */
function openTray(row, player) {
  const input = byId(cellId(row, player));
  if (input.classList.contains("chosen")) return;
  const { top } = input.getBoundingClientRect();
  closeTray();
  input.classList.add("chosen");
  if (!row.values.length || row.values.length > MOST_CHIPS) return;
  const chip = (value) => {
    const onclick = () => {
      writeCell(row, player, String(value));
      document.activeElement.blur();
      const next = TYPED_ROWS.slice(TYPED_ROWS.indexOf(row) + 1).find((r) => r.values.length);
      if (next) openTray(next, player);
      else closeTray();
      byId("tray")?.scrollIntoView({ block: "nearest" });
    };
    // Typing is the keyboard's way, so these stay out of the tab order.
    return el("button.chip", { tabindex: -1, onclick, onmousedown: () => false }, value);
  };
  const line = input.closest("tr");
  const label = `${row.label}: ${say("legal_values")}`;
  const chips = el("div.chips", { role: "group", "aria-label": label }, row.values.map(chip));
  line.after(el("tr", { id: "tray" }, el("td", { colspan: line.cells.length }, chips)));
  scrollBy(0, input.getBoundingClientRect().top - top);
}

/** Enter and the arrow keys go down and up a card, as people read one. */
function moveOnKey(event, player, position) {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  const column = [`name-${player}`, ...TYPED_ROWS.map((row) => cellId(row, player))];
  const next = position + step < column.length ? column[position + step] : `name-${player + 1}`;
  (byId(next) ?? (step > 0 ? byId("finish") : null))?.focus();
}

function nameCell(player) {
  const input = el("input", {
    id: `name-${player}`,
    "aria-label": say("name_of", { number: player + 1 }),
    placeholder: say("name_prompt"),
    maxlength: 40,
    autocomplete: "off",
    enterkeyhint: "next",
    onfocus: closeTray,
    onkeydown: (event) => moveOnKey(event, player, 0),
    oninput: () =>
      write(player, (card) => {
        card.player = input.value;
      }),
  });
  return el("td", {}, input);
}

function spareCell(row, player) {
  const boxes = range(GAME.spareTurns).map(() =>
    el("input", {
      type: "checkbox",
      onchange: () => writeCell(row, player, String(boxes.filter((box) => box.checked).length)),
    }),
  );
  return el("td", { id: cellId(row, player) }, boxes);
}

function scoreCell(row, player) {
  if (row.kind === "spare") return spareCell(row, player);
  const input = el("input", {
    id: cellId(row, player),
    inputmode: "numeric",
    enterkeyhint: "next",
    autocomplete: "off",
    maxlength: 9,
    "aria-describedby": notesId(row),
    oninput: () => writeCell(row, player, input.value),
    onkeydown: (event) => moveOnKey(event, player, TYPED_ROWS.indexOf(row) + 1),
    onfocus: () => {
      input.select();
      openTray(row, player);
    },
  });
  return el("td", {}, input);
}

export const checkGrid = (shown) =>
  padTable(shown, nameCell, scoreCell, (row) =>
    el("tr.notes", {}, el("td", { id: notesId(row), colspan: shown.length + 1 })),
  );

/** Bring a card's cells up to date in place, so that the keypad stays open. */
export function fillColumn(player, card, tally, flagged) {
  const setValue = (input, text) => {
    if (input.value !== text) input.value = text;
  };
  setValue(byId(`name-${player}`), card.player);
  for (const row of GAME.rows) {
    const cell = byId(cellId(row, player));
    const label = `${nameOf(card.player, player)}: ${row.label}`;
    if (row.kind === "spare") {
      for (const [index, box] of [...cell.children].entries()) {
        box.checked = index < Number(card.cells[row.key]);
        box.setAttribute("aria-label", label);
      }
      continue;
    }
    setValue(cell, card.cells[row.key] ?? "");
    cell.placeholder = tally && row.kind !== "category" ? tally.due(row) : "";
    cell.setAttribute("aria-label", label);
    cell.setAttribute("aria-invalid", flagged.includes(row));
    cell.parentElement.classList.toggle("wrong", flagged.includes(row));
  }
}
