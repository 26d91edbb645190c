"""Every section of the printed rules shares these type sizes and this style of heading."""

from generator.drawing.blocks import Block, gap
from generator.drawing.look import LARGE_TYPE, Look
from generator.drawing.page_parts import heading
from generator.drawing.paper import HALF_SHEET_WIDTH
from generator.drawing.scale_to_fit import scales_between

BODY_SIZE = 10
"""Running text has this size at scale 1. It is the least that reads well in a dim bar."""
_HEADING_SIZE = 13
_HALF_SHEET_SCALE_IN_TWENTIETHS = 21
"""The largest scale on half a sheet is just over 1, and it grows with the page's width."""


def rules_scales(look: Look, width: float) -> list[float]:
    """Return the scales to try for the rules, from what suits this width down to the smallest."""
    smallest = LARGE_TYPE / BODY_SIZE if look.large_print else 1
    suited_to_width = int(width / HALF_SHEET_WIDTH * _HALF_SHEET_SCALE_IN_TWENTIETHS) / 20
    return scales_between(max(suited_to_width, smallest), smallest)


def section_heading(look: Look, title: str, width: float, scale: float) -> Block:
    return heading(look, title, width, _HEADING_SIZE * scale)


def gap_above_section(scale: float, air: float) -> Block:
    return gap(3 * scale + 2 * air)
