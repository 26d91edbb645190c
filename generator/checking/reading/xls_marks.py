"""Reads the formatting, formulas and comments of an old xls file."""

import struct
from collections.abc import Iterator
from io import StringIO
from typing import Any

import xlrd
from xlrd.compdoc import CompDoc

from generator.checking.reading.worksheet_marks import BLACK, WHITE, WorksheetMarks, colors_name

# These are the codes of some of the file's records.
_FORMULA_RECORD = 0x0006
_END_RECORD = 0x000A
_SHEET_RECORD = 0x0085
_START_RECORD = 0x0809
_RECORD_HEAD = struct.Struct("<HH")
"""Each record starts with its code and its length."""
_SHEET_ENTRY = struct.Struct("<IxB")
"""A sheet's record starts with the offset of the sheet's own records, and its kind."""
_WORKSHEET_KIND = 0
_ROW_AND_COLUMN = struct.Struct("<HH")


def xls_marks(data: bytes) -> dict[str, WorksheetMarks]:
    """Return the marks of each worksheet, by its name."""
    book = xlrd.open_workbook(
        file_contents=data, formatting_info=True, ragged_rows=True, logfile=StringIO()
    )
    struck_styles = {
        number
        for number, style in enumerate(book.xf_list)
        if book.font_list[style.font_index].struck_out
    }
    colors_by_style = {number: _colors_of(style, book) for number, style in enumerate(book.xf_list)}
    marks_by_sheet = {
        sheet.name: _marks_of(sheet, struck_styles, colors_by_style) for sheet in book.sheets()
    }
    for marks, formulas in zip(marks_by_sheet.values(), _formulas_by_sheet(data), strict=False):
        for row, columns in formulas.items():
            marks.formula_cells.set_row(row, dict.fromkeys(columns, ""))
    return marks_by_sheet


def _colors_of(style: Any, book: Any) -> str:
    """Name the background color of a style, and the color of its type."""

    def name_of(index: int, usual: str) -> str:
        rgb = book.colour_map.get(index)
        name = f"#{bytes(rgb).hex().upper()}" if rgb else usual
        return "" if name == usual else name

    background = style.background
    fill = name_of(background.pattern_colour_index, WHITE) if background.fill_pattern else ""
    return colors_name(fill, name_of(book.font_list[style.font_index].colour_index, BLACK))


def _marks_of(
    sheet: Any, struck_styles: set[int], colors_by_style: dict[int, str]
) -> WorksheetMarks:
    """Return all that xlrd tells of a worksheet, which is everything but its formulas."""
    marks = WorksheetMarks()
    marks.hidden_rows.update(row for row, about in sheet.rowinfo_map.items() if about.hidden)
    marks.hidden_columns.update(
        column for column, about in sheet.colinfo_map.items() if about.hidden
    )
    for spot, note in sheet.cell_note_map.items():
        if note.text.strip():
            marks.comments[spot] = note.text.strip()
    for row, cells in enumerate(sheet.get_rows()):
        about_row = sheet.rowinfo_map.get(row)
        has_row_style = about_row and about_row.has_default_xf_index
        row_colors = colors_by_style.get(about_row.xf_index) if has_row_style else ""
        colors = {}
        for column, cell in enumerate(cells):
            if cell.ctype == xlrd.XL_CELL_ERROR:
                marks.lost_texts[row, column] = xlrd.error_text_from_code[cell.value]
            if cell.xf_index in struck_styles:
                marks.struck_cells.add((row, column))
            name = colors_by_style.get(cell.xf_index) or row_colors
            if name and cell.value != "":
                colors[column] = name
        marks.colors.set_row(row, colors)
    return marks


def _formulas_by_sheet(data: bytes) -> Iterator[dict[int, list[int]]]:
    """Yield, for each worksheet in turn, the columns that hold a formula in each of its rows."""
    document = CompDoc(data, logfile=StringIO())
    stream = document.get_named_stream("Workbook") or document.get_named_stream("Book") or b""
    for code, start in _records_from(stream, 0):
        if code != _SHEET_RECORD:
            continue
        offset, kind = _SHEET_ENTRY.unpack_from(stream, start)
        if kind == _WORKSHEET_KIND:
            yield _formulas_from(stream, offset)


def _formulas_from(stream: bytes, offset: int) -> dict[int, list[int]]:
    """Return the columns with a formula in each row of the worksheet that starts at `offset`."""
    formulas: dict[int, list[int]] = {}
    for code, start in _records_from(stream, offset):
        if code == _FORMULA_RECORD:
            row, column = _ROW_AND_COLUMN.unpack_from(stream, start)
            formulas.setdefault(row, []).append(column)
    return formulas


def _records_from(stream: bytes, offset: int) -> Iterator[tuple[int, int]]:
    """Yield the code of each record in the part at `offset`, and where its contents start."""
    # A chart is a part within a part, with a start and an end of its own.
    depth = 0
    while offset + _RECORD_HEAD.size <= len(stream):
        code, length = _RECORD_HEAD.unpack_from(stream, offset)
        yield code, offset + _RECORD_HEAD.size
        offset += _RECORD_HEAD.size + length
        if code == _START_RECORD:
            depth += 1
        elif code == _END_RECORD:
            depth -= 1
        if depth <= 0:
            return
