// @ts-check
// Remembers what is to be checked: the game, the files of cards, and the doubts that were settled.

import { callServer, sendFile, showErrorIfAny } from "./server.js";
import { askInDialog } from "./widgets.js";

/**
 * A settlement is a flag of `scorepad check` with its values, and the words that describe it.
 * @typedef {{flag: string, values: string[], words: string}} Settlement
 */

const STORAGE_KEY = "cards";

/**
 * `played` is the chosen option of the game menu. Each file is its name and the server's key for
 * it.
 * @type {{played: string, files: [name: string, key: string][], settled: Settlement[]}}
 */
export const toCheck = JSON.parse(
  sessionStorage.getItem(STORAGE_KEY) ?? '{"played": "", "files": [], "settled": []}',
);

/**
 * The files are kept under their keys, to be sent again to a studio that was restarted.
 * @type {Map<string, File>}
 */
const uploadedFiles = new Map();

/** Store what is to be checked, so that it outlives a reload of this tab. */
export function keepOverReloads() {
  sessionStorage.setItem(STORAGE_KEY, JSON.stringify(toCheck));
}

/**
 * Add a settlement, unless it is there already.
 * @param {Settlement} settlement
 */
export function addSettlement(settlement) {
  const isKnown = toCheck.settled.some(({ words }) => words === settlement.words);
  if (!isKnown) toCheck.settled.push(settlement);
}

/** Forget the places to leave out. They were given among other files, and may mean others now. */
export function forgetSkippedPlaces() {
  toCheck.settled = toCheck.settled.filter(({ flag }) => flag !== "--skip");
}

/**
 * Upload a file and add it to those to check, asking first if another has its name.
 * A file with the same contents as one that is there is not added twice.
 * @param {File} file
 */
export async function addCardFile(file) {
  const answer = await sendFile("add_cards", file);
  if (showErrorIfAny(answer)) return;
  uploadedFiles.set(answer.key, file);
  if (toCheck.files.some(([, key]) => key === answer.key)) return;

  if (isNameTaken(file.name)) {
    const choice = await askInDialog(`There is already another file named ${file.name}.`, {
      replace: "Use only the new one",
      add: "Check both",
    });
    if (!choice) return;
    if (choice === "replace") toCheck.files = toCheck.files.filter(([name]) => name !== file.name);
  }
  toCheck.files.push([unusedFileName(file.name), answer.key]);
  forgetSkippedPlaces();
}

/** @param {string} wanted */
const isNameTaken = (wanted) => toCheck.files.some(([name]) => name === wanted);

/**
 * Return the name or, if a file to check has it, a numbered one such as "cards (2).csv".
 * @param {string} wanted
 */
function unusedFileName(wanted) {
  let name = wanted;
  for (let number = 2; isNameTaken(name); number++) {
    name = wanted.replace(/(\.\w+)?$/, ` (${number})$1`);
  }
  return name;
}

/**
 * Ask the server for its verdict, sending the files again if it was restarted and has lost them.
 * @param {() => object} describeCheck This returns what is to be checked, as the server takes it.
 */
export async function fetchVerdict(describeCheck) {
  const answer = await callServer("check", { wanted: describeCheck() });
  if (!answer.lacksFiles) return answer;
  for (const file of uploadedFiles.values()) await sendFile("add_cards", file);
  return callServer("check", { wanted: describeCheck() });
}
