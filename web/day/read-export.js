// @ts-check
// Reads another phone's export back into games. Any other file is refused, with the reason.

import { UNKNOWN } from "../shared/cells.js";
import { GAME, keyOf, say } from "../shared/game.js";
import { hashOf, versionByScores } from "../shared/versions.js";
import { readCsv } from "./csv.js";
import { CARD_HEADINGS, EXPORTED_ROWS, HEADINGS, nameOnPage } from "./export.js";

/**
 * @import { Card, Game, Version } from "../shared/types.js"
 * @import { CsvLine } from "./csv.js"
 * @typedef {{id: string, version: Version, game: Game | null, sender?: string}} ExportedGame
 *   Its `game` is null if the export says that the game was deleted. Its `sender` is the phone that
 *   made the export, which earlier releases did not name.
 * @typedef {{lineNumber: number, cell: (heading: string) => string}} ExportLine
 */

const MOST_MEGABYTES = 5;
const BYTES_PER_MEGABYTE = 2 ** 20;

/** A browser puts this in place of bytes that are not UTF-8. */
const REPLACEMENT_CHARACTER = "\ufffd";
const RULES_CODE = /^\w{3}-\w{3}$/;
const GAME_ID = /^[a-z][a-z\d]*$/;
const GAME_NUMBER = /^\d{1,6}$/;
const PHONE_AND_COUNT = /^[a-z\d]+\.[a-z\d]{1,10}$/;

/** This error's message tells the person, in the page's language, why a file cannot be imported. */
export class BadExport extends Error {
  /** @param {string} phrase */
  constructor(phrase, values = {}) {
    super(say(phrase, values));
  }
}

/** @param {{lineNumber: number}} line */
const damagedLineError = ({ lineNumber }) => new BadExport("import_damaged", { line: lineNumber });

/**
 * Return the games and the deletions that an export holds. Throw `BadExport` for any other file.
 * @param {File} file
 * @returns {Promise<ExportedGame[]>}
 */
export async function readExport(file) {
  if (file.size > MOST_MEGABYTES * BYTES_PER_MEGABYTE) {
    throw new BadExport("import_too_large", { megabytes: MOST_MEGABYTES });
  }
  const { lines, sender } = readExportLines(await file.text());
  /** @type {Map<string, ExportLine[]>} */
  const linesByGame = new Map();
  for (const line of lines) {
    const gameKey = line.cell("Export id") || line.cell("Game");
    const earlierLines = linesByGame.get(gameKey) ?? [];
    linesByGame.set(gameKey, [...earlierLines, line]);
  }
  // Earlier releases named no phone, so the file's first card stands for one.
  const firstCard = ["Export id", ...CARD_HEADINGS].map((heading) => lines[0]?.cell(heading));
  const standInPhone = hashOf(firstCard);
  const entries = [...linesByGame.values()].map((gameLines) => readGame(gameLines, standInPhone));
  return entries.map((entry) => ({ ...entry, sender }));
}

/**
 * Return the lines between an export's headings and its last line, once all are known to be whole.
 * The `sender` is the phone that the last line names.
 * @param {string} text
 */
function readExportLines(text) {
  if (!text.includes("Rules code")) throw new BadExport("import_other_file");
  const { lines: csvLines, brokenLineNumber } = readCsv(text);
  // If the very first line is broken, its headings are missed below.
  if (brokenLineNumber !== null && brokenLineNumber > 1) {
    throw damagedLineError({ lineNumber: brokenLineNumber });
  }
  const [headingLine, ...otherLines] = csvLines;
  const headings = headingLine?.cells ?? [];
  if (!headings.includes("Rules code") || text.includes(REPLACEMENT_CHARACTER)) {
    throw new BadExport("import_resaved");
  }
  const lines = otherLines.map((csvLine) => checkedLine(csvLine, headings));

  const isFromEarlierRelease = !headings.includes("Export kind");
  if (isFromEarlierRelease) {
    if (!lines.length) throw new BadExport("import_empty");
    return { lines };
  }
  const lastLine = lines.pop();
  if (!lastLine) throw damagedLineError(headingLine);
  if (lastLine.cell("Export kind") !== "end") throw damagedLineError(lastLine);
  const promisedCount = readVersion(lastLine).lines;
  if (promisedCount !== lines.length) throw damagedLineError(lastLine);
  return { lines, sender: lastLine.cell("Export phone") };
}

