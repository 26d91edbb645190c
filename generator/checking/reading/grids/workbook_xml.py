"""What only a workbook's XML tells: its size, and what calamine drops."""

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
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

_MOST_COLUMNS = 2**14

Merge = tuple[tuple[int, int], tuple[int, int]]
"""The first cell and the last."""


@dataclass
class Extras:
    """Of one worksheet. Rows and columns count from 0."""

    lost: dict[tuple[int, int], str] = field(default_factory=dict)
    """Errors, and formulas with no saved result."""
    merged: list[Merge] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)


_Used = Iterator[tuple[str, int, int, str]]
"""The worksheet, row and column of each used cell, and its text if that would be lost."""

_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"
_ERROR = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type", "error"
_OFFICE = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}"


def extras_in(archive: ZipFile, name: str) -> dict[str, Extras]:
    """By worksheet. A workbook that would unpack too large is refused."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
        raise ScorepadError(
            f"{name}: Unzipped, this workbook is larger than the limit of {MAX_UNZIPPED // MB} MB. "
            "Split it, or save the cards as CSV."
        )
    extras: dict[str, Extras] = defaultdict(Extras)
    area = 0
    cells = (_ods_cells if "content.xml" in archive.namelist() else _xlsx_cells)(archive, extras)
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
                extras[sheet].lost[row, column] = text
    return extras


def _xlsx_cells(archive: ZipFile, extras: dict[str, Extras]) -> _Used:
    if "xl/workbook.xml" not in archive.namelist():
        return
    book = fromstring(archive.read("xl/workbook.xml"))
    links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
    targets = {link.get("Id"): link.get("Target", "") for link in links}
    # Libraries that write formulas store 0 and ask the spreadsheet to recalculate.
    unsaved = ("", "0") if book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None else ("",)
    for sheet in book.iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        row, own = 0, extras[sheet.get("name", "")]
        for _, line in iterparse(archive.open(posixpath.join("/xl", targets[link]).lstrip("/"))):
            is_hidden = line.get("hidden") in ("1", "true")
            if is_hidden and line.tag.endswith("}col"):
                last = min(int(line.get("max", 0)), _MOST_COLUMNS)
                own.hidden_columns.update(range(max(int(line.get("min", 1)), 1) - 1, last))
            elif line.tag.endswith("}row"):
                row, column = int(line.get("r", row + 1)), 0
                if is_hidden:
                    own.hidden_rows.add(row - 1)
                for cell in line:
                    column = _column_number(cell.get("r", "").rstrip("0123456789")) or column + 1
                    if len(cell):
                        yield sheet.get("name", ""), row - 1, column - 1, _lost_text(cell, unsaved)
                line.clear()


def _lost_text(cell: Element, unsaved: tuple[str, ...]) -> str:
    if cell.get("t") == "e":
        return cell.findtext("{*}v", "")
    is_formula = cell[0].tag.endswith("}f") and cell.get("t") != "str"
    return f"={cell[0].text or ''}" if is_formula and cell.findtext("{*}v", "") in unsaved else ""


def _ods_cells(archive: ZipFile, extras: dict[str, Extras]) -> _Used:
    def count(element: Element, what: str) -> int:
        return int(element.get(f"{_TABLE}number-{what}", 1))

    sheet, row, columns = "", -1, 0
    for event, line in iterparse(archive.open("content.xml"), ("start", "end")):
        is_hidden = line.get(f"{_TABLE}visibility", "visible") != "visible"
        if event == "start" and line.tag == f"{_TABLE}table":
            sheet, row, columns = line.get(f"{_TABLE}name", ""), -1, 0
        elif event == "end" and line.tag == f"{_TABLE}table-column":
            first, columns = columns, min(columns + count(line, "columns-repeated"), _MOST_COLUMNS)
            extras[sheet].hidden_columns.update(range(first, columns) if is_hidden else ())
        elif event == "end" and line.tag == f"{_TABLE}table-row":
            rows, column = range(row + 1, row + 1 + count(line, "rows-repeated")), -1
            row = rows.stop - 1
            for cell in line:
                column += count(cell, "columns-repeated")
                if cell.get(f"{_OFFICE}value-type"):
                    lost = "".join(cell.itertext()) if _ERROR in cell.items() else ""
                    yield sheet, row, column, lost
                    extras[sheet].hidden_rows.update(rows if is_hidden else ())
                    down, across = count(cell, "rows-spanned"), count(cell, "columns-spanned")
                    if down > 1 or across > 1:
                        last = row + down - 1, column + across - 1
                        extras[sheet].merged.append(((row, column), last))
            line.clear()


@cache
def _column_number(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**place for place, letter in enumerate(letters[2::-1]))
