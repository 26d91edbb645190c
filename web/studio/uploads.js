// @ts-check
// Uploads the pictures, PDFs, texts and fonts that an event names.

import { MAIN_FILE, sendFile, showErrorIfAny } from "./server.js";
import { askInDialog } from "./widgets.js";

/**
 * Have the server store a file beside the event, and return the name that it has there.
 * Return null if the server refuses it, or if its name is taken and the person cancels.
 * @param {File} file
 * @param {string} ifNameIsTaken It is "ask", "rename" or "replace".
 * @returns {Promise<string | null>}
 */
export async function uploadBesideEvent(file, ifNameIsTaken = "ask") {
  const answer = await sendFile("upload", file, { main: MAIN_FILE, if_taken: ifNameIsTaken });
  if (showErrorIfAny(answer)) return null;
  if (answer.name) return String(answer.name);
  const question = `There is already another file named ${file.name}.`;
  const choice = await askInDialog(question, { rename: "Keep both", replace: "Replace it" });
  return choice ? uploadBesideEvent(file, choice) : null;
}
