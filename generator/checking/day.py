"""The whole day: its champion, its best scores and how each player did."""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from generator.checking.cards import Doubt, name_key
from generator.checking.form import Form
from generator.checking.standings import Standings, Verdict, why_open

BEST_SCORES = 10


class PlayerRecord(NamedTuple):
    """One name at one venue."""

    player: str
    venue: str | None
    games: int
    wins: int
    best: int | None
    mean: float | None


class Day:
    """templates/web/check/day.js repeats it for the page."""

    def __init__(
        self, form: Form, cards: list[Verdict], games: list[Standings], doubts: Sequence[Doubt]
    ) -> None:
        ranked = sorted([v for v in cards if v.rank], key=attrgetter("merit"), reverse=True)
        self.best: list[tuple[int, Verdict]] = []
        """The first places. A tie for the last of them is kept whole."""
        for _, tied in groupby(ranked, attrgetter("total")):
            if (place := len(self.best) + 1) > BEST_SCORES:
                break
            self.best += [(place, verdict) for verdict in tied]
        self.champions = [verdict for place, verdict in self.best if place == 1]
        self.open_because = why_open(form, ranked, [v for v in cards if not v.rank])
        """The end of a sentence that starts "The champion is open"."""
        leading = {verdict.card for verdict in self.champions}
        for doubt in doubts if not self.open_because else ():
            if doubt.reach >= ranked[0].merit or not leading.isdisjoint(doubt.cards):
                self.open_because = f" until the doubt at {doubt.source}, {doubt.place} is settled."
                break
        self.players = _records([*ranked, *(v for v in cards if not v.rank)], games)


def _records(best_first: list[Verdict], games: list[Standings]) -> list[PlayerRecord]:
    # Alone at a table, nobody beats anybody.
    won = {game.played for game in games if game.winners and len(game.cards) > 1}
    by_player: dict[tuple[str, str | None], list[Verdict]] = {}
    for verdict in best_first:
        card = verdict.card
        by_player.setdefault((name_key(card.player), card.played.venue), []).append(verdict)
    records = []
    for (_, venue), own in by_player.items():
        totals = [verdict.total for verdict in own if verdict.rank]
        wins = sum([verdict.rank == 1 and verdict.card.played in won for verdict in own])
        best, mean = (totals[0], sum(totals) / len(totals)) if totals else (None, None)
        records.append(PlayerRecord(own[0].card.player, venue, len(own), wins, best, mean))
    return records
