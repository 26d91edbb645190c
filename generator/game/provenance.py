"""Writes and reads the record, inside every built file, of what it was built from.

The record is a few words of ASCII, in a PDF's or a workbook's keywords, a zip's comment or a
page's head:

    scorepad-rules:NAME,RULESET,CODE,EVENT;... scorepad-built:EVENT.RULESETS.OTHERS.SEAL

The second word is the stamp. It holds the three fingerprints of an `Origin`, and a seal, which is
a fingerprint of the file itself. A file is made with a blank stamp, which `stamped` fills in.

A file that has chapters may have a third word, with a fingerprint of each file that OTHERS covers,
so that the one which has changed can be picked out:

    scorepad-inputs:FIRST.SECOND...

The fingerprints name no file and no path, since a built file is sent to strangers.
"""

import re
import unicodedata
import zlib
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote, unquote
from zipfile import BadZipFile, ZipFile

from generator.files.digests import FINGERPRINT_DIGITS, fingerprint_of
from generator.files.reading import KB, MB, read_bytes
from generator.game.game import Game

ENDINGS_WITH_A_RECORD = (".pdf", ".xlsx", ".html", ".htm", ".zip")
LARGEST_BUILT_FILE = 2000 * MB
PDF_START = b"%PDF"
ZIP_START = b"PK"
"""A workbook is a zip, so it starts with this too."""
DAMAGED_ZIP_ERRORS = (BadZipFile, zlib.error, RuntimeError, EOFError)

_RULES_LABEL = "scorepad-rules:"
_RULES_WORD = re.compile(rf"{_RULES_LABEL}([\w%.~,;-]*)")
_STAMP_LABEL = "scorepad-built:"
_FINGERPRINT = f"([0-9a-f]{{{FINGERPRINT_DIGITS}}})"
_FINGERPRINTS_IN_A_STAMP = 4
_STAMP = re.compile(_STAMP_LABEL + r"\.".join([_FINGERPRINT] * _FINGERPRINTS_IN_A_STAMP))
# A blank stamp is as long as a filled one, so that filling it in moves nothing in a PDF.
_BLANK_STAMP = _STAMP_LABEL + ".".join(["0" * FINGERPRINT_DIGITS] * _FINGERPRINTS_IN_A_STAMP)
_INPUTS_LABEL = "scorepad-inputs:"
_INPUTS_WORD = re.compile(rf"{_INPUTS_LABEL}([0-9a-f.]+)")
# With more, the record could outgrow the 32,767 bytes that some PDF readers allow a string.
_MOST_INPUTS = 1000

_PDF_KEYWORDS_AS_WE_WRITE_THEM = re.compile(rb"/Keywords \((scorepad-rules:[^)]*)\)")
_WORKBOOK_PROPERTIES = "docProps/core.xml"
# The record stands near the start of a page, and of a workbook's properties.
_BYTES_SEARCHED = 100 * KB
# A blank entry sheet has no part nearly this large, so a part that is cut off here has changed.
_LARGEST_SEALED_PART = MB


class BuiltRules(NamedTuple):
    """These are the rules of one game, as they were when a file was built."""

    name: str
    ruleset: str
    """This is the ruleset file's name without its ending."""
    code: str
    event: str
    """This is the event file's name without its ending, or empty if there was no event."""


class Origin(NamedTuple):
    """These are the fingerprints of the source files that went into a built file."""

    event: str
    rulesets: str
    other_files: str
    """This covers the logo and the title font and, in a file that has chapters, their files."""


class Provenance(NamedTuple):
    """This is the record that was read from a built file."""

    games: list[BuiltRules]
    event: str
    """This is the event file's name without its ending, or empty if there was no event."""
    origin: Origin | None = None
    """Files of results have no origin, and nor have files from before release 1.2."""
    is_changed: bool = False
    """This tells whether the file itself is known to differ from what was built."""
    input_fingerprints: frozenset[str] = frozenset()
    """A file that has chapters holds one for each chapter's file, picture and font of its event."""


def unstamped_record_of(*games: Game, event: str = "") -> str:
    """Return the text of the record for a file of these games, with a blank stamp.

    It is plain ASCII, which is safe in a PDF's keywords, a workbook's and an HTML attribute.
    Each game knows its own event, so `event` is used only if there is no game.
    """
    entries = [BuiltRules(game.name, game.stem, game.code, game.event_stem) for game in games]
    if not entries:
        entries = [BuiltRules(name="", ruleset="", code="", event=event)]
    distinct_entries = dict.fromkeys(map(_encode_rules, entries))
    return f"{_RULES_LABEL}{';'.join(distinct_entries)} {_BLANK_STAMP}"


