"""Defines a concern: one thing that stops the proof, before it is weighed and becomes a doubt."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.checking.cards import Card, PlayedGame
from generator.checking.cell_names import CellPosition
from generator.checking.doubt import Flag
from generator.checking.layout import CellGrid
from generator.checking.verdicts import Verdict
from generator.files.message_words import quoted

CardsByGame = Mapping[PlayedGame, list[Verdict]]

_LONGEST_LABEL = 30
"""A name or a heading is cut to this many characters, so that its question stays short."""


class Option(NamedTuple):
    """Describes one way to answer a concern."""

    label: str
    flags: Sequence[Flag]
    cards_left_out: int = 0


class Rival(NamedTuple):
    """Gives the most merit that a card, known or not, could turn out to have."""

    merit: float
    played: PlayedGame | None = None
    card: Card | None = None
    """This is set if the card is one that counts already, and might only have other scores."""


@dataclass(kw_only=True)
class Concern:
    """Holds a question about one place, its answers, and the results that hang on it."""

    topic: object
    """The concerns of one source that have the same topic are asked as one doubt."""
    grid: CellGrid | None
    place: str
    question: str
    accepting: str = ""
    """This labels the answer that all is right as it was read. Without it, that is not offered."""
    options: Sequence[Option] = ()
    """These are the other answers, with any that leave a card out at the end."""
    source: str = ""
    """This names what the concern is about, if that is not a file."""
    spots: Sequence[tuple[CellGrid, CellPosition]] = ()
    """The marked copy points to these cells."""
    unsure: Sequence[Verdict] = ()
    """These cards may turn out not to count."""
    rivals: Sequence[Rival] = ()
    games: Collection[PlayedGame] = ()
    """These games may not be whole."""
    uncertain: Verdict | None = None
    """This card's total is not known. Ranking works out for itself what that leaves open."""
    spares_games: bool = False
    """This is true if each game's winner stands, whatever the answer."""

    @property
    def kind(self) -> str:
        """Return the words that start the topic. The studio stores them with what was accepted."""
        return str(self.topic[0] if isinstance(self.topic, tuple) else self.topic)

    @property
    def source_name(self) -> str:
        return self.grid.name if self.grid else self.source


def grid_of(card: Card) -> CellGrid:
    """Return the file or worksheet that a card was read from."""
    assert card.layout is not None
    return card.layout.table.grid


def spots_of(cards: Iterable[Card]) -> list[tuple[CellGrid, CellPosition]]:
    """Return every cell of the lines in which some cards stand."""
    return [(cell.grid, cell.spot) for card in cards for cell in card.cells()]


def cards_of(verdicts: Iterable[Verdict]) -> list[Card]:
    return [verdict.card for verdict in verdicts]


def label(text: str) -> str:
    """Return a name or a heading in quotes, cut short if it is long."""
    return quoted(text, _LONGEST_LABEL)


def game_label(played: PlayedGame) -> str:
    """Return 'game "4"', or "this game" for one that has no number."""
    return f"game {label(played.game_id)}" if played.game_id else "this game"
