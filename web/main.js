// A game's page.

import { renderCheck } from "./check/check-view.js";
import { startFinishing } from "./check/finishing.js";
import { startKeypad } from "./check/keypad.js";
import { startWorth } from "./check/worth.js";
import { renderStandings, startStandings } from "./day/standings-view.js";
import { startPhotos } from "./photo/work-through-stack.js";
import { startSetup } from "./play/play-setup.js";
import { renderPlay, startPlay } from "./play/play-view.js";
import { GAME } from "./shared/game.js";
import { hasWriting, isPlaying } from "./shared/save.js";
import { startScreens } from "./shared/screens.js";
import { startStore, state } from "./shared/store.js";
import { ignoreStrayTaps } from "./shared/taps.js";
import { startOffline } from "./site/offline.js";

const SCREENS = { check: renderCheck, standings: renderStandings, play: renderPlay, rules() {} };

function screenFor(wanted) {
  // A draft ends in being saved or cancelled, and nowhere else.
  if (state.draft) return "check";
  if (wanted === "play" && !GAME.table) return "check";
  if (Object.hasOwn(SCREENS, wanted)) return wanted;
  return isPlaying(state) && !hasWriting(state.pad) ? "play" : "check";
}

ignoreStrayTaps();
startScreens(SCREENS, screenFor);
startKeypad();
startFinishing();
startWorth();
if (GAME.readsPhotos) startPhotos();
startStandings();
startSetup();
startPlay();
startStore();
// A page that is a single file makes no request, and registers no service worker.
if (GAME.site) startOffline();
