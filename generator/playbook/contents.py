"""The table of contents lists the parts of the playbook with their page numbers."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.chapters.density import Density
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import (
    Block,
    height_of,
    horizontal_line,
    keep_with_next,
    left_and_right,
    side_by_side,
    stack,
)
from generator.drawing.fonts import TextRun
from generator.drawing.pen import MM
from generator.drawing.tables import HEAD_RULE_WEIGHT
from generator.drawing.text import text_block, wrap_lines

_PAGE_NUMBER_WIDTH = 16 * MM
_LEAST_PADDING = 0.5 * MM
"""The entries are padded by at least this much, and by more if that fills their room."""


class ContentsEntry(NamedTuple):
    """A contents entry names one part of the playbook, and the page on which it starts."""

    title: str
    about: str
    """These words follow the title, and may be empty."""
    page_number: int


def contents_table(
    page: PageTemplate, entries: Sequence[ContentsEntry], height: float
) -> list[Block]:
    """Return the ruled entries, spaced out within limits so that they fill this height."""
    look = page.look
    rows = [_contents_row(page, entry) for entry in entries]
    padding_that_fills = (height - height_of(rows)) / (2 * len(rows)) if rows else 0
    most_padding = page.density.choose(1.2, 2, 4) * MM
    if padding_that_fills >= _LEAST_PADDING:
        padding = min(padding_that_fills, most_padding)
    else:
        # The entries need several pages, so there is no height to fill.
        padding = page.density.choose(0.5, 0.8, 1.8) * MM
    head_line = horizontal_line(page.width, look.color("ink"), HEAD_RULE_WEIGHT)
    line = horizontal_line(page.width, look.color("faint"))
    ruled_rows = [stack([side_by_side((0, row), padding=padding), line]) for row in rows]
    return [keep_with_next(head_line), *ruled_rows]


def _contents_row(page: PageTemplate, entry: ContentsEntry) -> Block:
    """Return an entry's title and its description, with its page number on the right."""
    look = page.look
    words_width = page.width - _PAGE_NUMBER_WIDTH
    title_style = look.style("bold", page.density.choose(10, 11.5, 14))
    about_style = look.style("text", page.density.choose(10, 10, 10.5), "muted")
    runs: list[TextRun] = [(entry.title, title_style)]
    if entry.about:
        runs.append((f" · {entry.about}", about_style))
    lines = wrap_lines(runs, words_width)
    if entry.about and (len(lines) > 1 or page.density is Density.ROOMY):
        title = text_block(entry.title, title_style, words_width)
        lines = [title, text_block(entry.about, about_style, words_width)]
    number_style = look.style("title", page.density.choose(11, 12.5, 18), "accent")
    number = text_block(str(entry.page_number), number_style, leading=1.1)
    return left_and_right(stack(lines), number, page.width)
