// @ts-check
// Draws a menu of rules in a player's words, and the questions that the chosen rule leads to.

import { el } from "../../shared/dom.js";
import { isSetOfKeys, valueAt, valueForTyped } from "../file-data.js";
import { withEdit } from "../form-edits.js";
import { idForPlace } from "../form-state.js";
import { makeEdits } from "../syncing.js";
import { drawOptions, optionsForNames } from "../widgets.js";
import { facesAsText, parseFaces } from "./dice-faces.js";
import { drawEditInTextButton, withInputText } from "./field-parts.js";
import { currentDice, drawDice } from "./game-dice.js";

/**
 * @import { Place } from "../types.js"
 * @typedef {object} Question Some choices lead to questions, such as "Which numbers".
 * @property {string} label
 * @property {Place} place The answer goes here, within the choice's keys.
 * @property {{mayRepeat: boolean}} [faces] This is set if the answer is a list of faces.
 * @property {boolean} [isOptional]
 * @typedef {{words: string, keys: any, questions?: Question[]}} RuleChoice
 * @typedef {object} RuleMenu
 * @property {string} id
 * @property {Place} place The rule's keys are here.
 * @property {any} value These are the rule's keys as the file has them, or null.
 * @property {RuleChoice[]} choices
 * @property {(choice: RuleChoice) => unknown} choose This writes a choice to the file.
 * @property {RuleChoice} [chosen] If this is not given, it is found from the value.
 * @property {string} [label] This names a menu that has no label on the screen.
 */

/**
 * Return the question whose answer says which faces count.
 * @param {Place} place
 * @returns {Question}
 */
export function askWhichFaces(...place) {
  const label = currentDice().areNamed ? "Which faces" : "Which numbers";
  return { label, place, faces: { mayRepeat: false } };
}

/**
 * Draw the menu, with the chosen rule's questions. A rule that is not in it is left to the text.
 * @param {RuleMenu} menu
 */
export function drawRuleMenu(menu) {
  const { id, place, value, choices } = menu;
  const chosen = menu.chosen ?? findChoiceFor(value, choices);
  const options = optionsForNames(choices.map((choice) => choice.words));
  let underMenu = null;
  if (chosen) {
    underMenu = chosen.questions?.map((question) => drawQuestion(menu, question));
  } else if (value === null) {
    options.unshift({ value: "", label: "Choose…" });
  } else {
    options.unshift({ value: "", label: "a rule that only the text can show" });
    underMenu = drawEditInTextButton(place);
  }
  const onchange = withInputText((words) => {
    const picked = choices.find((choice) => choice.words === words);
    if (picked) menu.choose(picked);
  });
  const attributes = { id, "aria-label": menu.label, "data-value": chosen?.words ?? "", onchange };
  return [el("select", attributes, drawOptions(options)), underMenu];
}

/**
 * Return the first choice whose keys the file's value has, whatever the answers to its questions.
 * @param {unknown} value
 * @param {RuleChoice[]} choices
 */
export function findChoiceFor(value, choices) {
  return choices.find(({ keys, questions = [] }) => {
    let withSameAnswers = keys;
    for (const question of questions) {
      const answer = valueAt(value, question.place);
      if (!canShowAnswer(question, answer)) return false;
      withSameAnswers = withEdit(withSameAnswers, { place: question.place, value: answer });
    }
    return outlineOf(withSameAnswers) === outlineOf(value);
  });
}

/**
 * @param {Question} question
 * @param {unknown} answer
 */
function canShowAnswer(question, answer) {
  if (answer === null) return Boolean(question.isOptional);
  return question.faces ? Array.isArray(answer) : typeof answer === "string";
}

/**
 * Return a text that is equal for two values which the format reads alike.
 * @param {any} value
 * @returns {string}
 */
function outlineOf(value) {
  if (Array.isArray(value)) return `[${value.map(outlineOf)}]`;
  if (!isSetOfKeys(value)) return String(value).toLowerCase();
  const keys = Object.keys(value).filter((key) => value[key] !== null);
  return `{${keys.sort().map((key) => `${key}: ${outlineOf(value[key])}`)}}`;
}

/**
 * Draw a question with an input for its answer. Faces are also drawn as they were understood.
 * @param {{id: string, place: Place, value: any}} rule
 * @param {Question} question
 */
export function drawQuestion(rule, question) {
  const place = [...rule.place, ...question.place];
  const answer = valueAt(rule.value, question.place);
  // An empty answer is written as empty text, since no value at all would unmake the choice.
  const valueIfEmpty = question.isOptional ? null : "";
  const oninput = withInputText((typed) => {
    const value = question.faces
      ? parseFaces(typed, currentDice(), question.faces)
      : (valueForTyped(typed) ?? valueIfEmpty);
    makeEdits([{ place, value }], { typingKey: idForPlace(place) });
  });
  const input = el("input", {
    id: [rule.id, "answer", ...question.place].join("-"),
    "data-value": facesAsText(answer),
    autocomplete: "off",
    oninput,
  });
  return [el("label.answer", {}, question.label, input), question.faces && drawDice(answer)];
}
