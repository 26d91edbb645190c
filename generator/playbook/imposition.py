"""The playbook as a file: in reading order, or on sheets to fold."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.drawing.paper import Sheet
from generator.drawing.pdf import Pdf
from generator.drawing.pen import Block


@dataclass(frozen=True)
class Leaf:
    """One page of the playbook."""

    block: Block
    bookmarks: tuple[tuple[str, int], ...] = ()
    """Titles and their depths."""


def in_reading_order(pdf: Pdf, leaves: Sequence[Leaf]) -> bytes:
    pdf.canvas.setCatalogEntry("PageLayout", "TwoPageRight")
    for leaf in leaves:
        with pdf.page((leaf.block.width, leaf.block.height)):
            leaf.block.draw(pdf, 0, 0)
            for title, depth in leaf.bookmarks:
                pdf.bookmark(title, depth)
    return pdf.finish()


def imposed(pdf: Pdf, leaves: Sequence[Leaf], sheet: Sheet, flip: str) -> bytes:
    """Fronts and backs in turn, outermost sheet first. Stack them and fold once."""
    last = len(leaves) - 1
    for side in range(len(leaves) // 2):
        is_back = side % 2 == 1
        left, right = (side, last - side) if is_back else (last - side, side)
        turned = (*sheet.size, 180) if is_back and sheet.turns_backs(flip) else (0, 0, 0)
        with pdf.page(sheet.size), pdf.moved(*turned):
            sheet.filled_with([leaves[left].block, leaves[right].block], cut_marks=False).draw(
                pdf, 0, 0
            )
    return pdf.finish()
