"""Each stop gets a one-sheet sign with its number and any clues, to be read through its window."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from generator.chapters.chapter import SMALLEST_SIGN_TYPE, Chapter, SignContent
from generator.chapters.page import PageTemplate
from generator.chapters.stop_marks import load_stop_picture, numbered_disk
from generator.chapters.stops import Stop
from generator.drawing.blocks import (
    TOPS,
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
from generator.drawing.text import CENTER, text_block, widest_word_width, wrap_lines
from generator.event.event import Event
from generator.files.message_words import quoted
from generator.files.messages import Message
from generator.playbook.stop_showcase import showcase_above_clues, showcase_alone

_TYPE_SIZES = (110, 96, 84, 72, 64, 56, 48, 44, SMALLEST_SIGN_TYPE)
_LEAST_AIR_IN_EMS = 1 / 4
"""Type is made smaller, while it can be, until each content has this much space above and below."""
_STOP_DISK_SIZE = 26 * MM
_STOP_NAME_LEFT = 31 * MM
_STOP_NAME_SIZES = (40, 36, 32)
_LONE_DISK_SIZE = 120 * MM
_SPACE_AROUND_SHOWCASE = 8 * MM
_SHOWCASE_TYPE_SIZES = (30, 26, 22, 18)
_LEAST_SHOWCASE_TYPE_SHARE = 0.35
"""Above a clue, the words about the stop have at least this share of the clue's type size."""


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

    name_size = _size_for_all_names(event.stops, page)
    signs = {}
    for stop in event.stops:
        head = _sign_head(event, page, stop, name_size)
        if contents := contents_by_stop.get(stop):
            with page.proof.catching_faults_at(contents[0].content.file_line):
                signs[stop] = _sign_with_clues(page, stop, head, contents)
        else:
            with page.proof.catching_faults_at(stop.file_line):
                signs[stop] = _sign_without_clues(page, stop, head)
    return signs


def has_clues_on_signs(event: Event) -> bool:
    """Tell whether any sign holds a riddle or part of a cipher's key, and so is kept secret."""
    return any(list(chapter.sign_contents()) for chapter in event.chapters)


def _sign_without_clues(page: PageTemplate, stop: Stop, head: Block) -> Block:
    """Return a sign that shows what is at the stop, or else its number again, very large."""
    look = page.look
    where_and_when = " · ".join(filter(None, [stop.address, stop.hours]))
    foot = text_block(where_and_when, look.style("text", 24, "muted"), page.width, CENTER)
    room = page.content_height - head.height - foot.height
    picture = load_stop_picture(page.proof, stop)
    if picture or stop.about:
        height = room - 2 * _SPACE_AROUND_SHOWCASE
        shown = showcase_alone(look, stop.about, picture, page.width, height)
    else:
        shown = centered(numbered_disk(look, stop, _LONE_DISK_SIZE), page.width)
    if shown is None:
        raise DoesNotFitError(
            Message(
                f"The words about the stop {quoted(stop.name)} do not fit its sign.",
                "Shorten them, or put them on fewer lines.",
            )
        )
    air = gap((room - shown.height) / 2)
    return page.finish_page([head, _rule(page), air, shown, air, foot])


def _sign_with_clues(
    page: PageTemplate, stop: Stop, head: Block, contents: Sequence[_ChapterContent]
) -> Block:
    """Return a stop's sign with its chapters' contents in the largest type that fits."""
    picture = load_stop_picture(page.proof, stop)
    titles = [_chapter_title(page, chapter) for chapter, _ in contents]
    room = page.content_height - head.height - height_of(titles)
    for size in _TYPE_SIZES:
        try:
            bodies = [stack(content.lay_out(page, size)) for _, content in contents]
        except DoesNotFitError:
            continue
        least_air = size * _LEAST_AIR_IN_EMS if size > SMALLEST_SIGN_TYPE else 0
        for showcase_size in _showcase_sizes_beside(size):
            shown = showcase_above_clues(page.look, stop.about, picture, page.width, showcase_size)
            above_clues = [_rule(page), gap(5 * MM), shown, gap(5 * MM)] if shown.height else []
            air = (room - height_of([*above_clues, *bodies])) / len(contents) / 2
            if air >= least_air:
                blocks = [head, *above_clues]
                for title, body in zip(titles, bodies, strict=True):
                    blocks += [title, gap(air), body, gap(air)]
                return page.finish_page(blocks)
    raise DoesNotFitError(
        Message(
            f"The sign for {quoted(stop.name)} holds too much to be read through a window.",
            "Give its text or the words about the stop fewer words or lines, move a clue to "
            "another stop, or spread a cipher over more stops.",
        )
    )


def _showcase_sizes_beside(clue_size: float) -> list[float]:
    """Return the type sizes to try for the words about a stop, with the largest first."""
    least = clue_size * _LEAST_SHOWCASE_TYPE_SHARE
    return [*(size for size in _SHOWCASE_TYPE_SIZES if size > least), least]


def _size_for_all_names(stops: Sequence[Stop], page: PageTemplate) -> float:
    """Return the largest size at which no stop's name needs more than two lines."""
    width = _names_width(page)

    def fits(name: str, size: float) -> bool:
        style = page.look.style("title", size)
        line_count = len(wrap_lines([(name, style)], width))
        return line_count <= 2 and widest_word_width(name, style) <= width

    sizes = (size for size in _STOP_NAME_SIZES if all(fits(stop.name, size) for stop in stops))
    return next(sizes, _STOP_NAME_SIZES[-1])


def _logo(page: PageTemplate) -> Block:
    return page.look.logo.fitted(35 * MM, 22 * MM) if page.look.logo else gap(0)


def _names_width(page: PageTemplate) -> float:
    """Return the width that a sign's head has for its names, between the disk and any logo."""
    return page.width - _STOP_NAME_LEFT - _logo(page).width - 3 * MM


def _sign_head(event: Event, page: PageTemplate, stop: Stop, name_size: float) -> Block:
    """Return the top of a sign: the stop's disk, the event's and the stop's names, and any logo."""
    look = page.look
    width = _names_width(page)
    event_name = text_block(event.keys.name, look.style("semibold", 20, "accent"), width)
    stop_name = fitted_title(look, stop.name, name_size, width, most_lines=2, color="ink")
    disk_and_names = side_by_side(
        (0, numbered_disk(look, stop, _STOP_DISK_SIZE)),
        (_STOP_NAME_LEFT, stack([event_name, stop_name])),
        align=TOPS,
    )
    return stack([left_and_right(disk_and_names, _logo(page), page.width, TOPS), gap(5 * MM)])


def _chapter_title(page: PageTemplate, chapter: Chapter) -> Block:
    """Return what stands over a chapter's content: a line, and its title beside its puzzle code."""
    look = page.look
    code_text = page.say("puzzle_code", code=chapter.code)
    code = text_block(code_text, look.style("semibold", 14), page.width / 3)
    title = fitted_title(look, chapter.title, 30, page.width - code.width - 4 * MM)
    return stack([_rule(page), gap(2 * MM), left_and_right(title, code, page.width)])


def _rule(page: PageTemplate) -> Block:
    """Return the colored line that divides the parts of a sign."""
    return horizontal_line(page.width, page.look.color("accent"), weight=2)
