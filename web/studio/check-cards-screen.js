// @ts-check
// Runs "Check the cards": takes files, shows the verdict over their marked copy, and lets a click
// settle a doubt.

import { el, redraw } from "../shared/dom.js";
import {
  addCardFile,
  addSettlement,
  fetchVerdict,
  keepOverReloads,
  removeCardFile,
  toCheck,
} from "./cards-to-check.js";
import { askForSettlement, needsAnotherFile, settlementOf } from "./doubt-answers.js";
import { chooseFiles, downloadAs, listenForDroppedFiles } from "./file-transfer.js";
import { oneAtATime } from "./one-at-a-time.js";
import { callServer, showErrorIfAny } from "./server.js";
import { drawButton, drawOptions, elementById, optionsForNames, showScreen } from "./widgets.js";

/**
 * @import { Settlement } from "./cards-to-check.js"
 * @import { Answer } from "./doubt-answers.js"
 * @import { ListedFile } from "./types.js"
 */

/** A heading may mean one of these, if it means none of the game's rows. */
const OTHER_MEANINGS = ["Player", "Game", "Venue", "Date", "Round", "Table", "Winner"];
const MAP_FLAG_IN_MESSAGE = /--map "([^"]*)=([^"]*)"/g;
const RETRY_AFTER_MS = 1000;

/** @param {ListedFile[]} listedFiles */
export function showCheckCardsScreen(listedFiles) {
  fillGameMenu(listedFiles);
  elementById("played").onchange = () => {
    toCheck.settled = [];
    checkCards();
  };
  elementById("choose-cards").onclick = () => chooseFiles({ multiple: true }, addAndCheck);
  elementById("poster").onclick = () => downloadResults("poster", "poster.pdf");
  elementById("workbook").onclick = () => downloadResults("workbook", "standings.xlsx");
  elementById("verdict").onclick = settleClickedDoubt;
  elementById("mapping").onsubmit = settleTypedHeading;
  listenForDroppedFiles(addAndCheck);
  showScreen("cards");
  checkCards();
}

/**
 * Offer each event's games and each game alone, and choose the one from before a reload.
 * An option's value is the JSON of the game's path and the event's, which is null for a game alone.
 * @param {ListedFile[]} listedFiles
 */
function fillGameMenu(listedFiles) {
  const namesByPath = new Map(listedFiles.map((file) => [file.path, file.name]));
  const gamesAtEvents = listedFiles.flatMap((event) =>
    event.games.map((gamePath) => ({
      value: JSON.stringify([gamePath, event.path]),
      label: `${event.name}: ${namesByPath.get(gamePath) ?? gamePath}`,
    })),
  );
  const gamesAlone = listedFiles
    .filter((file) => !file.isEvent)
    .map((game) => ({
      value: JSON.stringify([game.path, null]),
      label: `${game.name} (${game.stem})`,
    }));
  const menu = elementById("played");
  redraw(
    menu,
    drawOptions([{ value: "", label: "Choose…" }]),
    el("optgroup", { label: "At an event" }, drawOptions(gamesAtEvents)),
    el("optgroup", { label: "A game alone" }, drawOptions(gamesAlone)),
  );
  const isOnOffer = [...gamesAtEvents, ...gamesAlone].some(({ value }) => value === toCheck.played);
  menu.value = isOnOffer ? toCheck.played : "";
}

/** Return the chosen game and event, the files and the settlements, as the server takes them. */
function describeCheck() {
  const [game, event] = JSON.parse(elementById("played").value);
  return { game, event, files: toCheck.files, settled: toCheck.settled };
}

/** @param {File[]} files */
async function addAndCheck(files) {
  for (const file of files) await addCardFile(file);
  checkCards();
}

/** @param {Settlement} settlement */
function settleAndCheck(settlement) {
  addSettlement(settlement);
  checkCards();
}

/**
 * Return the settlement that reads a heading as a row or, given no row, leaves it out.
 * @param {string} heading
 * @param {string} row
 * @returns {Settlement}
 */
function settlementForHeading(heading, row) {
  const words = row ? `Read ${heading} as ${row}` : `Leave out ${heading}`;
  return { flags: [["--map", `${heading}=${row}`]], words };
}

/**
 * Apply an answer if the click was on one of the buttons that the server put under a doubt.
 * @param {{target: HTMLElement, detail: number}} click
 */
async function settleClickedDoubt({ target, detail: clickCount }) {
  const { answer: answerJson, about = "" } = target.dataset;
  // A double click's second half might land on an answer to the next doubt.
  if (!answerJson || clickCount > 1) return;
  const answer = JSON.parse(answerJson);
  if (needsAnotherFile(answer)) {
    chooseFiles({ multiple: true }, (files) => settleWithFiles(answer, about, files));
    return;
  }
  const settlement = await askForSettlement(answer, about);
  if (settlement) settleAndCheck(settlement);
}

/**
 * Add the files that an answer asked for, and apply the rest of that answer if any of them is new.
 * @param {Answer} answer
 * @param {string} about This is the place of the doubt.
 * @param {File[]} files
 */
async function settleWithFiles(answer, about, files) {
  const earlierFiles = [...toCheck.files];
  const earlierSettlements = [...toCheck.settled];
  const settlement = settlementOf(answer, about, []);
  // It goes in first, so that it is carried over to the new files as all others are.
  if (settlement.flags.length) addSettlement(settlement);
  for (const file of files) await addCardFile(file);
  const hasNewFile = toCheck.files.some((file) => !earlierFiles.includes(file));
  if (!hasNewFile) toCheck.settled = earlierSettlements;
  checkCards();
}

/**
 * Apply what the person has entered under "Say what a heading means".
 * @param {any} submission
 */
function settleTypedHeading(submission) {
  submission.preventDefault();
  const form = submission.target;
  const heading = form.elements.heading.value.trim();
  settleAndCheck(settlementForHeading(heading, elementById("meanings").value));
  form.reset();
}

/** Bring the whole screen up to date, with the server's verdict if a game and files are chosen. */
const checkCards = oneAtATime(async (isOvertaken) => {
  toCheck.played = elementById("played").value;
  keepOverReloads();
  showFilesAndSettlements();
  const verdictBox = elementById("verdict");
  const isReady = toCheck.files.length > 0 && toCheck.played !== "";
  elementById("downloads").hidden = true;
  elementById("by-hand").hidden = !isReady;
  if (!isReady) {
    const advice = toCheck.files.length
      ? "Now choose the game or event."
      : "The verdict shows here. Your files are never changed.";
    redraw(verdictBox, el("p.advice", {}, advice));
    return;
  }

  verdictBox.setAttribute("aria-busy", true);
  const answer = await fetchVerdict(describeCheck);
  const { game, event } = describeCheck();
  const { rows = [] } = await callServer("rows", { game, event });
  if (isOvertaken()) return;
  if (answer.isStopped) {
    setTimeout(checkCards, RETRY_AFTER_MS);
    return;
  }
  verdictBox.removeAttribute("aria-busy");
  fillMeaningsMenu(rows);
  showVerdict(answer);
});

/** @param {string[]} rowLabels */
function fillMeaningsMenu(rowLabels) {
  const meanings = optionsForNames([...rowLabels, ...OTHER_MEANINGS]);
  const nothing = { value: "", label: "Nothing: leave it out" };
  redraw(elementById("meanings"), drawOptions([...meanings, nothing]));
}

/**
 * Show the verdict and the download buttons, or why the files could not be checked.
 * @param {{html?: string, error?: string, lacksFiles?: boolean}} answer
 */
function showVerdict(answer) {
  const error = answer.lacksFiles ? "The studio was restarted. Add the files again." : answer.error;
  if (error) {
    showRefusal(error);
    return;
  }
  // The server has escaped all that came from the files.
  elementById("verdict").innerHTML = answer.html;
  elementById("downloads").hidden = false;
}

/**
 * Show why the files were refused, with a button in place of each --map flag that would mend it.
 * @param {string} message
 */
function showRefusal(message) {
  const buttons = [];
  for (const [, heading, row] of message.matchAll(MAP_FLAG_IN_MESSAGE)) {
    const isOnlyAPattern = heading === "HEADING" || row === "ROW";
    if (isOnlyAPattern) continue;
    const settlement = settlementForHeading(heading, row);
    buttons.push(drawButton(settlement.words, () => settleAndCheck(settlement)));
  }
  if (message.includes("--map")) elementById("by-hand").open = true;
  const sentences = message.replace(/\. (?=[A-Z])/g, ".\n").split("\n");
  const cause = sentences.filter((sentence) => !sentence.includes("--map")).join(" ");
  redraw(elementById("verdict"), el("p.fault", {}, cause || message), el("div.tools", {}, buttons));
}

/** List the files and the settled doubts, each with a button that takes it away. */
function showFilesAndSettlements() {
  // These lines stay as they are while a check is under way, so a button cannot go by position.
  const { files, settled } = toCheck;
  const fileLines = files.map(([name]) =>
    drawRemovableLine(name, "Remove", () => removeCardFile(name)),
  );
  const settledLines = settled.map(({ words }) =>
    drawRemovableLine(words, "Undo", () => {
      toCheck.settled = toCheck.settled.filter((other) => other.words !== words);
    }),
  );
  redraw(elementById("card-files"), fileLines);
  redraw(elementById("settled"), settled.length > 0 && el("h3", {}, "Settled"), settledLines);
}

/**
 * Draw a line of text with a button that calls `remove`, and then has the cards checked again.
 * @param {string} text
 * @param {string} buttonLabel
 * @param {() => unknown} remove
 */
function drawRemovableLine(text, buttonLabel, remove) {
  function removeAndCheck() {
    remove();
    checkCards();
  }
  const attributes = { class: "quiet", "aria-label": `${buttonLabel}: ${text}` };
  return el("p.line", {}, text, drawButton(buttonLabel, removeAndCheck, attributes));
}

/**
 * @param {"poster" | "workbook"} kind
 * @param {string} fileName
 */
async function downloadResults(kind, fileName) {
  const answer = await callServer("results", { wanted: describeCheck(), kind });
  if (!showErrorIfAny(answer)) downloadAs(URL.createObjectURL(answer.blob), fileName);
}
