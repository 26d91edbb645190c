// Check: one pad, judged as it is typed.

import { locationAndPlayers } from "../day/game-titles.js";
import { footerPictureOf, loadPictures } from "../photo/box-pictures.js";
import { LARGEST_SUM } from "../shared/cell-meanings.js";
import { ask } from "../shared/dialog.js";
import { announce, byId, el, redraw, setText } from "../shared/dom.js";
import { GAME, keyOf, LAST, nameOf, say } from "../shared/game.js";
import { arithmeticOf } from "../shared/judge.js";
import { messageOf } from "../shared/messages.js";
import { outcomeOf } from "../shared/outcome.js";
import { pager, pageWith, playerPages } from "../shared/pad.js";
import { judgeGame } from "../shared/ranking.js";
import { hasWriting, newCard, nextGameNumber } from "../shared/save.js";
import { openCards, state, update } from "../shared/store.js";
import { boxId } from "./boxes.js";
import { checkGrid, fillCard, hideUnusedRounds, notesId } from "./check-grid.js";
import { cursor, isAtCursor, moveTo } from "./cursor.js";
import { renderDayField } from "./day-of-game.js";
import { renderKeypad } from "./keypad.js";
import { isReviewing, markedBoxes } from "./review.js";
import { renderReview } from "./review-view.js";

let drawnGrid = "";
let announced = [];

function showPlayer(player) {
  cursor.player = player;
  moveTo(null);
}

/** No sum of this game has more digits. */
const MOST_DIGITS = String(LARGEST_SUM).length;

/** A 1 may be on its way to 19, a 25 to 257, and a 1.2 to 1.250. */
function mayGrow(text, { row, column }, arithmetic) {
  if (MOST_DIGITS > 3 && /^-?\d+[.,]\d{0,2}$/.test(text)) return true;
  if (!/^-?\d*$/.test(text)) return false;
  if (row.values.length) return row.values.some((n) => `${n}` !== text && `${n}`.startsWith(text));
  const digits = text.replace("-", "").length;
  return text !== String(arithmetic.due(row, column)) && Number(text) !== 0 && digits < MOST_DIGITS;
}

/** Without the number that is being typed, until it is complete or the cursor leaves it. */
function completeCards() {
  const [cards, { box, isFresh }] = [openCards(), cursor];
  if (!box?.row || isFresh) return cards;
  const [card, key] = [cards[box.player], keyOf(box.row, box.column)];
  if (!card?.cells[key] || !mayGrow(card.cells[key], box, arithmeticOf(card.cells))) return cards;
  return cards.map((c) => (c === card ? { ...c, cells: { ...c.cells, [key]: "" } } : c));
}

/** Blanks are no fault while a card is still being filled in. */
function isWorthShowing({ kind, row, column }, { arithmetic, hasScores }, player) {
  if (kind !== "blank") return true;
  // The card that reached the target may be yet to come.
  if (arithmetic.isUnplayed(row) && !state.draft) return false;
  const isTyping = !cursor.isFresh && isAtCursor({ player, row, column });
  return hasScores && !isTyping && (state.draft || arithmetic.cell(LAST) !== null);
}

function addPlayer() {
  if (openCards().length >= GAME.mostCards) return;
  update(say("add_player"), () => openCards().push(newCard()));
  moveTo({ player: openCards().length - 1 });
}

async function removePlayer(place) {
  const card = openCards()[place];
  const player = nameOf(card.player, place);
  if (hasWriting([card]) && !(await ask(say("ask_remove", { player }), [say("remove")]))) return;
  cursor.box = null;
  const remove = () => {
    const [removed] = openCards().length > 1 ? openCards().splice(place, 1) : [];
    const photo = removed?.pad && state.draft.photo;
    if (photo) photo.skipped = [...(photo.skipped ?? []), removed.seat];
  };
  update(say("remove_player", { player }), remove);
  byId("add-player").focus({ preventScroll: true });
}

function drawGrid(shown, count) {
  const add = el(
    "button.quiet",
    { id: "add-player", onclick: addPlayer },
    `+ ${say("add_player")}`,
  );
  const grid = checkGrid(shown, add);
  const remover = (player) => {
    const attributes = { id: `remove-${player}`, onclick: () => removePlayer(player) };
    return el("td", { colspan: GAME.columns.length }, el("button.quiet", attributes, "✕"));
  };
  if (count > 1) {
    const label = el("th", { scope: "row" }, say("remove"));
    grid.append(el("tfoot", {}, el("tr", {}, label, shown.map(remover))));
  }
  redraw(byId("check-pad"), grid);
}

