"""Scans the XML of an xlsx file for its size, formatting, formulas and comments.

No library gives these while streaming, and those that load a whole workbook take gigabytes.
"""

import posixpath
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from xlsxwriter.utility import xl_cell_to_rowcol

from generator.checking.cell_names import CellPosition
from generator.checking.reading.worksheet_marks import (
    BLACK,
    MOST_COLUMNS,
    WHITE,
    UsedArea,
    WorksheetMarks,
    colors_name,
)

_TRUE = ("1", "true")


class _UsualColor(NamedTuple):
    """Gives the three ways in which a workbook may write one color."""

    rgb: str
    theme: str
    in_palette: tuple[str, ...]


_WHITE_FILL = _UsualColor(WHITE, theme="0", in_palette=("1", "9", "65"))
_BLACK_TYPE = _UsualColor(BLACK, theme="1", in_palette=("0", "8", "64"))


class _CellStyles(NamedTuple):
    """Says what each style of a workbook does to a cell, by the style's number as it is written."""

    struck: set[str]
    colors: dict[str, str]


class _LinkedPart(NamedTuple):
    """Names a part of the archive that another part refers to."""

    kind: str
    path: str


def xlsx_marks(archive: ZipFile, area: UsedArea) -> dict[str, WorksheetMarks]:
    """Return the marks of each worksheet, by its name."""
    workbook = _read_part(archive, "xl/workbook.xml")
    linked_parts = _parts_linked_from(archive, "xl/workbook.xml")
    styles = _cell_styles(_read_part(archive, "xl/styles.xml"))
    # Libraries that write formulas store 0 and ask the spreadsheet to recalculate.
    awaits_calculation = workbook.find("{*}calcPr[@fullCalcOnLoad='1']") is not None
    unsaved_results = ("", "0") if awaits_calculation else ("",)

    marks_by_sheet = {}
    for sheet in workbook.iterfind(".//{*}sheet"):
        link_id = next((value for key, value in sheet.items() if key.endswith("}id")), "")
        path = linked_parts[link_id].path
        area.start_worksheet()
        marks = _XlsxSheetScanner(styles, unsaved_results, area).scan(archive, path)
        marks.comments.update(_comments_of(archive, path))
        marks_by_sheet[sheet.get("name", "")] = marks
    return marks_by_sheet


class _XlsxSheetScanner:
    """Collects the marks of one worksheet, row by row."""

    def __init__(self, styles: _CellStyles, unsaved_results: tuple[str, ...], area: UsedArea):
        self.styles = styles
        self.unsaved_results = unsaved_results
        self.area = area
        self.marks = WorksheetMarks()
        self.column_colors: dict[int, str] = {}

    def scan(self, archive: ZipFile, path: str) -> WorksheetMarks:
        row_number = 0
        for _, element in iterparse(archive.open(path)):
            if element.tag.endswith("}row"):
                row_number = int(element.get("r", row_number + 1))
                self._scan_row(element, row_number - 1)
                element.clear()
            elif element.tag.endswith("}col"):
                self._scan_columns(element)
        return self.marks

    def _scan_columns(self, element: Element) -> None:
        first = max(int(element.get("min", 1)), 1) - 1
        columns = range(first, min(int(element.get("max", 0)), MOST_COLUMNS))
        if element.get("hidden") in _TRUE:
            self.marks.hidden_columns.update(columns)
        if color := self.styles.colors.get(element.get("style", "")):
            self.column_colors.update(dict.fromkeys(columns, color))

    def _scan_row(self, element: Element, row: int) -> None:
        if element.get("hidden") in _TRUE:
            self.marks.hidden_rows.add(row)
        row_color = self.styles.colors.get(element.get("s", ""))
        colors = {}
        formulas = {}
        column = -1
        last_used_column = -1
        for cell in element:
            letters = cell.get("r", "").rstrip("0123456789")
            column = _column_of(letters) if letters else column + 1
            if len(cell) == 0:
                continue
            last_used_column = max(last_used_column, column)
            style = cell.get("s")
            if style in self.styles.struck:
                self.marks.struck_cells.add((row, column))
            if style is None:
                color = row_color or self.column_colors.get(column)
            else:
                color = self.styles.colors.get(style)
            if color:
                colors[column] = color
            is_formula = cell[0].tag.endswith("}f")
            if is_formula:
                formulas[column] = ""
            if lost_text := self._lost_text(cell, is_formula):
                self.marks.lost_texts[row, column] = lost_text
        if last_used_column >= 0:
            self.area.include(row, last_used_column)
        self.marks.colors.set_row(row, colors)
        self.marks.formula_cells.set_row(row, formulas)

    def _lost_text(self, cell: Element, is_formula: bool) -> str:
        """Return a cell's error, or its formula if no result was saved. Otherwise return ""."""
        kind = cell.get("t")
        if kind == "e":
            return cell.findtext("{*}v", "")
        if is_formula and kind != "str" and cell.findtext("{*}v", "") in self.unsaved_results:
            return f"={cell[0].text or ''}"
        return ""


