// Which screen shows. It is kept in the address, so Back and a reload both work.

import { renderCheck, startCheck } from "./check/check-view.js";
import { renderStandings, startStandings } from "./check/standings-view.js";
import { renderWorth } from "./check/worth.js";
import { startSetup } from "./play/play-setup.js";
import { renderPlay, startPlay } from "./play/play-view.js";
import { byId } from "./shared/dom.js";
import { watchState } from "./shared/store.js";

const SCREENS = new Map([
  ["check", renderCheck],
  ["standings", renderStandings],
  ["play", renderPlay],
  ["rules", () => {}],
]);

function render() {
  const current = SCREENS.has(location.hash.slice(1)) ? location.hash.slice(1) : "check";
  for (const screen of SCREENS.keys()) {
    byId(`${screen}-screen`).hidden = screen !== current;
    byId(`to-${screen}`).setAttribute("aria-current", screen === current && "page");
  }
  SCREENS.get(current)();
}

let lastWidth = innerWidth;
addEventListener("resize", () => {
  // A keypad that opens changes the height alone.
  if (innerWidth !== lastWidth) render();
  lastWidth = innerWidth;
});
addEventListener("hashchange", () => {
  render();
  scrollTo(0, 0);
  document.querySelector("main > :not([hidden])").focus({ preventScroll: true });
});

for (const start of [startCheck, startStandings, startSetup, startPlay, renderWorth]) start();
watchState(render);
