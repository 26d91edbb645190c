// @ts-check
// Turns an answer to a doubt into a settlement, asking the person for any values that it needs.

import { el, redraw } from "../shared/dom.js";
import { drawButton, elementById } from "./widgets.js";

/**
 * @import { Flag, Settlement } from "./cards-to-check.js"
 */

/**
 * An answer's `flags` are arguments of `scorepad check`. Its `prompts` name the values to come.
 * @typedef {{label: string, flags: string[], prompts: string[]}} Answer
 */

/** This stands in a flag for a value that the person gives. On its own, it is another file. */
const VALUE_TO_COME = "…";

/** @param {Answer} answer */
export const needsAnotherFile = (answer) => answer.flags.includes(VALUE_TO_COME);

/**
 * Return the settlement for an answer once the person has given its values, or null for Cancel.
 * @param {Answer} answer
 * @param {string} about This is the place of the doubt.
 */
export async function askForSettlement(answer, about) {
  const values = answer.prompts.length ? await askForValues(answer) : [];
  return values && settlementOf(answer, about, values);
}

/**
 * Return the settlement for an answer, with the values put into its flags in order.
 * @param {Answer} answer
 * @param {string} about This is the place of the doubt.
 * @param {string[]} values
 * @returns {Settlement}
 */
export function settlementOf(answer, about, values) {
  const namesAndValues = answer.flags.filter((argument) => argument !== VALUE_TO_COME);
  const valuesLeft = [...values];
  const flags = [];
  for (let index = 0; index < namesAndValues.length; index += 2) {
    const [name, value] = namesAndValues.slice(index, index + 2);
    flags.push(withNextValue([name, value], valuesLeft));
  }
  const given = values.length ? ` (${values.join(", ")})` : "";
  return { flags, words: `${about}: ${answer.label}${given}` };
}

/**
 * Fill in a flag that waits for a value on either side of its "=", taking the first of those left.
 * @param {Flag} flag
 * @param {string[]} valuesLeft
 * @returns {Flag}
 */
function withNextValue([name, value], valuesLeft) {
  if (value.endsWith(`=${VALUE_TO_COME}`)) return [name, value.slice(0, -1) + valuesLeft.shift()];
  if (value.startsWith(`${VALUE_TO_COME}=`)) return [name, valuesLeft.shift() + value.slice(1)];
  return [name, value];
}

/**
 * Ask in a dialog for each of an answer's values, and return them, or null for Cancel.
 * @param {Answer} answer
 * @returns {Promise<string[] | null>}
 */
function askForValues({ label, prompts }) {
  const dialog = elementById("ask");
  const inputs = prompts.map(() => el("input", { required: "", autocomplete: "off" }));
  const fields = prompts.map((prompt, index) => el("label", {}, prompt, inputs[index]));
  const buttons = [el("button.main", {}, "Use this"), drawButton("Cancel", () => dialog.close(""))];
  /** @param {Event} submission */
  function onsubmit(submission) {
    submission.preventDefault();
    dialog.close("given");
  }
  const form = el(
    "form.fields",
    { onsubmit },
    el("div.asked-values", {}, fields),
    el("div.tools", {}, buttons),
  );
  redraw(dialog, el("h2", { id: "question" }, label), form);
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      const values = inputs.map((input) => input.value.trim());
      resolve(dialog.returnValue ? values : null);
    };
  });
}
