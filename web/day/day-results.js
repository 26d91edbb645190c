// @ts-check
// Works out a day's champion and each player's record, as generator/checking/day.py does.

import { endingFaultOf } from "../shared/endings.js";
import { GAME, nameKey, UNNAMED } from "../shared/game.js";
import { contestOf, couldReach, judgeGame, placeOf } from "../shared/ranking.js";
import { locationAndPlayers, locationOf, nameOfDay, shortTitle } from "./game-titles.js";

/**
 * @import { Game, Save, Verdict } from "../shared/types.js"
 * @typedef {Verdict & {venue: string, title: string, playerKey: string}} DayVerdict
 *   The cards of one person have the same `playerKey`.
 * @typedef {Game & {title: string, details: string, verdicts: DayVerdict[]}} JudgedGame
 * @typedef {object} PlayerRecord
 * @property {string} player
 * @property {string} venue
 * @property {number} games
 * @property {number} wins
 * @property {number[]} totals These are the totals of the player's ranked cards, the best first.
 */

export const ALL_DAYS = "all";

/**
 * Return the dates of these games, each once, with the latest first.
 * @param {{games: Game[]}} save
 */
export function datesPlayed({ games }) {
  const dates = new Set(games.map((game) => game.date));
  return [...dates].sort().reverse();
}

/**
 * Return the latest date with a game on paper or, if there is none, with a game on screen.
 * With no games at all, return undefined.
 * @param {Save} save
 */
export function latestDay(save) {
  const paperGames = save.games.filter((game) => !game.onScreen);
  const games = paperGames.length ? paperGames : save.games;
  return datesPlayed({ games })[0];
}

/**
 * Judge the games of one date, or of `ALL_DAYS`, and return them with their results.
 * Games played on screen, where a turn can be undone, are ranked apart from those on paper.
 * @param {Save} save
 * @param {string} date
 */
export function judgeDay(save, date) {
  const isAllDays = date === ALL_DAYS;
  const games = save.games
    .filter((game) => isAllDays || game.date === date)
    .map((game) => withVerdicts(game, save, { showsDate: isAllDays }));
  return {
    games,
    paper: resultsOf(games.filter((game) => !game.onScreen)),
    screen: resultsOf(games.filter((game) => game.onScreen)),
  };
}

/**
 * Return the game with its title, and with a verdict for each card that was used.
 * @param {Game} game
 * @param {Save} save
 * @param {{showsDate: boolean}} options
 * @returns {JudgedGame}
 */
function withVerdicts(game, save, { showsDate }) {
  let title = shortTitle(game, save);
  if (showsDate) title += ` · ${nameOfDay(game.date)}`;
  const venue = locationOf(game, save);
  /** @type {Verdict[]} */
  const everySeat = judgeGame(game.cards);
  const verdicts = everySeat
    .filter((verdict) => verdict.used)
    .map((verdict) => {
      const playerKey = playerKeyOf(verdict.player, game, venue);
      return { ...verdict, venue, title, playerKey };
    });
  return { ...game, title, details: locationAndPlayers(game, save), verdicts };
}

/**
 * Return a key that is the same for all cards with one name, on one phone at one venue.
 * @param {string} player
 * @param {Game} game
 * @param {string} venue
 */
function playerKeyOf(player, game, venue) {
  // Cards with no name are nobody's in particular, so those of two games are never one person's.
  const scope = UNNAMED.includes(player) ? game.id : [game.phone, nameKey(venue)];
  return JSON.stringify([nameKey(player), scope]);
}

/**
 * Return the champions, the best scores and each player's record over these games.
 * @param {JudgedGame[]} games
 */
function resultsOf(games) {
  const verdicts = games.flatMap((game) => game.verdicts);
  const contest = contestOf(verdicts);
  const unranked = verdicts.filter((verdict) => !verdict.rank);
  return {
    games,
    contest,
    openEndings: games.flatMap((game) => openEndingOf(game, contest.leaders) ?? []),
    best: bestScoresOf(contest.ranked),
    records: recordsOf([...contest.ranked, ...unranked], winningCardsOf(games)),
  };
}

/**
 * Return what is wrong with a game's ending, if that could change the champion, or else null.
 * @param {JudgedGame} game
 * @param {DayVerdict[]} leaders
 */
function openEndingOf({ title, verdicts }, leaders) {
  const fault = endingFaultOf(verdicts);
  if (!fault) return null;
  // Rounds that are missing may hold anything.
  const matters =
    fault.kind === "unfinished" ||
    !leaders.length ||
    verdicts.some((verdict) => couldReach(verdict, leaders[0]));
  return matters ? { title, text: fault.text } : null;
}

/**
 * Return the day's best few cards, and any that tie with them, each with its rank in the day.
 * @param {DayVerdict[]} bestFirst
 */
function bestScoresOf(bestFirst) {
  const topCards = bestFirst.slice(0, GAME.bestScores);
  return bestFirst
    .map((verdict) => ({ ...verdict, rank: placeOf(verdict.total, topCards) }))
    .filter((verdict) => verdict.rank <= GAME.bestScores);
}

/**
 * Return the cards that won their games. Alone at a table, nobody beats anybody.
 * @param {JudgedGame[]} games
 * @returns {Set<DayVerdict>}
 */
function winningCardsOf(games) {
  const gamesWithRivals = games.filter((game) => game.verdicts.length > 1);
  const properlyEnded = gamesWithRivals.filter((game) => !endingFaultOf(game.verdicts));
  return new Set(properlyEnded.flatMap((game) => contestOf(game.verdicts).winners));
}

/**
 * Return each player's games, wins and totals, in the order of the players' best cards.
 * @param {DayVerdict[]} bestFirst
 * @param {Set<DayVerdict>} winningCards
 */
function recordsOf(bestFirst, winningCards) {
  /** @type {Map<string, PlayerRecord>} */
  const records = new Map();
  for (const verdict of bestFirst) {
    const { player, venue, playerKey } = verdict;
    const record = records.get(playerKey) ?? { player, venue, games: 0, wins: 0, totals: [] };
    record.games += 1;
    if (winningCards.has(verdict)) record.wins += 1;
    if (verdict.rank) record.totals.push(verdict.total);
    records.set(playerKey, record);
  }
  return [...records.values()];
}
