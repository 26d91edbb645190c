// @ts-check
// Gives the answer whose button was pressed, after asking for any values or file that it needs.

import { chooseFiles } from "../file-transfer.js";
import { showErrorIfAny } from "../server.js";
import { elementById } from "../widgets.js";
import { addCardFiles } from "./adding-files.js";
import { askDesk, desk, focusVerdict } from "./desk.js";
import { askForValues } from "./value-dialog.js";

/** @param {HTMLElement} button This is one that the server has put under a question. */
export async function giveAnswer(button) {
  const { answer: key, label = "", prompts = "[]", needsFile } = button.dataset;
  if (needsFile !== undefined) {
    chooseFiles({ multiple: true }, (files) => addCardFiles(files, key).then(focusNextQuestion));
    return;
  }
  const shown = { key, files_stamp: desk.view?.filesStamp };
  const use = (/** @type {string[]} */ values) => askDesk("answer", { ...shown, values });
  /** @type {string[]} */
  const labels = JSON.parse(prompts);
  if (labels.length) {
    const fields = labels.map((prompt) => ({ label: prompt, isRequired: true }));
    const hint = button.closest("li, .refusal")?.querySelector(".question")?.textContent ?? "";
    if (await askForValues({ title: label, hint, fields, use })) focusNextQuestion();
  } else {
    showErrorIfAny(await use([]));
    focusNextQuestion();
  }
}

/**
 * Put the focus just before the next question's answers, or else on the verdict. On an answer
 * itself, a second press of Enter would give it unread.
 */
function focusNextQuestion() {
  focusVerdict();
  const question = elementById("verdict").querySelector(".question");
  if (!question) return;
  question.tabIndex = -1;
  question.focus();
}
