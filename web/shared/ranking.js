// Cards, ranked as generator/checking/ranking.py does.

import { BOXES, COLUMNS, GAME, keyOf, LAST, merit, nameOf, rowsOf } from "./game.js";
import { arithmeticOf } from "./judge.js";

/** Ties share a place: 1, 1, 3. */
export const placeOf = (total, rivals) =>
  1 + rivals.filter((other) => merit(other.total) > merit(total)).length;

export const byRank = (a, b) => !a.rank - !b.rank || a.rank - b.rank;

/** A verdict for each card. One with neither a name nor a score is not `used`. */
export function judgeGame(cards) {
  const isOver =
    Boolean(GAME.target) && cards.some(({ cells }) => arithmeticOf(cells).reachesTarget);
  const verdicts = cards.map((card, index) => {
    const arithmetic = arithmeticOf(card.cells, isOver);
    const hasScores =
      BOXES.some(({ row, column }) => arithmetic.cell(row, column) !== null) ||
      Boolean(arithmetic.cell(LAST));
    const used = hasScores || Boolean(card.player.trim());
    return {
      player: nameOf(card.player, index),
      arithmetic,
      total: arithmetic.total,
      hasScores,
      used,
    };
  });
  const ranked = verdicts.filter(({ arithmetic, hasScores }) => hasScores && arithmetic.rankable);
  return verdicts.map((verdict) => ({
    ...verdict,
    rank: ranked.includes(verdict) ? placeOf(verdict.total, ranked) : null,
  }));
}

/** The card's merit if these boxes held the values that `prefer` ranks highest. */
function meritWith(prefer, boxes, arithmetic) {
  const best = (row) => row.values.reduce((a, b) => (prefer(b) > prefer(a) ? b : a));
  const cells = boxes.map(({ row, column }) => [keyOf(row, column), String(best(row))]);
  return merit(arithmeticOf({ ...arithmetic.typed, ...Object.fromEntries(cells) }).total);
}

export const doubtfulBoxes = (arithmetic) =>
  arithmetic.findings.filter(({ row }) => ["category", "joker"].includes(row.kind));

/** While a card has empty boxes and no total, its joker bonuses may be yet to come. */
const jokersToCome = (arithmetic) =>
  rowsOf("joker")
    .flatMap((row) => COLUMNS.map((column) => ({ row, column })))
    .filter(() => !arithmetic.rankable && arithmetic.cell(LAST) === null);

/** The merit if every doubtful box held its best, or if two were only swapped. */
function ceiling(arithmetic, isFinished) {
  const boxes = [...doubtfulBoxes(arithmetic), ...(isFinished ? [] : jokersToCome(arithmetic))];
  return Math.max(meritWith(merit, boxes, arithmetic), merit(arithmetic.total));
}

/** An illegal one counts as 0, but a 1 there probably means a real bonus. */
function jokerBonusMatters(verdict, ranked) {
  const unclear = verdict.arithmetic.findings.filter(({ row }) => row.kind === "joker");
  if (!unclear.length || ranked.length === 1) return false;
  const rival = merit(ranked[verdict === ranked[0] ? 1 : 0].total);
  const ends = [merit(verdict.total), meritWith(Math.abs, unclear, verdict.arithmetic)];
  return ends[0] !== ends[1] && Math.min(...ends) <= rival && rival <= Math.max(...ends);
}

/**
 * Of one game's verdicts, or the day's: who leads, whose card could still change that
 * (`contenders`), and whose joker bonus could (`claimants`).
 */
export function contestOf(verdicts, isFinished = true) {
  const ranked = verdicts.filter((v) => v.rank).sort((a, b) => merit(b.total) - merit(a.total));
  const leaders = ranked.filter(({ total }) => total === ranked[0].total);
  const couldWin = (verdict) => {
    const { rank, arithmetic, total } = verdict;
    if (!leaders.length) return true;
    if (rank && isFinished) return false;
    const most = ceiling(arithmetic, isFinished);
    const hasRival = leaders.some((leader) => leader !== verdict);
    return hasRival && most >= merit(leaders[0].total) && (!rank || most > merit(total));
  };
  const contenders = verdicts.filter((verdict) => verdict.used && couldWin(verdict));
  const claimants = ranked.filter((verdict) => jokerBonusMatters(verdict, ranked));
  const isOpen = contenders.length + claimants.length > 0;
  return { ranked, leaders, contenders, claimants, winners: isOpen ? [] : leaders };
}
