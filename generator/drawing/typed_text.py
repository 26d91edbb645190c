"""This module lays out text that has no markup: its lines, lists and columns, as they are typed."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise, zip_longest

from generator.drawing.blocks import Block, gap, height_of, indented, keep_with_next, stack
from generator.drawing.fonts import TextRun, TextStyle
from generator.drawing.form_blanks import UNDERSCORES, with_form_blanks
from generator.drawing.look import Look
from generator.drawing.page_parts import check_box, cutting_line, list_item
from generator.drawing.pen import MM
from generator.drawing.text import LEFT, UNLIMITED_WIDTH, text_block, widest_word_width, wrap_lines
from generator.files.typed_text import (
    CHECK_BOX,
    EMPTY_BOX,
    TICKED_BOX,
    TypedLine,
    read_typed_paragraph,
)

_TAB = re.compile(r" *\t\s*| {3,}")
"""People line up columns with tabs, or with several spaces."""
_MOST_OF_WIDTH_BEFORE_LAST_COLUMN = 0.7
_DEEPEST_LEVEL = 3
_EVEN_WIDTH_SHARES = (0.55, 0.62, 0.7, 0.78, 0.86, 0.93)
_MOST_EMPTY_LINES = 6
_TALLEST_UNBROKEN_SLIP = 100 * MM
"""A paragraph with lines to write on stays on one page, unless it is taller than this."""

_LEVEL_INDENT_IN_EMS = 1.5
_MARKER_GAP_IN_EMS = 0.5
_COLUMN_GAP_IN_EMS = 1.3
_EMPTY_LINE_IN_LINES = 0.6
_ITEM_GAP_IN_LINES = 0.22
_GAP_UNDER_WRITING_LINE = 3 * MM


def lay_out_typed_text(
    text: str, look: Look, style: TextStyle, width: float, leading: float, align: float = LEFT
) -> list[Block]:
    """Lay out each line of the text as a line, which is wrapped if it is too long."""
    blocks: list[Block] = []
    for has_words, neighbors in groupby(text.splitlines(), key=bool):
        lines = list(neighbors)
        if not has_words:
            empty_lines = min(len(lines), _MOST_EMPTY_LINES)
            blocks.append(gap(empty_lines * _EMPTY_LINE_IN_LINES * style.size * leading))
            continue
        paragraph = read_typed_paragraph(lines)
        if align == LEFT or all(map(_is_plain, paragraph)):
            blocks += _TypedLayout(look, style, leading, align).lay_out_paragraph(paragraph, width)
        else:
            # Lists and columns keep their own left edges, and are moved as a whole.
            flush_left = _TypedLayout(look, style, leading, LEFT).lay_out_paragraph(
                paragraph, width
            )
            blocks += indented(flush_left, (width - stack(flush_left).width) * align)
    return blocks


class _TypedLayout:
    """This class sets typed lines in one style."""

    def __init__(self, look: Look, style: TextStyle, leading: float, align: float) -> None:
        self._look = look
        self._style = style
        self._size = style.size
        self._leading = leading
        self._align = align

    def lay_out_paragraph(self, lines: Sequence[TypedLine], width: float) -> list[Block]:
        """Lay out lines that have no empty line between them."""
        column_lefts = self._column_lefts(lines, width)
        marker_widths: dict[int, float] = {}
        for line in lines:
            widest = marker_widths.get(line.indent, 0)
            marker_widths[line.indent] = max(widest, self._marker(line).width)

        blocks: list[Block] = []
        needs_gap = False
        # Each line that later ones may be indented under has its indent, and where those start.
        outer_lines: list[tuple[int, float]] = [(-1, 0.0)]
        for line, following in zip_longest(lines, lines[1:]):
            outer_lines = [outer for outer in outer_lines if outer[0] < line.indent]
            left = outer_lines[: _DEEPEST_LEVEL + 1][-1][1]
            if line.marker:
                step = marker_widths[line.indent] + _MARKER_GAP_IN_EMS * self._size
                line_blocks = self._lay_out_item(line, step, width - left)
            else:
                step = _LEVEL_INDENT_IN_EMS * self._size
                line_blocks = self._lay_out_plain_line(line, column_lefts, width - left)
            outer_lines.append((line.indent, left + step))

            # Without a little space, one could not tell a new line from one that was wrapped.
            has_boxes = CHECK_BOX.search(line.words)
            stands_apart = bool(line.marker or has_boxes) or len(line_blocks) > 1
            if blocks and blocks[-1].headroom and not line_blocks[0].headroom:
                # Words that come close under a line to write on would be taken for its caption.
                blocks.append(gap(_GAP_UNDER_WRITING_LINE))
            elif blocks and (needs_gap or stands_apart):
                blocks.append(gap(_ITEM_GAP_IN_LINES * self._size * self._leading))
            needs_gap = stands_apart
            # A chain of such lines could outgrow a page, so each holds on only to a list.
            if line.words.endswith(":") and not line.marker and following and following.marker:
                line_blocks[-1] = keep_with_next(line_blocks[-1])
            blocks += indented(line_blocks, left)

        is_a_slip = any(UNDERSCORES in line.words for line in lines)
        if is_a_slip and height_of(blocks) <= _TALLEST_UNBROKEN_SLIP:
            blocks[:-1] = map(keep_with_next, blocks[:-1])
        return blocks

    def _marker(self, line: TypedLine) -> Block:
        """Return the bullet, number or check box that stands before a list item."""
        if line.marker in (EMPTY_BOX, TICKED_BOX):
            is_ticked = line.marker == TICKED_BOX
            return check_box(self._style, self._leading, is_ticked=is_ticked)
        style = self._look.style("bold", self._size, "accent")
        return text_block(line.marker, style, leading=self._leading)

    def _lay_out_item(self, line: TypedLine, indent: float, width: float) -> list[Block]:
        return list_item(self._marker(line), self._wrap(line.words, width - indent), indent)

    def _lay_out_plain_line(
        self, line: TypedLine, column_lefts: Sequence[float], width: float
    ) -> list[Block]:
        """Lay out a line that is no list item, with what follows each tab in its own column."""
        if line.is_row_of_dashes:
            return [cutting_line(self._look, width, self._size * self._leading)]
        cells = _cells_of(line) if column_lefts else [line.words]
        lefts = column_lefts[: len(cells)] or [0]
        blocks = self._wrap(cells[-1], width - lefts[-1])
        # Each earlier cell hangs before the later ones, as a marker does before its list item.
        for cell, (left, right) in reversed(list(zip(cells, pairwise(lefts), strict=False))):
            cell_block = self._on_one_line(cell)
            blocks = list_item(cell_block, blocks, right - left)
        return blocks or [gap(0)]

    def _column_lefts(self, lines: Sequence[TypedLine], width: float) -> list[float]:
        """Return where each column starts, or nothing if the last would have too little room."""
        rows = [_cells_of(line) for line in lines]
        lefts = [0.0]
        for index in range(max(map(len, rows)) - 1):
            widest = max(
                self._on_one_line(row[index]).width for row in rows if len(row) > index + 1
            )
            lefts.append(lefts[-1] + widest + _COLUMN_GAP_IN_EMS * self._size)
            if lefts[-1] > width * _MOST_OF_WIDTH_BEFORE_LAST_COLUMN:
                return []
        return lefts

    def _on_one_line(self, words: str) -> Block:
        return stack(wrap_lines(self._runs(words), UNLIMITED_WIDTH, leading=self._leading))

    def _wrap(self, words: str, width: float) -> list[Block]:
        runs = self._runs(words)
        if self._align == LEFT:
            return wrap_lines(runs, width, LEFT, self._leading)
        even_width = _narrowest_width(runs, width)
        lines = wrap_lines(runs, even_width, self._align, self._leading)
        return indented(lines, (width - even_width) * self._align)

    def _runs(self, words: str) -> list[TextRun]:
        return with_form_blanks(_TAB.sub(" ", words), self._style, self._look.color("line"))


def _narrowest_width(runs: Sequence[TextRun], width: float) -> float:
    """Return the least width at which the text takes no more lines, so that they come out even."""
    line_count = len(wrap_lines(runs, width))
    if line_count < 2:
        return width
    widest_word = max(widest_word_width(words, style) for words, style in runs)
    for share in _EVEN_WIDTH_SHARES:
        narrower = width * share
        if narrower >= widest_word and len(wrap_lines(runs, narrower)) == line_count:
            return narrower
    return width


def _is_plain(line: TypedLine) -> bool:
    """Tell whether a line is no list item, and has neither an indent nor columns."""
    return not (line.marker or line.indent or _TAB.search(line.words))


def _cells_of(line: TypedLine) -> list[str]:
    """Return the parts that tabs divide a line into. Only an unindented line has columns."""
    if line.marker or line.indent or UNDERSCORES in line.words:
        return [line.words]
    return _TAB.split(line.words)
