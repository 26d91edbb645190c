// @ts-check
// The open file as a form, one group of fields at a time, with each fault at its field.

import { el } from "../shared/dom.js";
import { drawFields, LISTS } from "./controls/item-lists.js";
import { NAMED } from "./controls/new-chapters.js";
import { RULES } from "./controls/scoring-rules.js";
import { sections } from "./controls/sections.js";
import { SEVERAL } from "./controls/simple-lists.js";
import { idOf, SINGLE, textOnly, view } from "./controls/single-values.js";
import { morph } from "./morph.js";
import { desk, isBusy, openFile } from "./open-files.js";
import { button, FORMS, part } from "./widgets.js";

/** @import { Slot } from "./controls/single-values.js" */
/** @import { Fault, Place } from "./open-files.js" */

/** @type {Record<string, (slot: Slot) => any>} */
const CONTROLS = { ...SINGLE, ...SEVERAL, ...RULES, ...NAMED, ...LISTS, hidden: () => null };
const LEFT_OVER = "More";
/** By file. @type {Record<string, string>} */
const shownGroups = {};

/** @type {(slot: Slot) => any} */
function draw(slot) {
  const { field, value } = slot;
  if (field.isShownOnlyIfSet && value === null) return null;
  const needsText = field.kind in SINGLE || ["file", "game"].includes(field.kind);
  const isUnfit = needsText && value !== null && typeof value !== "string";
  return (isUnfit ? textOnly : (CONTROLS[field.kind] ?? textOnly))(slot);
}

/** @returns {Record<string, string[]>} */
function groups() {
  const form = FORMS[openFile().kind];
  const keys = form.fields.map((/** @type {any} */ { key }) => key);
  const grouped = Object.values(form.groups).flat();
  return {
    ...form.groups,
    [LEFT_OVER]: keys.filter((/** @type {string} */ key) => !grouped.includes(key)),
  };
}

const shownGroup = () => shownGroups[openFile().path] ?? Object.keys(groups())[0];

const groupOf = (/** @type {Place} */ [key]) =>
  Object.entries(groups()).find(([, keys]) => keys.includes(String(key)))?.[0];

/** Where it is not known, the outermost value that starts on its line. @param {Fault} fault */
export const placeOf = ({ place, line }) =>
  place.length ? place : (openFile().lines.find(([at, n]) => at.length && n === line)?.[0] ?? []);

/** With the form's labels in place of keys, and the items that it lies in. @param {Fault} fault */
export function inFormsWords(fault) {
  let [field, value, { message }] = [FORMS[openFile().kind], openFile().data, fault];
  const items = [];
  for (const key of placeOf(fault)) {
    value = value?.[key];
    if (typeof key === "number") {
      if (field?.noun) items.push(`${field.noun.replace(/^an? /, "")} ${key + 1}`);
      const kinds = field?.item?.variants;
      field = kinds
        ? kinds.find((/** @type {any} */ kind) => value?.[kind.key] !== undefined)
        : field?.item;
    } else {
      field = field?.fields?.find((/** @type {any} */ inner) => inner.key === key);
      if (field) message = message.replace(`"${key}"`, `“${field.label}”`);
    }
  }
  return { message, where: items.join(", ").replace(/^./, (letter) => letter.toUpperCase()) };
}

/** Unfolds all that leads to it. False if no group has it. @type {(place: Place, takesFocus?: boolean) => boolean} */
export function reveal(place, takesFocus = true) {
  const group = groupOf(place);
  if (!group) return false;
  shownGroups[openFile().path] = group;
  for (const [depth, key] of place.entries()) {
    if (typeof key === "number") view.openItems[idOf(place.slice(0, depth))] = key;
    if (takesFocus) view.unfolded.add(idOf(place.slice(0, depth)));
  }
  if (takesFocus) view.focus = idOf(place);
  return true;
}

/** @type {(form: HTMLElement, faults: Fault[]) => void} */
function addFaults(form, faults) {
  const fields = new Map(
    [...form.querySelectorAll("[data-place]")].map((e) => [e.getAttribute("data-place"), e]),
  );
  for (const fault of faults) {
    const place = placeOf(fault);
    const ways = place.map((_, depth) => JSON.stringify(place.slice(0, place.length - depth)));
    const field = ways.map((way) => fields.get(way)).find(Boolean);
    const note = field?.hasAttribute("data-is-needed")
      ? el("p.warning", {}, "Fill this in.")
      : el(fault.warning ? "p.warning" : "p.fault", {}, inFormsWords(fault).message);
    field?.append(note);
  }
}

/** What is being typed is newer than the file. */
function showValues() {
  const form = part("form");
  for (const control of form.querySelectorAll("[data-value]")) {
    const { value } = control.dataset;
    const isTypedIn = control === document.activeElement && control.tagName !== "SELECT";
    if (["checkbox", "radio"].includes(control.type)) control.checked = value === "true";
    else if (control.value !== value && (!isTypedIn || desk.isOverwritten)) control.value = value;
  }
  for (const pin of form.querySelectorAll("[data-left]")) Object.assign(pin.style, pin.dataset);
  if (!isBusy()) desk.isOverwritten = false; // until then, the data is of the old text
  const target = view.focus && form.querySelector(`#${view.focus.replace(/[^\w .-]/g, "")}`);
  const control = target?.matches?.("input, select, textarea, button")
    ? target
    : (target?.querySelector?.("input, select, textarea") ??
      target?.querySelector?.("button:enabled"));
  target?.scrollIntoView?.({ block: "nearest" });
  control?.focus();
  control?.select?.();
  view.focus = "";
}

export function showForm() {
  const { kind, data, path, lock, clash } = openFile();
  const faults = desk.faults.filter(({ file }) => file === path);
  const tab = (/** @type {string} */ name) => {
    const choose = () => {
      shownGroups[path] = name;
      part("form").scrollTop = 0;
      view.show();
    };
    const hasError = faults.some((fault) => !fault.warning && groupOf(placeOf(fault)) === name);
    return button(
      name,
      choose,
      { "aria-pressed": name === shownGroup() },
      hasError ? ".has-error" : "",
    );
  };
  morph(part("groups"), Object.keys(groups()).map(tab));
  const root = { field: FORMS[kind], place: [], value: data, siblings: [], draw };
  const fieldAt = (/** @type {string} */ key) =>
    root.field.fields.find((/** @type {any} */ f) => f.key === key);
  const keys = groups()[shownGroup()];
  const controls = keys.length
    ? drawFields(root, keys.map(fieldAt))
    : sections({
        ...root,
        field: fieldAt("categories"),
        place: ["categories"],
        value: data.categories,
      });
  const attributes = {
    id: `group-${path}-${shownGroup()}`,
    disabled: lock || clash !== null ? "" : null,
  };
  const form = el("fieldset.keys", attributes, controls);
  addFaults(form, faults);
  document.body.classList.toggle("pips", !(data.sides > 6));
  morph(part("form"), form);
  showValues();
}

/** Of the event's chapters, the one that is being worked on. */
export function chapterAtHand() {
  const { path, kind, data } = openFile();
  const inFile = Object.entries(desk.chapterFiles).find(([, file]) => file === path);
  if (inFile || kind !== "event" || !data) return inFile ? Number(inFile[0]) : undefined;
  if (shownGroup() === groupOf(["chapters"])) return view.openItems[idOf(["chapters"])];
  const route = [data.chapters].flat().findIndex((chapter) => chapter?.route !== undefined);
  return shownGroup() === groupOf(["stops"]) && route >= 0 ? route : undefined;
}
