"""Scans the XML of an ods file for its size, formatting, formulas and comments, while streaming."""

from typing import IO, NamedTuple
from xml.etree.ElementTree import Element, iterparse
from zipfile import ZipFile

from generator.checking.reading.worksheet_marks import (
    BLACK,
    MOST_COLUMNS,
    WHITE,
    UsedArea,
    WorksheetMarks,
    colors_name,
)

_NAMESPACE = "{urn:oasis:names:tc:opendocument:xmlns:%s:1.0}"
_TABLE = _NAMESPACE % "table"
_OFFICE = _NAMESPACE % "office"
_STYLE = _NAMESPACE % "style"
_TEXT = _NAMESPACE % "text"
_FORMATTING = _NAMESPACE % "xsl-fo-compatible"
_LIBREOFFICE = "{urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0}"


class _OdsStyle(NamedTuple):
    """Says what a style does to a cell."""

    is_struck: bool = False
    fill: str = ""
    type_color: str = ""


_PLAIN = _OdsStyle()


def ods_marks(archive: ZipFile, area: UsedArea) -> dict[str, WorksheetMarks]:
    """Return the marks of each worksheet, by its name."""
    scanner = _OdsScanner(area)
    # The first part has the named styles, on which those of the second build.
    for part in ("styles.xml", "content.xml"):
        if part in archive.namelist():
            scanner.scan(archive.open(part))
    return scanner.marks_by_sheet


class _OdsScanner:
    """Collects the styles of a workbook, and then the marks of its worksheets, row by row."""

    def __init__(self, area: UsedArea) -> None:
        self.area = area
        self.styles: dict[str | None, _OdsStyle] = {}
        self.marks_by_sheet: dict[str, WorksheetMarks] = {}
        # The rest is about the worksheet that is being scanned.
        self.marks = WorksheetMarks()
        self.column_styles: list[str | None] = []
        self.next_row = 0

    def scan(self, stream: IO[bytes]) -> None:
        for event, element in iterparse(stream, ("start", "end")):
            if event == "start":
                if element.tag == f"{_TABLE}table":
                    self._start_worksheet(element.get(f"{_TABLE}name", ""))
            elif element.tag == f"{_TABLE}table-row":
                self._scan_rows(element)
                element.clear()
            elif element.tag == f"{_TABLE}table-column":
                self._scan_columns(element)
            elif element.tag == f"{_STYLE}style":
                self._scan_style(element)

    def _start_worksheet(self, name: str) -> None:
        self.area.start_worksheet()
        self.marks = self.marks_by_sheet[name] = WorksheetMarks()
        self.column_styles = []
        self.next_row = 0

    def _scan_style(self, element: Element) -> None:
        style = self.styles.get(element.get(f"{_STYLE}parent-style-name"), _PLAIN)
        for properties in element:
            if line := properties.get(f"{_STYLE}text-line-through-style"):
                style = style._replace(is_struck=line != "none")
            if color := properties.get(f"{_FORMATTING}background-color", "").upper():
                style = style._replace(fill="" if color in (WHITE, "TRANSPARENT") else color)
            if color := properties.get(f"{_FORMATTING}color", "").upper():
                style = style._replace(type_color="" if color == BLACK else color)
        self.styles[element.get(f"{_STYLE}name", "")] = style

    def _scan_columns(self, element: Element) -> None:
        first = len(self.column_styles)
        columns = range(first, min(first + _count(element, "columns-repeated"), MOST_COLUMNS))
        self.column_styles += [element.get(f"{_TABLE}default-cell-style-name")] * len(columns)
        if _is_hidden(element):
            self.marks.hidden_columns.update(columns)

    def _scan_rows(self, element: Element) -> None:
        """Scan a row's element, which may stand for several rows that are alike."""
        rows = range(self.next_row, self.next_row + _count(element, "rows-repeated"))
        self.next_row = rows.stop
        colors: dict[int, str] = {}
        formulas: dict[int, str] = {}
        has_values = False
        next_column = 0
        for cell in element:
            columns = range(next_column, next_column + _count(cell, "columns-repeated"))
            next_column = columns.stop
            if comment := _comment_on(cell):
                self.marks.comments[rows.start, columns.start] = comment
            if not cell.get(f"{_OFFICE}value-type"):
                continue
            has_values = True
            self.area.include(rows.stop - 1, columns.stop - 1)
            style = self._style_of(cell, element, columns.start)
            if name := colors_name(style.fill, style.type_color):
                colors.update(dict.fromkeys(columns, name))
            if cell.get(f"{_TABLE}formula"):
                formulas.update(dict.fromkeys(columns, ""))
            self._scan_cell(cell, style, rows, columns)
        for row in rows if has_values else ():
            self.marks.colors.set_row(row, colors)
            self.marks.formula_cells.set_row(row, formulas)
            if _is_hidden(element):
                self.marks.hidden_rows.add(row)

    def _scan_cell(self, cell: Element, style: _OdsStyle, rows: range, columns: range) -> None:
        """Note whether a cell is struck out, shows an error or is merged with others."""
        is_error = cell.get(f"{_LIBREOFFICE}value-type") == "error"
        if style.is_struck or is_error:
            spots = [(row, column) for row in rows for column in columns]
            if style.is_struck:
                self.marks.struck_cells.update(spots)
            if is_error:
                self.marks.lost_texts.update(dict.fromkeys(spots, _paragraphs_of(cell)))
        first = (rows.start, columns.start)
        last_row = rows.start + _count(cell, "rows-spanned") - 1
        last_column = columns.start + _count(cell, "columns-spanned") - 1
        if (last_row, last_column) != first:
            self.marks.merged_ranges.append((first, (last_row, last_column)))

    def _style_of(self, cell: Element, row: Element, column: int) -> _OdsStyle:
        """Return a cell's own style, or else that of its row, or else that of its column."""
        name = cell.get(f"{_TABLE}style-name") or row.get(f"{_TABLE}default-cell-style-name")
        if name is None and column < len(self.column_styles):
            name = self.column_styles[column]
        return self.styles.get(name, _PLAIN)


def _count(element: Element, what: str) -> int:
    """Return one of an element's counts, such as "rows-repeated". The default is 1."""
    return int(element.get(f"{_TABLE}number-{what}", 1))


def _is_hidden(element: Element) -> bool:
    return element.get(f"{_TABLE}visibility", "visible") != "visible"


def _comment_on(cell: Element) -> str:
    annotation = cell.find(f"{_OFFICE}annotation")
    return "" if annotation is None else _paragraphs_of(annotation)


def _paragraphs_of(element: Element) -> str:
    paragraphs = element.iterfind(f"{_TEXT}p")
    return "\n".join("".join(paragraph.itertext()) for paragraph in paragraphs).strip()
