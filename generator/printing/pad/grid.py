"""A pad's grid is its ruled table, with a label and a line of cells in each row."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, product
from math import ceil
from typing import NamedTuple

from generator.drawing.blocks import Block
from generator.drawing.look import Look
from generator.drawing.pen import HAIRLINE, MM, Pen
from generator.files.colors import WHITE
from generator.printing.pad.seats import Seats
from generator.printing.pad.sizes import SMALLEST_CELL_HEIGHT

HEAD_KINDS = ("player", "game", "column")
"""Rows of these kinds stand at the top of the grid, and are repeated on each of its pages."""
_TINTED_KINDS = (*HEAD_KINDS, "subtotal", "total", "grand")
_HEAVY_LINE = 1.3

_STRETCH_BY_KIND = {
    "category": 1,
    "total": 1,
    "grand": 1,
    "saved": 1,
    "section": 0,
    "column": 0,
    "game": 0,
}
_OTHER_STRETCH = 0.74
"""When there is height to spare, a row grows to this share of a category's height."""
_BISECTION_STEPS = 20
"""This many halvings find a row's height to within a millionth of its limit."""

_TICKS_ACROSS = 3
_LEAST_TICK_SPACING = 3.8 * MM
_MOST_TICK_SPACING = 7 * MM


@dataclass(frozen=True)
class GridRow:
    """A grid row is one line of a pad's grid: a row of the game, a head row or a section's name."""

    kind: str
    """This is the kind of the game's row, or else `player`, `game`, `column` or `section`."""
    label: Block
    height: float
    section: str | None = None
    ticks: int = 0
    """Each of the row's cells holds this many circles to tick."""
    spans_columns: bool = False
    """If this is set, the row has one cell at each seat, however many columns the game has."""
    captions: Sequence[Block] = ()
    """These are printed in the row's cells, from the left."""

    def stretched_height(self, category_height: float) -> float:
        """Return this row's height when the categories are stretched to `category_height`."""
        stretch = _STRETCH_BY_KIND.get(self.kind, _OTHER_STRETCH)
        return max(self.height, category_height * stretch)


class _PadCell(NamedTuple):
    """A pad cell is the part of a row in which one thing is written."""

    left: float
    width: float
    starts_a_seat: bool


