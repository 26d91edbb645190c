// A text area over a numbered copy of its lines, which wraps as it does.

import { byId, el } from "../shared/dom.js";

export const area = byId("text");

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

/** The cursor stays where it was, unless this is another file. */
export function showText(path, text) {
  const isSameFile = area.dataset.path === path;
  if (isSameFile && area.value === text) return;
  const cursor = isSameFile ? area.selectionStart : 0;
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

/** `text` is the present one with something added. It goes in as if typed, so Undo takes it out. */
export function typeInto(text) {
  let from = 0;
  while (from < area.value.length && area.value[from] === text[from]) from++;
  const added = text.slice(from, from + text.length - area.value.length);
  const isOnePiece = area.value.slice(0, from) + added + area.value.slice(from) === text;
  area.setSelectionRange(isOnePiece ? from : 0, isOnePiece ? from : area.value.length);
  area.focus({ preventScroll: true });
  document.execCommand("insertText", false, isOnePiece ? added : text);
}

/** A new line starts under the one above, since YAML counts spaces. */
export function keepIndent(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  event.preventDefault();
  const line = area.value.slice(0, area.selectionStart).split("\n").at(-1);
  document.execCommand("insertText", false, `\n${line.match(/^ */)[0]}`);
}
