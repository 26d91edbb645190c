// @ts-check
// Draws the notice above a file that is locked, was changed elsewhere, or has vanished.

import { el } from "../shared/dom.js";
import { addressForEditing } from "./home-screen.js";
import { workspace } from "./open-files.js";
import { callServer, MAIN_FILE, showErrorIfAny } from "./server.js";
import { queueRequest, setFileText, syncWithServer } from "./syncing.js";
import { drawButton } from "./widgets.js";

/** @import { OpenFile } from "./types.js" */

/**
 * Draw what the person must know or decide before editing a file. Return null if there is nothing.
 * @param {OpenFile} file
 */
export function drawFileNotice(file) {
  const { name, lock, clashingText, theirs, vanishedText } = file;
  if (lock === "installed") {
    return notice(
      `${name} comes with Scorepad.`,
      drawButton("Make my own copy to change", () => openOwnCopy(file), { class: "main" }),
    );
  }
  if (lock) return notice(lock);
  if (clashingText !== null) {
    const ourText = file.text;
    return notice(
      `${name} was also changed in another tab or program.`,
      drawButton("Keep mine", () => settleOnText(file, ourText)),
      drawButton("Take theirs", () => settleOnText(file, clashingText)),
    );
  }
  if (theirs !== null) {
    const deed = file.isMissing ? "moved or deleted" : "changed";
    return notice(
      `Another program ${deed} ${name}.`,
      drawButton("Keep mine", () => keepUnsavedText(file)),
      drawButton(file.isMissing ? "Let it go" : "Take theirs", () => settleOnText(file, theirs)),
    );
  }
  if (vanishedText) {
    return notice(
      `${name} was moved or deleted.`,
      drawButton("Bring it back", () => settleOnText(file, vanishedText)),
    );
  }
  const isBrokenYaml = !file.data && file.kind !== "markdown";
  if (isBrokenYaml && !workspace.wantsText) return notice("The form needs the text mended first.");
  return null;
}

/**
 * @param {string} sentence
 * @param {...HTMLElement} buttons
 */
const notice = (sentence, ...buttons) => [el("span", {}, sentence), ...buttons];

/**
 * Copy a file that comes with Scorepad into the studio's folder, and open the copy in its place.
 * @param {OpenFile} file
 */
async function openOwnCopy({ path }) {
  const answer = await callServer("adopt", { main: MAIN_FILE, file: path });
  if (showErrorIfAny(answer)) return;
  if (path === MAIN_FILE) location.search = addressForEditing(answer.path);
  workspace.currentPath = answer.path;
  syncWithServer();
}

/**
 * End a conflict over a file by making this its text.
 * @param {OpenFile} file
 * @param {string} text
 */
function settleOnText(file, text) {
  file.clashingText = null;
  workspace.isOverwritten = true;
  setFileText(file, text);
}

/**
 * Tell the server that our unsaved text may be saved over what another program has written.
 * @param {OpenFile} file
 */
const keepUnsavedText = ({ path }) =>
  queueRequest(() => callServer("keep", { main: MAIN_FILE, file: path }));
