// @ts-check
// Shows the home screen with its three jobs, and the screen on which a file is opened or started.

import { el, redraw, setText } from "../shared/dom.js";
import { addressForEditing, addressOfKit } from "./addresses.js";
import { listInWords } from "./file-titles.js";
import { callServer, showErrorIfAny } from "./server.js";
import { drawOptions, elementById, showScreen } from "./widgets.js";

/** @import { ListedFile } from "./types.js" */

/**
 * Show the three jobs, and links to any files that have unsaved work.
 * @param {ListedFile[]} files
 */
export function showHomeScreen(files) {
  const unsavedFiles = files.filter((file) => file.isUnsaved);
  redraw(elementById("unsaved"), drawCardOfFiles("Go on with", unsavedFiles, files));
  showScreen("home");
}

/**
 * Show the form that starts an event or a game, and those that can be opened.
 * @param {ListedFile[]} allFiles
 * @param {"event" | "game"} noun
 */
export function showFileChoiceScreen(allFiles, noun) {
  const isEvent = noun === "event";
  const files = allFiles.filter((file) => file.isEvent === isEvent);
  const shippedGames = files.filter((file) => !isEvent && file.isLocked);
  const filesToOpen = files.filter((file) => !shippedGames.includes(file));
  redraw(
    elementById("existing"),
    drawCardOfFiles(isEvent ? "Open an event" : "Open a game of yours", filesToOpen, allFiles),
    drawCardOfShippedGames(shippedGames),
  );

  setText("new-title", `Start a new ${noun}`);
  const blank = { value: "", label: `A blank ${noun}` };
  const copies = files.map(({ path, label, isUnsaved }) => ({
    value: path,
    label: isUnsaved ? `A copy of ${label}, as last saved` : `A copy of ${label}`,
  }));
  redraw(elementById("models"), drawOptions([blank, ...copies]));
  elementById("new").onsubmit = (/** @type {any} */ submission) => {
    submission.preventDefault();
    const { title, model } = submission.target.elements;
    makeAndOpenFile("create", { name: title.value, model: model.value, is_event: isEvent });
  };
  showScreen("choose");
}

/** This keeps a double click from making two files. */
let isMakingFile = false;
addEventListener("pageshow", () => {
  isMakingFile = false;
});

/**
 * Have the server make a file, and open it.
 * @param {string} route
 * @param {object} fields
 */
async function makeAndOpenFile(route, fields) {
  if (isMakingFile) return;
  isMakingFile = true;
  const answer = await callServer(route, fields);
  if (showErrorIfAny(answer)) isMakingFile = false;
  else location.search = addressForEditing(answer.path);
}

/**
 * Draw a line for each file under a heading, or nothing if there are no files.
 * @param {string} heading
 * @param {ListedFile[]} files
 * @param {ListedFile[]} allFiles
 */
function drawCardOfFiles(heading, files, allFiles) {
  if (!files.length) return null;
  const lines = files.map((file) => {
    const users = allFiles.filter((other) => other.uses.includes(file.path));
    const remarks = [
      file.isLocked && "comes with Scorepad",
      users.length > 0 && `used by ${listInWords(users.map((event) => event.label))}`,
      file.isUnsaved && "not saved",
    ];
    const kitLabel = file.isEvent ? "Its kit and more pads" : "Its kit";
    const kitLink = file.hasKit && el("a.kit", { href: addressOfKit(file.path) }, kitLabel);
    return el("div.line", {}, drawLinkToEditor(file, remarks.filter(Boolean).join(" • ")), kitLink);
  });
  return el("section.card", {}, el("h2", {}, heading), lines);
}

/** @param {ListedFile[]} games */
function drawCardOfShippedGames(games) {
  if (!games.length) return null;
  const links = games.map((game) => drawLinkToEditor(game, game.tagline));
  return el(
    "section.card",
    {},
    el("h2", {}, "Games that come with Scorepad"),
    el("p.small", {}, "Each opens as a copy of your own, so no event changes with it."),
    el("div.across.shipped", {}, links),
  );
}

/**
 * Draw a link that opens a file or, if that cannot be changed, a copy of it in this folder.
 * @param {ListedFile} file
 * @param {string} about
 */
function drawLinkToEditor({ path, label, isLocked }, about) {
  /** @param {MouseEvent} click */
  function openCopy(click) {
    click.preventDefault();
    makeAndOpenFile("adopt", { main: path, file: path });
  }
  const attributes = { href: addressForEditing(path), onclick: isLocked ? openCopy : null };
  return el("a.file", attributes, el("b", {}, label), el("span", {}, about));
}
