"""This module loads the pictures in a Markdown file."""

import re
from dataclasses import dataclass
from pathlib import Path

from markdown_it.tree import SyntaxTreeNode

from generator.chapters.markdown.parsing import MarkdownFile, picture_name_of
from generator.drawing.pen import MM
from generator.drawing.pictures import Picture
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.messages import (
    Message,
    in_file_or_form,
)

TYPED_WIDTH = re.compile(
    r"""\{ *width *= *["“]?(?P<amount>\d{1,4}(?:\.\d+)?) *(?P<unit>%|mm|cm|in)["”]?"""
    r"""(?: +height *= *[^\s{}]+)? *\}"""
)
"""This matches a width that is typed just after a picture, such as {width=30%}.

A height may follow, and is passed over, since a picture keeps its proportions.
"""

_POINTS_PER_UNIT = {"mm": MM, "cm": 10 * MM, "in": 72}
_WEB_ADDRESS = re.compile(r"[a-z]{2,}:|//")
_LONGEST_FILE_NAME = 250
"""Asking the system about a much longer name would raise an error."""


@dataclass(frozen=True)
class InlinePicture:
    """A picture stands in a paragraph, a heading or a table's cell."""

    picture: Picture
    typed_width: float | None
    """The author may give a width. A percentage is of the chapter's width, even in a table."""

    @property
    def natural_width(self) -> float:
        """Return the width that the author gave, or else the largest at which it prints sharp."""
        return self.typed_width or self.picture.sharp_width


def load_inline_picture(
    file: MarkdownFile, node: SyntaxTreeNode, chapter_width: float
) -> InlinePicture | None:
    """Load the picture that an image node names, or record why that fails and return None."""
    name = picture_name_of(node)
    file_line = file.file_line_of(node, containing=name)
    text_after = _text_after(node)
    typed_width = _read_typed_width(text_after, chapter_width)
    if text_after.startswith("{") and typed_width is None:
        message = "This prints as text. Write a picture's width as {width=30%} or {width=40mm}."
        file.proof.warn(file_line, message)
    if node.attrs.get("title"):
        file.proof.warn(
            file_line, "A picture's title is not printed. Write a caption on the next line."
        )
    with file.proof.catching_faults_at(file_line):
        embedded = file.embedded_pictures.get(name)
        if embedded is None:
            path = file.picture_path_of(node)
            _require_local_file(name, path)
            picture = file.proof.load_picture(path, file_line)
        else:
            picture = file.proof.load_embedded_picture(embedded.data, embedded.number, file_line)
        if picture:
            return InlinePicture(picture, typed_width)
    return None


def _text_after(node: SyntaxTreeNode) -> str:
    """Return the plain text that directly follows a node, or "" if there is none."""
    following = node.next_sibling
    if following and following.type == "text":
        return following.content
    return ""


def _read_typed_width(text: str, chapter_width: float) -> float | None:
    """Return in points the width that the text starts with, such as {width=4cm}, or else None."""
    typed = TYPED_WIDTH.match(text)
    if typed is None:
        return None
    unit = typed["unit"]
    points_per_unit = chapter_width / 100 if unit == "%" else _POINTS_PER_UNIT[unit]
    return float(typed["amount"]) * points_per_unit


def _require_local_file(name: str, path: Path) -> None:
    """Raise ScorepadError if a picture's name is a web address, or if its file is missing."""
    if _WEB_ADDRESS.match(name):
        raise ScorepadError(f"{quoted(name)} is not a local file. Save it beside this one.")
    if len(name) > _LONGEST_FILE_NAME or not path.is_file():
        raise ScorepadError(
            Message(
                f"There is no picture {quoted(name, 200)}.",
                in_file_or_form("Paths start at this file.", "Save it beside this text's file."),
            )
        )
