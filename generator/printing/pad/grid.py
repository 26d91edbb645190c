"""The ruled table of a pad."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from generator.drawing.look import Look
from generator.drawing.pen import MM, Block, Pen
from generator.files.colors import WHITE
from generator.game.rows import Row

CELL_WIDTH = 12.05 * MM
CELL_HEIGHT = 7.05 * MM
"""The smallest cell that a pen can write in."""
_HEAVY = 1.3
_TICKS_ACROSS = 3


@dataclass(frozen=True)
class GridRow:
    kind: str
    """A row's kind, or `player` or `section`."""
    label: Block
    height: float
    section: str | None = None
    ticks: int = 0
    row: Row | None = None

    @property
    def weight(self) -> float:
        """Its share of any spare height."""
        return {"category": 1, "total": 1, "section": 0}.get(self.kind, 0.74)


class Box(NamedTuple):
    """A cell to write in, from the top left corner of the page."""

    row: Row | None
    """None for the player's name."""
    player: int
    x: float
    y: float
    width: float
    height: float


def least_height(label: Block, ticks: int, size: float) -> float:
    tick_lines = -(-ticks // _TICKS_ACROSS)
    return max(CELL_HEIGHT, label.height + max(size * 0.7 - 3.6, 2), tick_lines * 3.8 * MM + MM)


def stretched(rows: Sequence[GridRow], height: float, tallest: float) -> list[GridRow]:
    """Rows grown evenly to fill `height`, a category to `tallest` at most."""
    low, high = 0.0, tallest
    for _ in range(20):
        level = (low + high) / 2
        if sum(max(row.height, level * row.weight) for row in rows) <= height:
            low = level
        else:
            high = level
    return [replace(row, height=max(row.height, low * row.weight)) for row in rows]


def boxes_of(
    rows: Sequence[GridRow], top: float, width: float, cell: float, players: int
) -> list[Box]:
    tops = accumulate((row.height for row in rows), initial=top)
    return [
        Box(row.row, player, width - cell * (players - player), y, cell, row.height)
        for row, y in zip(rows, tops, strict=False)
        for player in range(players if row.kind != "section" else 0)
    ]


def grid(
    look: Look, rows: Sequence[GridRow], width: float, cell: float, players: int, inset: float
) -> Block:
    height, first = sum(row.height for row in rows), width - cell * players
    ink, line, tint = look.color("ink"), look.color("line"), look.color("tint")

    def draw(pen: Pen, x: float, y: float) -> None:
        tops = [y + sum(row.height for row in rows[:index]) for index in range(len(rows))]
        for row, top in zip(rows, tops, strict=True):
            if row.kind in ("player", "subtotal", "total") and tint != WHITE:
                pen.box(x, top, width, row.height, fill=tint)
        for index, (row, top) in enumerate(zip(rows, tops, strict=True)):
            row.label.draw(pen, x + inset, top + (row.height - row.label.height) / 2)
            for player in range(players if row.kind != "section" else 0):
                left = x + first + player * cell
                pen.line(left, top, left, top + row.height, line)
                _ticks(pen, look, row, left, top, cell)
            if index:
                above = rows[index - 1]
                heavy = (
                    above.kind == "player" or row.kind == "total" or above.section != row.section
                )
                pen.line(x, top, x + width, top, *((ink, _HEAVY) if heavy else (line, 0.5)))
        pen.box(x, y, width, height, stroke=ink, weight=_HEAVY)

    return Block(width, height, draw)


def _ticks(pen: Pen, look: Look, row: GridRow, left: float, top: float, cell: float) -> None:
    if not row.ticks:
        return
    across, down = min(row.ticks, _TICKS_ACROSS), -(-row.ticks // _TICKS_ACROSS)
    step = min((cell - MM) / across, (row.height - MM) / down, 7 * MM)
    for tick in range(row.ticks):
        x = left + cell / 2 + (tick % across - (across - 1) / 2) * step
        y = top + row.height / 2 + (tick // across - (down - 1) / 2) * step
        pen.circle(x, y, step * 0.38, None, look.color("muted"))
