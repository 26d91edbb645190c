// @ts-check
// Chooses which boxes are marked for a look.
//
// A card always holds the likeliest reading of each picture, or what the person typed. The rules
// only decide what is marked, so they never mend a slip unseen.

import { UNKNOWN } from "../../shared/cells.js";
import { keyOf, sum } from "../../shared/game.js";
import { arithmeticOf } from "../../shared/judge.js";

/**
 * @import { Row } from "../../shared/types.js"
 * @typedef {{text: string, chance: number}} Reading
 * @typedef {{kind: string, row: Row, column: number}} Finding
 * @typedef {object} ReadBox
 * @property {Row} row
 * @property {number} column
 * @property {Reading[]} readings The likeliest is first.
 * @property {boolean} [isOdd] It is true if the picture itself calls for a look.
 * @property {string} [answer] This is what the person says is written, once they have looked.
 */

/** A card is taken to be this many times likelier than the same card with one more slip on it. */
const SLIP_ODDS = 300;
/** A reading is marked if the odds against it are higher than this. */
const ODDS_WORTH_A_LOOK = 0.04;
/** A reading less sure than this is marked even where it fits, since a slip could be hiding. */
const LEAST_SURE_CHANCE = 0.6;
/** A sum is not judged over a box that holds no number, so such a box counts as this many slips. */
const SLIPS_FOR_NO_NUMBER = 2;

// The judge is slow, so it is not shown readings that could hardly matter even if they mended
// slips.
export const MOST_READINGS_WEIGHED = 9;
const MOST_SLIPS_MENDED = 2;
const NEGLIGIBLE_WEIGHT = ODDS_WORTH_A_LOOK / 4;

/**
 * Return what a box holds: the person's answer, or else its likeliest reading.
 * @param {Pick<ReadBox, "answer" | "readings">} box
 */
export const textOfBox = (box) => box.answer ?? box.readings[0].text;

/**
 * Return a card's cells as the save holds them, leaving out the blank boxes.
 * @param {ReadBox[]} boxes
 * @returns {Record<string, string>}
 */
export function cellsFromBoxes(boxes) {
  const filledBoxes = boxes.filter((box) => textOfBox(box));
  return Object.fromEntries(filledBoxes.map((box) => [keyOf(box.row, box.column), textOfBox(box)]));
}

/**
 * Return the boxes of one card that need a look. Each answer may settle others, or put them in
 * doubt.
 * @param {ReadBox[]} boxes
 */
export function boxesNeedingALook(boxes) {
  const cells = cellsFromBoxes(boxes);
  const findings = findingsOn(cells);
  const slipCount = countSlips(findings);
  const unanswered = boxes.filter((box) => box.answer === undefined);

  // What is about to be called wrong or missing must be what is written.
  /** @param {ReadBox} box */
  const hasFinding = (box) =>
    findings.some((finding) => finding.row === box.row && finding.column === box.column);

  const doubted = unanswered.filter((box) => {
    if (box.isOdd || isUnsure(box)) return true;
    if (box.row.kind === "category" && hasFinding(box)) return true;
    return oddsAgainstBestReading(box, cells, slipCount) > ODDS_WORTH_A_LOOK;
  });
  // A sum that is off may only show that a box above it was misread, so it waits for those.
  return doubted.length ? doubted : unanswered.filter(hasFinding);
}

/**
 * @param {Record<string, string>} cells
 * @returns {Finding[]}
 */
const findingsOn = (cells) => arithmeticOf(cells).findings;

/**
 * Return how many slips of the pen these findings amount to.
 * @param {Finding[]} findings
 */
function countSlips(findings) {
  let count = 0;
  for (const { kind } of findings) {
    const holdsNoNumber = kind === "blank" || kind === "unreadable";
    count += holdsNoNumber ? SLIPS_FOR_NO_NUMBER : 1;
  }
  return count;
}

/**
 * Tell whether a box's likeliest reading is unreadable, or too unlikely to pass without a look.
 * @param {ReadBox} box
 */
function isUnsure(box) {
  const [best] = box.readings;
  return best.text === UNKNOWN || best.chance < LEAST_SURE_CHANCE;
}

/**
 * Return the odds that one of a box's other readings is the true one. A reading weighs more for
 * each slip that it would take off the card, and less for each that it would add.
 * @param {ReadBox} box
 * @param {Record<string, string>} cells
 * @param {number} slipCount This is how many slips the card has with the likeliest reading.
 */
function oddsAgainstBestReading(box, cells, slipCount) {
  const [best, ...others] = box.readings.slice(0, MOST_READINGS_WEIGHED);
  const greatestGain = SLIP_ODDS ** Math.min(slipCount, MOST_SLIPS_MENDED);
  const rivals = others.filter(({ chance }) => chance * greatestGain > NEGLIGIBLE_WEIGHT);
  const weights = rivals.map(({ text, chance }) => {
    const cellsWithRival = { ...cells, [keyOf(box.row, box.column)]: text };
    const slipsMended = slipCount - countSlips(findingsOn(cellsWithRival));
    return chance * SLIP_ODDS ** slipsMended;
  });
  return sum(weights) / best.chance;
}
