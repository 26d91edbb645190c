"""A code block keeps its characters in columns. One that is a grid of letters gets square cells."""

import re
from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from generator.chapters.body_type import USUAL_BODY_TYPE
from generator.drawing.blocks import Block, DoesNotFitError, centered, group, stack
from generator.drawing.fonts import SMALLEST_TYPE, TextStyle
from generator.drawing.look import Look
from generator.drawing.pen import MM
from generator.drawing.text import CENTER, text_block, wrap_lines

_LARGEST_GRID_CELL = 11 * MM
_TYPE_SIZE_PER_CELL_SIDE = 0.62
_SPACED_OUT_CHARACTERS = re.compile(r" *\S( +\S)* *|\s*")
"""This matches a row such as "C A T", and a blank one."""
_SIGN_OF_A_DRAWING = re.compile(r"   |\|.*\||[-+_#=*.]{5}|[\u2500-\u259f]|(?:\b\w ){8}")
"""Wide gaps, bars, rules, box-drawing characters or spaced letters show that a row is not prose."""


def lay_out_code_block(
    rows: Sequence[str], look: Look, width: float, grid_height: float
) -> list[Block]:
    """Lay out rows of text with every character in its column, shrinking the type to fit.

    A grid of letters, such as a word search, is centered and no taller than `grid_height`. Prose
    that is too wide even in the smallest type is wrapped, and a drawing raises DoesNotFitError.
    """
    letter_rows = [row.replace(" ", "") for row in rows if row.strip()]
    is_grid = _is_rectangle_of_letters(letter_rows)
    if is_grid and _is_evenly_spaced(rows):
        grid = _lay_out_letter_grid(letter_rows, look, width, grid_height)
        if grid is not None:
            return [grid]

    style = look.style("text", USUAL_BODY_TYPE.size)
    pitch = _column_pitch(rows, style)
    longest_row = max(map(len, rows), default=0)
    scale = min(width / (pitch * max(longest_row, 1)), 1)
    type_size = USUAL_BODY_TYPE.size * scale
    if type_size >= SMALLEST_TYPE:
        scaled_style = look.style("text", type_size)
        return _lay_out_in_cells(
            rows, scaled_style, pitch * scale, type_size * USUAL_BODY_TYPE.leading
        )

    is_drawing = any(_SIGN_OF_A_DRAWING.search(row.strip()) for row in rows)
    if is_drawing or is_grid:
        most_characters = int(width / pitch * USUAL_BODY_TYPE.size / SMALLEST_TYPE)
        raise DoesNotFitError(
            "These lines are too wide to keep their columns. "
            f"Keep each to {most_characters} characters, or use a picture."
        )
    return _lay_out_as_prose(rows, style, width)


def _is_rectangle_of_letters(rows: Sequence[str]) -> bool:
    """Tell whether there are several rows of one length, with only letters and digits in them."""
    lengths = {len(row) for row in rows}
    return len(rows) > 1 and len(lengths) == 1 and "".join(rows).isalnum()


def _is_evenly_spaced(rows: Sequence[str]) -> bool:
    """Tell whether spaces stand between all of the rows' characters, or between none of them."""
    has_spaces_throughout = all(_SPACED_OUT_CHARACTERS.fullmatch(row) for row in rows)
    has_no_spaces = all(" " not in row.strip() for row in rows)
    return has_spaces_throughout or has_no_spaces


def _lay_out_letter_grid(
    rows: Sequence[str], look: Look, width: float, height: float
) -> Block | None:
    """Lay out letters in centered square cells, or return None if their type would be too small."""
    cell_side = min(width / len(rows[0]), height / len(rows), _LARGEST_GRID_CELL)
    type_size = cell_side * _TYPE_SIZE_PER_CELL_SIDE
    if type_size < SMALLEST_TYPE:
        return None
    style = look.style("semibold", type_size)
    grid = stack(_lay_out_in_cells(rows, style, cell_side, cell_side))
    return centered(grid, width)


def _column_pitch(rows: Sequence[str], style: TextStyle) -> float:
    """Return a width for the columns at which no two neighboring characters touch."""
    neighbors = {pair for row in rows for pair in pairwise(f" {row} ")}
    pair_widths = [style.width(left) + style.width(right) for left, right in neighbors]
    widest_pair = max([style.width("00"), *pair_widths])
    # Characters are centered in their cells, so half of a pair's width would just make them touch.
    return widest_pair * 0.52


def _lay_out_in_cells(
    rows: Sequence[str], style: TextStyle, cell_width: float, cell_height: float
) -> list[Block]:
    """Center each character in a cell of its own, and return one block for each row."""

    @cache
    def cell_with(character: str) -> Block:
        return text_block(character, style, cell_width, CENTER, leading=cell_height / style.size)

    blocks = []
    for row in rows:
        placed = [
            (index * cell_width, 0, cell_with(character)) for index, character in enumerate(row)
        ]
        blocks.append(group(cell_width * len(row), cell_height, placed))
    return blocks


def _lay_out_as_prose(rows: Sequence[str], style: TextStyle, width: float) -> list[Block]:
    """Lay out the rows as wrapped text, starting each on a new line."""
    # A no-break space keeps an empty row from being dropped.
    visible_rows = [row or "\u00a0" for row in rows]
    prose = "\n".join(visible_rows) + "\n"
    return wrap_lines([(prose, style)], width)
