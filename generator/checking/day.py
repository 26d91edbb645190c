"""Sums up a whole day: its champion, its best scores and how each player did.

web/day/day-results.js repeats it for the page.
"""

from collections.abc import Sequence
from itertools import groupby
from operator import attrgetter
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.doubt import Doubt
from generator.checking.open_results import contest_among, why_open
from generator.checking.player_records import RankBy, Season, records_by_venue, season_of
from generator.checking.ranking import Standings
from generator.checking.verdicts import Verdict

BEST_SCORE_PLACES = 10
"""The list of the day's best scores has this many places."""


class BestScore(NamedTuple):
    """Gives a card's place among the day's best scores. Equal totals share a place."""

    place: int
    verdict: Verdict


class Day:
    """Compares the cards of all games, to find the champion and each player's record."""

    def __init__(
        self,
        plan: CardPlan,
        cards: list[Verdict],
        games: list[Standings],
        doubts: Sequence[Doubt],
        ranked_by: RankBy = "best",
    ) -> None:
        """Work out the best scores, the players' records and who has the title."""
        ranked = [verdict for verdict in cards if verdict.rank]
        ranked.sort(key=attrgetter("merit"), reverse=True)
        unranked = [verdict for verdict in cards if not verdict.rank]
        best_cards = contest_among(cards)

        self.ranked_by = ranked_by
        self.best = _best_scores(ranked)
        self.champions = best_cards.leaders
        """These are the best single cards. They only lead for now if the champion is open."""
        self.season: Season | None = None
        """This ranks the players, if the title goes to a sum of totals or to wins."""
        self.contenders = best_cards.contenders
        """The totals of these cards are uncertain enough to change who has the title."""
        if ranked_by == "best":
            self.players = records_by_venue(ranked + unranked, games)
        else:
            self.season = season_of(ranked + unranked, games, ranked_by)
            self.players = self.season.players
            self.contenders = self.season.contenders
        self.open_because = why_open(plan, self.contenders) or _open_by_doubt(doubts)
        """This ends a sentence that starts "The champion is open". It is empty once settled."""

    @property
    def champion_names(self) -> list[str]:
        """Return who has the title, or nobody while it is open. Two cards may have one name."""
        if self.open_because:
            return []
        if self.season:
            return [record.player for record in self.season.leaders]
        return [verdict.player for verdict in self.champions]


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
    opening = [doubt for doubt in doubts if doubt.opens_champion]
    if len(opening) <= 1:
        return opening[0].until_settled if opening else ""
    first = opening[0]
    return (
        f" until {len(opening):,} doubts are settled, the first at {first.source}, {first.place}."
    )
