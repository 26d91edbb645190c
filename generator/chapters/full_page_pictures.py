"""Image and PDF chapters give each of their pictures a whole page."""

from collections.abc import Callable, Sequence

from generator.chapters.answers import blank_answers
from generator.chapters.chapter import Chapter
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block, centered, height_of
from generator.drawing.page_parts import heading
from generator.drawing.pagination import PAGE_BREAK

FitPicture = Callable[[float, float], Block]
"""Such a function returns its picture as large as fits a width and a height."""

_MOST_OF_PAGE_FOR_ANSWERS = 0.4
"""Answers that need less of a page than this share the last picture's, rather than stand alone."""


def one_picture_per_page(
    chapter: Chapter, page: PageTemplate, pictures: Sequence[FitPicture]
) -> list[Block]:
    """Lay out a chapter whose pictures each fill a page, with its title above the first."""
    title = heading(page.look, chapter.title, page.width, 19)
    answers_height = height_of(blank_answers(page, chapter.keys.answers))
    answers_share_last_page = answers_height < page.content_height * _MOST_OF_PAGE_FOR_ANSWERS
    blocks = [title]
    for number, fit_picture in enumerate(pictures, 1):
        height = page.content_height
        if number == 1:
            height -= title.height
        else:
            blocks.append(PAGE_BREAK)
        if number == len(pictures) and answers_share_last_page:
            height -= answers_height
        picture = fit_picture(page.width, height)
        blocks.append(centered(picture, page.width))
    return chapter.break_into_pages(page, blocks)
