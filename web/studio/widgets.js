// @ts-check
// Draws the buttons, menus and dialog that every screen of the studio uses, and switches screens.

import { byId, el, redraw } from "../shared/dom.js";

/** @import { MenuOption } from "./types.js" */

/**
 * Return an element that is known to be on the page, as whatever kind of element it is.
 * @type {(id: string) => any}
 */
export const elementById = byId;

/**
 * Show the screen with this id, and hide the others.
 * @param {string} id
 */
export function showScreen(id) {
  for (const screen of document.querySelectorAll("main")) screen.hidden = screen.id !== id;
  elementById("tools").hidden = id !== "desk";
}

/**
 * Return a click handler that runs the action once, even for a double click.
 * @param {() => unknown} action
 * @returns {(event: MouseEvent) => void}
 */
export const oncePerDoubleClick = (action) => (event) => {
  const clickCount = event.detail;
  if (clickCount < 2) action();
};

/**
 * Draw a button for which a double click counts once.
 * @param {unknown} label
 * @param {() => unknown} action
 * @param {object} attributes
 * @returns {HTMLElement}
 */
export function drawButton(label, action, attributes = {}) {
  const onclick = oncePerDoubleClick(action);
  return el("button", { type: "button", onclick, ...attributes }, label);
}

/**
 * Draw one of a row of buttons, of which the chosen one looks pressed.
 * @param {string} label
 * @param {() => unknown} choose
 * @param {{isChosen: boolean, [attribute: string]: unknown}} options
 */
export const drawTab = (label, choose, { isChosen, ...attributes }) =>
  drawButton(label, choose, { "aria-pressed": isChosen, ...attributes });

/**
 * Return the value that gives an element an attribute such as `disabled`, or that leaves it off.
 * @param {unknown} isSet
 */
export const booleanAttribute = (isSet) => (isSet ? "" : null);

/**
 * @param {MenuOption[]} options
 * @returns {HTMLElement[]}
 */
export const drawOptions = (options) =>
  options.map(({ value, label }) => el("option", { value }, label));

/**
 * Return a menu option for each name, which is both its value and its label.
 * @param {string[]} names
 */
export const optionsForNames = (names) => names.map((name) => ({ value: name, label: name }));

/** @param {Record<string, string>} labelsByValue */
export const optionsForLabels = (labelsByValue) =>
  Object.entries(labelsByValue).map(([value, label]) => ({ value, label }));

/**
 * Ask a question in a dialog, and return the key of the answer that is pressed, or "" for Cancel.
 * @param {string} question
 * @param {Record<string, string>} labelsByKey The first is the main answer.
 * @returns {Promise<string>}
 */
export function askInDialog(question, labelsByKey) {
  const dialog = elementById("ask");
  const answers = Object.entries({ ...labelsByKey, "": "Cancel" });
  const buttons = answers.map(([key, label], index) =>
    drawButton(label, () => dialog.close(key), { class: index === 0 ? "main" : null }),
  );
  redraw(dialog, el("h2", { id: "question" }, question), el("div.answers", {}, buttons));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}
