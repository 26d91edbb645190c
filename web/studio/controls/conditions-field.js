// @ts-check
// Draws what a category or a tier needs, with a menu for each of its conditions.

import { el } from "../../shared/dom.js";
import { asList, isSetOfKeys, valueAt, withNumbers } from "../file-data.js";
import { formState, idForPlace } from "../form-state.js";
import { currentFile, workspace } from "../open-files.js";
import { makeEdits } from "../syncing.js";
import { drawButton } from "../widgets.js";
import { conditionChoices } from "./condition-choices.js";
import { drawLabeled, drawTextOnlyField } from "./field-parts.js";
import { drawRuleMenu } from "./rule-menu.js";

/**
 * @import { Edit, Place, Slot } from "../types.js"
 * @import { RuleChoice } from "./rule-menu.js"
 * @typedef {{place: Place, keys: any}} Condition It has one key, which stands at this place.
 */

/** @type {RuleChoice} */
const ANY_ROLL = { words: "any roll", keys: null };

/** This is the id of the menu for a condition that has been added, but not yet chosen. */
let unchosenId = "";

/**
 * Draw the conditions, unless the category's points are written or its tiers have their own.
 * @param {Slot} slot
 */
export function drawWhenField(slot) {
  const { place, value } = slot;
  const category = valueAt(currentFile().data, place.slice(0, -1));
  const needsNothing = category?.written || Array.isArray(category?.score);
  if (needsNothing && value === null) return null;
  if (value !== null && !isSetOfKeys(value)) return drawTextOnlyField(slot);

  const conditions = conditionsIn(value, place);
  const nextId = idOfMenu(slot, conditions.length);
  const hasUnchosen = !conditions.length || unchosenId === nextId;
  const shown = hasUnchosen ? [...conditions, { place, keys: null }] : conditions;
  function addMenu() {
    unchosenId = nextId;
    formState.nextFocus = nextId;
    workspace.redrawScreen();
  }
  const addButton = !hasUnchosen && drawButton("Add a condition", addMenu, { class: "quiet" });
  const menus = shown.map((_, index) => drawCondition(slot, shown, index));
  return drawLabeled(slot, [menus, addButton]);
}

/**
 * Return each of the conditions that must all hold, whether they stand together or under `all`.
 * @param {any} when
 * @param {Place} place
 * @returns {Condition[]}
 */
function conditionsIn(when, place) {
  const entries = Object.entries(when ?? {}).filter(([, value]) => value !== null);
  return entries.flatMap(([key, value]) => {
    const isListOfConditions = key === "all" && Array.isArray(value) && value.every(isSetOfKeys);
    if (!isListOfConditions) return { place, keys: { [key]: value } };
    return value.flatMap((inner, index) => conditionsIn(inner, [...place, key, index]));
  });
}

/**
 * @param {Slot} slot
 * @param {number} index
 */
const idOfMenu = ({ place }, index) => idForPlace(index ? [...place, "and", index] : place);

/**
 * Draw one condition's menu and questions. All but the first can be removed by a button.
 * @param {Slot} slot
 * @param {Condition[]} conditions
 * @param {number} index
 */
function drawCondition(slot, conditions, index) {
  const { place, keys } = conditions[index];
  const mayBeAnyRoll = conditions.length === 1 && !slot.field.isRequired;
  /** @param {any} newKeys Null removes the condition. */
  function replaceWith(newKeys) {
    unchosenId = "";
    const allKeys = conditions.map((other, at) => (at === index ? newKeys : other.keys));
    writeConditions(slot, allKeys.filter(Boolean));
  }
  const name = `Condition ${index + 1}`;
  const [menu, questions] = drawRuleMenu({
    id: idOfMenu(slot, index),
    label: index ? name : undefined,
    place,
    value: keys,
    choices: mayBeAnyRoll ? [ANY_ROLL, ...conditionChoices()] : conditionChoices(),
    choose: (choice) => replaceWith(choice.keys),
  });
  const label = `Remove ${name.toLowerCase()}`;
  const attributes = { class: "quiet", "aria-label": label, title: label };
  const removeButton =
    conditions.length > 1 && drawButton("✕", () => replaceWith(null), attributes);
  const placeOfFaults = keys && JSON.stringify([...place, ...Object.keys(keys)]);
  const line = el("div.answer", {}, index > 0 && "and", menu, removeButton);
  return el("div.condition", { "data-place": placeOfFaults }, line, questions);
}

/**
 * Write conditions so that they read back in the same order, and no menu moves under the cursor.
 * @param {Slot} slot
 * @param {object[]} conditions
 */
function writeConditions({ place, siblings }, conditions) {
  /** @type {Record<string, any>} */
  const when = {};
  for (const condition of conditions.map(withNumbers)) {
    const [key] = Object.keys(condition);
    // A key can stand only once, so the rest go in a list. A score can add up the dice that are
    // alike only if that condition is not in the list.
    const goesInList = key in when || (when.all && key !== "of_a_kind");
    if (goesInList) when.all = [...asList(when.all), condition];
    else Object.assign(when, condition);
  }
  /** @type {Edit[]} */
  const edits = [{ place, value: conditions.length ? when : null, siblings }];
  // A new key would otherwise be written after those that stay.
  if (conditions.length > 1) edits.unshift({ place });
  return makeEdits(edits);
}
