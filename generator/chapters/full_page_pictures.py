"""Pictures that each fill a page."""

from collections.abc import Callable, Sequence

from generator.chapters.answers import answer_places
from generator.chapters.chapter import Chapter
from generator.chapters.page import Page
from generator.drawing.blocks import PAGE_BREAK, centered, height_of
from generator.drawing.page_parts import heading
from generator.drawing.pen import Block

Fitted = Callable[[float, float], Block]
"""As large as fits a width and a height."""


def full_pages(chapter: Chapter, page: Page, pictures: Sequence[Fitted]) -> list[Block]:
    title = heading(page.look, chapter.title, page.width, 19)
    # A few answers share the last page rather than stand alone on the next.
    answers = height_of(answer_places(page, chapter.keys.answers))
    blocks = [title]
    for number, fitted in enumerate(pictures, 1):
        room = page.room - (title.height if number == 1 else 0)
        if number == len(pictures) and answers < page.room * 0.4:
            room -= answers
        if number > 1:
            blocks.append(PAGE_BREAK)
        blocks.append(centered(fitted(page.width, room), page.width))
    return chapter.flowed(page, blocks)
