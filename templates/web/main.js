// Which screen shows. It is kept in the address, so Back and a reload both work.

import { renderCheck, startCheck } from "./check-view.js";
import { byId } from "./dom.js";
import { startSetup } from "./play-setup.js";
import { renderPlay, startPlay } from "./play-view.js";
import { renderStandings, startStandings } from "./standings-view.js";
import { watchState } from "./store.js";
import { renderWorth } from "./worth.js";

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
