// @ts-check
// The controls for one value, and what all controls share.

import { el, setText } from "../../shared/dom.js";
import { change, openFile } from "../open-files.js";
import { button, FORMS, options } from "../widgets.js";

/** @import { Place } from "../open-files.js" */
/**
 * One value in the form. `field` describes it, and `draw` gives the control for any other.
 * @typedef {{field: any, place: Place, value: any, siblings: string[], draw: (slot: Slot) => any}} Slot
 */

/** What is unfolded, and how to show the form again or go to the text. */
export const view = {
  /** @type {Record<string, number | undefined>} */
  openItems: {},
  /** @type {Set<string>} */
  unfolded: new Set(),
  focus: "",
  /** @type {any[]} */
  listing: [],
  /** @type {Record<string, any>} */
  sentences: {},
  show: () => {},
  goToText: (/** @type {Place} */ _) => {},
};

export const idOf = (/** @type {Place} */ place) => ["f", ...place].join("-");

/** @type {(data: any, place: Place) => any} */
export const at = (data, place) => place.reduce((inner, key) => inner?.[key] ?? null, data);

/** @type {(value: any) => any[]} */
export const listOf = (value) => (Array.isArray(value) ? value : []);

export const isKeys = (/** @type {any} */ value) => value?.constructor === Object;

/** @type {(text: string) => string | number | null} */
export const typed = (text) =>
  /^(0|-?[1-9]\d{0,8})$/.test(text.trim()) ? Number(text) : text.trim() || null;

/** `isTyping` joins it with the keystrokes around it. @type {(slot: Slot, value: any, isTyping?: boolean) => Promise<void>} */
export function set({ field, place, siblings }, value, isTyping = false) {
  const cleared = field.clears && value !== null ? [[...place.slice(0, -1), field.clears]] : [];
  const edits = [{ place, value, siblings }, ...cleared.map((other) => ({ place: other }))];
  return change(edits, isTyping ? idOf(place) : "");
}

/** What a field may be filled from. @param {string} source */
export function namesFrom(source) {
  const [list, key] = source === "sections" ? ["categories", "section"] : [source, "name"];
  const names = listOf(openFile().data[list]).map((item) => (isKeys(item) ? item[key] : item));
  return [...new Set(names.filter((name) => name && typeof name === "string"))];
}

/** A label, a control and its help. Its faults are added under them. @type {(slot: Slot, control: any, isGroup?: boolean) => HTMLElement} */
export function row({ field, place, value }, control, isGroup = false) {
  const attributes = {
    "data-place": JSON.stringify(place),
    "data-is-needed": field.isRequired && value === null ? "" : null,
  };
  const label = isGroup
    ? el("legend", {}, field.label)
    : el("label", { for: idOf(place), class: field.isUnlabeled ? "unseen" : null }, field.label);
  const help = field.help && el("p.small", { id: `${idOf(place)}-help` }, field.help);
  return el(
    `${isGroup ? "fieldset" : "div"}.field.${field.kind}`,
    attributes,
    label,
    isGroup ? [help, control] : [control, help],
  );
}

/** `data-value` is what it shows, unless it is being typed in. @type {(tag: string, slot: Slot, shown: any, more: object, ...children: any[]) => HTMLElement} */
export const input = (tag, { field, place }, shown, more, ...children) =>
  el(
    tag,
    {
      id: idOf(place),
      "data-value": shown ?? "",
      "aria-describedby": field.help ? `${idOf(place)}-help` : null,
      ...more,
    },
    children,
  );

/** @param {Slot} slot */
export const textOnly = (slot) =>
  row(
    slot,
    el(
      "p.kept",
      {},
      slot.value === null ? "Only the text can set this. " : "This is kept as it is. ",
      button("Edit it in the text", () => view.goToText(slot.place), {}, ".quiet"),
    ),
    true,
  );

