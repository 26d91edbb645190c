// @ts-check
// Draws what the Check screen shows of a photo: its warnings, its footer and its pads.

import { footerPictureOf, overviewPictureOf } from "../photo/box-pictures.js";
import { addPadFromSamePhoto } from "../photo/work-through-stack.js";
import { byId, el, redraw } from "../shared/dom.js";
import { GAME, say } from "../shared/game.js";
import { state } from "../shared/store.js";
import { isReviewing } from "./review.js";

/** @import { Waiting } from "../shared/types.js" */

/**
 * These are the players whose boxes have been on the screen, on the pad that is open.
 * @type {{padId?: string, players: Set<number>}}
 */
export const shownSoFar = { padId: "", players: new Set() };

/**
 * Draw the notes above a photographed pad, and remember that these players have been shown.
 * @param {number[]} playersOnScreen
 */
export function renderReview(playersOnScreen) {
  const photo = state.draft?.photo;
  if (shownSoFar.padId !== photo?.id) {
    shownSoFar.padId = photo?.id;
    shownSoFar.players = new Set();
  }
  for (const player of playersOnScreen) shownSoFar.players.add(player);
  byId("check-screen")?.classList.toggle("reviewing", isReviewing());
  byId("check-screen")?.classList.toggle("photographed", Boolean(photo));
  redraw(byId("review"), photo && drawPhotoNotes(photo));
}

/** @param {Waiting} photo */
function drawPhotoNotes(photo) {
  const notes = [];
  if (photo.warning) notes.push(el("p.fault", {}, say(photo.warning)));
  for (const seat of photo.skipped ?? []) {
    notes.push(el("p.small", {}, say("card_skipped", { number: seat + 1 })));
  }
  if (isReviewing()) notes.push(drawOverview(photo), drawRulesCodeQuestion(photo));
  return notes;
}

/**
 * Draw the whole photo with its pads outlined, as a button that adds one that was missed.
 * @param {Waiting} photo
 */
function drawOverview({ id, source }) {
  const address = overviewPictureOf(id);
  if (!source || !address) return undefined;
  const hasUnreadGrid = state.waiting.some((entry) => entry.id === source.id);
  return el(
    hasUnreadGrid ? "button.overview.unread" : "button.overview",
    { id: "another-pad", onclick: () => addPadFromSamePhoto(source) },
    el("img", { src: address, alt: "" }),
    el("span", {}, hasUnreadGrid && `${say("photo_another_grid")} `, say("add_missed_pad")),
  );
}

/**
 * Draw the page's rules code beside pictures of the pads' footers, for the person to compare.
 * @param {Waiting} photo
 */
function drawRulesCodeQuestion(photo) {
  const question = el("p.small", {}, el("b", {}, say("ask_same_rules", { code: GAME.code })));
  const addresses = photo.pictures.map(footerPictureOf).filter(Boolean);
  const footers = addresses.map((src) => el("img.footer-crop", { src, alt: say("the_footer") }));
  return el("div.footers", {}, question, footers);
}
