"""This module lays out Markdown tables. One that looks like a bingo card gets square cells."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from generator.chapters.markdown.inline_layout import InlineLayout, InlinePart, InlineText
from generator.chapters.markdown.inline_pictures import InlinePicture
from generator.chapters.markdown.parsing import MarkdownFile
from generator.chapters.markdown.picture_rows import differ_in_shape, with_equal_areas
from generator.drawing.blocks import (
    Block,
    DoesNotFitError,
    centered,
    gap,
    horizontal_line,
    keep_with_next,
    side_by_side,
    stack,
)
from generator.drawing.fonts import SMALLEST_TYPE
from generator.drawing.look import Look
from generator.drawing.pen import MM, Pen
from generator.drawing.tables import table_row
from generator.drawing.text import CENTER, LEFT, RIGHT, widest_word_width
from generator.files.message_words import quoted

_SIDE_PADDING = 2 * MM
_VERTICAL_PADDING = 4
_NARROWEST_COLUMN = 5 * MM
_ROUNDING_SLACK = 0.1
"""A column is this much wider than its text, so that no rounding error wraps the text."""
_ALIGNMENTS = {"text-align:left": LEFT, "text-align:center": CENTER, "text-align:right": RIGHT}
_CELL_BAR = re.compile(r"(?<!\\)\|")

_LONGEST_BINGO_HEADING = 2
_FEWEST_BINGO_COLUMNS = 3
_FEWEST_BINGO_ROWS = 2
_MOST_OF_PAGE_FOR_BINGO = 0.8
_LONGEST_ENLARGED_TEXT = 4
"""A square with no more characters than this, such as a number, is set in large type."""

_CellParts = Sequence[InlinePart]
_RowParts = Sequence[_CellParts]


class _TableColumn(NamedTuple):
    """A column has a width inside its padding, and an alignment unless the author gave none."""

    width: float
    align: float | None


def lay_out_table(node: SyntaxTreeNode, inline: InlineLayout, width: float) -> list[Block]:
    """Lay out a table, or raise DoesNotFitError if it has too many columns for the width."""
    row_nodes = [row for head_or_body in node.children for row in head_or_body.children]
    rows = [[list(inline.parts_of(cell)) for cell in row.children] for row in row_nodes]
    heading_nodes = row_nodes[0].children
    column_count = len(heading_nodes)
    for row_node in row_nodes:
        _warn_of_extra_cells(inline.file, row_node, column_count)
    room = width - 2 * _SIDE_PADDING * column_count
    if room < inline.body.size * column_count:
        line = inline.file.file_line_of(node).line
        raise DoesNotFitError(
            f"The table on line {line} has too many columns for the page. Split it, or remove some."
        )
    if _looks_like_bingo_card(rows):
        return [_lay_out_bingo_card(rows, inline, width)]
    rows = _with_logos_of_equal_area(rows, room / column_count, inline.height)
    columns = []
    for heading, column_width in zip(heading_nodes, _column_widths(rows, room), strict=True):
        align = _ALIGNMENTS.get(str(heading.attrs.get("style")))
        columns.append(_TableColumn(column_width, align))
    return _lay_out_plain_table(rows, columns, inline)


def _warn_of_extra_cells(file: MarkdownFile, row_node: SyntaxTreeNode, column_count: int) -> None:
    """Warn if a row was typed with more cells than the table has columns, since they are lost."""
    typed_line = file.lines[file.line_indexes_of(row_node).start]
    typed_cells = _CELL_BAR.split(typed_line.strip(" >|"))
    extra_text = " ".join(typed_cells[column_count:]).strip()
    if extra_text:
        file.proof.warn(
            file.file_line_of(row_node),
            f"This row has more cells than the first, so {quoted(extra_text)} is not printed. "
            "Write a | in text as \\|.",
        )


def _with_logos_of_equal_area(
    rows: Sequence[_RowParts], column_width: float, height: float
) -> list[list[list[InlinePart]]]:
    """Return a table's rows, with widths for its pictures if they differ in shape as logos do."""
    parts = [part for cells in rows for cell in cells for part in cell]
    pictures = [part for part in parts if isinstance(part, InlinePicture)]
    resized: dict[InlinePart, InlinePart] = {}
    if differ_in_shape(pictures):
        resized.update(zip(pictures, with_equal_areas(pictures, column_width, height), strict=True))
    return [[[resized.get(part, part) for part in cell] for cell in cells] for cells in rows]


def _texts_in(cell: _CellParts) -> list[InlineText]:
    """Return a cell's parts without its pictures."""
    return [part for part in cell if isinstance(part, InlineText)]


def _character_count(cell: _CellParts) -> int:
    return sum(len(part.words) for part in _texts_in(cell))


def _looks_like_bingo_card(rows: Sequence[_RowParts]) -> bool:
    """Tell whether the headings are a letter or two at most, over no more rows than columns."""
    headings, *body = rows
    has_short_headings = all(_character_count(cell) <= _LONGEST_BINGO_HEADING for cell in headings)
    is_large_enough = len(headings) >= _FEWEST_BINGO_COLUMNS and len(body) >= _FEWEST_BINGO_ROWS
    return has_short_headings and is_large_enough and len(body) <= len(headings)


def _lay_out_plain_table(
    rows: Sequence[_RowParts], columns: Sequence[_TableColumn], inline: InlineLayout
) -> list[Block]:
    """Lay out a table as one block for each row, with its headings repeated on each new page."""
    headings, *body = rows
    head = stack(_lay_out_head(headings, columns, inline))
    body_rows = [_lay_out_row(cells, columns, inline) for cells in body]
    return [keep_with_next(head), *(replace(row, table_head=head) for row in body_rows)]


