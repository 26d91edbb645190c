// @ts-check
// A whole day, as generator/checking/day.py works it out.

import { GAME, nameKey, UNNAMED } from "../shared/game.js";
import { contestOf, judgeGame, placeOf as rankAmong } from "../shared/ranking.js";
import { detailsOf, nameOfDay, placeOf, titleOf } from "./game-titles.js";

/** @import { Game, Save } from "../shared/types.js" */

export const ALL_DAYS = "all";

/** The latest first. @param {Save} save */
export const daysOf = (save) => [...new Set(save.games.map(({ date }) => date))].sort().reverse();

/** The latest with a paper card, if any has one. @param {Save} save */
export const latestDay = (save) =>
  daysOf({ ...save, games: save.games.filter((game) => !game.onScreen) })[0] ?? daysOf(save)[0];

/**
 * One for each name at each place. Alone at a table, nobody beats anybody.
 * @type {(bestFirst: any[], games: any[]) => any[]}
 */
function recordsOf(bestFirst, games) {
  const won = new Set(
    games.filter((game) => game.verdicts.length > 1).flatMap((g) => contestOf(g.verdicts).winners),
  );
  const records = new Map();
  for (const verdict of bestFirst) {
    const { player, venue, who, rank, total } = verdict;
    if (!records.has(who)) records.set(who, { player, venue, games: 0, wins: 0, totals: [] });
    const record = records.get(who);
    record.games += 1;
    record.wins += won.has(verdict);
    if (rank) record.totals.push(total);
  }
  return [...records.values()];
}

/** @type {(game: Game, save: Save, hasDay: boolean) => any} */
function judged(game, save, hasDay) {
  const title = [titleOf(game, save), hasDay && nameOfDay(game.date)].filter(Boolean).join(" · ");
  const venue = placeOf(game, save);
  const verdicts = judgeGame(game.cards).flatMap((/** @type {any} */ verdict) => {
    // Two cards with no name are nobody's in particular.
    const where = UNNAMED.includes(verdict.player) ? game.id : [game.phone, nameKey(venue)];
    const who = JSON.stringify([nameKey(verdict.player), where]);
    return verdict.used ? { ...verdict, venue, title, who } : [];
  });
  return { ...game, title, details: detailsOf(game, save), verdicts };
}

/** @param {any[]} games */
function resultOf(games) {
  const all = games.flatMap((game) => game.verdicts);
  const contest = contestOf(all);
  const first = contest.ranked.slice(0, GAME.bestScores);
  const best = contest.ranked
    .map((/** @type {any} */ verdict) => ({ ...verdict, rank: rankAmong(verdict.total, first) }))
    .filter((/** @type {any} */ { rank }) => rank <= GAME.bestScores);
  const records = recordsOf([...contest.ranked, ...all.filter(({ rank }) => !rank)], games);
  return { games, contest, champions: recordsOf(contest.leaders, []), best, records };
}

/**
 * The day's games, each with a title and verdicts. Those played on screen, where a turn can be
 * undone, are ranked apart.
 * @param {Save} save
 * @param {string} day
 */
export function dayOf(save, day) {
  const games = save.games
    .filter(({ date }) => day === ALL_DAYS || date === day)
    .map((game) => judged(game, save, day === ALL_DAYS));
  const [paper, screen] = [false, true].map((onScreen) =>
    resultOf(games.filter((game) => Boolean(game.onScreen) === onScreen)),
  );
  return { games, paper, screen };
}
