// One game's cards, ranked as generator/checking/standings.py does.

import { BOXES, keyOf, LAST, listed, merit, nameOf, rowsOf, say } from "./game.js";
import { tallyOf } from "./judge.js";

/** Ties share a place: 1, 1, 3. */
export const placeOf = (total, rivals) =>
  1 + rivals.filter((other) => merit(other.total) > merit(total)).length;

export const byRank = (a, b) => !a.rank - !b.rank || a.rank - b.rank;

/** A verdict for each card. A column with no scores in it is not `used`, and has no rank. */
export function judgeGame(cards) {
  const verdicts = cards.map((card, index) => {
    const tally = tallyOf(card.cells);
    const used =
      BOXES.some(({ row, column }) => tally.cell(row, column) !== null) ||
      Boolean(tally.cell(LAST));
    return { player: nameOf(card.player, index), tally, total: tally.total, used };
  });
  const ranked = verdicts.filter(({ tally, used }) => used && tally.rankable);
  return verdicts.map((verdict) => ({
    ...verdict,
    rank: ranked.includes(verdict) ? placeOf(verdict.total, ranked) : null,
  }));
}

/** The card's merit if the cells of these findings held the values that `prefer` ranks highest. */
function meritWith(prefer, findings, tally) {
  const best = (row) => row.values.reduce((a, b) => (prefer(b) > prefer(a) ? b : a));
  const cells = findings.map(({ row, column }) => [keyOf(row, column), String(best(row))]);
  return merit(tallyOf({ ...tally.typed, ...Object.fromEntries(cells) }).total);
}

/** The merit if every doubtful box held its best, or if two were only swapped. */
function ceiling(tally) {
  const doubtful = tally.findings.filter(({ row }) => ["category", "joker"].includes(row.kind));
  return Math.max(meritWith(merit, doubtful, tally), merit(tally.total));
}

/** An illegal one counts as 0, but a 1 there probably means a real bonus. */
function jokerBonusMatters(verdict, ranked) {
  const unclear = verdict.tally.findings.filter(({ row }) => row.kind === "joker");
  if (!unclear.length || ranked.length === 1) return false;
  const rival = merit(ranked[verdict === ranked[0] ? 1 : 0].total);
  const ends = [merit(verdict.total), meritWith(Math.abs, unclear, verdict.tally)];
  return ends[0] !== ends[1] && Math.min(...ends) <= rival && rival <= Math.max(...ends);
}

/** Who won, in a sentence. While a game is still being filled in, who leads. */
export function outcomeOf(verdicts, finished) {
  const used = verdicts.filter((verdict) => verdict.used);
  const about = (some) => ({ names: listed(some.map((v) => v.player)), total: some[0].total });
  const leaders = used.filter(({ rank }) => rank === 1);
  const contenders = used.filter(
    ({ rank, tally }) => !rank && (!leaders.length || ceiling(tally) >= merit(leaders[0].total)),
  );
  if (!used.length) return "";
  if (!contenders.length) {
    const ranked = used.filter(({ rank }) => rank).sort(byRank);
    const claimants = ranked.filter((verdict) => jokerBonusMatters(verdict, ranked));
    if (!claimants.length) return say(leaders.length > 1 ? "tie" : "wins", about(leaders));
    return say("winner_unsettled", { ...about(claimants), row: rowsOf("joker")[0].label });
  }
  const unfilled = ({ tally }) => tally.findings.every(({ kind }) => kind === "blank");
  if (finished || !contenders.every(unfilled)) return say("winner_open", about(contenders));
  return say("ahead", about(used.filter(({ total }) => placeOf(total, used) === 1)));
}
