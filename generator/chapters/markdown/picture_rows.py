"""Pictures that have no words between them are set side by side, in as many rows as they need."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from math import sqrt
from typing import NamedTuple

from generator.chapters.density import Density
from generator.chapters.markdown.inline_pictures import InlinePicture
from generator.drawing.blocks import Block, centered, gap, side_by_side
from generator.drawing.pen import MM
from generator.drawing.pictures import Picture

_LEAST_GAP = 3 * MM
_WIDEST_GAP = 3 * _LEAST_GAP
_GAP_BETWEEN_LOGOS = 8 * MM
"""Logos have lost their own margins, and need more room between them than photos do."""
_WIDEST_GAP_BETWEEN_LOGOS = 16 * MM
_MOST_IN_A_SINGLE_ROW = 4
_PER_ROW_IF_MORE = 3
_FEWEST_PER_ROW = 2
_ROW_SLACK = 1.01
"""A row may be overfull by a hundredth, so that widths rounded up to fill it still share it."""
_SMALLEST_LOGO_SIDE = 24 * MM
"""If logos would cover less than a square of this side, fewer of them go in a row."""
_MOST_OF_PAGE_FOR_A_LOGO = 0.6


class _SizedPicture(NamedTuple):
    """A picture asks for this width in its row."""

    picture: Picture
    width: float


def lay_out_side_by_side(
    pictures: Sequence[InlinePicture], width: float, height: float, align: float, density: Density
) -> list[Block]:
    """Lay out the pictures in as many rows as they need, each no taller than `height`."""
    if differ_in_shape(pictures):
        logos = [inline.picture.without_margins() for inline in pictures]
        return _lay_out_logos(logos, width, height, density)
    blocks = []
    for row in _break_into_rows(pictures, width):
        blocks += [gap(MM), _lay_out_picture_row(row, width, height, align), gap(MM)]
    return blocks


def differ_in_shape(pictures: Sequence[InlinePicture]) -> bool:
    """Tell whether pictures have several shapes, as logos do, and no widths from their author."""
    if any(inline.typed_width for inline in pictures):
        return False
    return len({round(inline.picture.aspect, 2) for inline in pictures}) > 1


def with_equal_areas(
    pictures: Sequence[InlinePicture], width: float, height: float
) -> list[InlinePicture]:
    """Give the pictures widths at which they have one area, and each fits the given size."""
    logos = [inline.picture.without_margins() for inline in pictures]
    side = _equal_side(logos, width / sqrt(max(logo.aspect for logo in logos)), height)
    return [InlinePicture(logo, side * sqrt(logo.aspect)) for logo in logos]


def _lay_out_logos(
    logos: Sequence[Picture], width: float, height: float, density: Density
) -> list[Block]:
    """Lay out logos in centered rows, all with the same area, so that none outweighs another."""
    per_row = _most_per_row(len(logos))
    if _side_that_fits(logos, per_row, width) < _SMALLEST_LOGO_SIDE:
        per_row = _FEWEST_PER_ROW
    side = _equal_side(logos, _side_that_fits(logos, per_row, width), height)
    side *= density.choose(0.8, 1, 1)

    padding = density.choose(2, 4, 7) * MM
    blocks = []
    for logos_in_row in _in_rows(logos, per_row):
        row = [logo.fitted(side * sqrt(logo.aspect), height) for logo in logos_in_row]
        spare_width = width - sum(logo.width for logo in row)
        gap_width = min(spare_width / len(row), _WIDEST_GAP_BETWEEN_LOGOS)
        lefts = accumulate((logo.width + gap_width for logo in row), initial=0.0)
        placed = side_by_side(*zip(lefts, row, strict=False))
        blocks += [gap(padding), centered(placed, width), gap(padding)]
    return blocks


def _equal_side(logos: Sequence[Picture], widest_side: float, height: float) -> float:
    """Return the side of a square whose area each logo can have, if none may outgrow `height`.

    The coarsest logo holds the others back so that it stays sharp, but only to a usual size.
    Below that it is enlarged, and gets its warning.
    """
    sharp_sides = [logo.sharp_width / sqrt(logo.aspect) for logo in logos]
    sharp_side = max(min(sharp_sides), min(_SMALLEST_LOGO_SIDE, max(sharp_sides)))
    tallest_side = height * _MOST_OF_PAGE_FOR_A_LOGO * sqrt(min(logo.aspect for logo in logos))
    return min(widest_side, sharp_side, tallest_side)


def _side_that_fits(logos: Sequence[Picture], per_row: int, width: float) -> float:
    """Return the side of a square whose area each logo can have, with this many in a row."""
    gaps = min(_GAP_BETWEEN_LOGOS * per_row, width / 4)
    row_widths = [sum(sqrt(logo.aspect) for logo in row) for row in _in_rows(logos, per_row)]
    return (width - gaps) / max(row_widths)


def _in_rows(logos: Sequence[Picture], per_row: int) -> list[Sequence[Picture]]:
    return [logos[start : start + per_row] for start in range(0, len(logos), per_row)]


def _most_per_row(picture_count: int) -> int:
    return picture_count if picture_count <= _MOST_IN_A_SINGLE_ROW else _PER_ROW_IF_MORE


def _break_into_rows(pictures: Sequence[InlinePicture], width: float) -> list[list[_SizedPicture]]:
    """Give each picture a width, and start a new row wherever the next one does not fit."""
    if not pictures:
        return []
    per_row = _most_per_row(len(pictures))
    rows: list[list[_SizedPicture]] = []
    width_used = 0.0
    for inline_picture in pictures:
        most_width = width if inline_picture.typed_width else width / per_row
        picture_width = min(inline_picture.natural_width, most_width)
        if not rows or width_used + picture_width > width * _ROW_SLACK:
            rows.append([])
            width_used = 0.0
        rows[-1].append(_SizedPicture(inline_picture.picture, picture_width))
        width_used += picture_width
    return rows


def _lay_out_picture_row(
    row: Sequence[_SizedPicture], width: float, height: float, align: float
) -> Block:
    """Lay out one row of pictures, as a block that can shrink to fit the rest of a page.

    The gaps come out of the pictures' widths only where there is no other room for them.
    """
    gap_count = len(row) - 1
    wanted_width = sum(sized.width for sized in row)
    scale = min((width - _LEAST_GAP * gap_count) / wanted_width, 1)
    pictures = [sized.picture.fitted(sized.width * scale, height) for sized in row]
    spare_width = width - sum(picture.width for picture in pictures)
    gap_width = min(spare_width / max(gap_count, 1), _WIDEST_GAP)
    first_left = (spare_width - gap_width * gap_count) * align
    lefts = accumulate((picture.width + gap_width for picture in pictures), initial=first_left)
    block = side_by_side(*zip(lefts, pictures, strict=False))

    def shrunk_to(lower_height: float) -> Block:
        return _lay_out_picture_row(row, width, lower_height, align)

    return replace(block, shrink_to=shrunk_to)
