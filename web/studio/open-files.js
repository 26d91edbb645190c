// @ts-check
// Holds the files that this browser tab has open, and merges in what the server says of them.

import { withEdit } from "./form-edits.js";
import { MAIN_FILE } from "./server.js";
import { rememberForUndo } from "./undo-history.js";

/** @import { Fault, OpenFile, ServedFile } from "./types.js" */

export const workspace = {
  /**
   * The main file is first. An event is followed by its games and texts.
   * @type {OpenFile[]}
   */
  files: [],
  /**
   * The path of each chapter's own file is kept under the chapter's position.
   * @type {Record<number, string>}
   */
  chapterFiles: {},
  /** This is the path of the playbook's back cover if that is Markdown, or else "". */
  backCoverFile: "",
  /** @type {Fault[]} */
  faults: [],
  currentPath: MAIN_FILE,
  /** This digest changes whenever a picture or another file that the pages use does. */
  stamps: "",
  /** This is true if the main file's kit has been built. */
  hasKit: false,
  /** This is true if the person has chosen the text over the form. */
  wantsText: false,
  /** This is true if the text has changed under the field that is being typed in. */
  isOverwritten: false,
  /** The editing screen sets this to the function that draws it. */
  redrawScreen: () => {},
  /** The editing screen sets this too. It is called when the printed pages may have changed. */
  refreshPages: () => {},
};

/** @param {string} path */
export const fileAt = (path) => workspace.files.find((file) => file.path === path);

/** Return the ruleset or event that this browser tab was opened for. */
export const mainFile = () => workspace.files[0];

export const isEditingAnEvent = () => mainFile().kind === "event";

/** Return the file that is on the screen. */
export const currentFile = () => fileAt(workspace.currentPath) ?? mainFile();

/** Tell whether the current file shows as text, by choice or because no form can be made of it. */
export const showsText = () => workspace.wantsText || !currentFile().data;

export const hasUnsavedFiles = () => workspace.files.some((file) => file.isUnsaved);

/**
 * Set a file's data to the server's, with the edits that the server has not yet seen.
 * @param {OpenFile} file
 */
export function applyPendingEdits(file) {
  const edits = file.pendingEdits.flatMap((pending) => pending.edits);
  file.data = file.serverData ? edits.reduce(withEdit, file.serverData) : file.serverData;
}

/**
 * Return the open file for one that the server describes, brought up to date. No typing is lost:
 * if both sides have changed the text, ours stays and the server's becomes its `clashingText`.
 * @param {ServedFile} served
 * @param {string} [sentText] This is the text that the server was just sent for this file, if any.
 * @returns {OpenFile}
 */
export function mergeServedFile(served, sentText) {
  const fromServer = { ...served, serverText: served.text, serverData: served.data };
  const file = fileAt(served.path);
  if (!file) return { ...fromServer, clashingText: null, vanishedText: "", pendingEdits: [] };

  const isChangedElsewhere = ![file.serverText, file.text, sentText].includes(served.text);
  const isChangedHere = file.text !== file.serverText && file.text !== served.text;
  const clashes = isChangedHere && (isChangedElsewhere || file.clashingText !== null);
  const clashingText = clashes ? served.text : null;

  let text = file.text;
  if (isChangedElsewhere && !isChangedHere) {
    rememberForUndo(file);
    workspace.isOverwritten = true;
    text = served.text;
  }

  let vanishedText = "";
  if (served.isMissing && !served.text) {
    vanishedText = file.vanishedText;
    if (!vanishedText && isChangedElsewhere) vanishedText = file.serverText;
  }

  Object.assign(file, fromServer, { text, clashingText, vanishedText });
  if (file.text === file.serverText) {
    file.pendingEdits = file.pendingEdits.filter((pending) => !pending.isInText);
  }
  applyPendingEdits(file);
  return file;
}
