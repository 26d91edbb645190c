"""These functions break a stack of blocks into pages."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import dropwhile

from generator.drawing.blocks import ROUNDING_SLACK, Block, DoesNotFitError, gap, height_of

PAGE_BREAK = Block(0, 0, is_gap=True, breaks_page=True)
_SMALLEST_SHRINK_TO_STAY = 0.7
"""A picture that would have to shrink to less than this share moves to the next page."""
_LEAST_PAGE_SHARE_FOR_PICTURE = 1 / 4
"""A picture that is too tall even for a new page is shrunk, but not to less of a page than this."""
_SHORTER_PAGE_TWENTIETHS = range(19, 10, -1)
"""To even out pages, they are shortened by a twentieth at a time, to just over half."""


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
                raise DoesNotFitError(
                    "A question, a table's row or another part that cannot be split is taller "
                    "than a page. Shorten it."
                )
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