@cache
def _column_of(letters: str) -> int:
    _, column = xl_cell_to_rowcol(f"{letters}1")
    return int(column)


def _read_part(archive: ZipFile, path: str) -> Element:
    """Parse a small part of the archive. A missing part gives an empty element."""
    try:
        return fromstring(archive.read(path))
    except KeyError:
        return Element("none")


def _parts_linked_from(archive: ZipFile, path: str) -> dict[str, _LinkedPart]:
    """Return the parts that the part at `path` refers to, by the id of each link."""
    folder, name = posixpath.split(path)
    parts = {}
    for link in _read_part(archive, f"{folder}/_rels/{name}.rels"):
        target = posixpath.normpath(posixpath.join("/", folder, link.get("Target", "")))
        kind = posixpath.basename(link.get("Type", ""))
        parts[link.get("Id", "")] = _LinkedPart(kind, target.lstrip("/"))
    return parts


def _cell_styles(stylesheet: Element) -> _CellStyles:
    fonts = {str(number): font for number, font in enumerate(stylesheet.iterfind("{*}fonts/*"))}
    struck_fonts = {number for number, font in fonts.items() if _is_struck(font)}
    color_by_font = {
        number: _color_name(font.find("{*}color"), _BLACK_TYPE) for number, font in fonts.items()
    }
    fills = stylesheet.iterfind("{*}fills/*")
    color_by_fill = {str(number): _fill_name(fill) for number, fill in enumerate(fills)}
    styles = _CellStyles(struck=set(), colors={})
    for number, style in enumerate(stylesheet.iterfind("{*}cellXfs/*")):
        font = style.get("fontId", "")
        if font in struck_fonts:
            styles.struck.add(str(number))
        fill = color_by_fill.get(style.get("fillId", ""), "")
        if name := colors_name(fill, color_by_font.get(font, "")):
            styles.colors[str(number)] = name
    return styles


def _is_struck(font: Element) -> bool:
    return any(strike.get("val") not in ("0", "false") for strike in font.iterfind("{*}strike"))


def _fill_name(fill: Element) -> str:
    """Name the color of a fill. White and none give ""."""
    pattern = fill.find("{*}patternFill")
    if pattern is None:
        return "a gradient" if len(fill) else ""
    pattern_type = pattern.get("patternType", "none")
    if pattern_type == "none":
        return ""
    color = pattern.find("{*}fgColor")
    if color is None:
        return "" if pattern_type == "solid" else "a pattern"
    return _color_name(color, _WHITE_FILL)


def _color_name(color: Element | None, usual: _UsualColor) -> str:
    """Name a color, such as "#FFFF00" or "theme color 4". The usual one and none give ""."""
    if color is None:
        return ""
    if theme := color.get("theme"):
        tint = float(color.get("tint", 0))
        if theme == usual.theme and tint >= 0:
            return ""
        return f"theme color {theme}, tint {tint:.0%}" if tint else f"theme color {theme}"
    if alpha_and_rgb := color.get("rgb"):
        name = f"#{alpha_and_rgb[-6:].upper()}"
        return "" if name == usual.rgb else name
    index = color.get("indexed")
    return "" if index is None or index in usual.in_palette else f"palette color {index}"


def _comments_of(archive: ZipFile, sheet_path: str) -> dict[CellPosition, str]:
    """Return a worksheet's notes and threaded comments. Replies follow a thread's first text."""
    notes: dict[CellPosition, str] = {}
    threads: dict[CellPosition, list[str]] = {}
    for part in _parts_linked_from(archive, sheet_path).values():
        if part.kind == "comments":
            notes.update(_comments_in(archive, part.path))
        elif part.kind == "threadedComment":
            for spot, text in _comments_in(archive, part.path):
                threads.setdefault(spot, []).append(text)
    # Beside each thread, Excel stores a note that only tells older versions to upgrade.
    return notes | {spot: "\n".join(texts) for spot, texts in threads.items()}


def _comments_in(archive: ZipFile, path: str) -> Iterator[tuple[CellPosition, str]]:
    """Yield the spot and the text of each comment in one part of the archive, if it exists."""
    try:
        stream = archive.open(path)
    except KeyError:
        return
    for _, element in iterparse(stream):
        if element.tag.endswith(("}comment", "}threadedComment")):
            first_cell, _, _ = element.get("ref", "").partition(":")
            body = element.find("{*}text")
            text = "" if body is None else "".join(body.itertext()).strip()
            letters = first_cell.rstrip("0123456789")
            if text and letters.isalpha() and letters != first_cell:
                yield xl_cell_to_rowcol(first_cell.upper()), text
            element.clear()
