// @ts-check
// Draws the form that prints more of an event's pads, with the files that it has made.

import { el } from "../shared/dom.js";
import { downloadAs } from "./file-transfer.js";
import { FORMS } from "./form-schema.js";
import { drawKitLink, drawWarnings } from "./kit-links.js";
import { callServer, MAIN_FILE, showErrorIfAny } from "./server.js";
import { drawButton, drawOptions, optionsForLabels } from "./widgets.js";

/**
 * @import { KitFile } from "./kit-links.js"
 * @typedef {object} PadChoices
 * @property {string[]} games These are the games' names.
 * @property {string[]} venues
 * @property {string} language
 * @property {number} usualPads
 * @property {number} mostPads
 */

/**
 * @param {PadChoices} choices
 * @param {KitFile[]} reprints
 */
export function drawMorePads({ games, venues, language, usualPads, mostPads }, reprints) {
  const countAttributes = { type: "number", min: 1, max: mostPads, required: "" };
  const countInput = el("input", { ...countAttributes, value: usualPads });
  const gameOptions = games.map((name, index) => ({ value: index, label: name }));
  const gameMenu = el("select", {}, drawOptions(gameOptions));
  const languageMenu = el("select", {}, drawOptions(optionsForLabels(FORMS.languages)));
  languageMenu.value = language;
  const madeFiles = el("div", { role: "status" }, reprints.map(drawReprint));

  /** @param {string} venue */
  async function printMorePads(venue) {
    if (!countInput.reportValidity()) return;
    const file = await callServer("more_pads", {
      main: MAIN_FILE,
      venue,
      game: Number(gameMenu.value),
      pads: countInput.valueAsNumber,
      language: languageMenu.value,
    });
    if (showErrorIfAny(file)) return;
    madeFiles.append(...drawReprint(file));
    downloadAs(file.address, file.name);
  }

  const settings = [
    el("label", {}, "How many", countInput),
    games.length > 1 && el("label", {}, "Game", gameMenu),
    el("label", {}, "Language", languageMenu),
  ];
  const buttons = venues.map((venue) =>
    drawButton(`More pads for ${venue}`, () => printMorePads(venue)),
  );
  return el(
    "section.card.fields",
    {},
    el("h2", {}, "More pads"),
    el("div.across", {}, settings),
    el("div.tools", {}, buttons),
    madeFiles,
  );
}

/** @param {KitFile} file */
const drawReprint = (file) => [drawKitLink(file), ...drawWarnings(file.warnings)];
