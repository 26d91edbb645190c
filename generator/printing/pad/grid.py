"""The ruled table of a pad."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, product, zip_longest
from typing import NamedTuple

from generator.drawing.look import Look
from generator.drawing.pen import HAIRLINE, MM, Block, Pen
from generator.files.colors import WHITE

CELL_WIDTH = 12.05 * MM
CELL_HEIGHT = 7.05 * MM
"""The smallest cell that a pen can write in."""
_HEAVY = 1.3
_TICKS_ACROSS = 3
HEAD_KINDS = ("player", "game", "column")
_TINTED = (*HEAD_KINDS, "subtotal", "total", "grand")


@dataclass(frozen=True)
class GridRow:
    kind: str
    """A row's kind, or `player`, `game`, `column` or `section`."""
    label: Block
    height: float
    section: str | None = None
    ticks: int = 0
    spans_columns: bool = False
    captions: Sequence[Block] = ()
    """Printed in its cells, from the left."""

    @property
    def weight(self) -> float:
        """Its share of any spare height."""
        weights = {
            "category": 1,
            "total": 1,
            "grand": 1,
            "saved": 1,
            "section": 0,
            "column": 0,
            "game": 0,
        }
        return weights.get(self.kind, 0.74)


class Seats(NamedTuple):
    """What stands side by side on a pad: players or, on one player's card, games."""

    across: int
    are_games: bool = False


@dataclass(frozen=True)
class PadGrid:
    rows: Sequence[GridRow]
    width: float
    cell: float
    seats: Seats
    columns: int
    """At each seat."""

    def block(self, look: Look, inset: float) -> Block:
        width, height = self.width, sum(row.height for row in self.rows)
        ink, line, tint = look.color("ink"), look.color("line"), look.color("tint")

        def draw(pen: Pen, x: float, y: float) -> None:
            lines = list(zip(self.rows, self._tops(y), strict=False))
            for row, top in lines:
                if row.kind in _TINTED and tint != WHITE:
                    pen.box(x, top, width, row.height, fill=tint)
            for index, (row, top) in enumerate(lines):
                row.label.draw(pen, x + inset, top + (row.height - row.label.height) / 2)
                for (left, cell, column), caption in zip_longest(self._cells(row, x), row.captions):
                    parts_seats = self.columns > 1 and not column
                    stroke = (ink, _HEAVY) if parts_seats else (line, HAIRLINE)
                    pen.line(left, top, left, top + row.height, *stroke)
                    _ticks(pen, look, row, left, top, cell)
                    if caption:
                        caption.draw(pen, left, top + (row.height - caption.height) / 2)
                if index:
                    stroke = (
                        (ink, _HEAVY) if _parts(self.rows[index - 1], row) else (line, HAIRLINE)
                    )
                    pen.line(x, top, x + width, top, *stroke)
            pen.box(x, y, width, height, stroke=ink, weight=_HEAVY)

        return Block(width, height, draw)

    def _tops(self, top: float) -> Iterator[float]:
        return accumulate((row.height for row in self.rows), initial=top)

    def _cells(self, row: GridRow, left: float) -> Iterator[tuple[float, float, int]]:
        """Each one's left edge, its width and its column."""
        seats, columns = self.seats.across, self.columns
        span = self.cell * seats * columns
        if row.kind in ("player", "game") or row.spans_columns:
            columns = 1
        if row.kind == "player" and self.seats.are_games:
            seats = 1
        width, first = span / (seats * columns), left + self.width - span
        for seat, column in product(range(seats * (row.kind != "section")), range(columns)):
            yield first + (seat * columns + column) * width, width, column


def _parts(above: GridRow, row: GridRow) -> bool:
    """Whether a heavy line stands between two rows."""
    ends_the_head = above.kind in HEAD_KINDS and row.kind not in HEAD_KINDS
    return ends_the_head or row.kind in ("total", "grand") or above.section != row.section


def least_row_height(label: Block, ticks: int, size: float) -> float:
    tick_lines = -(-ticks // _TICKS_ACROSS)
    return max(CELL_HEIGHT, label.height + max(size * 0.7 - 3.6, 2), tick_lines * 3.8 * MM + MM)


def stretch_rows(rows: Sequence[GridRow], height: float, tallest: float) -> list[GridRow]:
    """Rows grown evenly to fill `height`, a category to `tallest` at most."""
    low, high = 0.0, tallest
    for _ in range(20):
        level = (low + high) / 2
        if sum(max(row.height, level * row.weight) for row in rows) <= height:
            low = level
        else:
            high = level
    return [replace(row, height=max(row.height, low * row.weight)) for row in rows]


def _ticks(pen: Pen, look: Look, row: GridRow, left: float, top: float, cell: float) -> None:
    if not row.ticks:
        return
    across, down = min(row.ticks, _TICKS_ACROSS), -(-row.ticks // _TICKS_ACROSS)
    step = min((cell - MM) / across, (row.height - MM) / down, 7 * MM)
    for tick in range(row.ticks):
        x = left + cell / 2 + (tick % across - (across - 1) / 2) * step
        y = top + row.height / 2 + (tick // across - (down - 1) / 2) * step
        pen.circle(x, y, step * 0.38, None, look.color("muted"))
