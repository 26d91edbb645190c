// @ts-check
// Shows the home screen with its three jobs, and the screen on which a file is opened or started.

import { el, redraw, setText } from "../shared/dom.js";
import { callServer, showErrorIfAny } from "./server.js";
import { drawOptions, elementById, showScreen } from "./widgets.js";

/** @import { ListedFile } from "./types.js" */

/**
 * Return the address of the editing screen for this file.
 * @param {string} path
 */
export const addressForEditing = (path) => `?${new URLSearchParams({ file: path })}`;

/**
 * Show the three jobs, and links to any files that have unsaved work.
 * @param {ListedFile[]} files
 */
export function showHomeScreen(files) {
  const links = files.filter((file) => file.isUnsaved).map(drawLinkToEditor);
  const card = el("section.card", {}, el("h2", {}, "Go on with"), links);
  redraw(elementById("unsaved"), links.length ? card : null);
  showScreen("home");
}

/**
 * Show the events or the games that can be opened, and the form that starts a new one.
 * @param {ListedFile[]} allFiles
 * @param {"event" | "game"} noun
 */
export function showFileChoiceScreen(allFiles, noun) {
  const isEvent = noun === "event";
  const files = allFiles.filter((file) => file.isEvent === isEvent);
  // A shipped event can be printed as it is. A shipped game is only a start for one's own.
  const filesToOpen = isEvent ? files : files.filter((file) => !file.isInstalled);
  const heading = el("h2", {}, isEvent ? "Open an event" : "Open a game");
  redraw(elementById("existing"), heading, filesToOpen.map(drawLinkToEditor));
  elementById("existing").hidden = !filesToOpen.length;

  setText("new-title", `Start a new ${noun}`);
  const blank = { value: "", label: `A blank ${noun}` };
  const copies = files.map(({ path, name, stem }) => ({
    value: path,
    label: `A copy of ${name} (${stem})`,
  }));
  redraw(elementById("models"), drawOptions([blank, ...copies]));
  elementById("new").onsubmit = (/** @type {SubmitEvent} */ submission) =>
    createAndOpenFile(submission, { isEvent });
  showScreen("choose");
}

/**
 * Have the server make the file that the submitted form describes, and open it.
 * @param {any} submission
 * @param {{isEvent: boolean}} options
 */
async function createAndOpenFile(submission, { isEvent }) {
  submission.preventDefault();
  const { title, model } = submission.target.elements;
  submission.submitter.disabled = true;
  const fields = { name: title.value, model: model.value, is_event: isEvent };
  const answer = await callServer("create", fields);
  if (!showErrorIfAny(answer)) location.search = addressForEditing(answer.path);
  submission.submitter.disabled = false;
}

/**
 * Draw a link that opens a file. A shipped one opens as a copy in this folder, which can be
 * changed.
 * @param {ListedFile} file
 */
function drawLinkToEditor({ path, name, isInstalled, isUnsaved }) {
  /** @param {MouseEvent} click */
  async function openCopy(click) {
    click.preventDefault();
    const answer = await callServer("adopt", { main: path, file: path });
    if (!showErrorIfAny(answer)) location.search = addressForEditing(answer.path);
  }
  const origin = isInstalled ? "comes with Scorepad" : path;
  const about = isUnsaved ? `${origin} • not saved` : origin;
  const attributes = { href: addressForEditing(path), onclick: isInstalled ? openCopy : null };
  return el("a.file", attributes, el("b", {}, name), el("span", {}, about));
}
