"""Each stop gets a one-sheet sign with its number and any clues, to be read through its window."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from generator.chapters.chapter import SMALLEST_SIGN_TYPE, Chapter, SignContent
from generator.chapters.page import PageTemplate
from generator.chapters.stop_marks import load_stop_picture, numbered_disk
from generator.chapters.stops import Stop
from generator.drawing.blocks import (
    Block,
    DoesNotFitError,
    centered,
    gap,
    height_of,
    horizontal_line,
    left_and_right,
    side_by_side,
    stack,
)
from generator.drawing.page_parts import fitted_title
from generator.drawing.pen import MM
from generator.drawing.text import CENTER, text_block
from generator.event.event import Event
from generator.files.message_words import quoted
from generator.files.messages import Message
from generator.playbook.stop_showcase import showcase

_TYPE_SIZES = (110, 96, 84, 72, 64, 56, 48, 44, SMALLEST_SIGN_TYPE)
_LEAST_AIR_IN_EMS = 1 / 4
"""Type is made smaller, while it can be, until each content has this much space above and below."""
_STOP_DISK_SIZE = 26 * MM
_STOP_NAME_LEFT = 31 * MM
_SHOWCASE_TYPE_SHARE = 0.35
"""Above a clue, the words about the stop are set at this share of the clue's type size."""
_SCALES_WITHOUT_CLUES = (1.3, 1.15, 1, 0.9, 0.8, 0.7, 0.6, 0.5)

_Showcase = Callable[[float], Block]
"""This lays out a stop's picture and the words about it, in type of the given size."""


class _ChapterContent(NamedTuple):
    """This pairs a sign's content with the chapter that it comes from."""

    chapter: Chapter
    content: SignContent


def clue_signs(event: Event, page: PageTemplate) -> dict[Stop, Block]:
    """Return each stop's sign, in walking order.

    A sign that cannot be made is left out, and its fault is recorded in the page's proof.
    """
    contents_by_stop: dict[Stop, list[_ChapterContent]] = defaultdict(list)
    for chapter in event.chapters:
        for content in chapter.sign_contents():
            contents_by_stop[content.stop].append(_ChapterContent(chapter, content))

    signs = {}
    for stop in event.stops:
        picture = load_stop_picture(page.proof, stop)
        showcase_at = partial(showcase, page.look, stop.about, picture, page.width)
        if contents := contents_by_stop.get(stop):
            with page.proof.catching_faults_at(contents[0].content.file_line):
                signs[stop] = _sign_with_clues(event, page, stop, showcase_at, contents)
        else:
            with page.proof.catching_faults_at(stop.file_line):
                signs[stop] = _sign_without_clues(event, page, stop, showcase_at)
    return signs


def has_clues_on_signs(event: Event) -> bool:
    """Tell whether any sign holds a riddle or part of a cipher's key, and so is kept secret."""
    return any(list(chapter.sign_contents()) for chapter in event.chapters)


def _sign_without_clues(
    event: Event, page: PageTemplate, stop: Stop, showcase_at: _Showcase
) -> Block:
    """Return a sign that is given over to the stop's number, its name and what is there."""
    look = page.look
    logo = look.logo.fitted(45 * MM, 22 * MM) if look.logo else gap(0)
    if look.logo:
        event_name = fitted_title(look, event.keys.name, 30, page.width - logo.width - 5 * MM, 2)
    else:
        event_name = fitted_title(look, event.keys.name, 30, page.width, 2, CENTER)
    line = horizontal_line(page.width, look.color("accent"), weight=2)
    head = stack([left_and_right(event_name, logo, page.width), gap(4 * MM), line])
    where_and_when = "\n".join(filter(None, [stop.address, stop.hours]))

    for scale in _SCALES_WITHOUT_CLUES:
        air = 8 * MM * scale
        # The disk shrinks faster than the type, to make way for a picture.
        disk_size = 70 * MM * scale**1.5
        blocks = [
            centered(numbered_disk(look, stop, disk_size), page.width),
            gap(air / 2),
            fitted_title(look, stop.name, 60 * scale, page.width, 2, CENTER, color="ink"),
            text_block(where_and_when, look.style("text", 22 * scale, "muted"), page.width, CENTER),
        ]
        shown = showcase_at(32 * scale)
        if shown.height:
            blocks += [gap(air), shown]
        spare = page.content_height - head.height - height_of(blocks)
        if spare >= 2 * air:
            return page.finish_page([head, gap(spare / 2), *blocks])
    raise DoesNotFitError(
        Message(
            f"The words about the stop {quoted(stop.name)} do not fit its sign.",
            "Shorten them, or put them on fewer lines.",
        )
    )


def _sign_with_clues(
    event: Event,
    page: PageTemplate,
    stop: Stop,
    showcase_at: _Showcase,
    contents: Sequence[_ChapterContent],
) -> Block:
    """Return a stop's sign with its chapters' contents in the largest type that fits."""
    head = _sign_head(event, page, stop)
    titles = [_chapter_title(page, chapter) for chapter, _ in contents]
    room = page.content_height - head.height - height_of(titles)
    for size in _TYPE_SIZES:
        try:
            bodies = [stack(content.lay_out(page, size)) for _, content in contents]
        except DoesNotFitError:
            continue
        shown = showcase_at(size * _SHOWCASE_TYPE_SHARE)
        above_clues = [shown, gap(6 * MM)] if shown.height else []
        air = (room - height_of([*above_clues, *bodies])) / len(contents) / 2
        least_air = size * _LEAST_AIR_IN_EMS if size > SMALLEST_SIGN_TYPE else 0
        if air >= least_air:
            blocks = [head, *above_clues]
            for title, body in zip(titles, bodies, strict=True):
                blocks += [title, gap(air), body, gap(air)]
            return page.finish_page(blocks)
    raise DoesNotFitError(
        Message(
            f"The sign for {quoted(stop.name)} holds too much to be read through a window.",
            "Shorten its text or the words about the stop, move a clue to another stop, or spread "
            "a cipher over more stops.",
        )
    )


def _sign_head(event: Event, page: PageTemplate, stop: Stop) -> Block:
    """Return the top of a sign: the stop's disk, the event's and the stop's names, and any logo."""
    look = page.look
    logo = look.logo.fitted(35 * MM, 22 * MM) if look.logo else gap(0)
    names_width = page.width - _STOP_NAME_LEFT - logo.width - 3 * MM
    event_name = text_block(event.keys.name, look.style("semibold", 20, "accent"), names_width)
    stop_name = fitted_title(look, stop.name, 40, names_width, most_lines=2, color="ink")
    disk_and_names = side_by_side(
        (0, numbered_disk(look, stop, _STOP_DISK_SIZE)),
        (_STOP_NAME_LEFT, stack([event_name, stop_name])),
    )
    return stack([left_and_right(disk_and_names, logo, page.width), gap(5 * MM)])


def _chapter_title(page: PageTemplate, chapter: Chapter) -> Block:
    """Return what stands over a chapter's content: a line, and its title beside its puzzle code."""
    look = page.look
    code_text = page.say("puzzle_code", code=chapter.code)
    code = text_block(code_text, look.style("semibold", 14), page.width / 3)
    title = fitted_title(look, chapter.title, 30, page.width - code.width - 4 * MM)
    line = horizontal_line(page.width, look.color("accent"), weight=2)
    return stack([line, gap(2 * MM), left_and_right(title, code, page.width)])
