// A text area over a numbered copy of its lines, which wraps as it does.

import { byId, el } from "../shared/dom.js";
import { elementById } from "./widgets.js";

export const area = elementById("text");

export function numberLines(faults) {
  const [lines, rows] = [area.value.split("\n"), byId("lines")];
  while (rows.children.length > lines.length) rows.lastChild.remove();
  for (const [index, line] of lines.entries()) {
    const row = rows.children[index] ?? rows.appendChild(el("div"));
    if (row.textContent !== line) row.textContent = line;
    const own = faults.filter((fault) => fault.line === index + 1);
    row.className = own.some((fault) => !fault.warning) ? "error" : own.length ? "warning" : "";
  }
}

function firstDifference(text) {
  let place = 0;
  while (place < area.value.length && area.value[place] === text[place]) place++;
  return place;
}

/** The cursor stays with its text, unless this is another file. */
export function showText(path, text) {
  const isSameFile = area.dataset.path === path;
  if (isSameFile && area.value === text) return;
  let cursor = isSameFile ? area.selectionStart : 0;
  if (cursor > firstDifference(text))
    cursor = Math.max(cursor + text.length - area.value.length, 0);
  area.dataset.path = path;
  area.value = text;
  area.setSelectionRange(cursor, cursor);
  if (!isSameFile) byId("editor").scrollTop = 0;
}

export function goToLine(number) {
  const lines = area.value.split("\n").slice(0, number);
  const end = lines.join("\n").length;
  area.focus({ preventScroll: true });
  area.setSelectionRange(end - lines.at(-1).trimStart().length, end);
  byId("lines").children[lines.length - 1].scrollIntoView({ block: "center" });
}

/** A new line starts under the one above, since YAML counts spaces. */
export function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
  document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}`);
}
