"""Says how much of a total is proved, so that no output gives an uncertain one as a fact."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from generator.checking.player_records import PlayerRecord
from generator.checking.report import Report
from generator.checking.verdicts import Verdict
from generator.game.name_matching import name_key

Bound = Literal["", "at least", "at most"]


class ProvedTotal(NamedTuple):
    """Gives a total that is certain, or else the worst that it can turn out to be."""

    points: int
    bound: Bound = ""
    """This is empty if the total is certain."""

    @property
    def words(self) -> str:
        """Return "59" for a certain total, and otherwise "at least 44" or "at most 44"."""
        return f"{self.bound} {self.points}".strip()

    @property
    def cell(self) -> int | str:
        """Return a certain total as a number, and any other in words."""
        return self.words if self.bound else self.points


def proved_sum(report: Report, cards: Sequence[Verdict]) -> ProvedTotal:
    """Return what some cards add up to at their worst."""
    rules = report.plan.rules
    # Taking the merit of a merit gives back the total.
    points = rules.merit(sum(verdict.worst_merit for verdict in cards))
    if not any(verdict.merits for verdict in cards):
        return ProvedTotal(points)
    return ProvedTotal(points, "at most" if rules.lowest_wins else "at least")


def proved_by_each(report: Report, tied_cards: Sequence[Verdict]) -> ProvedTotal:
    """Return the total that every one of some tied cards is sure to have."""
    weakest = min(tied_cards, key=lambda verdict: (verdict.worst_merit, verdict.merits is None))
    return proved_sum(report, [weakest])


def cards_of_players(report: Report, players: Sequence[PlayerRecord]) -> list[list[Verdict]]:
    """Return the cards that count toward each of these players' sums, a list for each player."""
    cards_by_name: dict[str, list[Verdict]] = {name_key(each.player): [] for each in players}
    for verdict in report.cards:
        if verdict.name_key in cards_by_name and not verdict.apart:
            cards_by_name[verdict.name_key].append(verdict)
    return [cards_by_name[name_key(record.player)] for record in players]


def proved_sums(report: Report, players: Sequence[PlayerRecord]) -> list[ProvedTotal]:
    """Return what each of these players' cards add up to at their worst."""
    return [proved_sum(report, cards) for cards in cards_of_players(report, players)]


def total_in_standings(report: Report, verdict: Verdict) -> int | str:
    """Return a card's total for a table: as it was read, but in words for an uncertain champion."""
    if verdict.merits and verdict in report.day.champions:
        return proved_sum(report, [verdict]).words
    return verdict.total
