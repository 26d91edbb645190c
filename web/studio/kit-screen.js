// @ts-check
// Shows the open file's kit as it was last built: its files, its warnings, and more pads.

import { el, redraw } from "../shared/dom.js";
import { addressForEditing, followLinkInPage, isAtKitAddress } from "./addresses.js";
import { saveAndBuild } from "./building.js";
import { tabLabelOf } from "./file-titles.js";
import { FORMS } from "./form-schema.js";
import { formState } from "./form-state.js";
import { drawKitLink, drawWarnings } from "./kit-links.js";
import { drawMorePads } from "./more-pads.js";
import { fileAt, hasUnsavedFiles, mainFile } from "./open-files.js";
import { callServer, MAIN_FILE, showErrorIfAny } from "./server.js";
import { drawButton, elementById, showScreen } from "./widgets.js";

/**
 * @import { KitFile } from "./kit-links.js"
 * @import { PadChoices } from "./more-pads.js"
 * @typedef {object} Kit
 * @property {string} folder
 * @property {boolean} isBuilt
 * @property {boolean} isStale It is true if the saved files, or the kit's, have changed since.
 * @property {KitFile[]} files
 * @property {string[]} warnings
 * @property {string[]} rulesets These are the stems of its rulesets.
 * @property {KitFile[]} reprints
 * @property {PadChoices | null} morePads
 */

export async function showKitScreen() {
  /** @type {Kit & {error?: string}} */
  const kit = await callServer("kit_page", { main: MAIN_FILE });
  // The person may have gone back meanwhile.
  if (showErrorIfAny(kit) || !isAtKitAddress()) return;
  const title = tabLabelOf(MAIN_FILE);
  const heading = el("h2", { tabindex: -1 }, `The kit for ${title}`);
  const backAttributes = { href: addressForEditing(MAIN_FILE), onclick: followLinkInPage };
  const leadingLinks = kit.files
    .filter((file) => file.leads)
    .map((file, index) => drawKitLink(file, index === 0 ? "a.file.card.main" : "a.file.card"));
  const sending = [
    drawBuildNotice(kit),
    drawWarningsCard(kit),
    el("div.across", {}, leadingLinks),
    kit.morePads && drawMorePads(kit.morePads, kit.reprints),
  ];
  redraw(
    elementById("kit"),
    el("div.line", {}, heading, el("a.button", backAttributes, "Back to editing")),
    el("div.column", {}, sending),
    kit.isBuilt && drawOtherFiles(kit),
  );
  document.title = `The kit for ${title} · Scorepad studio`;
  showScreen("kit");
  heading.focus();
}

/**
 * Draw the offer to build, if there is no kit, it lacks a change, or it is a game's.
 * @param {Kit} kit
 */
function drawBuildNotice(kit) {
  const label = kit.isBuilt ? "Build again" : "Build";
  const isCurrent = kit.isBuilt && !kit.isStale && !hasUnsavedFiles();
  const attributes = { class: isCurrent ? null : "main", "data-builds": label };
  const button = drawButton(label, saveAndBuild, attributes);
  if (isCurrent) {
    const offer = el("span", {}, "Do you need more pads, or other paper?");
    return mainFile().kind === "ruleset" && el("div.card.line", {}, offer, button);
  }
  let sentence = "This kit is out of date: something has changed since it was built.";
  if (!kit.isBuilt) sentence = "This kit has not been built yet.";
  return el("div.notice", {}, el("b", {}, sentence), button);
}

/** @param {Kit} kit */
function drawWarningsCard(kit) {
  const warnings = [...kit.warnings, ...notesOnReadings(kit)];
  if (!warnings.length) return null;
  return el("section.card.fields", {}, el("h2", {}, "Before you print"), drawWarnings(warnings));
}

/** @param {Kit} kit */
function drawOtherFiles(kit) {
  const links = kit.files.filter((file) => !file.leads).map((file) => drawKitLink(file));
  const whereabouts = el("p.small", {}, `All of it is in ${kit.folder}`);
  return el("section.card", {}, el("h2", {}, "Look before you send"), whereabouts, links);
}

/**
 * Return a note for each of an event's games whose rules can be read in several ways, saying which.
 * @param {Kit} kit
 */
function notesOnReadings(kit) {
  if (mainFile().kind !== "event") return [];
  const usedGames = formState.listedFiles.filter((file) => fileAt(file.path) && file.isShipped);
  const notes = [];
  for (const { reason, choices } of FORMS.readings) {
    for (const { stem } of usedGames) {
      if (!(stem in choices) || !kit.rulesets.includes(stem)) continue;
      notes.push(`${reason} This kit has: ${choices[stem]}. The choice is under Chapters.`);
    }
  }
  return notes;
}
