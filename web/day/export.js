// @ts-check
// Writes the finished games as a CSV file, which `scorepad check` and another phone both read.

import { GAME, keyOf, UNNAMED } from "../shared/game.js";
import { judgeGame } from "../shared/ranking.js";
import { today } from "../shared/start-of-day.js";
import { venueOf } from "../shared/versions.js";
import { writeCsv } from "./csv.js";

/** @import { Card, Column, Game, Row, Save, Verdict, Version } from "../shared/types.js" */

const MOST_VENUE_LETTERS_IN_FILE_NAME = 60;

/** @type {Row[]} */
export const EXPORTED_ROWS = GAME.rows.filter((/** @type {Row} */ row) => !row.isTally);

/**
 * This goes in the first box of a card that has only a name. Without it, `scorepad check` would
 * take the card for an empty seat.
 */
export const NO_SCORES_YET = "?";

export const CARD_HEADINGS = [
  "Player",
  ...(GAME.hasColumns ? ["Column"] : []),
  ...EXPORTED_ROWS.map((row) => row.heading),
];

export const HEADINGS = [
  "Game",
  ...CARD_HEADINGS,
  "Venue",
  "Date",
  "Export id",
  "Export phone",
  "Export version",
  "Export kind",
  "Rules code",
];

/**
 * Translate an export's stand-in name, such as "Player 2", into the page's language.
 * A real name is returned as it is.
 * @param {string} name
 * @returns {string}
 */
export const nameOnPage = (name) => UNNAMED[GAME.unnamedInExports.indexOf(name)] ?? name;

/**
 * Translate the page's stand-in name into the language of exports. A real name is returned as it
 * is.
 * @param {string} name
 * @returns {string}
 */
const nameInExport = (name) => GAME.unnamedInExports[UNNAMED.indexOf(name)] ?? name;

/**
 * Return the used cards as they were written, as lines of cells under `CARD_HEADINGS`.
 * A card has a line for each column. Tallies are left out, and stand-in names are translated.
 * @param {Card[]} cards
 */
export function exportLinesOfCards(cards) {
  /** @type {Verdict[]} */
  const verdicts = judgeGame(cards);
  return verdicts.flatMap((verdict, seat) =>
    verdict.used ? linesOfCard(cards[seat], verdict) : [],
  );
}

/**
 * Return a line of cells for each of the card's columns.
 * @param {Card} card
 * @param {Verdict} verdict
 * @returns {string[][]}
 */
function linesOfCard(card, verdict) {
  const player = nameInExport(verdict.player);
  /** @type {Column[]} */
  const columns = GAME.columns;
  return columns.map(({ heading }, column) => {
    const boxes = EXPORTED_ROWS.map((row) => (card.cells[keyOf(row, column)] ?? "").trim());
    if (!verdict.hasScores && column === 0) boxes[0] = NO_SCORES_YET;
    return GAME.hasColumns ? [player, heading, ...boxes] : [player, ...boxes];
  });
}

/**
 * Write a version as pairs of a phone and its count in base 36, such as "pa.1z pb.3".
 * @param {Version} version
 */
function versionText(version) {
  const pairs = Object.entries(version).map(([phone, count]) => `${phone}.${count.toString(36)}`);
  return pairs.join(" ");
}

/**
 * Return the cells that end every line, from "Export id" to "Rules code".
 * @param {{id?: string, phone?: string, version: Version, kind: string}} facts
 * @returns {string[]}
 */
function closingCells({ id = "", phone = "", version, kind }) {
  return [id, phone, versionText(version), kind, GAME.code];
}

/**
 * Return a game's "Export kind". One that is "accepted" is on paper, and ranked as it stands.
 * @param {Game} game
 */
export function kindOf(game) {
  if (game.onScreen) return "screen";
  return game.cards.some((card) => card.isEndingAccepted) ? "accepted" : "paper";
}

/**
 * Return the whole lines, under `HEADINGS`, that one game takes in an export.
 * @param {Game} game
 * @param {Save} save
 */
function linesOfGame(game, save) {
  const closing = closingCells({
    id: game.id,
    phone: game.phone,
    version: save.versions[game.id],
    kind: kindOf(game),
  });
  const venue = venueOf(game, save);
  return exportLinesOfCards(game.cards).map((cells) => [
    game.number,
    ...cells,
    venue,
    game.date,
    ...closing,
  ]);
}

/**
 * Return a line that is blank but for its closing cells.
 * @param {Parameters<typeof closingCells>[0]} facts
 * @returns {string[]}
 */
function lineWithoutCard(facts) {
  const closing = closingCells(facts);
  const blanks = Array(HEADINGS.length - closing.length).fill("");
  return [...blanks, ...closing];
}

/**
 * Return the text of an export: the save's games, and then those that were deleted.
 * The last line counts the others, so that a file which was cut short is known.
 * @param {Save} save
 */
export function exportText(save) {
  const lines = save.games.flatMap((game) => linesOfGame(game, save));
  const existingIds = new Set(save.games.map((game) => game.id));
  for (const [id, version] of Object.entries(save.versions)) {
    if (!existingIds.has(id)) lines.push(lineWithoutCard({ id, version, kind: "deleted" }));
  }
  const lineCount = { lines: lines.length };
  const lastLine = lineWithoutCard({ phone: save.phone, version: lineCount, kind: "end" });
  return writeCsv([HEADINGS, ...lines, lastLine]);
}

/**
 * Return the export as a file that is named for the game, the venue and the date.
 * @param {Save} save
 */
export function exportFile(save) {
  const venueWords = (save.venue ?? "").toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const venue = venueWords.join("-").slice(0, MOST_VENUE_LETTERS_IN_FILE_NAME);
  const stem = [GAME.fileStem, "cards", venue, today()].filter(Boolean).join("-");
  return new File([exportText(save)], `${stem}.csv`, { type: "text/csv" });
}
