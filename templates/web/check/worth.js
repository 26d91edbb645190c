// "What is this roll worth?"

import { dieFace } from "../shared/dice.js";
import { announce, byId, el, redraw } from "../shared/dom.js";
import { GAME, range, rowsOf, say, scoresOf } from "../shared/game.js";

let tapped = [];

const worthOfRoll = () =>
  rowsOf("category").map((row) => [row.label, scoresOf(tapped)[row.category]]);

function setRoll(dice) {
  tapped = dice;
  renderWorth();
  announce(dice.length === GAME.dice ? worthOfRoll().join("; ") : dice.join(", "));
}

export function renderWorth() {
  const full = tapped.length === GAME.dice;
  const key = (face) => {
    const onclick = () => setRoll([...(full ? [] : tapped), face]);
    return el("button.face", { id: `face-${face}`, "aria-label": face, onclick }, dieFace(face));
  };
  const back = { id: "face-back", onclick: () => setRoll(tapped.slice(0, -1)) };
  const line = ([label, score]) =>
    el(score ? "div" : "div.zero", {}, el("dt", {}, label), el("dd", {}, score));
  redraw(
    byId("worth-body"),
    el(
      "div.faces",
      {},
      range(GAME.sides).map((index) => key(index + 1)),
    ),
    el(
      "div.tapped",
      {},
      el(
        "span.dice",
        { role: "img", "aria-label": say("rolled", { dice_shown: tapped.join(", ") }) },
        range(GAME.dice).map((index) => dieFace(tapped[index])),
      ),
      el("button.quiet", back, say("undo")),
    ),
    full && el("dl.worth", {}, worthOfRoll().map(line)),
  );
}