/** @type {(control: HTMLInputElement, name: string) => void} */
export function refuseName(control, name) {
  const typed = control.value.trim();
  const cause = typed ? `Another is already named ${typed}` : "It needs a name";
  if (typed !== name) setText("message", `${cause}, so this is still ${name}.`);
  control.value = name;
}

/** Only an empty line means anything in print. @param {string | null} value */
const unwrapped = (value) => value?.trim().replace(/([^\n])\n(?!\n)/g, "$1 ");

/** @param {Slot} slot */
function text(slot) {
  const { field, place, value } = slot;
  const isLong = field.kind === "paragraphs";
  // Others refer to a name, and would lose it on its way through nothing or through another's.
  const others = place.length === 3 && place[2] === "name" ? namesFrom(String(place[0])) : null;
  const mustWait = (/** @type {string} */ name) =>
    others && value && name !== value && (!name || others.includes(name));
  const put = (/** @type {any} */ { target }) =>
    set(slot, typed(target.value) ?? (field.isItem ? "" : null), true);
  const suggestions = field.suggests && `${idOf(place)}-list`;
  const control = input(isLong ? "textarea" : "input", slot, unwrapped(value), {
    oninput: (/** @type {any} */ event) => mustWait(event.target.value.trim()) || put(event),
    onchange: (/** @type {any} */ { target }) =>
      mustWait(target.value.trim()) && refuseName(target, value),
    placeholder: ["string", "number"].includes(typeof field.default) ? field.default : null,
    autocomplete: "off",
    list: suggestions,
    rows: isLong ? Math.min(2 + Math.floor((value?.length ?? 0) / 55), 9) : null,
  });
  const list = suggestions && namesFrom(field.suggests).map((name) => [name, name]);
  return row(slot, [control, list && el("datalist", { id: suggestions }, options(list))]);
}

/** What the file has stays on offer, whatever it is. @type {(slot: Slot, choices: string[][], more?: any) => HTMLElement} */
export function select(slot, choices, more) {
  const { field, value } = slot;
  const usual = ["string", "number"].includes(typeof field.default) ? String(field.default) : "";
  const all = [...(usual ? [] : [["", field.unset ?? "Choose…"]]), ...choices];
  const now = value ?? usual;
  const [shown] = all.find(([key]) => key.toLowerCase() === now.toLowerCase()) ?? [now];
  if (!all.some(([key]) => key === shown)) all.push([now, now]);
  const onchange = (/** @type {any} */ { target }) => set(slot, typed(target.value));
  return row(slot, [input("select", slot, shown, { onchange }, options(all)), more]);
}

/** @param {Slot} slot */
function flag(slot) {
  const isOn = slot.value === null ? slot.field.default : /^(true|yes|on)$/i.test(slot.value);
  const onchange = (/** @type {any} */ { target }) => set(slot, target.checked);
  return row(slot, input("input", slot, isOn, { type: "checkbox", onchange }));
}

/** @param {Slot} slot */
function color(slot) {
  const oninput = (/** @type {any} */ { target }) => set(slot, target.value, true);
  const digits = (slot.value ?? "").replace("#", "").replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3");
  const usual = getComputedStyle(document.body).getPropertyValue("--light-accent").trim();
  const shown = /^[\da-f]{6}$/i.test(digits) ? `#${digits.toLowerCase()}` : usual;
  const reset = slot.value && button("Use the usual one", () => set(slot, null), {}, ".quiet");
  return row(
    slot,
    el("div.tools", {}, input("input", slot, shown, { type: "color", oninput }), reset),
  );
}

/** Those whose value is one piece of text. @type {Record<string, (slot: Slot) => any>} */
export const SINGLE = {
  text,
  number: text,
  paragraphs: text,
  flag,
  color,
  choice: (slot) => select(slot, Object.entries(slot.field.choices)),
  language: (slot) => select(slot, Object.entries(FORMS.languages)),
  pick: (slot) =>
    select(
      slot,
      namesFrom(slot.field.from).map((name) => [name, name]),
    ),
};
