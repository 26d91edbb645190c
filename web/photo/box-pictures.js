// @ts-check
// Loads and draws the small pictures of the open pad's boxes, names and footer.

import { el } from "../shared/dom.js";
import { keyOf, say } from "../shared/game.js";
import { render } from "../shared/screens.js";
import { getFromStore } from "./picture-store.js";

/**
 * @import { Row } from "../shared/types.js"
 * @typedef {{footer?: string, overview?: string, [seat: number]: Record<string, string>}} PadPictures
 *   Each seat has the address of each box's picture under the box's key, and its name's as `name`.
 */

/**
 * Each open pad's pictures are kept here under its id. They are null while they load.
 * @type {Map<string, PadPictures | null>}
 */
let picturesByPad = new Map();

/**
 * Start loading these pads' pictures, to be drawn as they come, and let go of any other pad's.
 * @param {string[]} padIds
 */
export function loadPictures(padIds) {
  const newIds = padIds.filter((id) => !picturesByPad.has(id));
  picturesByPad = new Map(padIds.map((id) => [id, picturesByPad.get(id) ?? null]));
  for (const id of newIds) {
    getFromStore(id).then((pictures) => {
      const isStillOpen = picturesByPad.has(id);
      if (isStillOpen) picturesByPad.set(id, pictures);
      render();
    });
  }
}

/**
 * Return the address of the picture of a pad's footer, if it is loaded.
 * @param {string} padId
 */
export const footerPictureOf = (padId) => picturesByPad.get(padId)?.footer;

/**
 * Return the address of a small picture of a pad's whole photo, with each pad in it outlined.
 * @param {string} padId
 */
export const overviewPictureOf = (padId) => picturesByPad.get(padId)?.overview;

/**
 * Return the key of the picture that shows a box together with what is beside it.
 * @param {string} boxKey
 */
export const wideKeyOf = (boxKey) => `${boxKey}\nwide`;

/**
 * Draw a box together with what is written beside it. A pad from an older page has the box alone.
 * @param {{pad?: string, seat?: number}} card
 * @param {Row} row
 * @param {number} column
 * @returns {HTMLElement | undefined}
 */
export function drawWideBoxPicture(card, row, column) {
  const picture = drawBoxPicture(card, row, column);
  const picturesOfCard = picturesByPad.get(card.pad ?? "")?.[card.seat ?? 0];
  const wideAddress = picturesOfCard?.[wideKeyOf(keyOf(row, column))];
  if (wideAddress) picture?.setAttribute("src", wideAddress);
  return picture;
}

/**
 * Draw the picture of a box or, given no row, of the card's name. A typed card has none.
 * @param {{pad?: string, seat?: number}} card
 * @param {Row} [row]
 * @param {number} [column]
 * @returns {HTMLElement | undefined}
 */
export function drawBoxPicture({ pad, seat }, row, column) {
  if (pad === undefined || seat === undefined) return undefined;
  const key = row ? keyOf(row, column) : "name";
  const address = picturesByPad.get(pad)?.[seat]?.[key];
  if (!address) return undefined;
  return el("img.crop", { src: address, alt: say("as_written") });
}
