// @ts-check
// Draws the field that names a file beside the event, and takes the files that are dropped on the
// page.

import { el } from "../../shared/dom.js";
import { chooseFiles } from "../file-transfer.js";
import { switchToFile } from "../navigation.js";
import { workspace } from "../open-files.js";
import { endingsOf, uploadBesideEvent } from "../uploads.js";
import { drawButton } from "../widgets.js";
import { drawClearButton, drawFieldset, setValue } from "./field-parts.js";
import { addFilesAsChapters } from "./new-chapters.js";

/** @import { Place, Slot } from "../types.js" */

/**
 * Each file field's slot is kept under its `data-place`, so that a drop on the field can find it.
 * @type {Map<string, Slot>}
 */
const slotsByPlace = new Map();

/**
 * Draw a file's name in a box that takes a drop, with buttons to choose another or remove it.
 * @param {Slot} slot
 */
export function drawFileField(slot) {
  const { field, place, value: fileName } = slot;
  slotsByPlace.set(JSON.stringify(place), slot);
  const accept = endingsOf(field.takes);
  const choose = () => chooseFiles({ accept }, (files) => uploadInto(slot, files));
  const canBeRemoved = fileName && !field.isRequired;
  const parts = [
    el("span", {}, fileName ?? "Drop a file here, or"),
    drawButtonToFile(slot, "Write in it"),
    drawButton(fileName ? "Choose another" : "Choose a file", choose),
    canBeRemoved && drawClearButton(slot, "Remove"),
  ];
  return drawFieldset(slot, el("div.drop", {}, parts));
}

/**
 * Draw a button that shows the ruleset or text which a slot names.
 * Return null if the studio cannot edit that file.
 * @param {Slot} slot
 * @param {string} label
 */
export function drawButtonToFile({ place }, label) {
  const path = openFileNamedAt(place);
  return path ? drawButton(label, () => switchToFile(path)) : null;
}

/**
 * Return the path of the open file that an event names at this place, or "" if there is none.
 * @param {Place} place
 */
function openFileNamedAt(place) {
  const [topKey, inner] = place;
  if (topKey === "playbook" && inner === "back") return workspace.backCoverFile;
  const isKeyOfChapter = topKey === "chapters" && place.length === 3;
  return isKeyOfChapter ? (workspace.chapterFiles[Number(inner)] ?? "") : "";
}

/**
 * Put a dropped file into the file field that it landed on. Anywhere else, each becomes a chapter.
 * @param {File[]} files
 * @param {Element} target
 */
export function takeDroppedFiles(files, target) {
  const place = target.closest(".field.file")?.getAttribute("data-place");
  const slot = slotsByPlace.get(place ?? "");
  return slot ? uploadInto(slot, files) : addFilesAsChapters(files);
}

/**
 * Upload the first of these files, and make its name the slot's value.
 * @param {Slot} slot
 * @param {File[]} files
 */
async function uploadInto(slot, [file]) {
  if (!file) return;
  const stored = await uploadBesideEvent(file, { takes: slot.field.takes, place: slot.place });
  if (stored) await setValue(slot, stored.name);
}
