"""Sums up a whole day: its champion, its best scores and how each player did.

web/day/day-results.js repeats it for the page.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.doubt import Doubt
from generator.checking.open_results import why_result_is_open
from generator.checking.ranking import Standings
from generator.checking.verdicts import Verdict

BEST_SCORE_PLACES = 10
"""The list of the day's best scores has this many places."""


class BestScore(NamedTuple):
    """Gives a card's place among the day's best scores. Equal totals share a place."""

    place: int
    verdict: Verdict


@dataclass(slots=True)
class PlayerRecord:
    """Says how one name did at one venue. Only ranked cards count toward `best` and `mean`."""

    player: str
    venue: str | None
    best: int | None
    games: int = 0
    wins: int = 0
    ranked_games: int = 0
    sum_of_totals: int = 0

    @property
    def mean(self) -> float | None:
        """Return the mean total of the player's ranked cards, or None if there are none."""
        return self.sum_of_totals / self.ranked_games if self.ranked_games else None


class Day:
    """Compares the cards of all games, to find the champion and each player's record."""

    def __init__(
        self, plan: CardPlan, cards: list[Verdict], games: list[Standings], doubts: Sequence[Doubt]
    ) -> None:
        ranked = [verdict for verdict in cards if verdict.rank]
        ranked.sort(key=attrgetter("merit"), reverse=True)
        unranked = [verdict for verdict in cards if not verdict.rank]

        self.best = _best_scores(ranked)
        self.champions = [score.verdict for score in self.best if score.place == 1]
        """These cards have the best total. They only lead for now if the champion is open."""
        self.open_because = why_result_is_open(plan, ranked, unranked) or _open_by_doubt(doubts)
        """This ends a sentence that starts "The champion is open". It is empty once settled."""
        self.players = _player_records(ranked + unranked, games)


def _best_scores(best_first: list[Verdict]) -> list[BestScore]:
    """Return the day's first places. A tie for the last of them is kept whole."""
    scores: list[BestScore] = []
    for _, tied_cards in groupby(best_first, attrgetter("total")):
        place = len(scores) + 1
        if place > BEST_SCORE_PLACES:
            break
        scores += [BestScore(place, verdict) for verdict in tied_cards]
    return scores


def _open_by_doubt(doubts: Sequence[Doubt]) -> str:
    """Return the end of a sentence that names the first doubt about the champion, or ""."""
    for doubt in doubts:
        if doubt.opens_champion:
            return doubt.until_settled
    return ""


def _player_records(best_first: list[Verdict], games: list[Standings]) -> list[PlayerRecord]:
    """Return a record for each name at each venue, in the order of their best cards."""
    winning_cards = _winning_cards(games)
    records: dict[tuple[str, str | None], PlayerRecord] = {}
    for verdict in best_first:
        venue = verdict.card.played.venue
        name_and_venue = (verdict.name_key, venue)
        record = records.get(name_and_venue)
        if record is None:
            best_total = verdict.total if verdict.rank else None
            record = PlayerRecord(verdict.card.player, venue, best_total)
            records[name_and_venue] = record
        record.games += 1
        if verdict in winning_cards:
            record.wins += 1
        if verdict.rank:
            record.ranked_games += 1
            record.sum_of_totals += verdict.total
    return list(records.values())


def _winning_cards(games: list[Standings]) -> set[Verdict]:
    """Return the cards that won their game. Alone at a table, nobody beats anybody."""
    winning_cards: set[Verdict] = set()
    for game in games:
        if len(game.cards) > 1:
            winning_cards.update(game.cards[: len(game.winners)])
    return winning_cards
