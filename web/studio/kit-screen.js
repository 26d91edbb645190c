// @ts-check
// The built kit: its files, and more pads.

import { el, redraw } from "../shared/dom.js";
import { call, MAIN, succeeded } from "./server.js";
import { button, download, FORMS, options, part, showScreen } from "./widgets.js";

const USUAL_PADS = 20;

/** @type {(file: any, kind?: string) => HTMLElement} */
const link = ({ name, about, address }, kind = "") =>
  el(
    `a.file${kind}`,
    { href: address, target: "_blank", download: /\.(zip|xlsx)$/.test(name) ? name : null },
    el("b", {}, name),
    el("span", {}, about),
  );

const warnings = (/** @type {string[]} */ notes) => notes.map((note) => el("p.warning", {}, note));

/** @type {(kit: any) => string[]} */
const readingsIn = ({ rulesets }) =>
  FORMS.readings.flatMap((/** @type {any} */ { reason, choices }) =>
    rulesets
      .filter((/** @type {string} */ stem) => stem in choices)
      .map(
        (/** @type {string} */ stem) =>
          `${reason} This kit has: ${choices[stem]}. The choice is under Chapters.`,
      ),
  );

/** @param {any} kit */
function morePads({ games, venues, language }) {
  /** @type {any[]} */
  const [pads, game, spoken, made] = [
    el("input", { type: "number", min: 1, value: USUAL_PADS }),
    el(
      "select",
      {},
      options(games.map((/** @type {string} */ name, /** @type {number} */ n) => [n, name])),
    ),
    el("select", {}, options(Object.entries(FORMS.languages))),
    el("div", { role: "status" }),
  ];
  spoken.value = language;
  const print = async (/** @type {string} */ venue) => {
    const fields = {
      game: Number(game.value),
      pads: Math.round(Number(pads.value)),
      language: spoken.value,
    };
    const file = await call("more_pads", { main: MAIN, venue, ...fields });
    if (!succeeded(file)) return;
    made.append(link(file), ...warnings(file.notes));
    download(file.address, file.name);
  };
  return el(
    "section.card.fields",
    {},
    el("h2", {}, "More pads"),
    el(
      "div.across",
      {},
      el("label", {}, "How many", pads),
      games.length > 1 && el("label", {}, "Game", game),
      el("label", {}, "Language", spoken),
    ),
    el(
      "div.actions",
      {},
      venues.map((/** @type {string} */ venue) =>
        button(`More pads for ${venue}`, () => print(venue)),
      ),
    ),
    made,
  );
}

/** @param {any} kit */
export function showKit(kit) {
  const files = (/** @type {boolean} */ leads) =>
    kit.files.filter((/** @type {any} */ file) => file.leads === leads);
  redraw(
    part("kit"),
    el(
      "div.line",
      {},
      el("h2", { tabindex: -1 }, "The kit is built"),
      button("Back to editing", () => showScreen("desk")),
    ),
    el(
      "div.across",
      {},
      files(true).map((/** @type {any} */ file, /** @type {number} */ n) =>
        link(file, n ? ".card" : ".card.main"),
      ),
    ),
    warnings([...readingsIn(kit), ...kit.notes]),
    el(
      "section.card",
      {},
      el("h2", {}, "Look before you send"),
      el("p.small", {}, `All of it is in ${kit.folder}`),
      files(false).map((/** @type {any} */ file) => link(file)),
    ),
    kit.venues.length > 0 && kit.games.length > 0 && morePads(kit),
  );
  showScreen("kit");
  part("kit").querySelector("h2").focus();
}
