// @ts-check
// Saves the open files, and builds their kit. A game is first asked how it should be printed.

import { el, redraw } from "../shared/dom.js";
import { addressOfKit, goTo } from "./addresses.js";
import { oneAtATime } from "./one-at-a-time.js";
import { mainFile } from "./open-files.js";
import { finishTyping, saveFiles } from "./saving.js";
import { callServer, MAIN_FILE, showErrorIfAny } from "./server.js";
import { drawButton, drawOptions, elementById, optionsForLabels } from "./widgets.js";

/** @typedef {{pads: number, paper: string}} GamePrinting */

const PAPER_NAMES = { letter: "US Letter", a4: "A4" };

/** Save every file and, if that works, build the kit and go to its page. */
export const saveAndBuild = oneAtATime(async () => {
  if (!(await finishTyping("Not built."))) return;
  const isGame = mainFile().kind === "ruleset";
  const printing = isGame ? await askHowToPrint() : null;
  if (isGame && !printing) return;
  if (!(await saveFiles())) return;

  showAsBuilding(true);
  const answer = await callServer("build", { main: MAIN_FILE, printing });
  showAsBuilding(false);
  if (answer.error) answer.error = `Not built. ${answer.error}`;
  if (!showErrorIfAny(answer)) goTo(addressOfKit(MAIN_FILE));
});

/** @param {boolean} isBuilding */
function showAsBuilding(isBuilding) {
  for (const button of document.querySelectorAll("[data-builds]")) {
    button.textContent = isBuilding ? "Building…" : button.getAttribute("data-builds");
  }
}

/**
 * Ask how many pads to print and on what paper, starting from the last answers. Cancel gives null.
 * @returns {Promise<GamePrinting | null>}
 */
async function askHowToPrint() {
  const offer = await callServer("game_printing", { main: MAIN_FILE });
  if (showErrorIfAny(offer)) return null;
  const countAttributes = { type: "number", min: 1, max: offer.mostPads, required: "" };
  const countInput = el("input", { ...countAttributes, value: offer.pads });
  const paperMenu = el("select", {}, drawOptions(optionsForLabels(PAPER_NAMES)));
  paperMenu.value = offer.paper;

  const dialog = elementById("ask");
  const buildButton = el("button.main", { value: "build" }, "Build the kit");
  const cancelButton = drawButton("Cancel", () => dialog.close(""));
  const form = el(
    "form.fields",
    { method: "dialog" },
    el("label", {}, "How many pads", countInput),
    el("label", {}, "Paper", paperMenu),
    el("div.answers", {}, buildButton, cancelButton),
  );
  redraw(dialog, el("h2", { id: "question" }, "How should it be printed?"), form);
  dialog.returnValue = "";
  dialog.showModal();
  countInput.select();
  await new Promise((resolve) => {
    dialog.onclose = resolve;
  });
  return dialog.returnValue ? { pads: countInput.valueAsNumber, paper: paperMenu.value } : null;
}
