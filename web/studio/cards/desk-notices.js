// @ts-check
// Draws what stands above the verdict, or in its place: warnings, and ways to get files to check.

import { el, redraw } from "../../shared/dom.js";
import { addressForEditing } from "../addresses.js";
import { showErrorIfAny } from "../server.js";
import { drawButton, elementById } from "../widgets.js";
import { addCardFiles } from "./adding-files.js";
import { addressOf, askDesk, desk, focusVerdict } from "./desk.js";

/** @import { Choice } from "./desk.js" */

const MOST_FILES_NAMED = 4;

export function drawDeskNotices() {
  const { view } = desk;
  const warnings = view?.notices ?? [];
  const hasNoFiles = view ? view.files?.length === 0 : !desk.choice;
  redraw(
    elementById("card-notices"),
    view?.damage && drawDamage(view.damage),
    warnings.map((warning) => el("p.warning", {}, warning)),
    view?.faultyFile &&
      el("a.button", { href: addressForEditing(view.faultyFile) }, "Open what has the error"),
    desk.waitingFiles.length > 0 && drawWaitingFiles(),
    hasNoFiles && [drawAdvice(), drawOtherDesks()],
  );
}

/** @param {{message: string, canRecover: boolean}} damage */
function drawDamage({ message, canRecover }) {
  const recover = () => changeAndFocus("recover");
  return [
    el("p.fault", {}, message),
    canRecover && drawButton("Recover what can be read", recover, { class: "main" }),
  ];
}

function drawAdvice() {
  const step = desk.choice ? "Add the files of cards." : "Choose the game or event.";
  const promise = "The studio keeps its own copies and your decisions, until you clear them.";
  return el("p.advice", {}, `${step} The verdict shows here. ${promise}`);
}

/** The files are added by a press, since the arrow keys pass other games on the way to one. */
function drawWaitingFiles() {
  const names = describeFiles(desk.waitingFiles.map((file) => file.name));
  async function addWaitingFiles() {
    await addCardFiles(desk.waitingFiles.splice(0));
    focusVerdict();
  }
  const button = desk.choice && drawButton("Add them here", addWaitingFiles, { class: "main" });
  const heading = el("h2", {}, "Not added yet");
  return el("div.card", {}, heading, el("p.line", {}, el("span", {}, names), button));
}

/** Offer the cards that are kept for other games. They may have been dropped there by mistake. */
function drawOtherDesks() {
  const here = desk.choice && addressOf(desk.choice);
  const others = desk.inUse.filter(
    ({ choice, files }) => files.length && addressOf(choice) !== here,
  );
  const heading = el("h2", {}, "Cards kept for other games");
  return others.length > 0 && el("div.card", {}, heading, others.map(drawOtherDesk));
}

/** @param {{choice: Choice, files: string[]}} other */
function drawOtherDesk({ choice, files }) {
  const href = addressOf(choice);
  const label = desk.choices.find((each) => addressOf(each.choice) === href)?.label;
  const link = el("a.file", { href }, el("b", {}, label), el("span", {}, describeFiles(files)));
  const copy = () => changeAndFocus("copy", { other: choice });
  const attributes = { "aria-label": `Copy them here: ${label}` };
  return el("p.line", {}, link, desk.choice && drawButton("Copy them here", copy, attributes));
}

/** @param {string[]} names */
function describeFiles(names) {
  const named = names.slice(0, MOST_FILES_NAMED).join(", ");
  const othersCount = names.length - MOST_FILES_NAMED;
  return othersCount > 0 ? `${named} and ${othersCount} more` : named;
}

/** @param {string} route */
async function changeAndFocus(route, fields = {}) {
  if (!showErrorIfAny(await askDesk(route, fields))) focusVerdict();
}
