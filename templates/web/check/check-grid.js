// The cells that a card is typed into, and the tray of legal values under the chosen one.

import { byId, el } from "../shared/dom.js";
import {
  boxName,
  COLUMNS,
  columnsOf,
  GAME,
  keyOf,
  nameOf,
  range,
  say,
  signed,
  sum,
} from "../shared/game.js";
import { padTable } from "../shared/pad.js";
import { openGame, update } from "../shared/store.js";

const MOST_CHIPS = 42;
/** The cells of a card, in the order that people read them. */
const TYPED = [false, true].flatMap((spans) =>
  (spans ? [0] : COLUMNS).flatMap((column) =>
    GAME.rows
      .filter((row) => !row.isTally && row.spansColumns === spans)
      .map((row) => ({ row, column })),
  ),
);
const placeInCard = (row, column) =>
  TYPED.findIndex((cell) => cell.row === row && cell.column === column);
const HAS_NEGATIVES = GAME.rows.some((row) => row.values[0] < 0);

export const cellId = (row, player, column = 0) =>
  `cell-${player}-${column}-${GAME.rows.indexOf(row)}`;

export const notesId = (row) => `notes-${GAME.rows.indexOf(row)}`;

function write(player, change) {
  update(() => {
    const card = openGame().cards[player];
    if (card) change(card);
  });
}

const writeCell = (row, player, column, text) =>
  write(player, (card) => {
    card.cells[keyOf(row, column)] = text;
  });

export function closeTray() {
  byId("tray")?.remove();
  document.querySelector(".chosen")?.classList.remove("chosen");
}

/** Show a cell's legal values under its row, and keep the cell where it is on the screen. */
function openTray(row, player, column) {
  const input = byId(cellId(row, player, column));
  if (input.classList.contains("chosen")) return;
  const { top } = input.getBoundingClientRect();
  closeTray();
  input.classList.add("chosen");
  const values = row.values.length > MOST_CHIPS ? [] : row.values;
  if (!values.length && !HAS_NEGATIVES) return;
  const chip = (value) => {
    const onclick = () => {
      writeCell(row, player, column, String(value));
      document.activeElement.blur();
      const next = TYPED.slice(placeInCard(row, column) + 1).find((cell) => cell.row.values.length);
      if (next) openTray(next.row, player, next.column);
      else closeTray();
      byId("tray")?.scrollIntoView({ block: "nearest" });
    };
    // Typing is the keyboard's way, so these stay out of the tab order.
    return el("button.chip", { tabindex: -1, onclick, onmousedown: () => false }, signed(value));
  };
  // A phone's number keypad may have no minus.
  const flip = () =>
    writeCell(
      row,
      player,
      column,
      input.value.startsWith("-") ? input.value.slice(1) : `-${input.value}`,
    );
  const minus = {
    tabindex: -1,
    "aria-label": say("change_sign"),
    onclick: flip,
    onmousedown: () => false,
  };
  const line = input.closest("tr");
  const label = `${row.label}: ${say("legal_values")}`;
  const chips = el(
    "div.chips",
    { role: "group", "aria-label": label },
    values.map(chip),
    HAS_NEGATIVES && el("button.chip", minus, "±"),
  );
  line.after(
    el(
      "tr",
      { id: "tray" },
      el("td", { colspan: sum([...line.cells].map((cell) => cell.colSpan)) }, chips),
    ),
  );
  scrollBy(0, input.getBoundingClientRect().top - top);
}

/** Enter and the arrow keys go down and up a card, as people read one. */
function moveOnKey(event, player, position) {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  const column = [`name-${player}`, ...TYPED.map((cell) => cellId(cell.row, player, cell.column))];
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
      onchange: () => writeCell(row, player, 0, String(boxes.filter((box) => box.checked).length)),
    }),
  );
  return el("td", { id: cellId(row, player) }, boxes);
}

function scoreCell(row, player, column) {
  if (row.kind === "spare") return spareCell(row, player);
  const input = el("input", {
    id: cellId(row, player, column),
    inputmode: "numeric",
    enterkeyhint: "next",
    autocomplete: "off",
    maxlength: 9,
    "aria-describedby": notesId(row),
    oninput: () => writeCell(row, player, column, input.value),
    onkeydown: (event) => moveOnKey(event, player, placeInCard(row, column) + 1),
    onfocus: () => {
      input.select();
      openTray(row, player, column);
    },
  });
  return el("td", {}, input);
}

export const checkGrid = (shown) =>
  padTable(shown, nameCell, scoreCell, (row) =>
    el("tr.notes", {}, el("td", { id: notesId(row), colspan: shown.length * COLUMNS.length + 1 })),
  );

/** Bring a card's cells up to date in place, so that the keypad stays open. */
export function fillColumn(player, card, tally, flagged) {
  const setValue = (input, text) => {
    if (input.value !== text) input.value = text;
  };
  setValue(byId(`name-${player}`), card.player);
  for (const [row, column] of GAME.rows.flatMap((row) => columnsOf(row).map((own) => [row, own]))) {
    const cell = byId(cellId(row, player, column));
    const isWrong = flagged.some((note) => note.row === row && note.column === column);
    const label = `${nameOf(card.player, player)}: ${boxName(row, column)}`;
    if (row.kind === "spare") {
      for (const [index, box] of [...cell.children].entries()) {
        box.checked = index < Number(card.cells[row.key]);
        box.setAttribute("aria-label", label);
      }
      continue;
    }
    setValue(cell, card.cells[keyOf(row, column)] ?? "");
    cell.placeholder =
      tally && row.kind !== "category" && !row.isTally ? tally.due(row, column) : "";
    cell.setAttribute("aria-label", label);
    cell.setAttribute("aria-invalid", isWrong);
    cell.parentElement.classList.toggle("wrong", isWrong);
  }
}
