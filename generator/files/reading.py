"""Bytes and text from files as people save them."""

import codecs
from pathlib import Path
from typing import BinaryIO

from generator.files.errors import ScorepadError, reason

KB = 1000
MB = 1000 * KB
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)


class TooLargeError(ScorepadError):
    def __init__(self, name: str, limit: int) -> None:
        size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        self.cause = f"The file is larger than the limit of {size}. Use a smaller one."
        super().__init__(f"{name}: {self.cause}")


def read_stream(stream: BinaryIO, name: str, limit: int) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise TooLargeError(name, limit)
    return data


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as stream:
            return read_stream(stream, str(path), limit)
    except OSError as error:
        raise ScorepadError(f"{path}: Cannot read it: {reason(error)}. Check the path.") from None


def encoding_of(data: bytes) -> str:
    for mark, encoding in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows as a zero byte beside each Latin letter.
    head = data[:400]
    for zeros, encoding in ((head[1::2], "utf-16-le"), (head[::2], "utf-16-be")):
        if zeros.count(0) * 2 > len(zeros):
            return encoding
    try:
        data.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decode(data: bytes) -> str | None:
    """The text with Unix line ends, or None if the bytes are not text."""
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError:
        return None
    if "\0" in text:
        return None
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\ufeff", "").rstrip("\x1a")


NOT_TEXT = "This is not a plain text file. Save it as plain text, in UTF-8."


def read_text(path: Path, limit: int) -> str:
    text = decode(read_bytes(path, limit))
    if text is None:
        raise ScorepadError(f"{path}: {NOT_TEXT}")
    return text
