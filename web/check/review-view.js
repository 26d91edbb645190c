// @ts-check
// What Check shows of a photo: which one it is, its footer, and what was passed over.

import { footerOf } from "../photo/box-pictures.js";
import { byId, el, redraw } from "../shared/dom.js";
import { GAME, say } from "../shared/game.js";
import { state } from "../shared/store.js";
import { isReviewing } from "./review.js";

/** The seats whose boxes have been on the screen, on the pad that is open. */
export const seen = { pad: "", players: new Set() };

/** @param {number[]} shown */
export function renderReview(shown) {
  const photo = state.draft?.photo;
  if (seen.pad !== photo?.id) Object.assign(seen, { pad: photo?.id, players: new Set() });
  for (const player of shown) seen.players.add(player);
  byId("check-screen")?.classList.toggle("reviewing", isReviewing());
  byId("check-screen")?.classList.toggle("photographed", Boolean(photo));
  const footers = isReviewing() ? photo?.pictures.map(footerOf).filter(Boolean) : [];
  redraw(
    byId("review"),
    photo?.warning && el("p.fault", {}, say(photo.warning)),
    photo?.skipped?.map((seat) => el("p.small", {}, say("card_skipped", { number: seat + 1 }))),
    isReviewing() &&
      el(
        "div.footers",
        {},
        el("p.small", {}, el("b", {}, say("ask_same_rules", { code: GAME.code }))),
        footers?.map((src) => el("img.footer-crop", { src, alt: say("the_footer") })),
      ),
  );
}
