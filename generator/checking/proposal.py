"""Defines the plain values that the reader hands to the audit: cards, and all that it set aside."""

from collections.abc import Mapping, Sequence
from enum import Enum
from typing import NamedTuple

from generator.checking.card_plan import CardPlan
from generator.checking.cards import Card
from generator.checking.cell_names import CellPosition
from generator.checking.layout import CellGrid, TableLayout


class WhySetAside(Enum):
    """Says what a line of a table is, if it is not a card."""

    TITLE = "a title"
    HEADINGS = "the headings again"
    HINTS = "hints"
    SUMMARY = "a summary"
    MAXIMA = "the best scores"
    EMPTY = "no scores"
    SKIPPED = "skipped by --map"


class SetAsideLine(NamedTuple):
    """Holds a line of a table that was not taken for a card."""

    why: WhySetAside
    card: Card
    """This is what the line would be as a card."""


class TableReading(NamedTuple):
    """Holds what became of one table."""

    layout: TableLayout
    cards: Sequence[Card]
    asides: Sequence[SetAsideLine]
    owner: str = ""
    """This names the player, where the table holds the games of one who is named outside it."""


class UnreadWorksheet(NamedTuple):
    """Describes a worksheet whose table lacks some categories, beside one that has them all."""

    grid: CellGrid
    spot: CellPosition
    """This is its first heading that matches nothing, or else its first heading."""
    missing_categories: Sequence[str]
    guessed_maps: Mapping[str, str]
    """This gives the likeliest missing category for each unknown heading that has scores."""
    line_count: int
    """This counts the lines that would be its cards."""
    other_games: Sequence[str]
    """Its headings fit these shipped games."""


class Proposal(NamedTuple):
    """Holds the cards that some files seem to have, and all that was set aside to find them."""

    plan: CardPlan
    """The cards follow this plan, which may have more rounds than the pad has rows."""
    grids: Sequence[CellGrid]
    tables: Sequence[TableReading]
    cards: Sequence[Card]
    unread_worksheets: Sequence[UnreadWorksheet]
    unused_maps: Sequence[str]
    """None of the files has these headings, which were given to --map."""
