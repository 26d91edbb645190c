// @ts-check
// Keeps this tab's files and the server's in step. Each change, by form or in the text, becomes a
// new text, which the server keeps.

import { setText } from "../shared/dom.js";
import { oneAtATime } from "./one-at-a-time.js";
import { applyPendingEdits, currentFile, mergeServedFile, workspace } from "./open-files.js";
import { callServer, MAIN_FILE, showErrorIfAny } from "./server.js";
import { actionOfNextStep, rememberForUndo, restoreStep } from "./undo-history.js";

/**
 * @import { Edit, OpenFile, ServedFile } from "./types.js"
 * @import { Direction } from "./undo-history.js"
 * @typedef {() => Promise<{error?: string, isStopped?: boolean}>} SendRequest
 */

/** @type {{send: SendRequest, typingKey: string, isStarted: boolean}[]} */
const requestQueue = [];
/** This sums up the server's last state, to tell whether the pages may have changed since. */
let lastFingerprint = "";

/** Tell whether anything that the person has done is yet to reach the server. */
export const hasUnsentWork = () =>
  requestQueue.length > 0 || workspace.files.some((file) => file.text !== file.serverText);

/** Return a file whose text is newer than the server's, and does not wait on a clash. */
const findFileToSend = () =>
  workspace.files.find((file) => file.text !== file.serverText && file.clashingText === null);

/**
 * Send the changed texts and the queued requests, take in the server's state, and redraw the
 * screen.
 * Only one request is under way at a time, so that no answer is older than the one before it.
 */
export const syncWithServer = oneAtATime(async () => {
  let hasLatestState = false;
  while (!hasLatestState || findFileToSend() || requestQueue.length) {
    const fileToSend = findFileToSend();
    if (requestQueue.length && !fileToSend) {
      const wasAnswered = await sendFirstRequest();
      if (!wasAnswered) break;
      hasLatestState = false;
    } else {
      hasLatestState = await fetchState(fileToSend);
      if (!hasLatestState) break;
    }
  }
  workspace.redrawScreen();
});

/** Send the first queued request. If the server has stopped, leave it queued and return false. */
async function sendFirstRequest() {
  const [request] = requestQueue;
  request.isStarted = true;
  const answer = await request.send();
  if (answer.isStopped) return false;
  requestQueue.shift();
  const wasRefused = showErrorIfAny(answer);
  if (wasRefused) workspace.isOverwritten = true;
  return true;
}

/**
 * Take in the server's state of all files, after sending it one file's text if a file is given.
 * Return false if that fails.
 * @param {OpenFile} [fileToSend]
 */
async function fetchState(fileToSend) {
  const sentText = fileToSend?.text;
  let state;
  if (fileToSend) {
    const { path, version } = fileToSend;
    state = await callServer("edit", {
      main: MAIN_FILE,
      file: path,
      text: sentText,
      after: version,
    });
  } else {
    state = await callServer("state", { main: MAIN_FILE });
  }
  if (state.error !== undefined) {
    showErrorIfAny(state);
    return false;
  }
  /** @type {ServedFile[]} */
  const servedFiles = state.files;
  workspace.files = servedFiles.map((served) => {
    const wasSent = served.path === fileToSend?.path;
    return mergeServedFile(served, wasSent ? sentText : undefined);
  });
  workspace.stamps = state.stamps;
  workspace.hasKit = state.hasKit;
  workspace.chapterFiles = state.chapterFiles;
  workspace.backCoverFile = state.backCoverFile;
  refreshPagesIfChanged();
  return true;
}

/** Clear the last error and have the pages drawn again, if any file differs from the last time. */
function refreshPagesIfChanged() {
  const versions = workspace.files.map((file) => [file.path, file.version, file.isUnsaved]);
  const fingerprint = JSON.stringify([workspace.stamps, versions]);
  if (fingerprint === lastFingerprint) return;
  lastFingerprint = fingerprint;
  setText("message", "");
  workspace.refreshPages();
}

/**
 * Return the last queued request if it is for an earlier keystroke in the same field, and unsent.
 * @param {string} typingKey
 */
function findReplaceableRequest(typingKey) {
  const last = requestQueue.at(-1);
  const isReplaceable = typingKey !== "" && last?.typingKey === typingKey && !last.isStarted;
  return isReplaceable ? last : undefined;
}

/**
 * Send a request after all that was asked before it, and resolve once the server is up to date.
 * @param {SendRequest} send
 * @param {string} typingKey The request takes the place of one that waits with the same key.
 */
export function queueRequest(send, typingKey = "") {
  const replaced = findReplaceableRequest(typingKey);
  if (replaced) replaced.send = send;
  else requestQueue.push({ send, typingKey, isStarted: false });
  return syncWithServer();
}

/**
 * Give a file a new text, as a step that can be undone, and send it to the server.
 * @param {OpenFile} file
 * @param {string} text
 * @param {string} typingKey Changes with the same key, in quick succession, are undone together.
 */
export function setFileText(file, text, typingKey = "") {
  if (text !== file.text) rememberForUndo(file, typingKey);
  file.text = text;
  return syncWithServer();
}

/**
 * Show edits in the form at once, and have the server make them in the file's text in their turn.
 * @param {Edit[]} edits
 * @param {{typingKey?: string, file?: OpenFile}} options A typing key joins one field's keystrokes.
 */
export function makeEdits(edits, { typingKey = "", file = currentFile() } = {}) {
  if (findReplaceableRequest(typingKey)) file.pendingEdits.pop();
  const pending = { edits, isInText: false };
  file.pendingEdits.push(pending);

  /** @type {SendRequest} */
  async function send() {
    const textBefore = file.text;
    const answer = await callServer("change", { text: textBefore, edits });
    if (answer.isStopped) return answer;
    const isAccepted = answer.error === undefined;
    // If the text has changed meanwhile, the edits must be made again in the new one.
    if (isAccepted && file.text !== textBefore) return send();
    pending.isInText = true;
    if (isAccepted) setFileText(file, answer.text, typingKey);
    return answer;
  }

  const synced = queueRequest(send, typingKey);
  applyPendingEdits(file);
  workspace.redrawScreen();
  return synced;
}

/**
 * Undo or redo one step, once the server is up to date, and show the file that it changes.
 * @param {Direction} direction
 */
export async function undoOrRedo(direction) {
  if (hasUnsentWork()) await syncWithServer();
  const action = actionOfNextStep(direction);
  do {
    const file = restoreStep(direction, workspace.files);
    if (!file) return;
    workspace.currentPath = file.path;
    workspace.isOverwritten = true;
    await syncWithServer();
  } while (action && actionOfNextStep(direction) === action);
}

/**
 * Give files new texts in this order, as one action for Undo. This also settles any clash.
 * @param {{file: OpenFile, text: string}[]} replacements
 */
export async function replaceTexts(replacements) {
  const action = {};
  for (const { file, text } of replacements) {
    if (text !== file.text) rememberForUndo(file, "", action);
    file.text = text;
    file.clashingText = null;
    workspace.isOverwritten = true;
    await syncWithServer();
  }
  workspace.isOverwritten = true;
  workspace.redrawScreen();
}
