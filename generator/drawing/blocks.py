"""Blocks combined: stacked, set side by side, and broken into pages."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile

from generator.drawing.pen import HAIRLINE, Block, Pen
from generator.files.colors import Color
from generator.files.errors import ScorepadError

PlacedBlock = tuple[float, float, Block]
PAGE_BREAK = Block(0, 0, is_gap=True, breaks_page=True)
_LEAST_SHRUNK = 0.7
"""A picture that would have to shrink further moves to the next page."""


class DoesNotFitError(ScorepadError):
    """The content needs a larger rectangle than it was given."""


def gap(height: float) -> Block:
    return Block(0, height, is_gap=True)


def rule(width: float, color: Color, weight: float = HAIRLINE) -> Block:
    return Block(width, 0, lambda pen, x, y: pen.line(x, y, x + width, y, color, weight))


def kept(block: Block) -> Block:
    return replace(block, keep_with_next=True)


def group(width: float, height: float, placed: Iterable[PlacedBlock]) -> Block:
    parts = list(placed)

    def draw(pen: Pen, x: float, y: float) -> None:
        for left, top, block in parts:
            block.draw(pen, x + left, y + top)

    return Block(width, height, draw)


def column(blocks: Iterable[Block]) -> Block:
    placed, top = [], 0.0
    for block in blocks:
        placed.append((0.0, top, block))
        top += block.height
    return group(max((block.width for _, _, block in placed), default=0), top, placed)


def beside(*cells: tuple[float, Block], align: float = 0.5, padding: float = 0) -> Block:
    """Blocks at these distances from the left. `align` is 0 for their tops, 1 for their bottoms."""
    height = max(block.height for _, block in cells)
    placed = [(left, padding + (height - block.height) * align, block) for left, block in cells]
    return group(max(left + block.width for left, block in cells), height + 2 * padding, placed)


def left_and_right(left: Block, right: Block, width: float, align: float = 0.5) -> Block:
    return beside((0, left), (width - right.width, right), align=align)


def centered(block: Block, width: float) -> Block:
    return group(width, block.height, [((width - block.width) / 2, 0, block)])


def turned(block: Block) -> Block:
    """A quarter turn, so that its top is on the left."""

    def draw(pen: Pen, x: float, y: float) -> None:
        with pen.moved(x, y + block.width, 90):
            block.draw(pen, 0, 0)

    return Block(block.height, block.width, draw)


def indented(blocks: Iterable[Block], by: float) -> list[Block]:
    return [
        replace(
            block,
            width=block.width + by,
            draw=beside((by, block)).draw,
            head=block.head and beside((by, block.head)),
            shrunk=None,
        )
        for block in blocks
    ]


def height_of(blocks: Iterable[Block]) -> float:
    return sum(block.height for block in blocks)


def paginate(
    blocks: Sequence[Block], height: float, top: Sequence[Block] = ()
) -> list[list[Block]]:
    """Break blocks into pages. `top` starts every page after the first."""
    pages: list[list[Block]] = [[]]
    used = 0.0
    chunk: list[Block] = []
    for number, block in enumerate(blocks, 1):
        chunk.append(block)
        if (block.keep_with_next or block.is_gap) and number < len(blocks):
            continue
        if all(part.is_gap for part in chunk):
            break
        is_forced = pages[-1] and any(part.breaks_page for part in chunk)
        left = height - used - height_of(chunk[:-1])
        if block.shrunk and not is_forced and block.height > left > block.height * _LEAST_SHRUNK:
            chunk[-1] = block.shrunk(left)
        if is_forced or (pages[-1] and used + height_of(chunk) > height + 0.01):
            chunk = [*dropwhile(lambda part: part.is_gap, chunk)]
            pages.append([*top, *filter(None, [chunk[0].head])])
            used = height_of(pages[-1])
        if used + height_of(chunk) > height + 0.01:
            left = height - used - height_of(chunk[:-1])
            if not block.shrunk or left < height / 4:
                raise DoesNotFitError("Some text is too long for one page. Shorten it.")
            chunk[-1] = block.shrunk(left)
        pages[-1] += chunk
        used += height_of(chunk)
        chunk = []
    return pages


def paginate_evenly(
    blocks: Sequence[Block], height: float, top: Sequence[Block]
) -> list[list[Block]]:
    """As `paginate`, but the last page is as full as the others let it be."""
    best = paginate(blocks, height, top)
    with suppress(DoesNotFitError):
        for share in range(19, 10, -1):
            if len(pages := paginate(blocks, height * share / 20, top)) > len(best):
                break
            best = pages
    return best


def with_foot(blocks: Iterable[Block], foot: Block, width: float, height: float) -> Block:
    return group(width, height, [(0, 0, column(blocks)), (0, height - foot.height, foot)])


def fit_to_page(
    compose: Callable[[float, float], list[Block]], scales: Sequence[float], height: float
) -> list[Block] | None:
    """The largest of `scales` that fits, with `compose(scale, air)` given air to fill the page."""
    for scale in scales:
        tight = height_of(compose(scale, 0))
        if tight > height:
            continue
        per_air = height_of(compose(scale, 1)) - tight
        # Large type that leaves no air looks more crowded than the next size down.
        if tight + per_air * min(max(scale - 0.85, 0) * 4, 2) <= height or scale == scales[-1]:
            return compose(scale, min((height - tight) / (per_air or 1), 5 * scale))
    return None


def spread(
    opening: Sequence[Block], parts: Sequence[Block], height: float, most_air: float
) -> list[Block]:
    """With as much air before each part as adds no page, so that the last page is well filled."""

    def aired(air: float) -> list[Block]:
        return [*opening, *(block for part in parts for block in (gap(air), part))]

    pages = len(paginate(aired(0), height))
    airs = (most_air * step / 4 for step in range(4, -1, -1))
    return next(blocks for blocks in map(aired, airs) if len(paginate(blocks, height)) == pages)
