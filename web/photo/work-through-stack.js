// @ts-check
// Runs "Read a photo": reads the waiting photos, and opens each pad in turn on Check as a draft.

import { ask } from "../shared/dialog.js";
import { byId, clearToast, el, setText, toast } from "../shared/dom.js";
import { say } from "../shared/game.js";
import { goTo } from "../shared/screens.js";
import { state, update, watchState } from "../shared/store.js";
import { drawPhotoButtons } from "./photo-buttons.js";
import { pruneStore } from "./picture-store.js";
import { neededPictureIds, renderStorageNotice } from "./storage-notice.js";
import { askAboutTrouble, askForAnotherPad } from "./trouble-dialog.js";
import {
  isUnread,
  readWaitingPhoto,
  regroupIntoGames,
  replaceWaiting,
  storePhotos,
} from "./waiting-stack.js";

/** @import { Waiting } from "../shared/types.js" */

const MOST_PHOTOS_AT_ONCE = 50;
/** Pictures outlast their pad by this long, so that Undo can bring it back with them. */
const PICTURE_GRACE_MS = 60_000;

/** @param {string} id */
const elementById = (id) => /** @type {HTMLElement} */ (byId(id));

/** Add the photo buttons to the Check screen, and keep its notice of waiting photos up to date. */
export function startPhotos() {
  elementById("ending").prepend(...drawPhotoButtons("button.photo", say("read_photo"), addPhotos));
  elementById("go-on").onclick = workThroughStack;
  elementById("drop-waiting").onclick = dropWaiting;
  /** @type {number | undefined} */
  let pruningTimer;
  watchState(() => {
    elementById("waiting").hidden = !state.waiting.length || Boolean(state.draft);
    setText("waiting-count", say("games_waiting", { count: state.waiting.length }));
    renderStorageNotice();
    clearTimeout(pruningTimer);
    pruningTimer = setTimeout(() => pruneStore(neededPictureIds), PICTURE_GRACE_MS);
  });
}

/**
 * Let the person tap the corners of another pad in the open pad's photo, and leave it waiting.
 * @param {Waiting} source
 */
export async function addPadFromSamePhoto(source) {
  const waitingPhoto = state.waiting.find((entry) => entry.id === source.id);
  const photo = waitingPhoto ?? { ...source, trouble: "photo_another_grid" };
  const answer = await askForAnotherPad(photo);
  if (!answer?.corners) return;
  if (!waitingPhoto) update(say("read_photo"), () => state.waiting.unshift(photo), photo.batch);
  const isRead = await readWaitingPhoto(photo, answer.corners);
  if (isRead) toast(say("games_waiting", { count: state.waiting.length }));
}

/**
 * Put the chosen photos on top of the stack, and start reading them.
 * @param {File[]} files
 */
async function addPhotos(files) {
  if (files.length > MOST_PHOTOS_AT_ONCE) {
    await ask(say("too_many_photos", { most: MOST_PHOTOS_AT_ONCE }), []);
    return;
  }
  const photos = storePhotos(files);
  update(say("read_photo"), () => state.waiting.unshift(...photos), photos[0].batch);
  await workThroughStack();
}

/** Empty the stack, after asking if more than one entry is waiting. */
async function dropWaiting() {
  const count = state.waiting.length;
  if (count > 1) {
    const isConfirmed = await ask(say("ask_drop", { count }), [say("drop")]);
    if (!isConfirmed) return;
  }
  update(say("drop"), () => state.waiting.splice(0));
}

/**
 * Offer to open the next waiting pad, if there is one, now that a pad has been finished.
 * @param {string} lastResult This sentence says how the finished game ended.
 */
export async function offerNextPad(lastResult) {
  if (!state.waiting.length) return;
  clearToast();
  const question = say("games_waiting", { count: state.waiting.length });
  const wantsNext = await ask(question, [say("next_game")], [el("p", {}, lastResult)]);
  if (wantsNext) await workThroughStack();
}

/** Work on the waiting photos until a pad is open, the stack is empty or the person cancels. */
async function workThroughStack() {
  goTo("check");
  while (state.waiting.length && !state.draft) {
    const [first] = state.waiting;
    const photo = photoThatHoldsUp(first);
    let goesOn = true;
    if (photo && isUnread(photo)) goesOn = await readWaitingPhoto(photo);
    else if (photo) goesOn = await settleTrouble(photo);
    else if (first.areGames) regroupIntoGames(first.batch);
    else openFirstPad();
    if (!goesOn) return;
  }
}

/**
 * Return the photo that must be read or settled before this entry can be opened, if any.
 * @param {Waiting} entry
 */
function photoThatHoldsUp(entry) {
  if (!entry.cards) return entry;
  if (!entry.areGames) return undefined;
  // One player's pad needs the others that were chosen with it.
  return state.waiting.find((other) => other.batch === entry.batch && !other.cards);
}

/** Take the top pad off the stack, and open it as the draft. */
function openFirstPad() {
  update(say("read_photo"), () => {
    const { cards = [], ...photo } = /** @type {Waiting} */ (state.waiting.shift());
    state.draft = { game: null, cards, photo };
  });
  elementById("check-sheet").scrollTop = 0;
}

/**
 * Ask what to do with a photo in which no pad was found, and do it.
 * Return false if the person cancels, which leaves it waiting.
 * @param {Waiting} photo
 */
async function settleTrouble(photo) {
  const nextEntry = state.waiting[state.waiting.indexOf(photo) + 1];
  const isNextAPhoto = Boolean(nextEntry && !nextEntry.cards);
  const answer = await askAboutTrouble(photo, isNextAPhoto);
  if (!answer) return false;
  if (answer.corners) return readWaitingPhoto(photo, answer.corners);

  const newPhotos = storePhotos(answer.files ?? [], photo.batch);
  if (!answer.isNextPage) {
    replaceWaiting([photo], newPhotos);
  } else if (newPhotos.length) {
    const [nextPage, ...otherPhotos] = newPhotos;
    replaceWaiting([photo], [joinPages(photo, nextPage), ...otherPhotos]);
  } else {
    replaceWaiting([photo, nextEntry], [joinPages(photo, nextEntry)]);
  }
  return true;
}

/**
 * Return one unread entry that holds the photos of both, as the pages of one pad.
 * @param {Waiting} earlierPages
 * @param {Waiting} nextPage
 * @returns {Waiting}
 */
function joinPages(earlierPages, nextPage) {
  const pictures = [...earlierPages.pictures, ...nextPage.pictures];
  return { ...nextPage, trouble: undefined, outlines: undefined, pictures };
}
