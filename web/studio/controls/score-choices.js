// @ts-check
// Lists how a category can score, in a player's words and as the file's keys.

import { valueForTyped } from "../file-data.js";
import { NUMBER_WORDS } from "../wording.js";
import { currentDice } from "./game-dice.js";
import { askWhichFaces } from "./rule-menu.js";

/** @import { RuleChoice } from "./rule-menu.js" */

// These are only the values that a choice starts with, before the person answers its question.
const STARTING_POINTS = 25;
const STARTING_PENALTY = -10;

/** Return the score that a new category starts with. Named faces have nothing to add up. */
export const startingScore = () => (currentDice().areNamed ? STARTING_POINTS : { sum: "all" });

/**
 * Return the ways in which one roll of the current game's dice can be scored.
 * @param {{hasAlikeDice: boolean, isForMiss: boolean}} roll
 */
export function scoreChoices({ hasAlikeDice, isForMiss }) {
  const { faces, areNamed } = currentDice();
  const highestFace = faces.slice(-1).map(valueForTyped);
  /** @type {RuleChoice[]} */
  const choices = [];
  if (!areNamed) {
    choices.push({ words: "add all the dice", keys: { sum: "all" } });
    if (hasAlikeDice && !isForMiss) {
      choices.push({ words: "add the dice that are alike", keys: { sum: "matched" } });
    }
    for (const { words, value } of [...oddAndEvenDice(), ...highestAndLowestDice()]) {
      const verb = words.endsWith("die") ? "take" : "add";
      choices.push({ words: `${verb} ${words}`, keys: { sum: value } });
    }
    const questions = [askWhichFaces("sum")];
    choices.push({ words: "add certain numbers…", keys: { sum: highestFace }, questions });
    for (const { words, value } of oddAndEvenDice()) {
      choices.push({ words: `count ${words}`, keys: { count: value } });
    }
  }
  choices.push(
    {
      words: areNamed ? "count certain faces…" : "count certain numbers…",
      keys: { count: highestFace },
      questions: [askWhichFaces("count")],
    },
    {
      words: "a fixed number of points…",
      keys: isForMiss ? STARTING_PENALTY : STARTING_POINTS,
      questions: [{ label: "Points", place: [] }],
    },
  );
  return choices;
}

/**
 * Return the dice that a formula can take away from its sum or its count.
 * @param {{isSum: boolean}} formula
 * @returns {RuleChoice[]}
 */
export function subtractionChoices({ isSum }) {
  const { faces, areNamed } = currentDice();
  const groups = areNamed ? [] : oddAndEvenDice();
  if (isSum) groups.push(...highestAndLowestDice());
  return [
    { words: "nothing", keys: null },
    ...groups.map(({ words, value }) => ({ words, keys: value })),
    {
      words: areNamed ? "certain faces…" : "certain numbers…",
      keys: faces.slice(0, 1).map(valueForTyped),
      questions: [{ ...askWhichFaces(), label: "Which to take away" }],
    },
  ];
}

const oddAndEvenDice = () =>
  ["odd", "even"].map((parity) => ({ words: `the ${parity} dice`, value: parity }));

/** Return groups such as "the highest die" and "the two lowest dice", short of all the dice. */
function highestAndLowestDice() {
  const counts = [...NUMBER_WORDS.keys()].slice(2, currentDice().count);
  return ["highest", "lowest"].flatMap((end) => [
    { words: `the ${end} die`, value: end },
    ...counts.map((count) => ({
      words: `the ${NUMBER_WORDS[count]} ${end} dice`,
      value: `${end} ${count}`,
    })),
  ]);
}
