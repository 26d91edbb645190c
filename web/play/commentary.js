// What just happened in a game on screen, and what to do next.

import { sentences } from "../shared/dom.js";
import { BOXES, boxName, CATEGORIES, GAME, rowsOf, say } from "../shared/game.js";
import { arithmeticInPlay } from "../shared/judge.js";
import { canHold, choicesOf, replay, rollsLeft, SPARE, writtenCard } from "../shared/match.js";

export const nameOfChoice = (choice) =>
  choice === SPARE ? rowsOf("spare")[0].label : boxName(BOXES[choice].row, BOXES[choice].column);

export function turnOf(card) {
  const isLast = card.filled.filter((score) => score === null).length === 1;
  const remark = isLast && say(card.spares < GAME.spareTurns ? "last_box" : "last_turn");
  return [say("turn_of", { player: card.player, turn: card.turns + 1 }), remark]
    .filter(Boolean)
    .join(" · ");
}

/** Why some categories are closed, and what the joker pays. */
function jokerAdvice({ step, bonus }, face) {
  const row = CATEGORIES[GAME.joker.faceCategories[face - 1]]?.label;
  const phrase = { own: "joker_own", lower: "joker_lower", zero: "joker_zero" }[step];
  const category = CATEGORIES[GAME.joker.category].label;
  return sentences(
    step && say(row && phrase ? phrase : "joker_rolled", { row }),
    bonus ? say("joker_bonus_won", { points: bonus }) : null,
    !bonus && GAME.joker.bonus > 0 && say("joker_unpaid", { category }),
  );
}

function lastMove(match) {
  const { choice } = match.turns.at(-1);
  const { cards, current } = replay({ ...match, turns: match.turns.slice(0, -1) });
  const card = replay(match).cards[current];
  const { player } = card;
  const count = Math.abs(card.saved - cards[current].saved);
  const phrase = card.saved > cards[current].saved ? "rolls_saved" : "rolls_spent";
  const rolls = count > 0 && say(phrase, { count, total: card.saved });
  if (choice === SPARE) return sentences(say("took_spare", { player }), rolls);
  const [before, after] = [cards[current], card].map((own) =>
    arithmeticInPlay(writtenCard(own).cells),
  );
  const { column } = BOXES[choice];
  const bonuses = rowsOf("bonus", "joker").map((row) => {
    const points = after.due(row, column) - before.due(row, column);
    const phrase = points > 0 ? "bonus_won" : "bonus_lost";
    return points ? say(phrase, { row: boxName(row, column), points, player }) : null;
  });
  const took = say("took", { player, score: card.filled[choice], row: nameOfChoice(choice) });
  return sentences(took, bonuses, rolls);
}

export function adviceOn(match) {
  if (!match.hand.rolls) return match.turns.length ? lastMove(match) : say("roll_to_start");
  const moves = choicesOf(match);
  if (moves.step || moves.bonus) return jokerAdvice(moves, match.hand.dice[0]);
  if (!canHold(match)) return say("must_score");
  return say(match.hand.rolls < GAME.rolls ? "hold_or_score" : "spend_or_score");
}

/** The turn's own, and then any that were saved. */
export function rollsInWords(match, card) {
  const count = Math.max(GAME.rolls - match.hand.rolls, 0);
  const saved = rollsLeft(match) - count;
  return say(card.saved ? "rolls_left_and_saved" : "rolls_left", { count, saved });
}
