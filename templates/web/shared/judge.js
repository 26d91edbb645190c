// Which figures on a card are wrong, as generator/checking/judging.py decides it.
// A sum is right if it follows from the categories or from the written figures that feed it.

import { isNumber, readCell } from "./cells.js";
import { CATEGORIES, GAME, pays, rowsOf, sum, TOTAL } from "./game.js";

const BONUSES = rowsOf("bonus", "joker");

const everySum = (first, second) => [...new Set(first.flatMap((a) => second.map((b) => a + b)))];

export class Tally {
  /** `typed` holds each row's text under the row's key. */
  constructor(typed) {
    this.typed = typed;
    this.findings = [];
    this.scores = CATEGORIES.map((row) => this.judgeCategory(row));
    this.total = sum(this.scores) + sum(BONUSES.map((row) => this.due(row)));
    const showsZeroes = this.cell(TOTAL) === this.total;
    this.rankable = this.findings.every(({ kind }) => kind === "blank" && showsZeroes);
    this.judgeSums();
    this.findings.sort((a, b) => GAME.rows.indexOf(a.row) - GAME.rows.indexOf(b.row));
  }

  cell(row) {
    return readCell(this.typed[row.key]);
  }

  reached(row) {
    return sum(row.sums.map((category) => this.scores[category]));
  }

  /** What belongs in a row that is no category. */
  due(row) {
    if (row.kind === "bonus") return pays(row, this.reached(row));
    if (row.kind !== "joker") return row === TOTAL ? this.total : this.reached(row);
    const written = this.cell(row);
    return row.values.includes(written) && this.scores[GAME.joker.category] > 0 ? written : 0;
  }

  judgeCategory(row) {
    const written = this.cell(row);
    if (!row.values.includes(written)) {
      const kind = isNumber(written) ? "impossible" : written === null ? "blank" : "unreadable";
      this.findings.push({ kind, row, written });
    }
    return isNumber(written) ? written : 0;
  }

  judgeSums() {
    let asWritten = [sum(this.scores)];
    let loose = BONUSES;
    for (const subtotal of rowsOf("subtotal")) {
      const own = BONUSES.filter((row) => row.section === subtotal.section);
      const changes = this.judgeSection(subtotal, own).map((n) => n - this.reached(subtotal));
      asWritten = everySum(asWritten, changes);
      loose = loose.filter((row) => !own.includes(row));
    }
    for (const row of loose) asWritten = everySum(asWritten, this.judgeBonus(row));
    this.judge("total", TOTAL, asWritten);
  }

  /** Returns what the section's written figures may carry to the total. */
  judgeSection(subtotal, bonuses) {
    const plain = this.reached(subtotal);
    const written = this.cell(subtotal);
    const earned = bonuses.map((row) => this.due(row));
    const claimed = bonuses.map((row, i) =>
      isNumber(this.cell(row)) ? this.cell(row) : earned[i],
    );
    const right = this.judge("subtotal", subtotal, [plain + sum(earned), plain + sum(claimed)]);
    let carried = [isNumber(written) ? written : plain];
    for (const row of bonuses) {
      const fed = !right && row.sums.length === subtotal.sums.length;
      carried = everySum(carried, this.judgeBonus(row, fed ? written : null));
    }
    if (!isNumber(written) || written === plain) return carried;
    return right ? [written] : [written, ...carried];
  }

  /** Returns what the bonus may carry to the sums below it. */
  judgeBonus(row, feed = null) {
    const fair = isNumber(feed) ? [this.due(row), pays(row, feed)] : [this.due(row)];
    this.judge("bonus", row, fair);
    return isNumber(this.cell(row)) ? [this.cell(row)] : fair;
  }

  judge(kind, row, alsoRight) {
    const written = this.cell(row);
    const feeds = row.kind === "joker" ? [GAME.joker.category] : row.sums;
    const known = feeds.every((category) => isNumber(this.cell(CATEGORIES[category])));
    if (written === null || !known || [this.due(row), ...alsoRight].includes(written)) return true;
    this.findings.push({ kind, row, written });
    return false;
  }
}
