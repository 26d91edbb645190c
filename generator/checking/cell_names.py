"""Names cells, rows and columns as a spreadsheet does. Their positions count from 0."""

from collections.abc import Callable, Iterable
from string import ascii_uppercase

CellPosition = tuple[int, int]
"""This is a cell's row and column, which other docstrings call its spot."""


def cell_ranges_name(ranges: Iterable[tuple[CellPosition, CellPosition]]) -> str:
    """Name ranges that are given by their first and last cell, as in "cells B2:D2, F7"."""
    names = []
    for first, last in ranges:
        if first == last:
            names.append(_cell_reference(first))
        else:
            names.append(f"{_cell_reference(first)}:{_cell_reference(last)}")
    all_names = ", ".join(names)
    is_one_cell = all_names.isalnum()
    return f"cell {all_names}" if is_one_cell else f"cells {all_names}"


def cell_name(spot: CellPosition | None) -> str:
    """Return a name such as "cell B2", or "" if there is no spot."""
    return f"cell {_cell_reference(spot)}" if spot else ""


def column_letters(index: int) -> str:
    """Return a spreadsheet column's letters: A for 0, Z for 25, AA for 26 and so on."""
    # Every finding needs this. XlsxWriter has it but is slow to import, and xlrd's stops at ZZ.
    alphabets_before, letter = divmod(index, len(ascii_uppercase))
    prefix = column_letters(alphabets_before - 1) if alphabets_before > 0 else ""
    return prefix + ascii_uppercase[letter]


def row_number(index: int) -> str:
    """Return the number that a spreadsheet shows beside a row, counting from 1."""
    return str(index + 1)


def _cell_reference(spot: CellPosition) -> str:
    """Return a cell's letters and number, such as "B2"."""
    row, column = spot
    return column_letters(column) + row_number(row)


def lines_name(noun: str, positions: set[int], name_of: Callable[[int], str]) -> str:
    """Name some rows or columns, joining neighbors into ranges, as in "rows 2-4, 7"."""
    run_starts = sorted(position for position in positions if position - 1 not in positions)
    run_ends = sorted(position for position in positions if position + 1 not in positions)
    runs = []
    for first, last in zip(run_starts, run_ends, strict=True):
        runs.append(name_of(first) if first == last else f"{name_of(first)}-{name_of(last)}")
    plural = "s" if len(positions) > 1 else ""
    return f"{noun}{plural} {', '.join(runs)}"
