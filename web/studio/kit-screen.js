// @ts-check
// Shows the kit that has just been built: its files, and a form that prints more pads.

import { el, redraw } from "../shared/dom.js";
import { downloadAs } from "./file-transfer.js";
import { FORMS } from "./form-schema.js";
import { callServer, MAIN_FILE, showErrorIfAny } from "./server.js";
import { drawButton, drawOptions, elementById, optionsForLabels, showScreen } from "./widgets.js";

/**
 * @typedef {{name: string, about: string, address: string, leads?: boolean}} KitFile
 *   A file leads if it is to be sent on, to the copy shop or to a web host.
 * @typedef {object} BuiltKit
 * @property {string} folder
 * @property {KitFile[]} files
 * @property {string[]} notes
 * @property {string[]} games These are the games' names.
 * @property {string[]} rulesets These are the stems of an event's rulesets.
 * @property {string[]} venues
 * @property {string | null} language
 */

const USUAL_NUMBER_OF_PADS = 20;
const FILES_A_BROWSER_CANNOT_SHOW = /\.(zip|xlsx)$/;

/** @param {BuiltKit} kit */
export function showKitScreen(kit) {
  const heading = el("h2", { tabindex: -1 }, "The kit is built");
  const backButton = drawButton("Back to editing", () => showScreen("desk"));
  const leadingLinks = kit.files
    .filter((file) => file.leads)
    .map((file, index) => drawKitLink(file, index === 0 ? "a.file.card.main" : "a.file.card"));
  const otherLinks = kit.files.filter((file) => !file.leads).map((file) => drawKitLink(file));
  const otherFilesCard = el(
    "section.card",
    {},
    el("h2", {}, "Look before you send"),
    el("p.small", {}, `All of it is in ${kit.folder}`),
    otherLinks,
  );
  const canPrintMorePads = kit.venues.length > 0 && kit.games.length > 0;
  redraw(
    elementById("kit"),
    el("div.line", {}, heading, backButton),
    el("div.across", {}, leadingLinks),
    drawWarnings([...notesOnReadings(kit), ...kit.notes]),
    otherFilesCard,
    canPrintMorePads && drawMorePadsForm(kit),
  );
  showScreen("kit");
  heading.focus();
}

/**
 * Draw a link that opens one of the kit's files in a new tab, or downloads it.
 * @param {KitFile} file
 */
function drawKitLink({ name, about, address }, selector = "a.file") {
  const download = FILES_A_BROWSER_CANNOT_SHOW.test(name) ? name : null;
  const attributes = { href: address, target: "_blank", download };
  return el(selector, attributes, el("b", {}, name), el("span", {}, about));
}

/** @param {string[]} notes */
const drawWarnings = (notes) => notes.map((note) => el("p.warning", {}, note));

/**
 * Return a note for each of the kit's games whose rules can be read in several ways, saying which.
 * @param {BuiltKit} kit
 */
function notesOnReadings(kit) {
  const notes = [];
  for (const { reason, choices } of FORMS.readings) {
    for (const stem of kit.rulesets) {
      if (!(stem in choices)) continue;
      notes.push(`${reason} This kit has: ${choices[stem]}. The choice is under Chapters.`);
    }
  }
  return notes;
}

/**
 * Draw the form that prints more pads for a venue, and that lists each file it has made.
 * @param {BuiltKit} kit
 */
function drawMorePadsForm({ games, venues, language }) {
  const countInput = el("input", { type: "number", min: 1, value: USUAL_NUMBER_OF_PADS });
  const gameOptions = games.map((name, index) => ({ value: index, label: name }));
  const gameMenu = el("select", {}, drawOptions(gameOptions));
  const languageMenu = el("select", {}, drawOptions(optionsForLabels(FORMS.languages)));
  languageMenu.value = language;
  const madeFiles = el("div", { role: "status" });

  /** @param {string} venue */
  async function printMorePads(venue) {
    const file = await callServer("more_pads", {
      main: MAIN_FILE,
      venue,
      game: Number(gameMenu.value),
      pads: Math.round(Number(countInput.value)),
      language: languageMenu.value,
    });
    if (showErrorIfAny(file)) return;
    madeFiles.append(drawKitLink(file), ...drawWarnings(file.notes));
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
    el("div.actions", {}, buttons),
    madeFiles,
  );
}