def _lay_out_bingo_card(rows: Sequence[_RowParts], inline: InlineLayout, width: float) -> Block:
    """Lay out a table as one centered block of square cells, which are as large as fit."""
    column_count = len(rows[0])
    side = min(width / column_count, inline.height * _MOST_OF_PAGE_FOR_BINGO / len(rows))
    columns = [_TableColumn(side - 2 * _SIDE_PADDING, CENTER)] * column_count
    headings, *body = [
        [_sized_for_square(cell, side, inline.body.size) for cell in cells] for cells in rows
    ]
    head = _lay_out_head(headings, columns, inline, least_height=side * 0.6)
    body_rows = [_lay_out_row(cells, columns, inline, least_height=side) for cells in body]
    return centered(stack([*head, *body_rows]), width)


def _sized_for_square(cell: _CellParts, side: float, body_size: float) -> _CellParts:
    """Resize a cell's text, so that a number fills its square and a long word stays whole."""
    is_short = _character_count(cell) <= _LONGEST_ENLARGED_TEXT
    wanted_size = side * 0.4 if is_short else body_size
    widest = max((widest_word_width(part.words, part.style) for part in _texts_in(cell)), default=0)
    size_that_fits = body_size * (side - 2 * _SIDE_PADDING) / (widest + 0.5)
    size = max(min(wanted_size, size_that_fits), SMALLEST_TYPE)
    resized = []
    for part in cell:
        if isinstance(part, InlineText):
            part = InlineText(part.words, replace(part.style, size=size))
        resized.append(part)
    return resized


def _column_widths(rows: Sequence[_RowParts], room: float) -> list[float]:
    """Share out the room among a table's columns, by what each one's content needs.

    Any room that is left goes to the columns with empty cells, which are there to be written in.
    """
    columns = list(zip(*rows, strict=True))
    unwrapped = [_unwrapped_width(cells, room) for cells in columns]
    narrowest = [_narrowest_width(cells, room / len(columns)) for cells in columns]
    if sum(unwrapped) <= room:
        to_write_in = [index for index, (_, *body) in enumerate(columns) if not all(body)]
        spare = room - sum(unwrapped)
        widths = list(unwrapped)
        for index in to_write_in:
            widths[index] += spare / len(to_write_in)
        return widths
    if sum(narrowest) >= room:
        return [width * room / sum(narrowest) for width in narrowest]
    # Every column gets the same share of the way from its narrowest to its unwrapped width.
    share = (room - sum(narrowest)) / (sum(unwrapped) - sum(narrowest))
    return [low + (high - low) * share for low, high in zip(narrowest, unwrapped, strict=True)]


def _unwrapped_width(cells: Sequence[_CellParts], widest_picture: float) -> float:
    """Return the width that a column needs to set each of its cells on a single line."""

    def width_of(part: InlinePart) -> float:
        if isinstance(part, InlineText):
            return part.style.width(part.words.replace("\n", " "))
        return min(part.natural_width, widest_picture)

    widest_cell = max(sum(map(width_of, cell)) for cell in cells)
    return max(widest_cell + _ROUNDING_SLACK, _NARROWEST_COLUMN)


def _narrowest_width(cells: Sequence[_CellParts], widest_picture: float) -> float:
    """Return the width that a column needs so that none of its words is broken."""

    def width_of(part: InlinePart) -> float:
        if isinstance(part, InlineText):
            return widest_word_width(part.words, part.style)
        return min(part.natural_width, widest_picture)

    widest_part = max((width_of(part) for cell in cells for part in cell), default=0)
    return max(widest_part + _ROUNDING_SLACK, _NARROWEST_COLUMN)


def _lay_out_head(
    headings: _RowParts,
    columns: Sequence[_TableColumn],
    inline: InlineLayout,
    least_height: float = 0,
) -> list[Block]:
    """Lay out the line across a table's top, and then its row of headings unless all are empty."""
    content_width = sum(table_column.width for table_column in columns)
    table_width = content_width + 2 * _SIDE_PADDING * len(columns)
    top_line = horizontal_line(table_width, inline.look.color("line"))
    # Markdown asks for a row of headings, even where none are wanted.
    if not any(headings):
        return [top_line]
    return [top_line, _lay_out_row(headings, columns, inline, least_height, is_head=True)]


def _lay_out_row(
    cells: _RowParts,
    columns: Sequence[_TableColumn],
    inline: InlineLayout,
    least_height: float = 0,
    *,
    is_head: bool = False,
) -> Block:
    """Lay out one row of a table, with a line under it and lines between its cells."""
    padding = _VERTICAL_PADDING * inline.body.spacing
    padded_widths = [table_column.width + 2 * _SIDE_PADDING for table_column in columns]
    edges = list(accumulate(padded_widths, initial=0.0))
    placed = []
    for left, parts, table_column in zip(edges[:-1], cells, columns, strict=True):
        content = stack(inline.lay_out_parts(parts, table_column.width, table_column.align))
        placed.append((left + _SIDE_PADDING, content))
    if least_height:
        # Setting the cells beside a gap of this height centers each one in its square.
        inner_height = least_height - 2 * padding
        placed = [(0, side_by_side(*placed, (0, gap(inner_height))))]
    # Even an empty row is one line high.
    placed.append((0, gap(inline.body.line_height)))
    row = table_row(inline.look, placed, edges[-1], padding, is_head)
    return _with_vertical_lines(inline.look, row, edges)


def _with_vertical_lines(look: Look, row: Block, edges: Sequence[float]) -> Block:
    """Return the row with a line drawn down it at each of these distances from its left."""

    def draw(pen: Pen, x: float, y: float) -> None:
        row.draw(pen, x, y)
        for edge in edges:
            pen.line(x + edge, y, x + edge, y + row.height, look.color("line"))

    return replace(row, draw=draw)
