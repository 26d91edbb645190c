// @ts-check
// Draws the menus for what a category needs and how it scores, and finds the file's rule in them.

import { el } from "../../shared/dom.js";
import { isSetOfKeys, placeBeside, valueAt, valueForTyped } from "../file-data.js";
import { idForPlace } from "../form-state.js";
import { currentFile } from "../open-files.js";
import { makeEdits } from "../syncing.js";
import { drawOptions, optionsForNames } from "../widgets.js";
import { facesAsText } from "./dice-faces.js";
import {
  drawEditInTextButton,
  drawLabeled,
  inputAttributes,
  setValue,
  withInputText,
} from "./field-parts.js";
import { conditionChoices, scoreChoices, WRITTEN_POINTS } from "./scoring-choices.js";

/**
 * @import { Edit, Place, Slot } from "../types.js"
 * @import { FollowUp, RuleChoice } from "./scoring-choices.js"
 */

const STARTING_WRITTEN_RANGE = { from: 1, to: 100 };
/** A category whose points the players write themselves may have none of these. */
const KEYS_ABOUT_DICE = ["when", "first_roll", "otherwise", "examples"];

/**
 * Tell whether the players write their own points in the category that this slot belongs to.
 * @param {Slot} slot
 */
const isInWrittenCategory = (slot) =>
  Boolean(valueAt(currentFile().data, placeBeside(slot.place, "written")));

/**
 * Draw the menu for what a category needs, unless its points are written and so need nothing.
 * @param {Slot} slot
 */
export function drawWhenField(slot) {
  if (isInWrittenCategory(slot)) return null;
  const choices = conditionChoices();
  return drawRuleMenu(slot, choices, findChoiceFor(slot.value, choices));
}

/**
 * Draw the menu for how a category scores.
 * @param {Slot} slot
 */
export function drawScoreField(slot) {
  const choices = scoreChoices(slot);
  const isWritten = slot.field.mayBeWritten && isInWrittenCategory(slot);
  const chosen = isWritten ? WRITTEN_POINTS : findChoiceFor(slot.value, choices);
  return drawRuleMenu(slot, choices, chosen);
}

/**
 * Return the choice whose keys the file's value has, whatever the answer to its question, if any.
 * @param {unknown} value
 * @param {RuleChoice[]} choices
 */
function findChoiceFor(value, choices) {
  return choices.find((choice) => {
    if (choice === WRITTEN_POINTS) return false;
    const answerPlace = choice.followUp?.place;
    if (value === null && answerPlace) return false;
    const choiceOutline = JSON.stringify(outlineOf(choice.keys, answerPlace));
    return choiceOutline === JSON.stringify(outlineOf(value, answerPlace));
  });
}

/**
 * Return a value in a form that can be compared: with every single value as text, as the file's
 * data have it, and with a question's answer blanked out.
 * @param {any} value
 * @param {Place} [answerPlace]
 * @returns {unknown}
 */
function outlineOf(value, answerPlace) {
  const isTheAnswer = answerPlace?.length === 0;
  // No question is answered with a set of keys, so one that stands there must not match.
  if (isTheAnswer) return isSetOfKeys(value) ? value : "";
  if (value === null) return null;
  if (typeof value !== "object") return String(value);
  return Object.entries(value).map(([key, inner]) => {
    const innerAnswerPlace = answerPlace?.[0] === key ? answerPlace.slice(1) : undefined;
    return [key, outlineOf(inner, innerAnswerPlace)];
  });
}

/**
 * Draw a menu of rules, with the chosen one's question. A rule that is none of them is left to the
 * text.
 * @param {Slot} slot
 * @param {RuleChoice[]} choices
 * @param {RuleChoice | undefined} chosen
 */
function drawRuleMenu(slot, choices, chosen) {
  const options = optionsForNames(choices.map((choice) => choice.words));
  let underMenu = null;
  if (chosen) {
    if (chosen.followUp) underMenu = drawFollowUp(slot, chosen.followUp);
  } else if (slot.value === null) {
    options.unshift({ value: "", label: "Choose…" });
  } else {
    options.unshift({ value: "", label: "a rule that only the text can show" });
    underMenu = drawEditInTextButton(slot.place);
  }
  const onchange = withInputText((words) => {
    const picked = choices.find((choice) => choice.words === words);
    writeChoice(slot, picked ?? { words, keys: slot.value });
  });
  const attributes = { ...inputAttributes(slot, chosen?.words), onchange };
  return drawLabeled(slot, [el("select", attributes, drawOptions(options)), underMenu]);
}

/**
 * Write a choice's keys to the file, and turn the category into a written one or back as it says.
 * @param {Slot} slot
 * @param {RuleChoice} choice
 */
function writeChoice(slot, choice) {
  if (!slot.field.mayBeWritten) return setValue(slot, choice.keys);
  const { place, siblings } = slot;
  const isWritten = choice === WRITTEN_POINTS;
  const writtenRange = isWritten ? STARTING_WRITTEN_RANGE : null;
  /** @type {Edit[]} */
  const edits = [
    { place: placeBeside(place, "written"), value: writtenRange, siblings },
    { place, value: choice.keys, siblings },
  ];
  if (isWritten) edits.push(...KEYS_ABOUT_DICE.map((key) => ({ place: placeBeside(place, key) })));
  return makeEdits(edits);
}

/**
 * Draw the question that a choice leads to, with an input for its answer.
 * @param {Slot} slot
 * @param {FollowUp} followUp
 */
function drawFollowUp(slot, followUp) {
  const { label, parse = valueForTyped } = followUp;
  const place = [...slot.place, ...followUp.place];
  const oninput = withInputText((typed) => {
    // An empty answer is written as empty text, since no value at all would unmake the choice.
    const value = parse(typed) ?? "";
    makeEdits([{ place, value }], { typingKey: idForPlace(place) });
  });
  const input = el("input", {
    id: `${idForPlace(slot.place)}-answer`,
    "data-value": facesAsText(valueAt(slot.value, followUp.place)),
    autocomplete: "off",
    oninput,
  });
  return el("label.answer", {}, label, input);
}
