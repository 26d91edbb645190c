"""Bytes and text from files as people save them."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

import chardet

from generator.files.errors import ScorepadError, reason

KB = 1000
MB = 1000 * KB
_READ_AT_ONCE = 256 * KB
NOT_TEXT = "This is not a plain text file. Save it as plain text, in UTF-8."
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_WINDOWS_1252 = (
    "This file is not UTF-8, so it was read as Windows-1252 (Western European). If any letters "
    'come out wrong, use Save As and choose UTF-8: in Excel, "CSV UTF-8", and not "Macintosh" or '
    '"MS-DOS".'
)


class TooLargeError(ScorepadError):
    def __init__(self, name: str, limit: int) -> None:
        size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        self.cause = f"The file is larger than the limit of {size}. Use a smaller one."
        super().__init__(f"{name}: {self.cause}")


def read_stream(stream: BinaryIO, name: str, limit: int) -> bytes:
    """Read a stream to its end, unless it holds more than `limit` bytes."""
    # Asking for the whole limit at once would reserve that much memory, however short the stream.
    data = BytesIO()
    while piece := stream.read(_READ_AT_ONCE):
        data.write(piece)
        if data.tell() > limit:
            raise TooLargeError(name, limit)
    return data.getvalue()


@dataclass(frozen=True)
class FileSource:
    """The disk, but for some files that read as the text which is being edited."""

    unsaved: Mapping[Path, str] = field(default_factory=dict)
    """By resolved path."""

    def unsaved_text(self, path: Path) -> str | None:
        return self.unsaved.get(Path(os.path.realpath(path))) if self.unsaved else None

    def has(self, path: Path) -> bool:
        # Unlike Path.is_file, this answers False for a name too long for the system.
        return os.path.isfile(path) or self.unsaved_text(path) is not None  # noqa: PTH113


ON_DISK = FileSource()


def read_bytes(path: Path, limit: int, source: FileSource = ON_DISK) -> bytes:
    if (text := source.unsaved_text(path)) is not None:
        return read_stream(BytesIO(text.encode()), str(path), limit)
    with opened(path) as stream:
        if os.fstat(stream.fileno()).st_size > limit:
            raise TooLargeError(str(path), limit)
        return read_stream(stream, str(path), limit)


@contextmanager
def opened(path: Path) -> Iterator[BufferedReader]:
    """Open a file to read its bytes, and turn any failure into a message for the user."""
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise ScorepadError(f"{path}: Cannot read it: {reason(error)}. Check the path.") from None


def fingerprint_of(*contents: bytes) -> str:
    """Short, and different as soon as any of them is."""
    return sha256(b"".join(sha256(content).digest() for content in contents)).hexdigest()[:12]


class Decoded(NamedTuple):
    text: str
    """With Unix line ends."""
    note: str
    """For the user, if the encoding was a guess."""


def decode(data: bytes) -> Decoded | None:
    """None if the bytes are not text."""
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)["encoding"]
    try:
        text = data.decode(found or "utf-8")
    except UnicodeDecodeError:
        return None
    text = text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")
    guessed = found == "Windows-1252" and not data.isascii()
    return None if "\0" in text else Decoded(text, _WINDOWS_1252 if guessed else "")


def read_text(path: Path, limit: int, source: FileSource = ON_DISK) -> Decoded:
    if decoded := decode(read_bytes(path, limit, source)):
        return decoded
    raise ScorepadError(f"{path}: {NOT_TEXT}")
