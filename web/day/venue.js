// Where this phone is. It holds for every game that is entered on it.

import { ask } from "../shared/dialog.js";
import { byId, el } from "../shared/dom.js";
import { GAME, say } from "../shared/game.js";
import { state, update } from "../shared/store.js";

/** Beside the saves, so that another game or newer rules need not ask again. */
const VENUE_KEY = "scorepad-venue";

function setVenue(venue) {
  try {
    localStorage.setItem(VENUE_KEY, venue);
  } catch {} // The page already says that nothing is saved.
  update(say("venue_is", { venue }), () => {
    state.venue = venue;
  });
}

function pickedBefore() {
  try {
    return GAME.venues.find((venue) => venue === localStorage.getItem(VENUE_KEY));
  } catch {}
}

function saveOnEnter(event) {
  if (event.key !== "Enter" || event.isComposing) return;
  // Or the same key would press the button that gets the focus back.
  event.preventDefault();
  byId("ask").querySelector(".answers .main").click();
}

/** One of the event's venues, or any name if it lists none. False if the person cancels. */
export async function pickVenue() {
  const note = el("p", {}, say("venue_note"));
  let venue;
  if (GAME.venues.length) {
    venue = await ask(say("ask_venue"), GAME.venues, [note]);
  } else {
    const attributes = { "aria-labelledby": "ask-question", maxlength: 80, value: state.venue };
    const input = el("input", { ...attributes, enterkeyhint: "done", onkeydown: saveOnEnter });
    const answer = await ask(say("ask_venue"), [say("save")], [note, input]);
    venue = answer && input.value.trim().replace(/\s+/g, " ");
  }
  if (venue !== null) setVenue(venue);
  return venue !== null;
}

/** Where the page knows no venues, it asks only once the games are to leave the phone. */
export async function pickVenueOnce(isLeaving = false) {
  if (state.venue === null && pickedBefore()) setVenue(pickedBefore());
  return state.venue !== null || !(GAME.venues.length || isLeaving) || pickVenue();
}
