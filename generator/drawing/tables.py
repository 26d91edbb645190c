"""These functions lay out the rows of a ruled table."""

from collections.abc import Sequence

from generator.drawing.blocks import (
    BOTTOMS,
    MIDDLES,
    Block,
    horizontal_line,
    keep_with_next,
    side_by_side,
    stack,
)
from generator.drawing.fonts import TextRun
from generator.drawing.look import Look
from generator.drawing.pen import MM
from generator.drawing.text import wrap_lines

HEAD_RULE_WEIGHT = 0.8
"""The line under a table's headings has this weight."""
_SPACE_BETWEEN_CELLS = 2 * MM


def table_row(
    look: Look,
    cells: Sequence[tuple[float, Block]],
    width: float,
    padding: float,
    head: bool = False,
) -> Block:
    """Return a table's row with a line under it. A cell is a distance from the left and a block.

    A `head` row has a darker line, and stays on the same page as the row after it.
    """
    if head:
        row = side_by_side(*cells, padding=padding, align=BOTTOMS)
        return keep_with_next(
            stack([row, horizontal_line(width, look.color("ink"), HEAD_RULE_WEIGHT)])
        )
    row = side_by_side(*cells, padding=padding, align=MIDDLES)
    return stack([row, horizontal_line(width, look.color("faint"))])


def text_table_row(
    look: Look,
    cells: Sequence[Sequence[TextRun]],
    widths: Sequence[float],
    padding: float,
    head: bool = False,
) -> Block:
    """Return a table's row whose cells are text, wrapped to columns of these widths."""
    placed_cells = []
    for index, runs in enumerate(cells):
        left = sum(widths[:index])
        wrapped = stack(wrap_lines(runs, widths[index] - _SPACE_BETWEEN_CELLS))
        placed_cells.append((left, wrapped))
    return table_row(look, placed_cells, sum(widths), padding, head)
