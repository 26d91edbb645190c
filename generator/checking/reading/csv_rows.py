"""Splits the text of a CSV or TSV file into rows of cells."""

import csv
import re
import sys
from collections.abc import Iterator

from generator.files.errors import ScorepadError

_DELIMITERS = ",;\t|"
# The delimiter is guessed from the start of the file, since guessing is slow.
_SAMPLE_CHARACTERS = 10_000
_SAMPLE_LINES = 100
_FEWEST_SCORES_IN_A_ROW = 4
"""A remark seldom has this many delimiters and digits, and a row of scores nearly always has."""


def csv_rows(text: str, name: str) -> Iterator[tuple[str, ...]]:
    """Yield the rows of a file. A quote that is never closed is refused, with its line."""
    delimiter = _guess_delimiter(text)
    reader = csv.reader(_lines_of(text), delimiter=delimiter, skipinitialspace=True)
    lines_read = 0
    try:
        for row in reader:
            spans_lines = reader.line_num > lines_read + 1
            if spans_lines and any(_has_swallowed_a_row(cell, delimiter) for cell in row):
                raise csv.Error
            lines_read = reader.line_num
            # A large file has few distinct scores, so sharing them saves much memory.
            yield tuple(map(sys.intern, row))
    except csv.Error:
        raise ScorepadError(
            f'{name}:{lines_read + 1}: A quote (") opens here and is not closed, or a cell is far '
            "too long. Close the quote or remove it."
        ) from None


def _guess_delimiter(text: str) -> str:
    sample = "\n".join(text[:_SAMPLE_CHARACTERS].split("\n")[:_SAMPLE_LINES])
    candidates = [mark for mark in _DELIMITERS if mark in sample]
    if not candidates:
        return ","
    if len(candidates) == 1:
        return candidates[0]
    from clevercsv import Sniffer  # takes as long to import as the rest of a check

    dialect = Sniffer().sniff(sample, candidates)
    if dialect is None:
        return candidates[0]
    return dialect.delimiter or ","


def _lines_of(text: str) -> Iterator[str]:
    """Yield the lines of a text, without making a second copy of a large file."""
    return (line[0] for line in re.finditer(r".*\n|.+", text))


def _has_swallowed_a_row(cell: str, delimiter: str) -> bool:
    """Tell whether a cell of several lines holds what looks like a row of scores."""
    if "\n" not in cell or cell.count(delimiter) < _FEWEST_SCORES_IN_A_ROW:
        return False
    return sum(map(str.isdigit, cell)) >= _FEWEST_SCORES_IN_A_ROW
