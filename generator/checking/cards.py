"""Defines a card: what one player wrote, in the one shape that every layout is reduced to."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple

from generator.checking.cell_names import CellPosition
from generator.checking.cell_text import Cell, read_name
from generator.checking.layout import GAME_FACTS, CellGrid, TableLayout, TableLine
from generator.game.name_matching import name_key

_NO_RECORD = TableLine(0, ())
"""This stands in for the record of a column that was not read from a file."""
_BARE_COUNT = re.compile(r"\d{1,3}\.?")
"""A place, a row's number or a count says nothing without its heading, as a year still does."""


@dataclass(frozen=True, eq=False)
class CardSource:
    """Names the file, worksheet or pad that cards came from. No game spans two sources."""

    file: str
    part: str = ""
    """This names the worksheet or the pad, if the file has several."""

    @property
    def name(self) -> str:
        """Return the file's name, with the part in brackets if there is one."""
        return f"{self.file} [{self.part}]" if self.part else self.file


class PlayedGame(NamedTuple):
    """Holds all that tells one game at a table from another, as it was first written."""

    source: CardSource
    number: str | None = None
    venue: str | None = None
    date: str | None = None
    round: str | None = None
    table: str | None = None
    export: str | None = None
    """This is the lasting id that the web page gives a game."""

    @property
    def facts(self) -> dict[str, str]:
        """Return the number, venue, date and so on by name, leaving out those not written."""
        all_facts = {fact: getattr(self, fact) for fact in GAME_FACTS}
        return {fact: text for fact, text in all_facts.items() if text}

    @property
    def game_id(self) -> str | None:
        """Return the game's number, or else its table's."""
        return self.number or self.table


@dataclass(slots=True)
class CardColumn:
    """Holds one column of a card, and where in a file it was read."""

    cells: list[Cell]
    """There is one cell for each slot of the card plan."""
    layout: TableLayout | None = None
    """This is None if the column was not read from a file."""
    record: TableLine = _NO_RECORD
    meanings: tuple[tuple[int, tuple[int, ...]], ...] = ()
    """This pairs the slot of each cell that can still be read in several ways with those values."""

    def has_field(self, slot: int) -> bool:
        """Tell whether the file has a heading for this slot, be its cell filled or blank."""
        return self.layout is not None and slot in self.layout.field_by_role

    def spot(self, slot: int) -> CellPosition | None:
        """Return the row and column in the file of a slot's cell, or None if it has none."""
        if self.layout is None:
            return None
        field_index = self.layout.field_by_role.get(slot)
        return self.layout.table.spot(self.record, field_index)

    def is_formula(self, slot: int) -> bool:
        """Tell whether a spreadsheet worked out a slot's cell, so that nobody wrote it by hand."""
        if self.layout is None or not self.layout.table.grid.formula_cells:
            return False
        return self.spot(slot) in self.layout.table.grid.formula_cells

    def copy(self) -> "CardColumn":
        """Return a copy whose cells can be changed without changing this one's."""
        return replace(self, cells=list(self.cells))


class GapBeforeCard(Enum):
    """Says what stands between a card and the one before it in the file."""

    NOTHING = auto()
    EMPTY_LINE = auto()
    HEADINGS = auto()


class CardCell(NamedTuple):
    """Locates one cell of the rows or columns in which a card stands."""

    grid: CellGrid
    spot: CellPosition
    is_used: bool
    """This is false for a cell that is beside the card but no part of it, such as a remark."""


@dataclass(slots=True, eq=False)
class Card:
    """Holds what one player wrote in one game."""

    played: PlayedGame
    player: str
    columns: list[CardColumn]
    """There is one for each column of the game."""
    winner: str = ""
    """This is what the card's Winner box holds: a name, a mark or nothing."""
    titles: tuple[str, ...] = ()
    """The card stands under these texts in its file."""
    gap: GapBeforeCard = GapBeforeCard.NOTHING
    is_nameless: bool = False
    """This is true if no name was written, so that `player` only says where the card stands."""

    @property
    def layout(self) -> TableLayout | None:
        """Return the layout of the table that the card was read from, or None if it was typed."""
        return self.columns[0].layout

    @property
    def records(self) -> list[TableLine]:
        """Return the lines of the file that the card was read from."""
        return [column.record for column in self.columns if column.record is not _NO_RECORD]

    @property
    def place(self) -> str:
        """Say where the card stands in its file, such as "row 5". A typed card gives ""."""
        layout = self.columns[0].layout
        return layout.table.name_place(self.records) if layout else ""

    def cells(self) -> Iterator[CardCell]:
        """Yield every cell of the rows or columns in which the card stands in its file."""
        layout = self.layout
        if layout is None:
            return
        for record in self.records:
            for field_index, spot in layout.table.cells(record):
                yield CardCell(layout.table.grid, spot, field_index in layout.used_fields)

    @property
    def is_hidden(self) -> bool:
        """Tell whether the card's worksheet, or a row or column that it stands in, is hidden."""
        if self.layout is None:
            return False
        table = self.layout.table
        if table.grid.is_hidden:
            return True
        hidden_lines = table.grid.hidden_columns if table.is_turned else table.grid.hidden_rows
        for record in self.records:
            for piece in table.pieces(record):
                if piece.fields and piece.position in hidden_lines:
                    return True
        return False

    @property
    def is_struck(self) -> bool:
        """Tell whether any cell that is part of the card is struck out."""
        if self.layout is None:
            return False
        table = self.layout.table
        for record in self.records:
            for field_index, spot in table.cells(record):
                if spot in table.grid.struck_cells and field_index in self.layout.used_fields:
                    return True
        return False

    @property
    def remarks(self) -> Sequence[str]:
        """Return the texts around the card that only a person can judge, each of them once.

        These are its titles, its date, any name that its game has, and the words beside it.
        """
        played = self.played
        texts = list(self.titles)
        if played.date:
            texts.append(played.date)
        for name in (played.round, played.table, played.number):
            if name and not name.isdigit():
                texts.append(name)
        layout = self.columns[0].layout
        if layout and len(layout.used_fields) < len(layout.roles):
            texts += self._texts_in_unused_fields(layout)
        if not texts:
            return texts
        return [text for text in dict.fromkeys(texts) if text]

    def _texts_in_unused_fields(self, layout: TableLayout) -> Iterator[str]:
        """Yield each text that is in the card's lines, is no part of it and could say something."""
        player_key = name_key(self.player)
        for record in self.records:
            for field_index, spot in layout.table.cells(record):
                if field_index in layout.used_fields or layout.roles.get(field_index) == "ignored":
                    continue
                text = read_name(layout.table.grid.text(*spot))
                repeats_the_name = any(map(str.isalpha, text)) and name_key(text) == player_key
                if not repeats_the_name and not _BARE_COUNT.fullmatch(text):
                    yield text
