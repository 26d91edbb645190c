// Shows how a game scores under best play, and how that has changed since it was saved.

import { clamp } from "../shared/clamp.js";
import { byId, el, redraw } from "../shared/dom.js";
import { percentText } from "./percent-text.js";
import { callServer, MAIN_FILE } from "./server.js";

const MOST_BARS = 30;
/** A total that came up less often than this does not widen the chart. */
const FEWEST_GAMES_CHARTED = 5;

/** Each request has a number, so that the answer to an earlier one is not shown. */
let latestRequest = 0;

/** Show a game's figures. Until they come, or while it has an error, the last ones stay, marked. */
export async function showBalance(file) {
  latestRequest += 1;
  const request = latestRequest;
  const card = byId("balance");
  const say = (words) => card.querySelector(":scope > p")?.replaceChildren(words);
  if (card.dataset.file !== file) redraw(card, el("h2", {}, "Balance"), el("p.small"));
  card.dataset.file = file;
  card.dataset.waiting = "";
  card.hidden = !file;
  if (!file) return;

  say("Working it out…");
  const answer = await callServer("balance", { main: MAIN_FILE, file });
  if (request !== latestRequest) return;
  const now = withEstimate(answer.now);
  const saved = withEstimate(answer.saved);
  if (!now) {
    say("It needs a game with no errors.");
    return;
  }
  delete card.dataset.waiting;
  const title = el("h2", {}, `Balance of ${now.game}`);
  const table = now.mean !== null && drawTable(now, saved);
  redraw(card, el("div", {}, title, drawSummary(now, saved)), table);
}

/** Return an analysis with any estimate's figures where the exact ones would be. */
function withEstimate(analysis) {
  if (!analysis?.estimate) return analysis;
  const { mean, categories, bonuses } = analysis.estimate;
  const both = analysis.categories.map((exact, index) => ({ ...exact, ...categories[index] }));
  return { ...analysis, mean, bonuses, categories: both };
}

function drawSummary(now, saved) {
  if (now.mean === null) return el("p", {}, now.skipped);
  const { estimate } = now;
  const isChanged = saved && saved.code !== now.code;
  const label = estimate ? "Mean total about " : "Mean total ";
  const spread = estimate
    ? el("p", {}, usualRangeOf(estimate))
    : drawChart(now.simulated, isChanged && saved.simulated);
  const notes = [
    "Odds are for one turn spent on that category alone. ",
    estimate
      ? `Means are from ${estimate.games.toLocaleString("en-US")} games of good play, a little below best play.`
      : "Means are for whole games under best play.",
    isChanged && " The changes, and any dashes on the chart, compare this with the saved game.",
  ];
  return [
    el("p.result", {}, label, drawFigure(now.mean, saved?.mean)),
    now.uncounted && el("p.warning", {}, now.uncounted),
    spread,
    el("p.small", {}, notes),
  ];
}

const usualRangeOf = ({ percentiles }) =>
  `Nine games in ten: ${percentiles[5]} to ${percentiles[95]}`;

/** Draw a mean or a chance, and after it any change from the saved game's. */
function drawFigure(now, saved, { isChance = false } = {}) {
  if (now === null) return "–";
  const difference = now - (saved ?? now);
  const size = Math.abs(isChance ? difference * 100 : difference).toFixed(1);
  const sign = difference > 0 ? "+" : "−";
  const change = Number(size) > 0 && el("span.change", {}, ` ${sign}${size}`);
  return [isChance ? percentText(now) : now.toFixed(1), change];
}

/** Draw how often each total came up in simulated games, and mark the saved game's bars too. */
function drawChart(now, saved) {
  const savedTotals = saved ? saved.totals : [];
  const chartedTotals = [...now.totals, ...savedTotals]
    .filter(([, games]) => games >= FEWEST_GAMES_CHARTED)
    .map(([total]) => total);
  const low = Math.min(now.percentiles[50], ...chartedTotals);
  const high = Math.max(now.percentiles[50], ...chartedTotals);
  const counts = gamesByBar(now.totals, low, high);
  const savedCounts = gamesByBar(savedTotals, low, high);
  const tallest = Math.max(...counts, ...savedCounts);
  const bars = counts.map((count, index) => {
    const bar = el("span");
    bar.style.setProperty("--now", `${(100 * count) / tallest}%`);
    bar.style.setProperty("--saved", `${(100 * savedCounts[index]) / tallest}%`);
    return bar;
  });
  const range = usualRangeOf(now);
  const labels = [low, range, high].map((label) => el("span", {}, label));
  return [
    el(saved ? "div.chart.compared" : "div.chart", { role: "img", "aria-label": range }, bars),
    el("p.small.ends", {}, labels),
  ];
}

/** Return the number of games in each bar. The bars at the ends take the totals beyond them. */
function gamesByBar(totals, low, high) {
  const pointsPerBar = Math.ceil((high - low + 1) / MOST_BARS);
  const barOf = (total) => Math.floor((clamp(total, low, high) - low) / pointsPerBar);
  const counts = Array(barOf(high) + 1).fill(0);
  for (const [total, games] of totals) counts[barOf(total)] += games;
  return counts;
}

function drawTable(now, saved) {
  const headings = ["Category", "Odds", "Mean"].map((word) => el("th", { scope: "col" }, word));
  const rows = [
    now.categories.map((category) => drawRow(category, saved?.categories, "turn_chance")),
    now.bonuses.map((bonus) => drawRow(bonus, saved?.bonuses, "chance")),
  ];
  return el("table.figures", {}, el("thead", {}, el("tr", {}, headings)), el("tbody", {}, rows));
}

/** Draw a category's or a bonus's figures, compared with its namesake's in the saved game. */
function drawRow(row, savedRows, oddsKey) {
  const saved = savedRows?.find(({ name }) => name === row.name);
  const newMark = savedRows && !saved && el("span.change", {}, " new");
  const neverScores = row.possible?.at(-1) <= 0;
  const odds = neverScores
    ? "never above 0"
    : drawFigure(row[oddsKey], saved?.[oddsKey], { isChance: true });
  const mean = "game_mean" in row && drawFigure(row.game_mean, saved?.game_mean);
  const name = el("th", { scope: "row" }, row.name, newMark);
  return el("tr", {}, name, el("td", {}, odds), el("td", {}, mean));
}
