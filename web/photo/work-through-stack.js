// @ts-check
// Read a photo: each pad of a stack opens in turn on Check, as a draft.

import { ask } from "../shared/dialog.js";
import { byId, clearToast, el, setText } from "../shared/dom.js";
import { say } from "../shared/game.js";
import { goTo } from "../shared/screens.js";
import { state, update, watchState } from "../shared/store.js";
import { dropAllBut } from "./picture-store.js";
import { askAboutTrouble, photoButtons } from "./trouble-dialog.js";
import { isUnread, joinPlayersOf, photosOf, read, replaceWaiting } from "./waiting-stack.js";

/** @import { Waiting } from "../shared/types.js" */

const MOST_PHOTOS = 50;
/** Pictures outlast their pad by this long, for Undo. */
const GRACE_MS = 60_000;

const control = (/** @type {string} */ id) => /** @type {HTMLElement} */ (byId(id));

/** False if the person leaves it waiting. @param {Waiting} photo */
async function settleTrouble(photo) {
  const next = state.waiting[state.waiting.indexOf(photo) + 1];
  const answer = await askAboutTrouble(photo, Boolean(next && !next.cards));
  if (!answer) return false;
  if (answer.corners) return read(photo, answer.corners);
  const fresh = photosOf(answer.files ?? [], photo.batch);
  if (answer.goesOn) {
    const [page, ...rest] = fresh.length ? fresh : [next];
    const whole = { ...page, trouble: undefined, pictures: [...photo.pictures, ...page.pictures] };
    replaceWaiting(fresh.length ? [photo] : [photo, next], whole, ...rest);
  } else replaceWaiting([photo], ...fresh);
  return true;
}

/** Until a pad is open, the stack is empty or the person cancels. */
async function goOn() {
  goTo("check");
  while (state.waiting.length && !state.draft) {
    const [first] = state.waiting;
    // One player's pad needs the others that were chosen with it.
    const others = state.waiting.filter(({ batch, cards }) => batch === first.batch && !cards);
    const photo =
      state.waiting.find(isUnread) ?? (first.areGames || !first.cards ? others[0] : null);
    if (photo) {
      if (!(await (isUnread(photo) ? read(photo) : settleTrouble(photo)))) return;
    } else if (first.areGames) joinPlayersOf(first);
    else openPad();
  }
}

function openPad() {
  update(say("read_photo"), () => {
    const { cards = [], ...photo } = /** @type {Waiting} */ (state.waiting.shift());
    state.draft = { game: null, cards, photo };
  });
  control("check-sheet").scrollTop = 0;
}

/** After one pad of a stack has been finished. `news` says how. @param {string} news */
export async function offerNextPad(news) {
  if (!state.waiting.length) return;
  clearToast();
  const question = say("games_waiting", { count: state.waiting.length });
  if (await ask(question, [say("next_game")], [el("p", {}, news)])) await goOn();
}

/** @param {File[]} files */
async function addPhotos(files) {
  if (files.length > MOST_PHOTOS) return ask(say("too_many_photos", { most: MOST_PHOTOS }), []);
  const photos = photosOf(files);
  update(say("read_photo"), () => state.waiting.unshift(...photos), photos[0].batch);
  await goOn();
}

async function dropWaiting() {
  const count = state.waiting.length;
  if (count > 1 && !(await ask(say("ask_drop", { count }), [say("drop")]))) return;
  update(say("drop"), () => state.waiting.splice(0));
}

export function startPhotos() {
  const needed = () =>
    [...state.waiting, state.draft?.photo].flatMap((entry) => entry?.pictures ?? []);
  /** @type {number | undefined} */
  let timer;
  control("ending").prepend(...photoButtons("button.photo", say("read_photo"), addPhotos));
  control("go-on").onclick = goOn;
  control("drop-waiting").onclick = dropWaiting;
  watchState(() => {
    control("waiting").hidden = !state.waiting.length || Boolean(state.draft);
    setText("waiting-count", say("games_waiting", { count: state.waiting.length }));
    clearTimeout(timer);
    timer = setTimeout(dropAllBut, GRACE_MS, needed);
  });
}
