// @ts-check
// Takes the open files back to what was last saved, after asking.

import { listInWords, tabLabelOf } from "./file-titles.js";
import { currentFile, workspace } from "./open-files.js";
import { dropUnwrittenTyping } from "./saving.js";
import { replaceTexts, syncWithServer } from "./syncing.js";
import { askInDialog } from "./widgets.js";

/** Ask which unsaved changes to discard, and discard them as one step that Undo takes back. */
export async function askAndDiscard() {
  await syncWithServer();
  const unsavedFiles = workspace.files.filter((file) => file.isUnsaved);
  const current = currentFile();
  let answer = "all";
  if (unsavedFiles.length) {
    const titles = listInWords(unsavedFiles.map((file) => tabLabelOf(file.path)));
    /** @type {Record<string, string>} */
    const answers = { all: "Discard" };
    if (unsavedFiles.length > 1 && current.isUnsaved) {
      answers.all = "Discard all";
      answers.current = `Discard only those to ${tabLabelOf(current.path)}`;
    }
    answer = await askInDialog(`Discard the unsaved changes to ${titles}?`, answers);
  }
  if (!answer) return;

  dropUnwrittenTyping();
  const files = answer === "all" ? unsavedFiles : [current];
  // The event comes last, since its saved text may lack a chapter and so close that chapter's file.
  await replaceTexts([...files].reverse().map((file) => ({ file, text: file.savedText })));
}
