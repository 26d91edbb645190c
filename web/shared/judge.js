// Which figures on a card are wrong, as generator/checking/judging.py decides it.
// A sum is right if it follows from the categories or from the written figures that feed it.

import { pays, tallyOf } from "./bonuses.js";
import { settleMeanings } from "./cell-meanings.js";
import { isNumber, readCell } from "./cells.js";
import { CATEGORIES, COLUMNS, GAME, keyOf, LAST, rowsOf, sum, TOTAL } from "./game.js";
import { RunningTotals } from "./running-totals.js";

const BONUSES = rowsOf("bonus", "joker");
const SO_FAR = rowsOf("sofar");
const [MULTIPLIED] = rowsOf("times");

const everySum = (first, second) => [...new Set(first.flatMap((a) => second.map((b) => a + b)))];

/**
 * `typed` holds each cell's text under its key. `unsettled` lists the scores with two meanings.
 * A game `isOver` once one of its cards has reached the target.
 */
export function arithmeticOf(typed, isOver = false) {
  const { cells, unsettled } = settleMeanings(typed, (reading) => new CardArithmetic(reading));
  return Object.assign(new CardArithmetic(cells, isOver), { unsettled });
}

/** The arithmetic of a card that is being played on the screen, whose blanks are yet to come. */
export const arithmeticInPlay = (cells) => new CardArithmetic(cells, false, true);

/** The sums to show for a card that is being typed. Its blanks are to come, unless proved zeros. */
export const arithmeticSoFar = (arithmetic) =>
  arithmetic.rankable ? arithmetic : new CardArithmetic(arithmetic.typed, arithmetic.isOver, true);

class CardArithmetic {
  constructor(typed, isOver = false, isInPlay = false) {
    this.isInPlay = isInPlay;
    this.typed = typed;
    this.isOver = isOver;
    const written = (rows) => rows.map((row) => readCell(typed[keyOf(row, 0)]));
    this.running =
      GAME.target && new RunningTotals(written(CATEGORIES), written(SO_FAR), GAME.rows[0].values);
    this.findings = [];
    this.scores = COLUMNS.map((column) => CATEGORIES.map((row) => this.judgeCategory(row, column)));
    this.total = sum(COLUMNS.map((column) => this.multiplied(column)));
    this.rankable = this.findings.every((finding) => this.isZero(finding));
    const carried = COLUMNS.map((column) => this.judgeSums(column));
    if (GAME.hasColumns) this.judgeGrandTotal(carried);
    const place = ({ row, column }) =>
      (row === LAST ? COLUMNS.length : column) * GAME.rows.length + GAME.rows.indexOf(row);
    this.findings.sort((a, b) => place(a) - place(b));
  }

  /** As it is written or, for a round, what it comes to. */
  cell(row, column = 0) {
    if (this.running && row.kind === "category") {
      // A round is not missing once the game has ended, or where the pad has no row for it.
      const isNotDue = row.laterRound
        ? row.category >= this.running.played
        : this.isOver && this.isUnplayed(row);
      return isNotDue ? 0 : this.running.scores[row.category];
    }
    return readCell(this.typed[keyOf(row, column)]);
  }

  /** Whether a row is of the empty rounds at the foot of a card that has been begun. */
  isUnplayed({ kind, category, sums }) {
    const round = { category, sofar: sums.at(-1) }[kind];
    return this.running?.played > 0 && round >= this.running.played;
  }

  /** The table stopped at what the paper said, right or wrong. */
  get reachesTarget() {
    const sums = [...SO_FAR, TOTAL].map((row) => this.cell(row)).filter(isNumber);
    return Boolean(GAME.target) && Math.max(this.total, ...sums) >= GAME.target;
  }

  reached(row, column) {
    return sum(row.sums.map((category) => this.scores[column][category]));
  }

  tally(row, column) {
    const scores = row.sums.map((category) => this.scores[column][category]);
    return tallyOf(row.bonus, scores);
  }

  /** The categories of a bonus that are yet to be filled. Only a card in play has any. */
  openRows(row, column) {
    if (!this.isInPlay) return [];
    const rows = row.sums.map((category) => CATEGORIES[category]);
    return rows.filter((own) => this.cell(own, column) === null);
  }

  /** In play, a bonus for a low sum waits until all its boxes are filled. */
  isPending(row, column) {
    return row.bonus.kind === "at_most" && this.openRows(row, column).length > 0;
  }

  /** In play, a bonus is not paid while a negative score to come could take it back. */
  paid(row, column) {
    if (this.isPending(row, column)) return 0;
    const losses = this.openRows(row, column).map(({ values }) => Math.min(values[0], 0));
    const mayLose = row.bonus.kind === "at_least" ? sum(losses) : 0;
    return pays(row.bonus, this.tally(row, column) + mayLose);
  }

  multiplied(column) {
    return this.due(TOTAL, column) * GAME.columns[column].times;
  }

