// @ts-check
// Remembers the earlier texts of the open files, so that one Undo serves both the form and the
// text.

/**
 * @import { OpenFile } from "./types.js"
 * @typedef {{path: string, text: string, typingKey: string, time: number, action?: object}} UndoStep
 *   Steps that have the same `action` are undone together.
 * @typedef {"undo" | "redo"} Direction
 */

/** Typing in one place is a single step for Undo, until it pauses for this long. */
const PAUSE_BETWEEN_STEPS_MS = 1500;

/** @type {Record<Direction, UndoStep[]>} */
const steps = { undo: [], redo: [] };

/** @param {Direction} direction */
export const hasStepTo = (direction) => steps[direction].length > 0;

/**
 * Return the action that the next step to undo or redo is a part of, if any.
 * @param {Direction} direction
 */
export const actionOfNextStep = (direction) => steps[direction].at(-1)?.action;

/**
 * Remember a file's text, which is about to change.
 * @param {OpenFile} file
 * @param {string} typingKey Changes with the same key, in quick succession, are undone together.
 * @param {object} [action] This stands for one action that changes several files.
 */
export function rememberForUndo(file, typingKey = "", action = undefined) {
  const time = performance.now();
  const lastStep = steps.undo.at(-1);
  const isSameTyping =
    typingKey !== "" && lastStep?.typingKey === typingKey && lastStep.path === file.path;
  if (isSameTyping && time - lastStep.time < PAUSE_BETWEEN_STEPS_MS) lastStep.time = time;
  else steps.undo.push({ path: file.path, text: file.text, typingKey, time, action });
  steps.redo = [];
}

/**
 * Give one of the files the text of the last step to undo or redo, and return that file.
 * Return undefined if there is no such step, or if its file is no longer open.
 * @param {Direction} direction
 * @param {OpenFile[]} files
 */
export function restoreStep(direction, files) {
  const step = steps[direction].pop();
  const file = files.find(({ path }) => path === step?.path);
  if (!step || !file) return undefined;
  const wayBack = direction === "undo" ? "redo" : "undo";
  steps[wayBack].push({ ...step, text: file.text, typingKey: "" });
  file.text = step.text;
  return file;
}
