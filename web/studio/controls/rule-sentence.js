// @ts-check
// Draws how a category or a bonus reads on the rules page, under its fields.

import { el } from "../../shared/dom.js";
import { formState } from "../form-state.js";
import { currentFile } from "../open-files.js";
import { drawDice } from "./game-dice.js";

/**
 * @import { ExampleRoll } from "../form-state.js"
 * @import { Slot } from "../types.js"
 */

const OWN_WORDS_REMINDER =
  "Its own sentence, hint and translations do not follow the rule. If you change it, read them again.";

/**
 * Draw the rules page's sentence and example for a list's item. Return null if it has none.
 * @param {Slot} slot
 */
export function drawRuleSentence({ place, value }) {
  const file = currentFile();
  const lines = formState.sentences[file.path]?.[place.join(" ")];
  if (!lines) return null;
  const isCategory = place[0] === "categories";
  const hasOwnWords = isCategory && Boolean(value.text || value.hint || file.data.translations);
  return el(
    "p.sentence",
    {},
    lines.map(({ text, example }) => [el("span", {}, text), example && drawExampleRoll(example)]),
    hasOwnWords && el("span.small", {}, OWN_WORDS_REMINDER),
  );
}

/** @param {ExampleRoll} example */
function drawExampleRoll({ dice, counts, score }) {
  return el("span.tools", {}, drawDice(dice, counts), `scores ${score}`);
}
