// What the page remembers, kept per rules code. docs/web-page.md describes the format.

import { choicesOf } from "../play/match.js";
import { byId } from "./dom.js";
import { GAME, range, say } from "./game.js";
import { judgeGame } from "./ranking.js";

const VERSION = 1;
const KEY = `scorepad:${GAME.code}`;

export const newCard = () => ({ player: "", cells: {} });

const emptyState = () => ({
  version: VERSION,
  games: [{ number: 1, finished: false, cards: range(GAME.usualPlayers).map(newCard) }],
  open: null,
  names: null,
  match: null,
});

export let state = emptyState();

let lastSeen = null;
/** Why nothing is being saved, as a phrase. A save that we cannot read is never written over. */
let trouble = null;
let onChange = () => {};

function parsed(text) {
  const saved = JSON.parse(text);
  const usable = saved.version === VERSION && saved.games.some((game) => !game.finished);
  if (!usable) throw new Error("another format");
  for (const game of saved.games) judgeGame(game.cards);
  if (saved.match) choicesOf(saved.match);
  return saved;
}

/** Take up what another tab has saved. */
function load() {
  let text;
  try {
    text = localStorage.getItem(KEY);
  } catch {
    trouble = "storage_blocked";
    return;
  }
  if (text === lastSeen) return;
  lastSeen = text;
  try {
    state = text === null ? emptyState() : parsed(text);
    trouble = null;
  } catch {
    trouble = "storage_unreadable";
  }
}

function save() {
  if (trouble === "storage_unreadable") return;
  try {
    const text = JSON.stringify(state);
    localStorage.setItem(KEY, text);
    lastSeen = text;
    trouble = null;
  } catch {
    trouble = "storage_blocked";
  }
}

/** Every change goes through here: it starts from the latest save, so tabs never undo each other. */
export function update(change = () => {}) {
  load();
  change(state);
  save();
  byId("storage-note").textContent = trouble ? say(trouble) : "";
  onChange();
}

export function clearState() {
  update(() => {
    state = emptyState();
    trouble = null;
  });
}

export function watchState(listener) {
  onChange = listener;
  const refresh = () => {
    load();
    listener();
  };
  addEventListener("storage", refresh);
  addEventListener("pageshow", refresh);
  update();
}

/** The game on the pad: the one being entered, or a finished one being corrected. */
export const openGame = () =>
  state.games.find((game) => game.number === state.open) ??
  state.games.find((game) => !game.finished);

export function addGame(cards, finished) {
  const number = Math.max(...state.games.map((game) => game.number)) + 1;
  state.games.push({ number, finished, cards });
}
