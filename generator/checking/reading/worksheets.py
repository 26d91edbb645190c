"""Reads the worksheets of xlsx, xls and ods files as grids of text."""

import os
import struct
import zlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from itertools import product
from typing import Any
from xml.etree.ElementTree import ParseError
from zipfile import BadZipFile, ZipFile

import xlrd
from python_calamine import CalamineError, CalamineWorkbook, SheetMetadata, SheetVisibleEnum

from generator.checking.cell_names import CellPosition
from generator.checking.cell_text import is_words
from generator.checking.layout import CellGrid
from generator.checking.reading.ods_marks import ods_marks
from generator.checking.reading.worksheet_marks import UsedArea, WorksheetMarks
from generator.checking.reading.xls_marks import xls_marks
from generator.checking.reading.xlsx_marks import xlsx_marks
from generator.files.errors import ScorepadError
from generator.files.reading import MB

MAX_UNZIPPED = 150 * MB
_MOST_MERGES = 100_000
_SIGNS_OF_AN_UNREADABLE_FILE = (
    AssertionError,
    BadZipFile,
    CalamineError,
    LookupError,
    OSError,
    ParseError,
    RuntimeError,
    ValueError,
    struct.error,
    xlrd.XLRDError,
    xlrd.compdoc.CompDocError,
    zlib.error,
)
# A locked xlsx file and a locked ods file each have a part with one of these names.
_PARTS_OF_A_LOCKED_FILE = ("EncryptedPackage".encode("utf-16-le"), b"encrypted-package")


def worksheets_in(name: str, data: bytes) -> list[CellGrid]:
    """Return a grid for each worksheet. Raise ScorepadError if the workbook cannot be read."""
    try:
        marks_by_sheet = _marks_by_sheet(name, data)
        book = CalamineWorkbook.from_filelike(BytesIO(data))
        is_ods = _is_ods(data)
        return [
            _grid_of(book, sheet, marks_by_sheet.get(sheet.name, WorksheetMarks()), name, is_ods)
            for sheet in book.sheets_metadata
        ]
    except _SIGNS_OF_AN_UNREADABLE_FILE as error:
        raise ScorepadError(f"{name}: Cannot read this workbook: {_why(error, data)}") from None


def _why(error: Exception, data: bytes) -> str:
    """Say why a workbook could not be read, and what to do about it."""
    is_locked = any(part in data for part in _PARTS_OF_A_LOCKED_FILE)
    if is_locked or "encrypted" in str(error):
        return "it has a password. Save it again as xlsx or CSV, without one."
    is_cut_short = isinstance(error, BadZipFile | struct.error | xlrd.compdoc.CompDocError)
    if is_cut_short or (isinstance(error, IndexError) and not data.startswith(b"PK")):
        return "it is damaged, or was cut short. Get a new copy, or save it again as xlsx or CSV."
    return (
        "it is damaged, has a password or is of another kind. "
        "Save it again as xlsx or CSV, without a password."
    )


def _marks_by_sheet(name: str, data: bytes) -> dict[str, WorksheetMarks]:
    """Return each worksheet's marks. A workbook that would unpack too large is refused first."""
    if not data.startswith(b"PK"):
        return xls_marks(data)
    archive = ZipFile(BytesIO(data))
    if sum(member.file_size for member in archive.infolist()) > MAX_UNZIPPED:
        raise ScorepadError(
            f"{name}: Unzipped, this workbook is larger than the limit of {MAX_UNZIPPED // MB} MB. "
            "Split it, or save the cards as CSV."
        )
    if _is_ods(data):
        return ods_marks(archive, UsedArea(name))
    return xlsx_marks(archive, UsedArea(name))


def _is_ods(data: bytes) -> bool:
    """Tell whether a workbook is in the OpenDocument format, by the parts in its zip."""
    return data.startswith(b"PK") and "content.xml" in ZipFile(BytesIO(data)).namelist()


def _grid_of(
    book: CalamineWorkbook,
    about: SheetMetadata,
    marks: WorksheetMarks,
    file_name: str,
    is_ods: bool,
) -> CellGrid:
    # calamine knows the merged cells of every format but ods, whose marks have them.
    sheet = book.get_sheet_by_name(about.name, load_merged_cells=not is_ods)
    rows = _values_of(sheet, f"{file_name} [{sheet.name}]")
    for (row, column), text in marks.lost_texts.items():
        rows += [[] for _ in range(row + 1 - len(rows))]
        rows[row] += [""] * (column + 1 - len(rows[row]))
        rows[row][column] = text
    merged_ranges = marks.merged_ranges if is_ods else sheet.merged_cell_ranges
    if merged_ranges:
        _spread_merged_words(rows, merged_ranges[:_MOST_MERGES])
    return CellGrid(
        file=file_name,
        rows=[tuple(map(_text_of, row)) for row in rows],
        title=sheet.name,
        is_one_of_several=len(book.sheet_names) > 1,
        is_hidden=about.visible != SheetVisibleEnum.Visible,
        hidden_rows=marks.hidden_rows,
        hidden_columns=marks.hidden_columns,
        struck_cells=marks.struck_cells,
        formula_cells=marks.formula_cells,
        comments=marks.comments,
        colors=marks.colors,
    )


def _text_of(value: object) -> str:
    # A formula's 14.999999999999998 shows as 15 in the spreadsheet too.
    return f"{value:.15g}" if isinstance(value, float) else str(value)


def _values_of(sheet: Any, name: str) -> list[list[Any]]:
    """Return a worksheet's rows of values. One with a date that calamine cannot take is refused."""
    try:
        with _standard_error_silenced():
            return list(sheet.to_python(skip_empty_area=False))
    except BaseException as error:
        # Rust's PanicException cannot be imported, and is no Exception.
        if type(error).__name__ not in ("OverflowError", "PanicException"):
            raise
        raise ScorepadError(
            f"{name}: A very large number, such as a phone number, is formatted as a time or a "
            "date. Format its column as text, or save the cards as CSV."
        ) from None


@contextmanager
def _standard_error_silenced() -> Iterator[None]:
    """Keep Rust from writing straight to standard error, as it does when calamine panics."""
    descriptor = 2
    saved = os.dup(descriptor)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), descriptor)
    try:
        yield
    finally:
        os.dup2(saved, descriptor)
        os.close(saved)


def _spread_merged_words(
    rows: list[list[Any]], merged_ranges: Sequence[tuple[CellPosition, CellPosition]]
) -> None:
    """Copy the words of each merged cell into the other cells of its range.

    Numbers do not spread, and nothing spreads into an empty row or column, because people also
    merge cells only to make a box larger.
    """
    used_rows = set()
    used_columns = set()
    for row, values in enumerate(rows):
        for column, value in enumerate(values):
            if value != "":
                used_rows.add(row)
                used_columns.add(column)
    for (top, left), (bottom, right) in merged_ranges:
        if top >= len(rows) or left >= len(rows[top]):
            continue
        words = rows[top][left]
        if isinstance(words, str) and is_words(words):
            down = used_rows.intersection(range(top, min(bottom + 1, len(rows))))
            across = used_columns.intersection(range(left, min(right + 1, len(rows[top]))))
            for row, column in product(down, across):
                rows[row][column : column + 1] = [words]
