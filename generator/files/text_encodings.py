"""Reads a file as text, in whichever encoding it was saved."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.files.errors import ScorepadError
from generator.files.messages import (
    Message,
    path_name,
)
from generator.files.reading import ON_DISK, FileSource, read_bytes

NOT_TEXT = "This is not a plain text file. Save it as plain text, in UTF-8."
# Left to choose among all encodings, chardet misreads Western names in a short file.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_BYTE_ORDER_MARK = "\ufeff"
_DOS_END_OF_FILE = "\x1a"
_READ_AS_WINDOWS_1252 = (
    "This file is not UTF-8, so it was read as Windows-1252 (Western European). If any letters "
    'come out wrong, use Save As and choose UTF-8: in Excel, "CSV UTF-8", and not "Macintosh" or '
    '"MS-DOS".'
)


class DecodedText(NamedTuple):
    """This is the text that a file's bytes stand for."""

    text: str
    """Its lines end as on Unix."""
    note: str
    """This tells the user that the encoding was a guess. It is empty if it was not."""


def decode(data: bytes) -> DecodedText | None:
    """Return bytes as text, or None if they are not text in a Unicode encoding or Windows-1252.

    Line ends become those of Unix, and byte order marks are dropped.
    """
    encoding = _encoding_of(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None
    if "\0" in text:
        return None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace(_BYTE_ORDER_MARK, "").rstrip(_DOS_END_OF_FILE)
    is_a_guess = encoding == "Windows-1252"
    return DecodedText(text, note=_READ_AS_WINDOWS_1252 if is_a_guess else "")


def _encoding_of(data: bytes) -> str:
    """Return the likeliest encoding. Bytes that are sound UTF-8 need no guess."""
    # Latin letters in UTF-16 or UTF-32 are sound UTF-8 too, but they have zero bytes between them.
    if b"\0" not in data:
        with suppress(UnicodeDecodeError):
            data.decode()
            return "utf-8"
    import chardet  # This is slow to import.

    detected = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    return detected["encoding"] or "utf-8"


def read_text(path: Path, limit: int, source: FileSource = ON_DISK) -> DecodedText:
    """Return a file's text, or raise an error if it is not text or has more than `limit` bytes."""
    decoded = decode(read_bytes(path, limit, source))
    if decoded is None:
        raise ScorepadError(Message(f"{path_name(path)}: {NOT_TEXT}"))
    return decoded
