// @ts-check
// Draws one control for a whole list of small things: dice, words, or names from another list.

import { el } from "../../shared/dom.js";
import { asList, namesIn, placeBeside, valueAt, valueForTyped } from "../file-data.js";
import { idForPlace } from "../form-state.js";
import { currentFile, workspace } from "../open-files.js";
import { facesAsText, parseFaces } from "./dice-faces.js";
import {
  drawFieldset,
  drawLabeled,
  inputAttributes,
  setValue,
  withInputText,
} from "./field-parts.js";
import { currentDice, drawDice } from "./game-dice.js";

/** @import { Slot } from "../types.js" */

const SPARE_ROWS = 2;
const MOST_ROWS = 12;
const WITH_THOUSANDS = /^-?\d{1,3}(,\d{3})+$/;

/**
 * Draw an input for a list of dice faces, such as "1 1 3".
 * @param {Slot} slot
 */
export function drawFacesField(slot) {
  const oninput = withInputText((typed) => {
    const faces = typed === "" ? null : parseFaces(typed, currentDice(), { mayRepeat: true });
    setValue(slot, faces, { isTyping: true });
  });
  const attributes = inputAttributes(slot, facesAsText(slot.value));
  const input = el("input", { ...attributes, oninput, autocomplete: "off" });
  return drawLabeled(slot, [input, drawDice(slot.value)]);
}

/**
 * Draw an input for a list of numbers, such as "1, 3, 6".
 * @param {Slot} slot
 */
export function drawNumbersField(slot) {
  const oninput = withInputText((typed) => setValue(slot, numbersIn(typed), { isTyping: true }));
  const attributes = inputAttributes(slot, asList(slot.value).join(", "));
  return drawLabeled(slot, el("input", { ...attributes, oninput, autocomplete: "off" }));
}

/**
 * Return the numbers in a text such as "1,3,6" or "500, 1,500". An empty text gives one empty item,
 * since an empty list would take the field away. One with two meanings, such as "50,100, 200",
 * comes back as the only item, for the format to refuse.
 * @param {string} typed
 */
function numbersIn(typed) {
  const words = typed.split(/,?[\s;]+|,$/).filter(Boolean);
  const numbers = words.flatMap((word) => {
    const hasThousands = WITH_THOUSANDS.test(word) && (words.length > 1 || word.includes(",0"));
    return hasThousands ? word.replaceAll(",", "") : word.split(",").filter(Boolean);
  });
  const betweenCommas = words.flatMap((word) => word.split(",").filter(Boolean));
  if (betweenCommas.length > numbers.length && isRisingList(betweenCommas)) return [typed.trim()];
  return numbers.length ? numbers.map(valueForTyped) : [""];
}

/**
 * Tell whether each text is a greater number than the one before it. One that starts with a zero,
 * such as "000", can only be the end of a number in the thousands.
 * @param {string[]} texts
 */
const isRisingList = (texts) =>
  texts
    .slice(1)
    .every((text, index) => !text.startsWith("0") && Number(text) > Number(texts[index]));

/**
 * Draw a text box that holds a list with one item to a line. Commas also separate single words.
 * @param {Slot} slot
 */
export function drawLinesField(slot) {
  const items = [slot.value ?? []].flat();
  const oninput = withInputText((typed) => {
    const values = typed.split(slot.field.holdsWords ? /[\n,;]/ : "\n").map(valueForTyped);
    const newItems = values.filter((value) => value !== null);
    setValue(slot, newItems, { isTyping: true });
  });
  const rows = Math.min(items.length + SPARE_ROWS, MOST_ROWS);
  const attributes = inputAttributes(slot, items.join("\n"));
  return drawLabeled(slot, el("textarea", { ...attributes, oninput, rows }));
}

/**
 * Draw a checkbox for each name in another of the file's lists, and for any other that is chosen.
 * @param {Slot} slot
 */
export function drawNameCheckboxes(slot) {
  const names = namesIn(slot.field.from);
  const chosenNames = chosenNamesOf(slot, names);
  const offeredNames = [...new Set([...names, ...asList(slot.value)])];
  if (!offeredNames.length) {
    return drawFieldset(slot, el("p.small", {}, `There are no ${slot.field.from} yet.`));
  }
  const checkboxes = offeredNames.map((name, index) => {
    /** @param {{target: HTMLInputElement}} event */
    function onchange({ target }) {
      if (target.checked) writeChosenNames(slot, [...chosenNames, name], names);
      else
        writeChosenNames(
          slot,
          chosenNames.filter((other) => other !== name),
          names,
        );
    }
    const id = `${idForPlace(slot.place)}-${index}`;
    const attributes = { id, type: "checkbox", "data-value": chosenNames.includes(name), onchange };
    return el("label", {}, el("input", attributes), name);
  });
  return drawFieldset(slot, el("div.boxes", {}, checkboxes));
}

/**
 * Return the names that a slot stands for, whether it lists them, says "all" or goes by a section.
 * @param {Slot} slot
 * @param {string[]} allNames
 * @returns {string[]}
 */
function chosenNamesOf({ field, place, value }, allNames) {
  if (field.all && !Array.isArray(value)) return allNames;
  // A bonus that counts a section counts that section's categories.
  const { data } = currentFile();
  const section = field.clears && valueAt(data, placeBeside(place, field.clears));
  if (!section) return asList(value);
  const members = asList(data[field.from]).filter((item) => item?.section === section);
  return members.map((member) => member.name);
}

/**
 * Write the chosen names to the file, or the field's word for "all" if it has one and all are
 * chosen.
 * @param {Slot} slot
 * @param {string[]} chosenNames
 * @param {string[]} allNames
 */
function writeChosenNames(slot, chosenNames, allNames) {
  const wordForAll = slot.field.all;
  if (wordForAll && !chosenNames.length) {
    // An empty list would mean all of them, so the last box is checked again.
    workspace.redrawScreen();
    return;
  }
  const areAllChosen = allNames.every((name) => chosenNames.includes(name));
  setValue(slot, wordForAll && areAllChosen ? wordForAll : chosenNames);
}
