// @ts-check
// Lists what a category can need of the dice, in a player's words and as the file's keys.

import { valueForTyped } from "../file-data.js";
import { NUMBER_WORDS } from "../wording.js";
import { currentDice } from "./game-dice.js";
import { askWhichFaces } from "./rule-menu.js";

/**
 * @import { DiceSet } from "./game-dice.js"
 * @import { Question, RuleChoice } from "./rule-menu.js"
 */

// These only decide the values that a choice starts with, before its questions are answered.
const HIGH_FACE_SHARE = 0.66;
const LOW_FACE_SHARE = 1 / 3;
const STARTING_FACES = 3;

/** Return the conditions that the current game's dice can meet. Each has a single key. */
export function conditionChoices() {
  const dice = currentDice();
  const choices = [...patternChoices(dice), ...faceChoices(dice)];
  if (!dice.areNamed) choices.push(...totalChoices(dice));
  return choices;
}

/**
 * Return the choices for dice that are alike or in a row.
 * @param {DiceSet} dice
 */
function patternChoices({ count, faces }) {
  const choices = choicesForEachCount("of_a_kind", "alike", count);
  if (count >= 4) choices.push({ words: "two pairs", keys: { of_a_kind: [2, 2] } });
  if (count >= 5) choices.push({ words: "three alike and a pair", keys: { of_a_kind: [3, 2] } });
  if (count >= 6) choices.push({ words: "three pairs", keys: { of_a_kind: [2, 2, 2] } });
  const longestStraight = Math.min(count, faces.length);
  return [...choices, ...choicesForEachCount("straight", "in a row", longestStraight)];
}

/**
 * Return choices such as "two alike" and "three alike", up to the highest count.
 * @param {string} key
 * @param {string} words
 * @param {number} highestCount
 * @returns {RuleChoice[]}
 */
function choicesForEachCount(key, words, highestCount) {
  return NUMBER_WORDS.slice(2, highestCount + 1).map((countWord, index) => ({
    words: `${countWord} ${words}`,
    keys: { [key]: index + 2 },
  }));
}

/**
 * Return the choices that ask for certain faces, on all the dice or on some.
 * @param {DiceSet} dice
 * @returns {RuleChoice[]}
 */
function faceChoices({ count, faces, areNamed }) {
  const someFaces = faces.slice(0, Math.min(STARTING_FACES, count)).map(valueForTyped);
  const highestFace = faces.slice(-1).map(valueForTyped);
  const certainFaces = areNamed ? "certain faces" : "certain numbers";
  const parities = areNamed ? [] : ["odd", "even"];
  const atLeast = Math.ceil(count / 2);
  /** @type {Question[]} */
  const howMany = [
    { label: "At least", place: ["count", "at_least"], isOptional: true },
    { label: "At most", place: ["count", "at_most"], isOptional: true },
  ];
  return [
    ...parities.map((parity) => ({ words: `only ${parity} dice`, keys: { only: parity } })),
    {
      words: `only ${certainFaces}…`,
      keys: { only: someFaces },
      questions: [askWhichFaces("only")],
    },
    {
      words: "certain dice…",
      keys: { has: someFaces },
      questions: [{ label: "Which dice", place: ["has"], faces: { mayRepeat: true } }],
    },
    ...parities.map((parity) => ({
      words: `so many ${parity} dice…`,
      keys: { count: { of: parity, at_least: atLeast } },
      questions: howMany,
    })),
    {
      words: `so many of ${certainFaces}…`,
      keys: { count: { of: highestFace, at_least: atLeast } },
      questions: [askWhichFaces("count", "of"), ...howMany],
    },
  ];
}

/**
 * Return the choices about what all the dice add up to.
 * @param {DiceSet} dice
 * @returns {RuleChoice[]}
 */
function totalChoices({ count, faces }) {
  const high = count * Math.ceil(faces.length * HIGH_FACE_SHARE);
  const low = count * Math.ceil(faces.length * LOW_FACE_SHARE);
  const atLeast = { label: "At least", place: ["total", "at_least"] };
  const atMost = { label: "At most", place: ["total", "at_most"] };
  return [
    { words: "an odd total", keys: { total: "odd" } },
    { words: "an even total", keys: { total: "even" } },
    { words: "a high total…", keys: { total: { at_least: high } }, questions: [atLeast] },
    { words: "a low total…", keys: { total: { at_most: low } }, questions: [atMost] },
    {
      words: "a total in a range…",
      keys: { total: { at_least: low, at_most: high } },
      questions: [atLeast, atMost],
    },
    {
      words: "an exact total…",
      keys: { total: count * Math.ceil(faces.length / 2) },
      questions: [{ label: "Exactly", place: ["total"] }],
    },
  ];
}
