"""A sheet for each stop that has something to show, to be read through its window."""

from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress

from generator.chapters.chapter import SMALLEST_SIGN_TYPE, Chapter, Notice
from generator.chapters.page import Page
from generator.chapters.stop_marks import disk
from generator.chapters.stops import Stop
from generator.drawing.blocks import (
    DoesNotFitError,
    beside,
    column,
    gap,
    height_of,
    left_and_right,
    rule,
)
from generator.drawing.page_parts import title_of
from generator.drawing.pen import MM, Block
from generator.drawing.text import text
from generator.event.loading import Event
from generator.files.errors import quoted

_SIZES = (110, 96, 84, 72, 64, 56, 48, 44, SMALLEST_SIGN_TYPE)
_Shown = Sequence[tuple[Chapter, Notice]]


def clue_signs(event: Event, page: Page) -> dict[Stop, Block]:
    """In walking order."""
    shown: dict[Stop, list[tuple[Chapter, Notice]]] = defaultdict(list)
    for chapter in event.chapters:
        for notice in chapter.notices():
            shown[notice.stop].append((chapter, notice))
    sheets = {}
    for stop in sorted(shown):
        with page.proof.at(shown[stop][0][1].spot):
            sheets[stop] = _sheet(event, page, stop, shown[stop])
    return sheets


def _sheet(event: Event, page: Page, stop: Stop, shown: _Shown) -> Block:
    head = _head(event, page, stop)
    titles = [_title(page, chapter) for chapter, _ in shown]
    room = page.room - head.height - height_of(titles)
    for size in _SIZES:
        with suppress(DoesNotFitError):
            bodies = [column(notice.blocks(page, size)) for _, notice in shown]
            air = (room - height_of(bodies)) / len(shown) / 2
            if air >= (size / 4 if size > SMALLEST_SIGN_TYPE else 0):
                parts = zip(titles, bodies, strict=True)
                blocks = [b for title, body in parts for b in (title, gap(air), body, gap(air))]
                return page.framed([head, *blocks])
    raise DoesNotFitError(
        f"The sign for {quoted(stop.name)} holds too much to be read through a window. Shorten its "
        "text, move a clue to another stop, or spread a cipher over more stops."
    )


def _head(event: Event, page: Page, stop: Stop) -> Block:
    look, indent = page.look, 31 * MM
    logo = look.logo.fitted(35 * MM, 22 * MM) if look.logo else gap(0)
    room = page.width - indent - logo.width - 3 * MM
    name = title_of(look, stop.name, 40, room, 2, color="ink")
    over = text(event.keys.name, look.style("semibold", 20, "accent"), room)
    words = beside((0, disk(look, stop, 26 * MM)), (indent, column([over, name])))
    return column([left_and_right(words, logo, page.width), gap(5 * MM)])


def _title(page: Page, chapter: Chapter) -> Block:
    look, width = page.look, page.width
    code = text(page.say("puzzle_code", code=chapter.code), look.style("semibold", 14), width / 3)
    title = title_of(look, chapter.title, 30, width - code.width - 4 * MM)
    return column(
        [rule(width, look.color("accent"), 2), gap(2 * MM), left_and_right(title, code, width)]
    )
