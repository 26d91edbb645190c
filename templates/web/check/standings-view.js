// Standings: the day's finished games.

import { askFirst, byId, el, redraw } from "../shared/dom.js";
import { GAME, merit, say } from "../shared/game.js";
import { messageOf } from "../shared/messages.js";
import { byRank, judgeGame, outcomeOf, placeOf } from "../shared/ranking.js";
import { clearState, state, update } from "../shared/store.js";
import { downloadCsv } from "./export.js";

const finishedGames = () => state.games.filter((game) => game.finished);

const placeLine = (place, player, remark, total) =>
  el(
    place === 1 ? "li.first" : "li",
    {},
    el("span.place", {}, place ?? "–"),
    el("span.who", {}, player, remark && [" ", el("span.small", {}, remark)]),
    el("span.points", {}, total),
  );

function bestScores(games) {
  const best = games
    .flatMap(({ number, verdicts }) => verdicts.map((verdict) => ({ ...verdict, number })))
    .filter(({ rank }) => rank)
    .sort((a, b) => merit(b.total) - merit(a.total))
    .slice(0, GAME.bestScores * 2);
  const lines = best
    .filter(({ total }) => placeOf(total, best) <= GAME.bestScores)
    .map(({ player, total, number }) =>
      placeLine(placeOf(total, best), player, say("game_number", { number }), total),
    );
  return el("article.card", {}, el("h3", {}, say("best_scores")), el("ol.places", {}, lines));
}

function gameCard({ number, verdicts }) {
  const title = say("game_number", { number });
  const correct = () => {
    update(() => {
      state.open = number;
    });
    location.hash = "check";
  };
  const discard = () =>
    askFirst(say("ask_delete", { number }), say("delete"), () =>
      update(() => {
        state.games = state.games.filter((game) => game.number !== number);
      }),
    );
  const button = (phrase, onclick) =>
    el("button.quiet", { "aria-label": `${say(phrase)}: ${title}`, onclick }, say(phrase));
  const used = verdicts.filter((verdict) => verdict.used).sort(byRank);
  const remark = ({ rank, tally }) =>
    tally.findings.length ? say(rank ? "corrected" : "unranked") : null;
  return el(
    "article.card",
    {},
    el("header", {}, el("h3", {}, title), button("correct", correct), button("delete", discard)),
    el("p.result", {}, outcomeOf(verdicts, true)),
    el(
      "ol.places",
      {},
      used.map((verdict) =>
        placeLine(verdict.rank, verdict.player, remark(verdict), verdict.total),
      ),
    ),
    used.map(({ player, tally }) =>
      tally.findings.map((finding) => el("p.fault", {}, `${player}: ${messageOf(finding, tally)}`)),
    ),
  );
}

export function renderStandings() {
  const games = finishedGames().map(({ number, cards }) => ({
    number,
    verdicts: judgeGame(cards),
  }));
  const cards = games.map(gameCard).reverse();
  redraw(
    byId("games"),
    games.length ? cards.shift() : el("p.card.empty", {}, say("no_games")),
    games.length > 1 && bestScores(games),
    cards,
  );
  byId("export").disabled = !games.length;
}

export function startStandings() {
  byId("export").onclick = () => downloadCsv(finishedGames());
  byId("clear").onclick = () => askFirst(say("ask_clear"), say("clear"), clearState);
  byId("next-game").onclick = () =>
    update(() => {
      state.open = null;
    });
}
