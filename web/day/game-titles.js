// @ts-check
// What a game is called, so that no two of one day are called alike.

import { GAME, nameKey, say } from "../shared/game.js";
import { judgeGame } from "../shared/ranking.js";
import { venueOf } from "../shared/versions.js";

/** @import { Game, Save } from "../shared/types.js" */

/**
 * Its venue, and which phone where several were there. Every phone numbers them alike.
 * @type {(game: Game, save: Save) => string}
 */
export function placeOf(game, save) {
  const venue = venueOf(game, save);
  const sameDay = [game, ...save.games].filter(({ date }) => date === game.date);
  const here = sameDay.filter((other) => nameKey(venueOf(other, save)) === nameKey(venue));
  const phones = [...new Set(here.map(({ phone }) => phone))].sort();
  const phone =
    phones.length > 1 && say("phone_number", { number: phones.indexOf(game.phone) + 1 });
  return [venue, phone].filter(Boolean).join(", ");
}

/** @type {(game: Game, save: Save) => string} */
export const titleOf = (game, save) =>
  [say("game_number", game), placeOf(game, save)].filter(Boolean).join(" · ");

/** Its venue and players, to follow its number. @type {(game: Game, save: Save) => string} */
export function detailsOf(game, save) {
  const used = judgeGame(game.cards).filter((/** @type {any} */ verdict) => verdict.used);
  const players = used.map((/** @type {any} */ verdict) => verdict.player).join(", ");
  return [placeOf(game, save), players].filter(Boolean).join(": ");
}

/** @type {(game: Game, save: Save) => string} */
export const fullTitle = (game, save) => `${say("game_number", game)} (${detailsOf(game, save)})`;

/** @param {string} date */
export function nameOfDay(date) {
  const day = new Date(`${date}T12:00`);
  if (Number.isNaN(day.getTime())) return date || say("no_date");
  const year = day.getFullYear() === new Date().getFullYear() ? undefined : "numeric";
  return day.toLocaleDateString(GAME.language, {
    weekday: "short",
    month: "short",
    day: "numeric",
    year,
  });
}
