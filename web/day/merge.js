// @ts-check
// Merges an export into a save, which then shows the other phone's games as that phone had them.

import { combineVersions, hasSeenAllOf, venueOf, withChangeBy } from "../shared/versions.js";
import { exportLinesOfCards, kindOf } from "./export.js";

/**
 * @import { Game, Save } from "../shared/types.js"
 * @import { ExportedGame } from "./read-export.js"
 * @typedef {"keep" | "take" | "ask" | "restore"} Ruling
 *   The person is asked about the last two: a conflict, and a game that Clear all deleted.
 * @typedef {{added: Game[], changed: Game[], removed: Game[]}} ImportChanges
 */

/** @returns {ImportChanges} */
export const noImportChanges = () => ({ added: [], changed: [], removed: [] });

/**
 * @param {Save} save
 * @param {string} id
 */
export const findGame = (save, id) => save.games.find((game) => game.id === id) ?? null;

/**
 * Tell whether two copies of a game have the same kind, day, number, venue and cards, or are both deleted.
 * @param {Save} save
 * @param {Game | null} ours
 * @param {Game | null} theirs
 */
function lookAlike(save, ours, theirs) {
  if (!ours || !theirs) return ours === theirs;
  const isSameVenue = venueOf(ours, save) === venueOf(theirs, save);
  return (
    isSameVenue &&
    kindOf(ours) === kindOf(theirs) &&
    ours.date === theirs.date &&
    ours.number === theirs.number &&
    JSON.stringify(exportLinesOfCards(ours.cards)) ===
      JSON.stringify(exportLinesOfCards(theirs.cards))
  );
}

/**
 * Decide whether to keep this phone's copy of a game, take the file's, or ask the person.
 * @param {Save} save
 * @param {ExportedGame} entry
 * @returns {Ruling}
 */
export function chooseCopy(save, entry) {
  const ourVersion = save.versions[entry.id];
  const ourGame = findGame(save, entry.id);
  const wasCleared = !ourGame && save.cleared.includes(entry.id);
  const mayBeOurExport = !entry.sender || entry.sender === save.phone;
  if (wasCleared && entry.game && mayBeOurExport) return "restore";
  if (!ourVersion) return "take";
  if (hasSeenAllOf(ourVersion, entry.version)) return "keep";
  if (hasSeenAllOf(entry.version, ourVersion)) return "take";
  // Both have changed it. What was deleted here stays deleted, and the other phone will be asked.
  if (!ourGame && entry.game) return "keep";
  return lookAlike(save, ourGame, entry.game) ? "take" : "ask";
}

/**
 * Merge a file's games into the save, and return those that were added, changed and removed.
 * A game that both phones have changed is left as it is, unless `takesTheirs` has an answer for it.
 * @param {Save} save
 * @param {ExportedGame[]} entries
 * @param {Map<string, boolean>} takesTheirs This holds the answer for each id that was asked about.
 */
export function mergeIntoSave(save, entries, takesTheirs) {
  const changes = noImportChanges();
  for (const entry of entries) {
    const ruling = chooseCopy(save, entry);
    const isUnanswered = ruling === "ask" && !takesTheirs.has(entry.id);
    const staysCleared = ruling === "restore" && !takesTheirs.get(entry.id);
    if (ruling === "keep" || isUnanswered || staysCleared) continue;
    save.versions[entry.id] = versionAfterMerge(save, entry, ruling);
    if (entry.game) save.cleared = save.cleared.filter((id) => id !== entry.id);
    if (ruling === "take" || takesTheirs.get(entry.id)) takeFromFile(save, entry, changes);
  }
  return changes;
}

/**
 * Return the version that a game has once this phone has seen the file's copy of it.
 * @param {Save} save
 * @param {ExportedGame} entry
 * @param {Ruling} ruling
 */
function versionAfterMerge(save, entry, ruling) {
  const ourVersion = save.versions[entry.id] ?? {};
  const combined = combineVersions(ourVersion, entry.version);
  const isMissingHere = entry.game !== null && !findGame(save, entry.id);
  const undoesOurDeletion = isMissingHere && !hasSeenAllOf(entry.version, ourVersion);
  // A decision is a change of its own, so that it travels and nobody is asked again.
  const isDecision = ruling === "ask" || undoesOurDeletion;
  return isDecision ? withChangeBy(combined, save.phone) : combined;
}

/**
 * Add, replace or remove the save's copy of a game to match the file, and note that in `changes`.
 * @param {Save} save
 * @param {ExportedGame} entry
 * @param {ImportChanges} changes
 */
function takeFromFile(save, entry, changes) {
  const ours = findGame(save, entry.id);
  if (lookAlike(save, ours, entry.game)) return;
  const theirs = entry.game && withoutOwnVenue(save, entry.game);
  if (ours && theirs) {
    save.games[save.games.indexOf(ours)] = theirs;
    changes.changed.push(theirs);
  } else if (ours) {
    save.games.splice(save.games.indexOf(ours), 1);
    changes.removed.push(ours);
  } else if (theirs) {
    save.games.push(theirs);
    changes.added.push(theirs);
  }
}

/**
 * Return a copy with no venue, if the game is this phone's and has the phone's present venue.
 * It then follows the phone's venue again. Any other game is returned as it is.
 * @param {Save} save
 * @param {Game} game
 * @returns {Game}
 */
function withoutOwnVenue(save, game) {
  const { venue, ...gameWithoutVenue } = game;
  const isOursFromHere = game.phone === save.phone && venue === (save.venue ?? "");
  return isOursFromHere ? gameWithoutVenue : game;
}
