// @ts-check
// What every screen of the studio draws with.

import { byId, el, redraw } from "../shared/dom.js";

/** @type {(id: string) => any} */
export const part = byId;

/** The fields of both formats, from generator/studio/forms.py. */
export const FORMS = JSON.parse(part("forms").textContent);

/** @param {string} id */
export function showScreen(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
  part("tools").hidden = id !== "desk";
}

/** A double click counts once. @type {(words: any, act: () => unknown, more?: object, kind?: string) => HTMLElement} */
export const button = (words, act, more = {}, kind = "") =>
  el(
    `button${kind}`,
    { type: "button", onclick: (/** @type {MouseEvent} */ e) => e.detail < 2 && act(), ...more },
    words,
  );

/** @type {(choices: string[][]) => HTMLElement[]} */
export const options = (choices) => choices.map(([value, words]) => el("option", { value }, words));

/** Resolves to the key of the answer, or to "" for Cancel. @type {(question: string, answers: Record<string, string>, ...more: any[]) => Promise<string>} */
export function ask(question, answers, ...more) {
  const dialog = part("ask");
  const buttons = Object.entries({ ...answers, "": "Cancel" }).map(([key, words], index) =>
    button(words, () => dialog.close(key), {}, index ? "" : ".main"),
  );
  redraw(dialog, el("h2", { id: "question" }, question), more, el("div.answers", {}, buttons));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}

/** @type {(accept: string, take: (files: File[]) => unknown, multiple?: boolean) => void} */
export function chooseFiles(accept, take, multiple = false) {
  const chooser = Object.assign(part("chooser"), { accept, multiple, value: "" });
  chooser.onchange = () => take([...chooser.files]);
  chooser.click();
}

/** Anywhere on the page, since a file that misses would take its place. @param {(files: File[], target: any) => unknown} take */
export function takeDrops(take) {
  addEventListener(
    "dragover",
    (e) => e.dataTransfer?.types.includes("Files") && e.preventDefault(),
  );
  addEventListener("drop", (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    take([...event.dataTransfer.files], event.target);
  });
}

/** @type {(href: string, download: string) => void} */
export const download = (href, download) => el("a", { href, download }).click();

/** @param {number} chance */
export function percent(chance) {
  if (chance > 1e-12 && chance < 0.0005) return "under 0.1%";
  return chance > 0.9995 && chance < 1 - 1e-12 ? "over 99.9%" : `${(100 * chance).toFixed(1)}%`;
}
