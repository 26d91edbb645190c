"""A route with no map is drawn like a tram map: a line, with its numbered stops along it."""

from collections.abc import Sequence

from generator.chapters.page import PageTemplate
from generator.chapters.route.list_maker import ListMaker
from generator.chapters.route.page_rooms import PageRooms, on_one_spread_if_possible
from generator.chapters.stops import Stop
from generator.drawing.blocks import Block


def stops_along_a_line(page: PageTemplate, stops: Sequence[Stop], rooms: PageRooms) -> list[Block]:
    """Return what stands on each page. The stops take the fewest pages, as large as fits those."""
    return on_one_spread_if_possible(lambda template: _pages(template, stops, rooms), page)


def _pages(page: PageTemplate, stops: Sequence[Stop], rooms: PageRooms) -> list[Block]:
    lists = ListMaker(page, stops, has_line=True)
    page_count, columns = lists.fewest_parts(rooms.heights)
    heights = rooms.heights(page_count)
    parts = lists.largest(page.width, columns, heights).pages(heights)
    return [part.block for part in parts]
