"""Stores the pictures, PDFs, fonts and Markdown files that are dropped on an event."""

from collections.abc import Container, Iterator
from itertools import count
from pathlib import Path
from typing import Literal

from anyascii import anyascii

from generator.chapters.markdown.parsing import MAX_MARKDOWN_BYTES
from generator.drawing import fonts, pictures
from generator.drawing.outside_pdfs.rendering import MAX_PDF_BYTES
from generator.files.errors import ScorepadError
from generator.files.file_names import slug
from generator.files.message_words import quoted
from generator.files.reading import read_bytes
from generator.files.writing import writing_in
from generator.studio.paths import MARKDOWN_ENDINGS, is_installed

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg")
_SIZE_LIMIT_BY_ENDING = {
    **dict.fromkeys(PICTURE_ENDINGS, pictures.MAX_PICTURE_BYTES),
    **dict.fromkeys(MARKDOWN_ENDINGS, MAX_MARKDOWN_BYTES),
    ".pdf": MAX_PDF_BYTES,
    ".ttf": fonts.MAX_FONT_BYTES,
}

IfTaken = Literal["ask", "replace", "rename"]
"""This says what to do if a different file already has the upload's name."""


def size_limit_for(name: str) -> int:
    """Return the most bytes that a file may have, or raise an error if its kind is not taken."""
    ending = Path(name).suffix.lower()
    if ending not in _SIZE_LIMIT_BY_ENDING:
        raise ScorepadError(
            f"{quoted(name)} is not a PNG or JPEG picture, a PDF, a Markdown file or a TrueType "
            "font. Save it as one of those, and add that."
        )
    return _SIZE_LIMIT_BY_ENDING[ending]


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
