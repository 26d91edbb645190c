// The boxes of a card in the order that people read them, and what they hold.

import {
  COLUMNS,
  GAME,
  keyOf,
  lastLaterRound,
  ROUNDS_ON_PAD,
  rowsForRounds,
} from "../shared/game.js";
import { arithmeticOf } from "../shared/judge.js";
import { openCards, update } from "../shared/store.js";

const TYPED = [false, true].flatMap((spans) =>
  (spans ? [0] : COLUMNS).flatMap((column) =>
    GAME.rows
      .filter((row) => !row.isTally && row.spansColumns === spans)
      .map((row) => ({ row, column })),
  ),
);

/** A box is a `player`, a `row` and a `column`. The name's box has no row. */
export const boxId = ({ player, row, column }) =>
  row ? `cell-${player}-${column}-${GAME.rows.indexOf(row)}` : `name-${player}`;

/** Whoever leaves one of the first round's two boxes empty leaves all those below it empty. */
function isPassedOver({ row, player }) {
  const firstRound = GAME.target ? GAME.rows.slice(0, 2) : [];
  const isFilled = (first) => Boolean(textIn({ player, row: first, column: 0 }));
  const unused = firstRound.some(isFilled) && firstRound.find((first) => !isFilled(first));
  return row.kind === unused?.kind && row !== unused && !textIn({ player, row, column: 0 });
}

/** The rows to show: those of the pad and of the longest card, and one empty round to go on in. */
export function rowsInUse() {
  return rowsForRounds(Math.max(ROUNDS_ON_PAD, lastLaterRound(openCards())) + 1);
}

/** Past the pad's last row, the way leads on only while a card is full and short of the target. */
function lastRoundOnTheWay({ cells }) {
  if (!GAME.target) return 0;
  const { running, reachesTarget } = arithmeticOf(cells);
  return reachesTarget ? running.played : running.played + 1;
}

/** Down each card in turn. Undefined past either end. */
export function boxBeside(box, step) {
  const lastRounds = openCards().map(lastRoundOnTheWay);
  const isTooLate = ({ row, player }) => row.laterRound > lastRounds[player];
  const isOnTheWay = (other) =>
    boxId(other) === boxId(box) || !(isTooLate(other) || isPassedOver(other));
  const all = openCards().flatMap((_, player) => [
    { player },
    ...TYPED.map((own) => ({ ...own, player })).filter(isOnTheWay),
  ]);
  return all[all.findIndex((own) => boxId(own) === boxId(box)) + step];
}

export function textIn({ player, row, column }) {
  const card = openCards()[player];
  return row ? (card.cells[keyOf(row, column)] ?? "") : card.player;
}

export function writeIn({ player, row, column }, text, what, run) {
  const write = () => {
    const card = openCards()[player];
    if (card?.read && row) delete card.read[keyOf(row, column)];
    if (card && row) card.cells[keyOf(row, column)] = text;
    else if (card) card.player = text;
  };
  update(what, write, run);
}
