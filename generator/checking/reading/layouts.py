"""Telling the three layouts apart."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, islice, zip_longest

from generator.checking.cards import Card, Source
from generator.checking.reading.columns import turned_pads
from generator.checking.reading.context import Context
from generator.checking.reading.grids import Grid
from generator.checking.reading.headings import PRINTED_CODE, Headings
from generator.checking.reading.long import read_long
from generator.checking.reading.wide import Wide, first_game_in, read_wide
from generator.files.errors import ScorepadError

_HEAD_ROWS, _HEAD_COLUMNS = 100, 100
"""The corner in which headings are looked for."""
_MAX_PAD_ROWS = 1000
_MAX_ROWS = 500_000


class Layout:
    def __init__(self, grid: Grid, headings: Headings) -> None:
        self.source, self.headings = Source(grid.file, grid.sheet, "rows"), headings
        self.name = self.source.name
        self.head = list(islice(grid.rows, _HEAD_ROWS))
        self._rest = grid.rows
        rows = [row[: _HEAD_COLUMNS * 3] for row in self.head]
        columns = list(islice(zip_longest(*rows, fillvalue=""), _HEAD_COLUMNS))
        self.cells = [cell for row in rows for cell in row]
        """Everything in the corner."""
        self.list_row = next((i for i, row in enumerate(rows) if self._heads_a_list(row)), None)
        lines = [*rows, *columns] or [[]]
        best = max(range(len(lines)), key=lambda index: headings.likeness(lines[index]))
        self.is_turned = best >= len(rows)
        self.line = best - len(rows) * self.is_turned
        # One category's name alone may be a title, and bare numbers may be anything.
        named, wanted = len(headings.categories_in(lines[best])), len(headings.form.categories)
        self.is_complete = named == wanted or self.list_row is not None
        self.has_cards = self.is_complete or (named >= 2 and headings.likeness(lines[best]) >= 2)

    def _heads_a_list(self, row: list[str]) -> bool:
        meanings = [self.headings.meaning(cell) for cell in row]
        return "category" in meanings and "score" in meanings

    def cards(self, context: Context) -> Iterable[Card]:
        first = self.line if self.list_row is None else self.list_row
        for row in self.head[: None if self.is_turned else first + 1]:
            for code in PRINTED_CODE.findall(" ".join(row[:_HEAD_COLUMNS])):
                context.check_code(code, self.name)
        if self.list_row is not None:
            source = replace(self.source, layout="lines")
            return read_long(source, self.head[first], self._below(first), context)
        if self.is_turned:
            source = replace(self.source, layout="columns")
            pads = turned_pads(source, self._pad_rows(), self.line, self.headings)
            return (card for pad in pads for card in read_wide(pad, context))
        records = list(islice(self._below(first), _MAX_ROWS + 1))
        self._check_length(len(records), _MAX_ROWS)
        above = (cell for row in self.head[:first] for cell in row[:_HEAD_COLUMNS])
        title = first_game_in(above)
        return read_wide(Wide(self.source, self.head[first], records, title), context)

    def _below(self, first: int) -> Iterator[tuple[int, list[str]]]:
        rows = enumerate(chain(self.head[first + 1 :], self._rest), first + 1)
        return ((index, row) for index, row in rows if any(row))

    def _check_length(self, rows: int, limit: int) -> None:
        if rows > limit:
            raise ScorepadError(
                f"{self.name}: It has more than the limit of {limit:,} rows. Split it."
            )

    def _pad_rows(self) -> list[list[str]]:
        rows: list[list[str]] = []
        for index, row in self._below(-1):
            self._check_length(index, _MAX_PAD_ROWS)
            rows += [[]] * (index - len(rows)) + [row]
        return rows
