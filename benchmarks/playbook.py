"""The processor time of playbooks with many layouts to choose from."""

import os
from collections.abc import Iterator
from pathlib import Path

from PIL import Image

from benchmarks.measure import Figure, processor_ratio, python, scorepad
from tests.support.files import event

EARLIER_CHECKOUT = os.environ.get("EARLIER_CHECKOUT")
"""This may give the absolute path of another version's folder, to compare this one with."""
_LINES_THAT_JUST_OVERRUN = 43
"""Such a chapter is tried at every density, and is a candidate for the advice to shorten it."""


def _event_with_stops(count: int) -> Path:
    """Write an event whose stops each have words, a picture of their own, a clue and a stamp."""
    stops = []
    for number in range(count):
        picture = f"stop-{number}.jpg"
        Image.effect_mandelbrot((900, 600), (-2, -1, 1, 1), 20 + number).save(picture)
        about = "Try a game of fish and ladders here, and ask how it was made."
        stops.append({"name": f"Stop {number}", "about": about, "picture": picture})
    clues = [{"stop": stop["name"], "ask": "Which bird?", "answer": "HERON"} for stop in stops]
    chapters = [
        {"title": "Route", "route": {}},
        {"title": "Hunt", "hunt": {"clues": clues}},
        {"title": "Passport", "stamps": "all"},
    ]
    return event(f"stops-{count}.yaml", stops=stops, chapters=chapters)


def _event_with_chapters(count: int) -> Path:
    """Write an event whose chapters each run a few lines over a page."""
    chapters = []
    for number in range(count):
        lines = [f"Count the doors of house {number}-{n}." for n in range(_LINES_THAT_JUST_OVERRUN)]
        chapters.append({"title": f"Walk {number}", "text": "\n".join(lines)})
    return event(f"chapters-{count}.yaml", chapters=chapters)


def figures() -> Iterator[Figure]:
    sizes = {
        "80 stops with pictures, against 8": (_event_with_stops(80), _event_with_stops(8)),
        "50 long chapters, against 5": (_event_with_chapters(50), _event_with_chapters(5)),
    }
    for what, (large, usual) in sizes.items():
        yield processor_ratio(what, scorepad("build", large), scorepad("build", usual), at_most=10)
    if EARLIER_CHECKOUT:
        start_earlier = python(
            f"import sys; sys.path.insert(0, {EARLIER_CHECKOUT!r})\n"
            "from generator.__main__ import main; main()"
        )
        yield processor_ratio(
            "Greenwood kit, against the earlier version",
            scorepad("build", "greenwood-games", "-o", "now"),
            [*start_earlier, "build", "greenwood-games", "-o", "earlier"],
            at_most=1.1,
        )
