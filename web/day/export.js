// @ts-check
// Writes the finished games as a CSV file, which `scorepad check` and another phone both read.

import { UNKNOWN } from "../shared/cells.js";
import { GAME, keyOf, lastLaterRound, rowsForRounds, UNNAMED } from "../shared/game.js";
import { judgeGame } from "../shared/ranking.js";
import { today } from "../shared/start-of-day.js";
import { venueOf } from "../shared/versions.js";
import { writeCsv } from "./csv.js";

/** @import { Card, Column, Game, Row, Save, Verdict, Version } from "../shared/types.js" */

const MOST_VENUE_LETTERS_IN_FILE_NAME = 60;

/**
 * Return the rows that an export has, if its longest game goes on for so many rounds.
 * @param {number} rounds
 * @returns {Row[]}
 */
const exportedRows = (rounds) =>
  rowsForRounds(rounds).filter((/** @type {Row} */ row) => !row.isTally);

/** These are all the rows that an export may have. */
export const EXPORTED_ROWS = exportedRows(Infinity);

/** @param {Row[]} rows */
const cardHeadingsOver = (rows) => [
  "Player",
  ...(GAME.hasColumns ? ["Column"] : []),
  ...rows.map((row) => row.heading),
];

/** @param {Row[]} rows */
const headingsOver = (rows) => [
  "Game",
  ...cardHeadingsOver(rows),
  "Venue",
  "Date",
  "Export id",
  "Export phone",
  "Export version",
  "Export kind",
  "Rules code",
];

/** Every export has these headings. */
export const CARD_HEADINGS = cardHeadingsOver(exportedRows(0));
/** No export has any heading but these. */
export const HEADINGS = headingsOver(EXPORTED_ROWS);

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
export function exportLinesOfCards(cards, rows = EXPORTED_ROWS) {
  /** @type {Verdict[]} */
  const verdicts = judgeGame(cards);
  return verdicts.flatMap((verdict, seat) =>
    verdict.used ? linesOfCard(cards[seat], verdict, rows) : [],
  );
}

/**
 * Return a line of cells for each of the card's columns.
 * @param {Card} card
 * @param {Verdict} verdict
 * @param {Row[]} rows
 * @returns {string[][]}
 */
function linesOfCard(card, verdict, rows) {
  const player = nameInExport(verdict.player);
  /** @type {Column[]} */
  const columns = GAME.columns;
  return columns.map(({ heading }, column) => {
    const boxes = rows.map((row) => (card.cells[keyOf(row, column)] ?? "").trim());
    // With only a name, `scorepad check` would take the card for an empty seat.
    if (!verdict.hasScores && column === 0) boxes[0] = UNKNOWN;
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
 * Return the whole lines that one game takes in an export.
 * @param {Game} game
 * @param {Save} save
 * @param {Row[]} rows
 */
function linesOfGame(game, save, rows) {
  const closing = closingCells({
    id: game.id,
    phone: game.phone,
    version: save.versions[game.id],
    kind: kindOf(game),
  });
  const venue = venueOf(game, save);
  return exportLinesOfCards(game.cards, rows).map((cells) => [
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
 * @param {string[]} headings
 * @returns {string[]}
 */
function lineWithoutCard(facts, headings) {
  const closing = closingCells(facts);
  const blanks = Array(headings.length - closing.length).fill("");
  return [...blanks, ...closing];
}

/**
 * Return the text of an export: the save's games, and then those that were deleted.
 * The last line counts the others, so that a file which was cut short is known.
 * @param {Save} save
 */
export function exportText(save) {
  const rows = exportedRows(lastLaterRound(save.games.flatMap((game) => game.cards)));
  const headings = headingsOver(rows);
  const lines = save.games.flatMap((game) => linesOfGame(game, save, rows));
  const existingIds = new Set(save.games.map((game) => game.id));
  for (const [id, version] of Object.entries(save.versions)) {
    if (!existingIds.has(id))
      lines.push(lineWithoutCard({ id, version, kind: "deleted" }, headings));
  }
  const lineCount = { lines: lines.length };
  const lastLine = lineWithoutCard(
    { phone: save.phone, version: lineCount, kind: "end" },
    headings,
  );
  return writeCsv([headings, ...lines, lastLine]);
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