@dataclass(frozen=True)
class PadGrid:
    """A pad grid holds the rows of one page of a pad, and draws them as a ruled table."""

    look: Look
    rows: Sequence[GridRow]
    seats: Seats
    columns_per_seat: int
    width: float
    cell_width: float
    label_inset: float

    @property
    def height(self) -> float:
        return height_of_rows(self.rows)

    def as_block(self) -> Block:
        return Block(self.width, self.height, self._draw)

    def _draw(self, pen: Pen, x: float, y: float) -> None:
        """Draw the tinted bands, then each row with the line above it, and then the border."""
        tops = list(accumulate((row.height for row in self.rows), initial=y))
        tint = self.look.color("tint")
        for row, top in zip(self.rows, tops, strict=False):
            if row.kind in _TINTED_KINDS and tint != WHITE:
                pen.box(x, top, self.width, row.height, fill=tint)

        row_above = None
        for row, top in zip(self.rows, tops, strict=False):
            self._draw_row(pen, row, x, top)
            if row_above is not None:
                is_heavy = _has_heavy_line_between(row_above, row)
                self._draw_line(pen, x, top, x + self.width, top, is_heavy)
            row_above = row

        pen.box(x, y, self.width, self.height, stroke=self.look.color("ink"), weight=_HEAVY_LINE)

    def _draw_row(self, pen: Pen, row: GridRow, x: float, top: float) -> None:
        """Draw a row's label and, for each of its cells, the left edge and any ticks or caption."""
        row.label.draw(pen, x + self.label_inset, top + (row.height - row.label.height) / 2)
        for index, cell in enumerate(self._cells(row, x)):
            is_heavy = cell.starts_a_seat and self.columns_per_seat > 1
            self._draw_line(pen, cell.left, top, cell.left, top + row.height, is_heavy)
            if row.ticks:
                self._draw_ticks(pen, row, cell, top)
            if index < len(row.captions):
                caption = row.captions[index]
                caption.draw(pen, cell.left, top + (row.height - caption.height) / 2)

    def _draw_line(
        self, pen: Pen, x1: float, y1: float, x2: float, y2: float, is_heavy: bool
    ) -> None:
        if is_heavy:
            pen.line(x1, y1, x2, y2, self.look.color("ink"), _HEAVY_LINE)
        else:
            pen.line(x1, y1, x2, y2, self.look.color("line"), HAIRLINE)

    def _draw_ticks(self, pen: Pen, row: GridRow, cell: _PadCell, top: float) -> None:
        """Draw the row's circles to tick, centered in one of its cells."""
        across = min(row.ticks, _TICKS_ACROSS)
        down = ceil(row.ticks / _TICKS_ACROSS)
        spacing = min((cell.width - MM) / across, (row.height - MM) / down, _MOST_TICK_SPACING)
        center_x = cell.left + cell.width / 2
        center_y = top + row.height / 2
        for tick in range(row.ticks):
            line, place_in_line = divmod(tick, across)
            x = center_x + (place_in_line - (across - 1) / 2) * spacing
            y = center_y + (line - (down - 1) / 2) * spacing
            pen.circle(x, y, radius=spacing * 0.38, fill=None, stroke=self.look.color("muted"))

    def _cells(self, row: GridRow, grid_left: float) -> Iterator[_PadCell]:
        """Yield a row's cells from left to right. A section's name has none."""
        if row.kind == "section":
            return
        has_one_name = row.kind == "player" and self.seats.are_games
        seat_count = 1 if has_one_name else self.seats.across
        has_one_cell_a_seat = row.kind in ("player", "game") or row.spans_columns
        column_count = 1 if has_one_cell_a_seat else self.columns_per_seat

        width_of_all_cells = self.cell_width * self.seats.across * self.columns_per_seat
        first_left = grid_left + self.width - width_of_all_cells
        width = width_of_all_cells / (seat_count * column_count)
        for seat, column in product(range(seat_count), range(column_count)):
            left = first_left + (seat * column_count + column) * width
            yield _PadCell(left, width, starts_a_seat=column == 0)


def _has_heavy_line_between(above: GridRow, below: GridRow) -> bool:
    """Tell whether a heavy line parts two rows: under the head, over a total, between sections."""
    ends_the_head = above.kind in HEAD_KINDS and below.kind not in HEAD_KINDS
    return ends_the_head or below.kind in ("total", "grand") or above.section != below.section


def height_of_rows(rows: Sequence[GridRow]) -> float:
    return sum(row.height for row in rows)


def least_row_height(label: Block, size: float, ticks: int = 0) -> float:
    """Return the height that a row needs to be written in, and to hold its label and ticks."""
    label_padding = max(size * 0.7 - 3.6, 2)
    tick_lines = ceil(ticks / _TICKS_ACROSS)
    ticks_height = tick_lines * _LEAST_TICK_SPACING + MM
    return max(SMALLEST_CELL_HEIGHT, label.height + label_padding, ticks_height)


def stretch_rows(rows: Sequence[GridRow], height: float, tallest_category: float) -> list[GridRow]:
    """Return the rows grown evenly to fill `height`, or until a category reaches its limit."""
    # Bisect for the greatest height of a category at which all the rows still fit.
    fitting = 0.0
    too_tall = tallest_category
    for _ in range(_BISECTION_STEPS):
        trial = (fitting + too_tall) / 2
        if sum(row.stretched_height(trial) for row in rows) <= height:
            fitting = trial
        else:
            too_tall = trial
    return [replace(row, height=row.stretched_height(fitting)) for row in rows]
