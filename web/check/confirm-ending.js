// @ts-check
// Asks about a game with a target whose cards do not show a proper ending, before it is saved.

import { ask } from "../shared/dialog.js";
import { el } from "../shared/dom.js";
import { endingFaultOf, halfTypedCards } from "../shared/endings.js";
import { say } from "../shared/game.js";
import { judgeGame } from "../shared/ranking.js";

/** @import { Card } from "../shared/types.js" */

/**
 * Return how the game's ending is to be saved, or null if the person would rather go on typing.
 * A corrected game is asked about again, whatever was answered before.
 * @param {Card[]} cards
 * @returns {Promise<"proper" | "accepted" | "open" | null>}
 */
export async function confirmEnding(cards) {
  const verdicts = judgeGame(cards.map(({ player, cells }) => ({ player, cells })));
  const fault = endingFaultOf(verdicts);
  const remarks = halfTypedCards(verdicts).map(({ player, arithmetic }) =>
    say("stops_early", { player, number: arithmetic.running.played }),
  );
  if (fault) remarks.unshift(fault.text);
  if (!remarks.length) return "proper";

  const answers = fault ? [say("accept_ending"), say("leave_open")] : [say("accept_ending")];
  const lines = remarks.map((text) => el("p", {}, text));
  const answer = await ask(say("ask_ending"), answers, lines);
  if (!answer) return null;
  if (!fault) return "proper";
  return answer === say("accept_ending") ? "accepted" : "open";
}
