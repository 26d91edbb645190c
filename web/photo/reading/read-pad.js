// @ts-check
// Turns a pad that has been found into readings and small pictures. The photo itself is not kept.

import { footerOf } from "../finding/footer.js";
import { grown, partOf } from "../geometry.js";
import { flattenTo, printOf } from "../picture.js";
import { readBox, writingIn } from "./box.js";
import { readCircles } from "./circles.js";
import { coveredAreas } from "./covered.js";
import { areStacked } from "./ink-shape.js";
import { uprightViewOf } from "./mirror-image.js";
import { keepAnyInk, sortSeats } from "./seats.js";
import { BOX_SIDE_PX } from "./straighten.js";
import { inkInArea, strokesOn } from "./strokes.js";

/**
 * @import { FoundBox, FoundPad, GridArea, Print, RuledGrid } from "../types.js"
 * @import { ReadBox, Reading } from "./marked-boxes.js"
 * @import { CellInk, GridStrokes } from "./strokes.js"
 * @typedef {FoundBox & BoxContents} ScannedBox
 * @typedef {{seat: number, name: GridArea, hasName: boolean, boxes: ScannedBox[]}} ScannedSeat
 */

/**
 * A crop is a small picture of a box. A wide one also shows what is written beside the box.
 * @template Image
 * @typedef {object} ReadCard
 * @property {number} seat
 * @property {Image} nameCrop
 * @property {(ReadBox & {crop: Image, wideCrop: Image})[]} boxes
 */

/**
 * @typedef {object} BoxContents
 * @property {Reading[]} readings
 * @property {boolean} isOdd It is true if the picture itself calls for a look.
 * @property {boolean} hasInk
 * @property {boolean} isRuledOut
 * @property {boolean} [hasOwnInk] It is true if its ink is no neighbor's, and no line or thumb.
 * @property {boolean} [isCovered]
 * @property {boolean} [mayBeStruck] It is true if it holds more ink than a plain number.
 * @property {boolean} [isCorrectedBeside]
 */

/**
 * @template Image
 * @typedef {object} ReadPad
 * @property {ReadCard<Image>[]} cards
 * @property {number[]} skipped These seats hold ink, but no card.
 * @property {Image} [footer] This is a picture of the rules code.
 * @property {boolean} [areGames]
 * @property {string} [warning] This phrase is shown above the pad.
 */

/** A crop takes in this share of a box more on each side, to show what strays over its lines. */
const CROP_MARGIN = 0.14;
const CROP_SIDE_PX = 200;
/** A wide crop takes in this share of a box more on its left and on its right. */
const WIDE_CROP_MARGIN = 0.8;
const WIDE_CROP_SIDE_PX = 280;
/** What lies beside the box is dimmed to this share of its lightness, to show which box is meant. */
const LIGHTNESS_BESIDE = 0.82;
/** Ink that is lower or narrower than this, in pixels of the straightened grid, is no writing. */
const SMALLEST_WRITING_PX = 0.16 * BOX_SIDE_PX;
/** The network is less sure than this of a number with a stroke through it. */
const SURE_OF_NO_STRIKE = 0.9;

const BLANK = { readings: [{ text: "", chance: 1 }], isOdd: false };

/**
 * Read the cards that are written on a pad, and cut out a picture of each box and name.
 * @param {FoundPad} foundPad
 * @param {(share: number) => void} onProgress
 * @returns {ReadPad<Print>}
 */
export function readPad(foundPad, onProgress) {
  const { pad, seats, isSure } = uprightViewOf(foundPad, (view) => scanSeats(view, onProgress));
  const [firstPage] = pad.pages;
  const { isForced } = firstPage.grid;
  const { used: usedSeats, skipped: skippedSeats } = isForced
    ? keepAnyInk(seats)
    : sortSeats(seats);
  if (!isSure) {
    for (const box of usedSeats.flatMap((seat) => seat.boxes)) box.isOdd = true;
  }

  let warning;
  if (foundPad.hasOtherRows) warning = "tapped_other_rows";
  else if (isForced) warning = "tapped_unclear";
  else if (!isSure) warning = "may_be_mirrored";
  return {
    cards: usedSeats.map(cardWithCrops),
    skipped: skippedSeats.map(({ seat }) => seat),
    areGames: pad.areGames,
    footer: usedSeats.length ? printOf(footerOf(firstPage)) : undefined,
    warning,
  };
}

/**
 * Read the boxes of every seat, used or not, while moving the progress bar. Saved rolls are left
 * out.
 * @param {FoundPad} pad
 * @param {(share: number) => void} onProgress
 * @returns {ScannedSeat[]}
 */
function scanSeats({ cards = [], pages, areGames }, onProgress) {
  /** @type {Map<RuledGrid, GridStrokes>} */
  const strokesByGrid = new Map();
  for (const { photo, grid } of pages) strokesByGrid.set(grid, strokesOn(photo, grid.nodes));
  /** @param {GridArea} area */
  const strokesAround = (area) => /** @type {GridStrokes} */ (strokesByGrid.get(area.grid));
  const covered = coveredAreas(cards.flatMap((card) => [card.name, ...card.boxes]));

  return cards.map((card, seat) => {
    const boxes = [];
    for (const [index, box] of card.boxes.entries()) {
      if (box.row.kind === "saved") continue;
      const scan = box.row.kind === "spare" ? scanCircles : scanWriting;
      boxes.push({ ...box, ...scan(box, strokesAround(box), covered.has(box)) });
      const shareOfCard = (index + 1) / card.boxes.length;
      onProgress((seat + shareOfCard) / cards.length);
    }
    const nameInk = inkInArea(card.name, strokesAround(card.name));
    const isName = covered.has(card.name) ? isPlainlyLetters(nameInk) : isOwnWriting(nameInk);
    return { seat, name: card.name, hasName: !areGames && isName, boxes };
  });
}