/**
 * Return a line whose cells are found by heading. Throw unless it is whole and of this page's
 * rules.
 * @param {CsvLine} csvLine
 * @param {string[]} headings
 * @returns {ExportLine}
 */
function checkedLine({ lineNumber, cells }, headings) {
  /** @type {ExportLine} */
  const line = { lineNumber, cell: (heading) => cells[headings.indexOf(heading)] ?? "" };
  const rulesCode = line.cell("Rules code");
  const isWhole = cells.length === headings.length && RULES_CODE.test(rulesCode);
  if (isWhole) {
    if (rulesCode !== GAME.code) {
      throw new BadExport("import_other_rules", { theirs: rulesCode, ours: GAME.code });
    }
    const missingHeading = CARD_HEADINGS.find((heading) => !headings.includes(heading));
    if (missingHeading) throw new BadExport("import_no_heading", { heading: missingHeading });
  }
  const hasUnknownHeading = headings.some((heading) => !HEADINGS.includes(heading));
  if (hasUnknownHeading) throw new BadExport("import_resaved");
  if (!isWhole) throw damagedLineError(line);
  return line;
}

/**
 * @param {ExportLine} line
 * @returns {Version}
 */
function readVersion(line) {
  /** @type {Version} */
  const version = {};
  for (const pair of line.cell("Export version").split(" ")) {
    if (!PHONE_AND_COUNT.test(pair)) throw damagedLineError(line);
    const [phone, count] = pair.split(".");
    version[phone] = Number.parseInt(count, 36);
  }
  return version;
}

/**
 * Return the game, or the deletion, that these lines hold.
 *
 * Earlier releases wrote no kind, no version and no phone. The first wrote no id either, so the
 * same cards are then given the same one.
 * @param {ExportLine[]} lines
 * @param {string} standInPhone
 * @returns {ExportedGame}
 */
function readGame(lines, standInPhone) {
  const [firstLine] = lines;
  const writtenId = firstLine.cell("Export id");
  const kind = firstLine.cell("Export kind");
  const isFromFirstRelease = !writtenId && !kind;
  if (!isFromFirstRelease && !GAME_ID.test(writtenId)) throw damagedLineError(firstLine);
  if (kind === "deleted") return { id: writtenId, version: readVersion(firstLine), game: null };
  if (!GAME_NUMBER.test(firstLine.cell("Game"))) throw damagedLineError(firstLine);

  const number = Number(firstLine.cell("Game"));
  const cards = readCards(lines);
  const venue = firstLine.cell("Venue");
  const needsStandInPhone = !kind && !venue;
  /** @type {Game} */
  const game = {
    id: writtenId || hashOf({ number, cards }),
    phone: needsStandInPhone ? standInPhone : firstLine.cell("Export phone"),
    venue,
    date: firstLine.cell("Date"),
    number,
    cards: cards.map((card) => ({ ...card, player: nameOnPage(card.player) })),
  };
  if (kind === "screen") game.onScreen = true;
  if (kind === "accepted") {
    for (const card of game.cards) card.isEndingAccepted = true;
  }
  const version = kind ? readVersion(firstLine) : versionByScores(game);
  return { id: game.id, version, game };
}

/**
 * Return one game's cards. Each card takes as many lines as the game has columns.
 * @param {ExportLine[]} lines
 */
function readCards(lines) {
  const linesPerCard = GAME.columns.length;
  const cards = [];
  for (let start = 0; start < lines.length; start += linesPerCard) {
    cards.push(readCard(lines.slice(start, start + linesPerCard)));
  }
  const isLastCardCutShort = lines.length % linesPerCard !== 0;
  if (isLastCardCutShort || cards.length > GAME.mostCards) throw damagedLineError(lines[0]);
  return cards;
}

/**
 * Return the card whose columns these lines hold, in order.
 * @param {ExportLine[]} lines
 * @returns {Card}
 */
function readCard(lines) {
  const player = lines[0].cell("Player");
  /** @type {Card["cells"]} */
  const cells = {};
  for (const [column, line] of lines.entries()) {
    const isRightColumn = !GAME.hasColumns || line.cell("Column") === GAME.columns[column].heading;
    if (!isRightColumn || line.cell("Player") !== player) throw damagedLineError(line);
    for (const row of EXPORTED_ROWS) {
      const text = line.cell(row.heading);
      if (text || !row.laterRound) cells[keyOf(row, column)] = text;
    }
  }
  const hasOnlyAName = Object.values(cells).join("") === UNKNOWN;
  return { player, cells: hasOnlyAName ? {} : cells };
}
