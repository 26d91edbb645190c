"""Gathers every filled cell and comment that is on no card, and finds the numbers in a text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from generator.checking.cards import Card
from generator.checking.cell_names import CellPosition
from generator.checking.cell_text import DASH, read_cell, read_name
from generator.checking.game_facts import DATE_PATTERN, GAME_WORD_PATTERN
from generator.checking.layout import CellGrid, TableLayout
from generator.checking.proposal import Proposal, TableReading, WhySetAside
from generator.checking.verdicts import Verdict
from generator.files.grouping import grouped

_NOT_SCORES = (
    rf"(?<![\w/])(?:{DATE_PATTERN})(?![\w/])",  # a date
    rf"\b(?:{GAME_WORD_PATTERN}|seat) *(?:no\.?)? *\d+",  # the number of a game or a seat
    r"[#$€£] ?[\d.,]+",  # a price, or a number such as #4
    r"\d+(?:st|nd|rd|th|%)",  # a place or a percentage
    r"\b(?:[01]?\d|2[0-3]):[0-5]\d(?::\d\d)?\b",  # a time of day
    r"(?:\(?\b\d{3}\)?[ .-]?)?\b\d{3}[.-]\d{4}\b|\b\d{3} \d{3} \d{4}\b",  # a phone number
    r"\d+\.(?!\d{3}\b)\d*[1-9]\d*",  # a mean. With three decimals, it may be in thousands.
    r"\S+@\S+|https?://\S+",  # an address
)
NOT_A_SCORE = re.compile("|".join(_NOT_SCORES), re.IGNORECASE)
"""This matches the things that are written with digits, and that nobody would take for a score."""
_NUMBER = re.compile(r"(?:(?<![\w)])-)?(?<![^\W_])(?:[1-9]\d{0,2}[,.]\d{3}(?![,\d])|\d{1,9})(?!\d)")
_VERY_LONG_WORD = re.compile(r"(\S{100})")
_LOOSE_ROLES = ("unknown", "remark", "winner")
_ROLES_WITHOUT_FIGURES = ("ignored", "export", "phone", "version", "kind", "code")
_SHORTEST_COUNT = 5
"""So many numbers in a row, each one more than the last, only count their lines."""


class LeftoverCell(NamedTuple):
    """Holds one text that is no part of any card."""

    grid: CellGrid
    spot: CellPosition
    text: str
    card: Card | None = None
    """This is the line of a table that it stands in, as a card."""
    field: int = 0
    why: WhySetAside | None = None
    """This says why that line was set aside. It is None if the line is a card that counts."""
    is_comment: bool = False

    @property
    def line(self) -> object:
        """Return a value that is equal for the cells of one line."""
        return self.card or (self.grid, self.spot[0])

    @property
    def is_beside_a_card(self) -> bool:
        return self.card is not None and self.why is None


class LooseField(NamedTuple):
    """Holds what stands beside the cards of one table, under a heading that is no part of them."""

    layout: TableLayout
    index_in_line: int
    cells: Sequence[LeftoverCell]
    verdicts: Mapping[Card, Verdict]
    """These are all the table's cards, whether or not they have anything in this field."""

    @property
    def role(self) -> object:
        return self.layout.roles.get(self.index_in_line)

    @property
    def heading(self) -> str:
        return read_name(self.layout.table.header.text(self.index_in_line))


class Leftovers(NamedTuple):
    """Holds all that the files have besides their cards."""

    fields: list[LooseField]
    cells: list[LeftoverCell]
    """These stand on no card's line, or are comments."""
    tables: Sequence[TableReading]
    unread_grids: set[CellGrid]
    """These hold a table that lacks some categories, and are asked about as a whole."""


