"""A layout is one way to set a part of the playbook, as finished pages."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from generator.chapters.page import FinishedPage, PageTemplate
from generator.drawing.blocks import Block
from generator.files.errors import Fault, FileLine
from generator.playbook.fewest_sheets import DENSITY_COSTS, NEARLY_EMPTY_PAGE_COST, Length

_NEARLY_EMPTY_SHARE = 1 / 3
"""A page after a part's first is nearly empty if its content fills less of it than this."""


@dataclass(frozen=True)
class Layout:
    """A layout holds its faults too, since they count only if it is the one that is printed."""

    pages: Sequence[Block]
    cost: int
    faults: Sequence[Fault] = ()

    @property
    def has_errors(self) -> bool:
        return any(not fault.is_warning for fault in self.faults)

    @property
    def length(self) -> Length:
        left_pages = (index for index, page in enumerate(self.pages) if page.keep_with_next)
        return Length(
            page_count=len(self.pages),
            cost=self.cost,
            left_page=next(left_pages, None),
            starts_with_slip=any(page.is_cut for page in self.pages[:1]),
            ends_with_slip=any(page.is_cut for page in self.pages[-1:]),
        )


def try_layout(
    lay_out: Callable[[PageTemplate], Sequence[Block]], page: PageTemplate, file_line: FileLine
) -> Layout:
    """Lay a part out at the page's density. If that fails, its layout is a blank page and a fault.

    The fault is reported at `file_line`, and is not yet recorded in the page's proof.
    """
    pages: Sequence[Block] = [page.finish_page([])]
    with page.proof.holding_faults_back() as faults, page.proof.catching_faults_at(file_line):
        pages = lay_out(page)
    cost = DENSITY_COSTS[page.density] + cost_of_nearly_empty_pages(pages, page)
    return Layout(pages, cost, faults)


def cost_of_nearly_empty_pages(pages: Sequence[Block], page: PageTemplate) -> int:
    """Return the cost of those pages, after a part's first, that hold only a few lines."""
    least_height = page.content_height * _NEARLY_EMPTY_SHARE
    nearly_empty = [later for later in pages[1:] if used_height_of(later) < least_height]
    return len(nearly_empty) * NEARLY_EMPTY_PAGE_COST


def used_height_of(page: Block) -> float:
    """Return the height of a page's content. Rules and pads are fitted to fill their pages."""
    return page.used_height if isinstance(page, FinishedPage) else page.height
