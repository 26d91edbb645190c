// Standings: the champion, and the finished games behind the result.

import { ask } from "../shared/dialog.js";
import { byId, el, redraw, setText, toast } from "../shared/dom.js";
import { listed, nameKey, pointsOf, say, signed, sum } from "../shared/game.js";
import { messageOf } from "../shared/messages.js";
import { namesOf, outcomeOf, whatToAsk, winningTotalOf } from "../shared/outcome.js";
import { placeList } from "../shared/places.js";
import { byRank } from "../shared/ranking.js";
import { hasWriting, nextGameNumber } from "../shared/save.js";
import { goTo } from "../shared/screens.js";
import { clearState, state, update, watchState } from "../shared/store.js";
import { ALL_DAYS, datesPlayed, judgeDay, latestDay } from "./day-results.js";
import { exportFile } from "./export.js";
import { nameOfDay } from "./game-titles.js";
import { importFiles } from "./import.js";
import { canShare, download, share } from "./share-file.js";
import { pickVenue, pickVenueOnce } from "./venue.js";

const MOST_QUESTIONS = 3;
/** Champions whose names take more letters than this get smaller type. */
const LONGEST_LARGE_NAME = 24;

/** The day that was picked, until the games change. */
let picked = { day: null, games: "" };

const gamesNow = () => JSON.stringify(state.versions);

export function showDay(day) {
  picked = { day, games: gamesNow() };
}

/** Name the best cards and their games. Two with one name may be two people's, so both are named. */
function leadersInWords(leaders) {
  const hasNamesakes = new Set(leaders.map(({ player }) => nameKey(player))).size < leaders.length;
  if (hasNamesakes) {
    return { names: listed(leaders.map(({ player, title }) => `${player} (${title})`)), games: "" };
  }
  const titles = new Set(leaders.map(({ title }) => title));
  return { names: namesOf(leaders), games: [...titles].join("; ") };
}

function champion({ contest, openEndings }, isOnScreen) {
  const { leaders, contenders, claimants } = contest;
  const winners = openEndings.length ? [] : contest.winners;
  const openCards = [...contenders, ...claimants]
    .filter((verdict) => !openEndings.some(({ title }) => title === verdict.title))
    .map((verdict) => ({ title: verdict.title, text: whatToAsk(verdict) }));
  const questions = [...openEndings, ...openCards]
    .slice(0, MOST_QUESTIONS)
    .map(({ title, text }) => el("p", {}, `${title}: ${text}`));
  const title = winners.length ? (winners.length > 1 ? "champions" : "champion") : "champion_open";
  const { names, games } = leadersInWords(leaders);
  const points = leaders.length && winningTotalOf(leaders[0], pointsOf);
  return [
    el("h2", {}, say(isOnScreen && winners.length ? "best_on_screen" : title)),
    leaders.length > 0 && [
      el(names.length > LONGEST_LARGE_NAME ? "p.name.long" : "p.name", {}, names),
      el("p", {}, isOnScreen ? points : say("champion_total", { points })),
      el("p.where", {}, games),
    ],
    questions,
  ];
}

function bestScores(phrase, best) {
  const lines = best.map((verdict) => ({ ...verdict, remark: verdict.title }));
  return el("article.card", {}, el("h3", {}, say(phrase)), placeList(lines));
}

function playerTable(records) {
  const hasVenues = records.some(({ venue }) => venue !== records[0].venue);
  const heads = ["player", "games", "wins_count", "best", "mean"];
  const line = ({ player, venue, games, wins, totals }) => {
    const figures = totals.length ? [totals[0], (sum(totals) / totals.length).toFixed(1)] : "––";
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, player, hasVenues && el("div.small", {}, venue)),
      [games, wins, ...figures].map((figure) => el("td", {}, signed(figure))),
    );
  };
  return el(
    "article.card",
    {},
    el("h3", {}, say("players")),
    el(
      "table.figures",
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
      el("tbody", {}, records.map(line)),
    ),
  );
}

