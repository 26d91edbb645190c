// @ts-check
// Draws the fields that say which dice a game has, and tells what a change to them has done.
//
// The rules follow the dice, so a value is written once, when its field is left. On the way to 12
// dice, the game would otherwise be made to fit one die.

import { el } from "../../shared/dom.js";
import { asList, valueAt, valueForTyped } from "../file-data.js";
import { FORMS, fieldFor } from "../form-schema.js";
import { currentFile, workspace } from "../open-files.js";
import { makeEdits } from "../syncing.js";
import { drawButton } from "../widgets.js";
import { editsForNewDice } from "./changing-dice.js";
import { facesAsText } from "./dice-faces.js";
import {
  drawLabeled,
  drawUnwrittenNote,
  handlersForWritingOnce,
  inputAttributes,
} from "./field-parts.js";
import { diceOf, drawDice, USUAL_SIDES } from "./game-dice.js";

/**
 * @import { Edit, Place, Slot } from "../types.js"
 * @import { DiceSet } from "./game-dice.js"
 */

const REMINDER = "Your own names and sentences are as they were, so read them again.";

/**
 * The rules still fit these dice while a file's own are mistyped. They are kept by its path.
 * @type {Map<string, DiceSet>}
 */
const lastUsableDice = new Map();
/** The report holds for as long as the file has the dice that the last change gave it. */
let lastChange = { fileAndDice: "", report: "" };

const fileAndDice = (game = currentFile().data) =>
  JSON.stringify([currentFile().path, diceOf(game)]);

/**
 * Draw the input for the number of dice, their sides or the names of their faces.
 * @param {Slot} slot
 */
export function drawDiceSettingField(slot) {
  const { field, value } = slot;
  const hasNames = asList(currentFile().data.faces).length > 0;
  if (field.key === "sides" && hasNames && value === null) return null;
  const input = el("input", {
    ...inputAttributes(slot, facesAsText(value)),
    placeholder: field.key === "sides" ? USUAL_SIDES : null,
    autocomplete: "off",
    ...handlersForWritingOnce(slot, (typed) => changeDice(slot, typed)),
  });
  const note = drawUnwrittenNote(slot);
  if (field.key !== "faces") return drawLabeled(slot, [input, note]);
  return [drawLabeled(slot, [input, note, drawDice(value)]), drawReport()];
}

/**
 * Write what was typed, together with all that follows from it in the rules.
 * @param {Slot} slot
 * @param {string} typed
 */
function changeDice({ field, siblings }, typed) {
  const { data, path } = currentFile();
  const settings =
    field.key === "faces" ? settingsForNames(typed, data) : { [field.key]: valueForTyped(typed) };
  /** @type {Edit[]} */
  const edits = Object.entries(settings).map(([key, value]) => ({ place: [key], value, siblings }));

  if (hasUsableDice(data)) lastUsableDice.set(path, diceOf(data));
  const before = lastUsableDice.get(path);
  const newGame = { ...data, ...settings };
  if (before && hasUsableDice(newGame) && asList(data.categories).length) {
    const followUps = editsForNewDice(data, { before, after: diceOf(newGame) });
    const reports = new Set(followUps.map((edit) => edit.report));
    lastChange = { fileAndDice: fileAndDice(newGame), report: [...reports, REMINDER].join(" ") };
    edits.push(...followUps);
  }
  return makeEdits(edits);
}

/**
 * Return `faces` and `sides` for typed names. With no names, the dice keep their number of sides.
 * @param {string} typed
 * @param {any} game
 */
function settingsForNames(typed, game) {
  const names = typed.split(/[\s,;]+/).filter(Boolean);
  if (names.length) return { faces: names.map(valueForTyped), sides: null };
  const sides = diceOf(game).faces.length;
  return { faces: null, sides: sides === USUAL_SIDES ? null : sides };
}

/**
 * Tell whether a game's dice are within the format's limits, and each face can be told apart.
 * @param {any} game
 */
function hasUsableDice(game) {
  const names = asList(game.faces).map((name) => String(name).toLowerCase());
  const sides = names.length || (game.sides ?? USUAL_SIDES);
  const areDistinct = new Set(names).size === names.length;
  return areDistinct && isWithinLimits("dice", game.dice) && isWithinLimits("sides", sides);
}

/**
 * @param {string} key
 * @param {unknown} value
 */
function isWithinLimits(key, value) {
  const { lowest, highest } = fieldFor(FORMS.ruleset, key);
  const number = Number(value);
  return Number.isInteger(number) && number >= lowest && number <= highest;
}

/** Draw what the last change of dice did, and offer to remove what no longer works. */
function drawReport() {
  // The fields below stay where they are, since the cursor may just have gone to one.
  if (lastChange.fileAndDice !== fileAndDice()) return el("div", { hidden: "" });
  const places = placesOfBrokenParts();
  const parts = [el("span", {}, lastChange.report)];
  if (places.length) {
    const names = places.map((place) => {
      const part = valueAt(currentFile().data, place);
      return `“${part.name ?? part.text}”`;
    });
    const listed = new Intl.ListFormat("en-US").format(names);
    const them = names.length > 1 ? "them" : "it";
    function remove() {
      // The faults are out of date at once, and must not lead to the parts that move up.
      workspace.faults = [];
      makeEdits([...places].reverse().map((place) => ({ place })));
    }
    parts.push(
      el("b", {}, `These dice do not suit ${listed}. Mend ${them} as the list below says, or:`),
      drawButton(`Remove ${them}`, remove),
    );
  }
  return el("div.sentence.report", { role: "status" }, parts);
}

/**
 * Return the place of each category, bonus, joker or line of the chart that has an error.
 * @returns {Place[]}
 */
function placesOfBrokenParts() {
  const { data, path } = currentFile();
  const errors = workspace.faults.filter((fault) => fault.file === path && !fault.warning);
  /** @type {Place[]} */
  const places = data.joker ? [["joker"]] : [];
  for (const key of ["categories", "bonuses", "chart"]) {
    places.push(...asList(data[key]).map((_, index) => [key, index]));
  }
  return places.filter((place) =>
    errors.some((error) => place.every((step, depth) => step === error.place[depth])),
  );
}