  /** What belongs in a row that is no category. */
  due(row, column = 0) {
    if (row.kind === "grand") return this.total;
    if (row.kind === "times") return this.multiplied(column);
    if (row.bonus) return this.paid(row, column);
    if (row.kind === "joker") {
      const earns = this.scores.every((scores) => scores[GAME.joker.category] > 0);
      return earns && row.values.includes(this.cell(row, column)) ? this.cell(row, column) : 0;
    }
    const bonuses = row === TOTAL ? BONUSES.map((bonus) => this.due(bonus, column)) : [];
    return this.reached(row, column) + sum(bonuses);
  }

  /** Whether a finding is of a blank that a written total shows to be a zero. */
  isZero({ kind, row, column }) {
    const shown =
      row.category < this.running?.proven ||
      this.cell(TOTAL, column) === this.due(TOTAL, column) ||
      this.cell(LAST) === this.total;
    return kind === "blank" && row.values.includes(0) && shown;
  }

  carries(row, column, ifBlank) {
    return isNumber(this.cell(row, column)) ? [this.cell(row, column)] : ifBlank;
  }

  judgeCategory(row, column) {
    const written = this.cell(row, column);
    if (!row.values.includes(written)) {
      const kind = isNumber(written) ? "impossible" : written === null ? "blank" : "unreadable";
      this.findings.push({ kind, row, column, written });
    }
    return isNumber(written) ? written : 0;
  }

  /** Returns what a column's written figures may carry to the grand total. */
  judgeSums(column) {
    let asWritten = this.running?.carried ?? [sum(this.scores[column])];
    for (const row of (this.running?.slips ?? []).map((round) => SO_FAR[round])) {
      this.findings.push({ kind: "subtotal", row, column, written: this.cell(row) });
    }
    let loose = BONUSES;
    for (const subtotal of rowsOf("subtotal")) {
      const own = BONUSES.filter((row) => row.section === subtotal.section);
      const plain = this.reached(subtotal, column);
      asWritten = everySum(
        asWritten,
        this.judgeSection(subtotal, column, own).map((n) => n - plain),
      );
      loose = loose.filter((row) => !own.includes(row));
    }
    for (const row of loose) asWritten = everySum(asWritten, this.judgeBonus(row, column));
    this.judge("total", TOTAL, column, asWritten);
    return this.carries(TOTAL, column, [this.due(TOTAL, column), ...asWritten]);
  }

  judgeGrandTotal(carried) {
    let fair = [0];
    for (const [column, totals] of carried.entries()) {
      let multiplied = totals.map((total) => total * GAME.columns[column].times);
      // Multiplied too early, which is a finding already.
      if (totals.includes(this.multiplied(column))) multiplied.push(this.multiplied(column));
      if (MULTIPLIED) {
        this.judge("total", MULTIPLIED, column, multiplied);
        multiplied = this.carries(MULTIPLIED, column, multiplied);
      }
      fair = everySum(fair, multiplied);
    }
    this.judge("total", LAST, 0, fair);
  }

  /** Returns what the section's written figures may carry to the total. */
  judgeSection(subtotal, column, bonuses) {
    const plain = this.reached(subtotal, column);
    const written = this.cell(subtotal, column);
    const earned = bonuses.map((row) => this.due(row, column));
    const claimed = bonuses.flatMap((row, index) => this.carries(row, column, [earned[index]]));
    const right = this.judge("subtotal", subtotal, column, [
      plain + sum(earned),
      plain + sum(claimed),
    ]);
    let carried = this.carries(subtotal, column, [plain]);
    for (const row of bonuses) {
      const fed = !right && row.sums.length === subtotal.sums.length;
      carried = everySum(carried, this.judgeBonus(row, column, fed ? written : null));
    }
    if (!isNumber(written) || written === plain) return carried;
    return right ? [written] : [written, ...carried];
  }

  /** Returns what the bonus may carry to the sums below it. */
  judgeBonus(row, column, feed = null) {
    const fair = [this.due(row, column)];
    if (row.bonus && row.bonus.kind !== "no_zeros" && isNumber(feed))
      fair.push(pays(row.bonus, feed));
    this.judge("bonus", row, column, fair);
    return this.carries(row, column, fair);
  }

  judge(kind, row, column, alsoRight) {
    const written = this.cell(row, column);
    const feeds = { joker: [GAME.joker?.category], times: TOTAL.sums, grand: TOTAL.sums };
    const known = (["joker", "grand"].includes(row.kind) ? COLUMNS : [column]).every((own) =>
      (feeds[row.kind] ?? row.sums).every((category) =>
        isNumber(this.cell(CATEGORIES[category], own)),
      ),
    );
    if (written === null || !known || [this.due(row, column), ...alsoRight].includes(written))
      return true;
    this.findings.push({ kind, row, column, written });
    return false;
  }
}
