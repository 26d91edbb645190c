"""A block is a measured piece of content. These functions stack blocks or set them side by side."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from generator.drawing.pen import HAIRLINE, Pen
from generator.files.colors import Color
from generator.files.errors import ScorepadError

TOPS = 0.0
MIDDLES = 0.5
BOTTOMS = 1.0
"""Blocks that stand side by side line up by their tops, middles or bottoms, or in between."""

ROUNDING_SLACK = 0.01
"""Content may overrun its room by this much, so that rounding never spoils an exact fit."""


def _draw_nothing(pen: Pen, x: float, y: float) -> None:
    """Leave a block's area blank."""


@dataclass(frozen=True, eq=False)
class Block:
    """A block is a measured rectangle of content that can draw itself at any place."""

    width: float
    height: float
    draw: Callable[[Pen, float, float], None] = _draw_nothing
    """This draws the block with its top left corner at the given x and y."""
    keep_with_next: bool = False
    """If this is set, no page ends after the block."""
    is_gap: bool = False
    """A gap is empty space, which is dropped where a page breaks."""
    breaks_page: bool = False
    """If this is set, what follows the block starts a new page."""
    table_head: "Block | None" = None
    """A table's row keeps the table's headings here. They go above it if it starts a page."""
    shrink_to: Callable[[float], "Block"] | None = None
    """A picture that may shrink has this function, which remakes it no taller than a height."""
    headroom: float = 0
    """A line of text leaves this much of its height empty above it, for handwriting."""
    is_cut: bool = False
    """This is set on a line to cut along, and on a page that has one."""


PlacedBlock = tuple[float, float, Block]
"""A placed block is its distance from the left, its distance from the top, and the block."""


class DoesNotFitError(ScorepadError):
    """The content needs a larger rectangle than it was given."""


def gap(height: float) -> Block:
    """Return empty space to put between stacked blocks."""
    return Block(0, height, is_gap=True)


def horizontal_line(width: float, color: Color, weight: float = HAIRLINE) -> Block:
    """Return a horizontal line, which takes up no height."""

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.line(x, y, x + width, y, color, weight)

    return Block(width, 0, draw)


def keep_with_next(block: Block) -> Block:
    """Return a copy of the block that stays on the same page as the block after it."""
    return replace(block, keep_with_next=True)


def height_of(blocks: Iterable[Block]) -> float:
    """Return the height of the blocks when they are stacked."""
    return sum(block.height for block in blocks)


def group(width: float, height: float, placed: Iterable[PlacedBlock]) -> Block:
    """Return one block of this size that draws each of the placed blocks at its place."""
    parts = list(placed)

    def draw(pen: Pen, x: float, y: float) -> None:
        for left, top, block in parts:
            block.draw(pen, x + left, y + top)

    return Block(width, height, draw)


def stack(blocks: Iterable[Block]) -> Block:
    """Stack blocks from the top down into one block, with their left edges in line."""
    placed = []
    top = 0.0
    for block in blocks:
        placed.append((0.0, top, block))
        top += block.height
    width = max((block.width for _, _, block in placed), default=0)
    return group(width, top, placed)


def side_by_side(*cells: tuple[float, Block], align: float = MIDDLES, padding: float = 0) -> Block:
    """Set blocks side by side in one block. Each cell is a distance from the left and a block.

    `align` runs from `TOPS` to `BOTTOMS`, and `padding` is added above and below.
    """
    width = max(left + block.width for left, block in cells)
    tallest = max(block.height for _, block in cells)
    placed = []
    for left, block in cells:
        top = padding + (tallest - block.height) * align
        placed.append((left, top, block))
    return group(width, tallest + 2 * padding, placed)


def left_and_right(left: Block, right: Block, width: float, align: float = MIDDLES) -> Block:
    """Set one block at the left end of this width, and another at its right end."""
    return side_by_side((0, left), (width - right.width, right), align=align)


def centered(block: Block, width: float) -> Block:
    """Return a block of this width with the given block in its center."""
    left = (width - block.width) / 2
    return group(width, block.height, [(left, 0, block)])


def quarter_turned(block: Block) -> Block:
    """Give a block a quarter turn, so that its top is on the left."""

    def draw(pen: Pen, x: float, y: float) -> None:
        with pen.moved(x, y + block.width, degrees=90):
            block.draw(pen, 0, 0)

    return Block(block.height, block.width, draw)


def indented(blocks: Iterable[Block], by: float) -> list[Block]:
    """Move each block to the right, along with any table headings that it carries."""

    def indent(block: Block) -> Block:
        moved = side_by_side((by, block))
        moved_head = side_by_side((by, block.table_head)) if block.table_head else None
        return replace(
            block, width=block.width + by, draw=moved.draw, table_head=moved_head, shrink_to=None
        )

    return [indent(block) for block in blocks]


def page_with_foot(blocks: Iterable[Block], foot: Block, width: float, height: float) -> Block:
    """Return a page of this size, with the blocks stacked from its top and `foot` at its bottom."""
    return group(width, height, [(0, 0, stack(blocks)), (0, height - foot.height, foot)])
