// @ts-check
// Check the cards: dropped files, the verdict over their marked copy, and doubts settled by a click.

import { el, redraw } from "../shared/dom.js";
import { call, oneAtATime, send, succeeded } from "./server.js";
import {
  ask,
  button,
  chooseFiles,
  download,
  options,
  part,
  showScreen,
  takeDrops,
} from "./widgets.js";

/** @typedef {{flag: string, values: string[], words: string}} Settlement */

const FACTS = ["Player", "Game", "Venue", "Date", "Round", "Table", "Winner"];
const SAVED = "cards";

/** It outlives a reload. @type {{played: string, files: string[][], settled: Settlement[]}} */
const wanted = JSON.parse(
  sessionStorage.getItem(SAVED) ?? '{"played": "", "files": [], "settled": []}',
);
/** By key, to send again to a studio that was restarted. @type {Map<string, File>} */
const dropped = new Map();

function request() {
  const [game, event] = JSON.parse(part("played").value);
  return { game, event, files: wanted.files, settled: wanted.settled };
}

/** @param {Settlement} settlement */
function settle(settlement) {
  if (!wanted.settled.some(({ words }) => words === settlement.words))
    wanted.settled.push(settlement);
  check();
}

/** A refusal says which flags would mend it. @param {string} message */
function refusal(message) {
  const flags = [...message.matchAll(/--map "([^"]*)=([^"]*)"/g)].filter(
    ([, heading, row]) => row !== "ROW" && heading !== "HEADING",
  );
  const mend = (/** @type {string[]} */ [, heading, row]) => {
    const words = row ? `Read ${heading} as ${row}` : `Leave out ${heading}`;
    return button(words, () => settle({ flag: "--map", values: [`${heading}=${row}`], words }));
  };
  if (message.includes("--map")) part("by-hand").open = true;
  const cause = message
    .replace(/\. (?=[A-Z])/g, ".\n")
    .split("\n")
    .filter((sentence) => !sentence.includes("--map"));
  return [el("p.fault", {}, cause.join(" ") || message), el("div.tools", {}, flags.map(mend))];
}

/** @type {(list: any[], words: (item: any) => string, action: string, then?: () => void) => any} */
const removable = (list, words, action, then) =>
  list.map((item, index) => {
    const remove = () => {
      list.splice(index, 1);
      then?.();
      check();
    };
    return el(
      "p.line",
      {},
      words(item),
      button(action, remove, { "aria-label": `${action}: ${words(item)}` }, ".quiet"),
    );
  });

/** A place to leave out was given among other files, and may mean something else now. */
function unskip() {
  wanted.settled = wanted.settled.filter(({ flag }) => flag !== "--skip");
}

const check = oneAtATime(async (isOvertaken) => {
  wanted.played = part("played").value;
  sessionStorage.setItem(SAVED, JSON.stringify(wanted));
  redraw(
    part("card-files"),
    removable(wanted.files, ([name]) => name, "Remove", unskip),
  );
  redraw(
    part("settled"),
    wanted.settled.length > 0 && el("h3", {}, "Settled"),
    removable(wanted.settled, ({ words }) => words, "Undo"),
  );
  part("downloads").hidden = true;
  part("by-hand").hidden = !wanted.files.length || !wanted.played;
  if (part("by-hand").hidden) {
    const advice = wanted.files.length
      ? "Now choose the game or event."
      : "The verdict shows here. Your files are never changed.";
    return redraw(part("verdict"), el("p.advice", {}, advice));
  }
  part("verdict").setAttribute("aria-busy", true);
  let answer = await call("check", { wanted: request() });
  if (answer.lacksFiles) {
    for (const file of dropped.values()) await send("add_cards", file);
    answer = await call("check", { wanted: request() });
  }
  const { game, event } = request();
  const { rows = [] } = await call("rows", { game, event });
  if (isOvertaken()) return;
  if (answer.isStopped) return void setTimeout(check, 1000);
  part("verdict").removeAttribute("aria-busy");
  redraw(
    part("meanings"),
    options([...[...rows, ...FACTS].map((row) => [row, row]), ["", "Nothing: leave it out"]]),
  );
  const error = answer.lacksFiles ? "The studio was restarted. Add the files again." : answer.error;
  if (error) return redraw(part("verdict"), refusal(error));
  // The server has escaped all that came from the files.
  part("verdict").innerHTML = answer.html;
  part("downloads").hidden = false;
});

/** @param {File[]} files */
async function add(files) {
  for (const file of files) {
    const answer = await send("add_cards", file);
    if (!succeeded(answer)) continue;
    dropped.set(answer.key, file);
    if (wanted.files.some(([, key]) => key === answer.key)) continue;
    const taken = (/** @type {string} */ name) =>
      wanted.files.findIndex(([other]) => other === name);
    const choice =
      taken(file.name) < 0
        ? "add"
        : await ask(`There is already another file named ${file.name}.`, {
            replace: "Use only the new one",
            add: "Check both",
          });
    if (!choice) continue;
    if (choice === "replace") wanted.files.splice(taken(file.name), 1);
    let name = file.name;
    for (let number = 2; taken(name) >= 0; number++)
      name = file.name.replace(/(\.\w+)?$/, ` (${number})$1`);
    wanted.files.push([name, answer.key]);
    unskip();
  }
  check();
}

/** @type {(kind: string, name: string) => Promise<void>} */
async function results(kind, name) {
  const answer = await call("results", { wanted: request(), kind });
  if (succeeded(answer)) download(URL.createObjectURL(answer.blob), name);
}

/** @param {any[]} files */
export function showCards(files) {
  const nameOf = (/** @type {string} */ path) =>
    files.find((file) => file.path === path)?.name ?? path;
  const events = files.flatMap(({ path, name, games }) =>
    games.map((/** @type {string} */ game) => [
      JSON.stringify([game, path]),
      `${name}: ${nameOf(game)}`,
    ]),
  );
  const games = files
    .filter(({ isEvent }) => !isEvent)
    .map(({ path, name, stem }) => [JSON.stringify([path, null]), `${name} (${stem})`]);
  redraw(
    part("played"),
    options([["", "Choose…"]]),
    el("optgroup", { label: "At an event" }, options(events)),
    el("optgroup", { label: "A game alone" }, options(games)),
  );
  part("played").value = [...events, ...games].some(([value]) => value === wanted.played)
    ? wanted.played
    : "";
  part("played").onchange = () => {
    wanted.settled = [];
    check();
  };
  part("choose-cards").onclick = () => chooseFiles("", add, true);
  part("poster").onclick = () => results("poster", "poster.pdf");
  part("workbook").onclick = () => results("workbook", "standings.xlsx");
  part("verdict").onclick = (/** @type {any} */ { target }) => {
    const { remedy, about } = target.dataset;
    if (remedy) settle({ ...JSON.parse(remedy), words: `${about}: ${JSON.parse(remedy).action}` });
  };
  part("mapping").onsubmit = (/** @type {any} */ event) => {
    event.preventDefault();
    const [heading, row] = [event.target.elements.heading.value.trim(), part("meanings").value];
    settle({
      flag: "--map",
      values: [`${heading}=${row}`],
      words: row ? `Read ${heading} as ${row}` : `Leave out ${heading}`,
    });
    event.target.reset();
  };
  takeDrops(add);
  showScreen("cards");
  check();
}