def with_input_fingerprints(record: str, fingerprints: Sequence[str]) -> str:
    """Return a record's text with these fingerprints added, unless there are none or too many."""
    if not 0 < len(fingerprints) <= _MOST_INPUTS:
        return record
    return f"{record} {_INPUTS_LABEL}{'.'.join(fingerprints)}"


def stamped(data: bytes, origin: Origin) -> bytes:
    """Return a built file with its origin filled in, and a seal that shows any later change."""
    blank = _BLANK_STAMP.encode()
    stamp = (_STAMP_LABEL + ".".join([*origin, _seal_of(data)])).encode()
    if not _is_workbook(data):
        return data.replace(blank, stamp)
    stamped_file = BytesIO()
    with ZipFile(BytesIO(data)) as blank_book, ZipFile(stamped_file, "w") as stamped_book:
        for part in blank_book.infolist():
            stamped_book.writestr(part, blank_book.read(part).replace(blank, stamp))
    return stamped_file.getvalue()


def unstamped(data: bytes) -> bytes:
    """Return a built file with its stamp blank again. It cannot see into a workbook."""
    return re.sub(_STAMP.pattern.encode(), _BLANK_STAMP.encode(), data)


def provenance_at(path: Path) -> Provenance | None:
    """Return the record in the file at this path, or None if none can be read."""
    return provenance_in(read_bytes(path, LARGEST_BUILT_FILE))


def provenance_in(data: bytes) -> Provenance | None:
    """Return the record in a file's bytes, or None if none can be read."""
    try:
        return _read_record(data)
    except (*DAMAGED_ZIP_ERRORS, UnicodeError):  # PDFium's error is a RuntimeError too
        return None


def _read_record(data: bytes) -> Provenance | None:
    text = _text_around_record(data)
    rules_word = _RULES_WORD.search(text)
    if not rules_word:
        return None
    entries = _decode_rules(rules_word[1])
    games = [entry for entry in entries if entry.code]
    event = entries[0].event if entries else ""
    stamp = _STAMP.search(text.replace(_BLANK_STAMP, ""))
    if not stamp:
        return Provenance(games, event)
    *fingerprints, seal = stamp.groups()
    is_changed = seal != _seal_of(data)
    inputs_word = _INPUTS_WORD.search(text)
    input_fingerprints = inputs_word[1].split(".") if inputs_word else []
    return Provenance(
        games, event, Origin(*fingerprints), is_changed, frozenset(input_fingerprints)
    )


def _encode_rules(rules: BuiltRules) -> str:
    return ",".join(quote(field, safe="", errors="replace") for field in rules)


def _decode_rules(text: str) -> list[BuiltRules]:
    """Return the entries in a record's word of rules, without any that are malformed."""
    entries = []
    for entry in text.split(";"):
        fields = [unicodedata.normalize("NFC", unquote(field)) for field in entry.split(",")]
        if len(fields) == len(BuiltRules._fields):
            entries.append(BuiltRules(*fields))
    return entries


def _text_around_record(data: bytes) -> str:
    """Return the part of a file where its kind keeps the record, or "" for any other kind."""
    if data.startswith(PDF_START):
        return _pdf_keywords(data)
    if _is_workbook(data):
        with ZipFile(BytesIO(data)).open(_WORKBOOK_PROPERTIES) as properties:
            part = properties.read(_BYTES_SEARCHED)
    elif data.startswith(ZIP_START):
        part = ZipFile(BytesIO(data)).comment
    elif data.lstrip().lower().startswith(b"<!doctype html"):
        part = data[:_BYTES_SEARCHED]
    else:
        return ""
    return part.decode(errors="replace")


def _pdf_keywords(data: bytes) -> str:
    """Return a PDF's keywords, without opening it in PDFium if it is as we write it."""
    if data.endswith(b"%%EOF\n"):
        keywords = _PDF_KEYWORDS_AS_WE_WRITE_THEM.search(data)
        if keywords:
            return keywords[1].decode(errors="replace")
    import pypdfium2  # slow to import

    with pypdfium2.PdfDocument(data) as pdf:
        return str(pdf.get_metadata_value("Keywords"))


def _is_workbook(data: bytes) -> bool:
    return data.startswith(ZIP_START) and _WORKBOOK_PROPERTIES in ZipFile(BytesIO(data)).namelist()


def _seal_of(data: bytes) -> str:
    """Return a fingerprint of a built file that is the same before and after it is stamped."""
    if not _is_workbook(data):
        return fingerprint_of(unstamped(data))
    with ZipFile(BytesIO(data)) as book:
        parts = (book.open(part).read(_LARGEST_SEALED_PART) for part in book.infolist())
        return fingerprint_of(*map(unstamped, parts))
