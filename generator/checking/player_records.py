"""Adds up each player's games, and finds who has the best sum of totals or the most wins."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from generator.checking.ranking import Standings
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped

RankBy = Literal["best", "total", "wins"]
"""The title goes to the best single card, the best sum of totals or the most games won."""

_Claim = tuple[int, ...]
"""This is a player's claim to the title, as figures of which more is better."""


@dataclass(slots=True)
class PlayerRecord:
    """Says how one name did. Only ranked cards count toward `best`, `total` and `mean`."""

    player: str
    venue: str | None
    """This is None where the record covers several venues."""
    best: int | None
    games: int = 0
    wins: int = 0
    ranked_games: int = 0
    total: int = 0

    @property
    def mean(self) -> float | None:
        """Return the mean total of the player's ranked cards, or None if there are none."""
        return self.total / self.ranked_games if self.ranked_games else None


class Season(NamedTuple):
    """Holds the players in order of their sums or their wins, and who has the title."""

    players: list[PlayerRecord]
    places: list[int]
    """This gives each of those players' place. Equal claims share one."""
    leaders: list[PlayerRecord]
    contenders: list[Verdict]
    """The totals of these cards are uncertain enough to change who has the title."""


def records_by_venue(best_first: list[Verdict], games: list[Standings]) -> list[PlayerRecord]:
    """Return a record for each name at each venue, in the order of their best cards."""
    winning_cards = _winning_cards(games)
    records: dict[tuple[str, str | None], PlayerRecord] = {}
    for verdict in best_first:
        name_and_venue = (verdict.name_key, verdict.card.played.venue)
        record = records.get(name_and_venue)
        if record is None:
            record = records[name_and_venue] = _new_record(verdict)
        _add_card(record, verdict, winning_cards)
    return list(records.values())


def season_of(best_first: list[Verdict], games: list[Standings], rank_by: RankBy) -> Season:
    """Rank the players by their sums or their wins, taking a name for one person everywhere."""
    winning_cards = _winning_cards(games)
    contenders_by_card = {
        verdict: game.contenders for game in games if len(game.cards) > 1 for verdict in game.cards
    }
    players = [
        _Player(cards, winning_cards, contenders_by_card, rank_by)
        for cards in grouped(best_first, lambda verdict: verdict.name_key).values()
    ]
    if not players:
        return Season([], [], [], [])
    players.sort(key=lambda player: player.claim, reverse=True)
    place_by_claim: dict[_Claim, int] = {}
    places = [place_by_claim.setdefault(each.claim, n) for n, each in enumerate(players, 1)]

    claim_to_reach = max(player.worst_claim for player in players)
    in_reach = [player for player in players if player.best_claim >= claim_to_reach]
    contenders = []
    if len(in_reach) > 1:
        uncertain = (verdict for player in in_reach for verdict in player.uncertain_cards)
        contenders = list(dict.fromkeys(uncertain))
    best_so_far = [player for player in players if player.claim == players[0].claim]
    leaders = best_so_far if contenders else in_reach
    return Season(
        players=[player.record for player in players],
        places=places,
        leaders=[player.record for player in leaders],
        contenders=contenders,
    )


class _Player:
    """Holds one player's claim to the title: as it stands, at its worst and at its best."""

    def __init__(
        self,
        cards: list[Verdict],
        winning_cards: set[Verdict],
        contenders_by_card: dict[Verdict, Sequence[Verdict]],
        rank_by: RankBy,
    ) -> None:
        self.record = _new_record(cards[0])
        for verdict in cards:
            _add_card(self.record, verdict, winning_cards)
        if len({verdict.venue for verdict in cards}) > 1:
            self.record.venue = None

        self.claim: _Claim = (sum(verdict.merit for verdict in cards if verdict.rank),)
        self.worst_claim: _Claim = (sum(verdict.worst_merit for verdict in cards),)
        self.best_claim: _Claim = (sum(verdict.best_merit for verdict in cards),)
        self.uncertain_cards = [verdict for verdict in cards if verdict.merits]
        """Mending any of these cards could change this player's claim."""
        if rank_by == "wins":
            open_games = [contenders_by_card[v] for v in cards if contenders_by_card.get(v)]
            self.claim = (self.record.wins, *self.claim)
            self.worst_claim = (self.record.wins, *self.worst_claim)
            self.best_claim = (self.record.wins + len(open_games), *self.best_claim)
            self.uncertain_cards += [verdict for cards in open_games for verdict in cards]


def _new_record(best_card: Verdict) -> PlayerRecord:
    best_total = best_card.total if best_card.rank else None
    return PlayerRecord(best_card.card.player, best_card.card.played.venue, best_total)


def _add_card(record: PlayerRecord, verdict: Verdict, winning_cards: set[Verdict]) -> None:
    record.games += 1
    if verdict in winning_cards:
        record.wins += 1
    if verdict.rank:
        record.ranked_games += 1
        record.total += verdict.total


def _winning_cards(games: list[Standings]) -> set[Verdict]:
    """Return the cards that won their game. Alone at a table, nobody beats anybody."""
    winning_cards: set[Verdict] = set()
    for game in games:
        if len(game.cards) > 1:
            winning_cards.update(game.cards[: len(game.winners)])
    return winning_cards
