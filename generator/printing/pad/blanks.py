"""An event's blanks are labeled lines at the foot of a pad, by which a winner is found again."""

from generator.drawing.blocks import BOTTOMS, Block, gap, side_by_side, stack
from generator.drawing.fonts import TextStyle
from generator.drawing.look import Look
from generator.drawing.page_parts import write_in_line
from generator.drawing.pen import MM
from generator.drawing.text import text_block

_SHORTEST_LINE_IN_EMS = 10
"""Under the smallest labels this is 28 mm, which is just enough for a phone number."""
_WRITING_HEIGHT_IN_EMS = 2.2
_MOST_WRITING_HEIGHT = 9 * MM
"""A line has the lesser of these two heights clear above it, which is never under 6 mm."""
_SPACE_BETWEEN_BLANKS = 3 * MM
_SPACE_BELOW_IN_EMS = 1
"""With less, the footer would read as the last line's caption."""


def blank_lines(look: Look, style: TextStyle, width: float) -> Block:
    """Return the look's blanks in as few rows as leave each a line that is long enough.

    If the look has none, the block has no height.
    """
    if not look.blanks:
        return gap(0)
    shortest_line = style.size * _SHORTEST_LINE_IN_EMS
    rows: list[list[Block]] = [[]]
    for words in look.blanks:
        # A line that was typed after the label would stand beside the printed one.
        label = text_block(words.rstrip("_ "), style, width - shortest_line)
        if rows[-1] and _room_for_each_line([*rows[-1], label], width) < shortest_line:
            rows.append([])
        rows[-1].append(label)
    writing_height = min(style.size * _WRITING_HEIGHT_IN_EMS, _MOST_WRITING_HEIGHT)
    blocks = [_row_of_blanks(look, labels, width, writing_height) for labels in rows]
    return stack([*blocks, gap(style.size * _SPACE_BELOW_IN_EMS)])


def _room_for_each_line(labels: list[Block], width: float) -> float:
    """Return the width that is left for each line, if these labels share one row."""
    labels_width = sum(label.width for label in labels)
    spaces_width = _SPACE_BETWEEN_BLANKS * (len(labels) - 1)
    return (width - labels_width - spaces_width) / len(labels)


def _row_of_blanks(look: Look, labels: list[Block], width: float, height: float) -> Block:
    """Return labels side by side with lines of equal length, in a row at least this high."""
    line_width = _room_for_each_line(labels, width)
    cells = [(0.0, gap(height))]
    left = 0.0
    for label in labels:
        cells.append((left, write_in_line(look, label, label.width + line_width)))
        left += label.width + line_width + _SPACE_BETWEEN_BLANKS
    return side_by_side(*cells, align=BOTTOMS)
