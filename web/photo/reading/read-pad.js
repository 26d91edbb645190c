// @ts-check
// Turns a pad that has been found into readings and small pictures. The photo itself is not kept.

import { footerOf } from "../finding/footer.js";
import { grown } from "../geometry.js";
import { addressOf, flattenTo } from "../picture.js";
import { breathe } from "../progress.js";
import { readBox, writingIn } from "./box.js";
import { readCircles } from "./circles.js";
import { areStacked } from "./ink-shape.js";
import { textOfBox } from "./marked-boxes.js";
import { inkInArea, strokesOn } from "./strokes.js";

/**
 * @import { FoundBox, FoundPad, GridArea, RuledGrid } from "../types.js"
 * @import { ReadBox, Reading } from "./marked-boxes.js"
 * @import { GridStrokes } from "./strokes.js"
 * @typedef {FoundBox & BoxContents} ScannedBox
 * @typedef {{seat: number, name: GridArea, boxes: ScannedBox[]}} ScannedSeat
 * @typedef {{seat: number, nameCrop: string, boxes: (ReadBox & {crop: string})[]}} ReadCard
 *   A crop is the address of a small picture.
 */

/**
 * @typedef {object} BoxContents
 * @property {Reading[]} readings
 * @property {boolean} isOdd It is true if the picture itself calls for a look.
 * @property {boolean} hasInk
 * @property {boolean} isRuledOut
 */

/**
 * @typedef {object} ReadPad
 * @property {ReadCard[]} cards
 * @property {number[]} skipped These seats hold ink, but no card.
 * @property {string} footer This is the address of a picture of the rules code.
 * @property {boolean} [areGames]
 * @property {string} [warning] This phrase is shown above the pad.
 */

/** A crop takes in this share of a box more on each side, to show what strays over its lines. */
const CROP_MARGIN = 0.14;
const CROP_SIDE_PX = 200;
/** A reading with a higher chance than this counts as sure. */
const SURE_CHANCE = 0.9;
/** A pad with a smaller share of sure and legal scores than this may be seen in a mirror. */
const LEGIBLE_SHARE = 0.6;
/** The mirror's view is taken only if its share is higher by this much. */
const CLEARLY_MORE_LEGIBLE = 0.2;
/** So many written boxes in one seat are more than a crease or a neighbor's number would leave. */
const FEWEST_BOXES_OF_A_CARD = 3;
/** A crease reads as a dash and so as 0, a line down a column as 1, and a stray mark as "?". */
const READINGS_OF_STRAY_MARKS = ["0", "1", "?"];

const BLANK = { readings: [{ text: "", chance: 1 }], isOdd: false };

/**
 * Read the cards that are written on a pad, and cut out a picture of each box and name.
 * @param {FoundPad} foundPad
 * @returns {Promise<ReadPad>}
 */
export async function readPad(foundPad) {
  const { pad, seats } = await scanMoreLegibleView(foundPad);
  const [firstPage] = pad.pages;
  const { isForced } = firstPage.grid;
  let usedSeats = seats.filter(holdsACard);
  // Where nothing at all shows, the person types beside the pictures.
  if (isForced && !usedSeats.length) usedSeats = seats;
  const skippedSeats = seats.filter((seat) => hasAnyInk(seat) && !usedSeats.includes(seat));

  let warning;
  if (foundPad.hasOtherRows) warning = "tapped_other_rows";
  else if (isForced) warning = "tapped_unclear";
  return {
    cards: usedSeats.map(cardWithCrops),
    skipped: skippedSeats.map(({ seat }) => seat),
    areGames: pad.areGames,
    footer: usedSeats.length ? addressOf(footerOf(firstPage)) : "",
    warning,
  };
}

/**
 * Scan the pad, or its mirror image if that reads clearly better, and return the one that was
 * taken.
 * @param {FoundPad} pad
 */
async function scanMoreLegibleView(pad) {
  const seats = await scanSeats(pad);
  const legibility = legibleShareOf(seats);
  if (!pad.mirrored || legibility >= LEGIBLE_SHARE) return { pad, seats };
  const mirroredSeats = await scanSeats(pad.mirrored);
  const isMirrored = legibleShareOf(mirroredSeats) > legibility + CLEARLY_MORE_LEGIBLE;
  return isMirrored ? { pad: pad.mirrored, seats: mirroredSeats } : { pad, seats };
}

/**
 * Read the boxes of every seat, used or not, while moving the progress bar. Saved rolls are left
 * out.
 * @param {FoundPad} pad
 * @returns {Promise<ScannedSeat[]>}
 */
