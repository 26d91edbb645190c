// @ts-check
// Uploads the pictures, PDFs, texts and fonts that an event names.

import { FORMS } from "./form-schema.js";
import { formState } from "./form-state.js";
import { currentFile, workspace } from "./open-files.js";
import { MAIN_FILE, sendFile, showErrorIfAny } from "./server.js";
import { askInDialog } from "./widgets.js";

/**
 * @import { Place } from "./types.js"
 * @typedef {object} Destination
 * @property {string[]} takes These are the kinds of file that are wanted, such as "picture".
 * @property {Place} [place] A refusal is shown at this field, or else at the top of the page.
 */

/**
 * Return what a file chooser should offer for these kinds of file.
 * @param {string[]} kinds
 */
export const endingsOf = (kinds) => kinds.flatMap((kind) => FORMS.uploadEndings[kind]).join(",");

/**
 * Have the server store a file beside the event, and return its kind and its name there.
 * Return null if the server refuses it, or if its name is taken and the person cancels.
 * @param {File} file
 * @param {Destination} destination
 * @param {string} ifNameIsTaken It is "ask", "rename" or "replace".
 * @returns {Promise<{name: string, kind: string} | null>}
 */
export async function uploadBesideEvent(file, destination, ifNameIsTaken = "ask") {
  const { takes, place } = destination;
  const fields = { main: MAIN_FILE, takes: takes.join(), if_taken: ifNameIsTaken };
  const answer = await sendFile("upload", file, fields);
  const { path, text } = currentFile();
  const isRefusedAtField = Boolean(answer.error) && place;
  formState.refusal = isRefusedAtField ? { path, text, place, message: answer.error } : null;
  workspace.redrawScreen();
  document.getElementById("refusal")?.scrollIntoView({ block: "nearest" });
  if (isRefusedAtField || showErrorIfAny(answer)) return null;
  if (answer.name) return answer;
  const question = `There is already another file named ${file.name}.`;
  const choice = await askInDialog(question, { rename: "Keep both", replace: "Replace it" });
  return choice ? uploadBesideEvent(file, destination, choice) : null;
}
