// @ts-check
// Draws the controls for one plain value: a text, a number, a checkbox, a color or a menu.

import { clamp } from "../../shared/clamp.js";
import { el } from "../../shared/dom.js";
import { namesIn, valueForTyped } from "../file-data.js";
import { FORMS } from "../form-schema.js";
import { idForPlace } from "../form-state.js";
import { currentFile } from "../open-files.js";
import { typedNameOf } from "../typed-names.js";
import { drawOptions, optionsForLabels, optionsForNames } from "../widgets.js";
import {
  drawClearButton,
  drawLabeled,
  drawUnwrittenNote,
  handlersForWritingOnce,
  inputAttributes,
  setValue,
  withInputText,
} from "./field-parts.js";
import { drawNameInput } from "./name-input.js";

/** @import { Field, MenuOption, Slot } from "../types.js" */

// A box for paragraphs grows with its text, between these heights.
const FEWEST_TEXT_ROWS = 2;
const MOST_TEXT_ROWS = 9;
const LETTERS_PER_TEXT_ROW = 55;

/**
 * Return a field's default as text, or null if it has none that one input could show.
 * @param {Field} field
 */
function defaultText(field) {
  const isShowable = typeof field.default === "string" || typeof field.default === "number";
  return isShowable ? String(field.default) : null;
}

/**
 * Join the lines of each paragraph, since only an empty line means anything in print.
 * @param {string} text
 */
const joinWrappedLines = (text) => text.trim().replace(/([^\n])\n(?!\n)/g, "$1 ");

/**
 * Draw an input for a text or a number, or a larger box for paragraphs.
 * Each keystroke is written, except in a name or a section.
 * @param {Slot} slot
 */
export function drawTextField(slot) {
  const { field, place } = slot;
  const isNameOfItem = place.length === 3 && field.key === "name";
  if (isNameOfItem) return drawItemNameField(slot);
  const text = slot.value ?? "";
  // An item of a list stays when it is emptied. Any other key is removed.
  const valueIfEmpty = field.isItem ? "" : null;
  /** @param {string} typed */
  const write = (typed) => setValue(slot, valueForTyped(typed) ?? valueIfEmpty, { isTyping: true });
  // Translations follow a section's or a joker's name, so these are written only once.
  const isFollowed = place.length > 1 && ["name", "section"].includes(field.key);

  const suggestionsId = field.suggests ? `${idForPlace(place)}-list` : null;
  const attributes = {
    ...inputAttributes(slot, joinWrappedLines(text)),
    ...(isFollowed ? handlersForWritingOnce(slot, write) : { oninput: withInputText(write) }),
    placeholder: defaultText(field),
    autocomplete: "off",
    list: suggestionsId,
  };
  const parts = [];
  if (field.kind === "paragraphs") {
    const neededRows = FEWEST_TEXT_ROWS + Math.floor(text.length / LETTERS_PER_TEXT_ROW);
    parts.push(el("textarea", { ...attributes, rows: Math.min(neededRows, MOST_TEXT_ROWS) }));
  } else {
    parts.push(el("input", attributes));
  }
  if (suggestionsId) {
    const suggestions = optionsForNames(namesIn(field.suggests));
    parts.push(el("datalist", { id: suggestionsId }, drawOptions(suggestions)));
  }
  return drawLabeled(slot, [parts, drawUnwrittenNote(slot)]);
}

/**
 * Draw a box for text that prints as it is typed, so that every line and indent is kept.
 * @param {Slot} slot
 */
export function drawTypedTextField(slot) {
  const text = slot.value ?? "";
  // A chapter is known by its key, which must stay even while it is empty.
  const valueIfEmpty = slot.field.isRequired ? "" : null;
  const oninput = withInputText((typed) =>
    setValue(slot, typed.trim() ? typed.trimEnd() : valueIfEmpty, { isTyping: true }),
  );
  const wrappedRows = Math.floor(text.length / LETTERS_PER_TEXT_ROW);
  const neededRows = text.split("\n").length + wrappedRows + 1;
  const rows = clamp(neededRows, slot.field.rows ?? FEWEST_TEXT_ROWS, MOST_TEXT_ROWS);
  const attributes = { ...inputAttributes(slot, text.trimEnd()), oninput, rows };
  return drawLabeled(slot, el("textarea", attributes));
}

