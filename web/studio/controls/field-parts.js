// @ts-check
// Draws the parts that all controls share, and writes a control's value to the file.

import { el } from "../../shared/dom.js";
import { placeBeside } from "../file-data.js";
import { formState, idForPlace } from "../form-state.js";
import { goToPlaceInText } from "../navigation.js";
import { workspace } from "../open-files.js";
import { makeEdits } from "../syncing.js";
import { booleanAttribute, drawButton } from "../widgets.js";

/** @import { Edit, Place, Slot } from "../types.js" */

/**
 * Write a slot's new value to the file, and remove any key that may not stand beside it.
 * @param {Slot} slot
 * @param {unknown} value Null removes the key.
 * @param {{isTyping?: boolean}} options Typing is joined with the keystrokes around it, for Undo.
 */
export function setValue({ field, place, siblings }, value, { isTyping = false } = {}) {
  /** @type {Edit[]} */
  const edits = [{ place, value, siblings }];
  if (field.clears && value !== null) edits.push({ place: placeBeside(place, field.clears) });
  return makeEdits(edits, { typingKey: isTyping ? idForPlace(place) : "" });
}

/** @param {Place} place */
const idOfHelp = (place) => `${idForPlace(place)}-help`;

/** @param {Slot} slot */
const drawHelp = ({ field, place }) =>
  field.help ? el("p.small", { id: idOfHelp(place) }, field.help) : null;

/**
 * Return the attributes by which a fault finds this field, and knows if it is only still empty.
 * @param {Slot} slot
 */
const attributesForFaults = ({ field, place, value }) => ({
  "data-place": JSON.stringify(place),
  "data-is-needed": booleanAttribute(field.isRequired && value === null),
});

/**
 * Draw one input between its label and its help.
 * @param {Slot} slot
 * @param {unknown} input
 * @returns {HTMLElement}
 */
export function drawLabeled(slot, input) {
  const { field, place } = slot;
  const labelAttributes = { for: idForPlace(place), class: field.isUnlabeled ? "unseen" : null };
  const label = el("label", labelAttributes, field.label);
  return el(`div.field.${field.kind}`, attributesForFaults(slot), label, input, drawHelp(slot));
}

/**
 * Draw several controls under a legend and its help.
 * @param {Slot} slot
 * @param {unknown} controls
 * @returns {HTMLElement}
 */
export function drawFieldset(slot, controls) {
  const legend = el("legend", {}, slot.field.label);
  const selector = `fieldset.field.${slot.field.kind}`;
  return el(selector, attributesForFaults(slot), legend, drawHelp(slot), controls);
}

/**
 * Return the attributes that tie an input to its label and its help, and give it a value to show.
 * The form copies that value in after each redraw, unless the input is being typed in.
 * @param {Slot} slot
 * @param {unknown} shownValue
 */
export const inputAttributes = ({ field, place }, shownValue) => ({
  id: idForPlace(place),
  "data-value": shownValue ?? "",
  "aria-describedby": field.help ? idOfHelp(place) : null,
});

/**
 * Return an event handler that passes on what its input or menu holds.
 * @param {(text: string) => unknown} takeText
 * @returns {(event: {target: HTMLInputElement}) => void}
 */
export const withInputText = (takeText) => (event) => {
  takeText(event.target.value);
};

/**
 * Return the handlers for an input whose text is written once, on Enter or when it is left.
 * @param {Slot} slot
 * @param {(text: string) => unknown} write
 */
export function handlersForWritingOnce({ place }, write) {
  return {
    oninput() {
      formState.unwrittenId = idForPlace(place);
      workspace.redrawScreen();
    },
    onchange: withInputText((typed) => {
      formState.unwrittenId = "";
      write(typed);
    }),
    // There is no change if the old text was typed again.
    onblur() {
      formState.unwrittenId = "";
      // An input also loses the focus when a redraw removes it, and no other may start during that.
      queueMicrotask(workspace.redrawScreen);
    },
  };
}

/**
 * Draw the note for such an input, while it holds text that is not yet written.
 * @param {Slot} slot
 */
export const drawUnwrittenNote = ({ place }) =>
  formState.unwrittenId === idForPlace(place) &&
  el("p.small.unwritten", {}, "Press Enter to use this.");

/**
 * Draw a plain button that removes a slot's value from the file.
 * @param {Slot} slot
 * @param {string} label
 */
export const drawClearButton = (slot, label) =>
  drawButton(label, () => setValue(slot, null), { class: "quiet" });

/** @param {Place} place */
export const drawEditInTextButton = (place) =>
  drawButton("Edit it in the text", () => goToPlaceInText(place), { class: "quiet" });

/**
 * Draw a field whose value the form cannot show, with a button that leads to it in the text.
 * @param {Slot} slot
 */
export function drawTextOnlyField(slot) {
  const note = slot.value === null ? "Only the text can set this. " : "This is kept as it is. ";
  return drawFieldset(slot, el("p.kept", {}, note, drawEditInTextButton(slot.place)));
}
