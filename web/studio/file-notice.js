// @ts-check
// Draws the notice above a file that is locked, was changed elsewhere, is shared or is a new copy.

import { el, setText } from "../shared/dom.js";
import { addressForEditing } from "./addresses.js";
import { listInWords, tabLabelOf } from "./file-titles.js";
import { formState } from "./form-state.js";
import { switchToFile } from "./navigation.js";
import { mainFile, workspace } from "./open-files.js";
import { callServer, MAIN_FILE, showErrorIfAny } from "./server.js";
import { makeEdits, queueRequest, replaceTexts } from "./syncing.js";
import { drawButton } from "./widgets.js";

/** @import { OpenFile } from "./types.js" */

/**
 * Draw what the person must know or decide before editing a file. Return null if there is nothing.
 * @param {OpenFile} file
 */
export function drawFileNotice(file) {
  const { lock, clashingText, theirs, vanishedText } = file;
  const name = tabLabelOf(file.path);
  if (lock === "installed") return drawOfferOfCopy(file);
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
  if (file.reminder) {
    const dismiss = () =>
      queueRequest(() => callServer("dismiss", { main: MAIN_FILE, file: file.path }));
    return notice(`${file.reminder} ${whoElseUses(file)}`.trim(), drawButton("Done", dismiss));
  }
  const otherUsers = whoElseUses(file);
  return otherUsers ? notice(otherUsers) : null;
}

/**
 * Say that a file comes with Scorepad, and offer a copy that can be changed.
 * @param {OpenFile} file
 */
function drawOfferOfCopy(file) {
  // An event that cannot be changed cannot be given another game either.
  const original = mainFile().lock === "installed" ? mainFile() : file;
  const isForEvent = original.path !== MAIN_FILE;
  const label = isForEvent ? "Make a copy for this event" : "Make my own copy to change";
  const button = drawButton(label, () => openOwnCopy(original), { class: "main" });
  const loss =
    original.kind === "ruleset" ? " A copy has its rules, without tips or translations." : "";
  return notice(`${tabLabelOf(original.path)} comes with Scorepad.${loss}`, button);
}

/**
 * Return a sentence that names the events, besides the open one, that print a file, or else "".
 * @param {OpenFile} file
 */
function whoElseUses(file) {
  const events = formState.listedFiles.filter(
    (listed) => listed.path !== MAIN_FILE && listed.uses.includes(file.path),
  );
  if (!events.length) return "";
  const thing = file.kind === "markdown" ? "text" : "game";
  const also = file.path === MAIN_FILE ? "" : "also ";
  const names = listInWords(events.map((event) => event.label));
  return `This ${thing} is ${also}used by ${names}. What you save here is printed there.`;
}

/**
 * @param {string} sentence
 * @param {...HTMLElement} buttons
 */
const notice = (sentence, ...buttons) => [el("span", {}, sentence), ...buttons];

/**
 * Copy a file that comes with Scorepad, and open the copy in its place.
 * @param {OpenFile} file
 */
async function openOwnCopy({ path }) {
  const answer = await callServer("adopt", { main: MAIN_FILE, file: path });
  if (showErrorIfAny(answer)) return;
  if (path === MAIN_FILE) {
    location.search = addressForEditing(answer.path);
    return;
  }
  const edits = Object.entries(workspace.chapterFiles)
    .filter(([, chapterPath]) => chapterPath === path)
    .map(([position]) => ({
      place: ["chapters", Number(position), "ruleset"],
      value: answer.nameInEvent,
    }));
  await makeEdits(edits, { file: mainFile() });
  switchToFile(answer.path);
}

/**
 * End a conflict over a file by making this its text.
 * @param {OpenFile} file
 * @param {string} text
 */
function settleOnText(file, text) {
  // Save may have been refused because of the conflict.
  setText("message", "");
  return replaceTexts([{ file, text }]);
}

/**
 * Tell the server that our unsaved text may be saved over what another program has written.
 * @param {OpenFile} file
 */
const keepUnsavedText = ({ path }) =>
  queueRequest(() => callServer("keep", { main: MAIN_FILE, file: path }));
