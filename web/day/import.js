// @ts-check
// Imports other phones' games: all of a file's or, if anything is wrong or cancelled, none.

import { ask } from "../shared/dialog.js";
import { byId, el, redraw } from "../shared/dom.js";
import { say } from "../shared/game.js";
import { outcomeOf } from "../shared/outcome.js";
import { judgeGame } from "../shared/ranking.js";
import { state, update } from "../shared/store.js";
import { EXPORTED_ROWS, exportLinesOfCards, nameOnPage } from "./export.js";
import { fullTitle, nameOfDay } from "./game-titles.js";
import { chooseCopy, findGame, mergeIntoSave, noImportChanges } from "./merge.js";
import { BadExport, readExport } from "./read-export.js";

/**
 * @import { Game } from "../shared/types.js"
 * @import { ImportChanges } from "./merge.js"
 * @import { ExportedGame } from "./read-export.js"
 */

// These keep the question and the summary short enough for a phone's screen.
const MOST_DETAILS_OF_A_COPY = 5;
const MOST_GAMES_NAMED = 5;

/**
 * Import each file in turn, and show what changed. Stop if the person cancels a question.
 * The files before that stay imported. A file that cannot be read is explained, and skipped.
 * @param {File[]} files
 */
export async function importFiles(files) {
  const allChanges = noImportChanges();
  for (const file of files) {
    const entries = await readOrExplain(file);
    if (!entries) continue;
    const takesTheirs = await askAboutConflicts(entries);
    if (!takesTheirs) return;
    const restoredIds = await askAboutClearedGames(entries);
    if (!restoredIds) return;
    for (const id of restoredIds) takesTheirs.set(id, true);
    update(say("import"), () => {
      const changes = mergeIntoSave(state, entries, takesTheirs);
      allChanges.added.push(...changes.added);
      allChanges.changed.push(...changes.changed);
      allChanges.removed.push(...changes.removed);
    });
    showChanges(allChanges);
  }
}

/**
 * Return the file's games, or tell the person why it cannot be imported and return null.
 * @param {File} file
 */
async function readOrExplain(file) {
  try {
    return await readExport(file);
  } catch (error) {
    const reason = error instanceof BadExport ? error.message : say("import_other_file");
    await ask(say("import_failed", { file: file.name }), [], [el("p", {}, reason)]);
    return null;
  }
}

/**
 * Ask which copy to keep of each game that both phones have changed.
 * Return for each id whether to take the file's, or null if the person cancels.
 * @param {ExportedGame[]} entries
 */
async function askAboutConflicts(entries) {
  /** @type {Map<string, boolean>} */
  const takesTheirs = new Map();
  const conflicts = entries.filter((entry) => chooseCopy(state, entry) === "ask");
  for (const { id, game: theirs } of conflicts) {
    const ours = /** @type {Game} */ (findGame(state, id));
    const question = say("ask_which", { title: fullTitle(ours, state) });
    const copies = [drawCopy("on_this_phone", ours, theirs), drawCopy("in_file", theirs, ours)];
    const answer = await ask(question, [say("keep_ours"), say("take_theirs")], copies);
    if (!answer) return null;
    takesTheirs.set(id, answer === say("take_theirs"));
  }
  return takesTheirs;
}

/**
 * Ask whether to bring back the games in this phone's own export that Clear all has deleted.
 * Return the ids of those to bring back, or null if the person cancels.
 * @param {ExportedGame[]} entries
 */
async function askAboutClearedGames(entries) {
  const cleared = entries.filter((entry) => chooseCopy(state, entry) === "restore");
  if (!cleared.length) return [];
  const games = cleared.flatMap((entry) => entry.game ?? []);
  const answers = [say("restore"), say("stay_cleared")];
  const answer = await ask(say("ask_restore"), answers, [drawGameList("", games)]);
  if (!answer) return null;
  return answer === say("restore") ? cleared.map((entry) => entry.id) : [];
}

/**
 * Draw one copy of a game: its result, its venue, and where it differs from the other copy.
 * @param {string} headingPhrase
 * @param {Game | null} game
 * @param {Game | null} otherCopy
 */
function drawCopy(headingPhrase, game, otherCopy) {
  const heading = el("h3", {}, say(headingPhrase));
  if (!game) return el("div.version", {}, heading, el("p", {}, say("is_deleted")));
  const result = outcomeOf(judgeGame(game.cards), true).text;
  const differences = otherCopy ? describeDifferences(game, otherCopy) : [];
  if (otherCopy && otherCopy.date !== game.date) differences.unshift(nameOfDay(game.date));
  const details = [game.venue ?? state.venue, ...differences].filter(Boolean);
  const detailsText = details.slice(0, MOST_DETAILS_OF_A_COPY).join(" · ");
  return el("div.version", {}, heading, el("p", {}, result), el("p.small", {}, detailsText));
}

/**
 * List the players and boxes of a game that the other copy has otherwise, such as "Ana: Total 59".
 * @param {Game} game
 * @param {Game} otherCopy
 */
function describeDifferences(game, otherCopy) {
  const otherLines = exportLinesOfCards(otherCopy.cards);
  /** @type {Set<string>} */
  const differences = new Set();
  for (const [lineIndex, line] of exportLinesOfCards(game.cards).entries()) {
    const otherLine = otherLines[lineIndex] ?? [];
    const [player] = line;
    const [otherPlayer] = otherLine;
    if (player !== otherPlayer) {
      differences.add(nameOnPage(player));
      continue;
    }
    const boxes = line.slice(-EXPORTED_ROWS.length);
    const otherBoxes = otherLine.slice(-EXPORTED_ROWS.length);
    for (const [index, row] of EXPORTED_ROWS.entries()) {
      if (boxes[index] === otherBoxes[index]) continue;
      differences.add(`${nameOnPage(player)}: ${row.label} ${boxes[index] || "–"}`);
    }
  }
  return [...differences];
}

/**
 * Say on the Standings screen how many games an import has added, changed and removed, and which.
 * @param {ImportChanges} changes
 */
function showChanges(changes) {
  const lists = Object.entries(changes)
    .filter(([, games]) => games.length > 0)
    .map(([kind, games]) => drawGameList(say(`games_${kind}`), games));
  const summary = say(lists.length ? "import_done" : "import_same", {
    added: changes.added.length,
    changed: changes.changed.length,
    removed: changes.removed.length,
  });
  redraw(byId("import-news"), el("p", {}, summary), lists);
}

/**
 * Draw a label that is followed by the titles of the first few games.
 * @param {string} label
 * @param {Game[]} games
 */
function drawGameList(label, games) {
  const titles = games.slice(0, MOST_GAMES_NAMED).map((game) => fullTitle(game, state));
  if (games.length > MOST_GAMES_NAMED) titles.push("…");
  return el("p.small", {}, el("b", {}, label), " ", titles.join("; "));
}
