"""A grid as tables that all lie one way: a line of headings, and a line for each card."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice, pairwise, zip_longest

from generator.checking.cards import Source, read_cell
from generator.checking.reading.grids.grid import Grid
from generator.checking.reading.headings import Headings, Meaning
from generator.files.errors import ScorepadError

_CORNER = 100
"""The rows and columns in which headings are looked for."""
_MAX_PAD_ROWS = 1000
_MAX_ROWS = 500_000

Record = tuple[int, list[str]]
"""A line's position in its grid, and its cells."""


def text_at(cells: list[str], index: int | None) -> str:
    return cells[index].strip() if index is not None and index < len(cells) else ""


def has_figure(cells: list[str], index: int) -> bool:
    return isinstance(read_cell(text_at(cells, index)), int)


@dataclass(frozen=True)
class Table:
    source: Source
    header: list[str]
    at: int
    """The position of the headings."""
    records: list[Record]
    """Every line that is not empty, those before the headings too."""
    offset: int = 0
    """The place of the first heading."""
    hidden: Collection[int] = ()
    places: Mapping[int, tuple[int, dict[int, int]]] | None = None
    """Where a record was folded from several rows: the scores' column, and each one's row."""
    names: Sequence[str] = ()
    """The cell of each heading, where it is not in the line of headings."""

    def heading_cell(self, index: int) -> str:
        if self.names:
            return self.names[index]
        return self.source.cell(self.at, self.offset + index)


