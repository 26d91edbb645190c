"""This module draws a map with its stops' numbered pins."""

from collections.abc import Sequence
from math import dist

from generator.chapters.route.pin_spreading import PIN_SPACING, spread_pins
from generator.chapters.stop_marks import PIN_DIAMETER, numbered_disk
from generator.chapters.stops import Stop
from generator.drawing.blocks import Block
from generator.drawing.look import Look
from generator.drawing.pen import MM, Pen, Point
from generator.drawing.pictures import Picture

_AREA_FOR_A_PIN = 2.5 * PIN_SPACING**2
"""A long, thin map is given this much paper for each pin, so that they can move off its edges."""
_MOST_PINS_ON_ONE_MAP = 70
"""The key on one spread holds about this many stops at most."""
_DOT_RADIUS = 0.8 * MM
_POINTER_END = 0.9 * PIN_DIAMETER / 2
"""A pointer ends this far from its pin's center, just under the rim."""
_POINTER_WEIGHT = 0.9
_POINTER_HALO_WEIGHT = 2.2


class PinnedMap:
    """A pinned map keeps half a pin's width free around its picture, for pins on its edges."""

    def __init__(self, look: Look, picture: Picture, stops: Sequence[Stop]) -> None:
        self._look = look
        self._picture = picture
        pin_count = sum(1 for stop in stops if stop.pin)
        self._area_for_pins = _AREA_FOR_A_PIN * min(pin_count, _MOST_PINS_ON_ONE_MAP)

    def height_within(self, width: float, most_height: float) -> float:
        """Return the height that the map needs at this width, or `most_height` if that is less."""
        needed = self._image(width, most_height).height + PIN_DIAMETER
        return min(max(needed, self._area_for_pins / width), most_height)

    def width_within(self, most_width: float, height: float) -> float:
        """Return the width that the map needs at this height, or `most_width` if that is less."""
        height = max(height, 2 * PIN_DIAMETER)
        needed = self._image(most_width, height).width + PIN_DIAMETER
        return min(max(needed, self._area_for_pins / height), most_width)

    def block(self, width: float, height: float, stops: Sequence[Stop]) -> Block:
        """Return the map in the middle of this rectangle, with the pins of these stops."""
        image = self._image(width, height)
        left = (width - image.width) / 2
        top = (height - image.height) / 2
        places = {
            stop: Point(left + stop.pin.across * image.width, top + stop.pin.down * image.height)
            for stop in stops
            if stop.pin
        }

        # The pins are spread only now, since most layouts that are measured are never drawn.
        def draw(pen: Pen, x: float, y: float) -> None:
            centers = spread_pins(list(places.values()), width, height)
            image.draw(pen, x + left, y + top)
            with pen.moved(x, y):
                self._draw_pins(pen, places, centers)

        return Block(width, height, draw)

    def _image(self, width: float, height: float) -> Block:
        return self._picture.fitted(width - PIN_DIAMETER, height - PIN_DIAMETER)

    def _draw_pins(self, pen: Pen, places: dict[Stop, Point], centers: Sequence[Point]) -> None:
        """Draw each pin. One that has been moved gets a pointer to a dot at its stop's place."""
        accent = self._look.color("accent")
        paper = self._look.color("paper")
        pointers = [
            (place, _rim_toward(place, center))
            for place, center in zip(places.values(), centers, strict=True)
            if place != center
        ]
        # A white edge keeps a pointer clear of the streets under it.
        for color, weight in ((paper, _POINTER_HALO_WEIGHT), (accent, _POINTER_WEIGHT)):
            for place, rim in pointers:
                pen.line(*place, *rim, color, weight)
        for place, _ in pointers:
            pen.circle(*place, _DOT_RADIUS, accent, paper)
        radius = PIN_DIAMETER / 2
        for stop, center in zip(places, centers, strict=True):
            numbered_disk(self._look, stop).draw(pen, center.x - radius, center.y - radius)


def _rim_toward(place: Point, center: Point) -> Point:
    """Return the point at which a pointer from this place meets the pin with this center."""
    share = _POINTER_END / max(dist(place, center), _POINTER_END)
    return Point(center.x + (place.x - center.x) * share, center.y + (place.y - center.y) * share)
