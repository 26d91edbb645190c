"""Tells what kind of file an upload is, and refuses one that its field cannot use."""

from collections.abc import Callable, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Literal, NamedTuple

from pydantic import BeforeValidator

from generator.chapters.markdown.parsing import MAX_MARKDOWN_BYTES, MarkdownFile
from generator.drawing import fonts, picture_kinds, pictures
from generator.drawing.outside_pdfs.rendering import MAX_PDF_BYTES, render_pdf_pages
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.messages import Message
from generator.printing.proof import Proof
from generator.studio.paths import MARKDOWN_ENDINGS
from generator.wording.numbers_and_lists import listed

KindName = Literal["picture", "pdf", "markdown", "font"]
KindNames = Annotated[list[KindName], BeforeValidator(lambda names: str(names).split(","))]
"""A request lists kinds with commas between them."""


class UploadKind(NamedTuple):
    """This describes one kind of file that an event can name."""

    in_words: str
    endings: tuple[str, ...]
    most_bytes: int
    try_reading: Callable[[Path], object]
    """This reads a file as a build would, and raises ScorepadError if it cannot be used."""


UPLOAD_KINDS: dict[KindName, UploadKind] = {
    "picture": UploadKind(
        f"a picture ({picture_kinds.PICTURE_KINDS_IN_WORDS})",
        picture_kinds.PICTURE_ENDINGS,
        pictures.MAX_PICTURE_BYTES,
        lambda path: pictures.load_picture(path, gray=False),
    ),
    "pdf": UploadKind(
        "a PDF",
        (".pdf",),
        MAX_PDF_BYTES,
        lambda path: render_pdf_pages(path, (1,), black_only=False),
    ),
    "markdown": UploadKind(
        "a Markdown or plain text file",
        MARKDOWN_ENDINGS,
        MAX_MARKDOWN_BYTES,
        lambda path: MarkdownFile(path, Proof([path])),
    ),
    "font": UploadKind(
        "a TrueType font (.ttf)",
        (".ttf",),
        fonts.MAX_FONT_BYTES,
        lambda path: fonts.check_font(fonts.read_font(path)),
    ),
}
LARGEST_UPLOAD = max(kind.most_bytes for kind in UPLOAD_KINDS.values())


class AcceptedUpload(NamedTuple):
    """This is an upload that has been read without a fault."""

    kind: KindName
    name: str
    """This is its own name, with an ending that suits its contents."""


def accept_upload(name: str, data: bytes, kinds_taken: Sequence[KindName]) -> AcceptedUpload:
    """Return what an upload is, or raise ScorepadError unless it is a sound file of these kinds."""
    upload = _identify(name, data)
    if upload is None or upload.kind not in kinds_taken:
        taken = listed([UPLOAD_KINDS[kind].in_words for kind in kinds_taken], "or")
        raise ScorepadError(f"{quoted(name)} cannot be used here. Choose {taken}.")
    # The trial is made elsewhere, so that a damaged upload never replaces a good file.
    with TemporaryDirectory() as folder:
        path = Path(folder, f"upload{Path(upload.name).suffix}")
        path.write_bytes(data)
        try:
            UPLOAD_KINDS[upload.kind].try_reading(path)
        except ScorepadError as error:
            message = Message.of(str(error)).without_path(str(path))
            raise ScorepadError(message.after(f"{quoted(name)} was not added.")) from None
    return upload


def _identify(name: str, data: bytes) -> AcceptedUpload | None:
    """Tell a picture or a PDF by its contents, and a text or a font by its name."""
    ending = Path(name).suffix.lower()
    if picture_kind := picture_kinds.kind_of_picture(data):
        kind: KindName = "pdf" if picture_kind is picture_kinds.PictureKind.PDF else "picture"
        if ending not in UPLOAD_KINDS[kind].endings:
            name = Path(name).stem + picture_kind.ending
        return AcceptedUpload(kind, name)
    for kind in ("markdown", "font"):
        if ending in UPLOAD_KINDS[kind].endings:
            return AcceptedUpload(kind, name)
    return None
