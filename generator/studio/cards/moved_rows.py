"""Finds where the rows of a worksheet stand in a newer version of it."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import cached_property

from generator.checking.cell_text import is_words
from generator.checking.layout import CellGrid

_RowTexts = tuple[str, ...]
_NUMBER = re.compile(r"[-−+]?[\d.,]+")


class MovedRows:
    """Follows rows from one version of a worksheet to the next, wherever that is certain."""

    def __init__(self, old_grid: CellGrid, new_grid: CellGrid) -> None:
        self._old = _Version(old_grid)
        self._new = _Version(new_grid)

    def new_positions_of(self, rows: Sequence[int]) -> dict[int, int] | None:
        """Return the new position of each row, or None unless all are found with their texts."""
        row_count = max(rows) + 1
        if all(self._old.texts_in(row) == self._new.texts_in(row) for row in range(row_count)):
            return {row: row for row in rows}

        worded_rows = [row for row in rows if any(map(is_words, self._old.texts_in(row)))]
        if not worded_rows:
            return None
        positions = {}
        for row in rows:
            # Numbers alone may turn up anywhere, so such a row goes by the nearest with words.
            anchor = min(worded_rows, key=lambda worded: abs(worded - row))
            new_anchor = self._new_position_of(anchor)
            if new_anchor is None:
                return None
            positions[row] = new_anchor + row - anchor
            if positions[row] < 0 or self._new.texts_in(positions[row]) != self._old.texts_in(row):
                return None
        return positions

    def _new_position_of(self, row: int) -> int | None:
        """Return where a row now stands, if it has no twin and its headings are as they were."""
        headings = self._old.headings_above(row)
        identity = (self._old.texts_in(row), headings[-1] if headings else ())
        old_rows = self._old.rows_by_texts_and_heading[identity]
        new_rows = self._new.rows_by_texts_and_heading[identity]
        if len(old_rows) != 1 or len(new_rows) != 1:
            return None
        [new_row] = new_rows
        new_headings = self._new.headings_above(new_row)
        # The same players' headings may stand over several games.
        if headings and new_headings.count(headings[-1]) != headings.count(headings[-1]):
            return None
        headings_left = iter(new_headings)
        are_all_kept_in_order = all(heading in headings_left for heading in headings)
        return new_row if are_all_kept_in_order else None


class _Version:
    """Holds the rows of one version, and knows which are headings, titles or remarks."""

    def __init__(self, grid: CellGrid) -> None:
        self._rows = [_trimmed(texts) for texts in grid.rows]
        self._heading_rows = [row for row, texts in enumerate(self._rows) if _is_heading(texts)]

    def texts_in(self, row: int) -> _RowTexts:
        return self._rows[row] if row < len(self._rows) else ()

    def headings_above(self, row: int) -> list[_RowTexts]:
        return [self._rows[heading] for heading in self._heading_rows if heading < row]

    @cached_property
    def rows_by_texts_and_heading(self) -> dict[tuple[_RowTexts, _RowTexts], list[int]]:
        """Return the positions of the rows, by their texts and the nearest heading above them."""
        positions = defaultdict(list)
        heading: _RowTexts = ()
        for row, texts in enumerate(self._rows):
            positions[texts, heading].append(row)
            if _is_heading(texts):
                heading = texts
        return positions


def _trimmed(texts: Sequence[str]) -> _RowTexts:
    """Return a row's texts without spaces around them, and without the blanks at its end."""
    trimmed = [text.strip() for text in texts]
    while trimmed and not trimmed[-1]:
        trimmed.pop()
    return tuple(trimmed)


def _is_heading(texts: _RowTexts) -> bool:
    """Tell whether a row has more words than numbers."""
    number_count = sum(bool(_NUMBER.fullmatch(text)) for text in texts)
    text_count = sum(map(bool, texts)) - number_count
    return text_count > number_count
