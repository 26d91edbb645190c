"""Describes where things stand in a file of cards.

A *line* is the row or column in which a card stands, and a *field* runs across the lines, under
one heading. Rows and columns count from 0.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from generator.checking.cell_names import (
    CellPosition,
    cell_ranges_name,
    column_letters,
    lines_name,
    row_number,
)

FieldMeaning = int | str
"""A field stands for a slot of the card plan, or for what a word such as `player` names."""
GAME_FACTS = ("number", "venue", "date", "round", "table", "export")
"""A file may give these fields of `PlayedGame`."""

_ROLES_THAT_TELL_GAMES_APART = (*GAME_FACTS, "title")
_ROLES_OUTSIDE_THE_CARD = ("unknown", "remark", "ignored")


@dataclass(frozen=True, eq=False)
class CellGrid:
    """Holds the cells of one worksheet or CSV file, as text."""

    file: str
    rows: Sequence[Sequence[str]]
    """The rows may differ in length."""
    title: str = ""
    """This is the worksheet's name. A CSV file has none."""
    is_one_of_several: bool = False
    """This is true if the file has other worksheets too."""
    note: str = ""
    """This tells the user about a guess that was made in opening the file."""
    is_hidden: bool = False
    hidden_rows: Collection[int] = ()
    hidden_columns: Collection[int] = ()
    struck_cells: Collection[CellPosition] = ()
    """The text of these cells is struck out."""
    formula_cells: Collection[CellPosition] = ()
    """These cells hold a formula, whether or not its result was saved."""
    comments: Mapping[CellPosition, str] = field(default_factory=dict)
    """These are the comments or notes that are attached to cells."""
    colors: Mapping[CellPosition, str] = field(default_factory=dict)
    """This names the background and type color of each filled cell that is not black on white."""
    replaced: Mapping[CellPosition, str] = field(default_factory=dict)
    """These are the texts that --set replaced in `rows`. An empty cell had ""."""
    skipped: Mapping[CellPosition, str] = field(default_factory=dict)
    """These are the texts that --skip took out of `rows`."""

    @property
    def name(self) -> str:
        """Return the file's name, with the worksheet's in brackets if the file has several."""
        return f"{self.file} [{self.title}]" if self.is_one_of_several else self.file

    @cached_property
    def texts(self) -> set[str]:
        """Return every distinct text that a cell holds."""
        return set(chain.from_iterable(self.rows))

    @cached_property
    def used_width(self) -> int:
        """Return how many columns there are, up to the last that has any text."""
        width = 0
        for cells in self.rows:
            if any(cells[width:]):
                width = max(index for index, text in enumerate(cells, 1) if text)
        return width

    def text(self, row: int, column: int) -> str:
        """Return the text of a cell, which is empty if the cell lies outside the grid."""
        if not 0 <= row < len(self.rows):
            return ""
        cells = self.rows[row]
        return cells[column] if 0 <= column < len(cells) else ""


class CellRun(NamedTuple):
    """Locates a run of neighboring cells in one line, and says which field each belongs to."""

    position: int
    """This is the number of the row or column that the cells are in."""
    start: int
    """This is how far along that line the first cell stands."""
    fields: Sequence[int]


class TableLine(NamedTuple):
    """Holds the texts of one line of a table, in the order of the table's fields."""

    position: int
    """This is the number of the line's row or column."""
    texts: Sequence[str]
    pieces: Sequence[CellRun] = ()
    """If the texts were gathered from several lines, these say where they came from."""

    def text(self, index: int | None) -> str:
        """Return the stripped text of the field at `index`, or "" if there is no such field."""
        if index is None or index >= len(self.texts):
            return ""
        return self.texts[index].strip()


