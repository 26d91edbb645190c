"""A sheet of paper is divided into shares, which have margins and are cut apart at marks."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from reportlab.lib.pagesizes import A4, LETTER

from generator.drawing.blocks import Block, DoesNotFitError, PlacedBlock, group
from generator.drawing.pen import BLACK, MM, Pen, Point
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted, suggestion_for

AnyPage = TypeVar("AnyPage")

PAPER_NAMES = {"letter": "Letter", "a4": "A4"}
_PAPER_SIZES = {"letter": LETTER, "a4": A4}

HALF_SHEET_WIDTH = 120 * MM
HALF_SHEET_HEIGHT = 196 * MM
"""Half a Letter sheet has about this room inside its margins. Layouts scale up or down from it."""

MARK_NEAR_END = 3 * MM
MARK_FAR_END = 9 * MM
"""A mark for cutting or folding runs between these distances from the sheet's edge."""
_CROSS_ARM = 4 * MM


class _Margins(NamedTuple):
    """A page has the roomy margin unless the tight one saves paper."""

    roomy: float
    tight: float


_MARGINS_BY_SHARES = {
    1: _Margins(roomy=15 * MM, tight=10 * MM),
    2: _Margins(roomy=10 * MM, tight=6.6 * MM),
    4: _Margins(roomy=7 * MM, tight=6.6 * MM),
}
"""Every margin is over 6 mm, since printers cannot reach the outer 6 mm."""


class PagesWithMargin(NamedTuple, Generic[AnyPage]):
    """These pages were laid out to stand inside this margin."""

    pages: list[AnyPage]
    margin: float


@dataclass(frozen=True)
class Sheet:
    """A sheet goes through the printer, and is divided into 1, 2 or 4 upright shares."""

    paper: str
    shares: int = 1

    def __post_init__(self) -> None:
        if self.paper not in _PAPER_SIZES:
            raise ScorepadError(
                f"There is no paper {quoted(self.paper)}. "
                f"{suggestion_for(self.paper, _PAPER_SIZES)}"
            )
        if self.shares not in _MARGINS_BY_SHARES:
            raise ScorepadError(f"A sheet holds 1, 2 or 4 pads, not {self.shares}.")

    @property
    def size(self) -> tuple[float, float]:
        """Return the sheet's width and height. A sheet of two shares lies on its side."""
        short_side, long_side = _PAPER_SIZES[self.paper]
        if self.shares == 2:
            return long_side, short_side
        return short_side, long_side

    @property
    def share_size(self) -> tuple[float, float]:
        """Return the width and the height of one share."""
        width, height = self.size
        shares_across = min(self.shares, 2)
        shares_down = self.shares // shares_across
        return width / shares_across, height / shares_down

    @property
    def printable_size(self) -> tuple[float, float]:
        """Return the width and the height that one share has inside its tight margin."""
        width, height = self.share_size
        margin = _MARGINS_BY_SHARES[self.shares].tight
        return width - 2 * margin, height - 2 * margin

    @property
    def widest_content(self) -> float:
        """Return the width that one share has inside its tight margin."""
        width, _ = self.printable_size
        return width

    @property
    def share_corners(self) -> list[Point]:
        """Return each share's top left corner, in reading order."""
        width, height = self.share_size
        corners = [Point(0, 0), Point(width, 0), Point(0, height), Point(width, height)]
        return corners[: self.shares]

    @property
    def book_flip(self) -> str:
        """Return the flip that turns this sheet like a book's page, so that its back is upright."""
        return "short-edge" if self.shares == 2 else "long-edge"

    def needs_backs_upside_down(self, flip: str | None) -> bool:
        """Tell whether backs must be drawn upside down to print upright with this flip."""
        return flip not in (None, self.book_flip)

    def lay_out(
        self, pages_in: Callable[[float, float], list[AnyPage]]
    ) -> PagesWithMargin[AnyPage]:
        """Lay out pages for one share, in the roomy margin unless the tight one saves a page.

        `pages_in` takes the width and the height inside a margin, and returns pages of that size.
        """
        width, height = self.share_size
        margins = _MARGINS_BY_SHARES[self.shares]

        def inside(margin: float) -> PagesWithMargin[AnyPage]:
            return PagesWithMargin(pages_in(width - 2 * margin, height - 2 * margin), margin)

        try:
            roomy = inside(margins.roomy)
        except DoesNotFitError:
            return inside(margins.tight)
        if len(roomy.pages) <= 1:
            return roomy
        tight = inside(margins.tight)
        return tight if len(tight.pages) < len(roomy.pages) else roomy

    def lay_out_with_margins(self, pages_in: Callable[[float, float], list[Block]]) -> list[Block]:
        """Lay out pages as `lay_out` does, and return each with its margin around it."""
        pages, margin = self.lay_out(pages_in)
        return [self.with_margin(page, margin) for page in pages]

    def with_margin(self, page: Block, margin: float) -> Block:
        """Return a block the size of one share, with the page set inside this margin."""
        width, height = self.share_size
        return group(width, height, [(margin, margin, page)])

    def filled_with(self, pages: Sequence[Block], cut_marks: bool = True) -> Block:
        """Return the whole sheet, with one of the pages on each share in reading order."""
        placed: list[PlacedBlock] = [
            (corner.x, corner.y, page)
            for corner, page in zip(self.share_corners, pages, strict=False)
        ]
        if cut_marks:
            placed.append((0, 0, self._cut_marks()))
        width, height = self.size
        return group(width, height, placed)

    def _cut_marks(self) -> Block:
        """Return ticks at both ends of each cut.

        Four shares also get a cross in the center, which leaves each half its second mark.
        """
        width, height = self.size
        center = Point(width / 2, height / 2)
        marks: list[tuple[Point, Point]] = []
        if self.shares > 1:
            for top in (MARK_NEAR_END, height - MARK_FAR_END):
                bottom = top + MARK_FAR_END - MARK_NEAR_END
                marks.append((Point(center.x, top), Point(center.x, bottom)))
        if self.shares == 4:
            for left in (MARK_NEAR_END, width - MARK_FAR_END):
                right = left + MARK_FAR_END - MARK_NEAR_END
                marks.append((Point(left, center.y), Point(right, center.y)))
            marks += [
                (Point(center.x - _CROSS_ARM, center.y), Point(center.x + _CROSS_ARM, center.y)),
                (Point(center.x, center.y - _CROSS_ARM), Point(center.x, center.y + _CROSS_ARM)),
            ]

        def draw(pen: Pen, x: float, y: float) -> None:
            for start, end in marks:
                pen.line(x + start.x, y + start.y, x + end.x, y + end.y, BLACK)

        return Block(width, height, draw)
