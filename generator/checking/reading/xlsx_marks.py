"""What only a workbook's XML tells: its size, and what calamine drops.

No library gives these while streaming, and those that load a whole workbook take gigabytes.
"""

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol

from generator.checking.cell_names import CellPosition
from generator.files.errors import ScorepadError
from generator.files.reading import MB

MAX_UNZIPPED = 150 * MB
MAX_CELLS = 5_000_000
"""From A1 to the last used row and column, all of which calamine holds in memory."""
_MOST_COLUMNS = 2**14
_ODF = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
_TABLE, _OFFICE, _STYLE = _ODF % "table", _ODF % "office", _ODF % "style"
_ERROR = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}value-type", "error"
_position_of = cache(xl_cell_to_rowcol)


@dataclass
class Extras:
    """Of one worksheet."""

    lost: dict[CellPosition, str] = field(default_factory=dict)
    """Errors, and formulas with no saved result."""
    merged: list[tuple[CellPosition, CellPosition]] = field(default_factory=list)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    struck: set[CellPosition] = field(default_factory=set)


_Used = Iterator[tuple[str, CellPosition, str, bool]]
"""Each used cell: its worksheet and spot, its text if that would be lost, and if it is struck."""


def extras_in(archive: ZipFile, name: str) -> dict[str, Extras]:
    """By worksheet. A workbook that would unpack too large is refused."""
    if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
        raise ScorepadError(
            f"{name}: Unzipped, this workbook is larger than the limit of {MAX_UNZIPPED // MB} MB. "
            "Split it, or save the cards as CSV."
        )
    extras: dict[str, Extras] = defaultdict(Extras)
    cells = (_ods_cells if "content.xml" in archive.namelist() else _xlsx_cells)(archive, extras)
    latest, before, rows, columns = "", 0, 0, 0
    for sheet, spot, text, is_struck in cells:
        if sheet != latest:
            latest, before, rows, columns = sheet, before + rows * columns, 0, 0
        rows, columns = max(rows, spot[0] + 1), max(columns, spot[1] + 1)
        if before + rows * columns > MAX_CELLS:
            raise ScorepadError(
                f"{name}: The used area runs past the limit of {MAX_CELLS:,} cells. "
                "Clear any stray cell far from the cards, or split the workbook."
            )
        if text:
            extras[sheet].lost[spot] = text
        if is_struck:
            extras[sheet].struck.add(spot)
    return extras


def _xlsx_cells(archive: ZipFile, extras: dict[str, Extras]) -> _Used:
    def part(path: str) -> Element:
        return fromstring(archive.read(path)) if path in archive.namelist() else Element("none")

    book, styles = part("xl/workbook.xml"), part("xl/styles.xml")
    targets = {
        link.get("Id"): link.get("Target", "") for link in part("xl/_rels/workbook.xml.rels")
    }
    # Libraries that write formulas store 0 and ask the spreadsheet to recalculate.
    unsaved = ("", "0") if book.find("{*}calcPr[@fullCalcOnLoad='1']") is not None else ("",)
    fonts = {str(n) for n, font in enumerate(styles.iterfind("{*}fonts/*")) if _strikes(font)}
    struck = {
        str(n) for n, xf in enumerate(styles.iterfind("{*}cellXfs/*")) if xf.get("fontId") in fonts
    }
    for sheet in book.iterfind(".//{*}sheet"):
        link = next((value for key, value in sheet.items() if key.endswith("}id")), None)
        row, title = -1, sheet.get("name", "")
        for _, line in iterparse(archive.open(posixpath.join("/xl", targets[link]).lstrip("/"))):
            is_hidden = line.get("hidden") in ("1", "true")
            if is_hidden and line.tag.endswith("}col"):
                last = min(int(line.get("max", 0)), _MOST_COLUMNS)
                extras[title].hidden_columns.update(
                    range(max(int(line.get("min", 1)), 1) - 1, last)
                )
            elif line.tag.endswith("}row"):
                row, column = int(line.get("r", row + 2)) - 1, -1
                extras[title].hidden_rows.update([row] if is_hidden else ())
                for cell in line:
                    letters = cell.get("r", "").rstrip("0123456789")
                    column = _position_of(f"{letters}1")[1] if letters else column + 1
                    if len(cell):
                        yield (
                            title,
                            (row, column),
                            _lost_text(cell, unsaved),
                            cell.get("s") in struck,
                        )
                line.clear()


def _strikes(font: Element) -> bool:
    return any(line.get("val") not in ("0", "false") for line in font.iterfind("{*}strike"))


def _lost_text(cell: Element, unsaved: tuple[str, ...]) -> str:
    if cell.get("t") == "e":
        return cell.findtext("{*}v", "")
    is_formula = cell[0].tag.endswith("}f") and cell.get("t") != "str"
    return f"={cell[0].text or ''}" if is_formula and cell.findtext("{*}v", "") in unsaved else ""


def _ods_cells(archive: ZipFile, extras: dict[str, Extras]) -> _Used:
    def count(element: Element, what: str) -> int:
        return int(element.get(f"{_TABLE}number-{what}", 1))

    sheet, row, struck, column_styles = "", -1, set[str](), list[str]()
    for event, line in iterparse(archive.open("content.xml"), ("start", "end")):
        is_hidden = line.get(f"{_TABLE}visibility", "visible") != "visible"
        if event == "start":
            if line.tag == f"{_TABLE}table":
                sheet, row, column_styles = line.get(f"{_TABLE}name", ""), -1, []
        elif line.tag == f"{_STYLE}style":
            if any(keys.get(f"{_STYLE}text-line-through-style", "none") != "none" for keys in line):
                struck.add(line.get(f"{_STYLE}name", ""))
        elif line.tag == f"{_TABLE}table-column":
            columns = range(len(column_styles), _MOST_COLUMNS)[: count(line, "columns-repeated")]
            column_styles += [line.get(f"{_TABLE}default-cell-style-name", "")] * len(columns)
            extras[sheet].hidden_columns.update(columns if is_hidden else ())
        elif line.tag == f"{_TABLE}table-row":
            rows, column = range(row + 1, row + 1 + count(line, "rows-repeated")), -1
            row = rows.stop - 1
            for cell in line:
                column += count(cell, "columns-repeated")
                if cell.get(f"{_OFFICE}value-type"):
                    style = cell.get(
                        f"{_TABLE}style-name", "".join(column_styles[column : column + 1])
                    )
                    lost = "".join(cell.itertext()) if _ERROR in cell.items() else ""
                    yield sheet, (row, column), lost, style in struck
                    extras[sheet].hidden_rows.update(rows if is_hidden else ())
                    last = (
                        row + count(cell, "rows-spanned") - 1,
                        column + count(cell, "columns-spanned") - 1,
                    )
                    extras[sheet].merged += [((row, column), last)] if last != (row, column) else []
            line.clear()
