// @ts-check
// Shows the current file as a form, one group of fields at a time, with each fault at its field.

import { el } from "../shared/dom.js";
import { drawControl } from "./controls/by-kind.js";
import { currentDice } from "./controls/game-dice.js";
import { drawInnerFields } from "./controls/key-sets.js";
import { drawSections } from "./controls/sections.js";
import { addFaultsToFields, placeOfFault } from "./form-faults.js";
import { chooseGroup, groupOf, keysByGroup, shownGroup } from "./form-groups.js";
import { fieldFor, schemaOf } from "./form-schema.js";
import { formState } from "./form-state.js";
import { morph } from "./morph.js";
import { currentFile, workspace } from "./open-files.js";
import { hasUnsentWork } from "./syncing.js";
import { booleanAttribute, drawTab, elementById } from "./widgets.js";

/** @import { Fault, OpenFile } from "./types.js" */

/** Dice with more sides than this are drawn with numerals. */
const MOST_PIPS = 6;
/** Any other name of a face needs smaller type. */
const FITS_A_DIE = /^(.|\d\d)$/u;

export function showForm() {
  const file = currentFile();
  const faults = workspace.faults.filter((fault) => fault.file === file.path);
  const groupTabs = Object.keys(keysByGroup()).map((name) => drawGroupTab(name, faults));
  morph(elementById("groups"), groupTabs);

  const isReadOnly = file.lock !== "" || file.clashingText !== null;
  // With an id of its own, no group takes over the elements of the one that was shown before.
  const id = `group-${file.path}-${shownGroup()}`;
  const attributes = { id, disabled: booleanAttribute(isReadOnly) };
  const form = el("fieldset.keys", attributes, drawShownGroup(file));
  addFaultsToFields(form, faults);
  const { faces, areNamed } = currentDice();
  document.body.classList.toggle("pips", !areNamed && faces.length <= MOST_PIPS);
  const hasLongNames = faces.some((face) => !FITS_A_DIE.test(face));
  document.body.classList.toggle("long-names", hasLongNames);

  const container = elementById("form");
  const aroundFocus = elementsAroundFocus(container);
  morph(container, form);
  fillInValues(container);
  positionPins(container);
  moveFocusIfAsked(container);
  keepFocusIn(aroundFocus);
}

/**
 * Return the elements of the form that hold the focus, from the innermost out.
 * @param {HTMLElement} form
 */
function elementsAroundFocus(form) {
  const elements = [];
  for (let inner = document.activeElement; inner && form.contains(inner); ) {
    elements.push(inner);
    inner = inner.parentElement;
  }
  return elements;
}

/**
 * If a redraw took the focused control away, give the focus to the nearest one that is left.
 * Someone at the keyboard would otherwise start again from the top of the page.
 * @param {Element[]} aroundFocus
 */
function keepFocusIn(aroundFocus) {
  const focused = document.activeElement;
  if (focused !== document.body && !focused?.matches(":disabled")) return;
  const remaining = aroundFocus.flatMap((element) =>
    element.isConnected ? element : (document.getElementById(element.id) ?? []),
  );
  const controls = remaining.map(firstControlIn);
  controls.find((control) => control?.matches(":enabled"))?.focus({ preventScroll: true });
}

/**
 * Draw the tab that shows a group, marked if one of these faults is an error in that group.
 * @param {string} name
 * @param {Fault[]} faults
 */
function drawGroupTab(name, faults) {
  function choose() {
    chooseGroup(name);
    elementById("form").scrollTop = 0;
    workspace.redrawScreen();
  }
  const hasError = faults.some((fault) => !fault.warning && groupOf(placeOfFault(fault)) === name);
  const isChosen = name === shownGroup();
  return drawTab(name, choose, { isChosen, class: hasError ? "has-error" : null });
}

/**
 * Draw the controls of the group that is on show. The group with no keys is the one for sections.
 * @param {OpenFile} file
 */
function drawShownGroup(file) {
  const schema = schemaOf(file);
  const wholeFile = { field: schema, place: [], value: file.data, siblings: [], drawControl };
  const keys = keysByGroup()[shownGroup()];
  if (keys.length) {
    const fields = keys.map((key) => fieldFor(schema, key));
    return drawInnerFields(wholeFile, fields);
  }
  const field = fieldFor(schema, "categories");
  return drawSections({ ...wholeFile, field, place: ["categories"], value: file.data.categories });
}

/**
 * Give each control its `data-value`, except the one being typed in, which is newer than the file.
 * @param {HTMLElement} form
 */
function fillInValues(form) {
  /** @type {NodeListOf<HTMLInputElement>} */
  const controls = form.querySelectorAll("[data-value]");
  for (const control of controls) {
    const { value = "" } = control.dataset;
    if (control.type === "checkbox" || control.type === "radio") {
      control.checked = value === "true";
      continue;
    }
    const isBeingTypedIn = control === document.activeElement && control.tagName !== "SELECT";
    const keepsTyping = isBeingTypedIn && !workspace.isOverwritten;
    if (control.value !== value && !keepsTyping) control.value = value;
  }
  // Until the server has answered, the data are still those of the old text.
  if (!hasUnsentWork()) workspace.isOverwritten = false;
}

/**
 * Move each pin to its place on the map. The page's security policy forbids style attributes.
 * @param {HTMLElement} form
 */
function positionPins(form) {
  /** @type {NodeListOf<HTMLElement>} */
  const pins = form.querySelectorAll("[data-left]");
  for (const pin of pins) {
    pin.style.left = pin.dataset.left ?? "";
    pin.style.top = pin.dataset.top ?? "";
  }
}

/**
 * Scroll to the element that `formState.nextFocus` names, if any, and focus its first control.
 * @param {HTMLElement} form
 */
function moveFocusIfAsked(form) {
  // A key in the file may hold anything, even what no selector can.
  const safeFocus = formState.nextFocus.replace(/[^\w .-]/g, "");
  const target = safeFocus ? form.querySelector(`#${safeFocus}`) : null;
  if (target) {
    const control = firstControlIn(target);
    target.scrollIntoView({ block: "nearest" });
    control?.focus();
    control?.select?.();
  }
  formState.nextFocus = "";
}

/**
 * Return the element if it is a control, or else the first field inside it, or else a button.
 * @param {Element} element
 * @returns {any}
 */
function firstControlIn(element) {
  if (element.matches("input, select, textarea, button")) return element;
  return (
    element.querySelector("input, select, textarea") ?? element.querySelector("button:enabled")
  );
}
