// @ts-check
// Draws a set of keys, such as a category or the joker, as one field under another.

import { el } from "../../shared/dom.js";
import { asList, isSetOfKeys, valueAt } from "../file-data.js";
import { keysOf } from "../form-schema.js";
import { formState, idForPlace } from "../form-state.js";
import { currentFile, workspace } from "../open-files.js";
import { drawButton } from "../widgets.js";
import { drawFieldset, drawTextOnlyField, setValue } from "./field-parts.js";

/** @import { Field, Slot } from "../types.js" */

/**
 * Draw a set of keys. One that the file may do without gets a button to add it or to remove it.
 * @param {Slot} slot
 */
export function drawKeySet(slot) {
  const { field, place, value } = slot;
  if (value !== null && !isSetOfKeys(value)) return drawTextOnlyField(slot);
  const isAlwaysShown = field.isRequired || field.isAlways || !field.noun;
  if (isAlwaysShown) {
    return el("div.keys", { "data-place": JSON.stringify(place) }, drawAllFields(slot));
  }
  if (value === null) {
    const keys = startingKeysOf(field);
    const addButton = drawButton(`Add ${field.noun}`, () => setValue(slot, keys));
    return drawFieldset(slot, addButton);
  }
  const removeLabel = `Remove ${field.noun.replace(/^an? /, "the ")}`;
  const removeButton = drawButton(removeLabel, () => setValue(slot, null));
  return drawFieldset(slot, [el("div.keys", {}, drawAllFields(slot)), removeButton]);
}

/**
 * Return the keys that a newly added set starts with. A joker gets the category for all dice alike.
 * @param {Field} field
 */
function startingKeysOf(field) {
  const keys = { ...field.starts };
  if (field.needsAllAlike) {
    const { categories, dice } = currentFile().data;
    const allAlike = asList(categories).find((category) => category?.when?.of_a_kind === dice);
    keys.category = allAlike?.name ?? null;
  }
  return keys;
}

/**
 * Draw the fields of a set of keys, with the rare ones folded behind "More settings".
 * @param {Slot} slot
 */
export function drawAllFields(slot) {
  const commonFields = slot.field.fields.filter((field) => !field.isRare);
  const rareFields = slot.field.fields.filter((field) => field.isRare);
  const controls = drawInnerFields(slot, commonFields);
  if (!rareFields.length) return controls;

  const id = idForPlace(slot.place);
  const { unfoldedIds } = formState;
  function toggle() {
    if (unfoldedIds.has(id)) unfoldedIds.delete(id);
    else unfoldedIds.add(id);
    workspace.redrawScreen();
  }
  const isUnfolded = unfoldedIds.has(id);
  const attributes = { class: "quiet fold", "aria-expanded": isUnfolded };
  controls.push(drawButton("More settings", toggle, attributes));
  if (isUnfolded) controls.push(...drawInnerFields(slot, rareFields));
  return controls;
}

/**
 * Draw a control for each of these fields of a set of keys.
 * @param {Slot} parent
 * @param {Field[]} fields
 */
export function drawInnerFields(parent, fields) {
  const { drawControl } = parent;
  const siblings = keysOf(parent.field);
  return fields.map((field) => {
    const place = [...parent.place, field.key];
    const value = valueAt(parent.value, [field.key]);
    const control = drawControl({ field, place, value, siblings, drawControl });
    // A redraw matches elements by position, so a field that is left out must keep its own.
    return control ?? el("div", { hidden: "" });
  });
}
