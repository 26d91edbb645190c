"""The record, inside every built file, of what it was built from.

A file is made with blanks for its fingerprints, which `stamped` fills in. They name no file and
no path, since a built file is sent to strangers.
"""

import re
import unicodedata
import zlib
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote
from zipfile import BadZipFile, ZipFile

from generator.files.reading import KB, MB, fingerprint_of, read_bytes
from generator.game.game import Game

BUILT_KINDS = (".pdf", ".xlsx", ".html", ".htm", ".zip")
_RULES, _BUILT = "scorepad-rules:", "scorepad-built:"
_UNSET = "0" * len(fingerprint_of())
_BLANK = _BUILT + ".".join([_UNSET] * 4)
_STAMP = re.compile(_BUILT + r"\.".join([r"([0-9a-f]{12})"] * 4))
_PROPERTIES = "docProps/core.xml"
_PLAIN_KEYWORDS = re.compile(rb"/Keywords \((scorepad-rules:[^)]*)\)")
_LARGEST = 2000 * MB


class BuiltRules(NamedTuple):
    name: str
    ruleset: str
    """The ruleset file's name without its ending."""
    code: str
    event: str
    """The same for the event file; empty if there was none."""


class Origin(NamedTuple):
    """Fingerprints of the files that went into one."""

    event: str
    rulesets: str
    others: str


class Provenance(NamedTuple):
    games: list[BuiltRules]
    event: str
    origin: Origin | None = None
    """Results have none, nor have files from before release 1.2."""
    is_changed: bool = False
    """Whether the file itself is known to differ from what was built."""


def provenance_of(*games: Game, event: str = "") -> str:
    """Plain ASCII that is safe in a PDF's keywords, a workbook's and an HTML attribute."""
    records = [BuiltRules(g.name, g.stem, g.code, g.event) for g in games] or [
        BuiltRules("", "", "", event)
    ]
    parts = (",".join(quote(field, "", errors="replace") for field in record) for record in records)
    return f"{_RULES}{';'.join(dict.fromkeys(parts))} {_BLANK}"


def stamped(data: bytes, origin: Origin) -> bytes:
    """With its origin, and a seal that shows any later change to the file."""
    stamp = _BUILT + ".".join([*origin, _seal(data)])
    if not _is_workbook(data):
        return data.replace(_BLANK.encode(), stamp.encode())
    with ZipFile(BytesIO(data)) as old, ZipFile(file := BytesIO(), "w") as new:
        for member in old.infolist():
            new.writestr(member, old.read(member).replace(_BLANK.encode(), stamp.encode()))
    return file.getvalue()


def unstamped(data: bytes) -> bytes:
    return re.sub(_STAMP.pattern.encode(), _BLANK.encode(), data)


def provenance_at(path: Path) -> Provenance | None:
    return provenance_in(read_bytes(path, _LARGEST))


def provenance_in(data: bytes) -> Provenance | None:
    """None if Scorepad did not write the file."""
    try:
        text = _keywords(data)
        if not (match := re.search(rf"{_RULES}([\w%.~,;-]*)", text)):
            return None
        stamp = _STAMP.search(text.replace(_BLANK, ""))
        is_changed = bool(stamp and stamp[4] != _seal(data))
    except (BadZipFile, zlib.error, RuntimeError, EOFError, UnicodeError):
        return None
    records = [
        BuiltRules(*(unicodedata.normalize("NFC", unquote(field)) for field in fields))
        for fields in (part.split(",") for part in match[1].split(";"))
        if len(fields) == len(BuiltRules._fields)
    ]
    event = next((record.event for record in records), "")
    origin = Origin(stamp[1], stamp[2], stamp[3]) if stamp else None
    return Provenance([record for record in records if record.code], event, origin, is_changed)


def _keywords(data: bytes) -> str:
    if data.startswith(b"%PDF"):
        if data.endswith(b"%%EOF\n") and (as_we_write := _PLAIN_KEYWORDS.search(data)):
            return as_we_write[1].decode(errors="replace")
        import pypdfium2  # slow to import

        with pypdfium2.PdfDocument(data) as pdf:
            return str(pdf.get_metadata_value("Keywords"))
    if _is_workbook(data):
        with ZipFile(BytesIO(data)).open(_PROPERTIES) as properties:
            data = properties.read(100 * KB)
    elif data.startswith(b"PK"):
        data = ZipFile(BytesIO(data)).comment
    elif not data.lstrip().lower().startswith(b"<!doctype html"):
        return ""
    return data[: 100 * KB].decode(errors="replace")


def _is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK") and _PROPERTIES in ZipFile(BytesIO(data)).namelist()


def _seal(data: bytes) -> str:
    if not _is_workbook(data):
        return fingerprint_of(unstamped(data))
    with ZipFile(BytesIO(data)) as book:
        # A blank entry sheet is far smaller than this, so a part that is cut short differs.
        return fingerprint_of(*(unstamped(book.open(part).read(MB)) for part in book.infolist()))
