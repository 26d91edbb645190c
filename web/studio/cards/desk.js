// @ts-check
// Holds the desk that this tab shows. The server keeps it: a change is a request, and its answer is
// the desk's new view.

import { callServer } from "../server.js";
import { elementById } from "../widgets.js";

/**
 * A choice names the files of a game and of its event.
 * @typedef {{game: string, event: string | null}} Choice
 * @typedef {{key: string, words: string, about: string, whyUnused: string}} Decision
 */

/**
 * A desk that has `damage` has none of the fields after that one.
 * @typedef {object} View
 * @property {string} stamp It differs whenever anything else here may.
 * @property {string[]} notices
 * @property {string[]} rowLabels
 * @property {string} [faultyFile] This is the path of a game or an event that does not load.
 * @property {{message: string, canRecover: boolean}} [damage]
 * @property {string} [filesStamp]
 * @property {string[]} [files]
 * @property {Decision[]} [decisions]
 * @property {string} [rankBy]
 * @property {boolean} [hasResults]
 * @property {string} [html]
 */

export const desk = {
  /** @type {Choice | null} */
  choice: null,
  /** @type {View | null} */
  view: null,
  /** @type {{choice: Choice, group: string, label: string}[]} */
  choices: [],
  /**
   * These desks hold cards. The one that was changed last comes first.
   * @type {{choice: Choice, files: string[]}[]}
   */
  inUse: [],
  /**
   * These were dropped before a game was chosen.
   * @type {File[]}
   */
  waitingFiles: [],
  requestsUnderWay: 0,
  redrawScreen: () => {},
};

/** @type {Promise<unknown>} */
let lastRequest = Promise.resolve();

/**
 * Return the address of a desk.
 * @param {Choice} choice
 */
export function addressOf({ game, event }) {
  return `?${new URLSearchParams({ job: "cards", game, ...(event && { event }) })}`;
}

/**
 * Return the desk that an address names, or null.
 * @param {string} address
 * @returns {Choice | null}
 */
export function choiceAt(address) {
  const query = new URLSearchParams(address);
  const game = query.get("game");
  return game ? { game, event: query.get("event") } : null;
}

/**
 * Run a request after all earlier ones, so that an older view never covers a newer.
 * @template Result
 * @param {() => Promise<Result>} request
 */
export async function inTurn(request) {
  desk.requestsUnderWay++;
  elementById("verdict").setAttribute("aria-busy", true);
  const result = lastRequest.then(request);
  lastRequest = result.catch(() => {});
  try {
    return await result;
  } finally {
    desk.requestsUnderWay--;
    if (!desk.requestsUnderWay) elementById("verdict").removeAttribute("aria-busy");
  }
}

/**
 * Ask for something at the desk that is shown, and show the view that comes back.
 * @param {string} route
 * @returns {Promise<{error?: string, isStopped?: boolean}>}
 */
export function askDesk(route, fields = {}) {
  const { choice } = desk;
  return inTurn(async () => {
    const answer = await callServer(`cards/${route}`, { choice, ...fields });
    if (answer.error === undefined && choice === desk.choice) {
      desk.view = answer;
      desk.redrawScreen();
    }
    return answer;
  });
}

/** Bring the top of the verdict into sight, with any warnings above it, and give it the focus. */
export function focusVerdict() {
  elementById("card-results").scrollTop = 0;
  elementById("card-results").focus();
}

/** Fetch what can be chosen and which desks hold cards, and return the server's answer. */
export async function fetchChoices() {
  const answer = await callServer("cards/choices");
  if (answer.error === undefined) Object.assign(desk, answer);
  return answer;
}

/** Fetch the view again if another tab, or a saved game or event, has changed it. */
export async function followOtherTabs() {
  const { choice, view } = desk;
  if (!choice || desk.requestsUnderWay || document.hidden) return;
  const { stamp } = await callServer("cards/stamp", { choice });
  const isOvertaken = desk.requestsUnderWay || choice !== desk.choice || view !== desk.view;
  if (!stamp || stamp === view?.stamp || isOvertaken) return;
  await fetchChoices();
  await askDesk("view");
}
