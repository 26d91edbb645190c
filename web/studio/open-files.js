// @ts-check
// This tab's files. Each change, by form or in the text, is a new text, which the server keeps.

import { setText } from "../shared/dom.js";
import { withEdit } from "./form-edits.js";
import { call, MAIN, oneAtATime, succeeded } from "./server.js";

/** @import { Edit } from "./form-edits.js" */
/** @typedef {import("./form-edits.js").Place} Place */
/**
 * `known` is the text as the server last had it, and `served` its data. `data` has the `pending`
 * edits too. `clash` is the server's text if both have changed since.
 * @typedef {{path: string, name: string, kind: string, lock: string, text: string, known: string,
 *   version: string, served: any, data: any, pending: {edits: Edit[], isWritten?: boolean}[],
 *   lines: [Place, number][], isMissing: boolean, isUnsaved: boolean, theirs: string | null,
 *   clash: string | null, vanished: string}} OpenFile
 */
/** @typedef {{file: string, line: number, place: Place, message: string, warning: boolean}} Fault */
/** @typedef {{file: string, text: string, key: string, time: number}} Step */

const ONE_STEP_MS = 1500;

export const desk = {
  /** @type {OpenFile[]} */
  files: [],
  /** @type {Record<number, string>} */
  chapterFiles: {},
  /** @type {Fault[]} */
  faults: [],
  /** @type {Step[]} */
  undo: [],
  /** @type {Step[]} */
  redo: [],
  path: MAIN,
  stamps: "",
  /** Whether the text has changed under the field that is being typed in. */
  isOverwritten: false,
  /** Called when there is something new to show, and when the pages may differ. */
  onState: () => {},
  onChange: () => {},
};

/** @type {{key: string, isStarted?: boolean, run: () => Promise<any>}[]} */
const tasks = [];
let lastSeen = "";

const fileAt = (/** @type {string} */ path) => desk.files.find((file) => file.path === path);
const unsent = () => desk.files.find((file) => file.text !== file.known && file.clash === null);
export const openFile = () => fileAt(desk.path) ?? desk.files[0];
export const isBusy = () =>
  tasks.length > 0 || desk.files.some(({ text, known }) => text !== known);

/** @type {(file: OpenFile, key: string) => void} */
function remember(file, key) {
  const [last, time] = [desk.undo.at(-1), performance.now()];
  const goesOn =
    key && last?.key === key && last.file === file.path && time - last.time < ONE_STEP_MS;
  if (goesOn) last.time = time;
  else desk.undo.push({ file: file.path, text: file.text, key, time });
  desk.redo = [];
}

/** @type {(theirs: any, sent?: string) => OpenFile} */
function merged(theirs, sent) {
  const ours = fileAt(theirs.path);
  if (!ours) return { ...theirs, known: theirs.text, clash: null, vanished: "", pending: [] };
  const isNews = ![ours.known, ours.text, sent].includes(theirs.text);
  const isOursNewer = ours.text !== ours.known && ours.text !== theirs.text;
  if (isNews && !isOursNewer) {
    remember(ours, "");
    desk.isOverwritten = true;
  }
  return Object.assign(ours, theirs, {
    text: isNews && !isOursNewer ? theirs.text : ours.text,
    known: theirs.text,
    clash: (isNews || ours.clash !== null) && isOursNewer ? theirs.text : null,
    vanished: theirs.isMissing && !theirs.text ? ours.vanished || (isNews ? ours.known : "") : "",
  });
}

/** @param {OpenFile} file */
function showPending(file) {
  file.data =
    file.served && file.pending.flatMap(({ edits }) => edits).reduce(withEdit, file.served);
}

/** @type {(state: any, file?: OpenFile, sent?: string) => void} */
function take(state, file, sent) {
  desk.files = state.files.map((/** @type {any} */ theirs) =>
    merged(theirs, theirs.path === file?.path ? sent : undefined),
  );
  for (const each of desk.files) {
    each.served = each.data;
    if (each.text === each.known) each.pending = each.pending.filter(({ isWritten }) => !isWritten);
    showPending(each);
  }
  Object.assign(desk, { stamps: state.stamps, chapterFiles: state.chapterFiles });
  const versions = desk.files.map((each) => [each.path, each.version, each.isUnsaved]);
  const seen = JSON.stringify([state.stamps, versions]);
  if (seen === lastSeen) return;
  lastSeen = seen;
  setText("message", "");
  desk.onChange();
}

/** One request at a time, so that no answer is older than the one before it. */
export const sync = oneAtATime(async () => {
  for (let isCurrent = false; !isCurrent || unsent() || tasks.length; ) {
    const [file, task] = [unsent(), tasks[0]];
    if (!file && task) {
      task.isStarted = true;
      const answer = await task.run();
      if (answer.isStopped) return desk.onState();
      tasks.shift();
      if (!succeeded(answer)) desk.isOverwritten = true;
      isCurrent = false;
      continue;
    }
    const text = file?.text;
    const state = await (file
      ? call("edit", { main: MAIN, file: file.path, text, after: file.version })
      : call("state", { main: MAIN }));
    if (state.error !== undefined) return succeeded(state) || desk.onState();
    take(state, file, text);
    isCurrent = true;
  }
  desk.onState();
});

/**
 * After all that was asked before it. A task takes the place of one that waits with the same `key`.
 * @type {(run: () => Promise<any>, key?: string) => Promise<void>}
 */
export function inTurn(run, key = "") {
  const last = tasks.at(-1);
  if (key && last?.key === key && !last.isStarted) last.run = run;
  else tasks.push({ key, run });
  return sync();
}

/** Changes with one `key` in quick succession are undone together. @type {(file: OpenFile, text: string, key?: string) => Promise<void>} */
export function write(file, text, key = "") {
  if (text !== file.text) remember(file, key);
  file.text = text;
  return sync();
}

/** They show at once, and reach the text in their turn. @type {(edits: Edit[], key?: string, file?: OpenFile) => Promise<void>} */
export function change(edits, key = "", file = openFile()) {
  const last = tasks.at(-1);
  if (key && last?.key === key && !last.isStarted) file.pending.pop();
  const pending = { edits, isWritten: false };
  file.pending.push(pending);
  /** @returns {Promise<any>} */
  const run = async () => {
    const { text } = file;
    const answer = await call("change", { text, edits });
    if (answer.isStopped) return answer;
    if (answer.error === undefined && file.text !== text) return run();
    pending.isWritten = true;
    if (answer.error === undefined) write(file, answer.text, key);
    return answer;
  };
  const done = inTurn(run, key);
  showPending(file);
  desk.onState();
  return done;
}

/** @type {(from: "undo" | "redo") => Promise<void>} */
export async function step(from) {
  await sync();
  const last = desk[from].pop();
  const file = last && fileAt(last.file);
  if (!last || !file) return;
  desk[from === "undo" ? "redo" : "undo"].push({ ...last, text: file.text, key: "" });
  file.text = last.text;
  Object.assign(desk, { path: file.path, isOverwritten: true });
  await sync();
}
