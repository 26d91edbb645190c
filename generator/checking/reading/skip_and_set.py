"""What --skip names: a file, a worksheet, or lines or cells of one, as a doubt gives them."""

import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath

from generator.checking.layout import CellGrid
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted

_ALL = range(2**31)
_SPAN = r"[A-Z]{0,3}\d{0,7}(?: ?[-:] ?[A-Z]{0,3}\d{0,7})?"
_PLACE = re.compile(
    rf"(?:rows? |lines? |columns? |cells? |(?=[A-Z]+\d))({_SPAN}(?:, ?{_SPAN})*)", re.I
)


def without(grids: Sequence[CellGrid], place: str) -> list[CellGrid]:
    grids_meant, areas = _parsed(grids, " ".join(place.split()))
    changed = {grid: _emptied(grid, areas) for grid in grids_meant}
    if not any(grid.skipped for grid in changed.values()):
        raise ScorepadError(f"--skip: There is nothing at {quoted(place)}. Look at the file again.")
    return [changed.get(grid, grid) for grid in grids]


def _parsed(
    grids: Sequence[CellGrid], place: str
) -> tuple[list[CellGrid], list[tuple[range, range]]]:
    named: dict[str, list[CellGrid]] = {
        "": [grid for grid in grids if grid.texts - {""} or grid.skipped]
    }
    for grid in grids:
        files = grid.file, PurePath(grid.file).name
        for name in {*files, *(f"{file} [{grid.title}]" for file in (*files, "")), grid.title} - {
            ""
        }:
            named.setdefault(" ".join(name.split()).casefold(), []).append(grid)
    for name in sorted(named, key=len, reverse=True):
        rest = place.casefold().removeprefix(name).lstrip(",:! ")
        if name and place.casefold() == name:
            return named[name], [(_ALL, _ALL)]
        if place.casefold().startswith(name) and (match := _PLACE.fullmatch(rest)):
            if len(named[name]) != 1:
                example = f"{(named[name] or grids)[0].name}, {rest}"
                raise ScorepadError(f'--skip: Say which file or worksheet, as in "{example}".')
            return named[name], [*map(_area, re.findall("[^,]+", match[1].upper()))]
    raise ScorepadError(
        f"--skip: {quoted(place)} is no place in these files. Write it as the doubt gives it, "
        f'such as "{grids[0].name}, row 5", "column C", "cell B2" or a worksheet\'s name.'
    )


def _area(span: str) -> tuple[range, range]:
    from xlsxwriter.utility import xl_cell_to_rowcol

    rows = [int(digits) - 1 for digits in re.findall(r"\d+", span)]
    columns = [xl_cell_to_rowcol(f"{letters}1")[1] for letters in re.findall("[A-Z]+", span)]
    down, across = (range(min(ends), max(ends) + 1) if ends else _ALL for ends in (rows, columns))
    return down, across


def _emptied(grid: CellGrid, areas: Sequence[tuple[range, range]]) -> CellGrid:
    rows, skipped = list(grid.rows), dict(grid.skipped)
    for down, across in areas:
        for row in range(len(rows))[max(down.start, 0) : down.stop]:
            skipped |= {(row, n): text for n, text in enumerate(rows[row]) if text and n in across}
            rows[row] = tuple("" if n in across else text for n, text in enumerate(rows[row]))
    return replace(grid, rows=rows, skipped=skipped)
