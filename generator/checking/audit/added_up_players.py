"""Asks who is one player, and who has played too few games, where players' cards are added up."""

from collections.abc import Callable, Collection, Iterator, Sequence
from math import inf
from operator import attrgetter
from typing import Literal, NamedTuple

from generator.checking.audit.answers import leave_out_cards, setting, skipping_cards
from generator.checking.audit.concerns import (
    CardsByGame,
    Concern,
    Option,
    Rival,
    cards_of,
    grid_of,
    label,
    spots_of,
)
from generator.checking.audit.look_alike_names import look_alike_pairs
from generator.checking.audit.weighing import leading_cards
from generator.checking.cell_names import CellPosition
from generator.checking.cell_text import is_words
from generator.checking.doubt import Flag
from generator.checking.layout import CellGrid
from generator.checking.player_records import RankBy
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped
from generator.game.name_matching import name_key
from generator.wording.numbers_and_lists import counted

_GridCell = tuple[CellGrid, CellPosition]

_WORST_MERIT = attrgetter("worst_merit")
_BEST_MERIT = attrgetter("best_merit")


class _Claim(NamedTuple):
    """Holds a claim to the title. The greater claim is the better one."""

    wins: int
    merit: int


class AddedUpPlayers:
    """Knows the cards under each name, and the claim to the title that they add up to."""

    def __init__(self, verdicts: Sequence[Verdict], games: CardsByGame, rank_by: RankBy) -> None:
        self._winning_cards: set[Verdict] = set()
        if rank_by == "wins":
            contests = (cards for cards in games.values() if len(cards) > 1)
            self._winning_cards = {each for cards in contests for each in leading_cards(cards)}
        in_the_running = [verdict for verdict in verdicts if not verdict.apart]
        self._cards = grouped(in_the_running, attrgetter("name_key"))
        self._claims = {key: self._claim_of([key], _WORST_MERIT) for key in self._cards}
        self._best_first = sorted(self._claims, key=self._claims.__getitem__, reverse=True)
        best_claim = max(self._claims.values(), default=None)
        self._leaders = [key for key, claim in self._claims.items() if claim == best_claim]
        self._most_cards = max(map(len, self._cards.values()), default=0)

    @property
    def leaders_cards(self) -> list[Verdict]:
        """Return every card of the players who lead even at their worst."""
        return [verdict for key in self._leaders for verdict in self._cards[key]]

    def misspelled_names(self, grids: Sequence[CellGrid]) -> Iterator[Concern]:
        """Yield a concern for each name that may be another's, if that would change the title."""
        usual_and_rarer = []
        for usual, rarer_keys in self._rarer_spellings().items():
            matter_together = self._changes_title([usual, *rarer_keys])
            for rarer in rarer_keys:
                if matter_together or self._changes_title([usual, rarer]):
                    usual_and_rarer.append((usual, rarer))
        if not usual_and_rarer:
            return
        cells = _cells_by_name({rarer for _, rarer in usual_and_rarer}, grids)
        for usual, rarer in usual_and_rarer:
            yield _about_spellings(self._cards[usual], self._cards[rarer], cells[rarer])

    def leaders_by_absence(self) -> Iterator[Concern]:
        """Yield a concern for each leader with fewer cards than others. Low totals favor that."""
        short = [cards for cards in self._cards.values() if len(cards) < self._most_cards]
        for key in self._leaders:
            if len(self._cards[key]) < self._most_cards:
                yield _about_missed_games(self._cards[key], short, self._most_cards)

    def _claim_of(self, keys: Collection[str], merit_of: Callable[[Verdict], int]) -> _Claim:
        cards = [verdict for key in keys for verdict in self._cards[key]]
        return _Claim(len(self._winning_cards.intersection(cards)), sum(map(merit_of, cards)))

    def _rarer_spellings(self) -> dict[str, list[str]]:
        """Return, for each name, those that look like it and are on no more cards."""
        key_by_name = {}
        for key in self._best_first:
            card = self._cards[key][0].card
            # A seat's name, such as a phone's "Player 2", has a key of its own in each game.
            if not card.is_nameless and key == name_key(card.player):
                key_by_name[card.player] = key
        rarer_by_usual: dict[str, list[str]] = {}
        for names in look_alike_pairs(key_by_name):
            keys = [key_by_name[name] for name in names]
            usual, rarer = sorted(keys, key=lambda key: -len(self._cards[key]))
            if not self._are_two_people(self._cards[usual], self._cards[rarer]):
                rarer_by_usual.setdefault(usual, []).append(rarer)
        return rarer_by_usual

    def _are_two_people(self, usual: list[Verdict], rarer: list[Verdict]) -> bool:
        """Tell whether two names met in a game, or are regulars who came on the same evening."""
        usual_games = {verdict.card.played for verdict in usual}
        rarer_games = {verdict.card.played for verdict in rarer}
        # Cards with no game number may be a whole season's, in one list.
        if any(played.facts for played in usual_games & rarer_games):
            return True
        usual_missed_no_game = len(usual_games) == len(usual) == self._most_cards
        if usual_games & rarer_games and usual_missed_no_game:
            return True
        evenings = {(played.source, played.date) for played in usual_games}
        share_an_evening = any((played.source, played.date) in evenings for played in rarer_games)
        are_regulars = len(rarer) > 1 and len(usual) + len(rarer) > self._most_cards
        return share_an_evening and are_regulars

    def _changes_title(self, keys: list[str]) -> bool:
        """Tell whether the title would go elsewhere, or be shared otherwise, if these were one."""
        if sum(key in self._leaders for key in keys) > 1:
            return True
        rival = next((self._claims[key] for key in self._best_first if key not in keys), None)
        if rival is None:
            return False
        apart = max(self._claims[key] for key in keys)
        together = (self._claim_of(keys, merit_of) for merit_of in (_WORST_MERIT, _BEST_MERIT))
        return any(_outcome(claim, rival) != _outcome(apart, rival) for claim in together)


