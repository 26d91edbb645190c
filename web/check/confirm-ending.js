// @ts-check
// Asks about a game with a target whose cards do not show a proper ending, before it is saved.

import { UNKNOWN } from "../shared/cells.js";
import { ask } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { endingFaultOf, endingOf, halfTypedCards } from "../shared/endings.js";
import { CATEGORIES, say } from "../shared/game.js";
import { judgeGame } from "../shared/ranking.js";

/**
 * @import { Card, Verdict } from "../shared/types.js"
 * @typedef {"proper" | "accepted" | "open"} ConfirmedEnding
 */

/**
 * Return how the game's ending is to be saved, or null if the person would rather go on typing.
 * A corrected game is asked about again, whatever was answered before.
 * @param {Card[]} cards
 * @returns {Promise<ConfirmedEnding | null>}
 */
export async function confirmEnding(cards) {
  const verdicts = judgeGame(asWritten(cards));
  const fault = endingFaultOf(verdicts);
  const remarks = halfTypedCards(verdicts).map(({ player, arithmetic }) =>
    say("stops_early", { player, number: arithmetic.running.played }),
  );
  if (fault) remarks.unshift(fault.text);
  if (!remarks.length) return "proper";

  const answers = [say("accept_ending"), say("leave_open")];
  const lines = remarks.map((text) => el("p", {}, text));
  const answer = await ask(say("ask_ending"), answers, lines);
  if (!answer) return null;
  if (answer === say("leave_open")) return "open";
  return fault ? "accepted" : "proper";
}

/**
 * Return the cards as they are saved with this ending.
 * @param {Card[]} cards
 * @param {ConfirmedEnding} ending
 * @returns {Card[]}
 */
export function cardsWithEnding(cards, ending) {
  const written = asWritten(cards);
  if (ending === "accepted") return written.map((card) => ({ ...card, isEndingAccepted: true }));
  return ending === "open" ? withMissingRoundsUnknown(written) : written;
}

/** @param {Card[]} cards */
const asWritten = (cards) => cards.map(({ player, cells }) => ({ player, cells }));

/**
 * Return the cards with a question mark in each round that a half-typed one may still have.
 * Its total is then unknown to every phone and to `scorepad check`, until it is corrected.
 * @param {Card[]} cards
 */
function withMissingRoundsUnknown(cards) {
  /** @type {Verdict[]} */
  const verdicts = judgeGame(cards);
  const halfTyped = halfTypedCards(verdicts);
  // After the round that reached the target, a player may have one more turn.
  const lastRound = (endingOf(verdicts)?.round ?? 0) + 1;
  return cards.map((card, seat) => {
    if (!halfTyped.includes(verdicts[seat])) return card;
    const cells = { ...card.cells };
    const { played } = verdicts[seat].arithmetic.running;
    for (const { key } of CATEGORIES.slice(played, lastRound)) cells[key] = UNKNOWN;
    return { ...card, cells };
  });
}
