// @ts-check
// Holds the names that have been typed but are not yet in the file.
//
// Other parts of a file refer to a stop or a category by its name, and follow it when it changes.
// So a name is written once, when its field is left, and never while it is empty or another's.

import { nameKey } from "../shared/name-key.js";
import { asList, isSetOfKeys } from "./file-data.js";
import { fileAt } from "./open-files.js";

/**
 * @import { Place } from "./types.js"
 * @typedef {object} NamedItem
 * @property {string} path This is the file that has the item.
 * @property {string} listKey This is a top-level key such as "stops", or else "sections".
 * @property {number} position
 * @property {string} name This is its name in the file, which is empty if it has none yet.
 * @typedef {NamedItem & {typed: string}} TypedName
 */

/** @type {TypedName[]} */
let typedNames = [];

/**
 * Return the name of each item in one of a file's lists, with "" for an item that has none.
 * @param {string} path
 * @param {string} listKey
 * @returns {string[]}
 */
function namesByPosition(path, listKey) {
  const data = fileAt(path)?.data;
  if (listKey === "sections") {
    const sections = asList(data?.categories).map((category) => category?.section);
    return [...new Set(sections.filter((section) => typeof section === "string" && section))];
  }
  const names = asList(data?.[listKey]).map((item) => (isSetOfKeys(item) ? item.name : item));
  return names.map((name) => (typeof name === "string" ? name : ""));
}

/** Return the typed names whose items still exist, each with the position that it has now. */
export function unwrittenNames() {
  for (const entry of typedNames) {
    const names = namesByPosition(entry.path, entry.listKey);
    if (names[entry.position] !== entry.name) entry.position = names.indexOf(entry.name);
  }
  typedNames = typedNames.filter((entry) => entry.position >= 0);
  return typedNames;
}

/** @param {NamedItem} item */
export const typedNameOf = ({ path, listKey, position }) =>
  unwrittenNames().find(
    (entry) => entry.path === path && entry.listKey === listKey && entry.position === position,
  );

/**
 * Remember what an item's field holds now. Its name in the file takes the typed one away.
 * @param {NamedItem} item
 * @param {string} typed
 */
export function holdTypedName(item, typed) {
  const earlier = typedNameOf(item);
  typedNames = typedNames.filter((entry) => entry !== earlier);
  if (typed.trim() !== item.name) typedNames.push({ ...item, typed });
}

export function dropTypedNames() {
  typedNames = [];
}

/**
 * Return the names that an item may not take.
 * @param {NamedItem} item
 */
function takenNames({ path, listKey, position, name }) {
  const names = namesByPosition(path, listKey).filter((_, other) => other !== position);
  // Categories and bonuses are rows of one pad.
  if (listKey === "categories") names.push(...namesByPosition(path, "bonuses"));
  if (listKey === "bonuses") names.push(...namesByPosition(path, "categories"));
  // A venue that is also a stop takes that stop along.
  if (listKey === "venues") {
    const stops = namesByPosition(path, "stops");
    const otherStops = stops.filter((stop) => nameKey(stop) !== nameKey(name));
    if (name && otherStops.length < stops.length) names.push(...otherStops);
  }
  return names;
}

/**
 * Return the sentence that says why a typed name cannot be written, or "" if it can.
 * @param {TypedName} entry
 */
export function whyUnusable(entry) {
  const typed = entry.typed.trim();
  const wayBack = entry.name ? `, or press Esc to keep “${entry.name}”` : "";
  if (!typed) return `It needs a name. Type one${wayBack}.`;
  const namesake = takenNames(entry).find((name) => nameKey(name) === nameKey(typed));
  return namesake ? `The name “${namesake}” is taken. Type another${wayBack}.` : "";
}

/**
 * Return the place of the field in which an item's name is typed.
 * @param {NamedItem} item
 * @returns {Place}
 */
export const placeOfName = ({ listKey, position }) => [listKey, position, "name"];
