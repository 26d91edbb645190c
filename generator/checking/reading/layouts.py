"""Telling the three layouts apart."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest

from generator.checking.cards import Card, Source, read_cell
from generator.checking.reading.context import Context
from generator.checking.reading.grids import Grid
from generator.checking.reading.headings import PRINTED_CODE, Headings
from generator.checking.reading.long import read_long
from generator.checking.reading.wide import Wide, read_wide
from generator.files.errors import ScorepadError

_HEAD_ROWS, _HEAD_COLUMNS = 100, 100
"""The corner in which headings are looked for."""
_MAX_PAD_ROWS = 1000
_MAX_ROWS = 500_000


class Layout:
    def __init__(self, grid: Grid, headings: Headings) -> None:
        self.name, self.headings = grid.name, headings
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
        enough = named == wanted or (named >= 2 and headings.likeness(lines[best]) >= 2)
        self.has_cards = enough or self.list_row is not None

    def _heads_a_list(self, row: list[str]) -> bool:
        meanings = [self.headings.meaning(cell) for cell in row]
        return "category" in meanings and "score" in meanings

    def cards(self, context: Context) -> Iterable[Card]:
        first = self.line if self.list_row is None else self.list_row
        for row in self.head[: None if self.is_turned else first + 1]:
            for code in PRINTED_CODE.findall(" ".join(row[:_HEAD_COLUMNS])):
                context.check_code(code, self.name)
        if self.list_row is not None:
            return read_long(
                Source(self.name, "lines"), self.head[first], self._below(first), context
            )
        if self.is_turned:
            return read_wide(self._turned(), context)
        records = list(islice(self._below(first), _MAX_ROWS + 1))
        self._check_length(len(records), _MAX_ROWS)
        return read_wide(Wide(Source(self.name, "rows"), self.head[first], records), context)

    def _below(self, first: int) -> Iterator[tuple[int, list[str]]]:
        rows = enumerate(chain(self.head[first + 1 :], self._rest), first + 1)
        return ((index, row) for index, row in rows if any(row))

    def _check_length(self, rows: int, limit: int) -> None:
        if rows > limit:
            raise ScorepadError(
                f"{self.name}: It has more than the limit of {limit:,} rows. Split it."
            )

    def _turned(self) -> Wide:
        rows: list[list[str]] = []
        for index, row in self._below(-1):
            self._check_length(index, _MAX_PAD_ROWS)
            rows += [[]] * (index - len(rows)) + [row]
        header = [row[self.line] if self.line < len(row) else "" for row in rows]
        meanings = [self.headings.meaning(label) for label in header]
        for index, row in enumerate(rows):
            # Above the scores, a line with only the game's name is the title, not that category.
            if (
                not any(cell.strip() for cell in row[self.line + 1 :])
                and meanings[index] in meanings[index + 1 :]
            ):
                header[index] = ""
        if "player" not in meanings:
            self._find_names(header, rows)
        columns = islice(enumerate(zip_longest(*rows, fillvalue="")), self.line + 1, None)
        records = [(index, list(cells)) for index, cells in columns if any(cells)]
        return Wide(Source(self.name, "columns"), header, records)

    def _find_names(self, header: list[str], rows: list[list[str]]) -> None:
        """Head the players' names: the last line of text above the scores that is nothing else."""
        names = None
        for index, row in enumerate(rows):
            cells = [cell for cell in map(read_cell, row[self.line + 1 :]) if cell is not None]
            meaning = self.headings.meaning(header[index])
            # The corner may hold the game's name, which may be a category's too.
            is_title = header.count(header[index]) > 1 and all(isinstance(c, str) for c in cells)
            if self.headings.is_category(meaning) and not is_title:
                break
            if cells and meaning not in ("game", "winner", "code"):
                names = index
        if names is not None:
            header[names] = "Player"
