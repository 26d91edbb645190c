// @ts-check
// Draws how a category scores: by a formula, in tiers, or with points that the players write.

import { el } from "../../shared/dom.js";
import { asList, isSetOfKeys, valueAt, withNumbers } from "../file-data.js";
import { formState, idForPlace } from "../form-state.js";
import { currentFile, workspace } from "../open-files.js";
import { makeEdits } from "../syncing.js";
import { drawButton } from "../widgets.js";
import { drawLabeled } from "./field-parts.js";
import { drawKeySet } from "./key-sets.js";
import { drawQuestion, drawRuleMenu, findChoiceFor } from "./rule-menu.js";
import { scoreChoices, startingScore, subtractionChoices } from "./score-choices.js";
import { drawTiers } from "./score-tiers.js";

/**
 * @import { Slot } from "../types.js"
 * @import { RuleChoice } from "./rule-menu.js"
 */

// These choices change other keys of the category besides its `score`.
/** @type {RuleChoice} */
const IN_TIERS = { words: "points in tiers…", keys: null };
/** @type {RuleChoice} */
const WRITTEN_RANGE = { words: "players write their own points", keys: { from: 1, to: 100 } };
/** @type {RuleChoice} */
const WRITTEN_LIST = { words: "players write one of a few scores", keys: [1, 3, 6, 10] };

/** A category whose points the players write themselves may have none of these. */
const KEYS_ABOUT_DICE = ["score", "when", "first_roll", "otherwise", "examples"];

/**
 * Draw the menu for a score, and under it the rest of its formula or its tiers.
 * @param {Slot} slot
 */
export function drawScoreField(slot) {
  const { field, place, value } = slot;
  const owner = ownerOf(slot);
  const isForMiss = field.key === "otherwise";
  // The file's own choice stays on offer, so that its fault makes sense.
  const hasAlikeDice = Boolean(owner?.when?.of_a_kind) || value?.sum === "matched";
  const choices = scoreChoices({ hasAlikeDice, isForMiss });
  if (field.unset) choices.unshift({ words: field.unset, keys: null });
  const base = withoutAdjustments(value);
  let chosen = findChoiceFor(base, choices);
  const isFormula = Boolean(chosen) && isSetOfKeys(value);
  if (field.isMainScore) {
    choices.push(IN_TIERS, WRITTEN_RANGE, WRITTEN_LIST);
    if (owner.written) chosen = Array.isArray(owner.written) ? WRITTEN_LIST : WRITTEN_RANGE;
    else if (Array.isArray(value)) chosen = IN_TIERS;
  }
  const id = idForPlace(place);
  const choose = (/** @type {RuleChoice} */ choice) => writeChoice(slot, choice);
  const menu = drawRuleMenu({ id, place, value: base, choices, chosen, choose });
  return [
    drawLabeled(slot, [menu, isFormula && drawAdjustments(slot)]),
    chosen === IN_TIERS && drawTiers(slot),
  ];
}

/**
 * Return the category or the tier that has this score.
 * @param {Slot} slot
 */
const ownerOf = ({ place }) => valueAt(currentFile().data, place.slice(0, -1));

/**
 * Return a score without what its formula takes away, multiplies by or adds.
 * @param {any} score
 */
const withoutAdjustments = (score) =>
  isSetOfKeys(score) ? { ...score, minus: null, times: null, plus: null } : score;

/**
 * Draw what a formula takes away, multiplies by and adds, or a button that unfolds those.
 * @param {Slot} slot
 */
function drawAdjustments({ place, value }) {
  const id = idForPlace(place);
  const minusPlace = [...place, "minus"];
  const minusId = idForPlace(minusPlace);
  // Once unfolded they stay so, or emptying the last one would take it from under the cursor.
  if (value.minus ?? value.times ?? value.plus) formState.unfoldedIds.add(id);
  if (!formState.unfoldedIds.has(id)) {
    const unfold = () => {
      formState.unfoldedIds.add(id);
      formState.nextFocus = minusId;
      workspace.redrawScreen();
    };
    return drawButton("Take away, multiply or add", unfold, { class: "quiet" });
  }
  const [minusMenu, minusQuestions] = drawRuleMenu({
    id: minusId,
    place: minusPlace,
    value: value.minus ?? null,
    choices: subtractionChoices({ isSum: Boolean(value.sum) }),
    choose: (choice) => makeEdits([{ place: minusPlace, value: choice.keys }]),
  });
  const formula = { id, place, value };
  return [
    el("div.answer", {}, el("label", { for: minusId }, "Take away"), minusMenu),
    minusQuestions,
    drawQuestion(formula, { label: "Multiply by", place: ["times"], isOptional: true }),
    drawQuestion(formula, { label: "Then add", place: ["plus"], isOptional: true }),
  ];
}

/**
 * Write a choice to the file, with all that it changes in the category or the tier.
 * @param {Slot} slot
 * @param {RuleChoice} choice
 */
function writeChoice(slot, choice) {
  const ownerPlace = slot.place.slice(0, -1);
  const changes = Object.entries(keysChangedBy(choice, slot));
  const { siblings } = slot;
  return makeEdits(
    changes.map(([key, value]) => ({ place: [...ownerPlace, key], value, siblings })),
  );
}

/**
 * Return the new value of each key that a choice changes. Null removes a key.
 * @param {RuleChoice} choice
 * @param {Slot} slot
 * @returns {object}
 */
function keysChangedBy(choice, slot) {
  const { field } = slot;
  const score = withNumbers(slot.value);
  const when = withNumbers(ownerOf(slot).when ?? null);
  if (choice === WRITTEN_RANGE || choice === WRITTEN_LIST) {
    const removed = Object.fromEntries(KEYS_ABOUT_DICE.map((key) => [key, null]));
    return { written: choice.keys, ...removed };
  }
  if (choice === IN_TIERS) {
    const firstTier = { ...(when && { when }), score: score ?? startingScore() };
    return { score: [firstTier], when: null, written: null };
  }
  let newScore = choice.keys;
  if (isSetOfKeys(score) && isSetOfKeys(newScore)) {
    const isSameKind = Boolean(score.sum) === Boolean(newScore.sum);
    if (isSameKind) newScore = { ...score, ...newScore };
  }
  if (!field.isMainScore) return { [field.key]: newScore };
  // A category that leaves its tiers goes on needing what the first one did, besides its own.
  const tierWhen = Array.isArray(score) ? score[0]?.when : null;
  const newWhen =
    when && tierWhen ? { ...tierWhen, all: [...asList(tierWhen.all), when] } : (tierWhen ?? when);
  return { score: newScore, when: newWhen, written: null };
}

/**
 * Draw the scores that players may write: a list of them, or the ends of a range.
 * @param {Slot} slot
 */
export function drawWrittenField(slot) {
  const { field, value } = slot;
  if (!Array.isArray(value)) return drawKeySet(slot);
  return slot.drawControl({ ...slot, field: { ...field, kind: "numbers" } });
}
