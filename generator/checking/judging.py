"""Which figures on a card are wrong, and its true total.

templates/web/shared/judge.js repeats it; tests/web/test_same_as_python.py compares the two.
"""

from dataclasses import dataclass, field
from typing import Literal

from generator.checking.cards import Card, Cell
from generator.checking.form import Form, Section

Kind = Literal["impossible", "blank", "unreadable", "subtotal", "bonus", "total", "winner"]


@dataclass(slots=True)
class Finding:
    """One thing wrong on a card."""

    kind: Kind
    field: str
    written: Cell
    slot: int = -1
    expected: int | None = None
    message: str = ""


@dataclass(slots=True)
class Verdict:
    """A card, judged."""

    card: Card = field(repr=False)
    total: int
    merit: int
    findings: list[Finding]
    rankable: bool
    rank: int | None = None

    @property
    def player(self) -> str:
        return self.card.player

    @property
    def game_id(self) -> str | None:
        return self.card.game_id

    @property
    def ok(self) -> bool:
        return not self.findings

    @property
    def corrected(self) -> bool:
        """Whether one of its figures was wrong."""
        return any(finding.kind != "winner" for finding in self.findings)


class Tally:
    """One card's arithmetic. A sum is right if it follows from the categories or from the
    written figures that feed it, so that a slip is reported once, where it was made."""

    def __init__(self, form: Form, card: Card) -> None:
        self.form, self.card, self.cells = form, card, card.cells
        self.findings: list[Finding] = []
        self.scores: list[int] = []
        self.unknown: set[int] = set()
        """The blank and unreadable categories."""
        for slot, legal in zip(form.categories, form.legal, strict=True):
            cell = self.cells[slot]
            if not isinstance(cell, int):
                self.unknown.add(len(self.scores))
                self._find("blank" if cell is None else "unreadable", slot)
                cell = 0
            elif cell not in legal:
                self._find("impossible", slot)
            self.scores.append(cell)
        self.earned = {slot: self._earned(slot) for slot in form.bonuses}
        self.total = sum(self.scores) + sum(self.earned.values())

    def sum_of(self, categories: tuple[int, ...]) -> int:
        return sum([self.scores[index] for index in categories])

    def verdict(self) -> Verdict:
        form = self.form
        shows_zeroes = self.cells[form.total] == self.total
        rankable = all(finding.kind == "blank" and shows_zeroes for finding in self.findings)
        as_written = {sum(self.scores)}
        loose = set(form.bonuses)
        for section in form.sections:
            plain = self.sum_of(section.categories)
            as_written = _sums(as_written, {carried - plain for carried in self._section(section)})
            loose.difference_update(section.bonuses)
        for slot in loose:
            as_written = _sums(as_written, self._bonus(slot))
        self._judge("total", form.total, self.total, as_written, not self.unknown)
        if len(self.findings) > 1:
            self.findings.sort(key=lambda finding: finding.slot)
        return Verdict(self.card, self.total, form.merit(self.total), self.findings, rankable)

    def _section(self, section: Section) -> set[int]:
        """Judge a section; return what its written figures may carry to the total."""
        known = self.unknown.isdisjoint(section.categories)
        plain, first = self.sum_of(section.categories), self.cells[section.subtotal]
        earned = sum([self.earned[slot] for slot in section.bonuses])
        lone = self.card.places[section.second_total] is None
        with_bonus = {plain + earned, plain + sum(map(self._written, section.bonuses))}
        right = self._judge("subtotal", section.subtotal, plain, with_bonus if lone else (), known)
        carried = {first if isinstance(first, int) else plain}
        for slot in section.bonuses:
            # A right subtotal says nothing new, and one with the bonus in it must not earn it.
            feed = first if not right and slot in self.form.fed_by else None
            carried = _sums(carried, self._bonus(slot, feed))
        if lone and isinstance(first, int) and first != plain:
            return {first} if right else {first, *carried}
        second = self.cells[section.second_total]
        self._judge("subtotal", section.second_total, plain + earned, carried, known)
        return {second} if isinstance(second, int) else carried

    def _bonus(self, slot: int, feed: Cell = None) -> set[int]:
        """Judge a bonus; return what it may carry to the sums below it."""
        row, written, joker = self.form.rows[slot], self.cells[slot], self.form.game.rules.joker
        fair = {self.earned[slot]}
        if row.bonus and isinstance(feed, int):
            fair.add(row.bonus.pays(feed))
        known = self.unknown.isdisjoint([joker.category] if joker and not row.bonus else row.sums)
        self._judge("bonus", slot, self.earned[slot], fair, known)
        return {written} if isinstance(written, int) else fair

    def _earned(self, slot: int) -> int:
        if bonus := self.form.rows[slot].bonus:
            return bonus.pays(self.sum_of(bonus.categories))
        written, joker = self.cells[slot], self.form.game.rules.joker
        assert joker
        return (
            written
            if isinstance(written, int) and joker.allows(written, self.scores[joker.category])
            else 0
        )

    def _written(self, slot: int) -> int:
        cell = self.cells[slot]
        return cell if isinstance(cell, int) else self.earned[slot]

    def _judge(
        self, kind: Kind, slot: int, expected: int, also: set[int] | tuple[()], known: bool
    ) -> bool:
        cell = self.cells[slot]
        if cell is None or cell == expected or cell in also or not known:
            return True
        self._find(kind, slot, expected)
        return False

    def _find(self, kind: Kind, slot: int, expected: int | None = None) -> None:
        self.findings.append(
            Finding(kind, self.form.rows[slot].label, self.cells[slot], slot, expected)
        )


def _sums(first: set[int], second: set[int]) -> set[int]:
    return {a + b for a in first for b in second}
