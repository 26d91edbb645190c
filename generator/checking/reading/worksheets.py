"""Worksheets of xlsx, xls and ods files, as text."""

import os
import struct
import zlib
from io import BytesIO, StringIO
from itertools import product
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

import xlrd
from python_calamine import CalamineError, CalamineWorkbook, SheetMetadata, SheetVisibleEnum

from generator.checking.cell_names import CellPosition
from generator.checking.cell_text import is_words
from generator.checking.layout import CellGrid
from generator.checking.reading.xlsx_marks import Extras, extras_in
from generator.files.errors import ScorepadError

_MOST_MERGES = 100_000
_DAMAGE = (
    CalamineError,
    BadZipFile,
    ParseError,
    struct.error,
    zlib.error,
    xlrd.XLRDError,
    xlrd.compdoc.CompDocError,
)


def worksheets(name: str, data: bytes) -> list[CellGrid]:
    try:
        extras = extras_in(ZipFile(BytesIO(data)), name) if data[:2] == b"PK" else _xls_extras(data)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        return [_grid(book, s, extras.get(s.name, Extras()), name) for s in book.sheets_metadata]
    except (*_DAMAGE, AssertionError, LookupError, OSError, RuntimeError, ValueError):
        raise ScorepadError(
            f"{name}: Cannot read this workbook: it is damaged, has a password or is of another "
            "kind. Save it again as xlsx or CSV, without a password."
        ) from None


def _xls_extras(data: bytes) -> dict[str, Extras]:
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    struck = {n for n, xf in enumerate(book.xf_list) if book.font_list[xf.font_index].struck_out}
    found = {sheet.name: Extras() for sheet in book.sheets()}
    for sheet, extras in zip(book.sheets(), found.values(), strict=True):
        extras.hidden_rows.update(n for n, row in sheet.rowinfo_map.items() if row.hidden)
        extras.hidden_columns.update(n for n, column in sheet.colinfo_map.items() if column.hidden)
        for row, cells in enumerate(sheet.get_rows()):
            for column, cell in enumerate(cells):
                if cell.ctype == xlrd.XL_CELL_ERROR:
                    extras.lost[row, column] = xlrd.error_text_from_code[cell.value]
                if cell.xf_index in struck:
                    extras.struck.add((row, column))
    return found


def _grid(book: CalamineWorkbook, about: SheetMetadata, extras: Extras, name: str) -> CellGrid:
    sheet = book.get_sheet_by_name(about.name)
    rows = _values(sheet, f"{name} [{sheet.name}]")
    for (row, column), text in extras.lost.items():
        rows += [[] for _ in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = text
    _fill_merged(rows, (sheet.merged_cell_ranges or extras.merged)[:_MOST_MERGES])
    # A formula's 14.999999999999998 shows as 15 in the spreadsheet too.
    texts = [tuple(f"{c:.15g}" if isinstance(c, float) else str(c) for c in row) for row in rows]
    is_hidden = about.visible != SheetVisibleEnum.Visible
    marks = extras.hidden_rows, extras.hidden_columns, extras.struck
    return CellGrid(name, texts, sheet.name, len(book.sheet_names) > 1, "", is_hidden, *marks)


def _values(sheet: Any, name: str) -> list[list[Any]]:
    """calamine panics at some dates, and Rust then writes straight to standard error."""
    errors = os.dup(2)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        return list(sheet.to_python(skip_empty_area=False))
    except BaseException as error:
        if type(error).__name__ not in ("OverflowError", "PanicException"):
            raise
        raise ScorepadError(
            f"{name}: A very large number, such as a phone number, is formatted as a time or a "
            "date. Format its column as text, or save the cards as CSV."
        ) from None
    finally:
        os.dup2(errors, 2)
        os.close(errors)


def _fill_merged(rows: list[list[Any]], merged: list[tuple[CellPosition, CellPosition]]) -> None:
    """Only words spread, and not into an empty line: people also merge to make a box larger."""
    filled = [
        (r, c)
        for r, row in enumerate(rows if merged else ())
        for c, cell in enumerate(row)
        if cell != ""
    ]
    used_rows, used_columns = {r for r, _ in filled}, {c for _, c in filled}
    for (top, left), (bottom, right) in merged:
        word = rows[top][left] if top < len(rows) and left < len(rows[top]) else ""
        if isinstance(word, str) and is_words(word):
            down = used_rows.intersection(range(top, min(bottom + 1, len(rows))))
            across = used_columns.intersection(range(left, min(right + 1, len(rows[top]))))
            for row, column in product(down, across):
                rows[row][column : column + 1] = [word]