async function scanSeats({ cards = [], pages }) {
  /** @type {Map<RuledGrid, GridStrokes>} */
  const strokesByGrid = new Map();
  for (const { photo, grid } of pages) {
    await breathe();
    strokesByGrid.set(grid, strokesOn(photo, grid.nodes));
  }
  const seats = [];
  for (const [seat, card] of cards.entries()) {
    const boxes = [];
    for (const [index, box] of card.boxes.entries()) {
      const strokes = /** @type {GridStrokes} */ (strokesByGrid.get(box.grid));
      if (box.row.kind === "spare") boxes.push({ ...box, ...scanCircles(box, strokes) });
      else if (box.row.kind !== "saved") boxes.push({ ...box, ...scanWriting(box, strokes) });
      const shareOfCard = (index + 1) / card.boxes.length;
      await breathe((seat + shareOfCard) / cards.length);
    }
    seats.push({ seat, name: card.name, boxes });
  }
  return seats;
}

/**
 * Read a box of spare turns, by how many of its printed circles are ticked.
 * @param {FoundBox} box
 * @param {GridStrokes} strokes
 * @returns {BoxContents}
 */
function scanCircles(box, strokes) {
  const { readings, isOdd } = readCircles(box, strokes.penDarkness);
  const { isRuledOut } = inkInArea(box, strokes);
  const isHidden = writingIn(box).isCovered || Boolean(box.grid.isForced);
  // The circles are printed, so their ink does not show that anyone wrote here.
  return { readings, isOdd: isOdd || isHidden || isRuledOut, hasInk: false, isRuledOut };
}

/**
 * Read a box of handwriting, and call it odd unless the reading explains the strokes that are in
 * it.
 * @param {FoundBox} box
 * @param {GridStrokes} strokes
 * @returns {BoxContents}
 */
function scanWriting(box, strokes) {
  const writing = writingIn(box);
  const ink = inkInArea(box, strokes);
  // Ink too faint to be a stroke is still put before the network.
  const hasFaintInk = writing.extents && !ink.isRuledOut;
  const isWorthReading = ink.hasInk || writing.isCovered || hasFaintInk;
  const { readings, isOdd } = isWorthReading ? readBox(box, writing) : BLANK;

  const isHidden = writing.isCovered || Boolean(box.grid.isForced);
  const readsAsWritten = readings[0].text !== "";
  const isUnexplained = ink.hasInk !== readsAsWritten || areStacked(ink.strokes);
  return {
    readings,
    isOdd: isOdd || isHidden || isUnexplained || ink.isRuledOut || ink.isShared,
    hasInk: ink.hasInk,
    isRuledOut: ink.isRuledOut,
  };
}

/** @param {ScannedSeat} seat */
const hasAnyInk = (seat) => seat.boxes.some((box) => box.hasInk || box.isRuledOut);

/** @param {ScannedBox} box */
const isSurelyRead = (box) => box.readings[0].chance > SURE_CHANCE;

/**
 * Tell whether a player wrote in this seat. In an unused one, a crease across it leaves a dash in
 * one row, a line down it leaves a 1 in each, and a neighbor's number may reach into it.
 * @param {ScannedSeat} seat
 */
function holdsACard(seat) {
  const writtenBoxes = seat.boxes
    .filter((box) => box.row.kind !== "spare" && textOfBox(box))
    .filter((box) => box.hasInk || isSurelyRead(box));
  if (writtenBoxes.length >= FEWEST_BOXES_OF_A_CARD) {
    const isALineDown = writtenBoxes.every((box) => textOfBox(box) === "1");
    return !isALineDown;
  }
  return writtenBoxes.some(
    (box) => !box.isOdd && !READINGS_OF_STRAY_MARKS.includes(textOfBox(box)),
  );
}

/**
 * Return the share of the written scores that are both sure and legal, or 1 if none is written.
 * @param {ScannedSeat[]} seats
 */
function legibleShareOf(seats) {
  const boxes = seats.flatMap((seat) => seat.boxes);
  const scoreBoxes = boxes.filter((box) => box.row.kind === "category" && box.hasInk);
  if (!scoreBoxes.length) return 1;
  const legibleBoxes = scoreBoxes.filter((box) => isSurelyRead(box) && holdsLegalScore(box));
  return legibleBoxes.length / scoreBoxes.length;
}

/** @param {ScannedBox} box */
function holdsLegalScore(box) {
  const text = textOfBox(box);
  return text !== "" && box.row.values.includes(Number(text));
}

/**
 * Return a seat's readings with a small picture of each box, and with no reference to the photo.
 * @param {ScannedSeat} seat
 * @returns {ReadCard}
 */
function cardWithCrops({ seat, name, boxes }) {
  return {
    seat,
    nameCrop: cropOf(name),
    boxes: boxes.map((box) => {
      const { row, column, readings, isOdd } = box;
      return { row, column, readings, isOdd, crop: cropOf(box) };
    }),
  };
}

/**
 * Return the address of a small, straightened picture of this part of the photo.
 * @param {GridArea} area
 * @returns {string}
 */
const cropOf = ({ photo, corners }) =>
  addressOf(flattenTo(photo, grown(corners, CROP_MARGIN), CROP_SIDE_PX));
