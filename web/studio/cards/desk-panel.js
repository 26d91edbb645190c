// @ts-check
// Draws the left side of Check the cards: the game, the files, the ranking and the decisions.

import { el, redraw } from "../../shared/dom.js";
import { showErrorIfAny } from "../server.js";
import { drawButton, drawOptions, elementById, optionsForNames } from "../widgets.js";
import { addressOf, askDesk, desk, focusVerdict } from "./desk.js";

/** @import { Decision } from "./desk.js" */

/** A heading may mean one of these, if it means none of the game's rows. */
const OTHER_MEANINGS = ["Player", "Game", "Venue", "Date", "Round", "Table", "Winner"];

export function drawDeskPanel() {
  const { files = [], decisions = [], rankBy, hasResults, rowLabels = [] } = desk.view ?? {};
  fillGameMenu();
  redraw(elementById("card-files"), files.map(drawFile));
  const unused = decisions.filter((decision) => decision.whyUnused);
  const settled = decisions.filter((decision) => !decision.whyUnused);
  drawDecisions("unused", "No longer applies", unused);
  drawDecisions("settled", "Decided", settled);
  fillMeaningsMenu(rowLabels);
  // While a later choice is on its way, the button that was pressed for it stays.
  if (desk.requestsUnderWay <= 1) {
    for (const radio of elementById("rank-by").elements) radio.checked = radio.value === rankBy;
  }
  elementById("rank-by").hidden = !files.length;
  elementById("downloads").hidden = !hasResults;
  elementById("by-hand").hidden = !files.length || !rowLabels.length;
  elementById("clear-cards").hidden = !files.length && !decisions.length;
}

/** Offer each game, under the address of its desk. */
function fillGameMenu() {
  const groups = [...new Set(desk.choices.map(({ group }) => group))].map((label) => {
    const inGroup = desk.choices.filter(({ group }) => group === label);
    const options = inGroup.map((each) => ({ value: addressOf(each.choice), label: each.label }));
    return el("optgroup", { label }, drawOptions(options));
  });
  const menu = elementById("played");
  fillMenu(menu, [el("option", { value: "", disabled: "" }, "Choose…"), ...groups]);
  menu.value = desk.choice ? addressOf(desk.choice) : "";
  if (menu.selectedIndex < 0) menu.value = "";
}

/** @param {string[]} rowLabels */
function fillMeaningsMenu(rowLabels) {
  const meanings = optionsForNames([...rowLabels, ...OTHER_MEANINGS]);
  const nothing = { value: "", label: "Nothing: leave it out" };
  fillMenu(elementById("meanings"), drawOptions([...meanings, nothing]));
}

/**
 * Give a menu its options. If it has these already, it stays as it is, open or not.
 * @param {HTMLSelectElement} menu
 * @param {HTMLElement[]} options
 */
function fillMenu(menu, options) {
  const html = options.map((option) => option.outerHTML).join("");
  if (menu.innerHTML !== html) redraw(menu, options);
}

/**
 * @param {string} name
 * @param {number} index
 */
function drawFile(name, index) {
  const fields = { name, files_stamp: desk.view?.filesStamp };
  const attributes = { id: `card-file-${index}`, "aria-label": `Remove: ${name}` };
  const button = drawRemoval("Remove", attributes, () => askDesk("remove_file", fields));
  return el("p.line", {}, el("span", {}, name), button);
}

/**
 * List some decisions, the latest first.
 * @param {string} id
 * @param {string} heading
 * @param {Decision[]} decisions
 */
function drawDecisions(id, heading, decisions) {
  const lines = decisions.map(drawDecision).reverse();
  redraw(elementById(id), lines.length > 0 && el("h3", {}, heading), lines);
}

/** @param {Decision} decision */
function drawDecision({ key, words, about, whyUnused }) {
  const label = whyUnused ? "Forget" : "Undo";
  const spoken = [label, about, words].filter(Boolean).join(": ");
  const attributes = { id: `decision-${key}`, "aria-label": spoken };
  const details = [about, whyUnused].filter(Boolean).map((text) => el("span.small", {}, text));
  const button = drawRemoval(label, attributes, () => askDesk("undo", { key }));
  return el("p.line", {}, el("span", {}, words, details), button);
}

/**
 * Draw a button that takes its own line away. The focus then goes to the verdict, which has changed.
 * @param {string} label
 * @param {object} attributes
 * @param {() => Promise<{error?: string}>} remove
 */
function drawRemoval(label, attributes, remove) {
  async function removeAndFocus() {
    if (!showErrorIfAny(await remove())) focusVerdict();
  }
  return drawButton(label, removeAndFocus, { class: "quiet", ...attributes });
}
