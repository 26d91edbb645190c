// Where a roll may go, as generator/rules/compiled.py and joker.py decide it.

import { CATEGORIES, GAME, range, scoresOf } from "../shared/game.js";

/**
 * `filled` holds each category's score, or null while it is open.
 * Returns what each allowed category would score, and the joker bonus that comes with any of them.
 */
export function legalMoves(filled, dice) {
  const { joker } = GAME;
  const open = range(CATEGORIES.length).filter((category) => filled[category] === null);
  const scoring = (categories, scores) => new Map(categories.map((c) => [c, scores[c]]));
  if (!joker || open.includes(joker.category) || dice.some((die) => die !== dice[0])) {
    return { scores: scoring(open, scoresOf(dice)), bonus: 0, isJoker: false };
  }
  const own = joker.faceCategories[dice[0] - 1];
  const lower = open.filter((category) => !joker.faceCategories.includes(category));
  const forced = open.includes(own) ? [own] : lower.length ? lower : open;
  const scores = open.includes(own) ? scoresOf(dice) : joker.scores[dice[0] - 1];
  return {
    scores: scoring(joker.forced ? forced : open, scores),
    bonus: filled[joker.category] > 0 ? joker.bonus : 0,
    isJoker: joker.forced || !open.includes(own),
  };
}
