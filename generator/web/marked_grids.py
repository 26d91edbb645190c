"""This module marks the cells of one worksheet or CSV file, and chooses which of them to show."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

from generator.checking.cards import Card
from generator.checking.cell_names import CellPosition
from generator.checking.cell_text import is_words
from generator.checking.layout import CellGrid
from generator.checking.report import Report
from generator.checking.results.champion import title_cards

_MOST_CELLS = 20_000
"""A larger grid shows only the rows and columns that need a look."""
_MOST_CHOSEN_ROWS = 300
_MOST_CHOSEN_COLUMNS = 60
_FEW_LINES = 60
"""Even in a larger grid, this many rows, or this many columns, are all shown."""
_MOST_CHAMPIONS_MARKED = 300
_KINDS_THAT_NEED_A_LOOK = ("heading", "champion", "doubt", "finding")
"""Headings and the champion come first, so that they are never the ones left out."""
_KINDS_ON_A_CARD = ("box", "champion", "finding")


class CellMark(NamedTuple):
    """A mark says what became of a cell. Its kind is also the cell's class in the page."""

    kind: str
    note: str = ""


class MarkedGrid(NamedTuple):
    """This is one grid as the marked copy shows it."""

    number: int
    grid: CellGrid
    marks: Mapping[CellPosition, CellMark]
    rows: Sequence[int]
    """These are the rows that are shown."""
    columns: Sequence[int]
    rows_left_out: int
    columns_left_out: int


class ShownCell(NamedTuple):
    """This is one cell of the marked copy's table, which may span several of the file's."""

    column: int
    text: str
    span: int = 1


def mark_grid(
    report: Report, grid: CellGrid, number: int, fault_marks: Mapping[CellPosition, CellMark]
) -> MarkedGrid:
    """Mark a grid's cells, with its doubts and findings on top, and choose the lines to show."""
    marks = dict.fromkeys(grid.skipped, CellMark("skipped"))
    marks |= dict.fromkeys(_heading_cells(report, grid), CellMark("heading"))
    marks |= dict.fromkeys(_champions_cells(report, grid), CellMark("champion"))
    marks |= fault_marks

    height = len(grid.rows)
    width = max(map(len, grid.rows), default=0)
    rows = list(range(height))
    columns = list(range(width))
    if height * width > _MOST_CELLS:
        spots = [*_spots_that_need_a_look(marks), *grid.replaced]
        if height > _FEW_LINES:
            rows = _choose_lines((row for row, _ in spots), _MOST_CHOSEN_ROWS)
        if width > _FEW_LINES:
            columns = _choose_lines((column for _, column in spots), _MOST_CHOSEN_COLUMNS)

    shown_cards = _shown_cards(report, grid, set(rows), set(columns))
    box_cells = (spot for card in shown_cards for _, spot, is_used in card.cells() if is_used)
    return MarkedGrid(
        number=number,
        grid=grid,
        marks=dict.fromkeys(box_cells, CellMark("box")) | marks,
        rows=rows,
        columns=columns,
        rows_left_out=height - len(rows),
        columns_left_out=width - len(columns),
    )


def shown_cells(marked: MarkedGrid, row: int) -> list[ShownCell]:
    """Return a row's cells, with a merged cell given once across all of its columns."""
    cells: list[ShownCell] = []
    for column in marked.columns:
        text = marked.grid.skipped.get((row, column)) or marked.grid.text(row, column)
        cell = ShownCell(column, text)
        if cells and _is_merged_into(cells[-1], cell, marked, row):
            cells[-1] = cells[-1]._replace(span=cells[-1].span + 1)
        else:
            cells.append(cell)
    return cells


def box_names(
    report: Report, grid: CellGrid, rows: Iterable[int], columns: Iterable[int]
) -> dict[CellPosition, str]:
    """Return words such as "Ana's Fours" for the boxes of the cards in these rows or columns."""
    names = {}
    for card in _shown_cards(report, grid, set(rows), set(columns)):
        for column_index, column in enumerate(card.columns):
            for slot, row in enumerate(report.plan.rows):
                if spot := column.spot(slot):
                    names[spot] = f"{card.player}'s {report.game.box_name(row.label, column_index)}"
    return names


def _is_merged_into(left: ShownCell, cell: ShownCell, marked: MarkedGrid, row: int) -> bool:
    """Tell whether a worksheet's cell only repeats the words to its left.

    The reader copies a merged cell's words into all of its cells. A card's boxes stay apart, since
    two of them may well hold the same mark.
    """
    is_worksheet = bool(marked.grid.title)
    if not is_worksheet or cell.text != left.text or not is_words(cell.text):
        return False
    spots = [(row, left.column), (row, cell.column)]
    if any(spot in marked.grid.replaced for spot in spots):
        return False
    left_mark, mark = map(marked.marks.get, spots)
    return mark is None or (mark == left_mark and mark.kind not in _KINDS_ON_A_CARD)


def _heading_cells(report: Report, grid: CellGrid) -> Iterator[CellPosition]:
    """Yield the cells of this grid that were read as the headings of a card's fields."""
    for layout in report.layouts:
        table = layout.table
        if table.grid is grid:
            yield from (
                spot for field, spot in table.cells(table.header) if field in layout.used_fields
            )


def _champions_cells(report: Report, grid: CellGrid) -> Iterator[CellPosition]:
    """Yield the cells of this grid that hold the champion's cards."""
    for verdict in title_cards(report)[:_MOST_CHAMPIONS_MARKED]:
        for cards_grid, spot, is_used in verdict.card.cells():
            if cards_grid is grid and is_used:
                yield spot


def _spots_that_need_a_look(marks: Mapping[CellPosition, CellMark]) -> list[CellPosition]:
    """Return the cells that a large grid should show, the most important first."""
    spots = []
    for kind in _KINDS_THAT_NEED_A_LOOK:
        spots += [spot for spot, mark in marks.items() if mark.kind == kind]
    return spots


def _choose_lines(wanted: Iterable[int], most: int) -> list[int]:
    """Return the first of the wanted rows or columns, in order, or the first few if none is."""
    distinct = dict.fromkeys(wanted)
    if not distinct:
        return list(range(_FEW_LINES))
    return sorted(islice(distinct, most))


def _shown_cards(
    report: Report, grid: CellGrid, shown_rows: set[int], shown_columns: set[int]
) -> Iterator[Card]:
    """Yield each card in this grid that has a line among those that are shown."""
    for verdict in report.cards:
        card = verdict.card
        layout = card.layout
        if layout is None or layout.table.grid is not grid:
            continue
        table = layout.table
        shown_lines = shown_columns if table.is_turned else shown_rows
        pieces = (piece for record in card.records for piece in table.pieces(record))
        if any(piece.position in shown_lines for piece in pieces):
            yield card
