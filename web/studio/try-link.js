// @ts-check
// Shows the link that plays the current game, or the reason why it cannot be played yet.

import { setText } from "../shared/dom.js";
import { asList } from "./file-data.js";
import { workspace } from "./open-files.js";
import { MAIN_FILE } from "./server.js";
import { elementById } from "./widgets.js";

/** @import { OpenFile } from "./types.js" */

/**
 * Point Try it at this file if it is a game, or else hide it.
 * @param {OpenFile} file
 */
export function showTryLink(file) {
  const categories = asList(file.data?.categories);
  // The page cannot play a game whose points are written by its players.
  const hasWrittenPoints = categories.some((category) => category?.written);
  const isShown = file.kind === "ruleset" && !hasWrittenPoints;
  const reason = isShown ? whyUnplayable(file) : "";
  setText("try-reason", reason);

  const link = elementById("try");
  link.hidden = !isShown;
  link.setAttribute("aria-disabled", Boolean(reason));
  if (reason) link.removeAttribute("href");
  else link.href = `try?${new URLSearchParams({ main: MAIN_FILE, file: file.path })}#play`;
}

/** @param {OpenFile} file */
function whyUnplayable(file) {
  if (file.data && !asList(file.data.categories).length) return "Add a category to try the game.";
  const hasError = workspace.faults.some((fault) => fault.file === file.path && !fault.warning);
  return hasError || !file.data ? "Mend what is marked to try the game." : "";
}
