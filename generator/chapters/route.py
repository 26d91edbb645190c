"""The stops in walking order, under a map with their pins."""

from dataclasses import dataclass
from math import dist
from pathlib import Path

from pydantic import Field

from generator.chapters.chapter import Chapter, ChapterKeysWithIntro
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import Page
from generator.chapters.stop_marks import PIN, disk
from generator.chapters.stops import Stop
from generator.drawing.blocks import beside, centered, column, gap, group, height_of, rule
from generator.drawing.pen import MM, Block
from generator.drawing.pictures import Picture
from generator.drawing.text import RIGHT, text
from generator.files.document import Place
from generator.files.errors import quoted
from generator.files.fields import Keys, Text

_SMALLEST_MAP = 85 * MM
"""A map that the list would squeeze further takes the page."""


class Route(Keys):
    """The event's stops, as a list."""

    map: Text | None = None
    """A picture. Each stop with `at` gets its numbered pin on it."""


class RouteChapter(ChapterKeysWithIntro):
    """The stops in walking order, with a map."""

    kind = "route"

    route: Route = Field(default_factory=Route)
    """{map: FILE}, or {} for the list alone."""

    def load(self, context: LoadingContext, place: Place) -> Chapter:
        path = context.file(self.route.map, (*place, "map")) if self.route.map else None
        stops = context.stops.chosen("all", place)
        return _LoadedRoute(self, context.document.spot(*place), stops, path)


@dataclass(frozen=True, eq=False)
class _LoadedRoute(Chapter):
    stops: list[Stop]
    map: Path | None

    @property
    def files(self) -> list[Path]:
        return [self.map] if self.map else []

    def pages(self, page: Page) -> list[Block]:
        opening = self.opening(page)
        room = page.room - height_of(opening) - 3 * MM
        if self.map and (picture := page.proof.picture(self.map, self.spot)):
            beside_list = room - height_of(self._list(page, 1.2 * MM))
            smallest = min(picture.fitted(page.width, room).height, _SMALLEST_MAP)
            pinned = self._pinned(page, picture, beside_list if beside_list >= smallest else room)
            opening += [centered(pinned, page.width), gap(3 * MM)]
            room = room - pinned.height if beside_list >= smallest else page.room
        spare = room - height_of(self._list(page, 0))
        padding = min(max(spare / (2 * len(self.stops) or 1), 1.2 * MM), 3.5 * MM)
        return self.flowed(page, [*opening, *self._list(page, padding)])

    def _list(self, page: Page, padding: float) -> list[Block]:
        look, indent, rows = page.look, PIN + 3 * MM, []
        for stop in self.stops:
            hours = text(stop.hours or "", look.style("semibold", 10.5), page.width * 0.3, RIGHT)
            room = page.width - indent - hours.width - 2 * MM
            name = text(stop.name, look.style("bold", 12), room, leading=1.1)
            address = text(stop.address or "", look.style("text", 10.5), room, leading=1.15)
            cells = (0, disk(look, stop)), (indent, column([name, address]))
            row = beside(*cells, (page.width - hours.width, hours), padding=padding)
            rows.append(column([row, rule(page.width, look.color("faint"))]))
        return rows

    def _pinned(self, page: Page, picture: Picture, height: float) -> Block:
        """There is room around it for a pin on its very edge."""
        image = picture.fitted(page.width - PIN, max(height, _SMALLEST_MAP / 2) - PIN)
        pins: dict[Stop, tuple[float, float]] = {}
        for stop in self.stops:
            if stop.at:
                point = stop.at[0] * image.width, stop.at[1] * image.height
                for other in [s for s, there in pins.items() if dist(point, there) < PIN * 0.8][:1]:
                    message = f"This pin covers the pin of {quoted(other.name)}. Move them apart."
                    page.proof.warn(stop.spot, message)
                pins[stop] = point
        placed = [(x, y, disk(page.look, stop)) for stop, (x, y) in pins.items()]
        return group(image.width + PIN, image.height + PIN, [(PIN / 2, PIN / 2, image), *placed])
