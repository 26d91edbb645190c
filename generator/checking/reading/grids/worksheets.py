"""Worksheets of xlsx, xls and ods files, as text."""

import zlib
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineWorkbook, SheetMetadata, SheetVisibleEnum

from generator.checking.cards import read_cell
from generator.checking.reading.grids.grid import Grid
from generator.checking.reading.grids.workbook_xml import Extras, Merge, extras_in
from generator.files.errors import ScorepadError

_MOST_MERGES = 100_000
_DAMAGE = (CalamineError, BadZipFile, ParseError, zlib.error)


def worksheets(data: bytes, name: str) -> list[Grid]:
    try:
        extras = extras_in(ZipFile(BytesIO(data)), name) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        return [
            _grid(book, about, extras.get(about.name, Extras()), name)
            for about in book.sheets_metadata
        ]
    except (*_DAMAGE, LookupError, OSError, RuntimeError, ValueError):
        raise ScorepadError(
            f"{name}: Cannot read this workbook: it is damaged, has a password or is of another "
            "kind. Save it again as xlsx or CSV, without a password."
        ) from None


def _grid(book: CalamineWorkbook, about: SheetMetadata, extras: Extras, name: str) -> Grid:
    sheet = book.get_sheet_by_name(about.name)
    try:
        rows = sheet.to_python(skip_empty_area=False)
    except OverflowError:
        raise ScorepadError(
            f"{name} [{sheet.name}]: A very large number, such as a phone number, is formatted as "
            "a time or a date. Format its column as text, or save the cards as CSV."
        ) from None
    for (row, column), text in extras.lost.items():
        rows += [[] for _ in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = text
    _fill_merged(rows, (sheet.merged_cell_ranges or extras.merged)[:_MOST_MERGES])
    # A formula's 14.999999999999998 shows as 15 in the spreadsheet too.
    texts = ([f"{c:.15g}" if isinstance(c, float) else str(c) for c in cells] for cells in rows)
    part = sheet.name if len(book.sheet_names) > 1 else ""
    is_hidden = about.visible != SheetVisibleEnum.Visible
    return Grid(
        name, part, texts, "", sheet.name, is_hidden, extras.hidden_rows, extras.hidden_columns
    )


def _fill_merged(rows: list[list[Any]], merged: list[Merge]) -> None:
    """Only words spread, and not into an empty line: people also merge to make a box larger."""
    if not merged:
        return
    used_rows = {n for n, row in enumerate(rows) if row.count("") < len(row)}
    used_columns = {n for row in rows for n, cell in enumerate(row) if cell != ""}
    for (top, left), (bottom, right) in merged:
        word = rows[top][left] if top < len(rows) and left < len(rows[top]) else ""
        if not isinstance(word, str) or not isinstance(read_cell(word), str):
            continue
        for row in used_rows.intersection(range(top, min(bottom + 1, len(rows)))):
            for column in used_columns.intersection(range(left, min(right + 1, len(rows[row])))):
                rows[row][column] = word
