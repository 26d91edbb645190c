"""These functions stack blocks, set them side by side, and break them into pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile

from generator.drawing.pen import HAIRLINE, Block, Pen
from generator.files.colors import Color
from generator.files.errors import ScorepadError

PlacedBlock = tuple[float, float, Block]
"""A placed block is its distance from the left, its distance from the top, and the block."""

TOPS = 0.0
MIDDLES = 0.5
BOTTOMS = 1.0
"""Blocks that stand side by side line up by their tops, middles or bottoms, or in between."""

PAGE_BREAK = Block(0, 0, is_gap=True, breaks_page=True)

ROUNDING_SLACK = 0.01
"""Content may overrun its room by this much, so that rounding never spoils an exact fit."""
_SMALLEST_SHRINK_TO_STAY = 0.7
"""A picture that would have to shrink to less than this share moves to the next page."""
_LEAST_PAGE_SHARE_FOR_PICTURE = 1 / 4
"""A picture that is too tall even for a new page is shrunk, but not to less of a page than this."""
_SHORTER_PAGE_TWENTIETHS = range(19, 10, -1)
"""To even out pages, they are shortened by a twentieth at a time, to just over half."""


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


def paginate(
    blocks: Sequence[Block], height: float, top: Sequence[Block] = ()
) -> list[list[Block]]:
    """Break blocks into pages of this height. `top` starts every page after the first.

    Raise `DoesNotFitError` if blocks that must stay together are taller than a page.
    """
    pages: list[list[Block]] = [[]]
    used = 0.0

    def overflows(chunk: list[Block]) -> bool:
        """Tell whether the chunk would run past the bottom of the current page."""
        return used + height_of(chunk) > height + ROUNDING_SLACK

    def room_for_last(chunk: list[Block]) -> float:
        """Return the height that the current page has left for the chunk's last block."""
        return height - used - height_of(chunk[:-1])

    for chunk in _unbreakable_chunks(blocks):
        last = chunk[-1]
        page_has_content = bool(pages[-1])
        must_break = page_has_content and any(block.breaks_page for block in chunk)

        # A picture that is a little too tall shrinks, so that it can stay on this page.
        if last.shrink_to and not must_break:
            room = room_for_last(chunk)
            if last.height > room > last.height * _SMALLEST_SHRINK_TO_STAY:
                chunk[-1] = last.shrink_to(room)

        if must_break or (page_has_content and overflows(chunk)):
            chunk = list(dropwhile(lambda block: block.is_gap, chunk))
            new_page = list(top)
            if table_head := chunk[0].table_head:
                new_page.append(table_head)
            pages.append(new_page)
            used = height_of(new_page)

        # A chunk that is too tall even for a new page can be saved only by shrinking its picture.
        if overflows(chunk):
            room = room_for_last(chunk)
            if not last.shrink_to or room < height * _LEAST_PAGE_SHARE_FOR_PICTURE:
                raise DoesNotFitError("Some text is too long for one page. Shorten it.")
            chunk[-1] = last.shrink_to(room)

        pages[-1] += chunk
        used += height_of(chunk)
    return pages


def _unbreakable_chunks(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    """Yield the blocks in lists that no page break may divide, and drop gaps that lead nowhere."""
    chunk: list[Block] = []
    for block in blocks:
        chunk.append(block)
        if not (block.keep_with_next or block.is_gap):
            yield chunk
            chunk = []
    if not all(block.is_gap for block in chunk):
        yield chunk


def paginate_evenly(
    blocks: Sequence[Block], height: float, top: Sequence[Block]
) -> list[list[Block]]:
    """Break blocks into as few pages as `paginate` does, but fill the pages about equally."""
    most_even = paginate(blocks, height, top)
    for twentieths in _SHORTER_PAGE_TWENTIETHS:
        try:
            shorter_pages = paginate(blocks, height * twentieths / 20, top)
        except DoesNotFitError:
            break
        if len(shorter_pages) > len(most_even):
            break
        most_even = shorter_pages
    return most_even


def space_out_parts(
    opening: Sequence[Block], parts: Sequence[Block], height: float, most_air: float
) -> list[Block]:
    """Return the opening and then the parts, with a gap of up to `most_air` before each part.

    The gaps are as large as they can be without adding a page, so that the last is well filled.
    """

    def with_gaps(air: float) -> list[Block]:
        blocks = list(opening)
        for part in parts:
            blocks += [gap(air), part]
        return blocks

    tightest = with_gaps(0)
    fewest_pages = len(paginate(tightest, height))
    for quarters in (4, 3, 2, 1):
        blocks = with_gaps(most_air * quarters / 4)
        if len(paginate(blocks, height)) == fewest_pages:
            return blocks
    return tightest
