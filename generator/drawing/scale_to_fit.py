"""These functions choose the size of type, and the spacing, at which content fills one page.

A *scale* multiplies the content's usual sizes. *Air* is optional space, in points, which the
content puts between its lines and, in larger amounts, between its sections.
"""

from collections.abc import Callable, Sequence

from generator.drawing.blocks import Block, gap, height_of, page_with_foot
from generator.drawing.pagination import paginate
from generator.drawing.pen import MM

Composer = Callable[[float, float], list[Block]]
"""A composer takes a scale and an amount of air, and returns its content as blocks to stack."""

COMFORTABLE_AIR = 2
"""With this much air, type of any size looks uncrowded."""
_LARGEST_SCALE_WITHOUT_AIR = 0.85
_MOST_AIR = 5
"""At scale 1, content is given no more air than this, even if that leaves its page short."""
SPACE_ABOVE_FOOTER = 3 * MM
_SCALE_ON_SEVERAL_PAGES = 0.95
"""Content that needs several pages anyway is set at this comfortable scale."""


def scales_between(largest: float, smallest: float) -> list[float]:
    """Return the scales from `largest` down to `smallest`, in steps of a twentieth."""
    first_step = round(largest * 20)
    last_step = round(smallest * 20)
    return [step / 20 for step in range(first_step, last_step - 1, -1)]


def fit_to_page(compose: Composer, scales: Sequence[float], height: float) -> list[Block] | None:
    """Return the content at the largest scale that fits, with air added to fill the height.

    `scales` runs from large to small. Return None if the content fits at none of them.
    """
    for scale in scales:
        tight_height = height_of(compose(scale, 0))
        if tight_height > height:
            continue
        growth_per_air = height_of(compose(scale, 1)) - tight_height
        has_enough_air = tight_height + growth_per_air * _air_needed(scale) <= height
        if has_enough_air or scale == scales[-1]:
            air_that_fills = (height - tight_height) / (growth_per_air or 1)
            return compose(scale, min(air_that_fills, _MOST_AIR * scale))
    return None


def _air_needed(scale: float) -> float:
    """Return the least air that a scale must leave room for, to be chosen over a smaller one.

    Large type that leaves no air looks more crowded than the next size down.
    """
    largeness = max(scale - _LARGEST_SCALE_WITHOUT_AIR, 0)
    return min(largeness * 4, COMFORTABLE_AIR)


def room_above(foot: Block, page_height: float) -> float:
    """Return the height that a page has for content, above its footer and clear of it."""
    return page_height - foot.height - SPACE_ABOVE_FOOTER


def one_page_or_more(
    compose: Composer,
    scales: Sequence[float],
    continued: Block,
    foot: Block,
    width: float,
    height: float,
) -> list[Block]:
    """Lay out content on one page at the largest scale that fits, or else on several pages.

    Every page ends with `foot`, and each page after the first starts with `continued`.
    """
    room = room_above(foot, height)
    if one_page := fit_to_page(compose, scales, room):
        pages = [one_page]
    else:
        pages = paginate(compose(_SCALE_ON_SEVERAL_PAGES, 1), room, top=[continued, gap(4)])
    return [page_with_foot(blocks, foot, width, height) for blocks in pages]
