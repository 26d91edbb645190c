"""A route chapter shows the stops in walking order: along a line, or as the key to a map."""

from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from generator.chapters.answers import blank_answers
from generator.chapters.chapter import Chapter, ChapterKeysWithIntro
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate, facing_next_page
from generator.chapters.route.line_layout import stops_along_a_line
from generator.chapters.route.map_layout import map_and_key
from generator.chapters.route.page_rooms import PageRooms
from generator.chapters.stops import Stop
from generator.drawing.blocks import Block, gap
from generator.drawing.pagination import PAGE_BREAK
from generator.drawing.pen import MM
from generator.files.document import Document, Place
from generator.files.fields import Keys, Text
from generator.files.message_words import quoted
from generator.files.messages import Message, in_file_or_form

_SPARSE_SHARE = 1 / 2
"""If the stops fill less of their last page than this, lines for notes fill the rest."""


class Route(Keys):
    """A route shows the event's stops."""

    map: Text | None = None
    """Each stop with `at` gets its numbered pin on this picture."""


class RouteChapter(ChapterKeysWithIntro):
    """This chapter shows the stops in walking order, on a map or along a line."""

    kind = "route"

    route: Route = Field(default_factory=Route)
    """Write {map: FILE}, or {} to draw the stops along a line."""

    def load(self, context: LoadingContext, place: Place) -> Chapter:
        """Return the chapter with all of the event's stops, and with its map if that is found."""
        map_path = None
        if self.route.map:
            map_path = context.find_file(self.route.map, (*place, "map"))
        stops = context.stops.select("all", place)
        if self.route.map and context.document.is_sound("stops"):
            _warn_of_missing_pins(stops, context.document)
        return _LoadedRoute(self, context.document.file_line(*place), stops, map_path)


def _warn_of_missing_pins(stops: list[Stop], document: Document) -> None:
    """Warn of each stop with no pin, unless none has one: then the map may show them itself."""
    if not any(stop.pin for stop in stops):
        return
    for stop in stops:
        if not stop.pin:
            cause = f"{quoted(stop.name)} has no pin on the map, though other stops do."
            mend = in_file_or_form("Give it one, as in at: [0.3, 0.6].", "Place it on the map.")
            document.add_warning(stop.file_line.place, Message(cause, mend))


@dataclass(frozen=True, eq=False)
class _LoadedRoute(Chapter):
    is_flexible = True

    keys: RouteChapter
    stops: list[Stop]
    map_path: Path | None

    @property
    def files(self) -> list[Path]:
        return [self.map_path] if self.map_path else []

    def pages(self, page: PageTemplate) -> list[Block]:
        """Lay out the map with its key, or the line of stops if there is no map."""
        opening = self.title_and_intro(page)
        if self.keys.intro:
            opening.append(gap(page.density.choose(1, 3, 4) * MM))
        picture = page.proof.load_picture(self.map_path, self.file_line) if self.map_path else None
        if not self.stops:
            return self.break_into_pages(page, opening)

        rooms = PageRooms.between(opening, blank_answers(page, self.keys.answers), page)
        if picture is None:
            bodies = stops_along_a_line(page, self.stops, rooms)
        else:
            rooms, bodies = map_and_key(page, picture, self.stops, rooms)

        blocks = list(opening)
        for index, body in enumerate(bodies):
            if index > 0 or not rooms.starts_under_opening:
                blocks.append(PAGE_BREAK)
            blocks.append(body)
        room_on_last_page = rooms.heights(len(bodies))[-1]
        is_sparse = bodies[-1].height < room_on_last_page * _SPARSE_SHARE
        pages = self.break_into_pages(page, blocks, with_notes=is_sparse)
        if picture and len(bodies) > 1:
            pages[rooms.pages_before] = facing_next_page(pages[rooms.pages_before])
        return pages
