// @ts-check
// Names games and days, so that no two games of one day are called alike.

import { GAME, nameKey, say } from "../shared/game.js";
import { judgeGame } from "../shared/ranking.js";
import { venueOf } from "../shared/versions.js";

/** @import { Game, Save, Verdict } from "../shared/types.js" */

/**
 * Return a game's venue, with its phone's number if several phones were there that day.
 * The phones are numbered in the order of their ids, so every phone numbers them alike.
 * @param {Game} game
 * @param {Save} save
 */
export function locationOf(game, save) {
  const venue = venueOf(game, save);
  const gamesThere = [game, ...save.games].filter(
    (other) => other.date === game.date && nameKey(venueOf(other, save)) === nameKey(venue),
  );
  const phones = [...new Set(gamesThere.map((other) => other.phone))].sort();
  if (phones.length === 1) return venue;
  const phoneName = say("phone_number", { number: phones.indexOf(game.phone) + 1 });
  return venue ? `${venue}, ${phoneName}` : phoneName;
}

/**
 * Return a title such as "Game 3 · North Hall".
 * @param {Game} game
 * @param {Save} save
 * @returns {string}
 */
export function shortTitle(game, save) {
  const parts = [say("game_number", game), locationOf(game, save)];
  return parts.filter(Boolean).join(" · ");
}

/**
 * Return words such as "North Hall: Ana, Ben", to follow a game's number.
 * @param {Game} game
 * @param {Save} save
 */
export function locationAndPlayers(game, save) {
  /** @type {Verdict[]} */
  const verdicts = judgeGame(game.cards);
  const players = verdicts.filter((verdict) => verdict.used).map((verdict) => verdict.player);
  const parts = [locationOf(game, save), players.join(", ")];
  return parts.filter(Boolean).join(": ");
}

/**
 * Return a title such as "Game 3 (North Hall: Ana, Ben)".
 * @param {Game} game
 * @param {Save} save
 */
export const fullTitle = (game, save) =>
  `${say("game_number", game)} (${locationAndPlayers(game, save)})`;

/**
 * Write a date such as 2025-05-03 in the page's language, with its year unless that is this year.
 * @param {string} date
 * @returns {string}
 */
export function nameOfDay(date) {
  const noon = new Date(`${date}T12:00`);
  const isValid = !Number.isNaN(noon.getTime());
  if (!isValid) return date || say("no_date");
  const isThisYear = noon.getFullYear() === new Date().getFullYear();
  return noon.toLocaleDateString(GAME.language, {
    weekday: "short",
    month: "short",
    day: "numeric",
    year: isThisYear ? undefined : "numeric",
  });
}
