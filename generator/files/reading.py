"""Reads a file's bytes from the disk or from an unsaved edit, up to a limit on their size."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BufferedReader, BytesIO
from pathlib import Path
from typing import BinaryIO

from generator.files.errors import ScorepadError
from generator.files.message_words import system_reason
from generator.files.messages import Message, in_file_or_form, path_name

KB = 1000
MB = 1000 * KB

_BYTES_READ_AT_ONCE = 256 * KB


class TooLargeError(ScorepadError):
    """A file is larger than its limit. `cause` is the message without the file's name."""

    def __init__(self, name: str, limit: int) -> None:
        size = f"{limit // MB} MB" if limit >= MB else f"{limit // KB} KB"
        self.cause = Message(f"The file is larger than the limit of {size}.", "Use a smaller one.")
        super().__init__(self.cause.after(f"{path_name(name)}:"))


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
    """Tell whether a file exists. A name that is too long gives False, and not an error."""
    return os.path.isfile(path)  # noqa: PTH113


@contextmanager
def opened(path: Path) -> Iterator[BufferedReader]:
    """Open a file to read its bytes, and turn any failure into a message for the user.

    That includes any OSError raised within the `with` block.
    """
    try:
        with path.open("rb") as stream:
            yield stream
    except OSError as error:
        cause = f"{path_name(path)}: Cannot read it: {system_reason(error)}."
        mend = in_file_or_form("Check the path.", "See that it is there, and that you can open it.")
        raise ScorepadError(Message(cause, mend)) from None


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
    """Return a file's bytes, or raise an error if it has more than `limit` of them.

    For a file that `source` has as being edited, they are those of its unsaved text.
    """
    unsaved_text = source.unsaved_text(path)
    if unsaved_text is not None:
        return read_stream(BytesIO(unsaved_text.encode()), str(path), limit)
    with opened(path) as stream:
        if os.fstat(stream.fileno()).st_size > limit:
            raise TooLargeError(str(path), limit)
        return read_stream(stream, str(path), limit)
