"""This module warns when a few lines on a page of their own cost a whole sheet."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from generator.chapters.page import PageTemplate
from generator.drawing.blocks import height_of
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
    could_move: bool = False
    """This is set on a chapter of mere words, which could as well stand in another."""


class _Overrun(NamedTuple):
    """A part's last page has only these lines, and it would have `shorter_length` without them."""

    line_count: int
    part_index: int
    shorter_length: Length

    @property
    def is_whole_part(self) -> bool:
        return self.shorter_length.page_count == 0


def warn_of_costly_overruns(
    parts: Sequence[PartOfPlaybook], offers: Sequence[Offer], page: PageTemplate
) -> None:
    """Warn of the parts to shorten, if cutting a few lines from them would save a sheet."""
    page_count = plan_fewest_sheets(offers).next_page
    found = (_overrun_of(part, index, page) for index, part in enumerate(parts))
    needed = [overrun for overrun in found if overrun]
    if _page_count_without(needed, offers) == page_count:
        return
    # Ask for as little cutting as will do, by sparing whole chapters and long overruns first.
    for overrun in sorted(needed, key=lambda each: (not each.is_whole_part, -each.line_count)):
        others = [other for other in needed if other != overrun]
        if _page_count_without(others, offers) < page_count:
            needed = others

    shorter_count = _page_count_without(needed, offers)
    for overrun in needed:
        part = parts[overrun.part_index]
        others_titles = [quoted(parts[o.part_index].title) for o in needed if o != overrun]
        lines = counted(overrun.line_count, "line")
        if overrun.is_whole_part:
            fault = f"takes a whole page for about {lines}"
            mend = "Move its words into another chapter"
            if others_titles:
                mend += f", save a page in {listed(others_titles)} too"
        else:
            fault = f"runs on to another page by about {lines}"
            mend = f"Shorten {listed(['it', *others_titles])}"
        page.proof.warn(
            part.file_line,
            f"{quoted(part.title)} {fault}, which costs a sheet in every playbook. "
            f"{mend}, and the playbook has {shorter_count} pages instead of {page_count}.",
        )


def _overrun_of(part: PartOfPlaybook, part_index: int, page: PageTemplate) -> _Overrun | None:
    """Return the overrun of a part's shortest layout, or None unless it is only a few lines."""

    def pages_and_last_lines(layout: Layout) -> tuple[int, int]:
        height = sum(map(used_height_of, layout.pages[-1:]))
        if len(layout.pages) == 1:
            height -= height_of(page.title_blocks(part.title))
        return len(layout.pages), max(ceil(height / _LINE_HEIGHT), 1)

    shortest = min(part.layouts, key=pages_and_last_lines)
    page_count, line_count = pages_and_last_lines(shortest)
    if line_count > _MOST_LINES or (page_count < 2 and not part.could_move):
        return None
    left_page = shortest.length.left_page
    if left_page == page_count - 2:
        # The page that it had to face is the one that goes.
        left_page = None
    shorter = shortest.length._replace(page_count=page_count - 1, left_page=left_page)
    return _Overrun(line_count, part_index, shorter)


def _page_count_without(overruns: Sequence[_Overrun], offers: Sequence[Offer]) -> int:
    """Return how many pages the playbook would have if these overruns were cut."""
    shortened = list(offers)
    for overrun in overruns:
        lengths = [*offers[overrun.part_index].lengths, overrun.shorter_length]
        shortened[overrun.part_index] = offers[overrun.part_index]._replace(lengths=lengths)
    return plan_fewest_sheets(shortened).next_page
