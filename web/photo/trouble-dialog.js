// @ts-check
// Says why no pad was found in a photo, and asks for four corners or for another photo.

import { ask } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { GAME, say } from "../shared/game.js";
import { addressOf, decodePhoto } from "./canvas.js";
import { drawCornerPicker } from "./corner-picker.js";
import { drawPhotoButtons } from "./photo-buttons.js";
import { grayPicture, printOf } from "./picture.js";
import { getFromStore } from "./picture-store.js";

/**
 * @import { Waiting } from "../shared/types.js"
 * @import { Point } from "./types.js"
 */

/**
 * An answer with none of these fields drops the photo.
 * @typedef {object} TroubleAnswer
 * @property {Point[]} [corners] The photo is to be read again, between these.
 * @property {File[]} [files] These photos are to take its place.
 * @property {boolean} [isNextPage] The first file, or else the next waiting photo, continues the
 *   pad.
 */

/** @typedef {(answer: TroubleAnswer) => void} GiveAnswer */

const PREVIEW_SIDE_PX = 1100;

/**
 * Show a photo with its trouble, and return what the person wants done, or null for Cancel.
 * @param {Waiting} photo
 * @param {boolean} isNextAPhoto It is true if the next entry on the stack could be the next page.
 * @returns {Promise<TroubleAnswer | null>}
 */
export async function askAboutTrouble(photo, isNextAPhoto) {
  const previewAddress = await previewOfLastPage(photo);
  /** @param {GiveAnswer} giveAnswer */
  function drawBody(giveAnswer) {
    const actions = drawOtherActions(photo, isNextAPhoto, giveAnswer);
    if (!previewAddress) return [el("p.small", {}, photo.name), actions];
    const tapPhrase = photo.outlines?.length ? "tap_other_corners" : "tap_corners";
    const advice = el("p.small", {}, photo.name, ". ", say(tapPhrase));
    return [advice, drawCornerTools(previewAddress, giveAnswer), actions];
  }
  const isGone = !(await getFromStore(photo.pictures[photo.pictures.length - 1]));
  const trouble = isGone ? "photo_gone" : photo.trouble;
  const reason = say(trouble, { rows: photo.rows, wanted: GAME.rows.length });
  return ask(reason, null, /** @type {any} */ (drawBody));
}

/**
 * Show a photo with its pads outlined, and return the corners of another, or null for Cancel.
 * @param {Waiting} photo
 * @returns {Promise<TroubleAnswer | null>}
 */
export async function askForAnotherPad(photo) {
  const previewAddress = await previewOfLastPage(photo);
  if (!previewAddress) return ask(say("photo_gone"), []);
  /** @param {GiveAnswer} giveAnswer */
  const drawBody = (giveAnswer) => drawCornerTools(previewAddress, giveAnswer);
  return ask(say("tap_other_corners"), null, /** @type {any} */ (drawBody));
}

/**
 * Return the address of a small gray copy of the entry's last photo, with the pads that were found
 * in it outlined. Return null if it cannot be opened.
 * @param {Waiting} photo
 * @returns {Promise<string | null>}
 */
async function previewOfLastPage({ pictures, outlines }) {
  const file = await getFromStore(pictures[pictures.length - 1]);
  const pixels = await decodePhoto(file, PREVIEW_SIDE_PX).catch(() => null);
  if (!pixels) return null;
  return addressOf(printOf(grayPicture(pixels)), outlines);
}

/**
 * Draw the corner picker, and a button that gives its corners as the answer once there are four.
 * @param {string} previewAddress
 * @param {GiveAnswer} giveAnswer
 */
function drawCornerTools(previewAddress, giveAnswer) {
  const readButton = el("button.main", { "aria-disabled": true }, say("read_corners"));
  const picker = drawCornerPicker(previewAddress, (corners) => {
    readButton.setAttribute("aria-disabled", String(!corners));
    readButton.onclick = () => {
      if (corners) giveAnswer({ corners });
    };
  });
  return [picker, el("div.actions", {}, readButton)];
}

/**
 * Draw the buttons that add the pad's next page or another photo, and the one that drops this
 * photo.
 * @param {Waiting} photo
 * @param {boolean} isNextAPhoto
 * @param {GiveAnswer} giveAnswer
 */
function drawOtherActions(photo, isNextAPhoto, giveAnswer) {
  const isNextPage = photo.trouble === "photo_few_rows";
  const buttons = [];
  if (isNextPage && isNextAPhoto) {
    const onclick = () => giveAnswer({ isNextPage });
    buttons.push(el("button", { onclick }, say("next_photo_continues")));
  }
  const label = say(isNextPage ? "next_page" : "another_photo");
  buttons.push(...drawPhotoButtons("button", label, (files) => giveAnswer({ files, isNextPage })));
  const dropLabel = say(photo.outlines?.length ? "no_other_pad" : "type_instead");
  buttons.push(el("button", { onclick: () => giveAnswer({}) }, dropLabel));
  return el("div.actions", {}, buttons);
}
