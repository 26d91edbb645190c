"""Stores the pictures, PDFs, fonts and Markdown files that are dropped on an event."""

from collections.abc import Container, Iterator
from itertools import count
from pathlib import Path
from typing import Literal

from anyascii import anyascii

from generator.files.errors import ScorepadError
from generator.files.file_names import slug
from generator.files.reading import read_bytes
from generator.files.writing import writing_in
from generator.studio.paths import is_installed

IfTaken = Literal["ask", "replace", "rename"]
"""This says what to do if a different file already has the upload's name."""


def store_upload(
    event: Path, name: str, data: bytes, if_taken: IfTaken, others_files: Container[Path] = ()
) -> str | None:
    """Save an upload beside the event under a safe name, and return that name.

    Return None, and save nothing, if the name is taken and the user must be asked what to do.
    `others_files` are the absolute paths of other events' files. None is replaced or shared.
    """
    if is_installed(event):
        raise ScorepadError(f"{event.name} comes with Scorepad. Make your own copy to add to it.")
    with writing_in(event.parent) as replace_files:
        for safe_name in _safe_names_for(name):
            path = event.parent / safe_name
            # A link may lead out of the folder.
            if path.is_symlink() or path.is_dir() or path.absolute() in others_files:
                continue
            if _already_holds(path, data):
                break
            if not path.exists() or if_taken == "replace":
                replace_files({safe_name: data})
                break
            if if_taken == "ask":
                return None
    return safe_name


def _safe_names_for(name: str) -> Iterator[str]:
    """Yield ever more plain ASCII names to try, such as map.png, map-2.png and map-3.png."""
    stem = slug(anyascii(Path(name).stem))
    ending = Path(name).suffix.lower()
    yield f"{stem}{ending}"
    for number in count(2):
        yield f"{stem}-{number}{ending}"


def _already_holds(path: Path, data: bytes) -> bool:
    """Tell whether a file exists with exactly these bytes."""
    if not path.exists() or path.stat().st_size != len(data):
        return False
    return read_bytes(path, len(data)) == data
