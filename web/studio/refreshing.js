// @ts-check
// Fetches the pages and the faults that the unsaved text makes, each time that it has changed.

import { asList } from "./file-data.js";
import { formState } from "./form-state.js";
import { oneAtATime } from "./one-at-a-time.js";
import { isEditingAnEvent, mainFile, workspace } from "./open-files.js";
import { fetchPages, markPagesStale } from "./page-preview.js";
import { callServer, MAIN_FILE } from "./server.js";
import { hasUnsentWork, syncWithServer } from "./syncing.js";
import { elementById } from "./widgets.js";

/** @import { Fault } from "./types.js" */

export const LOOK_FOR_CHANGES_MS = 1000;
/** The whole kit is checked for faults only once the typing has paused for this long. */
const TYPING_PAUSE_MS = 350;
const LOOK_FOR_TYPING_MS = 10;

/** Fetch and show the pages and then, once the typing pauses, the faults of the whole kit. */
export const refreshPagesAndFaults = oneAtATime(async (isOvertaken) => {
  const mainList = isEditingAnEvent() ? "chapters" : "categories";
  const { data } = mainFile();
  const isBlank = Boolean(data) && !asList(data[mainList]).length;
  /** @param {Fault[]} faults */
  function showFaults(faults) {
    // A file that has only been started gets advice in place of the fault that its list is empty.
    workspace.faults = isBlank ? faults.filter(({ place }) => place.join() !== mainList) : faults;
    workspace.redrawScreen();
  }

  const answer = await fetchPages(mainFile().kind, isOvertaken);
  if (answer.isStopped) {
    setTimeout(refreshPagesAndFaults, LOOK_FOR_CHANGES_MS);
    return;
  }
  if (!answer.pages) {
    // A change that is on its way may mend the error, as a new chapter's first line does.
    if (hasUnsentWork()) await syncWithServer();
    if (isOvertaken()) return;
  }
  if (answer.pages) {
    formState.sentences = answer.sentences ?? formState.sentences;
    markPagesStale("");
  } else {
    formState.sentences = {};
    markPagesStale(adviceForMissingPages(isBlank));
  }
  const earlierWarnings = workspace.faults.filter((fault) => fault.warning);
  showFaults(answer.faults ?? earlierWarnings);

  await waitForTypingPause(isOvertaken);
  if (isOvertaken()) return;
  const { faults } = await callServer("faults", { main: MAIN_FILE });
  showFaults(faults ?? workspace.faults);
  // The server gives up on a text that has been edited since, here or in another tab.
  if (faults === null) refreshPagesAndFaults();
});

/**
 * Return the sentence that says what to do so that the pages can be drawn.
 * @param {boolean} isBlank It is true if the file has no chapters or categories yet.
 */
function adviceForMissingPages(isBlank) {
  if (isBlank && isEditingAnEvent()) return "Add a chapter, and the playbook shows here.";
  if (isBlank) return "Add a category, and the pad shows here.";
  const showsOldPages = elementById("page").children.length > 0;
  if (showsOldPages) return "These are the last good pages. Mend what is marked.";
  return "Mend what is marked, and the pages show here.";
}

/**
 * Wait for the length of a pause in typing, or only until another change comes.
 * @param {() => boolean} isOvertaken
 */
async function waitForTypingPause(isOvertaken) {
  const end = performance.now() + TYPING_PAUSE_MS;
  while (!isOvertaken() && performance.now() <= end) {
    await new Promise((resolve) => setTimeout(resolve, LOOK_FOR_TYPING_MS));
  }
}
