// @ts-check
// Chooses the control for each kind of field that templates/web/studio/forms.yaml can name.

import { drawBonusGoalField } from "./bonus-goal.js";
import { drawWhenField } from "./conditions-field.js";
import { drawDiceSettingField } from "./dice-fields.js";
import { drawTextOnlyField } from "./field-parts.js";
import { drawFileField } from "./file-field.js";
import { drawGameField } from "./game-field.js";
import { drawCountOrList, drawItemList } from "./item-lists.js";
import { drawKeySet } from "./key-sets.js";
import { drawPinField } from "./map-pin.js";
import { drawScoreField, drawWrittenField } from "./score-field.js";
import {
  drawFacesField,
  drawLinesField,
  drawNameCheckboxes,
  drawNumbersField,
} from "./simple-lists.js";
import {
  drawCheckboxField,
  drawChoiceField,
  drawColorField,
  drawLanguageField,
  drawNameField,
  drawTextField,
  drawTypedTextField,
} from "./single-values.js";

/** @import { Control, Slot } from "../types.js" */

/** @type {Record<string, Control>} */
const CONTROLS_FOR_SINGLE_VALUES = {
  text: drawTextField,
  number: drawTextField,
  paragraphs: drawTextField,
  typed: drawTypedTextField,
  flag: drawCheckboxField,
  color: drawColorField,
  choice: drawChoiceField,
  language: drawLanguageField,
  pick: drawNameField,
  file: drawFileField,
  game: drawGameField,
};

/** @type {Record<string, Control>} */
const CONTROLS_FOR_SIMPLE_LISTS = {
  faces: drawFacesField,
  numbers: drawNumbersField,
  "dice-setting": drawDiceSettingField,
  lines: drawLinesField,
  some: drawNameCheckboxes,
};

/**
 * These controls see for themselves whether they can show a value.
 * @type {Record<string, Control>}
 */
const CONTROLS_FOR_ANY_VALUE = {
  when: drawWhenField,
  score: drawScoreField,
  written: drawWrittenField,
  goal: drawBonusGoalField,
  pin: drawPinField,
  keys: drawKeySet,
  list: drawItemList,
  counted: drawCountOrList,
  hidden: () => null,
};

/** @param {unknown} value */
const isSingleValue = (value) => value === null || typeof value === "string";

/**
 * Draw a slot with the control for its kind, or leave it to the text if no control can show it.
 * @param {Slot} slot
 */
export function drawControl(slot) {
  const { field, value } = slot;
  if (field.isShownOnlyIfSet && value === null) return null;
  let control = CONTROLS_FOR_ANY_VALUE[field.kind];
  if (isSingleValue(value)) control ??= CONTROLS_FOR_SINGLE_VALUES[field.kind];
  if ([value].flat().every(isSingleValue)) control ??= CONTROLS_FOR_SIMPLE_LISTS[field.kind];
  return control ? control(slot) : drawTextOnlyField(slot);
}