def leftovers_of(
    proposal: Proposal, by_layout: Mapping[TableLayout | None, list[Verdict]]
) -> Leftovers:
    """Return every text in the files that is no part of a card that counts."""
    fields: list[LooseField] = []
    cells: list[LeftoverCell] = []
    for table in proposal.tables:
        fields += _loose_fields(table.layout, by_layout.get(table.layout, ()))
        cells += _cells_set_aside(table)
    grids_with_tables = {table.layout.table.grid for table in proposal.tables}
    for grid in proposal.grids:
        if grid not in grids_with_tables:
            cells += _all_cells(grid)
        for spot, text in grid.comments.items():
            cells.append(LeftoverCell(grid, spot, text, is_comment=True))
    unread_grids = {worksheet.grid for worksheet in proposal.unread_worksheets}
    return Leftovers(fields, cells, proposal.tables, unread_grids)


@lru_cache(maxsize=8192)
def numbers_in(text: str) -> tuple[int, ...]:
    """Return the numbers in a text that might be scores."""
    cell = read_cell(text)
    if isinstance(cell, int):
        return (cell,)
    # No real word is so long, and searching one would be slow.
    words = _VERY_LONG_WORD.sub(r"\1 ", DASH.sub("-", read_name(text)))
    numbers = _NUMBER.findall(NOT_A_SCORE.sub(" ", words))
    return tuple(int(re.sub("[,.]", "", number)) for number in numbers)


def _loose_fields(layout: TableLayout, verdicts: Sequence[Verdict]) -> list[LooseField]:
    """Return the fields of remarks and of unknown figures that stand beside a table's cards."""
    loose = {index for index, role in layout.roles.items() if role in _LOOSE_ROLES}
    if not loose:
        return []
    table = layout.table
    by_card = {verdict.card: verdict for verdict in verdicts}
    cells = []
    for card in by_card:
        for record in card.records:
            for index, spot in table.cells(record):
                is_loose = index in loose or index not in layout.roles
                if is_loose and (text := table.grid.text(*spot)).strip():
                    cells.append(LeftoverCell(table.grid, spot, text, card, index))
    by_field = grouped(cells, lambda cell: cell.field)
    return [LooseField(layout, index, in_field, by_card) for index, in_field in by_field.items()]


def _cells_set_aside(reading: TableReading) -> Iterator[LeftoverCell]:
    """Yield the cells of a table's lines that are no cards, and its headings that mean nothing."""
    table = reading.layout.table
    roles = reading.layout.roles
    for why, line in reading.asides:
        if why in (WhySetAside.SKIPPED, WhySetAside.HEADINGS):
            continue
        for index, spot in table.cells(line.records[0]):
            text = table.grid.text(*spot)
            if text.strip() and roles.get(index) not in _ROLES_WITHOUT_FIGURES:
                yield LeftoverCell(table.grid, spot, text, line, index, why)
    for row in table.rows_left_out:
        for column, text in enumerate(table.grid.rows[row]):
            if text.strip():
                yield LeftoverCell(table.grid, (row, column), text)
    for index, spot in table.cells(table.header):
        text = table.grid.text(*spot)
        if text.strip() and roles.get(index, "unknown") == "unknown":
            yield LeftoverCell(table.grid, spot, text, why=WhySetAside.HEADINGS)


def _all_cells(grid: CellGrid) -> Iterator[LeftoverCell]:
    """Yield each filled cell of a grid that has no table, except those that number its rows."""
    for row, texts in enumerate(grid.rows):
        for column, text in enumerate(texts):
            if text.strip() and not (text.isdecimal() and _is_row_number(grid, row, column)):
                yield LeftoverCell(grid, (row, column), text)


def _is_row_number(grid: CellGrid, row: int, column: int) -> bool:
    """Tell whether a cell begins or ends a run of numbers that count up down its column."""
    number = read_cell(grid.text(row, column))
    if not isinstance(number, int):
        return False
    for direction in (1, -1):
        offsets = range(0, _SHORTEST_COUNT * direction, direction)
        if all(read_cell(grid.text(row + offset, column)) == number + offset for offset in offsets):
            return True
    return False
