"""Reads bytes and text from files as people save them, up to a limit on their size."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from hashlib import sha256
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import BinaryIO, NamedTuple

import chardet

from generator.files.errors import ScorepadError, system_reason

KB = 1000
MB = 1000 * KB
FINGERPRINT_DIGITS = 12
NOT_TEXT = "This is not a plain text file. Save it as plain text, in UTF-8."

_BYTES_READ_AT_ONCE = 256 * KB
# Left to choose among all encodings, chardet misreads Western names in a short file.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
_BYTE_ORDER_MARK = "\ufeff"
_DOS_END_OF_FILE = "\x1a"
_READ_AS_WINDOWS_1252 = (
    "This file is not UTF-8, so it was read as Windows-1252 (Western European). If any letters "
    'come out wrong, use Save As and choose UTF-8: in Excel, "CSV UTF-8", and not "Macintosh" or '
    '"MS-DOS".'
)


class TooLargeError(ScorepadError):
    """A file is larger than its limit. `cause` is the message without the file's name."""

    def __init__(self, name: str, limit: int) -> None:
        size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        self.cause = f"The file is larger than the limit of {size}. Use a smaller one."
        super().__init__(f"{name}: {self.cause}")


@dataclass(frozen=True)
class FileSource:
    """Files come from the disk, except that those which are being edited read as their new text."""

    unsaved: Mapping[Path, str] = field(default_factory=dict)
    """This has the text of each file that is being edited, by its resolved path."""

    def unsaved_text(self, path: Path) -> str | None:
        """Return the text of a file that is being edited, or None for any other file."""
        if not self.unsaved:
            return None
        return self.unsaved.get(Path(os.path.realpath(path)))

    def has_file(self, path: Path) -> bool:
        """Tell whether a file is on the disk, or is being edited."""
        return is_file(path) or self.unsaved_text(path) is not None


ON_DISK = FileSource()


def is_file(path: Path) -> bool:
    """Tell whether a file exists. Unlike `Path.is_file`, it takes a name that is too long."""
    return os.path.isfile(path)  # noqa: PTH113


@contextmanager
def opened(path: Path) -> Iterator[BufferedReader]:
    """Open a file to read its bytes, and turn any failure into a message for the user."""
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        raise ScorepadError(
            f"{path}: Cannot read it: {system_reason(error)}. Check the path."
        ) from None


def read_stream(stream: BinaryIO, name: str, limit: int) -> bytes:
    """Read a stream to its end, or raise an error if it holds more than `limit` bytes."""
    # Asking for the whole limit at once would reserve that much memory, however short the stream.
    data = BytesIO()
    while piece := stream.read(_BYTES_READ_AT_ONCE):
        data.write(piece)
        if data.tell() > limit:
            raise TooLargeError(name, limit)
    return data.getvalue()


def read_bytes(path: Path, limit: int, source: FileSource = ON_DISK) -> bytes:
    """Return a file's bytes, or raise an error if it has more than `limit` of them."""
    unsaved_text = source.unsaved_text(path)
    if unsaved_text is not None:
        return read_stream(BytesIO(unsaved_text.encode()), str(path), limit)
    with opened(path) as stream:
        if os.fstat(stream.fileno()).st_size > limit:
            raise TooLargeError(str(path), limit)
        return read_stream(stream, str(path), limit)


def fingerprint_of(*contents: bytes) -> str:
    """Return a few hexadecimal digits that change as soon as any of the contents does."""
    digests = b"".join(sha256(content).digest() for content in contents)
    return sha256(digests).hexdigest()[:FINGERPRINT_DIGITS]


class DecodedText(NamedTuple):
    """This is the text that a file's bytes stand for."""

    text: str
    """Its lines end as on Unix."""
    note: str
    """This tells the user that the encoding was a guess. It is empty if it was not."""


def decode(data: bytes) -> DecodedText | None:
    """Return bytes as text, in whichever encoding they have, or None if they are not text."""
    detected = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=_ENCODINGS)
    encoding = detected["encoding"] or "utf-8"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        return None
    if "\0" in text:
        return None
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace(_BYTE_ORDER_MARK, "").rstrip(_DOS_END_OF_FILE)
    is_a_guess = encoding == "Windows-1252" and not data.isascii()
    return DecodedText(text, note=_READ_AS_WINDOWS_1252 if is_a_guess else "")


def read_text(path: Path, limit: int, source: FileSource = ON_DISK) -> DecodedText:
    """Return a file's text, or raise an error if it is not text or has more than `limit` bytes."""
    decoded = decode(read_bytes(path, limit, source))
    if decoded is None:
        raise ScorepadError(f"{path}: {NOT_TEXT}")
    return decoded
