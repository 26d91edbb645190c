"""Reads a place as it is typed after --skip or --set: a file, a worksheet, or cells of one."""

import re
from collections.abc import Sequence
from pathlib import PurePath
from typing import NamedTuple

from generator.checking.cell_names import CellPosition
from generator.checking.layout import CellGrid
from generator.files.errors import ScorepadError
from generator.files.grouping import grouped
from generator.files.message_words import quoted

EVERY_LINE = range(2**31)
_SPAN = r"[A-Z]{0,3}\d{0,7}(?: ?[-:] ?[A-Z]{0,3}\d{0,7})?"
_PLACE_IN_A_GRID = re.compile(
    rf"(?:rows? |lines? |columns? |cells? |(?=[A-Z]+\d))({_SPAN}(?:, ?{_SPAN})*)", re.IGNORECASE
)
_MIXED_UP_LINE = re.compile(r"columns? \d|(?:rows?|lines?) [A-Z]", re.IGNORECASE)
_EXAMPLES = {
    "--skip": '"{name}, row 5", "column C", "cell B2" or a worksheet\'s name',
    "--set": '"{name}, cell B2"',
}


class CellBlock(NamedTuple):
    """Holds the cells in which some rows cross some columns."""

    rows: range
    columns: range

    def holds(self, spot: CellPosition) -> bool:
        row, column = spot
        return row in self.rows and column in self.columns


WHOLE_GRID = CellBlock(EVERY_LINE, EVERY_LINE)


class TypedPlace(NamedTuple):
    """Holds the grids that a place names, and the cells that it names in each."""

    grids: list[CellGrid]
    blocks: list[CellBlock]


def find_place(typed: str, grids: Sequence[CellGrid], option: str) -> TypedPlace:
    """Return what a place names. If it is unclear, raise a ScorepadError that names `option`."""
    typed = " ".join(typed.split())
    place = typed.casefold()
    grids_by_name = _grids_by_name(grids)
    for name in sorted(grids_by_name, key=len, reverse=True):
        if not place.startswith(name):
            continue
        named_grids = grids_by_name[name]
        if name and place == name:
            return TypedPlace(named_grids, [WHOLE_GRID])
        rest = place.removeprefix(name).lstrip(",:! ")
        match = _PLACE_IN_A_GRID.fullmatch(rest)
        if not match:
            continue
        if _MIXED_UP_LINE.match(rest):
            raise ScorepadError(
                f"{option}: {quoted(rest)} is unclear. Columns have letters and rows have "
                'numbers, as in "column C" or "row 5".'
            )
        if len(named_grids) != 1:
            example = f"{named_grids[0].name}, {rest}"
            raise ScorepadError(f'{option}: Say which file or worksheet, as in "{example}".')
        spans = re.findall("[^,]+", match[1].upper())
        return TypedPlace(named_grids, [_block_of(span) for span in spans])
    examples = _EXAMPLES[option].format(name=grids[0].name if grids else "cards.csv")
    raise ScorepadError(
        f"{option}: {quoted(typed)} is no place in these files. Name one such as {examples}."
    )


def _grids_by_name(grids: Sequence[CellGrid]) -> dict[str, list[CellGrid]]:
    """Return the grids that each name may stand for. No name at all stands for those in use."""
    grids_by_name: dict[str, list[CellGrid]] = {}
    for grid in grids:
        file_names = (grid.file, PurePath(grid.file).name)
        sheet_names = [f"{file} [{grid.title}]" for file in (*file_names, "")]
        names = {" ".join(name.split()).casefold() for name in (*file_names, *sheet_names)}
        names.add(" ".join(grid.title.split()).casefold())
        for name in names - {""}:
            grids_by_name.setdefault(name, []).append(grid)
    # A file's whole path means that file alone, though one in another folder has the same name.
    for path, in_file in grouped(
        grids, lambda grid: " ".join(grid.file.split()).casefold()
    ).items():
        grids_by_name[path] = in_file
    if grids:
        in_use = [grid for grid in grids if grid.skipped or any(map(any, grid.rows))]
        grids_by_name[""] = in_use or list(grids)
    return grids_by_name


def _block_of(span: str) -> CellBlock:
    """Return the cells of a span such as "B2:D2", "3-5" or "C"."""
    from xlsxwriter.utility import xl_cell_to_rowcol  # slow to import

    rows = [int(digits) - 1 for digits in re.findall(r"\d+", span)]
    columns = [xl_cell_to_rowcol(f"{letters}1")[1] for letters in re.findall("[A-Z]+", span)]
    return CellBlock(_lines_between(rows), _lines_between(columns))


def _lines_between(ends: list[int]) -> range:
    """Return the rows or columns from the lower end to the higher, or all if there are no ends."""
    return range(min(ends), max(ends) + 1) if ends else EVERY_LINE
