"""A chapter is laid out on a `PageTemplate`, which knows its size, its look and its footer."""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass, replace
from typing import Self

from generator.chapters.density import Density
from generator.drawing.blocks import (
    Block,
    gap,
    height_of,
    horizontal_line,
    keep_with_next,
    page_with_foot,
    stack,
)
from generator.drawing.look import Look
from generator.drawing.page_parts import fitted_title, footer, heading
from generator.drawing.pagination import paginate
from generator.drawing.paper import Sheet
from generator.drawing.pen import MM
from generator.printing.proof import Proof
from generator.wording.page_phrases import Phrases

_WIDEST_PUZZLE_CODE = "WWWW"
_GAP_ABOVE_NOTES = 8 * MM
_NOTE_LINE_SPACING = 9 * MM
_FEWEST_NOTE_LINES = 3
"""Fewer lines than this are not worth a heading."""


@dataclass(frozen=True, eq=False)
class FinishedPage(Block):
    """A finished page has its margins and its footer, and knows how full it is."""

    used_height: float = 0
    """The content has this height, not counting any lines for notes that fill out the page."""


def facing_next_page(finished_page: Block) -> Block:
    """Mark a finished page as one that must lie on the left, opposite the page after it.

    Only the first such page of a chapter is honored.
    """
    return keep_with_next(finished_page)


class PageTemplate:
    """A page is half a sheet in the playbook, and a whole one for signs and the answer key."""

    def __init__(
        self, sheet: Sheet, look: Look, say: Phrases, proof: Proof, large_print: bool = False
    ) -> None:
        self.sheet = sheet
        self.look = look
        self.say = say
        self.proof = proof
        self.large_print = large_print
        """Large print applies only to a game's rules and pad."""
        self.density = Density.USUAL
        """A flexible chapter takes its sizes and its spaces from this."""
        self.margin = 10 * MM if sheet.shares > 1 else 15 * MM
        paper_width, paper_height = sheet.share_size
        self.width = paper_width - 2 * self.margin
        self.height = paper_height - 2 * self.margin
        # A puzzle's code may push a long footer onto another line.
        tallest_footer = footer(look, say("puzzle_code", code=_WIDEST_PUZZLE_CODE), self.width)
        self.content_height = self.height - tallest_footer.height - 4 * MM
        """This much of the height is left for content, above the footer."""

    def at_density(self, density: Density) -> Self:
        """Return a copy of this template on which chapters are set at another density."""
        template = copy(self)
        template.density = density
        return template

    def title_blocks(self, title: str) -> list[Block]:
        """Lay out a chapter's title, on two lines at most, and the space under it."""
        block = fitted_title(self.look, title, 30, self.width, most_lines=2)
        return [keep_with_next(block), gap(self.density.choose(2, 4, 4) * MM)]

    def break_into_pages(
        self, blocks: Sequence[Block], code: str = "", *, with_notes: bool = False
    ) -> list[Block]:
        """Break the blocks into finished pages, with `code` in each footer.

        If `with_notes` is set, lines for notes fill the rest of the last page.
        """
        *full_pages, last_page = paginate(blocks, self.content_height)
        used_height = height_of(last_page)
        height_left = self.content_height - used_height - _GAP_ABOVE_NOTES
        if with_notes and (notes := self.note_lines(height_left)):
            last_page += [gap(_GAP_ABOVE_NOTES), *notes]
        finished_last_page = replace(self.finish_page(last_page, code), used_height=used_height)
        return [*(self.finish_page(content, code) for content in full_pages), finished_last_page]

    def finish_page(self, blocks: Sequence[Block], code: str = "") -> FinishedPage:
        """Make one finished page of the blocks, with margins and with `code` in its footer."""
        page_footer = footer(self.look, code, self.width)
        content = page_with_foot(
            self._with_slip_at_foot(blocks), page_footer, self.width, self.height
        )
        page = self.sheet.with_margin(content, self.margin)
        is_cut = any(block.is_cut for block in blocks)
        return FinishedPage(
            page.width, page.height, page.draw, is_cut=is_cut, used_height=height_of(blocks)
        )

    def _with_slip_at_foot(self, blocks: Sequence[Block]) -> Sequence[Block]:
        """Move any slip down, so that cutting it off takes as little of the leaf as can be."""
        cut_index = next((index for index, block in enumerate(blocks) if block.is_cut), len(blocks))
        slip = blocks[cut_index:]
        has_lines_to_write_on = any(block.headroom for block in slip)
        if not has_lines_to_write_on:
            return blocks
        return [*blocks[:cut_index], gap(self.content_height - height_of(blocks)), *slip]

    def note_lines(self, height: float) -> list[Block]:
        """Lay out a heading and as many lines for notes as fit, or nothing if only a few do."""
        title = heading(self.look, self.say("notes_page"), self.width, 19)
        line_count = int((height - title.height) / _NOTE_LINE_SPACING)
        if line_count < _FEWEST_NOTE_LINES:
            return []
        line = stack(
            [gap(_NOTE_LINE_SPACING), horizontal_line(self.width, self.look.color("faint"))]
        )
        return [title] + [line] * line_count
