"""Ties a decision to the cells that it was made about, so that it never applies to others.

A decision applies as it stands to another version of its file only if its own rows are as they
were, and so are the words above them: headings, titles and names. Nor may one of its rows have a
twin that could have moved into its place. `moving_decisions` follows rows that have moved.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import groupby

from generator.checking.cell_names import CellPosition
from generator.checking.cell_text import is_words
from generator.checking.doubt import Flag
from generator.checking.layout import CellGrid
from generator.checking.reading.opening import grids_in
from generator.checking.reading.typed_places import EVERY_LINE, find_place
from generator.files.digests import fingerprint_of
from generator.files.errors import ScorepadError
from generator.studio.cards.desk import Basis, Decision, Step
from generator.studio.cards.desk_storage import OpenDesk

_MOST_ROWS_LISTED = 500
"""A decision about more rows than this is tied to the whole worksheet."""

Spots = Sequence[tuple[CellGrid, CellPosition]]


class DeskGrids:
    """Opens a desk's files as they were dropped, each at most once and only if it is needed."""

    def __init__(self, opened: OpenDesk) -> None:
        self._opened = opened
        self._grids_by_file: dict[str, list[CellGrid]] = {}

    def of_file(self, name: str) -> list[CellGrid]:
        """Return a file's worksheets. A file that is gone or cannot be opened has none."""
        if name not in self._grids_by_file:
            file = self._opened.desk.file_named(name)
            try:
                grids = grids_in(name, self._opened.data_of(file)) if file else []
            except ScorepadError:
                grids = []
            self._grids_by_file[name] = grids
        return self._grids_by_file[name]

    def of_all_files(self) -> list[CellGrid]:
        return [grid for file in self._opened.desk.files for grid in self.of_file(file.name)]

    def decision_from(
        self, words: str, about: str, flags: Iterable[Flag], spots: Spots = ()
    ) -> Decision:
        """Return the decision that gives these flags, on a question about the cells at `spots`."""
        steps = tuple(_step_of(flag) for flag in flags if flag.name)
        rows_by_sheet: dict[tuple[str, str], list[range]] = {}
        for step in steps:
            if grid := self.grid_at(step.file, step.worksheet):
                rows_by_sheet.setdefault((grid.file, grid.title), []).extend(rows_of(step, grid))
        # What some words mean holds in every file, wherever the question came up.
        if rows_by_sheet:
            for grid, (row, _) in spots:
                rows_by_sheet.setdefault((grid.file, grid.title), []).append(range(row, row + 1))
        bases = tuple(self.basis_in(*sheet, spans) for sheet, spans in rows_by_sheet.items())
        return Decision(words=words, about=about, steps=steps, bases=bases)

    def why_lapsed(self, decision: Decision) -> str:
        """Say why a decision does not fit the files as they are now, or return "" if it does."""
        for basis in decision.bases:
            file = self._opened.desk.file_named(basis.file)
            if file is None:
                return f"{basis.file} has been removed."
            if file.fingerprint == basis.fingerprint or not basis.contents:
                continue
            grid = self.grid_at(basis.file, basis.worksheet)
            if grid is None or _fingerprint_of_rows(grid, basis.rows) != basis.contents:
                return f"In the newer {basis.file}, its rows have changed or cannot be found."
            if basis.rows and _has_twin_outside(grid, basis.rows):
                return f"In the newer {basis.file}, its row cannot be told from another."
        return ""

    def grid_at(self, file: str, worksheet: str) -> CellGrid | None:
        return next((grid for grid in self.of_file(file) if grid.title == worksheet), None)

    def basis_in(self, file_name: str, worksheet: str, spans: Collection[range]) -> Basis:
        file = self._opened.desk.file_named(file_name)
        grid = self.grid_at(file_name, worksheet)
        assert file and grid
        rows = None
        if all(len(span) <= _MOST_ROWS_LISTED for span in spans):
            distinct_rows = {row for span in spans for row in span}
            if len(distinct_rows) <= _MOST_ROWS_LISTED:
                rows = tuple(sorted(distinct_rows))
        return Basis(
            file=file_name,
            fingerprint=file.fingerprint,
            worksheet=worksheet,
            rows=rows,
            contents=_fingerprint_of_rows(grid, rows),
        )


def _step_of(flag: Flag) -> Step:
    """Return a flag in the form that is stored."""
    place = flag.value
    text = ""
    if flag.name == "--set":
        place, _, text = flag.value.partition("=")
    elif flag.name == "--map":
        place, _, text = flag.value.rpartition("=")
    fields = {
        "action": flag.name.removeprefix("--"),
        "file": flag.grid.file if flag.grid else "",
        "worksheet": flag.grid.title if flag.grid else "",
        "place": place.strip(),
        "text": text.strip(),
        "topics": flag.topics,
    }
    return Step.model_validate(fields)


def rows_of(step: Step, grid: CellGrid) -> list[range]:
    """Return the rows that a step's place lies in. A column or a worksheet lies in them all."""
    try:
        return [block.rows for block in find_place(step.subject, [grid], "--skip").blocks]
    except ScorepadError:
        return [EVERY_LINE]


def marks_in_row(grid: CellGrid, row: int) -> list[object]:
    """Return how each filled cell of a row is hidden, struck out or colored, and its comments."""
    texts = grid.rows[row] if row < len(grid.rows) else ()
    marks = [_marks_of(grid, (row, column)) for column, text in enumerate(texts) if text.strip()]
    comments = [(spot[1], text) for spot, text in sorted(grid.comments.items()) if spot[0] == row]
    return [*marks, *comments]


def _marks_of(grid: CellGrid, spot: CellPosition) -> tuple[bool, bool, str | None]:
    row, column = spot
    is_hidden = row in grid.hidden_rows or column in grid.hidden_columns
    return is_hidden, spot in grid.struck_cells, grid.colors.get(spot)


def _has_twin_outside(grid: CellGrid, rows: Sequence[int]) -> bool:
    """Tell whether one of these rows reads like another, with no other words between the two.

    A row that was added above such twins would move them without changing any fingerprint.
    """
    own_rows = set(rows)
    texts_by_row = [tuple(map(str.strip, texts)) for texts in grid.rows]

    def words_in(row: int) -> list[str]:
        return [text for text in texts_by_row[row] if is_words(text)]

    for _, run in groupby(range(len(texts_by_row)), key=words_in):
        neighbors = set(run)
        own_texts = {texts_by_row[row] for row in neighbors & own_rows}
        if any(texts_by_row[row] in own_texts for row in neighbors - own_rows):
            return True
    return False


def _fingerprint_of_rows(grid: CellGrid, rows: Sequence[int] | None) -> str:
    """Return a value that differs if these rows do, or any words above the last of them."""
    return fingerprint_of(ascii(list(_cells_that_matter(grid, rows))).encode())


def _cells_that_matter(grid: CellGrid, rows: Sequence[int] | None) -> Iterator[object]:
    """Yield each such cell's place and text and, in the rows themselves, how it is marked."""
    own_rows = range(len(grid.rows)) if rows is None else set(rows)
    last_row = max(own_rows, default=-1)
    for row, texts in enumerate(grid.rows[: last_row + 1]):
        for column, text in enumerate(map(str.strip, texts)):
            spot = (row, column)
            if text and row in own_rows:
                yield spot, text, *_marks_of(grid, spot)
            elif is_words(text):
                yield spot, text
    for spot, comment in sorted(grid.comments.items()):
        if rows is None or spot[0] in own_rows:
            yield spot, comment
