// @ts-check
// Draws the menu for what earns a bonus, which sets one of three of its keys.

import { valueAt } from "../file-data.js";
import { idForPlace } from "../form-state.js";
import { currentFile } from "../open-files.js";
import { makeEdits } from "../syncing.js";
import { drawLabeled } from "./field-parts.js";
import { drawRuleMenu } from "./rule-menu.js";
import { isTrue } from "./single-values.js";

/**
 * @import { Slot } from "../types.js"
 * @import { RuleChoice } from "./rule-menu.js"
 */

const STARTING_SUM = 40;

/**
 * Draw the menu, unless the bonus has tiers, which say for themselves what earns them.
 * @param {Slot} slot
 */
export function drawBonusGoalField(slot) {
  const place = slot.place.slice(0, -1);
  const bonus = valueAt(currentFile().data, place);
  const goal = {
    at_least: bonus.at_least ?? null,
    at_most: bonus.at_most ?? null,
    no_zeros: isTrue(bonus.no_zeros) || null,
  };
  const hasGoal = Object.values(goal).some((value) => value !== null);
  if (bonus.tiers && !hasGoal) return null;

  const sum = Number(goal.at_least ?? goal.at_most) || STARTING_SUM;
  /** @type {RuleChoice[]} */
  const choices = [
    {
      words: "if they add up to enough…",
      keys: { at_least: sum },
      questions: [{ label: "At least", place: ["at_least"] }],
    },
    {
      words: "if they add up to little…",
      keys: { at_most: sum },
      questions: [{ label: "At most", place: ["at_most"] }],
    },
    { words: "if none of them holds 0", keys: { no_zeros: true } },
  ];
  /** @param {RuleChoice} choice */
  function choose({ keys }) {
    const { siblings } = slot;
    makeEdits(
      Object.keys(goal).map((key) => ({ place: [...place, key], value: keys[key], siblings })),
    );
  }
  const id = idForPlace(slot.place);
  const menu = drawRuleMenu({ id, place, value: hasGoal ? goal : null, choices, choose });
  // The field stands for whichever key is set, so that key's faults show at it.
  const setKey = Object.entries(goal).find(([, value]) => value !== null)?.[0] ?? "at_least";
  const element = drawLabeled({ ...slot, field: { ...slot.field, label: "It applies" } }, menu);
  element.dataset.place = JSON.stringify([...place, setKey]);
  return element;
}
