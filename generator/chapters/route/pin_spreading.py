"""Pins that would overlap on a map are moved apart, each to a free spot near its place."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import atan2, cos, dist, hypot, sin, tau
from statistics import fmean

from generator.chapters.stop_marks import PIN_DIAMETER
from generator.drawing.pen import MM, Point

PIN_SPACING = PIN_DIAMETER + 0.5 * MM
"""A moved pin's center stays this far from every other pin's."""
_PIN_RADIUS = PIN_DIAMETER / 2
_CLEAR_OF_PLACE = _PIN_RADIUS + 1.2 * MM
"""A moved pin's center stays this far from every stop's place, so that it hides no dot."""
_SHORTEST_POINTER = _PIN_RADIUS + 3 * MM
_SEARCH_STEP = 2 * MM
_SPOTS_COMPARED = 40
"""A pin looks at this many free spots for one whose pointer passes under no other pin."""
_NEIGHBORHOOD = 2 * PIN_DIAMETER
_LEAST_GAIN = 0.01


def spread_pins(places: Sequence[Point], width: float, height: float) -> list[Point]:
    """Return the center of each place's pin, within a rectangle of this size.

    A pin that overlaps no other stays on its place. The others move, and their pointers do not
    cross.
    """
    crowded = [index for index in range(len(places)) if _overlaps_another(index, places)]
    centers = dict(enumerate(places))
    for index in crowded:
        del centers[index]
    for index in crowded:
        centers[index] = _spot_for(places[index], places, list(centers.values()), width, height)
    _untangle(crowded, places, centers)
    return [centers[index] for index in range(len(places))]


def _overlaps_another(index: int, places: Sequence[Point]) -> bool:
    others = [*places[:index], *places[index + 1 :]]
    return not _is_clear_of(places[index], others, PIN_DIAMETER)


def _is_clear_of(spot: Point, others: Sequence[Point], distance: float) -> bool:
    return all(dist(spot, other) >= distance for other in others)


def _spot_for(
    place: Point, places: Sequence[Point], pins: Sequence[Point], width: float, height: float
) -> Point:
    """Return the best spot for a place's pin, given the pins that are on the map already.

    On a map so full that every free spot would hide a dot, it hides a dot rather than a pin.
    """
    outward = _direction_away_from_neighbors(place, places)
    for dots in (places, ()):
        free_spots = (
            spot
            for spot in _spots_around(place, outward, width, height)
            if _is_clear_of(spot, pins, PIN_SPACING) and _is_clear_of(spot, dots, _CLEAR_OF_PLACE)
        )
        nearest = None
        for spot in islice(free_spots, _SPOTS_COMPARED):
            if all(_distance_to_pointer(pin, place, spot) >= _PIN_RADIUS for pin in pins):
                return spot
            nearest = nearest or spot
        if nearest:
            return nearest
    return place


def _direction_away_from_neighbors(place: Point, places: Sequence[Point]) -> float:
    """Return the angle that leads from the middle of a place's neighbors through the place."""
    neighbors = [other for other in places if dist(place, other) < _NEIGHBORHOOD]
    middle_x = fmean(neighbor.x for neighbor in neighbors)
    middle_y = fmean(neighbor.y for neighbor in neighbors)
    return atan2(place.y - middle_y, place.x - middle_x)


def _spots_around(place: Point, outward: float, width: float, height: float) -> Iterator[Point]:
    """Yield spots in the rectangle in ever wider rings, each starting at the angle `outward`."""
    radius = _SHORTEST_POINTER
    while radius < hypot(width, height):
        count = round(tau * radius / _SEARCH_STEP)
        for step in sorted(range(-count // 2, count // 2), key=abs):
            angle = outward + tau * step / count
            x = place.x + radius * cos(angle)
            y = place.y + radius * sin(angle)
            if min(x, y, width - x, height - y) >= _PIN_RADIUS:
                yield Point(x, y)
        radius += _SEARCH_STEP


def _distance_to_pointer(point: Point, start: Point, end: Point) -> float:
    """Return how far a point lies from the straight line between two others."""
    across = end.x - start.x
    down = end.y - start.y
    share = ((point.x - start.x) * across + (point.y - start.y) * down) / (across**2 + down**2)
    share = min(max(share, 0), 1)
    return dist(point, (start.x + share * across, start.y + share * down))


def _untangle(moved: Sequence[int], places: Sequence[Point], centers: dict[int, Point]) -> None:
    """Swap moved pins while that shortens their pointers, as it does whenever two of them cross."""
    has_swapped = True
    while has_swapped:
        has_swapped = False
        for a, b in combinations(moved, 2):
            as_they_are = dist(places[a], centers[a]) + dist(places[b], centers[b])
            swapped = dist(places[a], centers[b]) + dist(places[b], centers[a])
            if swapped < as_they_are - _LEAST_GAIN:
                centers[a], centers[b] = centers[b], centers[a]
                has_swapped = True
