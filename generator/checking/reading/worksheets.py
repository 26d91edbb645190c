"""Worksheets of xlsx, xls and ods files, as text."""

import html
import posixpath
import re
import zlib
from collections.abc import Iterator
from io import BytesIO
from xml.etree import ElementTree
from zipfile import BadZipFile, ZipFile

from python_calamine import CalamineError, CalamineSheet, CalamineWorkbook

from generator.files.errors import ScorepadError
from generator.files.reading import MB

MAX_UNZIPPED = 150 * MB
MAX_CELLS = 5_000_000
"""From A1 to the last used row and column, all of which the reader holds in memory."""

Lost = dict[tuple[int, int], str]
"""What stands in cells that the reader shows as empty: errors, and formulas with no result."""

_USED_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d{1,7})"(?:[^>]*[^/>])?>')
_ERROR_CELL = re.compile(
    rb'<c r="([A-Z]+)(\d+)"[^>]* t="e"[^>]*>(?:<f[^>]*>(?:[^<]*</f>)?)?<v>([^<]*)'
)
_FORMULA_CELL = re.compile(rb'<c r="([A-Z]+)(\d+)"([^>]*)><f[^>]*>(?:([^<]*)</f>)?(?:<v>([^<]*))?')
_ODS_ROW = re.compile(
    rb"<table:table-row\b([^>]*)>(.*?)</table:table-row>|<table:table ", re.DOTALL
)


def worksheets(data: bytes, name: str) -> list[tuple[str, Iterator[list[str]]]]:
    try:
        lost = _inspect(ZipFile(BytesIO(data)), name) if data.startswith(b"PK") else {}
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        sheets = [book.get_sheet_by_name(title) for title in book.sheet_names]
    except (
        CalamineError,
        BadZipFile,
        ElementTree.ParseError,
        KeyError,
        OSError,
        zlib.error,
        RuntimeError,
    ):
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


def _inspect(archive: ZipFile, name: str) -> dict[str, Lost]:
    """Refuse what would unpack too large, and find the cells that the reader would lose."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
        raise ScorepadError(
            f"{name}: Unzipped, this workbook is larger than the limit of {MAX_UNZIPPED // MB} MB. "
            "Split it, or save the cards as CSV."
        )
    if "content.xml" in archive.namelist():
        _check_area(_ods_area(archive.read("content.xml")), name)
    if "xl/workbook.xml" not in archive.namelist():
        return {}
    workbook = archive.read("xl/workbook.xml")
    links = ElementTree.fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    lost, area = {}, 0
    for sheet in ElementTree.fromstring(workbook).iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        xml = archive.read(posixpath.join("/xl", targets[link]).lstrip("/"))
        area += _xlsx_area(xml)
        _check_area(area, name)
        lost[sheet.get("name", "")] = _lost_cells(xml, b'fullCalcOnLoad="1"' in workbook)
    return lost


def _check_area(cells: int, name: str) -> None:
    if cells > MAX_CELLS:
        raise ScorepadError(
            f"{name}: The used area has {cells:,} cells, past the limit of {MAX_CELLS:,}. "
            "Clear any stray cell far from the cards, or split the workbook."
        )


def _xlsx_area(xml: bytes) -> int:
    columns, rows = set(), 0
    for cell in _USED_CELL.finditer(xml):
        columns.add(cell[1])
        rows = max(rows, int(cell[2]))
    return rows * (max(map(_column, columns), default=0) + 1)


def _ods_area(xml: bytes) -> int:
    def count(kind: bytes, text: bytes) -> list[int]:
        return [int(n) for n in re.findall(rb'number-%b-repeated="(\d{1,18})"' % kind, text)]

    row = widest = area = 0
    for match in _ODS_ROW.finditer(xml):
        if match[2] is None:
            row = widest = 0
            continue
        row += sum(count(b"rows", match[1])) or 1
        if (last := match[2].rfind(b"office:value-type")) >= 0:
            used = match[2][: match[2].find(b">", last)]
            widest = max(widest, used.count(b"<table:table-cell") + sum(count(b"columns", used)))
            area = max(area, row * widest)
    return area


def _lost_cells(xml: bytes, never_calculated: bool) -> Lost:
    lost = {}
    if b"<f" in xml:
        for letters, row, attributes, formula, result in _FORMULA_CELL.findall(xml):
            empty = not result and b't="str"' not in attributes
            # Libraries that write formulas store 0 and ask the spreadsheet to recalculate.
            if empty or (never_calculated and result == b"0"):
                lost[int(row) - 1, _column(letters)] = b"=" + formula
    if b't="e"' in xml:
        lost |= {(int(row) - 1, _column(at)): error for at, row, error in _ERROR_CELL.findall(xml)}
    return {place: html.unescape(text.decode(errors="replace")) for place, text in lost.items()}


def _column(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters))) - 1
