// @ts-check
// A pad that has been found, as readings and small pictures. The photo itself is not kept.

import { sum } from "../../shared/game.js";
import { footerOf } from "../finding/footer.js";
import { grown } from "../geometry.js";
import { addressOf, flattenTo } from "../picture.js";
import { breathe } from "../progress.js";
import { readBox, writingIn } from "./box.js";
import { readCircles } from "./circles.js";
import { textOf } from "./doubts.js";
import { areStacked } from "./shape.js";
import { strokesOn } from "./strokes.js";

/**
 * @import { Box } from "./doubts.js"
 * @typedef {{boxes: (Box & {crop: string})[], nameCrop: string, seat: number}} ReadCard
 * @typedef {object} ReadPad
 * @property {ReadCard[]} cards
 * @property {number[]} skipped The seats that hold ink, but no card.
 * @property {string} footer
 * @property {boolean} areGames
 * @property {string} [warning] A phrase.
 */

/** Enough to show what strays over a box's lines. */
const CROP_MARGIN = 0.14;
/** A pad with fewer sure and legal scores than this may be seen in a mirror. */
const MOSTLY_READ = 0.6;
const BLANK = [{ text: "", chance: 1 }];

/** @param {any} box */
const cropOf = ({ photo, corners }) =>
  addressOf(flattenTo(photo, grown(corners, CROP_MARGIN), 200));

/** @param {any} pad */
async function cardsOn({ cards, pages }) {
  const strokes = new Map();
  for (const { photo, grid } of pages) {
    await breathe();
    strokes.set(grid, strokesOn(photo, grid.nodes));
  }
  const inkOf = (/** @type {any} */ box, /** @type {string} */ kind) =>
    box.cells.some((/** @type {number[]} */ [y, x]) => strokes.get(box.grid).cells[y][x][kind]);

  function read(/** @type {any} */ box) {
    const writing = writingIn(box);
    const isHidden = writing.isCovered || box.grid.isForced;
    if (box.row.kind === "spare") {
      const circles = readCircles(box, strokes.get(box.grid).pen);
      return { ...circles, isOdd: circles.isOdd || isHidden || inkOf(box, "isRuledOut") };
    }
    const [hasInk, isRuledOut] = [inkOf(box, "hasInk"), inkOf(box, "isRuledOut")];
    // Ink too faint to be a stroke is still put before the network.
    const isBlank = !hasInk && !writing.isCovered && (isRuledOut || !writing.extents);
    const { readings, isOdd } = isBlank ? { readings: BLANK, isOdd: false } : readBox(box, writing);
    const all = box.cells.flatMap(
      (/** @type {number[]} */ [y, x]) => strokes.get(box.grid).cells[y][x].strokes,
    );
    const isUnexplained = hasInk !== Boolean(readings[0].text) || areStacked(all);
    return {
      readings,
      hasInk,
      isOdd: isOdd || isHidden || isRuledOut || isUnexplained || inkOf(box, "isShared"),
    };
  }

  const result = [];
  for (const [seat, { name, boxes }] of cards.entries()) {
    const kept = [];
    for (const [index, box] of boxes.entries()) {
      if (box.row.kind !== "saved") kept.push({ ...box, ...read(box) });
      await breathe((seat + (index + 1) / boxes.length) / cards.length);
    }
    const hasInk = kept.some((box) => box.hasInk || inkOf(box, "isRuledOut"));
    result.push({ seat, name, boxes: kept, hasInk, isUsed: isUsed(kept) });
  }
  return result;
}

/**
 * A crease across an unused column leaves a dash in one row, a line down it a 1 in each, and a
 * neighbor's number may reach into it.
 * @param {any[]} boxes
 */
function isUsed(boxes) {
  const written = boxes.filter(
    (box) =>
      box.row.kind !== "spare" && textOf(box) && (box.hasInk || box.readings[0].chance > 0.9),
  );
  const isANumber = (/** @type {any} */ box) => !["0", "1", "?"].includes(textOf(box));
  const isLine = written.length > 2 && written.every((box) => textOf(box) === "1");
  return !isLine && (written.length > 2 || written.some((box) => isANumber(box) && !box.isOdd));
}

/** The share of the written scores that are sure and legal. @param {any[]} cards */
function legibility(cards) {
  const scores = cards
    .flatMap(({ boxes }) => boxes)
    .filter((b) => b.row.kind === "category" && b.hasInk);
  const isGood = (/** @type {Box} */ box) =>
    box.readings[0].chance > 0.9 && textOf(box) && box.row.values.includes(Number(textOf(box)));
  return scores.length ? sum(scores.map((box) => Number(Boolean(isGood(box))))) / scores.length : 1;
}

/** @type {(found: any) => Promise<ReadPad>} */
export async function readPad(found) {
  let [pad, cards] = [found, await cardsOn(found)];
  if (found.mirrored && legibility(cards) < MOSTLY_READ) {
    const other = await cardsOn(found.mirrored);
    if (legibility(other) > legibility(cards) + 0.2) [pad, cards] = [found.mirrored, other];
  }
  const { isForced } = pad.pages[0].grid;
  // Where nothing at all shows, the person types beside the picture.
  const used = cards.filter((card) => card.isUsed || (isForced && !cards.some((c) => c.isUsed)));
  return {
    cards: used.map(({ seat, name, boxes }) => ({
      seat,
      nameCrop: cropOf(name),
      boxes: boxes.map(({ row, column, readings, isOdd, ...box }) => ({
        row,
        column,
        readings,
        isOdd,
        crop: cropOf(box),
      })),
    })),
    skipped: cards.filter((card) => card.hasInk && !used.includes(card)).map(({ seat }) => seat),
    areGames: pad.areGames,
    footer: used.length ? addressOf(footerOf(pad.pages[0])) : "",
    warning: found.hasOtherRows ? "tapped_other_rows" : isForced ? "tapped_unclear" : undefined,
  };
}
