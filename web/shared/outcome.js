// Who won, in words.

import { isNumber } from "./cells.js";
import { endingFaultOf, halfTypedCards } from "./endings.js";
import { BOXES, boxName, CATEGORIES, GAME, LAST, listed, merit, say, signed } from "./game.js";
import { arithmeticSoFar } from "./judge.js";
import { contestOf, doubtfulBoxes, placeOf, uncertainBoxes, worstTotalOf } from "./ranking.js";

const MOST_BOXES_NAMED = 3;

export const namesOf = (verdicts) => listed(verdicts.map(({ player }) => player));

const about = (verdicts) => ({ names: namesOf(verdicts), total: verdicts[0].total });

/** A winner's total in words. That of a card which cannot be ranked is only a bound. */
export function winningTotalOf(verdict, inWords = signed) {
  if (verdict.rank) return inWords(verdict.total);
  const points = inWords(worstTotalOf(verdict));
  return say(GAME.lowestWins ? "total_at_most" : "total_at_least", { points });
}

export function whatToAsk({ player, arithmetic }) {
  const boxes = doubtfulBoxes(arithmetic).map(({ row, column }) => boxName(row, column));
  return boxes.length && boxes.length <= MOST_BOXES_NAMED
    ? say("ask_about", { player, rows: listed(boxes) })
    : say("ask_for_card", { player });
}

/** As generator/checking/card_plan.py has it: too many best scores for that to be luck. */
const isPerfect = ({ arithmetic }) =>
  CATEGORIES.length > 2 &&
  BOXES.every(({ row, column }) =>
    GAME.maxima[row.category].includes(arithmetic.cell(row, column)),
  );

function changeOfWinner(used, winners) {
  const written = ({ arithmetic, total }) => {
    if (isNumber(arithmetic.cell(LAST))) return arithmetic.cell(LAST);
    // The last So far stands for a total that is not filled in.
    return arithmetic.running ? arithmetic.running.carried[0] : total;
  };
  const best = Math.max(...used.map((verdict) => merit(written(verdict))));
  const onPaper = used.filter((verdict) => merit(written(verdict)) === best);
  const isSame = onPaper.length === winners.length && onPaper.every((v) => winners.includes(v));
  return isSame ? "" : say("winner_changed", { names: namesOf(onPaper) });
}

/** Who leads while cards are being typed, by the sums that the pad shows. */
function aheadSoFar(verdicts) {
  const soFar = verdicts.map(({ player, arithmetic }) => ({
    player,
    total: arithmeticSoFar(arithmetic).total,
  }));
  return soFar.filter(({ total }) => placeOf(total, soFar) === 1);
}

/** `text` is the verdict and `more` what follows from it. Until a game is finished, one leads. */
export function outcomeOf(verdicts, isFinished) {
  const used = verdicts.filter((verdict) => verdict.used);
  const scored = used.filter((verdict) => verdict.hasScores);
  if (!scored.length) return { text: "", more: "", winners: [] };
  const { winners, contenders, claimants } = contestOf(used, isFinished);
  const perfect = scored.filter(isPerfect).map(({ player }) => say("perfect", { player }));
  const result = (text, more, named = []) => ({
    text,
    more: [more, ...perfect].join(" ").trim(),
    winners: named,
  });
  const stillToEnter = (cards) =>
    result(say("ahead", about(aheadSoFar(scored))), say("still_to_enter", about(cards)));
  const halfTyped = isFinished ? [] : halfTypedCards(used);
  if (winners.length && halfTyped.length) return stillToEnter(halfTyped);
  const endingFault = endingFaultOf(used);
  if (endingFault && (isFinished || winners.length)) {
    return result(say("ending_open"), endingFault.text);
  }
  if (winners.length) {
    const [first] = winners;
    const facts = { names: namesOf(winners), total: winningTotalOf(first) };
    const text = say(winners.length > 1 ? "tie" : "wins", facts);
    return result(text, first.rank ? changeOfWinner(scored, winners) : whatToAsk(first), winners);
  }
  if (!contenders.length) {
    const boxes = claimants.flatMap(({ arithmetic }) => uncertainBoxes(arithmetic));
    const labels = [...new Set(boxes.map(({ row }) => row.label))];
    const text = say("winner_unsettled", { ...about(claimants), row: listed(labels) });
    return result(text, claimants.map(whatToAsk).join(" "));
  }
  const isFaulty = ({ arithmetic }) =>
    doubtfulBoxes(arithmetic).some(({ kind }) => kind !== "blank");
  const isTyped = ({ arithmetic }) => arithmetic.cell(LAST) !== null;
  const inDoubt = contenders.filter((v) => isFinished || isFaulty(v) || isTyped(v));
  if (inDoubt.length) {
    return result(say("winner_open", about(inDoubt)), inDoubt.map(whatToAsk).join(" "));
  }
  return stillToEnter(contenders);
}
