// "What is this roll worth?"

import { ask } from "../shared/dialog.js";
import { dieFace } from "../shared/dice.js";
import { byId, el, redraw } from "../shared/dom.js";
import {
  CATEGORIES,
  faceName,
  GAME,
  range,
  rowsOf,
  say,
  scoresOf,
  signed,
} from "../shared/game.js";

const jokerScores = (dice) =>
  dice.every((die) => die === dice[0]) && GAME.joker?.scores[dice[0] - 1];

/** A column for each case in which the roll is worth something else. */
function worthTable(dice) {
  const plain = scoresOf(dice, false);
  const cases = [
    ["worth_first_roll", scoresOf(dice, true)],
    ["worth_joker", jokerScores(dice)],
  ].filter(([, scores]) => scores && String(scores) !== String(plain));
  const columns = [["worth_plain", plain], ...cases];
  const line = ({ label, category }) =>
    el(
      columns.some(([, scores]) => scores[category]) ? "tr" : "tr.zero",
      {},
      el("th", { scope: "row" }, label),
      columns.map(([, scores]) => el("td", {}, signed(scores[category]))),
    );
  const heads = ["categories", ...columns.map(([phrase]) => phrase)];
  return el(
    "table.figures.worth",
    {},
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        heads.map((phrase) => el("th", { scope: "col" }, say(phrase))),
      ),
    ),
    el("tbody", {}, rowsOf("category").map(line)),
  );
}

function jokerNote() {
  const facts = { category: CATEGORIES[GAME.joker.category].label, points: GAME.joker.bonus };
  const bonus = GAME.joker.bonus ? say("worth_joker_bonus", facts) : "";
  return el("p.small", {}, `${say("worth_joker_when", facts)} ${bonus}`);
}

function showWorth() {
  const [hand, result] = [el("div.tapped"), el("div", { "aria-live": "polite" })];
  let tapped = [];
  const setRoll = (dice) => {
    tapped = dice;
    const label = say("rolled", { dice_shown: dice.map(faceName).join(", ") });
    const faces = range(GAME.dice).map((index) => dieFace(dice[index]));
    const back = { id: "face-back", "aria-label": say("erase"), "data-repeats": "" };
    redraw(
      hand,
      el("span.dice", { role: "img", "aria-label": label }, faces),
      el("button", { ...back, onclick: () => setRoll(dice.slice(0, -1)) }, "⌫"),
    );
    const isWhole = dice.length === GAME.dice;
    redraw(result, isWhole && [jokerScores(dice) && jokerNote(), worthTable(dice)]);
  };
  const key = (face) => {
    const onclick = () => setRoll([...(tapped.length < GAME.dice ? tapped : []), face]);
    const attributes = {
      id: `face-${face}`,
      "aria-label": faceName(face),
      "data-repeats": "",
      onclick,
    };
    return el("button.face", attributes, dieFace(face));
  };
  setRoll([]);
  const faces = el(
    "div.faces",
    {},
    range(GAME.sides).map((index) => key(index + 1)),
  );
  ask(say("roll_worth"), [], [el("p.small", {}, say("tap_dice")), faces, hand, result]);
}

export function startWorth() {
  byId("worth").onclick = showWorth;
}
