"""A route chapter lists the stops in walking order, under a map with their pins."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import dist
from pathlib import Path

from pydantic import Field

from generator.chapters.chapter import Chapter, ChapterKeysWithIntro
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate
from generator.chapters.stop_marks import PIN_DIAMETER, numbered_disk
from generator.chapters.stops import Stop
from generator.drawing.blocks import (
    Block,
    centered,
    gap,
    group,
    height_of,
    horizontal_line,
    side_by_side,
    stack,
)
from generator.drawing.pen import MM
from generator.drawing.pictures import Picture
from generator.drawing.text import RIGHT, text_block
from generator.files.document import Place
from generator.files.fields import Keys, Text
from generator.files.message_words import quoted

_SMALLEST_MAP_HEIGHT = 85 * MM
"""If the list of stops would squeeze the map below this height, the map takes the whole page."""
_SPACE_UNDER_MAP = 3 * MM
_LEAST_ROW_PADDING = 1.2 * MM
_MOST_ROW_PADDING = 3.5 * MM
_CLOSEST_PINS = PIN_DIAMETER * 0.8
"""Pins may overlap a little, but one that is closer than this covers the other."""

_Point = tuple[float, float]


class Route(Keys):
    """A route lists the event's stops."""

    map: Text | None = None
    """Each stop with `at` gets its numbered pin on this picture."""


class RouteChapter(ChapterKeysWithIntro):
    """This chapter lists the stops in walking order, with a map."""

    kind = "route"

    route: Route = Field(default_factory=Route)
    """Write {map: FILE}, or {} for the list alone."""

    def load(self, context: LoadingContext, place: Place) -> Chapter:
        """Return the chapter with all of the event's stops, and with its map if that is found."""
        map_path = None
        if self.route.map:
            map_path = context.find_file(self.route.map, (*place, "map"))
        stops = context.stops.select("all", place)
        return _LoadedRoute(self, context.document.file_line(*place), stops, map_path)


@dataclass(frozen=True, eq=False)
class _LoadedRoute(Chapter):
    stops: list[Stop]
    map_path: Path | None

    @property
    def files(self) -> list[Path]:
        return [self.map_path] if self.map_path else []

    def pages(self, page: PageTemplate) -> list[Block]:
        """Lay out the map, if there is one, and then the list of stops."""
        blocks = self.title_and_intro(page)
        room = page.content_height - height_of(blocks) - _SPACE_UNDER_MAP
        picture = page.proof.load_picture(self.map_path, self.file_line) if self.map_path else None
        if picture is None:
            return self.break_into_pages(page, [*blocks, *self._padded_stop_list(page, room)])

        room_above_list = room - height_of(self._stop_list(page, _LEAST_ROW_PADDING))
        full_map_height = picture.fitted(page.width, room).height
        list_fits_under_map = room_above_list >= min(full_map_height, _SMALLEST_MAP_HEIGHT)
        if list_fits_under_map:
            pinned_map = self._map_with_pins(page, picture, room_above_list)
            room_for_list = room - pinned_map.height
        else:
            pinned_map = self._map_with_pins(page, picture, room)
            room_for_list = page.content_height
        blocks += [centered(pinned_map, page.width), gap(_SPACE_UNDER_MAP)]
        blocks += self._padded_stop_list(page, room_for_list)
        return self.break_into_pages(page, blocks)

    def _padded_stop_list(self, page: PageTemplate, height: float) -> list[Block]:
        """Lay out the list of stops, padding its rows within limits so that it fills the height."""
        if not self.stops:
            return []
        spare_height = height - height_of(self._stop_list(page, padding=0))
        # Each row is padded both above and below.
        padding = spare_height / (2 * len(self.stops))
        padding = min(max(padding, _LEAST_ROW_PADDING), _MOST_ROW_PADDING)
        return self._stop_list(page, padding)

    def _stop_list(self, page: PageTemplate, padding: float) -> list[Block]:
        """Lay out one row for each stop, with this much space above and below its text."""
        return [_stop_row(page, stop, padding) for stop in self.stops]

    def _map_with_pins(self, page: PageTemplate, picture: Picture, height: float) -> Block:
        """Lay out the map with the stops' pins, leaving room around it for a pin on its edge."""
        height = max(height, _SMALLEST_MAP_HEIGHT / 2)
        image = picture.fitted(page.width - PIN_DIAMETER, height - PIN_DIAMETER)
        pins: dict[Stop, _Point] = {}
        for stop in self.stops:
            if stop.pin:
                point = (stop.pin.across * image.width, stop.pin.down * image.height)
                _warn_if_pin_covers_another(page, stop, point, pins)
                pins[stop] = point
        # The map is moved by a pin's radius, so that each disk is centered on its point.
        placed = [(PIN_DIAMETER / 2, PIN_DIAMETER / 2, image)]
        placed += [(x, y, numbered_disk(page.look, stop)) for stop, (x, y) in pins.items()]
        return group(image.width + PIN_DIAMETER, image.height + PIN_DIAMETER, placed)


def _stop_row(page: PageTemplate, stop: Stop, padding: float) -> Block:
    """Lay out a stop's numbered disk, name, address and hours, above a faint line."""
    look = page.look
    indent = PIN_DIAMETER + 3 * MM
    hours = text_block(stop.hours or "", look.style("semibold", 10.5), page.width * 0.3, RIGHT)
    name_width = page.width - indent - hours.width - 2 * MM
    name = text_block(stop.name, look.style("bold", 12), name_width, leading=1.1)
    address = text_block(stop.address or "", look.style("text", 10.5), name_width, leading=1.15)
    row = side_by_side(
        (0, numbered_disk(look, stop)),
        (indent, stack([name, address])),
        (page.width - hours.width, hours),
        padding=padding,
    )
    return stack([row, horizontal_line(page.width, look.color("faint"))])


def _warn_if_pin_covers_another(
    page: PageTemplate, stop: Stop, point: _Point, earlier_pins: Mapping[Stop, _Point]
) -> None:
    """Warn of the first earlier pin that this stop's pin would cover, if there is one."""
    for other_stop, other_point in earlier_pins.items():
        if dist(point, other_point) < _CLOSEST_PINS:
            message = f"This pin covers the pin of {quoted(other_stop.name)}. Move them apart."
            page.proof.warn(stop.file_line, message)
            return
