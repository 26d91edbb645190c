"""Finds a leaderboard under the cards, which would otherwise be read as more cards or rounds."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.checking.cell_text import is_figure, is_words
from generator.checking.layout import CellGrid
from generator.checking.reading.headings import Headings

_WORD_OF_A_LEADERBOARD = re.compile(
    r"\W*(?:final |overall )?(?:leader ?board|standings|results|rankings?|rank|place|position)\W*",
    re.IGNORECASE,
)
_MOST_FIELDS = 3
"""A leaderboard has a place, a name and a total."""


def leaderboard_rows(grid: CellGrid, headings: Headings) -> set[int]:
    """Return the rows of each later block that only ranks names by their totals."""
    rows: set[int] = set()
    for block in list(_blocks_of(grid))[1:]:
        if _is_leaderboard([grid.rows[row] for row in block], headings):
            rows.update(block)
    return rows


def _blocks_of(grid: CellGrid) -> Iterator[list[int]]:
    """Yield the rows of each block that empty rows set apart."""
    for is_filled, rows in groupby(range(len(grid.rows)), lambda row: any(grid.rows[row])):
        if is_filled:
            yield list(rows)


def _is_leaderboard(lines: Sequence[Sequence[str]], headings: Headings) -> bool:
    """Tell whether a block says that it ranks, and has a name and a total on each of its lines."""
    if any(sum(map(bool, line)) > _MOST_FIELDS for line in lines):
        return False
    has_title = sum(map(bool, lines[0])) == 1
    opening_count = 2 if has_title else 1
    opening = lines[:opening_count]
    entries = lines[opening_count:]
    opening_texts = [text for line in opening for text in line]
    if not entries or not any(map(_WORD_OF_A_LEADERBOARD.fullmatch, opening_texts)):
        return False
    meanings = [headings.meaning(text) for text in opening[-1]]
    of_totals = (*headings.plan.total_slots, "sum", "score")
    total_fields = [index for index, meaning in enumerate(meanings) if meaning in of_totals]
    has_other_meanings = not set(meanings) <= {None, "player", *of_totals}
    if has_other_meanings or len(total_fields) != 1 or "player" not in meanings:
        return False
    name_field = meanings.index("player")
    return all(_is_entry(line, name_field, total_fields[0], headings) for line in entries)


def _is_entry(line: Sequence[str], name_field: int, total_field: int, headings: Headings) -> bool:
    if len(line) <= max(name_field, total_field):
        return False
    is_name = is_words(line[name_field]) and headings.meaning(line[name_field]) is None
    return is_name and is_figure(line[total_field])
