"""Each stop that has something to show gets a one-sheet sign, to be read through its window."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from generator.chapters.chapter import SMALLEST_SIGN_TYPE, Chapter, Notice
from generator.chapters.page import Page
from generator.chapters.stop_marks import disk
from generator.chapters.stops import Stop
from generator.drawing.blocks import (
    DoesNotFitError,
    gap,
    height_of,
    horizontal_line,
    left_and_right,
    side_by_side,
    stack,
)
from generator.drawing.page_parts import fitted_title
from generator.drawing.pen import MM, Block
from generator.drawing.text import text_block
from generator.event.loading import Event
from generator.files.message_words import quoted

_TYPE_SIZES = (110, 96, 84, 72, 64, 56, 48, 44, SMALLEST_SIGN_TYPE)
_LEAST_AIR_IN_EMS = 1 / 4
"""Type is made smaller, while it can be, until a notice has this much space above and below."""
_STOP_DISK_SIZE = 26 * MM
_STOP_NAME_LEFT = 31 * MM


class _ChapterNotice(NamedTuple):
    """This pairs a notice with the chapter that puts it on a sign."""

    chapter: Chapter
    notice: Notice


def clue_signs(event: Event, page: Page) -> dict[Stop, Block]:
    """Return the sign for each stop that has one, in walking order.

    A sign that cannot be made is left out, and its fault is recorded in the page's proof.
    """
    notices_by_stop: dict[Stop, list[_ChapterNotice]] = defaultdict(list)
    for chapter in event.chapters:
        for notice in chapter.notices():
            notices_by_stop[notice.stop].append(_ChapterNotice(chapter, notice))

    signs = {}
    for stop in sorted(notices_by_stop):
        notices = notices_by_stop[stop]
        with page.proof.catching_faults_at(notices[0].notice.file_line):
            signs[stop] = _sign_for_stop(event, page, stop, notices)
    return signs


def _sign_for_stop(
    event: Event, page: Page, stop: Stop, notices: Sequence[_ChapterNotice]
) -> Block:
    """Return one stop's sign, with its notices in the largest type that fits."""
    head = _sign_head(event, page, stop)
    titles = [_chapter_title(page, chapter) for chapter, _ in notices]
    room = page.room - head.height - height_of(titles)
    for size in _TYPE_SIZES:
        try:
            bodies = [stack(notice.blocks(page, size)) for _, notice in notices]
        except DoesNotFitError:
            continue
        air = (room - height_of(bodies)) / len(notices) / 2
        least_air = size * _LEAST_AIR_IN_EMS if size > SMALLEST_SIGN_TYPE else 0
        if air >= least_air:
            blocks = [head]
            for title, body in zip(titles, bodies, strict=True):
                blocks += [title, gap(air), body, gap(air)]
            return page.framed(blocks)
    raise DoesNotFitError(
        f"The sign for {quoted(stop.name)} holds too much to be read through a window. Shorten its "
        "text, move a clue to another stop, or spread a cipher over more stops."
    )


def _sign_head(event: Event, page: Page, stop: Stop) -> Block:
    """Return the top of a sign: the stop's disk, the event's and the stop's names, and any logo."""
    look = page.look
    logo = look.logo.fitted(35 * MM, 22 * MM) if look.logo else gap(0)
    names_width = page.width - _STOP_NAME_LEFT - logo.width - 3 * MM
    event_name = text_block(event.keys.name, look.style("semibold", 20, "accent"), names_width)
    stop_name = fitted_title(look, stop.name, 40, names_width, most_lines=2, color="ink")
    disk_and_names = side_by_side(
        (0, disk(look, stop, _STOP_DISK_SIZE)), (_STOP_NAME_LEFT, stack([event_name, stop_name]))
    )
    return stack([left_and_right(disk_and_names, logo, page.width), gap(5 * MM)])


def _chapter_title(page: Page, chapter: Chapter) -> Block:
    """Return what stands over a notice: a line, and the chapter's title beside its puzzle code."""
    look = page.look
    code_text = page.say("puzzle_code", code=chapter.code)
    code = text_block(code_text, look.style("semibold", 14), page.width / 3)
    title = fitted_title(look, chapter.title, 30, page.width - code.width - 4 * MM)
    line = horizontal_line(page.width, look.color("accent"), weight=2)
    return stack([line, gap(2 * MM), left_and_right(title, code, page.width)])
