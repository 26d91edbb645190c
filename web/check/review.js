// @ts-check
// Tells which boxes of a photographed pad still need a look, before anyone is judged.

import { boxesNeedingALook } from "../photo/reading/marked-boxes.js";
import { columnsOf, GAME, keyOf } from "../shared/game.js";
import { openCards, state } from "../shared/store.js";

/**
 * @import { ReadBox } from "../photo/reading/marked-boxes.js"
 * @import { Card, PhotographedCard, Row } from "../shared/types.js"
 */

/**
 * Tell whether the open pad came from a photo, and the person has not yet confirmed its readings.
 */
export function isReviewing() {
  const photo = state.draft?.photo;
  return Boolean(photo && !photo.isReviewed);
}

/**
 * Return the boxes of the open pad that are marked for a look, down each card in turn.
 * @returns {{player: number, row: Row, column: number}[]}
 */
export function markedBoxes() {
  if (!isReviewing()) return [];
  return openCards().flatMap((card, player) => {
    const marked = boxesNeedingALook(boxesOf(card));
    marked.sort((first, second) => first.column - second.column);
    return marked.map(({ row, column }) => ({ player, row, column }));
  });
}

/**
 * Return every box of a card, with its readings or, if the person has settled it, with its answer.
 * @param {Card & Partial<PhotographedCard>} card
 */
function boxesOf(card) {
  /** @type {ReadBox[]} */
  const boxes = [];
  for (const row of GAME.rows) {
    for (const column of columnsOf(row)) {
      const key = keyOf(row, column);
      const contents = card.read?.[key] ?? { answer: card.cells[key] ?? "" };
      boxes.push({ row, column, ...contents });
    }
  }
  return boxes;
}
