"""The answer key is for the organizer, and shows every puzzle solved."""

from generator.chapters.answers import filled_answers
from generator.chapters.chapter import Chapter
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block, gap, keep_with_next, left_and_right
from generator.drawing.page_parts import heading, masthead, on_tinted_band
from generator.drawing.pagination import paginate
from generator.drawing.pen import MM
from generator.drawing.text import CENTER, text_block
from generator.event.event import Event


def answer_key(event: Event, page: PageTemplate) -> list[Block]:
    """Return the pages of the answer key, or no pages if no chapter gives an answer."""
    blocks: list[Block] = []
    for chapter in event.chapters:
        solution = [*chapter.solution(page), *filled_answers(page, chapter.keys.answers)]
        if solution:
            blocks += [gap(7 * MM), _chapter_heading(page, chapter), *solution]
    if not blocks:
        return []
    top = _title_and_warning(event, page)
    pages = paginate([*top, *blocks], page.content_height, top=[*top, gap(5 * MM)])
    return [page.finish_page(page_blocks) for page_blocks in pages]


def _title_and_warning(event: Event, page: PageTemplate) -> list[Block]:
    """Return what starts every page: the title, and the warning that it is not for players."""
    look = page.look
    no_corner = gap(0)
    title = masthead(look, page.say("answer_key"), event.keys.name, no_corner, page.width, size=30)
    warning = text_block(page.say("organizer_only"), look.style("bold", 13), page.width, CENTER)
    return [title, gap(3 * MM), on_tinted_band(look, warning, page.width, padding=2 * MM)]


def _chapter_heading(page: PageTemplate, chapter: Chapter) -> Block:
    """Return a chapter's title, with its puzzle code on the right if it has one."""
    code_text = page.say("puzzle_code", code=chapter.code) if chapter.code else ""
    code = text_block(code_text, page.look.style("bold", 12), page.width / 3)
    title = heading(page.look, chapter.title, page.width - code.width - 4 * MM, size=19)
    return keep_with_next(left_and_right(title, code, page.width))