function showNotes(notes) {
  for (const row of GAME.rows) {
    const own = notes.filter((note) => note.row === row).map(({ text }) => el("p.fault", {}, text));
    byId(notesId(row)).replaceChildren(...own);
    byId(notesId(row)).parentElement.hidden = !own.length;
  }
  const texts = notes.map(({ text }) => text);
  const fresh = texts.filter((text) => !announced.includes(text));
  if (fresh.length || texts.length < announced.length) announce(fresh.join(" "));
  announced = texts;
}

function showVerdict({ text, more }, findings, marked) {
  const { game: corrected, photo } = state.draft ?? {};
  const title = corrected
    ? say("correcting", { ...corrected, details: locationAndPlayers(corrected, state) })
    : say(photo ? "from_photo" : "game_number", {
        number: nextGameNumber(state),
        file: photo?.name,
      });
  setText("check-title", title);
  setText("check-findings", findings ? say("findings", { count: findings }) : "");
  setText("outcome", text || say(isReviewing() ? "review_prompt" : "check_prompt"));
  setText("outcome-more", more);
  const onward = marked.length ? "see_marked" : "all_as_written";
  const ending = isReviewing() ? onward : corrected ? "save" : "finish_game";
  setText("finish", say(ending, { count: marked.length }));
  setText("cancel-edit", say(photo ? "later" : "cancel"));
  byId("outcome").classList.toggle("result", Boolean(text));
}

/** With the finding under it, and clear of the names above and the keypad below. */
function keepCursorInView() {
  if (!cursor.box?.row) return;
  const height = (selector) => `${byId("check-screen").querySelector(selector).offsetHeight}px`;
  const main = document.querySelector("main");
  byId("check-sheet").style.scrollPaddingTop = height("thead");
  main.style.scrollPaddingBottom = main.scrollHeight > main.clientHeight ? height(".dock") : "";
  for (const id of [notesId(cursor.box.row), boxId(cursor.box)]) {
    byId(id).scrollIntoView({ block: "nearest" });
  }
}

export function renderCheck() {
  const cards = completeCards();
  const verdicts = judgeGame(cards);
  // Nobody is judged until the person has seen the readings beside the handwriting.
  const [judged, marked] = [isReviewing() ? [] : verdicts, markedBoxes()];
  const outcome = outcomeOf(judged, Boolean(state.draft) && cards === openCards());
  const pages = playerPages(byId("check-pad"), cards.length);
  const shown = pageWith(pages, cursor.player);
  if (!shown.includes(cursor.box?.player)) cursor.box = null;
  const pictures = state.draft?.photo?.pictures ?? [];
  loadPictures(pictures);
  const seats = cards.map(({ pad, seat }) => [pad, seat, Boolean(footerPictureOf(pad))]);
  if (drawnGrid !== `${seats} ${shown}`) drawGrid(shown, cards.length);
  drawnGrid = `${seats} ${shown}`;
  hideUnusedRounds(shown[0]);
  renderReview(shown);
  const names = verdicts.map(({ player }) => player);
  redraw(byId("check-pager"), pager("check", pages, shown, names, showPlayer));

  const notes = judged.flatMap((verdict, player) =>
    verdict.arithmetic.findings
      .filter((finding) => isWorthShowing(finding, verdict, player))
      .map((finding) => ({ ...finding, player, text: messageOf(finding, verdict) })),
  );
  for (const player of shown) {
    const flagged = notes.filter((note) => note.player === player);
    fillCard(player, verdicts[player], flagged, outcome.winners.includes(verdicts[player]), marked);
    const label = say("remove_player", verdicts[player]);
    byId(`remove-${player}`)?.setAttribute("aria-label", label);
  }
  byId("add-player").setAttribute("aria-disabled", cards.length >= GAME.mostCards);
  const canGoOn = marked.length || verdicts.some(({ hasScores }) => hasScores);
  byId("finish").setAttribute("aria-disabled", !canGoOn);
  showNotes(notes);
  showVerdict(outcome, notes.length, marked);
  renderDayField();
  renderKeypad();
  keepCursorInView();
}
