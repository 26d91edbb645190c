"""This module chooses the size of a route's rows, and how many columns and pages they take."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from functools import cache

from generator.chapters.density import Density
from generator.chapters.page import PageTemplate
from generator.chapters.route.stop_list import ListShape, StopList
from generator.chapters.route.stop_rows import RowSize
from generator.chapters.stop_marks import load_stop_picture
from generator.chapters.stops import Stop
from generator.drawing.pen import MM

_ROW_SIZES = (
    RowSize(name=19, text=13, picture=52 * MM),
    RowSize(name=16, text=12, picture=42 * MM),
    RowSize(name=14, text=11.5, picture=34 * MM),
    RowSize(name=13, text=11, picture=28 * MM),
    RowSize(name=12, text=10.5, picture=23 * MM),
    RowSize(name=12, text=10, picture=19 * MM),
    RowSize(name=11.5, text=10, picture=16 * MM),
    RowSize(name=11, text=10, picture=13 * MM),
)
_SIZE_COUNT_BY_DENSITY = {Density.TIGHT: 8, Density.SNUG: 7, Density.USUAL: 5, Density.ROOMY: 3}
"""Each density may use this many of the sizes, counting from the largest."""
_TWO_COLUMN_LINE_DENSITIES = (Density.TIGHT, Density.SNUG)
_TWO_COLUMN_KEY_DENSITIES = (Density.TIGHT, Density.SNUG, Density.USUAL)


class ListMaker:
    """This makes a route's list of stops at any of the sizes that its page's density allows."""

    def __init__(self, page: PageTemplate, stops: Sequence[Stop], has_line: bool) -> None:
        self._page = page
        self._stops = stops
        self._has_line = has_line
        loaded = {stop: load_stop_picture(page.proof, stop) for stop in stops}
        self._pictures = {stop: picture for stop, picture in loaded.items() if picture}
        self._sizes = _ROW_SIZES[: _SIZE_COUNT_BY_DENSITY[page.density]]
        self._list_at = cache(self._make_list)

    @property
    def column_counts(self) -> tuple[int, ...]:
        """Return the numbers of columns to try. Only a list of brief stops may have two."""
        are_brief = not (self._pictures or any(stop.about for stop in self._stops))
        densities = _TWO_COLUMN_LINE_DENSITIES if self._has_line else _TWO_COLUMN_KEY_DENSITIES
        return (1, 2) if are_brief and self._page.density in densities else (1,)

    def smallest(self, width: float, columns: int) -> StopList:
        """Return the list at the smallest size that is allowed."""
        return self._list_at(self._sizes[-1], width, columns)

    def largest(self, width: float, columns: int, heights: Sequence[float]) -> StopList:
        """Return the list at the largest size that fits these pages, as the smallest size must."""
        # The largest type would outshout a map.
        sizes = self._sizes if self._has_line else self._sizes[1:]
        index = bisect_left(
            sizes[:-1], True, key=lambda size: self._list_at(size, width, columns).fits(heights)
        )
        return self._list_at(sizes[index], width, columns)

    def fewest_parts(self, heights_for: Callable[[int], Sequence[float]]) -> tuple[int, int]:
        """Return the fewest pages or spreads that hold the stops, and the columns on each page.

        `heights_for` gives the heights that are free on a number of them.
        """
        # One part may be too short for any row, and another may be needed for the answers.
        counts = range(1, len(self._stops) + 3)
        choices = []
        for columns in self.column_counts:
            stop_list = self.smallest(self._page.width, columns)
            count = next((count for count in counts if stop_list.fits(heights_for(count))), None)
            if count:
                choices.append((count, columns))
        if not choices:
            raise stop_list.too_long_error()
        return min(choices)

    def _make_list(self, size: RowSize, width: float, columns: int) -> StopList:
        shape = ListShape(size, width, columns, self._has_line)
        return StopList(self._page, self._stops, self._pictures, shape)
