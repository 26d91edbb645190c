"""This module lays out a word search's grid and its list of words."""

from collections.abc import Sequence
from math import atan2, ceil, degrees, dist

from generator.chapters.page import PageTemplate
from generator.chapters.word_search.board import GridCell, WordSearchGrid
from generator.drawing.blocks import Block, centered, side_by_side
from generator.drawing.pen import MM, Pen
from generator.drawing.text import text_block, widest_word_width
from generator.files.colors import Color

_SMALLEST_CELL = 5.4 * MM
_LARGEST_CELL = 12 * MM
_BORDER = 1.5 * MM
"""This much space lies between the outermost cells and the grid's frame."""
_MOST_WORDS_IN_LARGE_TYPE = 16
"""A longer list is set in smaller type, which leaves more of the page to the grid."""
_MOST_LIST_COLUMNS = 5

_Point = tuple[float, float]


def lay_out_word_list(page: PageTemplate, words: Sequence[str]) -> list[Block]:
    """Lay out the words to find in columns that read downward, and return a block for each row."""
    is_short = len(words) <= _MOST_WORDS_IN_LARGE_TYPE
    type_size = page.density.choose(10, 12 if is_short else 10, 12)
    leading = page.density.choose(1.15, 1.28, 1.5)
    style = page.look.style("semibold", type_size)
    unbroken_words = [word.replace(" ", "\u00a0") for word in words]
    needed_width = max(widest_word_width(word, style) for word in unbroken_words) + 3 * MM
    columns_that_fit = max(int(page.width / needed_width), 1)
    columns_of_two_words = ceil(len(words) / 2)
    column_count = min(columns_that_fit, columns_of_two_words, _MOST_LIST_COLUMNS)
    column_width = page.width / column_count
    row_count = ceil(len(words) / column_count)
    inset = max(column_width - needed_width, 0) / 2
    entries = [text_block(word, style, column_width - 2 * MM, leading=leading) for word in words]
    rows = []
    for row in range(row_count):
        in_row = entries[row::row_count]
        cells = [(inset + index * column_width, entry) for index, entry in enumerate(in_row)]
        rows.append(side_by_side(*cells))
    return rows


def least_grid_height(grid: WordSearchGrid) -> float:
    """Return the height that the grid needs with its cells at their smallest."""
    return _SMALLEST_CELL * len(grid.rows) + 2 * _BORDER


def lay_out_grid(page: PageTemplate, grid: WordSearchGrid, height: float, *, solved: bool) -> Block:
    """Lay out the grid of letters in a frame, centered on the page and no taller than `height`.

    If `solved`, each word gets a ring, and each letter of the secret stands on a disk.
    """
    accent = page.look.color("accent")
    room_for_cells = min(page.width, height) - 2 * _BORDER
    cell_side = min(room_for_cells / len(grid.rows), _LARGEST_CELL)
    frame_side = cell_side * len(grid.rows) + 2 * _BORDER
    plain_style = page.look.style("semibold", cell_side * 0.66)
    secret_style = page.look.style("bold", plain_style.size, "paper")
    ringed_words = grid.words if solved else []
    secret_cells = grid.secret_cells if solved else []

    def draw(pen: Pen, x: float, y: float) -> None:
        def center_of(cell: GridCell) -> _Point:
            center_x = x + _BORDER + (cell.column + 0.5) * cell_side
            center_y = y + _BORDER + (cell.row + 0.5) * cell_side
            return center_x, center_y

        pen.box(x, y, frame_side, frame_side, stroke=accent, weight=1.2, radius=3 * MM)
        for word in ringed_words:
            _draw_ring(pen, center_of(word.first), center_of(word.last), cell_side * 0.8, accent)
        for cell in secret_cells:
            pen.circle(*center_of(cell), cell_side * 0.4, accent)
        for row, letters in enumerate(grid.rows):
            for column, letter in enumerate(letters):
                cell = GridCell(row, column)
                style = secret_style if cell in secret_cells else plain_style
                center_x, center_y = center_of(cell)
                left = center_x - style.width(letter) / 2
                baseline = center_y + style.size * 0.33
                pen.text(letter, left, baseline, style)

    return centered(Block(frame_side, frame_side, draw), page.width)


def _draw_ring(pen: Pen, first: _Point, last: _Point, width: float, color: Color) -> None:
    """Draw an outline with round ends around a word, given the centers of its end letters."""
    first_x, first_y = first
    last_x, last_y = last
    # The pen's y runs down the page, but its angles turn counterclockwise.
    angle = degrees(atan2(first_y - last_y, last_x - first_x))
    length = dist(first, last) + width
    radius = width / 2
    with pen.moved(first_x, first_y, angle):
        pen.box(-radius, -radius, length, width, stroke=color, weight=1, radius=radius)