@dataclass(frozen=True, eq=False)
class CardTable:
    """Holds a part of a grid: one line of headings, and every other line that is not empty."""

    grid: CellGrid
    is_turned: bool
    """This is true if the table's lines are columns, and false if they are rows."""
    header: TableLine
    records: Sequence[TableLine]
    start: int = 0
    end: int | None = None
    """Where other tables share its lines, its fields run from `start` to `end`."""
    rows_left_out: Sequence[int] = ()
    """These rows of the grid hold a leaderboard, and are part of no table's lines."""

    def pieces(self, record: TableLine) -> Sequence[CellRun]:
        """Return the runs of cells that a record was read from. Most records have only one."""
        if record.pieces:
            return record.pieces
        return [CellRun(record.position, self.start, range(len(record.texts)))]

    def cells(self, record: TableLine) -> Iterator[tuple[int, CellPosition]]:
        """Yield the field's index and the spot of each cell that a record was read from."""
        for piece in self.pieces(record):
            for offset, field_index in enumerate(piece.fields, piece.start):
                yield field_index, self._spot_in_line(piece.position, offset)

    def spot(self, record: TableLine, index: int | None) -> CellPosition | None:
        """Return the spot of a record's cell in the field at `index`, or None if it has none.

        Where the record has several cells in that field, the first that is filled is chosen.
        """
        if index is not None and not record.pieces:
            # A line may end before its last fields, whose cells are there all the same.
            return self._spot_in_line(record.position, self.start + index)
        spots = []
        for piece in self.pieces(record):
            if index in piece.fields:
                offset = piece.start + piece.fields.index(index)
                spots.append(self._spot_in_line(piece.position, offset))
        for spot in spots:
            if self.grid.text(*spot):
                return spot
        return spots[0] if spots else None

    def heading_spot(self, index: int) -> CellPosition | None:
        """Return the spot of the heading of the field at `index`, even if that cell is empty."""
        if self.header.pieces:
            return self.spot(self.header, index)
        return self._spot_in_line(self.header.position, self.start + index)

    def name_place(self, records: Sequence[TableLine]) -> str:
        """Say where the records stand, as --skip takes it: "row 5", "columns B-D, F" or cells."""
        if self.start or self.end:
            # Other tables share these lines, so whole rows or columns would be too much.
            return cell_ranges_name(ends for record in records for ends in self._ranges(record))
        if len(records) == 1 and not records[0].pieces and not self.is_turned:
            # This is by far the most common case, and needs none of the slower steps below.
            return f"row {records[0].position + 1}"
        positions = {piece.position for record in records for piece in self.pieces(record)}
        if self.is_turned:
            return lines_name("column", positions, column_letters)
        return lines_name("row", positions, row_number)

    def _ranges(self, record: TableLine) -> list[tuple[CellPosition, CellPosition]]:
        """Return the first and last spot of each range that a record's cells fill."""
        pieces = [piece for piece in self.pieces(record) if piece.fields]
        ranges = [
            (
                self._spot_in_line(piece.position, piece.start),
                self._spot_in_line(piece.position, piece.start + len(piece.fields) - 1),
            )
            for piece in pieces
        ]
        positions = {piece.position for piece in pieces}
        starts = {piece.start for piece in pieces}
        has_gaps = max(positions) - min(positions) >= len(positions)
        changes_lines = len(pieces) < len(positions) * len(starts)
        if has_gaps or changes_lines:
            # One range around them all would take in the lines of other cards.
            return ranges
        return [(min(first for first, _ in ranges), max(last for _, last in ranges))]

    def _spot_in_line(self, position: int, offset: int) -> CellPosition:
        """Return the row and column of the cell that is `offset` cells along line `position`."""
        return (offset, position) if self.is_turned else (position, offset)


@dataclass(frozen=True, eq=False)
class TableLayout:
    """Says what each field of a table stands for. Cards are read strictly from this."""

    table: CardTable
    roles: Mapping[int, FieldMeaning]
    """This gives each field's meaning, by the field's index."""

    @cached_property
    def field_by_role(self) -> dict[FieldMeaning, int]:
        """Return the index of the field that has each meaning."""
        return {role: index for index, role in self.roles.items()}

    @cached_property
    def game_fact_fields(self) -> list[tuple[int, str]]:
        """Return the index and the role of each field that tells games apart, such as the venue."""
        return [
            (index, str(role))
            for index, role in self.roles.items()
            if role in _ROLES_THAT_TELL_GAMES_APART
        ]

    @cached_property
    def used_fields(self) -> set[int]:
        """Return the indexes of the fields that are read into a card, unlike a field of remarks."""
        return {index for index, role in self.roles.items() if role not in _ROLES_OUTSIDE_THE_CARD}
