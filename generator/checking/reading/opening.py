"""Opens a file as grids of text: one for a CSV file, and one for each worksheet of a workbook."""

import re
import sys
import unicodedata
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.checking.layout import CellGrid
from generator.checking.reading.csv_rows import csv_rows
from generator.files.errors import ScorepadError
from generator.files.messages import Message, in_file_or_form
from generator.files.reading import MB, read_bytes, read_stream
from generator.files.text_encodings import decode

MAX_BYTES = 50 * MB
MAX_LINES = 3_000_000
MAX_ROW_CELLS = 20_000
"""This is more than Excel's 16,384 columns."""

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PICTURE_SIGNATURE = re.compile(
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp", re.DOTALL
)
_START_OF_MARKUP = re.compile(r"\s*<(?:[!?]|(?:html|head|body|meta|table)\b)", re.IGNORECASE)
_HTML_TABLE_ROW = re.compile(r"<tr\b[^<>]*>\s*<t[dh]\b", re.IGNORECASE)
_CHARACTERS_SEARCHED_FOR_HTML = 50_000
_SAVE_AGAIN = 'Open it in a spreadsheet, and save it as xlsx or "CSV UTF-8".'


class CardData(NamedTuple):
    """Holds a file's name and its bytes, wherever they came from."""

    name: str
    data: bytes


def data_at(path: Path) -> CardData:
    """Read the file at a path, or standard input if the path is "-"."""
    if str(path) == "-":
        name = "standard input"
        return CardData(name, read_stream(sys.stdin.buffer, name, MAX_BYTES))
    return CardData(unicodedata.normalize("NFC", str(path)), read_bytes(path, MAX_BYTES))


def grids_in(name: str, data: bytes) -> list[CellGrid]:
    """Return the grids of a file, whose kind is told from its bytes and not from its name."""
    if data.startswith(_WORKBOOK_SIGNATURES):
        from generator.checking.reading.worksheets import worksheets_in  # slow to import

        grids = worksheets_in(name, data)
    else:
        grids = [_grid_of_text_file(name, data)]
    return [_within_width_limit(grid) for grid in grids]


def _grid_of_text_file(name: str, data: bytes) -> CellGrid:
    """Read a CSV or TSV file. Any other kind of file is refused by what it is."""
    if _PICTURE_SIGNATURE.match(data):
        how_to_open = in_file_or_form(
            "make it with scorepad web, open it,", "open it from the kit,"
        )
        mend = (
            f"The game's web page reads photos of pads: {how_to_open} "
            'and press "Read a photo". Its Export gives a file to check.'
        )
        raise ScorepadError(Message(f"{name}: This is a picture.", mend))
    decoded = None if data.startswith(b"%PDF") else decode(data)
    if decoded is None:
        raise ScorepadError(f"{name}: This is not a table that can be read. {_SAVE_AGAIN}")
    text = decoded.text
    if _START_OF_MARKUP.match(text) or _HTML_TABLE_ROW.search(text[:_CHARACTERS_SEARCHED_FOR_HTML]):
        raise ScorepadError(
            f"{name}: This is a web page (HTML or XML), whatever its name says. {_SAVE_AGAIN}"
        )
    if text.count("\n") > MAX_LINES:
        raise ScorepadError(f"{name}: It has more than the limit of {MAX_LINES:,} rows. Split it.")
    return CellGrid(name, list(csv_rows(text, name)), note=decoded.note)


def _within_width_limit(grid: CellGrid) -> CellGrid:
    """Refuse a grid that has text past the widest row allowed, and drop the empty cells there."""
    if max(map(len, grid.rows), default=0) <= MAX_ROW_CELLS:
        return grid
    for number, row in enumerate(grid.rows, 1):
        if any(map(str.strip, row[MAX_ROW_CELLS:])):
            raise ScorepadError(
                f"{grid.name}: Row {number} has more than the limit of {MAX_ROW_CELLS:,} cells. "
                "Give each card a row of its own, or split the file."
            )
    return replace(grid, rows=[row[:MAX_ROW_CELLS] for row in grid.rows])
