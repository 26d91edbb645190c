// @ts-check
// The three jobs, and choosing a file for two of them.

import { el, redraw, setText } from "../shared/dom.js";
import { call, succeeded } from "./server.js";
import { options, part, showScreen } from "./widgets.js";

export const addressOf = (/** @type {string} */ file) => `?${new URLSearchParams({ file })}`;

/** A shipped file opens as a copy in this folder, which can be changed. @param {any} file */
function link({ path, name, isInstalled, isUnsaved }) {
  const onclick = async (/** @type {MouseEvent} */ event) => {
    if (!isInstalled) return;
    event.preventDefault();
    const answer = await call("adopt", { main: path, file: path });
    if (succeeded(answer)) location.search = addressOf(answer.path);
  };
  const about = [isInstalled ? "comes with Scorepad" : path, isUnsaved && " • not saved"];
  return el("a.file", { href: addressOf(path), onclick }, el("b", {}, name), el("span", {}, about));
}

/** @param {any[]} files */
export function showHome(files) {
  const unsaved = files.filter(({ isUnsaved }) => isUnsaved).map(link);
  redraw(
    part("unsaved"),
    unsaved.length > 0 && el("section.card", {}, el("h2", {}, "Go on with"), unsaved),
  );
  showScreen("home");
}

/** @type {(files: any[], isEvent: boolean) => void} */
export function showChoices(files, isEvent) {
  const noun = isEvent ? "event" : "game";
  const all = files.filter((file) => file.isEvent === isEvent);
  // A shipped event can be printed as it is. A shipped game is a start for one's own.
  const toOpen = all.filter(({ isInstalled }) => isEvent || !isInstalled);
  redraw(
    part("existing"),
    el("h2", {}, isEvent ? "Open an event" : "Open a game"),
    toOpen.map(link),
  );
  part("existing").hidden = !toOpen.length;
  setText("new-title", `Start a new ${noun}`);
  const copies = all.map(({ path, name, stem }) => [path, `A copy of ${name} (${stem})`]);
  redraw(part("models"), options([["", `A blank ${noun}`], ...copies]));
  part("new").onsubmit = async (/** @type {any} */ event) => {
    event.preventDefault();
    const { title, model } = event.target.elements;
    event.submitter.disabled = true;
    const answer = await call("create", {
      name: title.value,
      model: model.value,
      is_event: isEvent,
    });
    if (succeeded(answer)) location.search = addressOf(answer.path);
    event.submitter.disabled = false;
  };
  showScreen("choose");
}
