"""The organizer's key: every puzzle solved."""

from generator.chapters.answers import answers_filled_in
from generator.chapters.page import Page
from generator.drawing.blocks import gap, kept, left_and_right, paginate
from generator.drawing.page_parts import banded, heading, masthead
from generator.drawing.pen import MM, Block
from generator.drawing.text import CENTER, text
from generator.event.loading import Event


def answer_key(event: Event, page: Page) -> list[Block]:
    """No pages if no chapter gives an answer."""
    look, say, width = page.look, page.say, page.width
    blocks: list[Block] = []
    for chapter in event.chapters:
        if solved := [*chapter.solution(page), *answers_filled_in(page, chapter.keys.answers)]:
            words = say("puzzle_code", code=chapter.code) if chapter.code else ""
            code = text(words, look.style("bold", 12), width / 3)
            title = heading(look, chapter.title, width - code.width - 4 * MM, 19)
            blocks += [gap(7 * MM), kept(left_and_right(title, code, width)), *solved]
    if not blocks:
        return []
    warning = text(say("organizer_only"), look.style("bold", 13), width, CENTER)
    top = [masthead(look, say("answer_key"), event.keys.name, gap(0), width, 30), gap(3 * MM)]
    top.append(banded(look, warning, width, 2 * MM))
    pages = paginate([*top, *blocks], page.room, [*top, gap(5 * MM)])
    return [page.framed(blocks) for blocks in pages]
