// @ts-check
// Stores the pictures of what is waiting, and says so for as long as one of them is not safe.

import { byId, el } from "../shared/dom.js";
import { say } from "../shared/game.js";
import { state } from "../shared/store.js";
import { putInStore, wasRefused } from "./picture-store.js";

/** Return the ids of the pictures that belong to the waiting entries or to the open pad. */
export function neededPictureIds() {
  const openPad = state.draft?.photo;
  const entries = openPad ? [openPad, ...state.waiting] : state.waiting;
  return entries.flatMap((entry) => [...entry.pictures, ...(entry.source?.pictures ?? [])]);
}

export function renderStorageNotice() {
  const isAtRisk = neededPictureIds().some(wasRefused);
  const notice = /** @type {HTMLElement} */ (byId("photo-note"));
  // A screen reader would repeat a notice that was drawn again.
  if (!isAtRisk) notice.replaceChildren();
  else if (!notice.hasChildNodes()) notice.append(el("p.fault", {}, say("photo_not_stored")));
}

/**
 * Store a photo, or a pad's pictures, and tell the person if that fails.
 * @param {string} id
 * @param {unknown} value
 */
export async function storeOrWarn(id, value) {
  const isStored = await putInStore(id, value);
  if (!isStored) renderStorageNotice();
}
