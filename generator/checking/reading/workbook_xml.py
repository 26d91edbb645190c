"""What only a workbook's XML tells: its size, and the cells that calamine shows as empty."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import groupby
from operator import itemgetter
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from generator.files.errors import ScorepadError
from generator.files.reading import MB

MAX_UNZIPPED = 150 * MB
MAX_CELLS = 5_000_000
"""From A1 to the last used row and column, all of which calamine holds in memory."""

Lost = dict[tuple[int, int], str]
"""Errors, and formulas with no saved result, by row and column."""
_Used = Iterator[tuple[str, int, int, str]]
"""The worksheet, row and column of each used cell, and its text if that would be lost."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


def lost_cells(archive: ZipFile, name: str) -> dict[str, Lost]:
    """By worksheet. A workbook that would unpack too large is refused."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
        raise ScorepadError(
            f"{name}: Unzipped, this workbook is larger than the limit of {MAX_UNZIPPED // MB} MB. "
            "Split it, or save the cards as CSV."
        )
    lost: dict[str, Lost] = defaultdict(dict)
    area = 0
    cells = _ods_cells(archive) if "content.xml" in archive.namelist() else _xlsx_cells(archive)
    for sheet, own in groupby(cells, itemgetter(0)):
        before, rows, columns = area, 0, 0
        for _, row, column, text in own:
            rows, columns = max(rows, row + 1), max(columns, column + 1)
            if (area := before + rows * columns) > MAX_CELLS:
                raise ScorepadError(
                    f"{name}: The used area runs past the limit of {MAX_CELLS:,} cells. "
                    "Clear any stray cell far from the cards, or split the workbook."
                )
            if text:
                lost[sheet][row, column] = text
    return lost


def _xlsx_cells(archive: ZipFile) -> _Used:
    if "xl/workbook.xml" not in archive.namelist():
        return
    book = fromstring(archive.read("xl/workbook.xml"))
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    # Libraries that write formulas store 0 and ask the spreadsheet to recalculate.
    unsaved = ("", "0") if book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None else ("",)
    for sheet in book.iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        row = 0
        for _, line in iterparse(archive.open(posixpath.join("/xl", targets[link]).lstrip("/"))):
            if line.tag.endswith("}row"):
                row, column = int(line.get("r", row + 1)), 0
                for cell in line:
                    column = _column_number(cell.get("r", "").rstrip("0123456789")) or column + 1
                    if len(cell):
                        yield sheet.get("name", ""), row - 1, column - 1, _lost_text(cell, unsaved)
                line.clear()


def _lost_text(cell: Element, unsaved: tuple[str, ...]) -> str:
    if cell.get("t") == "e":
        return cell.findtext("{*}v", "")
    if (
        cell[0].tag.endswith("}f")
        and cell.get("t") != "str"
        and cell.findtext("{*}v", "") in unsaved
    ):
        return f"={cell[0].text or ''}"
    return ""


def _ods_cells(archive: ZipFile) -> _Used:
    sheet, row = "", -1
    for event, line in iterparse(archive.open("content.xml"), ("start", "end")):
        if event == "start" and line.tag == f"{_TABLE}table":
            sheet, row = line.get(f"{_TABLE}name", ""), -1
        elif event == "end" and line.tag == f"{_TABLE}table-row":
            row, column = row + int(line.get(f"{_TABLE}number-rows-repeated", 1)), -1
            for cell in line:
                column += int(cell.get(f"{_TABLE}number-columns-repeated", 1))
                if cell.get(f"{_OFFICE}value-type"):
                    yield sheet, row, column, ""
            line.clear()


@cache
def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[2::-1]))
