// @ts-check
// Runs the Text view: a text area that lies over a numbered copy of its lines, and wraps as it does.

import { el } from "../shared/dom.js";
import { elementById } from "./widgets.js";

/** @import { Fault } from "./types.js" */

/** @type {HTMLTextAreaElement} */
export const area = elementById("text");

/**
 * Bring the numbered lines up to date with the text, and color those that have a fault.
 * @param {Fault[]} faults
 */
export function numberLines(faults) {
  const lines = area.value.split("\n");
  const rows = elementById("lines");
  while (rows.children.length > lines.length) rows.lastChild.remove();
  for (const [index, line] of lines.entries()) {
    const row = rows.children[index] ?? rows.appendChild(el("div"));
    if (row.textContent !== line) row.textContent = line;
    row.className = classForLine(faults.filter((fault) => fault.line === index + 1));
  }
}

/** @param {Fault[]} faults */
function classForLine(faults) {
  if (!faults.length) return "";
  return faults.every((fault) => fault.warning) ? "warning" : "error";
}

/**
 * Return how many characters at the start of a text are the same in the text area.
 * @param {string} text
 */
function lengthInCommon(text) {
  let length = 0;
  while (length < area.value.length && area.value[length] === text[length]) length++;
  return length;
}

/**
 * Show a file's text. If that file is already on show, the cursor stays beside the same words.
 * @param {string} path
 * @param {string} text
 */
export function showText(path, text) {
  const isSameFile = area.dataset.path === path;
  if (isSameFile && area.value === text) return;
  let cursor = isSameFile ? area.selectionStart : 0;
  const isAfterChange = cursor > lengthInCommon(text);
  if (isAfterChange) cursor = Math.max(cursor + text.length - area.value.length, 0);
  area.dataset.path = path;
  area.value = text;
  area.setSelectionRange(cursor, cursor);
  if (!isSameFile) elementById("editor").scrollTop = 0;
}

/**
 * Scroll to a line, counted from 1, and select it without its indent.
 * @param {number} number
 */
export function goToLine(number) {
  const lines = area.value.split("\n").slice(0, number);
  const end = lines.join("\n").length;
  const start = end - (lines.at(-1) ?? "").trimStart().length;
  area.focus({ preventScroll: true });
  area.setSelectionRange(start, end);
  elementById("lines").children[lines.length - 1].scrollIntoView({ block: "center" });
}

/**
 * Make Enter indent the new line like the one above it, since YAML counts spaces.
 * @param {KeyboardEvent} event
 */
export function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const lineSoFar = area.value.slice(0, area.selectionStart).split("\n").at(-1) ?? "";
  const indent = lineSoFar.replace(/[^ ].*/, "");
  document.execCommand("insertText", false, `\n${indent}`);
}
