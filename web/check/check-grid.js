// The boxes that cards are typed into.

import { drawBoxPicture } from "../photo/box-pictures.js";
import { byId, el, redraw } from "../shared/dom.js";
import { COLUMNS, columnsOf, GAME, range, say, signed } from "../shared/game.js";
import { arithmeticSoFar } from "../shared/judge.js";
import { nameTag, padTable } from "../shared/pad.js";
import { openCards } from "../shared/store.js";
import { boxId, rowsInUse, textIn, writeIn } from "./boxes.js";
import { cursor, isAtCursor, moveOn, moveTo, titleOf, type } from "./cursor.js";
import { isReviewing } from "./review.js";

export const notesId = (row) => `notes-${GAME.rows.indexOf(row)}`;

/** Enter and the arrow keys go down and up the cards, as people read them. */
function moveOnKey(event) {
  const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step || event.isComposing) return;
  event.preventDefault();
  moveOn(step);
}

const inputFor = (box, attributes) =>
  el("input", {
    id: boxId(box),
    autocomplete: "off",
    enterkeyhint: "next",
    onfocus: () => isAtCursor(box) || moveTo(box),
    onclick: ({ target }) => cursor.isFresh && target.select(),
    onkeydown: moveOnKey,
    oninput: ({ target }) => type(box, target.value),
    ...attributes,
  });

const nameCell = (player) =>
  el(
    "td.who",
    {},
    inputFor({ player }, { placeholder: say("name_prompt"), maxlength: 40 }),
    el("span", { id: `tag-${player}`, "aria-hidden": true }),
  );

/** A tap on the handwriting is a tap on its box. */
function pictureIn(box) {
  const picture = drawBoxPicture(openCards()[box.player], box.row, box.column);
  if (picture) picture.onclick = () => moveTo(box);
  return picture;
}

function spareCell(box) {
  const count = () => String(ticks.filter((tick) => tick.checked).length);
  const onchange = () => writeIn(box, count(), titleOf(box));
  const ticks = range(GAME.spareTurns).map(() => el("input", { type: "checkbox", onchange }));
  return el("td", { id: boxId(box), tabindex: -1 }, pictureIn(box), ticks);
}

function scoreCell(row, player, column) {
  const box = { row, player, column };
  if (row.kind === "spare") return spareCell(box);
  const attributes = { inputmode: "none", maxlength: 9, "aria-describedby": notesId(row) };
  return el("td", {}, pictureIn(box), inputFor(box, attributes));
}

export const checkGrid = (shown, corner) =>
  padTable(shown, corner, nameCell, scoreCell, (row) =>
    el("tr.notes", {}, el("td", { id: notesId(row), colspan: shown.length * COLUMNS.length + 1 })),
  );

/** The grid has every round that could be played, so that it need not be redrawn as a game grows. */
export function hideUnusedRounds(player) {
  const inUse = rowsInUse();
  for (const row of GAME.rows.filter(({ laterRound }) => laterRound)) {
    byId(boxId({ player, row, column: 0 })).closest("tr").hidden = !inUse.includes(row);
  }
}

function fillInput(box, isWinner) {
  const input = byId(boxId(box));
  if (input.value !== textIn(box)) input.value = textIn(box);
  input.setAttribute("aria-label", titleOf(box));
  input.classList.toggle("chosen", isAtCursor(box));
  input.parentElement.classList.toggle("winner", isWinner);
  return input;
}

/** Bring a card's boxes up to date in place, so that the focus stays where it is. */
export function fillCard(player, { arithmetic, hasScores }, flagged, isWinner, marked) {
  const name = fillInput({ player }, isWinner).value.trim();
  const tag = name ? nameTag(name) : el("span.small", {}, say("name_prompt"));
  redraw(byId(`tag-${player}`), drawBoxPicture(openCards()[player]), tag);
  const soFar = arithmeticSoFar(arithmetic);
  for (const row of rowsInUse()) {
    for (const column of columnsOf(row)) {
      const box = { player, row, column };
      const isMarked = marked.some((other) => boxId(other) === boxId(box));
      byId(boxId(box)).closest("td").classList.toggle("marked", isMarked);
      if (row.kind === "spare") {
        byId(boxId(box)).classList.toggle("winner", isWinner);
        for (const [index, tick] of byId(boxId(box)).querySelectorAll("input").entries()) {
          tick.checked = index < Number(textIn(box));
          tick.setAttribute("aria-label", titleOf(box));
        }
        continue;
      }
      const input = fillInput(box, isWinner);
      const isWrong = flagged.some((note) => note.row === row && note.column === column);
      const isSum = hasScores && row.kind !== "category" && !row.isTally && !isReviewing();
      const implied = isSum ? soFar.due(row, column) : arithmetic.running && arithmetic.cell(row);
      const isUnplayed = arithmetic.isUnplayed(row) || (row.laterRound && !hasScores);
      input.placeholder = isUnplayed ? "" : signed(implied ?? "");
      if (isMarked) input.setAttribute("aria-label", say("needs_a_look", { box: titleOf(box) }));
      input.setAttribute("aria-invalid", isWrong);
      input.parentElement.classList.toggle("wrong", isWrong);
    }
  }
}
