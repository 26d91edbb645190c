// Cards, ranked as generator/checking/ranking.py does.

import { possiblePayouts } from "./bonuses.js";
import { BOXES, CATEGORIES, COLUMNS, GAME, keyOf, LAST, merit, nameOf, rowsOf } from "./game.js";
import { arithmeticOf } from "./judge.js";

/** Ties share a place: 1, 1, 3. */
export const placeOf = (total, rivals) =>
  1 + rivals.filter((other) => merit(other.total) > merit(total)).length;

export const byRank = (a, b) => !a.rank - !b.rank || a.rank - b.rank;

/** A verdict for each card. One with neither a name nor a score is not `used`. */
export function judgeGame(cards) {
  const endsGame = (card) => card.isEndingAccepted || arithmeticOf(card.cells).reachesTarget;
  const isOver = Boolean(GAME.target) && cards.some(endsGame);
  const verdicts = cards.map((card, index) => {
    const arithmetic = arithmeticOf(card.cells, isOver);
    const hasScores =
      BOXES.some(({ row, column }) => !row.laterRound && arithmetic.cell(row, column) !== null) ||
      arithmetic.running?.played > 0 ||
      Boolean(arithmetic.cell(LAST));
    const used = hasScores || Boolean(card.player.trim());
    return {
      player: nameOf(card.player, index),
      arithmetic,
      total: arithmetic.total,
      hasScores,
      used,
      isEndingAccepted: card.isEndingAccepted,
    };
  });
  const ranked = verdicts.filter(({ arithmetic, hasScores }) => hasScores && arithmetic.rankable);
  return verdicts.map((verdict) => ({
    ...verdict,
    rank: ranked.includes(verdict) ? placeOf(verdict.total, ranked) : null,
  }));
}

/** All that a bonus row may pay in a column, whatever the uncertain boxes hold. */
function payoutsOf(bonusRow, column, boxes, arithmetic) {
  const possibleScores = bonusRow.sums.map((category) => {
    const box = boxes.find((each) => each.row.category === category && each.column === column);
    return box ? (box.values ?? box.row.values) : [arithmetic.scores[column][category]];
  });
  return possiblePayouts(bonusRow.bonus, possibleScores);
}

/** The card's merit if these boxes, and each bonus, had the values that `prefer` ranks highest. */
function meritWith(prefer, boxes, arithmetic) {
  const best = ({ row, values = row.values }) =>
    values.reduce((a, b) => (prefer(b) > prefer(a) ? b : a));
  const cells = boxes.map((box) => [keyOf(box.row, box.column), String(best(box))]);
  const filled = arithmeticOf({ ...arithmetic.typed, ...Object.fromEntries(cells) });
  let { total } = filled;
  for (const row of rowsOf("bonus")) {
    for (const column of COLUMNS) {
      const picked = best({ values: payoutsOf(row, column, boxes, filled) });
      total += (picked - filled.due(row, column)) * GAME.columns[column].times;
    }
  }
  return merit(total);
}

export const doubtfulBoxes = (arithmetic) => [
  ...arithmetic.findings.filter(({ row }) => ["category", "joker"].includes(row.kind)),
  ...arithmetic.unsettled,
];

/** On a card that can be ranked, a total has shown each blank to be a zero. */
export const uncertainBoxes = (arithmetic) =>
  doubtfulBoxes(arithmetic).filter(({ kind }) => kind !== "blank" || !arithmetic.rankable);

/** While a card has empty boxes and no total, its joker bonuses may be yet to come. */
const jokersToCome = (arithmetic) =>
  rowsOf("joker")
    .flatMap((row) => COLUMNS.map((column) => ({ row, column })))
    .filter(() => !arithmetic.rankable && arithmetic.cell(LAST) === null);

/** Whether a card's faults may leave its total right, as two swapped scores would. */
const mayAddUpAsItStands = (arithmetic) =>
  Boolean(GAME.target) ||
  arithmetic.findings
    .filter(({ kind, row }) => kind === "impossible" && CATEGORIES.includes(row))
    .every(({ written }) => CATEGORIES.some((row) => row.values.includes(written)));

/** The card's worst and best merit, as generator/checking/total_ranges.py has them. */
function meritRangeOf({ arithmetic, total }, isFinished) {
  const boxes = isFinished
    ? uncertainBoxes(arithmetic)
    : [...doubtfulBoxes(arithmetic), ...jokersToCome(arithmetic)];
  const merits = !boxes.length || mayAddUpAsItStands(arithmetic) ? [merit(total)] : [];
  if (boxes.length) {
    merits.push(meritWith((value) => value, boxes, arithmetic));
    merits.push(meritWith((value) => -value, boxes, arithmetic));
  }
  return { worst: Math.min(...merits), best: Math.max(...merits) };
}

/** The total that a finished card has at worst, whatever its faulty boxes should hold. */
export const worstTotalOf = (verdict) => merit(meritRangeOf(verdict, true).worst) || 0;

/** Whether a finished card may have as good a total as a leader has at worst. */
export const couldReach = (verdict, leader) =>
  meritRangeOf(verdict, true).best >= meritRangeOf(leader, true).worst;

/**
 * Of one game's verdicts, or the day's: who leads, whose card could still change that
 * (`contenders`), and whose card is ranked, but has an unclear box that could (`claimants`).
 * It follows `contest_among` in generator/checking/open_results.py.
 */
export function contestOf(verdicts, isFinished = true) {
  const used = verdicts.filter((verdict) => verdict.used);
  const ranked = used.filter((v) => v.rank).sort((a, b) => merit(b.total) - merit(a.total));
  const ranges = new Map(used.map((verdict) => [verdict, meritRangeOf(verdict, isFinished)]));
  const meritToReach = Math.max(...[...ranges.values()].map(({ worst }) => worst));
  const inReach = used.filter((verdict) => ranges.get(verdict).best >= meritToReach);
  const uncertain = inReach.filter((v) => !v.rank || ranges.get(v).worst < ranges.get(v).best);
  // A card that cannot be ranked wins only once it is all typed, and has somebody to beat.
  const mayWinUnranked = isFinished && used.length > 1;
  const winsAnyway = inReach.length === 1 && (inReach[0].rank || mayWinUnranked);
  if (winsAnyway || !uncertain.length) {
    return { ranked, leaders: inReach, contenders: [], claimants: [], winners: inReach };
  }
  const leaders = ranked.filter(({ total }) => total === ranked[0].total);
  const claimants = uncertain.filter((v) => v.rank && uncertainBoxes(v.arithmetic).length > 0);
  const contenders = uncertain.filter((verdict) => !claimants.includes(verdict));
  return { ranked, leaders, contenders, claimants, winners: [] };
}
