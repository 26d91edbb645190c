"""A route with no map is drawn like a tram map: a line, with its numbered stops along it."""

from generator.chapters.route.list_maker import ListMaker
from generator.chapters.route.page_rooms import PageRooms
from generator.drawing.blocks import Block


def stops_along_a_line(lists: ListMaker, rooms: PageRooms) -> list[Block]:
    """Return what stands on each page. The stops take the fewest pages, as large as fits those."""
    page_count, columns = lists.fewest_parts(rooms.heights)
    heights = rooms.heights(page_count)
    pages = lists.largest(lists.page.width, columns, heights).pages(heights)
    return [page.block for page in pages]
