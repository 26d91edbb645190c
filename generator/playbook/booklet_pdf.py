"""This module writes the playbook's pages to a PDF, in reading order or on sheets to fold."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.drawing.blocks import Block
from generator.drawing.paper import Sheet
from generator.drawing.pdf import Pdf


class Bookmark(NamedTuple):
    """A bookmark is an entry in the PDF's outline. Level 0 is the outermost."""

    title: str
    level: int = 0


@dataclass(frozen=True)
class PlaybookPage:
    """This is one page of the playbook, with the bookmarks that lead to it."""

    block: Block
    bookmarks: tuple[Bookmark, ...] = ()


def bookmarked_pages(blocks: Sequence[Block], *bookmarks: Bookmark) -> list[PlaybookPage]:
    """Return a playbook page for each block, with the bookmarks on the first."""
    first = [PlaybookPage(block, bookmarks) for block in blocks[:1]]
    rest = [PlaybookPage(block) for block in blocks[1:]]
    return first + rest


def reading_order_pdf(pdf: Pdf, pages: Sequence[PlaybookPage]) -> bytes:
    """Draw the playbook a page at a time, with bookmarks, and return the finished PDF."""
    # This asks a viewer to show facing pages, with the cover alone on the right.
    pdf.canvas.setCatalogEntry("PageLayout", "TwoPageRight")
    for page in pages:
        with pdf.page((page.block.width, page.block.height)):
            page.block.draw(pdf, 0, 0)
            for bookmark in page.bookmarks:
                pdf.bookmark(bookmark.title, bookmark.level)
    return pdf.finish()


def imposed_pdf(pdf: Pdf, pages: Sequence[PlaybookPage], sheet: Sheet, flip: str) -> bytes:
    """Draw the playbook on sheets to stack and fold once, and return the finished PDF.

    Fronts and backs come in turn, with the outermost sheet first.
    """
    for side in range(len(pages) // 2):
        early_page = pages[side].block
        late_page = pages[-1 - side].block
        is_back = side % 2 == 1
        halves = [early_page, late_page] if is_back else [late_page, early_page]
        with pdf.turnable_page(
            sheet.size, upside_down=is_back and sheet.needs_backs_upside_down(flip)
        ):
            sheet.filled_with(halves, cut_marks=False).draw(pdf, 0, 0)
    return pdf.finish()
