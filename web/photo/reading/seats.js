// @ts-check
// Tells which of a pad's seats hold a card, which hold corrections, and which are skipped.

import { textOfBox } from "./marked-boxes.js";

/** @import { ScannedBox, ScannedSeat } from "./read-pad.js" */

/** A reading with a higher chance than this counts as sure. */
const SURE_CHANCE = 0.9;
/** So many written boxes in one seat are more than a crease or a neighbor's number would leave. */
const FEWEST_BOXES_OF_A_CARD = 3;
/** A crease reads as a dash and so as 0, a line down a column as 1, and a stray mark as "?". */
const READINGS_OF_STRAY_MARKS = ["0", "1", "?"];
/** A seat with more than this share of its neighbor's written boxes is no list of corrections. */
const MOST_CORRECTED_SHARE = 0.7;
/** A seat with more than this share of its scores covered shows too little to be judged by them. */
const MOSTLY_COVERED_SHARE = 0.5;

/**
 * Return the seats that hold a card, and those with other ink, which the person is told about.
 * Each box that has a correction beside it is called odd.
 * @param {ScannedSeat[]} seats
 */
export function sortSeats(seats) {
  const used = [];
  const skipped = [];
  for (const [index, seat] of seats.entries()) {
    const neighbors = [seats[index - 1], seats[index + 1]].filter(Boolean);
    const corrected = neighbors.flatMap((neighbor) => boxesCorrectedBy(seat, neighbor));
    for (const box of corrected) {
      box.isOdd = true;
      box.isCorrectedBeside = true;
    }
    if (corrected.length) continue;
    if (holdsACard(seat) || mayHideACard(seat)) used.push(seat);
    else if (hasOwnInk(seat)) skipped.push(seat);
  }
  if (used.length) return { used, skipped };
  // A pad with no card would be called empty, so whatever is written in its boxes is shown.
  const written = skipped.filter((seat) =>
    seat.boxes.some((box) => box.hasOwnInk && !box.isCovered),
  );
  return { used: written, skipped: skipped.filter((seat) => !written.includes(seat)) };
}

/**
 * Return the seats of a grid that was laid between taps. Nothing is sure there, so every seat with
 * some ink is used. Where none has any, all are, and the person types beside the pictures.
 * @param {ScannedSeat[]} seats
 * @returns {{used: ScannedSeat[], skipped: ScannedSeat[]}}
 */
export function keepAnyInk(seats) {
  const inked = seats.filter((seat) => {
    const readBoxes = seat.boxes.filter((box) => box.row.kind !== "spare" && textOfBox(box));
    const mayBeACard = holdsACard(seat) || mayHideACard(seat);
    return hasOwnInk(seat) || mayBeACard || readBoxes.length >= FEWEST_BOXES_OF_A_CARD;
  });
  return { used: inked.length ? inked : seats, skipped: [] };
}

/** @param {ScannedBox} box */
export const isSurelyRead = (box) => box.readings[0].chance > SURE_CHANCE;

/** @param {ScannedBox} box */
const isWritten = (box) =>
  box.row.kind !== "spare" && textOfBox(box) !== "" && (box.hasInk || isSurelyRead(box));

/**
 * Return the neighbor's boxes that this seat's writing corrects. There are none unless the seat has
 * no name and few numbers, each beside a written box, and one of those boxes is struck out.
 * @param {ScannedSeat} seat
 * @param {ScannedSeat} neighbor
 */
function boxesCorrectedBy(seat, neighbor) {
  const written = seat.boxes.filter((box) => isWritten(box) && box.hasOwnInk);
  const neighborsWritten = neighbor.boxes.filter(isWritten);
  const isFew = written.length <= MOST_CORRECTED_SHARE * neighborsWritten.length;
  if (seat.hasName || !isFew || !holdsACard(neighbor)) return [];
  const beside = neighborsWritten.filter((box) => written.some(({ row }) => row === box.row));
  const isEachBesideABox = written.every(({ row }) => beside.some((box) => box.row === row));
  return isEachBesideABox && beside.some((box) => box.mayBeStruck) ? beside : [];
}

/**
 * Tell whether a player wrote in this seat. In an unused one, a crease across it leaves a dash in
 * one row, a line down it leaves a 1 in each, and a neighbor's number may reach into it.
 * @param {ScannedSeat} seat
 */
function holdsACard(seat) {
  const writtenBoxes = seat.boxes.filter(isWritten);
  const plainlyWritten = writtenBoxes.filter((box) => !box.isCovered || isSurelyRead(box));
  if (writtenBoxes.length >= FEWEST_BOXES_OF_A_CARD && (plainlyWritten.length || seat.hasName)) {
    const isALineDown = writtenBoxes.every((box) => textOfBox(box) === "1");
    return !isALineDown;
  }
  return writtenBoxes.some(
    (box) => !box.isOdd && !READINGS_OF_STRAY_MARKS.includes(textOfBox(box)),
  );
}

/**
 * Tell whether so many of a seat's scores are covered that a card may lie under the cover.
 * A few blank boxes do not show that it is empty, since players leave totals and zeros blank.
 * @param {ScannedSeat} seat
 */
function mayHideACard(seat) {
  const scoreBoxes = seat.boxes.filter((box) => box.row.kind === "category");
  const coveredCount = scoreBoxes.filter((box) => box.isCovered).length;
  return coveredCount > MOSTLY_COVERED_SHARE * scoreBoxes.length;
}

/** @param {ScannedSeat} seat */
const hasOwnInk = (seat) =>
  seat.hasName || seat.boxes.some((box) => box.hasOwnInk || box.isRuledOut);
