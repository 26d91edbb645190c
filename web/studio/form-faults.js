// @ts-check
// Puts the server's faults into the form's own words, and under the fields that they are about.

import { el } from "../shared/dom.js";
import { schemaOf } from "./form-schema.js";
import { formState } from "./form-state.js";
import { currentFile } from "./open-files.js";
import { capitalized, withoutArticle } from "./wording.js";

/** @import { Fault, Field, Place } from "./types.js" */

/**
 * Return a fault's place or, if it has none, that of the outermost value that starts on its line.
 * @param {Fault} fault
 * @returns {Place}
 */
export function placeOfFault(fault) {
  if (fault.place.length) return fault.place;
  for (const [place, line] of currentFile().lines) {
    if (place.length && line === fault.line) return place;
  }
  return [];
}

/**
 * Return words for the items that a fault lies in, such as "Chapter 2, clue 1".
 * @param {Fault} fault
 */
export function itemsAroundFault(fault) {
  /** @type {Field | undefined} */
  let field = schemaOf(currentFile());
  let value = currentFile().data;
  const itemNames = [];
  for (const key of placeOfFault(fault)) {
    value = value?.[key];
    if (typeof key === "number") {
      if (field?.noun) itemNames.push(`${withoutArticle(field.noun)} ${key + 1}`);
      field = fieldOfItem(field, value);
    } else {
      field = field?.fields?.find((inner) => inner.key === key);
    }
  }
  return capitalized(itemNames.join(", "));
}

/**
 * Return the field that describes an item of a list. Where items come in kinds, its keys say which.
 * @param {Field | undefined} listField
 * @param {any} item
 * @returns {Field | undefined}
 */
function fieldOfItem(listField, item) {
  const variants = listField?.item?.variants;
  if (!variants) return listField?.item;
  return variants.find((variant) => item?.[variant.key] !== undefined);
}

/**
 * Append each fault to its own field or, if that is folded away, to the nearest one around it.
 * The same goes for the reason why an upload was refused.
 * @param {HTMLElement} form
 * @param {Fault[]} faults
 */
export function addFaultsToFields(form, faults) {
  const elements = [...form.querySelectorAll("[data-place]")];
  const elementsByPlace = new Map(
    elements.map((element) => [element.getAttribute("data-place"), element]),
  );
  for (const fault of faults) {
    const place = placeOfFault(fault);
    for (let depth = place.length; depth > 0; depth--) {
      const element = elementsByPlace.get(JSON.stringify(place.slice(0, depth)));
      if (!element) continue;
      element.append(drawFaultNote(fault, element));
      break;
    }
  }
  const { refusal } = formState;
  const { path, text } = currentFile();
  if (refusal?.path === path && refusal.text === text) {
    const note = el("p.fault", { id: "refusal", role: "alert" }, refusal.message);
    elementsByPlace.get(JSON.stringify(refusal.place))?.append(note);
  }
}

/**
 * Draw a fault's message for this field, or only a gentle prompt if the field is still empty.
 * @param {Fault} fault
 * @param {Element} fieldElement
 */
function drawFaultNote(fault, fieldElement) {
  if (fieldElement.hasAttribute("data-is-needed")) return el("p.warning", {}, "Fill this in.");
  return el(fault.warning ? "p.warning" : "p.fault", {}, fault.formMessage);
}
