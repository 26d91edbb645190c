// @ts-check
// Draws the menu in which an event's chapter names its game.

import { el } from "../../shared/dom.js";
import { FORMS } from "../form-schema.js";
import { formState, idForPlace } from "../form-state.js";
import { MAIN_FILE } from "../server.js";
import { setValue } from "./field-parts.js";
import { drawButtonToFile } from "./file-field.js";
import { drawMenuField } from "./single-values.js";

/** @import { ListedFile, Slot } from "../types.js" */

const IN_A_RULESETS_FOLDER = /(^|[\\/])rulesets[\\/][^\\/]+$/;

/**
 * Draw a menu of all games, the other readings of the chosen one, and a button that opens its
 * rules.
 * @param {Slot} slot
 */
export function drawGameField(slot) {
  const games = formState.listedFiles.filter((file) => !file.isEvent);
  const options = games.map((game) => ({ value: referenceFromEvent(game), label: game.label }));
  const extras = [drawReadings(slot), drawButtonToFile(slot, "See or change its rules")];
  return drawMenuField(slot, options, extras);
}

/**
 * Return how the event names a game: by its stem if it is in a rulesets folder, or else by its
 * path.
 * @param {ListedFile} game
 */
function referenceFromEvent(game) {
  if (IN_A_RULESETS_FOLDER.test(game.path)) return game.stem;
  const eventFolders = MAIN_FILE.split(/[\\/]/).slice(0, -1);
  const gameParts = game.path.split(/[\\/]/);
  while (eventFolders.length && eventFolders[0] === gameParts[0]) {
    eventFolders.shift();
    gameParts.shift();
  }
  return "../".repeat(eventFolders.length) + gameParts.join("/");
}

/**
 * Draw a radio button for each way to read the chosen game's rules. Return null if there is only
 * one.
 * @param {Slot} slot
 */
function drawReadings(slot) {
  const chosenStem = (slot.value ?? "").toLowerCase();
  const readings = FORMS.readings.find(({ choices }) => chosenStem in choices);
  if (!readings) return null;
  const radioButtons = Object.entries(readings.choices).map(([stem, description]) => {
    const input = el("input", {
      type: "radio",
      name: idForPlace(slot.place),
      "data-value": stem === chosenStem,
      onchange: () => setValue(slot, stem),
    });
    return el("label", {}, input, description);
  });
  return el("fieldset.reading", {}, el("legend", {}, readings.reason), radioButtons);
}
