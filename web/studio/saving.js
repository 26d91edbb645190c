// @ts-check
// Saves the open files together with what is still being typed, or says why it cannot.

import { setText } from "../shared/dom.js";
import { addressForEditing, goTo, isAtKitAddress } from "./addresses.js";
import { formState } from "./form-state.js";
import { switchToFile } from "./navigation.js";
import { hasUnsavedFiles, workspace } from "./open-files.js";
import { callServer, MAIN_FILE } from "./server.js";
import { hasUnsentWork, queueRequest } from "./syncing.js";
import { dropTypedNames, unwrittenNames } from "./typed-names.js";
import { goToTypedName } from "./unwritten-names.js";
import { elementById } from "./widgets.js";

/** Tell whether a field holds a name or a setting that is not yet in its file. */
export const hasUnwrittenTyping = () => formState.unwrittenId !== "" || unwrittenNames().length > 0;

/** Give each such field its file's value again, and tell whether there was any. */
export function dropUnwrittenTyping() {
  if (!hasUnwrittenTyping()) return false;
  dropTypedNames();
  formState.unwrittenId = "";
  workspace.isOverwritten = true;
  workspace.redrawScreen();
  return true;
}

/** Save every file, unless something that was typed would be left out. */
export async function save() {
  if (await finishTyping("Not saved.")) await saveFiles();
}

/** Save every file once the edits that wait have been made, and tell whether that worked. */
export async function saveFiles() {
  const lastError = () => elementById("message").textContent;
  await queueRequest(async () => {
    // The last of those edits may have been refused.
    if (lastError()) return { error: `Not saved. ${lastError()}` };
    return callServer("save", { main: MAIN_FILE });
  });
  return !lastError() && !hasUnsentWork() && !hasUnsavedFiles();
}

/**
 * Write what is being typed. If anything cannot be written, show where and why, and return false.
 * @param {string} refusal This sentence goes before the reason.
 */
export async function finishTyping(refusal) {
  const field = document.activeElement;
  if (field instanceof HTMLInputElement) {
    field.blur();
    field.focus();
    // A name is written only once the running script is over.
    await Promise.resolve();
  }
  const mend = showWhatIsUnwritten();
  setText("message", mend && `${refusal} ${mend}`);
  return !mend;
}

/** Go to anything that cannot be written, and return the sentence that says what to do, or "". */
function showWhatIsUnwritten() {
  const [name] = unwrittenNames();
  const clashingFile = workspace.files.find((file) => file.clashingText !== null);
  if (!name && !clashingFile) return "";
  if (isAtKitAddress()) goTo(addressForEditing(MAIN_FILE));
  if (clashingFile) {
    switchToFile(clashingFile.path);
    return "First choose which version to keep.";
  }
  goToTypedName(name);
  return "Finish this name first.";
}
