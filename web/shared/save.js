// @ts-check
// Makes a save, adds games to it and clears it. docs/web-page.md describes its format.

import { GAME, range } from "./game.js";
import { isOver, replay, writtenCard } from "./match.js";
import { today } from "./start-of-day.js";
import { withChangeBy } from "./versions.js";

/** @import { Card, Game, Save } from "./types.js" */

export const SAVE_FORMAT = 4;

/**
 * Return the key in localStorage of the save for this rules code.
 * @param {string} rulesCode
 */
export const storageKeyFor = (rulesCode) => `scorepad:${rulesCode}`;

/** @returns {Card} */
export const newCard = (player = "") => ({ player, cells: {} });

/**
 * Return a new id that sorts by age. The letter keeps a spreadsheet from taking it for a number.
 * @param {string} firstLetter
 */
function newId(firstLetter) {
  const time = Date.now().toString(36);
  const randomDigits = Math.random().toString(36).slice(2, 8).padEnd(6, "0");
  return firstLetter + time + randomDigits;
}

export const newGameId = () => newId("g");

/**
 * Return a save with no games, a blank pad and a new phone id. An event's only venue is filled in.
 * @returns {Save}
 */
export const emptySave = () => ({
  version: SAVE_FORMAT,
  phone: newId("p"),
  venue: GAME.venues.length === 1 ? GAME.venues[0] : null,
  games: [],
  versions: {},
  cleared: [],
  pad: range(GAME.usualPlayers).map(() => newCard()),
  waiting: [],
  draft: null,
  names: null,
  match: null,
});

/**
 * Return the number of this phone's next game. Each day's games count from 1.
 * @param {Save} save
 */
export function nextGameNumber(save, date = today(), phone = save.phone) {
  const thatDay = save.games.filter((game) => game.phone === phone && game.date === date);
  return 1 + Math.max(0, ...thatDay.map((game) => game.number));
}

/**
 * Return how many days ago a date was, or NaN for a game that has no date.
 * @param {string} date
 */
export function daysSince(date) {
  const msPerDay = 24 * 60 * 60 * 1000;
  return (Date.parse(today()) - Date.parse(date)) / msPerDay;
}

/**
 * Put a corrected game in the place of its earlier copy, and return it as it was saved.
 * On another day it takes that day's next number.
 * @param {Save} save
 * @param {Game} corrected
 */
export function replaceGame(save, corrected) {
  const game = { ...corrected };
  const place = save.games.findIndex(({ id }) => id === game.id);
  if (place >= 0 && save.games[place].date !== game.date) {
    game.number = nextGameNumber(save, game.date, game.phone);
  }
  save.games[place < 0 ? save.games.length : place] = game;
  return game;
}

/**
 * Add these cards to the save as this phone's next game, and return that game.
 * The game gets no version here. `raiseChangedVersions` gives it one.
 * @param {Save} save
 * @param {Card[]} cards
 * @returns {Game}
 */
export function addGame(save, cards, date = today()) {
  const game = {
    id: newGameId(),
    phone: save.phone,
    number: nextGameNumber(save, date),
    date,
    cards,
  };
  save.games.push(game);
  return game;
}

/**
 * Add the match that was played on screen to the save's finished games.
 * The match stays in the save, so a second call would add it again.
 * @param {Save} save
 */
export function addMatchAsGame(save) {
  const cards = replay(save.match).cards.map(writtenCard);
  const game = addGame(save, cards);
  game.onScreen = true;
}

/**
 * Empty the save, keeping its phone id and its venue.
 *
 * Other phones' games are only forgotten. This phone's are marked as deleted, though importing its
 * own export may bring them back.
 * @param {Save} save
 */
export function clearSave(save) {
  const { phone, venue } = save;
  const versions = { ...save.versions };
  const cleared = [...save.cleared];
  for (const game of save.games) {
    if (game.phone === phone) {
      versions[game.id] = withChangeBy(versions[game.id], phone);
      cleared.push(game.id);
    } else {
      delete versions[game.id];
    }
  }
  Object.assign(save, emptySave(), { phone, venue, versions, cleared });
}

/**
 * Tell whether any box of these cards is filled in. A name alone does not count.
 * @param {Card[]} cards
 */
export const hasWriting = (cards) => cards.some((card) => Object.values(card.cells).some(Boolean));

/**
 * Tell whether a game on screen has been started and is not over yet.
 * @param {Save} save
 */
export const isPlaying = ({ match }) => Boolean(match) && !isOver(match);
