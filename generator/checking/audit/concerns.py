"""What the audit can find. templates/doubts.yaml has the words for each cause."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from generator.checking.cards import Card, PlayedGame
from generator.checking.cell_names import CellPosition
from generator.checking.layout import CellGrid
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped

Cause = Enum(
    "Cause",
    """LEFT_OVER OTHER_SHEET SUMMARY MAXIMA WORDS FIGURES GROUPS
    HIDDEN STRUCK PERFECT PICKS NAMELESS DAYS THOUSANDS TICK RUNNING
    VERSIONS DELETED SPLIT SHORT VENUE TWICE CROWD PARTED SCATTERED GAME_NAMES REMARK""",
)
Games = Mapping[PlayedGame, list[Verdict]]


class Rival(NamedTuple):
    """The most merit that a card, known or not, could turn out to have."""

    merit: float
    played: PlayedGame | None = None
    card: Card | None = None


class Concern(NamedTuple):
    cause: Cause
    grid: CellGrid
    place: str
    details: Mapping[str, object]
    spots: Sequence[tuple[CellGrid, CellPosition]] = ()
    unsure: Sequence[Verdict] = ()
    """Cards that may not stand as they are."""
    rivals: Sequence[Rival] = ()
    games: Collection[PlayedGame] = ()
    """Those that may not be whole."""


def about(cause: Cause, cards: Sequence[Card], **details: object) -> Concern:
    """At the first of some cards, which its remedy leaves out."""
    spots = [(grid, spot) for card in cards for grid, spot, _ in card.cells()]
    details = {"skip": places_of(cards), "cards": cards, "who": cards[0].player} | details
    return Concern(cause, spots[0][0], cards[0].place, details, spots)


def places_of(cards: Sequence[Card]) -> list[tuple[CellGrid, str]]:
    return [
        (layout.table.grid, layout.table.name_place([r for card in some for r in card.records]))
        for layout, some in grouped(cards, lambda card: card.layout).items()
        if layout
    ]
