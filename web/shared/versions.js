// @ts-check
// Tells which of two copies of a game is the later. generator/checking/audit/exports.py repeats it.
//
// A version holds, for each phone that has changed the game, a count that only rises. A copy is
// later if it has seen every change that the other has. An id with a version and no game is
// deleted.

import { readCell } from "./cells.js";
import { BOXES, keyOf } from "./game.js";

/** @import { Game, Row, Save, Version } from "./types.js" */

// Ids that were made with these are in stored saves, so they can never change.
const HASH_BITS = 60;
const HASH_MULTIPLIER = 1_000_003n;

/**
 * Tell whether the first version has seen every change that the other has.
 * @param {Version} version
 * @param {Version} other
 */
export const hasSeenAllOf = (version, other) =>
  Object.entries(other).every(([phone, count]) => (version[phone] ?? 0) >= count);

/**
 * Return the version that has seen the changes of both.
 * @param {Version} version
 * @param {Version} other
 */
export function combineVersions(version, other) {
  const combined = { ...version };
  for (const [phone, count] of Object.entries(other)) {
    if (count > (version[phone] ?? 0)) combined[phone] = count;
  }
  return combined;
}

/**
 * Return the version after one more change by this phone.
 *
 * The phone's count jumps to the time in milliseconds, if that is higher. This keeps a count from
 * coming twice, after an import is undone or a backup restored.
 * @param {Version} version
 * @param {string} phone
 * @returns {Version}
 */
export function withChangeBy(version, phone) {
  const nextCount = (version[phone] ?? 0) + 1;
  return { ...version, [phone]: Math.max(nextCount, Date.now()) };
}

/**
 * Return an id that depends only on the content, so that every phone works out the same one.
 * @param {unknown} content
 */
export function hashOf(content) {
  let hash = 0n;
  for (const letter of JSON.stringify(content)) {
    const code = BigInt(letter.codePointAt(0) ?? 0);
    hash = BigInt.asUintN(HASH_BITS, hash * HASH_MULTIPLIER + code);
  }
  return `h${hash.toString(36)}`;
}

/**
 * Return a version made from a game's scores, for a game from before there were versions.
 * A copy with other scores then counts as another phone's change.
 * @param {Pick<Game, "cards">} game
 * @returns {Version}
 */
export function versionByScores(game) {
  /** @type {{row: Row, column: number}[]} */
  const boxes = BOXES;
  const cells = game.cards.flatMap((card) =>
    boxes.map(({ row, column }) => readCell(card.cells[keyOf(row, column)])),
  );
  const scores = cells.filter((cell) => cell !== null);
  return { [hashOf(scores)]: 1 };
}

/**
 * Return where a game was played, or "". Only an imported game has a venue of its own.
 * @param {Game} game
 * @param {Save} save
 */
export const venueOf = (game, save) => game.venue ?? save.venue ?? "";

/**
 * Return each game as text under its id, for `raiseChangedVersions` to compare with later.
 * @param {Save} save
 */
export const snapshotGames = (save) =>
  new Map(save.games.map((game) => [game.id, JSON.stringify([game, venueOf(game, save)])]));

/**
 * Raise the version of each game that was added, changed or deleted since `snapshotGames` ran.
 * @param {Save} save
 * @param {Map<string, string>} contentsBefore
 */
export function raiseChangedVersions(save, contentsBefore) {
  const contentsNow = snapshotGames(save);
  const ids = new Set([...contentsBefore.keys(), ...contentsNow.keys()]);
  for (const id of ids) {
    if (contentsBefore.get(id) === contentsNow.get(id)) continue;
    save.versions[id] = withChangeBy(save.versions[id] ?? {}, save.phone);
  }
}
