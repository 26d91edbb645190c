// @ts-check
// Adds chapters to an event, from the button for their kind or from files that are uploaded.

import { asList } from "../file-data.js";
import { chooseFiles } from "../file-transfer.js";
import { FORMS, fieldFor, keysOf } from "../form-schema.js";
import { formState, idForPlace } from "../form-state.js";
import { mainFile, workspace } from "../open-files.js";
import { callServer, MAIN_FILE, showErrorIfAny } from "../server.js";
import { makeEdits, queueRequest, setFileText } from "../syncing.js";
import { endingsOf, uploadBesideEvent } from "../uploads.js";
import { capitalized } from "../wording.js";

/**
 * @import { Field } from "../types.js"
 * @import { Destination } from "../uploads.js"
 */

const CHAPTER_KINDS = fieldFor(FORMS.event, "chapters").item.variants ?? [];
const ANY_KIND = { takes: Object.keys(FORMS.uploadEndings) };

/**
 * Start a chapter of this kind, first asking for its files if it is made from one.
 * @param {Field} kind
 */
export function startChapter(kind) {
  if (kind.asks === "file") {
    const { takes } = fieldFor(kind, kind.key);
    chooseFiles({ accept: endingsOf(takes), multiple: true }, (files) =>
      addFilesAsChapters(files, { takes, place: ["chapters"] }),
    );
  } else if (kind.asks === "markdown") {
    addMarkdownChapter(kind);
  } else if (kind.asks === "game") {
    addChapter({ [kind.key]: "" });
  } else {
    addChapter({ title: kind.label, [kind.key]: kind.starts });
  }
}

/**
 * Upload each file and add it as a chapter of its kind. A font becomes the event's title font.
 * @param {File[]} files
 * @param {Destination} destination
 */
export async function addFilesAsChapters(files, destination = ANY_KIND) {
  const chapterFields = CHAPTER_KINDS.flatMap((kind) => kind.fields);
  for (const file of files) {
    const stored = await uploadBesideEvent(file, destination);
    if (!stored) return;
    const fileField = chapterFields.find((field) => field.takes?.includes(stored.kind));
    if (fileField) {
      await addChapter({ title: titleFromFileName(file.name), [fileField.key]: stored.name });
    } else {
      await makeEdits([{ place: ["title_font"], value: stored.name }], { file: mainFile() });
    }
  }
}

/**
 * Turn a name such as "our-sponsors.md" into "Our sponsors".
 * @param {string} fileName
 */
function titleFromFileName(fileName) {
  const stem = fileName.replace(/\.\w+$/, "");
  return capitalized(stem.replace(/[-_]+/g, " "));
}

/**
 * Add a chapter with a new Markdown file, under a name that no file has.
 * @param {Field} kind
 */
async function addMarkdownChapter(kind) {
  const answer = await callServer("free_name", { main: MAIN_FILE });
  if (showErrorIfAny(answer)) return;
  addChapter({ title: kind.label, [kind.key]: answer.name });
  // The file is given a first line, so that it exists before any fault is shown.
  await queueRequest(async () => {
    const file = workspace.files.find(({ name }) => name === answer.name);
    if (file) setFileText(file, "\n");
    return {};
  });
}

/**
 * Add a chapter to the end of the event, open it and put the cursor in its first field.
 * @param {object} chapter
 */
function addChapter(chapter) {
  const event = mainFile();
  const position = asList(event.data?.chapters).length;
  const place = ["chapters", position];
  formState.openItems[idForPlace(["chapters"])] = position;
  // If it is a hunt, its first clue is opened too.
  formState.openItems[idForPlace([...place, "hunt", "clues"])] = 0;
  formState.nextFocus = idForPlace(place);
  return makeEdits([{ place, value: chapter, siblings: keysOf(FORMS.event) }], { file: event });
}
