"""Sheets, and how they are shared and cut."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

from reportlab.lib.pagesizes import A4, LETTER

from generator.drawing.blocks import DoesNotFitError, group
from generator.drawing.pen import MM, Block, Pen
from generator.files.errors import ScorepadError, quoted, suggest

Page = TypeVar("Page")

PAPERS = {"letter": LETTER, "a4": A4}
PAPER_NAMES = {"letter": "Letter", "a4": "A4"}
_MARGINS = {1: (15 * MM, 10 * MM), 2: (10 * MM, 6.6 * MM), 4: (7 * MM, 6.6 * MM)}
"""A roomy margin and a tight one. Printers cannot reach the outer 6 mm."""


@dataclass(frozen=True)
class Sheet:
    """A sheet divided into 1, 2 or 4 upright shares."""

    paper: str
    shares: int = 1

    def __post_init__(self) -> None:
        if self.paper not in PAPERS:
            raise ScorepadError(
                f"There is no paper {quoted(self.paper)}. {suggest(self.paper, PAPERS)}"
            )
        if self.shares not in _MARGINS:
            raise ScorepadError(f"A sheet holds 1, 2 or 4 pads, not {self.shares}.")

    @property
    def size(self) -> tuple[float, float]:
        short, long = PAPERS[self.paper]
        return (long, short) if self.shares == 2 else (short, long)

    @property
    def share(self) -> tuple[float, float]:
        width, height = self.size
        return width / min(self.shares, 2), height / (2 if self.shares == 4 else 1)

    @property
    def widest_content(self) -> float:
        """Of what a share can hold."""
        return self.share[0] - 2 * _MARGINS[self.shares][1]

    @property
    def share_corners(self) -> list[tuple[float, float]]:
        """Each share's top left corner, in reading order."""
        width, height = self.share
        return [(index % 2 * width, index // 2 * height) for index in range(self.shares)]

    @property
    def book_flip(self) -> str:
        """The flip that turns this sheet like a book's page, so that its back is upright."""
        return "short-edge" if self.shares == 2 else "long-edge"

    def turns_backs(self, flip: str | None) -> bool:
        """Whether backs must be drawn upside down to print upright with this flip."""
        return flip not in (None, self.book_flip)

    def lay_out(self, pages_in: Callable[[float, float], list[Page]]) -> tuple[list[Page], float]:
        """Pages for one share, and their margin: the tight one only where that saves a page."""
        width, height = self.share
        roomy, tight = _MARGINS[self.shares]
        pages = None
        with suppress(DoesNotFitError):
            pages = pages_in(width - 2 * roomy, height - 2 * roomy)
        if pages is None or len(pages) > 1:
            tighter = pages_in(width - 2 * tight, height - 2 * tight)
            if pages is None or len(tighter) < len(pages):
                return tighter, tight
        return pages, roomy

    def pages(self, pages_in: Callable[[float, float], list[Block]]) -> list[Block]:
        """As `lay_out`, with each page set in its margin."""
        pages, margin = self.lay_out(pages_in)
        return [self.framed(page, margin) for page in pages]

    def framed(self, page: Block, margin: float) -> Block:
        return group(*self.share, [(margin, margin, page)])

    def filled_with(self, pages: Sequence[Block], marks: bool = True) -> Block:
        placed = [(x, y, page) for (x, y), page in zip(self.share_corners, pages, strict=False)]
        return group(*self.size, [*placed, *([(0.0, 0.0, self.cut_marks())] if marks else [])])

    def cut_marks(self) -> Block:
        """Ticks at both ends of each cut, and a cross that leaves each half its second mark."""
        width, height = self.size
        near, far, arm = 3 * MM, 9 * MM, 4 * MM
        ticks = []
        if self.shares > 1:
            ticks += [(width / 2, y, width / 2, y + far - near) for y in (near, height - far)]
        if self.shares == 4:
            ticks += [(x, height / 2, x + far - near, height / 2) for x in (near, width - far)]
            ticks.append((width / 2 - arm, height / 2, width / 2 + arm, height / 2))
            ticks.append((width / 2, height / 2 - arm, width / 2, height / 2 + arm))

        def draw(pen: Pen, x: float, y: float) -> None:
            for x1, y1, x2, y2 in ticks:
                pen.line(x + x1, y + y1, x + x2, y + y2, (0, 0, 0))

        return Block(width, height, draw)
