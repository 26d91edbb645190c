// @ts-check
// Lists what a category can need and how it can score, in a player's words and as the file's keys.

import { clamp } from "../../shared/clamp.js";
import { valueAt } from "../file-data.js";
import { currentFile } from "../open-files.js";
import { parseFaces } from "./dice-faces.js";

/**
 * @import { Place, Slot } from "../types.js"
 * @typedef {object} FollowUp Some choices lead to a question, such as "Which numbers".
 * @property {string} label
 * @property {Place} place The answer goes here, within the choice's keys.
 * @property {(text: string) => unknown} [parse]
 * @typedef {{words: string, keys: any, followUp?: FollowUp}} RuleChoice
 */

/**
 * This choice sets the category's `written` key, in place of its `score`.
 * @type {RuleChoice}
 */
export const WRITTEN_POINTS = { words: "players write their own points", keys: null };

const COUNTS_FROM_TWO = "two three four five six seven eight nine ten eleven twelve".split(" ");
const USUAL_DICE = 5;
const USUAL_SIDES = 6;
/** The menus are made for no more dice or sides than this, however large a number was typed. */
const LARGEST_SETTING = 20;

// These are only the values that a choice starts with, before the person answers its question.
const HIGH_FACE_SHARE = 0.66;
const STARTING_POINTS = 25;
const STARTING_PENALTY = -10;

/**
 * Return the current game's numbers of dice and sides, or the usual ones where it has no number.
 */
function diceAndSides() {
  const { data } = currentFile();
  return {
    dice: clamp(Number(data.dice) || USUAL_DICE, 1, LARGEST_SETTING),
    sides: clamp(Number(data.sides) || USUAL_SIDES, 1, LARGEST_SETTING),
  };
}

/**
 * Return choices such as "two alike" and "three alike", up to the highest count.
 * @param {string} key
 * @param {string} words
 * @param {number} highestCount
 * @returns {RuleChoice[]}
 */
function choicesForEachCount(key, words, highestCount) {
  const countWords = COUNTS_FROM_TWO.slice(0, highestCount - 1);
  return countWords.map((countWord, index) => ({
    words: `${countWord} ${words}`,
    keys: { [key]: index + 2 },
  }));
}

/**
 * Return the question whose answer is the list of faces under this key.
 * @param {string} key
 * @returns {FollowUp}
 */
const askForFaces = (key, label = "Which numbers") => ({ label, place: [key], parse: parseFaces });

/** Return the conditions that the menu "It needs" offers for the current game's dice. */
export function conditionChoices() {
  const { dice, sides } = diceAndSides();
  const longestStraight = Math.min(dice, sides);
  const someFaces = [1, 2, 3].slice(0, longestStraight);
  /** @type {RuleChoice[]} */
  const choices = [{ words: "any roll", keys: null }];
  choices.push(...choicesForEachCount("of_a_kind", "alike", dice));
  if (dice >= 4) choices.push({ words: "two pairs", keys: { of_a_kind: [2, 2] } });
  if (dice >= 5) choices.push({ words: "three alike and a pair", keys: { of_a_kind: [3, 2] } });
  if (dice >= 6) choices.push({ words: "three pairs", keys: { of_a_kind: [2, 2, 2] } });
  choices.push(
    ...choicesForEachCount("straight", "in a row", longestStraight),
    { words: "only odd dice", keys: { only: "odd" } },
    { words: "only even dice", keys: { only: "even" } },
    { words: "only certain numbers…", keys: { only: someFaces }, followUp: askForFaces("only") },
    {
      words: "certain dice…",
      keys: { has: someFaces },
      followUp: askForFaces("has", "Which dice"),
    },
    {
      words: "a high total…",
      keys: { total: { at_least: dice * Math.ceil(sides * HIGH_FACE_SHARE) } },
      followUp: { label: "At least", place: ["total", "at_least"] },
    },
    {
      words: "a low total…",
      keys: { total: { at_most: dice * Math.ceil(sides / 3) } },
      followUp: { label: "At most", place: ["total", "at_most"] },
    },
    {
      words: "an exact total…",
      keys: { total: dice * Math.ceil(sides / 2) },
      followUp: { label: "Exactly", place: ["total"] },
    },
  );
  return choices;
}

/**
 * Return the ways to score that a category's `score`, `first_roll` or `otherwise` offers.
 * @param {Slot} slot
 */
export function scoreChoices({ field, place }) {
  const category = valueAt(currentFile().data, place.slice(0, -1));
  const isForMiss = place.at(-1) === "otherwise";
  const highestFace = diceAndSides().sides;
  /** @type {RuleChoice[]} */
  const choices = [];
  if (field.unset) choices.push({ words: field.unset, keys: null });
  choices.push({ words: "add all the dice", keys: { sum: "all" } });
  if (category?.when?.of_a_kind && !isForMiss) {
    choices.push({ words: "add the dice that are alike", keys: { sum: "matched" } });
  }
  choices.push(
    { words: "add the odd dice", keys: { sum: "odd" } },
    { words: "add the even dice", keys: { sum: "even" } },
    { words: "add certain numbers…", keys: { sum: [highestFace] }, followUp: askForFaces("sum") },
    {
      words: "count certain numbers…",
      keys: { count: [highestFace] },
      followUp: askForFaces("count"),
    },
    {
      words: "a fixed number of points…",
      keys: isForMiss ? STARTING_PENALTY : STARTING_POINTS,
      followUp: { label: "Points", place: [] },
    },
  );
  if (field.mayBeWritten) choices.push(WRITTEN_POINTS);
  return choices;
}