class Layout:
    """Where a grid's headings are, and which way they run."""

    def __init__(self, grid: Grid, headings: Headings) -> None:
        self.grid, self.headings = grid, headings
        self.head = list(islice(grid.rows, _CORNER))
        rows = [row[: _CORNER * 3] for row in self.head]
        columns = [list(column) for column in islice(zip_longest(*rows, fillvalue=""), _CORNER)]
        self.cells = [cell for row in rows for cell in row if cell.strip()]
        list_row = next((at for at in range(len(rows)) if self._heads_a_list(rows, at)), None)
        lines = [*rows, *columns] or [[]]
        best = max(range(len(lines)), key=lambda index: headings.likeness(lines[index]))
        self.labels = lines[best]
        if list_row is not None:
            self.source, self.at = Source(grid.file, grid.sheet, "lines"), list_row
        elif best < len(rows):
            self.source, self.at = Source(grid.file, grid.sheet, "rows"), best
        else:
            self.source, self.at = Source(grid.file, grid.sheet, "columns"), best - len(rows)
        self.is_complete = list_row is not None or headings.names_every_category(self.labels)
        # One category's name alone may be a title, and bare numbers may be anything.
        has_some = len(headings.categories_in(self.labels)) > 1
        self.has_cards = self.is_complete or (has_some and headings.likeness(self.labels) >= 2)

    def _heads_a_list(self, rows: list[list[str]], at: int) -> bool:
        """A row per category has these headings, but so may a pad, before its players' names."""
        meanings = [*map(self.headings.meaning, rows[at])]
        if "category" not in meanings or "score" not in meanings:
            return False
        start = meanings.index("category")
        names = [i for i, meaning in enumerate(meanings) if meaning is None and i > start]
        is_pad = start == 0 and any(has_figure(row, i) for row in rows[at + 1 :] for i in names)
        return "player" in meanings or not is_pad

    def records(self) -> Iterator[Record]:
        return (pair for pair in enumerate(chain(self.head, self.grid.rows)) if any(pair[1]))

    def tables(self) -> Iterator[Table]:
        """For a row or a column per card."""
        turned = self.source.layout == "columns"
        limit = _MAX_PAD_ROWS if turned else _MAX_ROWS
        records = list(islice(self.records(), limit + 2))
        if len(records) > limit + 1 or (turned and records[-1][0] > limit):
            raise ScorepadError(
                f"{self.source.name}: It has more than the limit of {limit:,} rows. Split it."
            )
        if turned:
            filled = dict(records)
            rows = [filled.get(position, []) for position in range(records[-1][0] + 1)]
            columns = zip_longest(*rows, fillvalue="")
            records = [(index, list(cells)) for index, cells in enumerate(columns) if any(cells)]
        hidden = self.grid.hidden_columns if turned else self.grid.hidden_rows
        for at, own in self._under_each_header(records):
            header = self._joined(at, dict(own[: _CORNER + 1]))
            table = Table(self.source, header, at, [r for r in own if r[0] != at], 0, hidden)
            yield from _pads(table, self.headings)

    def _under_each_header(self, records: list[Record]) -> Iterator[tuple[int, list[Record]]]:
        """Further on, the headings may come again in another order."""
        first, at, header = 0, self.at, self.labels
        meanings = map(self.headings.meaning, header)
        scores = [i for i, meaning in enumerate(meanings) if self.headings.is_category(meaning)]
        span, has_scores = slice(scores[0], scores[-1] + 1), False
        for index, (position, cells) in enumerate(records):
            is_wordy = has_scores and position > at and not "".join(cells[span]).isdigit()
            if is_wordy and cells[: len(header)] != header and self._heads_a_table(cells):
                yield at, records[first:index]
                first, at, header, has_scores = index, position, cells, False
            has_scores = has_scores or has_figure(cells, scores[0])
        yield at, records[first:]

    def _heads_a_table(self, cells: list[str]) -> bool:
        words = [cell for cell in cells[: _CORNER * 3] if isinstance(read_cell(cell), str)]
        has_words = len(self.headings.categories_in(words)) * 2 > len(self.headings.form.categories)
        return has_words and self.headings.names_every_category(cells)

    def _joined(self, at: int, lines: Mapping[int, list[str]]) -> list[str]:
        """Headings may be stacked: "Upper" over "Total", or "Player" over an empty cell."""
        meaning, header = self.headings.meaning, list(lines[at])
        taken = {*map(meaning, header), None}
        for step in (-1, 1):
            other = lines.get(at + step, [])
            if step > 0 and any(isinstance(read_cell(cell), int) for cell in other):
                break
            for index, cell in enumerate(other[: len(header)]):
                if not isinstance(read_cell(cell), str):
                    continue
                joined = " ".join([cell, header[index]][::-step]).strip()
                is_sharper = header[index].strip() and meaning(joined) not in (None, meaning(cell))
                if is_sharper or (not header[index].strip() and meaning(cell) not in taken):
                    header[index] = joined
        return header


def _pads(table: Table, headings: Headings) -> Iterator[Table]:
    """Where the categories start over, all of them, another game begins."""

    def has_figures(index: int) -> bool:
        return any(has_figure(cells, index) for _, cells in table.records)

    seen: set[Meaning | None] = set()
    bounds, last_figure, every = [0], 0, len(headings.form.categories)
    for index, meaning in enumerate(map(headings.meaning, table.header)):
        is_sum = isinstance(meaning, int) or meaning in ("sum", "score")
        if headings.is_category(meaning) and (0 < len(seen) < every or has_figures(index)):
            if len(seen) == every:
                bounds, seen = [*bounds, last_figure + 1], set()
            seen.add(meaning)
            last_figure = index
        elif meaning == "winner" or (is_sum and has_figures(index)):
            last_figure = index
    if len(seen) < every:  # the last lot is no whole pad
        bounds.pop()
    if len(bounds) < 2:
        yield table
        return
    for number, (start, end) in enumerate(pairwise([*bounds, None]), 1):
        part = ", ".join(filter(None, [table.source.part, f"pad {number}"]))
        source, header = replace(table.source, part=part), table.header[start:end]
        records = [(at, cells[start:end]) for at, cells in table.records if any(cells[start:end])]
        yield Table(source, header, table.at, records, start or 0, table.hidden)