def _outcome(claim: _Claim, rival: _Claim) -> Literal["wins", "ties", "loses"]:
    if claim == rival:
        return "ties"
    return "wins" if claim > rival else "loses"


def _about_spellings(
    usual: list[Verdict], rarer: list[Verdict], rarer_cells: Sequence[_GridCell]
) -> Concern:
    usual_name = label(usual[0].player)
    rarer_name = label(rarer[0].player)
    question = (
        f"{rarer_name} has {counted(len(rarer), 'card')}, and {usual_name} has {len(usual):,}. "
        "Are they one player?"
    )
    respelling = _respelling(rarer_cells, usual[0].player)
    if not respelling:
        question += " If so, spell the name one way in the files."
    return Concern(
        topic=("spelling", rarer[0].name_key),
        grid=grid_of(rarer[0].card),
        place=rarer[0].place,
        question=question,
        accepting=f"Count {rarer_name} as a different player",
        options=[Option(f"Read {rarer_name} as {usual_name}", respelling)],
        spots=spots_of(cards_of(rarer)),
        rivals=[Rival(inf)],
    )


def _cells_by_name(keys: set[str], grids: Sequence[CellGrid]) -> dict[str, list[_GridCell]]:
    """Find where each of these names stands: on cards and their copies, or as a winner."""
    cells: dict[str, list[_GridCell]] = {key: [] for key in keys}
    for grid in grids:
        # A pad may be headed "Name: Ana". A name such as 7 or X cannot be told from a score.
        key_by_text = {
            text: key
            for text in filter(is_words, grid.texts)
            if (key := name_key(text.rpartition(":")[2])) in keys
        }
        for row, texts in enumerate(grid.rows):
            for column, text in enumerate(texts):
                if text in key_by_text:
                    cells[key_by_text[text]].append((grid, (row, column)))
    return cells


def _respelling(cells: Sequence[_GridCell], new_name: str) -> list[Flag]:
    flags = []
    for grid, spot in cells:
        heading, colon, _ = grid.text(*spot).rpartition(":")
        flags.append(setting(grid, spot, f"{heading}{colon} {new_name}".strip()))
    return flags


def _about_missed_games(
    leader: list[Verdict], short: list[list[Verdict]], most_cards: int
) -> Concern:
    player = label(leader[0].player)
    all_short = [verdict.card for cards in short for verdict in cards]
    only_regulars = f"Leave out everyone who has fewer than {most_cards:,} cards"
    return Concern(
        topic="missed games",
        grid=grid_of(leader[0].card),
        place=leader[0].place,
        question=(
            f"{player} has the lowest sum, but from {counted(len(leader), 'card')}, where another "
            f"player has {most_cards:,}. Can someone who missed a game be champion?"
        ),
        accepting=f"Count the sum of {player} as it is",
        options=[
            leave_out_cards(cards_of(leader)),
            Option(only_regulars, skipping_cards(all_short), len(all_short)),
        ],
        spots=spots_of(cards_of(leader)),
        rivals=[Rival(inf)],
    )
