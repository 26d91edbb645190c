"""A list of stops is shared out among columns and pages, with even space between its rows."""

from bisect import bisect_left
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from generator.chapters.page import PageTemplate
from generator.chapters.route.stop_rows import RowSize, StopRows
from generator.chapters.stops import Stop
from generator.drawing.blocks import (
    TOPS,
    Block,
    DoesNotFitError,
    PlacedBlock,
    gap,
    group,
    height_of,
    side_by_side,
)
from generator.drawing.pen import MM, Pen
from generator.drawing.pictures import Picture
from generator.files.message_words import quoted
from generator.files.messages import Message

_COLUMN_GUTTER = 6 * MM
_MOST_SPACE_IN_A_KEY = 18 * MM
_MOST_SPACE_ON_A_LINE = 45 * MM
_LINE_WEIGHT_IN_RADII = 0.55
_LINE_ENDS_IN_RADII = 0.9
_TAIL_DOTS = 3
_TAIL_HEIGHT = 6 * MM
"""Where the line goes on in another column, it ends in a row of dots that is this long."""


class ListShape(NamedTuple):
    """This is one way to set a list of stops."""

    size: RowSize
    width: float
    columns: int
    has_line: bool
    """If this is set, a line runs through the stops' disks, as on a tram map."""


class ListPage(NamedTuple):
    """This is the part of a list that stands on one page."""

    stops: Sequence[Stop]
    block: Block


