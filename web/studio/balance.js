// How a game scores under best play, and how that has changed since it was saved.

import { byId, el, redraw } from "../shared/dom.js";
import { percentText } from "./percent-text.js";
import { callServer, MAIN_FILE } from "./server.js";

const BARS = 30;
let latest = 0;

function figure(now, before, isChance) {
  if (now === null) return "–";
  const change = ((now - (before ?? now)) * (isChance ? 100 : 1)).toFixed(1);
  const sign = change > 0 ? "+" : "−";
  const changed = Number(change)
    ? el("span.change", {}, ` ${sign}${Math.abs(change).toFixed(1)}`)
    : null;
  return [isChance ? percentText(now) : now.toFixed(1), changed];
}

function chart(now, saved) {
  const all = [now, saved]
    .filter(Boolean)
    .flatMap(({ totals }) => totals.filter(([, times]) => times > 4));
  const [low, high] = [Math.min, Math.max].map((end) =>
    end(now.percentiles[50], ...all.map(([total]) => total)),
  );
  const step = Math.ceil((high - low + 1) / BARS);
  const bars = [now, saved].map((own) => {
    const counts = Array(Math.floor((high - low) / step) + 1).fill(0);
    for (const [total, times] of own?.totals ?? []) {
      counts[Math.floor((Math.min(Math.max(total, low), high) - low) / step)] += times;
    }
    return counts;
  });
  const tallest = Math.max(...bars.flat());
  const bar = (count, index) => {
    const element = el("span");
    element.style.setProperty("--now", `${(100 * count) / tallest}%`);
    element.style.setProperty("--saved", `${(100 * bars[1][index]) / tallest}%`);
    return element;
  };
  const middle = `Nine games in ten: ${now.percentiles[5]} to ${now.percentiles[95]}`;
  return [
    el(
      saved ? "div.chart.compared" : "div.chart",
      { role: "img", "aria-label": middle },
      bars[0].map(bar),
    ),
    el(
      "p.small.ends",
      {},
      [low, middle, high].map((own) => el("span", {}, own)),
    ),
  ];
}

function table(now, saved) {
  const line = (kind, odds) => (own) => {
    const before = saved?.[kind].find(({ name }) => name === own.name);
    return el(
      "tr",
      {},
      el("th", { scope: "row" }, own.name, saved && !before && el("span.change", {}, " new")),
      el(
        "td",
        {},
        own.possible?.at(-1) <= 0 ? "never above 0" : figure(own[odds], before?.[odds], true),
      ),
      el("td", {}, "game_mean" in own && figure(own.game_mean, before?.game_mean)),
    );
  };
  const heads = ["Category", "Odds", "Mean"];
  return el(
    "table.figures",
    {},
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        heads.map((head) => el("th", { scope: "col" }, head)),
      ),
    ),
    el(
      "tbody",
      {},
      now.categories.map(line("categories", "turn_chance")),
      now.bonuses.map(line("bonuses", "chance")),
    ),
  );
}

/** With an estimate's figures where the exact ones would be. */
function asPlayed(analysis) {
  if (!analysis?.estimate) return analysis;
  const { mean, categories, bonuses } = analysis.estimate;
  const both = analysis.categories.map((exact, index) => ({ ...exact, ...categories[index] }));
  return { ...analysis, mean, bonuses, categories: both };
}

function summary(now, saved) {
  if (now.mean === null) return [el("p", {}, now.skipped)];
  const { games, percentiles } = now.estimate ?? {};
  const isChanged = saved && saved.code !== now.code;
  return [
    el("p.result", {}, games ? "Mean total about " : "Mean total ", figure(now.mean, saved?.mean)),
    now.uncounted && el("p.warning", {}, now.uncounted),
    games
      ? el("p", {}, `Nine games in ten: ${percentiles[5]} to ${percentiles[95]}`)
      : chart(now.simulated, isChanged && saved.simulated),
    el(
      "p.small",
      {},
      "Odds are for one turn played for that alone. ",
      games
        ? `Means are from ${games.toLocaleString("en-US")} games of good play, a little below best play.`
        : "Means are under best play.",
      isChanged && " Changes and dashes are against the last save.",
    ),
  ];
}

/** Until the answer comes, or while the text has an error, the last figures stay, marked. */
export async function showBalance(file) {
  const [own, box] = [++latest, byId("balance")];
  if (box.dataset.file !== file) redraw(box, el("h2", {}, "Balance"), el("p.small"));
  Object.assign(box.dataset, { file, waiting: "" });
  box.hidden = !file;
  box.querySelector(":scope > p")?.replaceChildren("Working it out…");
  const answer = file ? await callServer("balance", { main: MAIN_FILE, file }) : {};
  const [now, saved] = [answer.now, answer.saved].map(asPlayed);
  if (own !== latest) return;
  if (!now)
    return box.querySelector(":scope > p")?.replaceChildren("It needs a game with no errors.");
  delete box.dataset.waiting;
  const title = el("h2", {}, `Balance of ${now.game}`);
  redraw(box, el("div", {}, title, summary(now, saved)), now.mean !== null && table(now, saved));
}
