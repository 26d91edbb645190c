// @ts-check
// Asks in a dialog for the values of an answer or a correction.

import { el, redraw } from "../../shared/dom.js";
import { booleanAttribute, drawButton, elementById } from "../widgets.js";

/**
 * @typedef {object} ValueQuestion
 * @property {string} title
 * @property {string} hint
 * @property {{label: string, value?: string, isRequired: boolean}[]} fields
 * @property {(values: string[]) => Promise<{error?: string, isStopped?: boolean}>} use
 */

const STOPPED_MESSAGE = "The studio has stopped. Start it again, and then press Use this.";

/**
 * Ask for values and pass them to `use`. The dialog stays, with what was typed, until that works.
 * @param {ValueQuestion} question
 * @returns {Promise<boolean>} This is false for Cancel.
 */
export function askForValues({ title, hint, fields, use }) {
  const dialog = elementById("ask");
  /** @type {any[]} */
  const inputs = fields.map(({ value = "", isRequired }) =>
    el("input", { value, required: booleanAttribute(isRequired), autocomplete: "off" }),
  );
  const fault = el("p.fault", { role: "alert" });
  let isSending = false;

  /** @param {Event} submission */
  async function onsubmit(submission) {
    submission.preventDefault();
    if (isSending) return;
    isSending = true;
    const answer = await use(inputs.map((input) => input.value));
    isSending = false;
    if (answer.error === undefined) dialog.close("used");
    else fault.textContent = answer.isStopped ? STOPPED_MESSAGE : answer.error;
  }

  const labels = fields.map(({ label }, index) => el("label", {}, label, inputs[index]));
  const buttons = [el("button.main", {}, "Use this"), drawButton("Cancel", () => dialog.close(""))];
  const form = el(
    "form.fields",
    { onsubmit },
    el("div.asked-values", {}, labels),
    fault,
    el("div.tools", {}, buttons),
  );
  redraw(dialog, el("h2", { id: "question" }, title), hint && el("p.more", {}, hint), form);
  dialog.returnValue = "";
  dialog.showModal();
  inputs[0].select();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue !== "");
  });
}
