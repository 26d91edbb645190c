"""This module works out how much of each page is left for a route's stops."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block, height_of
from generator.drawing.pagination import paginate

PAGES_IN_A_SPREAD = 2
_MOST_PAGES_WORTH_TIGHTENING = 12
"""No density brings a longer route down to one spread, and trying them all takes time."""
_LARGEST_CLOSING_SHARE = 1 / 3
"""What follows the stops shares their last page if it needs no more of a page than this."""


@dataclass(frozen=True)
class PageRooms:
    """These are the heights that the stops may fill, on the first page and on those after it."""

    first: float
    whole_page: float
    kept_on_last: float
    """The last page keeps this much free, for the chapter's answers."""
    pages_before: int
    """The title and the intro have this many pages to themselves."""
    starts_under_opening: bool = True

    @classmethod
    def between(
        cls, opening: Sequence[Block], closing: Sequence[Block], page: PageTemplate
    ) -> Self:
        """Return the rooms that lie after the opening blocks and before the closing ones."""
        height = page.content_height
        # The empty block stands for the stops, so that the gap above them is counted.
        *full_pages, shared_page = paginate([*opening, Block(0, 0)], height)
        closing_height = height_of(closing)
        shares_last_page = closing_height <= height * _LARGEST_CLOSING_SHARE
        return cls(
            first=height - height_of(shared_page),
            whole_page=height,
            kept_on_last=closing_height if shares_last_page else 0,
            pages_before=len(full_pages),
        )

    def from_next_page(self) -> Self:
        """Return the rooms if the opening's last page is left to it."""
        return replace(
            self,
            first=self.whole_page,
            pages_before=self.pages_before + 1,
            starts_under_opening=False,
        )

    def heights(self, page_count: int) -> list[float]:
        """Return the height of each room, if the stops take this many pages."""
        heights = [self.first] + [self.whole_page] * (page_count - 1)
        heights[-1] -= self.kept_on_last
        return heights


def on_one_spread_if_possible(
    lay_out: Callable[[PageTemplate], list[Block]], page: PageTemplate
) -> list[Block]:
    """Return a route's pages, set more tightly than the page asks if it can then be seen whole."""
    as_asked = lay_out(page)
    if not PAGES_IN_A_SPREAD < len(as_asked) <= _MOST_PAGES_WORTH_TIGHTENING:
        return as_asked
    for density in page.density.tighter_ones():
        tighter = lay_out(page.at_density(density))
        if len(tighter) <= PAGES_IN_A_SPREAD:
            return tighter
    return as_asked
