// @ts-check
// Looks values up in a file's data, which may have any shape while the file is being written.

import { currentFile } from "./open-files.js";

/** @import { Place } from "./types.js" */

/** A longer number, or one with a leading zero, is kept as the text that was typed. */
const PLAIN_WHOLE_NUMBER = /^(0|-?[1-9]\d{0,8})$/;

/**
 * Return the value at a place, or null if there is none.
 * @param {any} data
 * @param {Place} place
 * @returns {any}
 */
export const valueAt = (data, place) => place.reduce((value, key) => value?.[key] ?? null, data);

/**
 * Return the place of another key in the same set of keys.
 * @param {Place} place
 * @param {string} key
 */
export const placeBeside = (place, key) => [...place.slice(0, -1), key];

/**
 * Return the value if it is a list, or else an empty list.
 * @param {unknown} value
 * @returns {any[]}
 */
export const asList = (value) => (Array.isArray(value) ? value : []);

/** @param {any} value */
export const isSetOfKeys = (value) => value?.constructor === Object;

/**
 * Return what to write for typed text: a whole number as a number, and null if there is no text.
 * @param {string} text
 */
export function valueForTyped(text) {
  const trimmed = text.trim();
  if (PLAIN_WHOLE_NUMBER.test(trimmed)) return Number(trimmed);
  return trimmed || null;
}

/**
 * Return a part of a file's data as it is written elsewhere: with numbers, and no empty keys.
 * @param {any} value
 * @returns {any}
 */
export function withNumbers(value) {
  if (Array.isArray(value)) return value.map(withNumbers);
  if (!isSetOfKeys(value)) return typeof value === "string" ? (valueForTyped(value) ?? "") : value;
  const entries = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(entries.map(([key, inner]) => [key, withNumbers(inner)]));
}

/**
 * Return the names in one of the current file's lists, such as "stops", each once.
 * @param {string} listKey "sections" gives the sections that the categories are in.
 * @returns {string[]}
 */
export function namesIn(listKey) {
  const { data } = currentFile();
  const isSections = listKey === "sections";
  const items = asList(isSections ? data.categories : data[listKey]);
  const nameKey = isSections ? "section" : "name";
  const values = items.map((item) => (isSetOfKeys(item) ? item[nameKey] : item));
  const names = values.filter((value) => typeof value === "string" && value !== "");
  return [...new Set(names)];
}
