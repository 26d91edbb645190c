// On a site: whether it is ready for no signal, its updates, and games saved under earlier rules.

import { ask } from "../shared/dialog.js";
import { byId, el, redraw, setText, toast } from "../shared/dom.js";
import { GAME, say } from "../shared/game.js";
import { hasWriting, isPlaying, storageKeyFor } from "../shared/save.js";
import { state, watchState } from "../shared/store.js";
import {
  cacheNameFor,
  completeCacheNames,
  earlierPagesCacheName,
  findInCache,
  siteAddress,
} from "./caches.js";
import { registerWorker } from "./register.js";

const IS_EARLIER = new URLSearchParams(location.search).get("rules") === GAME.code;

let status = "offline_saving";

function showStatus() {
  setText("offline", say(status));
  byId("offline").className = status;
  const isMidPad = Boolean(state.draft) || hasWriting(state.pad);
  byId("update-note").hidden = status !== "update_waits";
  byId("update-note").classList.toggle("mid-pad", isMidPad);
  byId("update-note").classList.toggle("mid-play", isPlaying(state));
  setText("update-text", say(isMidPad ? "update_after_pad" : "update_ready"));
  byId("update").hidden = isMidPad;
}

async function findStatus() {
  const kept = await completeCacheNames();
  // After a forced reload the page has no controller, though its worker is active.
  if (!(await navigator.serviceWorker.getRegistration())?.active || !kept.length) return;
  const isLatest = kept.length === 1 && (IS_EARLIER || kept[0] === cacheNameFor(GAME.site.version));
  status = isLatest ? "offline_ready" : "update_waits";
  showStatus();
}

async function takeUpdate() {
  const kept = await completeCacheNames();
  await Promise.all(kept.slice(0, -1).map((name) => caches.delete(name)));
  if (await findInCache(kept.at(-1), location.href)) location.reload();
  else location.replace(siteAddress());
}

/** Firefox asks the person, so they first hear what it is for. */
async function offerToProtect() {
  byId("protect").onclick = async () => {
    if (!(await ask(say("protect"), [say("ok")], [el("p", {}, say("protect_why"))]))) return;
    byId("protect").hidden = await navigator.storage.persist();
    toast(say(byId("protect").hidden ? "protected" : "not_protected"));
  };
  byId("protect").hidden = (await navigator.storage?.persisted?.()) ?? true;
}

function holdsGames(code) {
  try {
    const save = JSON.parse(localStorage.getItem(storageKeyFor(code)));
    const isUnderWay = Boolean(save.match || save.draft || save.waiting?.length);
    return save.games.length > 0 || hasWriting(save.pad) || isUnderWay;
  } catch {
    return false;
  }
}

async function listEarlierRules() {
  const pages = await (await caches.open(earlierPagesCacheName())).keys();
  // One rules code may have been kept under several file names.
  const urlByCode = new Map(pages.map(({ url }) => [new URL(url).searchParams.get("rules"), url]));
  const links = [...urlByCode].flatMap(([theirs, url]) => {
    if (GAME.site.codes.includes(theirs) || !holdsGames(theirs)) return [];
    return el("a.button", { href: `${url}#standings` }, say("earlier_games", { theirs }));
  });
  redraw(byId("earlier-games"), links);
}

async function lookForUpdate() {
  const fail = () => {
    if (status === "offline_saving") status = "offline_failed";
    showStatus();
  };
  const registered = await registerWorker();
  registered?.installing?.addEventListener("statechange", ({ target }) => {
    if (target.state === "redundant") fail();
  });
  if (!registered && !(await navigator.serviceWorker?.getRegistration())?.active) fail();
}

export function startOffline() {
  byId("earlier-note").hidden = !IS_EARLIER;
  byId("update").onclick = takeUpdate;
  watchState(showStatus);
  showStatus();
  lookForUpdate();
  if (navigator.serviceWorker) {
    addEventListener("online", lookForUpdate);
    document.addEventListener("visibilitychange", () => document.hidden || lookForUpdate());
    navigator.serviceWorker.addEventListener("controllerchange", findStatus);
    findStatus();
    listEarlierRules();
    offerToProtect();
  }
}
