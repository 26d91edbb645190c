// One game's cards, ranked as generator/checking/standings.py does.

import { CATEGORIES, listed, merit, nameOf, rowsOf, say, TOTAL } from "./game.js";
import { Tally } from "./judge.js";

/** Ties share a place: 1, 1, 3. */
export const placeOf = (total, rivals) =>
  1 + rivals.filter((other) => merit(other.total) > merit(total)).length;

export const byRank = (a, b) => !a.rank - !b.rank || a.rank - b.rank;

/** A verdict for each card. A column with no scores in it is not `used`, and has no rank. */
export function judgeGame(cards) {
  const verdicts = cards.map((card, index) => {
    const tally = new Tally(card.cells);
    const used = CATEGORIES.some((row) => tally.cell(row) !== null) || tally.cell(TOTAL) > 0;
    return { player: nameOf(card.player, index), tally, total: tally.total, used };
  });
  const ranked = verdicts.filter(({ tally, used }) => used && tally.rankable);
  return verdicts.map((verdict) => ({
    ...verdict,
    rank: ranked.includes(verdict) ? placeOf(verdict.total, ranked) : null,
  }));
}

function meritWithBestIn(rows, tally) {
  const best = rows.map((row) => [row.key, String(row.values.at(-1))]);
  return merit(new Tally({ ...tally.typed, ...Object.fromEntries(best) }).total);
}

/** The merit if every doubtful category held its best, or if two were only swapped. */
function ceiling(tally) {
  const doubtful = tally.findings.map(({ row }) => row).filter(({ kind }) => kind === "category");
  return Math.max(meritWithBestIn(doubtful, tally), merit(tally.total));
}

/** An illegal one counts as 0, but a 1 there probably means a real bonus. */
function mayWinByJokerBonus(verdict, leaders) {
  const row = verdict.tally.findings.find(({ row }) => row.kind === "joker")?.row;
  if (!row || (leaders.length === 1 && leaders[0] === verdict)) return false;
  const most = meritWithBestIn([row], verdict.tally);
  return most > merit(verdict.total) && most >= merit(leaders[0].total);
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
    const claimants = used.filter(
      (verdict) => verdict.rank && mayWinByJokerBonus(verdict, leaders),
    );
    if (!claimants.length) return say(leaders.length > 1 ? "tie" : "wins", about(leaders));
    return say("winner_unsettled", { ...about(claimants), row: rowsOf("joker")[0].label });
  }
  const unfilled = ({ tally }) => tally.findings.every(({ kind }) => kind === "blank");
  if (finished || !contenders.every(unfilled)) return say("winner_open", about(contenders));
  return say("ahead", about(used.filter(({ total }) => placeOf(total, used) === 1)));
}
