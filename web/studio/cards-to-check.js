// @ts-check
// Remembers what is to be checked: the game, the files of cards, and the doubts that were settled.

import { callServer, sendFile, showErrorIfAny } from "./server.js";
import { askInDialog } from "./widgets.js";

/**
 * A settlement is some flags of `scorepad check`, and the words that describe what they do.
 * @typedef {[name: string, value: string]} Flag
 * @typedef {{flags: Flag[], words: string}} Settlement
 */

const STORAGE_KEY = "cards-to-check";
const BARE_PLACE = /^((rows?|columns?|cells?) |[A-Z]+\d+=)/;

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

/**
 * Keep the settlements true to the files, now that these are no longer the ones named.
 * A place names its file only if there are several, so those of a lone file gain its name.
 * @param {string[]} earlierNames
 */
function carrySettlementsOver(earlierNames) {
  if (earlierNames.length === 1) {
    const [name] = earlierNames;
    for (const settlement of toCheck.settled) {
      settlement.flags = settlement.flags.map((flag) => withFileName(flag, name));
    }
  }
  const goneNames = earlierNames.filter((name) => !isNameTaken(name));
  const isAboutGoneFile = (/** @type {Flag} */ flag) =>
    goneNames.some((name) => namesFile(flag, name));
  toCheck.settled = toCheck.settled.filter(({ flags }) => !flags.some(isAboutGoneFile));
  if (!toCheck.files.length) toCheck.settled = toCheck.settled.filter(isOnlyAboutHeadings);
}

/** @param {Settlement} settlement */
const isOnlyAboutHeadings = ({ flags }) => flags.every(([name]) => name === "--map");

/**
 * Tell whether a flag's place is this file, or one of its worksheets or cells.
 * @param {Flag} flag
 * @param {string} fileName
 */
function namesFile([, value], fileName) {
  return value === fileName || [", ", " ["].some((next) => value.startsWith(fileName + next));
}

/**
 * Put the file's name before a flag's place, if that is only a row, a column or a cell.
 * @param {Flag} flag
 * @param {string} fileName
 * @returns {Flag}
 */
function withFileName(flag, fileName) {
  const [name, value] = flag;
  const lacksFile = name !== "--map" && !namesFile(flag, fileName) && BARE_PLACE.test(value);
  return lacksFile ? [name, `${fileName}, ${value}`] : flag;
}

/** Return the names of the files to check. */
const fileNames = () => toCheck.files.map(([name]) => name);

/**
 * Take a file from those to check, and with it the settlements about its places.
 * @param {string} unwantedName
 */
export function removeCardFile(unwantedName) {
  const earlierNames = fileNames();
  toCheck.files = toCheck.files.filter(([name]) => name !== unwantedName);
  carrySettlementsOver(earlierNames);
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
    if (choice === "replace") removeCardFile(file.name);
  }
  const earlierNames = fileNames();
  toCheck.files.push([unusedFileName(file.name), answer.key]);
  carrySettlementsOver(earlierNames);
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
