// @ts-check
// Puts dropped or chosen files on the desk, asking first about one that is like another there.

import { sendFile, showErrorIfAny } from "../server.js";
import { askInDialog, elementById } from "../widgets.js";
import { askDesk, desk, inTurn } from "./desk.js";

/** @import { Choice } from "./desk.js" */

/**
 * Add the files and show the new verdict. With no game chosen yet, they wait.
 * @param {File[]} files
 * @param {string} answerKey This is given if the files are the answer to a question.
 */
export async function addCardFiles(files, answerKey = "") {
  const { choice } = desk;
  if (!choice) {
    desk.waitingFiles.push(...files);
    desk.redrawScreen();
    return;
  }
  const errors = [];
  for (const file of files) {
    const answer = await inTurn(() => addCardFile(choice, file, answerKey));
    if (answer.isStopped) desk.waitingFiles.push(file);
    else if (answer.error) errors.push(answer.error);
  }
  showErrorIfAny(errors.length ? { error: errors.join("\n") } : {});
  desk.redrawScreen();
  await askDesk("view");
  // A new file may have changed the champion, or made a decision lapse.
  elementById("card-results").scrollTop = 0;
}

/**
 * @param {Choice} choice
 * @param {File} file
 * @param {string} answerKey
 */
async function addCardFile({ game, event }, file, answerKey) {
  const fields = { game, event: event ?? "", answer: answerKey };
  const answer = await sendFile("cards/add_file", file, fields);
  if (!answer.likeness) return answer;
  const wanted = await askAboutAlikeFile(file.name, answer);
  return wanted ? sendFile("cards/add_file", file, { ...fields, if_alike: wanted }) : {};
}

/**
 * @param {string} name
 * @param {{likeness: "name" | "contents", alikeName: string}} alike
 */
function askAboutAlikeFile(name, { likeness, alikeName }) {
  if (likeness === "contents") {
    return askInDialog(`${name} is an exact copy of ${alikeName}, which is already here.`, {
      add: "Add it anyway",
    });
  }
  return askInDialog(`There is already another file named ${alikeName}.`, {
    replace: "Use only the new one",
    add: "Check both",
  });
}
