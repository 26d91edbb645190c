// @ts-check
// Runs "Check the cards": follows the address to a desk, draws it, and passes on what is pressed.

import { setText } from "../../shared/dom.js";
import { chooseFiles, downloadAs, listenForDroppedFiles } from "../file-transfer.js";
import { callServer, showErrorIfAny } from "../server.js";
import { askInDialog, elementById, oncePerDoubleClick, showScreen } from "../widgets.js";
import { addCardFiles } from "./adding-files.js";
import {
  CELL,
  correctCell,
  focusCell,
  handleKeyInCell,
  refocusGrid,
  restoreTabStops,
} from "./cell-corrections.js";
import {
  addressOf,
  askDesk,
  choiceAt,
  desk,
  fetchChoices,
  followOtherTabs,
  inTurn,
} from "./desk.js";
import { drawDeskNotices } from "./desk-notices.js";
import { drawDeskPanel } from "./desk-panel.js";
import { giveAnswer } from "./doubt-answers.js";

const LOOK_FOR_CHANGES_MS = 1000;

let shownHtml = "";

/** Show the desk that the address names or, if it names none, the one that was used last. */
export async function showCheckCardsScreen() {
  if (showErrorIfAny(await fetchChoices())) return;
  const [lastUsed] = desk.inUse;
  if (lastUsed && !choiceAt(location.search)) {
    history.replaceState(null, "", addressOf(lastUsed.choice));
  }
  desk.redrawScreen = drawScreen;
  listenToControls();
  ignoreSecondPresses();
  showScreen("cards");
  await showDeskAtAddress();
  while (true) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_FOR_CHANGES_MS));
    await followOtherTabs();
  }
}

async function showDeskAtAddress() {
  // What a dialog asks is about the desk that is being left.
  elementById("ask").close("");
  desk.choice = choiceAt(location.search);
  desk.view = null;
  drawScreen();
  if (!desk.choice) return;
  showErrorIfAny(await askDesk("view"));
  await offerOtherDesks();
}

/** A desk with no files lists the others, which may have changed since this page was opened. */
async function offerOtherDesks() {
  if (desk.view?.files?.length) return;
  await fetchChoices();
  drawScreen();
}

function listenToControls() {
  addEventListener("popstate", showDeskAtAddress);
  elementById("played").onchange = () => {
    history.pushState(null, "", elementById("played").value);
    showDeskAtAddress();
  };
  elementById("rank-by").onchange = async (/** @type {any} */ change) =>
    showErrorIfAny(await askDesk("rank", { rank_by: change.target.value }));
  const actionsById = {
    "choose-cards": () => chooseFiles({ multiple: true }, (files) => addCardFiles(files)),
    poster: () => downloadResults("poster", "poster.pdf"),
    workbook: () => downloadResults("workbook", "standings.xlsx"),
    "clear-cards": clearDesk,
  };
  for (const [id, action] of Object.entries(actionsById)) {
    elementById(id).onclick = oncePerDoubleClick(action);
  }
  elementById("mapping").onsubmit = mapTypedHeading;
  elementById("verdict").onclick = handleClickInVerdict;
  elementById("verdict").onkeydown = (/** @type {any} */ press) => {
    if (press.target.matches(CELL)) handleKeyInCell(press, press.target);
  };
  listenForDroppedFiles((files) => addCardFiles(files));
}

/**
 * Make a double click or a held Enter one press. Its second half would land on whatever the first
 * has brought up: the next question's answers, or a dialog.
 */
function ignoreSecondPresses() {
  /** @param {any} event */
  function swallow(event) {
    event.preventDefault();
    event.stopPropagation();
  }
  /** @param {any} click */
  function swallowSecondClick(click) {
    const { target, detail: clickCount } = click;
    const isOnControl = target.closest(`button, ${CELL}, dialog`) && !target.matches("input");
    if (clickCount > 1 && isOnControl) swallow(click);
  }
  addEventListener("mousedown", swallowSecondClick, true);
  addEventListener("click", swallowSecondClick, true);
  addEventListener("keydown", (key) => key.repeat && key.key === "Enter" && swallow(key), true);
}

function drawScreen() {
  drawDeskPanel();
  drawDeskNotices();
  const html = desk.view?.html ?? "";
  if (html === shownHtml) return;
  shownHtml = html;
  const verdict = elementById("verdict");
  /** @type {any} */
  const focusedGrid = document.activeElement?.closest("[data-grid]");
  // The server has escaped all that came from the files.
  verdict.innerHTML = html;
  restoreTabStops();
  if (focusedGrid) refocusGrid(focusedGrid.dataset.grid);
  setText("cards-status", verdict.querySelector("h1, .question")?.textContent ?? "");
}

/** @param {any} click */
function handleClickInVerdict(click) {
  const link = click.target.closest("a[href^='#']");
  if (link) {
    // Following it would give Back a step that goes nowhere.
    click.preventDefault();
    const target = elementById(link.hash.slice(1));
    if (target?.matches(CELL)) focusCell(target);
    else target?.scrollIntoView();
    return;
  }
  // What is shown is about to be replaced.
  if (desk.requestsUnderWay) return;
  const cell = click.target.closest(CELL);
  if (cell) correctCell(cell);
  else if (click.target.matches("[data-answer]")) giveAnswer(click.target);
}

/**
 * Apply what the person has entered under "Say what a heading means".
 * @param {any} submission
 */
async function mapTypedHeading(submission) {
  submission.preventDefault();
  const form = submission.target;
  const { heading, meaning } = form.elements;
  const answer = await askDesk("heading", {
    heading: heading.value,
    meaning: meaning.value,
    files_stamp: desk.view?.filesStamp,
  });
  setText("heading-fault", answer.error ?? "");
  if (answer.error === undefined) form.reset();
  else elementById("heading-fault").scrollIntoView({ block: "nearest" });
}

async function clearDesk() {
  const stamp = desk.view?.stamp;
  const question = "Clear these files and decisions? This cannot be undone. Your own files stay.";
  if (!(await askInDialog(question, { clear: "Clear them" }))) return;
  if (!showErrorIfAny(await askDesk("clear", { stamp }))) elementById("choose-cards").focus();
}

/**
 * @param {"poster" | "workbook"} kind
 * @param {string} nameEnding
 */
async function downloadResults(kind, nameEnding) {
  const { choice } = desk;
  const answer = await inTurn(() => callServer("cards/results", { choice, kind }));
  if (showErrorIfAny(answer)) return;
  const gameFileStem = choice?.game.replace(/^.*[\\/]|\.ya?ml$/gi, "");
  downloadAs(URL.createObjectURL(answer.blob), `${gameFileStem}-${nameEnding}`);
}
