// @ts-check
// One control for a list of small things: words, dice, or names from another list.

import { el } from "../../shared/dom.js";
import { openFile } from "../open-files.js";
import {
  at,
  idOf,
  input,
  listOf,
  namesFrom,
  row,
  set,
  textOnly,
  typed,
  view,
} from "./single-values.js";

/** @import { Slot } from "./single-values.js" */

/**
 * "4-6" is three faces, and so is "113" unless the dice have ten sides or more. What is no list of
 * faces stays text, for the format to refuse.
 * @param {string} text
 */
export function facesIn(text) {
  const sides = Number(openFile().data.sides ?? 6);
  const spelledOut = text.replace(
    /(^|[^\d–-])(\d\d?)s? *(?:-|–|\.\.|to) *(\d\d?)(?![\d–-])/g,
    (all, before, low, high) =>
      high - low > 0
        ? `${before}${Array.from({ length: high - low + 1 }, (_, n) => n + +low)}`
        : all,
  );
  if (/[^\d\s,;+&–-]/.test(spelledOut.replace(/and|or|['’]?s/g, ""))) return text;
  return spelledOut.match(sides < 10 ? /\d/g : /\d+/g)?.map(Number) ?? text;
}

export const facesAsText = (/** @type {any} */ faces) => [faces ?? ""].flat().join(" ");

const isFlat = (/** @type {any} */ value) =>
  [value].flat().every((item) => item === null || typeof item === "string");

/** @param {Slot} slot */
function faces(slot) {
  const oninput = (/** @type {any} */ { target }) => set(slot, facesIn(target.value) || null, true);
  return row(slot, input("input", slot, facesAsText(slot.value), { oninput, autocomplete: "off" }));
}

/** @param {Slot} slot */
function lines(slot) {
  const items = [slot.value ?? []].flat();
  const oninput = (/** @type {any} */ { target }) =>
    set(
      slot,
      target.value
        .split("\n")
        .map(typed)
        .filter((/** @type {any} */ n) => n !== null),
      true,
    );
  const rows = Math.min(items.length + 2, 12);
  return row(slot, input("textarea", slot, items.join("\n"), { oninput, rows }));
}

/** @param {Slot} slot */
function some(slot) {
  const { field, place } = slot;
  const names = namesFrom(field.from);
  // A bonus that counts a section counts these categories.
  const section = field.clears && at(openFile().data, [...place.slice(0, -1), field.clears]);
  const members = listOf(openFile().data[field.from]).filter((item) => item?.section === section);
  const listed = section ? members.map(({ name }) => name) : listOf(slot.value);
  const chosen = field.all && !Array.isArray(slot.value) ? names : listed;
  const box = (/** @type {string} */ name, /** @type {number} */ index) => {
    const onchange = (/** @type {any} */ { target: { checked } }) => {
      const now = checked ? [...chosen, name] : chosen.filter((other) => other !== name);
      if (field.all && !now.length) return view.show(); // none would mean all
      return set(slot, field.all && names.every((each) => now.includes(each)) ? field.all : now);
    };
    const attributes = { type: "checkbox", "data-value": chosen.includes(name), onchange };
    return el("label", {}, el("input", { id: `${idOf(place)}-${index}`, ...attributes }), name);
  };
  const all = [...new Set([...names, ...listOf(slot.value)])];
  const none = el("p.small", {}, `There are no ${field.from} yet.`);
  return row(slot, all.length ? el("div.boxes", {}, all.map(box)) : none, true);
}

/** @type {Record<string, (slot: Slot) => any>} */
export const SEVERAL = Object.fromEntries(
  Object.entries({ faces, lines, some }).map(([kind, control]) => [
    kind,
    (slot) => (isFlat(slot.value) ? control(slot) : textOnly(slot)),
  ]),
);