function gameCard({ id, number, title, details, verdicts, onScreen }) {
  const correct = () =>
    update(say("correct"), ({ games }) => {
      const game = games.find((own) => own.id === id);
      state.draft = game ? { game, cards: structuredClone(game.cards) } : null;
    });
  const discard = async () => {
    if (!(await ask(say("ask_delete", { number, details }), [say("delete")]))) return;
    update(`${say("delete")}: ${say("game_number", { number })} (${details})`, () => {
      state.games = state.games.filter((game) => game.id !== id);
    });
    byId("standings-screen").focus({ preventScroll: true });
    toast(say("game_deleted", { number, details }));
  };
  const button = (phrase, onclick) =>
    el("button.quiet", { "aria-label": `${say(phrase)}: ${title}`, onclick }, say(phrase));
  const { text, more, winners } = outcomeOf(verdicts, true);
  const totalOf = (verdict) => {
    if (winners.includes(verdict)) return winningTotalOf(verdict);
    return verdict.hasScores ? verdict.total : "–";
  };
  const others = verdicts.filter((verdict) => !winners.includes(verdict)).sort(byRank);
  // A winner that cannot be ranked still takes the first place.
  const placesTaken = winners.filter((verdict) => !verdict.rank).length;
  const lines = [...winners, ...others].map((verdict) => ({
    ...verdict,
    rank: winners.includes(verdict) ? 1 : verdict.rank && verdict.rank + placesTaken,
    total: totalOf(verdict),
    remark: verdict.arithmetic.findings.length
      ? say(verdict.rank ? "corrected" : "unranked")
      : null,
  }));
  const findings = (verdict) =>
    verdict.arithmetic.findings.map((finding) => el("p.fault", {}, messageOf(finding, verdict)));
  return el(
    "article.card.game",
    {},
    el(
      "header",
      {},
      el("h3", {}, title),
      el("div", {}, button("correct", correct), button("delete", discard)),
    ),
    el("p.result", {}, text, onScreen && [" ", el("span.small", {}, say("on_screen"))]),
    more && el("p.more", {}, more),
    placeList(lines, winners.length > 0),
    verdicts.filter((verdict) => verdict.hasScores).map(findings),
  );
}

const unfinished = () =>
  hasWriting(state.pad) ? say("unfinished", { number: nextGameNumber(state) }) : "";

function renderDays(day) {
  const days = datesPlayed(state);
  const option = (value, label) => el("option", { value, selected: value === day || null }, label);
  const options = days.map((date) => option(date, nameOfDay(date)));
  redraw(byId("day"), options, days.length > 1 && option(ALL_DAYS, say("all_days")));
  byId("day").hidden = !days.length;
  byId("day").disabled = days.length < 2;
}

export function renderStandings() {
  const isThere = [...datesPlayed(state), ALL_DAYS].includes(picked.day);
  const day = isThere && picked.games === gamesNow() ? picked.day : latestDay(state);
  const { games, paper, screen } = judgeDay(state, day);
  const main = paper.games.length ? paper : screen;
  renderDays(day);
  byId("champion").classList.toggle("empty", !games.length);
  redraw(
    byId("champion"),
    games.length ? champion(main, main === screen) : el("p", {}, say("no_games")),
  );
  setText("unfinished", unfinished());
  setText("venue", state.venue ? say("venue_is", state) : say("pick_venue"));
  for (const id of ["export", "download"]) byId(id).setAttribute("aria-disabled", !hasNews());
  const [latest, ...earlier] = games.map(gameCard).reverse();
  const summaries = main.games.length > 1 && [
    main.best.length > 0 && bestScores("best_scores", main.best),
    playerTable(main.records),
  ];
  const apart =
    main === paper && screen.best.length > 0 && bestScores("best_on_screen", screen.best);
  redraw(byId("games"), latest, summaries, apart, earlier);
}

/** That a game was deleted is news too. */
const hasNews = () => Object.keys(state.versions).length > 0;

const exporting = (send) => async () => {
  if (!hasNews() || !(await pickVenueOnce(true))) return;
  if (unfinished() && !(await ask(unfinished(), [say("export_without")]))) return;
  send(exportFile(state));
};

export function startStandings() {
  byId("export").onclick = exporting(share);
  byId("download").onclick = exporting(download);
  byId("download").hidden = !canShare();
  byId("import").onclick = () => byId("import-file").click();
  byId("import-file").onchange = async ({ target }) => {
    await importFiles([...target.files]);
    target.value = "";
  };
  byId("day").onchange = ({ target }) => {
    showDay(target.value);
    renderStandings();
  };
  // What an import did is said until something else happens.
  watchState(() => redraw(byId("import-news")));
  byId("venue").onclick = pickVenue;
  byId("next-game").onclick = () => goTo("check");
  byId("clear").onclick = async () => {
    const warning = el("p", {}, say("clear_travels"));
    if (await ask(say("ask_clear"), [say("clear")], [warning])) clearState();
  };
}
