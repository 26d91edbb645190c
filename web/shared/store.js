// What the page remembers, kept for each rules code.

import { byId, setText, toast } from "./dom.js";
import { GAME, say } from "./game.js";
import { readSave } from "./read-save.js";
import { clearSave, emptySave, storageKeyFor } from "./save.js";
import { currentScreen, goTo, render, restoreFocus } from "./screens.js";
import { keepChangesOverReloads, lastChange, remember, snapshotOf, takeBack } from "./undo.js";
import { raiseChangedVersions, snapshotGames, withChangeBy } from "./versions.js";

export let state = emptySave();

/** Why nothing is being saved, as a phrase. A save that we cannot read is never written over. */
let trouble = null;
let lastSeen = null;
const listeners = [];

/** Take up what another tab has saved. */
function load() {
  let text;
  try {
    text = localStorage.getItem(storageKeyFor(GAME.code));
  } catch {
    trouble = "storage_blocked";
    return;
  }
  if (text === lastSeen) return;
  lastSeen = text;
  try {
    state = text === null ? emptySave() : readSave(text);
    trouble = null;
  } catch {
    trouble = "storage_unreadable";
  }
}

function store() {
  if (trouble === "storage_unreadable") return;
  try {
    const text = JSON.stringify(state);
    localStorage.setItem(storageKeyFor(GAME.code), text);
    lastSeen = text;
    trouble = null;
  } catch {
    trouble = "storage_blocked";
  }
}

function showState() {
  const change = lastChange(state);
  byId("undo").setAttribute("aria-disabled", !change);
  byId("undo").title = change?.what ?? "";
  setText("storage-note", trouble ? say(trouble) : "");
  document.body.classList.toggle("correcting", Boolean(state.draft));
  render();
  for (const listener of listeners) listener();
}

/**
 * Every change goes through here. It starts from the latest save, so tabs never undo each other.
 * `what` names it for Undo. Unless `change` sets versions itself, each game that it touches gets
 * a new one.
 */
export function update(what, change, run) {
  load();
  const [before, contents] = [snapshotOf(state), snapshotGames(state)];
  change(state);
  const after = snapshotOf(state);
  remember(before, after, { what, screen: currentScreen, run });
  if (before.versions === after.versions) raiseChangedVersions(state, contents);
  store();
  showState();
}

/** Other phones may have seen what is undone, so that too is a change. Undoing an import is not. */
function undo() {
  load();
  const contents = snapshotGames(state);
  const change = takeBack(state);
  if (change && !change.before.versions) raiseChangedVersions(state, contents);
  if (change?.before.cleared) {
    const ours = state.games.filter(({ phone }) => phone === state.phone);
    for (const { id } of ours) state.versions[id] = withChangeBy(state.versions[id], state.phone);
  }
  store();
  showState();
  if (!change) return;
  goTo(change.screen);
  toast(say("undone", { what: change.what }));
  if (!document.activeElement?.offsetParent) restoreFocus();
}

export const clearState = () =>
  update(say("clear"), () => {
    clearSave(state);
    trouble = null;
  });

export const watchState = (listener) => listeners.push(listener);

export function startStore() {
  const refresh = () => {
    load();
    showState();
  };
  byId("undo").onclick = undo;
  addEventListener("storage", refresh);
  addEventListener("pageshow", refresh);
  keepChangesOverReloads();
  load();
  store();
  showState();
}

/** The cards on the Check screen. */
export const openCards = () => state.draft?.cards ?? state.pad;
