"""Worksheets of xlsx, xls and ods files, as text."""

import zlib
from collections.abc import Iterator
from io import BytesIO
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from generator.checking.reading.workbook_xml import Lost, lost_cells
from generator.files.errors import ScorepadError

_DAMAGE = (CalamineError, BadZipFile, ParseError, zlib.error)


def worksheets(data: bytes, name: str) -> list[tuple[str, Iterator[list[str]]]]:
    try:
        lost = lost_cells(ZipFile(BytesIO(data)), name) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = [book.get_sheet_by_name(title) for title in book.sheet_names]
    except (*_DAMAGE, LookupError, OSError, RuntimeError, ValueError):
        raise ScorepadError(
            f"{name}: Cannot read this workbook: it is damaged, has a password or is of another "
            "kind. Save it again as xlsx or CSV, without a password."
        ) from None
    return [
        (sheet.name if len(sheets) > 1 else "", _rows(sheet, lost.get(sheet.name, {})))
        for sheet in sheets
    ]


def _rows(sheet: CalamineSheet, lost: Lost) -> Iterator[list[str]]:
    rows = sheet.to_python(skip_empty_area=False)
    for (row, column), text in lost.items():
        rows += [[] for _ in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = text
    for cells in rows:
        # A formula's 14.999999999999998 shows as 15 in the spreadsheet too.
        yield [f"{cell:.15g}" if isinstance(cell, float) else str(cell) for cell in cells]