/**
 * Draw the name of an item in one of the file's lists, such as a stop.
 * @param {Slot} slot
 */
function drawItemNameField(slot) {
  const [listKey, position] = slot.place;
  const item = {
    path: currentFile().path,
    listKey: String(listKey),
    position: Number(position),
    name: slot.value ?? "",
  };
  const input = drawNameInput(item, (name) => setValue(slot, valueForTyped(name)));
  // A field that holds a typed name is not one that is still to be filled in.
  const field = typedNameOf(item) ? { ...slot.field, isRequired: false } : slot.field;
  return drawLabeled({ ...slot, field }, input);
}

/**
 * Draw a menu of these choices. What the file has stays on offer, whatever it is.
 * @param {Slot} slot
 * @param {MenuOption[]} choices
 * @param {unknown} [extras] These are drawn under the menu.
 */
export function drawMenuField(slot, choices, extras) {
  const usualValue = defaultText(slot.field) ?? "";
  const options = [...choices];
  if (!usualValue) options.unshift({ value: "", label: slot.field.unset ?? "Choose…" });
  const value = slot.value ?? usualValue;
  let chosen = options.find((option) => String(option.value).toLowerCase() === value.toLowerCase());
  if (!chosen) {
    chosen = { value, label: value };
    options.push(chosen);
  }
  const onchange = withInputText((picked) => setValue(slot, valueForTyped(picked)));
  const attributes = { ...inputAttributes(slot, chosen.value), onchange };
  return drawLabeled(slot, [el("select", attributes, drawOptions(options)), extras]);
}

/**
 * Draw a menu of the values that the format allows.
 * @param {Slot} slot
 */
export const drawChoiceField = (slot) => drawMenuField(slot, optionsForLabels(slot.field.choices));

/** @param {Slot} slot */
export const drawLanguageField = (slot) => drawMenuField(slot, optionsForLabels(FORMS.languages));

/**
 * Draw a menu of the names in another of the file's lists, such as its stops.
 * @param {Slot} slot
 */
export const drawNameField = (slot) =>
  drawMenuField(slot, optionsForNames(namesIn(slot.field.from)));

/**
 * Tell whether the format reads a flag's text as true.
 * @param {string | undefined} text
 */
export const isTrue = (text) => /^(true|yes|on)$/i.test(text ?? "");

/** @param {Slot} slot */
export function drawCheckboxField(slot) {
  const isChecked = slot.value === null ? slot.field.default : isTrue(slot.value);
  /** @param {{target: HTMLInputElement}} event */
  const onchange = (event) => setValue(slot, event.target.checked);
  const attributes = { ...inputAttributes(slot, isChecked), type: "checkbox", onchange };
  return drawLabeled(slot, el("input", attributes));
}

/**
 * Draw a color picker and, if the file sets a color, a button that goes back to the usual one.
 * @param {Slot} slot
 */
export function drawColorField(slot) {
  const usualColor = getComputedStyle(document.body).getPropertyValue("--light-accent").trim();
  const color = sixDigitColor(slot.value ?? "") ?? usualColor;
  const oninput = withInputText((picked) => setValue(slot, picked, { isTyping: true }));
  const picker = el("input", { ...inputAttributes(slot, color), type: "color", oninput });
  const resetButton = slot.value && drawClearButton(slot, "Use the usual one");
  return drawLabeled(slot, el("div.tools", {}, picker, resetButton));
}

/**
 * Return a color such as "F80" as a color picker needs it, "#ff8800", or null if it is no color.
 * @param {string} written
 */
function sixDigitColor(written) {
  const digits = written.replace("#", "").replace(/^(.)(.)(.)$/, "$1$1$2$2$3$3");
  return /^[\da-f]{6}$/i.test(digits) ? `#${digits.toLowerCase()}` : null;
}