/**
 * Tell whether a box's ink is more than a sliver of a line, or a stroke that strays in from beside.
 * @param {CellInk} ink
 */
function isOwnWriting({ strokes, isShared }) {
  const signs = strokes.filter(({ height }) => height > SMALLEST_WRITING_PX);
  return signs.length > 1 || (!isShared && signs.some(({ width }) => width > SMALLEST_WRITING_PX));
}

/**
 * Tell whether a partly covered box holds letters, and not only a thumb's edge or bits of lines.
 * @param {CellInk} ink
 */
function isPlainlyLetters({ strokes }) {
  const signs = strokes.filter(({ height }) => height > SMALLEST_WRITING_PX);
  return signs.length > 1 && signs.some(({ width }) => width > SMALLEST_WRITING_PX);
}

/**
 * Read a box of spare turns, by how many of its printed circles are ticked.
 * @param {FoundBox} box
 * @param {GridStrokes} strokes
 * @param {boolean} hasHiddenSide
 * @returns {BoxContents}
 */
function scanCircles(box, strokes, hasHiddenSide) {
  const { readings, isOdd } = readCircles(box, strokes.penDarkness);
  const { isRuledOut } = inkInArea(box, strokes);
  const { isCovered, isMurky } = writingIn(box);
  const isHidden = isCovered || hasHiddenSide || isMurky || Boolean(box.grid.isForced);
  // The circles are printed, so their ink does not show that anyone wrote here.
  return { readings, isOdd: isOdd || isHidden || isRuledOut, hasInk: false, isRuledOut };
}

/**
 * Read a box of handwriting, and call it odd unless the reading explains the strokes that are in
 * it.
 * @param {FoundBox} box
 * @param {GridStrokes} strokes
 * @param {boolean} hasHiddenSide
 * @returns {BoxContents}
 */
function scanWriting(box, strokes, hasHiddenSide) {
  const writing = writingIn(box);
  const ink = inkInArea(box, strokes);
  // Ink too faint to be a stroke is still put before the network.
  const hasFaintInk = writing.extents && !ink.isRuledOut;
  const isWorthReading = ink.hasInk || writing.isCovered || hasFaintInk;
  const { readings, isOdd } = isWorthReading ? readBox(box, writing) : BLANK;

  const isCovered = writing.isCovered || hasHiddenSide;
  const isHidden = isCovered || Boolean(box.grid.isForced);
  const readsAsWritten = readings[0].text !== "";
  const isUnexplained = ink.hasInk !== readsAsWritten || areStacked(ink.strokes);
  return {
    readings,
    isOdd: isOdd || isHidden || isUnexplained || ink.isRuledOut || ink.isShared,
    hasInk: ink.hasInk,
    isRuledOut: ink.isRuledOut,
    hasOwnInk: isOwnWriting(ink) && Boolean(writing.extents),
    isCovered,
    mayBeStruck: isOdd || isUnexplained || readings[0].chance < SURE_OF_NO_STRIKE,
  };
}

/**
 * Return a seat's readings with a small picture of each box, and with no reference to the photo.
 * @param {ScannedSeat} seat
 * @returns {ReadCard<Print>}
 */
function cardWithCrops({ seat, name, boxes }) {
  return {
    seat,
    nameCrop: cropOf(name),
    boxes: boxes.map((box) => {
      const { row, column, readings, isOdd } = box;
      const wideCrop = wideCropOf(box);
      const crop = box.isCorrectedBeside ? wideCrop : cropOf(box);
      return { row, column, readings, isOdd, crop, wideCrop };
    }),
  };
}

/**
 * Return a small, straightened picture of this part of the photo.
 * @param {GridArea} area
 * @returns {Print}
 */
const cropOf = ({ photo, corners }) =>
  printOf(flattenTo(photo, grown(corners, CROP_MARGIN), CROP_SIDE_PX));

/**
 * Return a picture of a box together with what is on its left and on its right.
 * @param {GridArea} area
 * @returns {Print}
 */
function wideCropOf({ photo, corners }) {
  const margin = WIDE_CROP_MARGIN;
  const wideCorners = partOf(corners, -margin, -CROP_MARGIN, 1 + margin, 1 + CROP_MARGIN);
  const print = printOf(flattenTo(photo, wideCorners, WIDE_CROP_SIDE_PX));
  const marginWidth = (print.width * margin) / (1 + 2 * margin);
  for (let pixel = 0; pixel < print.shades.length; pixel++) {
    const x = pixel % print.width;
    const isBeside = x < marginWidth || x > print.width - marginWidth;
    if (isBeside) print.shades[pixel] *= LIGHTNESS_BESIDE;
  }
  return print;
}
