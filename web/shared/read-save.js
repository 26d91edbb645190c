// @ts-check
// Reads a stored save, and brings one of an older format up to date. docs/web-page.md lists them.

import { choicesOf, isOver } from "./match.js";
import { judgeGame } from "./ranking.js";
import { addMatchAsGame, emptySave, newGameId, SAVE_FORMAT } from "./save.js";
import { versionByScores, withChangeBy } from "./versions.js";

/**
 * @import { Card, Save } from "./types.js"
 * @typedef {{number: number, cards: Card[], finished: boolean}} Format1Game
 */

/**
 * Return the save that this text holds, in the current format. Throw if the page cannot use it.
 * @param {string} text
 * @returns {Save}
 */
export function readSave(text) {
  let save = JSON.parse(text);
  if (save.version === 1) save = upgradeFromFormat1(save);
  if (save.version === 2) save = upgradeFromFormat2(save);
  // Format 4 only adds what an older page would lose: later rounds, and accepted endings.
  if (save.version === 3) save.version = 4;
  if (save.version !== SAVE_FORMAT || !save.pad.length) throw new Error("another format");
  throwIfDamaged(save);
  return save;
}

/**
 * Judge every card and replay the match, so that damage throws now and not while a screen is drawn.
 * @param {Save} save
 */
function throwIfDamaged(save) {
  judgeGame(save.pad);
  for (const game of save.games) judgeGame(game.cards);
  if (save.draft) judgeGame(save.draft.cards);
  if (save.match) choicesOf(save.match);
}

/**
 * Turn a save of format 1 into format 2, which gives games ids and keeps the open pad apart.
 * A match that is over, but was never recorded, is added to the games.
 * @param {{games: Format1Game[], names: string[] | null, match: any}} old
 */
function upgradeFromFormat1(old) {
  const finishedGames = old.games.filter((game) => game.finished);
  const [openGame] = old.games.filter((game) => !game.finished);
  const { recorded: isMatchRecorded, ...match } = old.match ?? {};
  /** @type {any} */
  const save = {
    ...emptySave(),
    version: 2,
    games: finishedGames.map(({ number, cards }) => ({ id: newGameId(), number, date: "", cards })),
    pad: openGame.cards,
    names: old.names,
    match: old.match && match,
  };
  if (old.match && isOver(match) && !isMatchRecorded) addMatchAsGame(save);
  return save;
}

/**
 * Turn a save of format 2 into the current format, which gives each game a phone and a version.
 * @param {object} old
 */
function upgradeFromFormat2(old) {
  /** @type {Save} */
  const save = { ...emptySave(), ...old, version: SAVE_FORMAT };
  for (const game of save.games) {
    const version = versionByScores(game);
    const wasImported = game.venue !== undefined;
    if (wasImported) {
      game.phone = "";
      save.versions[game.id] = version;
    } else {
      game.phone = save.phone;
      save.versions[game.id] = withChangeBy(version, save.phone);
    }
  }
  return save;
}
