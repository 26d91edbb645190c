"""A file as grids of text: one for a CSV file, one for each worksheet of a workbook."""

import csv
import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from generator.checking.layout import CellGrid
from generator.files.errors import ScorepadError
from generator.files.reading import MB, read_bytes, read_stream
from generator.files.text_encodings import decode

MAX_BYTES = 50 * MB
MAX_LINES = 3_000_000
_WORKBOOK_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\0|MM\0\*|RIFF....WEBP|\0...ftyp", re.S)
_MARKUP = re.compile(r"\s*<(?:[!?]|(?:html|head|body|meta|table)\b)", re.IGNORECASE)
_SAVE_AGAIN = 'Open it in a spreadsheet, and save it as xlsx or "CSV UTF-8".'
_DELIMITERS = ",;\t|"


class CardData(NamedTuple):
    """A file's name and its bytes, wherever they came from."""

    name: str
    data: bytes


def data_at(path: Path) -> CardData:
    if str(path) == "-":
        name = "standard input"
        return CardData(name, read_stream(sys.stdin.buffer, name, MAX_BYTES))
    return CardData(unicodedata.normalize("NFC", str(path)), read_bytes(path, MAX_BYTES))


def grids_in(name: str, data: bytes) -> list[CellGrid]:
    if data.startswith(_WORKBOOK_MARKS):
        from generator.checking.reading.worksheets import worksheets  # slow to import

        return worksheets(name, data)
    if _PICTURE.match(data):
        raise ScorepadError(
            f"{name}: This is a picture. The game's web page reads photos of pads: make it with "
            'scorepad web, open it, and press "Read a photo". Its Export gives a file to check.'
        )
    decoded = None if data.startswith(b"%PDF") else decode(data)
    if decoded is None:
        raise ScorepadError(f"{name}: This is not a table that can be read. {_SAVE_AGAIN}")
    if _MARKUP.match(decoded.text):
        raise ScorepadError(f"{name}: This is HTML or XML, whatever its name says. {_SAVE_AGAIN}")
    if decoded.text.count("\n") > MAX_LINES:
        raise ScorepadError(f"{name}: It has more than the limit of {MAX_LINES:,} rows. Split it.")
    return [CellGrid(name, [*_csv_rows(decoded.text, name)], note=decoded.note)]


def _csv_rows(text: str, name: str) -> Iterator[tuple[str, ...]]:
    sample = "\n".join(text[:10_000].split("\n")[:100])
    delimiter, *others = [mark for mark in _DELIMITERS if mark in sample] or [","]
    if others:
        from clevercsv import Sniffer  # takes as long to import as the rest of a check

        delimiter = getattr(Sniffer().sniff(sample, [delimiter, *others]), "delimiter", delimiter)
    reader = csv.reader(_lines(text), delimiter=delimiter or ",", skipinitialspace=True)
    line = 0
    try:
        for row in reader:
            if reader.line_num > line + 1 and any(_swallowed(cell, delimiter) for cell in row):
                raise csv.Error
            line = reader.line_num
            yield tuple(map(sys.intern, row))  # a large file has few distinct scores
    except csv.Error:
        raise ScorepadError(
            f'{name}:{line + 1}: A quote (") opens here and is not closed, or a cell is far too '
            "long. Close the quote or remove it."
        ) from None


def _lines(text: str) -> Iterator[str]:
    """Without a second copy of a large file."""
    return (line[0] for line in re.finditer(r".*\n|.+", text))


def _swallowed(cell: str, delimiter: str) -> bool:
    """Whether a cell of several lines holds what looks like a row of scores."""
    return "\n" in cell and cell.count(delimiter) >= 4 and sum(map(str.isdigit, cell)) >= 4
