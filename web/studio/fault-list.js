// @ts-check
// Draws the list of faults under the editor. Pressing one leads to its field or its line.

import { el } from "../shared/dom.js";
import { goToLine } from "./editor.js";
import { tabLabelOf } from "./file-titles.js";
import { itemsAroundFault, placeOfFault } from "./form-faults.js";
import { revealPlace } from "./form-groups.js";
import { switchToFile } from "./navigation.js";
import { currentFile, showsText, workspace } from "./open-files.js";
import { drawButton } from "./widgets.js";

/** @import { Fault } from "./types.js" */

export const drawFaultList = () => workspace.faults.map(drawFaultButton);

/**
 * Draw a fault's message after its file, its line or item, and whether it is only a warning.
 * @param {Fault} fault
 */
function drawFaultButton(fault) {
  const isInCurrentFile = fault.file === currentFile().path;
  const labels = [];
  // A Markdown file is always shown as text, even while the other files are shown as forms.
  const isToldAsText = isInCurrentFile ? showsText() : workspace.wantsText;
  const message = isToldAsText ? fault.message : fault.formMessage;
  if (!isInCurrentFile) labels.push(tabLabelOf(fault.file));
  if (isToldAsText) {
    labels.push(`Line ${fault.line}`);
  } else if (isInCurrentFile) {
    labels.push(itemsAroundFault(fault));
  }
  if (fault.warning) labels.push("Warning");

  const label = labels.filter(Boolean).join(", ");
  const words = el("span", {}, label && el("strong", {}, `${label}: `), message);
  return drawButton(words, () => goToFault(fault), { class: fault.warning ? "warning" : "error" });
}

/**
 * Show a fault's field if the form is in use and has one for it, or else its line in the text.
 * @param {Fault} fault
 */
function goToFault(fault) {
  switchToFile(fault.file);
  const isRevealed = !showsText() && revealPlace(placeOfFault(fault));
  if (isRevealed) {
    workspace.redrawScreen();
    return;
  }
  switchToFile(fault.file, { asText: true });
  goToLine(fault.line);
}
