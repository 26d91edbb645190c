"""The record, inside every built file, of the rules that it was built from."""

import re
import unicodedata
import zlib
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote
from zipfile import BadZipFile, ZipFile

from generator.files.reading import KB, MB, read_bytes
from generator.game.game import Game

_PREFIX = "scorepad-rules:"


class Provenance(NamedTuple):
    name: str
    ruleset: str
    """The ruleset file's name without its ending."""
    code: str
    event: str
    """The same for the event file; empty if there was none."""


def provenance_of(*games: Game) -> str:
    """Plain ASCII that is safe in a PDF's keywords, a workbook's and an HTML attribute."""
    records = dict.fromkeys(Provenance(g.name, g.stem, g.code, g.event) for g in games)
    parts = (",".join(quote(field, "", errors="replace") for field in record) for record in records)
    return _PREFIX + ";".join(parts)


def _read(text: str) -> list[Provenance] | None:
    match = re.search(rf"{_PREFIX}([\w%.~,;-]*)", text)
    if match is None:
        return None
    records = (part.split(",") for part in match[1].split(";"))
    return [
        Provenance(*(unicodedata.normalize("NFC", unquote(field)) for field in fields))
        for fields in records
        if len(fields) == len(Provenance._fields)
    ]


BUILT_KINDS = (".pdf", ".xlsx", ".html")


def provenance_in(path: Path) -> list[Provenance] | None:
    """None if Scorepad did not write the file."""
    data = read_bytes(path, 500 * MB)
    if data.startswith(b"%PDF"):
        return _read(_pdf_keywords(data))
    if data.startswith(b"PK"):
        try:
            with ZipFile(BytesIO(data)).open("docProps/core.xml") as properties:
                data = properties.read(100 * KB)
        except (BadZipFile, KeyError, zlib.error, RuntimeError, NotImplementedError):
            return None
    elif not data.lstrip().lower().startswith(b"<!doctype html"):
        return None
    return _read(data[: 100 * KB].decode(errors="replace"))


def _pdf_keywords(data: bytes) -> str:
    import pypdfium2  # slow to import

    try:
        with pypdfium2.PdfDocument(data) as pdf:
            return str(pdf.get_metadata_value("Keywords"))
    except (pypdfium2.PdfiumError, UnicodeError):
        return ""
