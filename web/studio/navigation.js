// @ts-check
// Switches between the open files, and from the form to the same place in the text.

import { area, goToLine } from "./editor.js";
import { currentFile, workspace } from "./open-files.js";
import { syncWithServer } from "./syncing.js";
import { elementById } from "./widgets.js";

/** @import { Place } from "./types.js" */

/**
 * Show one of the open files, as a form or as text. Unless it is told which, it keeps the last.
 * @param {string} path
 */
export function switchToFile(path, { asText = workspace.wantsText } = {}) {
  if (path !== workspace.currentPath) elementById("form").scrollTop = 0;
  workspace.currentPath = path;
  workspace.wantsText = asText;
  workspace.redrawScreen();
}

/**
 * Show the current file's text, at the line of this place or of the nearest value around it.
 * @param {Place} place
 */
export async function goToPlaceInText(place) {
  // The form may be ahead of the text.
  await syncWithServer();
  switchToFile(workspace.currentPath, { asText: true });
  let lineNumber = area.value.split("\n").length;
  for (const [valuePlace, valueLine] of currentFile().lines) {
    const holdsPlace = valuePlace.every((key, depth) => key === place[depth]);
    if (valuePlace.length && holdsPlace) lineNumber = valueLine;
  }
  goToLine(lineNumber);
}