class StopList:
    """A stop list has every stop's row, measured at one size and for one number of columns."""

    def __init__(
        self,
        page: PageTemplate,
        stops: Sequence[Stop],
        pictures: Mapping[Stop, Picture],
        shape: ListShape,
    ) -> None:
        self._look = page.look
        self._stops = stops
        self._has_line = shape.has_line
        self._columns = shape.columns
        self._column_width = (shape.width - _COLUMN_GUTTER * (shape.columns - 1)) / shape.columns
        near_in_margin = shape.has_line and shape.columns == 1
        self._rows = StopRows(
            page.look, stops, pictures, shape.size, self._column_width, near_in_margin
        )
        self._least_space = page.density.choose(1.8, 3, 5) * MM

    def fits(self, heights: Sequence[float]) -> bool:
        """Tell whether the whole list fits on pages that have these heights free."""
        return self._share_out(heights, self._least_space) is not None

    def pages(self, heights: Sequence[float]) -> list[ListPage]:
        """Return the list on pages of these heights, which it must fit, filled about equally."""
        # The more space the rows are given, the more of them move on to the emptier columns.
        spaces = [self._least_space + step for step in range(round(max(heights)))]
        first_too_large = bisect_left(
            spaces, True, key=lambda space: self._share_out(heights, space) is None
        )
        shares = self._share_out(heights, spaces[first_too_large - 1])
        assert shares is not None
        shares_by_page = [
            shares[start : start + self._columns] for start in range(0, len(shares), self._columns)
        ]
        row_spaces = list(map(self._space_that_fills, shares_by_page, heights))
        # A line stretches to fill each page, but a key looks like one list only if evenly spaced.
        if not self._has_line:
            row_spaces = [min(row_spaces)] * len(row_spaces)
        pages = []
        for own_shares, space in zip(shares_by_page, row_spaces, strict=True):
            stops = self._stops[own_shares[0].start : own_shares[-1].stop]
            pages.append(ListPage(stops, self._columns_side_by_side(own_shares, space)))
        return pages

    def too_long_error(self) -> DoesNotFitError:
        """Return the error for a list that fits no number of pages, which names its tallest row."""
        heights = [row.height for row in self._rows.blocks]
        stop = self._stops[heights.index(max(heights))]
        return DoesNotFitError(
            Message(
                f"The words about the stop {quoted(stop.name)} do not fit a page.",
                "Shorten them, or put them on fewer lines.",
            )
        )

    def _share_out(self, heights: Sequence[float], space: float) -> list[range] | None:
        """Return the indexes of the rows in each column, or None if some rows are left over."""
        rows = self._rows.blocks
        shares = []
        start = 0
        for page_index, height in enumerate(heights):
            is_under_a_map = not self._has_line and page_index % 2 == 0
            for _ in range(self._columns):
                end = start
                used = self._tail_above(start) - space
                while end < len(rows):
                    used += space + rows[end].height
                    if used + self._tail_below(end + 1) > height:
                        break
                    end += 1
                # One stop under a map would be taken for its caption, so it joins the others.
                if is_under_a_map and self._columns == 1 and start + 1 == end < len(rows):
                    end = start
                shares.append(range(start, end))
                start = end
        return shares if start == len(rows) else None

    def _tail_above(self, start: int) -> float:
        """Return the height of the dots above a column that starts with the row at this index."""
        return _TAIL_HEIGHT if self._has_line and start > 0 else 0

    def _tail_below(self, end: int) -> float:
        """Return the height of the dots below a column that ends before the row at this index."""
        return _TAIL_HEIGHT if self._has_line and end < len(self._rows.blocks) else 0

    def _space_that_fills(self, shares: Sequence[range], height: float) -> float:
        """Return the most space between rows with which one page's columns fit its height."""
        space = _MOST_SPACE_ON_A_LINE if self._has_line else _MOST_SPACE_IN_A_KEY
        for share in shares:
            if len(share) > 1:
                tails = self._tail_above(share.start) + self._tail_below(share.stop)
                spare = height - tails - height_of(self._rows.blocks[share.start : share.stop])
                space = min(space, spare / (len(share) - 1))
        return space

    def _columns_side_by_side(self, shares: Sequence[range], space: float) -> Block:
        """Lay out one page's columns, with this space between the rows of each."""
        step = self._column_width + _COLUMN_GUTTER
        cells = [(index * step, self._column(share, space)) for index, share in enumerate(shares)]
        return side_by_side(*cells, align=TOPS)

    def _column(self, share: range, space: float) -> Block:
        """Lay out these rows with this space between them, over the line if the list has one."""
        if not share:
            return gap(0)
        placed: list[PlacedBlock] = []
        top = self._tail_above(share.start)
        for row in self._rows.blocks[share.start : share.stop]:
            placed.append((0, top, row))
            top += row.height + space
        bottom = top - space
        height = bottom + self._tail_below(share.stop)
        if self._has_line:
            line = self._line(share, [row_top for _, row_top, _ in placed], bottom)
            placed.insert(0, (self._rows.disk_center, 0, line))
        return group(self._column_width, height, placed)

    def _line(self, share: range, row_tops: Sequence[float], bottom: float) -> Block:
        """Return the line that joins a column's disks, ending in dots where the route goes on."""
        color = self._look.color("accent")
        radius = self._rows.disk_radius
        weight = radius * _LINE_WEIGHT_IN_RADII
        # Each stretch ends just under its disks' rims, and so stays clear of their numbers.
        reach = radius * _LINE_ENDS_IN_RADII
        centers = [top + radius for top in row_tops]
        stretches = [(upper + reach, lower - reach) for upper, lower in pairwise(centers)]
        dot_step = _TAIL_HEIGHT / _TAIL_DOTS
        dots = []
        if self._tail_above(share.start):
            dots += [dot_step * (index + 0.5) for index in range(_TAIL_DOTS)]
        if self._tail_below(share.stop):
            stretches.append((centers[-1] + reach, bottom))
            dots += [bottom + dot_step * (index + 0.5) for index in range(_TAIL_DOTS)]
        dot_radius = min(weight / 2, dot_step / 3)

        def draw(pen: Pen, x: float, y: float) -> None:
            for start, end in stretches:
                pen.line(x, y + start, x, y + end, color, weight)
            for dot in dots:
                pen.circle(x, y + dot, dot_radius, color)

        return Block(0, 0, draw)
