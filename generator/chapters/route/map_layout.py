"""A map's key stands beside it, under it or on the facing page, and never overleaf.

A key that is too long for one spread goes on over several. Each of them repeats the map, with the
pins of its own stops.
"""

from bisect import bisect_left
from collections.abc import Callable, Sequence

from generator.chapters.page import PageTemplate
from generator.chapters.route.list_maker import ListMaker
from generator.chapters.route.page_rooms import (
    PAGES_IN_A_SPREAD,
    PageRooms,
    on_one_spread_if_possible,
)
from generator.chapters.route.pinned_map import PinnedMap
from generator.chapters.stops import Stop
from generator.drawing.blocks import TOPS, Block, gap, side_by_side, stack
from generator.drawing.pen import MM
from generator.drawing.pictures import Picture

_SPACE_BY_MAP = 4 * MM
_SMALLEST_MAP_HEIGHT = 65 * MM
_NARROW_MAP_SHARE = 0.5
"""A map that fills the page's height with no more of its width than this has its key beside it."""
_THINNEST_KEY_SHARE = 0.3
"""Less of a page than this under a map is left empty, if the facing page can hold the whole key."""


def map_and_key(
    page: PageTemplate, picture: Picture, stops: Sequence[Stop], rooms: PageRooms
) -> tuple[PageRooms, list[Block]]:
    """Return the rooms that are used, and what stands on each page.

    If there are several pages, the first belongs on the left.
    """
    pinned_map = PinnedMap(page.look, picture, stops)
    if rooms.first - _SPACE_BY_MAP < pinned_map.height_within(page.width, _SMALLEST_MAP_HEIGHT):
        rooms = rooms.from_next_page()
    pages = on_one_spread_if_possible(
        lambda template: _MapLayout(template, pinned_map, stops, rooms).pages(), page
    )
    return rooms, pages


class _MapLayout:
    """This tries the ways to arrange one map and its key."""

    def __init__(
        self, page: PageTemplate, pinned_map: PinnedMap, stops: Sequence[Stop], rooms: PageRooms
    ) -> None:
        self._map = pinned_map
        self._lists = ListMaker(page, stops, has_line=False)
        self._rooms = rooms
        self._width = page.width
        wanted_height = page.density.choose(_SMALLEST_MAP_HEIGHT, 85 * MM, 130 * MM)
        wanted_height = min(wanted_height, rooms.first - _SPACE_BY_MAP)
        self._least_height = pinned_map.height_within(page.width, wanted_height)
        self._thinnest_key = rooms.whole_page * _THINNEST_KEY_SHARE

    def pages(self) -> list[Block]:
        """Return what stands on each page, in the first arrangement that fits."""
        return self._map_beside_key() or self._map_above_key() or self._on_spreads()

    def _map_beside_key(self) -> list[Block]:
        """Return a page with a narrow map on the left of its key, or nothing if they do not fit."""
        [height] = self._rooms.heights(1)
        map_width = self._map.width_within(self._width, height)
        if height < self._least_height or map_width > self._width * _NARROW_MAP_SHARE:
            return []
        key_left = map_width + _SPACE_BY_MAP
        key_width = self._width - key_left
        if not self._lists.smallest(key_width, columns=1).fits([height]):
            return []
        [key] = self._lists.largest(key_width, 1, [height]).pages([height])
        pinned = self._map.block(map_width, height, key.stops)
        return [side_by_side((0, pinned), (key_left, key.block), align=TOPS)]

    def _map_above_key(self) -> list[Block]:
        """Return a page with the map above its key, or nothing if they do not fit."""
        for columns in self._lists.column_counts:
            key = self._lists.smallest(self._width, columns)
            if key.fits(self._heights_for_key(1, self._least_height)):
                return self._filled_pages(page_count=1, columns=columns)
        return []

    def _on_spreads(self) -> list[Block]:
        """Return the fewest spreads that hold the key, with the map at the top left of each."""
        spreads, columns = self._lists.fewest_parts(
            lambda count: self._heights_for_key(PAGES_IN_A_SPREAD * count, self._least_height)
        )
        return self._filled_pages(page_count=PAGES_IN_A_SPREAD * spreads, columns=columns)

    def _heights_for_key(self, page_count: int, map_height: float) -> list[float]:
        """Return the height that each page has for the key, if every other page has a map."""
        heights = self._rooms.heights(page_count)
        for index in range(0, page_count, PAGES_IN_A_SPREAD):
            heights[index] -= map_height + _SPACE_BY_MAP
        return heights

    def _filled_pages(self, page_count: int, columns: int) -> list[Block]:
        """Return these pages with the map as large as the key allows, and the key in the rest."""
        smallest_key = self._lists.smallest(self._width, columns)
        map_height = self._tallest_map(
            lambda height: smallest_key.fits(self._heights_for_key(page_count, height))
        )
        heights = self._heights_for_key(page_count, map_height)
        without_strips = [0 if height < self._thinnest_key else height for height in heights]
        if smallest_key.fits(without_strips):
            heights = without_strips
        keys = self._lists.largest(self._width, columns, heights).pages(heights)

        pages = [key.block for key in keys]
        for index in range(0, page_count, PAGES_IN_A_SPREAD):
            stops = [stop for key in keys[index : index + PAGES_IN_A_SPREAD] for stop in key.stops]
            pinned = self._map.block(self._width, map_height, stops)
            pages[index] = stack([pinned, gap(_SPACE_BY_MAP), pages[index]])
        return pages

    def _tallest_map(self, key_fits_with: Callable[[float], bool]) -> float:
        """Return the greatest height of the map with which the key still fits."""
        full_height = self._map.height_within(self._width, self._rooms.first - _SPACE_BY_MAP)
        heights = [full_height - step for step in range(int(full_height - self._least_height))]
        heights.append(self._least_height)
        return heights[bisect_left(heights, True, key=key_fits_with)]
