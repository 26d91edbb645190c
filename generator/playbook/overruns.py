"""This module warns when a few lines that run on to a new page cost a whole sheet."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block
from generator.files.errors import FileLine
from generator.files.message_words import quoted
from generator.playbook.fewest_sheets import Length, Offer, plan_fewest_sheets
from generator.playbook.layouts import Layout, used_height_of
from generator.wording.numbers_and_lists import counted, listed

_LINE_HEIGHT = 13
"""An overrun is told in lines of tightly set text, which are about this high."""
_MOST_LINES = 10
"""A longer overrun is more than a few lines, and is not worth a warning."""


class PartOfPlaybook(NamedTuple):
    """This holds what a warning needs to know about the welcome or a chapter."""

    title: str
    file_line: FileLine
    layouts: Sequence[Layout]


class _Overrun(NamedTuple):
    """A part runs over by these lines, and would have `shorter_length` without them."""

    line_count: int
    part_index: int
    shorter_length: Length


def warn_of_costly_overruns(
    parts: Sequence[PartOfPlaybook], offers: Sequence[Offer], page: PageTemplate
) -> None:
    """Warn of the parts to shorten, if cutting a few lines from them would save a sheet."""
    page_count = plan_fewest_sheets(offers).next_page
    found = (_overrun_of(part, index) for index, part in enumerate(parts))
    needed = [overrun for overrun in found if overrun]
    if _page_count_without(needed, offers) == page_count:
        return
    # Ask for as little cutting as will do, by sparing the longest overruns first.
    for overrun in sorted(needed, reverse=True):
        others = [other for other in needed if other != overrun]
        if _page_count_without(others, offers) < page_count:
            needed = others

    shorter_count = _page_count_without(needed, offers)
    for overrun in needed:
        part = parts[overrun.part_index]
        others_titles = [quoted(parts[o.part_index].title) for o in needed if o != overrun]
        what_to_shorten = listed(["it", *others_titles])
        page.proof.warn(
            part.file_line,
            f"{quoted(part.title)} runs on to another page by about "
            f"{counted(overrun.line_count, 'line')}, which costs a sheet in every playbook. "
            f"Shorten {what_to_shorten}, and the playbook has {shorter_count} pages "
            f"instead of {page_count}.",
        )


def _overrun_of(part: PartOfPlaybook, part_index: int) -> _Overrun | None:
    """Return the overrun of a part's shortest layout, or None unless it is only a few lines."""

    def pages_and_last_lines(layout: Layout) -> tuple[int, int]:
        return len(layout.pages), _line_count_of(layout.pages[-1:])

    shortest = min(part.layouts, key=pages_and_last_lines)
    page_count, line_count = pages_and_last_lines(shortest)
    if page_count < 2 or line_count > _MOST_LINES:
        return None
    left_page = shortest.length.left_page
    if left_page == page_count - 2:
        # The page that it had to face is the one that goes.
        left_page = None
    shorter = shortest.length._replace(page_count=page_count - 1, left_page=left_page)
    return _Overrun(line_count, part_index, shorter)


def _line_count_of(pages: Sequence[Block]) -> int:
    return ceil(sum(map(used_height_of, pages)) / _LINE_HEIGHT)


def _page_count_without(overruns: Sequence[_Overrun], offers: Sequence[Offer]) -> int:
    """Return how many pages the playbook would have if these overruns were cut."""
    shortened = list(offers)
    for overrun in overruns:
        lengths = [*offers[overrun.part_index].lengths, overrun.shorter_length]
        shortened[overrun.part_index] = offers[overrun.part_index]._replace(lengths=lengths)
    return plan_fewest_sheets(shortened).next_page
