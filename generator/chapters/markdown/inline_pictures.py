"""This module loads the pictures in a Markdown file, and sets them side by side."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from generator.chapters.markdown.parsing import MarkdownFile, picture_name_of
from generator.drawing.blocks import Block, gap, side_by_side
from generator.drawing.pen import MM
from generator.drawing.pictures import Picture
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted

TYPED_WIDTH = re.compile(
    r"""\{ *width *= *["“]?(?P<amount>\d{1,4}(?:\.\d+)?) *(?P<unit>%|mm|cm|in)["”]? *\}"""
)
"""This matches a width that is typed just after a picture, such as {width=30%}."""

_POINTS_PER_UNIT = {"mm": MM, "cm": 10 * MM, "in": 72}
_WEB_ADDRESS = re.compile(r"[a-z]{2,}:|//")
_LONGEST_FILE_NAME = 250
"""Asking the system about a much longer name would raise an error."""

_LEAST_GAP = 3 * MM
_WIDEST_GAP = 3 * _LEAST_GAP
_MOST_IN_A_SINGLE_ROW = 4
_PER_ROW_IF_MORE = 3
_ROW_SLACK = 1.01
"""A row may be overfull by a hundredth, so that widths rounded up to fill it still share it."""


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


class _SizedPicture(NamedTuple):
    """A picture asks for this width in its row."""

    picture: Picture
    width: float


def load_inline_picture(
    file: MarkdownFile, node: SyntaxTreeNode, chapter_width: float
) -> InlinePicture | None:
    """Load the picture that an image node names, or record why that fails and return None."""
    name = picture_name_of(node)
    path = file.picture_path_of(node)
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
        _require_local_file(name, path)
        if picture := file.proof.load_picture(path, file_line):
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
        raise ScorepadError(f"There is no picture {quoted(name, 200)}. Paths start at this file.")


def lay_out_side_by_side(
    pictures: Sequence[InlinePicture], width: float, height: float, align: float
) -> list[Block]:
    """Lay out the pictures in as many rows as they need, each no taller than `height`."""
    blocks = []
    for row in _break_into_rows(pictures, width):
        blocks += [gap(MM), _lay_out_picture_row(row, width, height, align), gap(MM)]
    return blocks


def _break_into_rows(pictures: Sequence[InlinePicture], width: float) -> list[list[_SizedPicture]]:
    """Give each picture a width, and start a new row wherever the next one does not fit."""
    if not pictures:
        return []
    per_row = len(pictures) if len(pictures) <= _MOST_IN_A_SINGLE_ROW else _PER_ROW_IF_MORE
    rows: list[list[_SizedPicture]] = []
    width_used = 0.0
    for inline_picture in pictures:
        most_width = width if inline_picture.typed_width else width / per_row
        picture_width = min(inline_picture.natural_width, most_width)
        if not rows or width_used + picture_width > width * _ROW_SLACK:
            rows.append([])
            width_used = 0.0
        rows[-1].append(_SizedPicture(inline_picture.picture, picture_width))
        width_used += picture_width
    return rows


def _lay_out_picture_row(
    row: Sequence[_SizedPicture], width: float, height: float, align: float
) -> Block:
    """Lay out one row of pictures, as a block that can shrink to fit the rest of a page.

    The gaps come out of the pictures' widths only where there is no other room for them.
    """
    gap_count = len(row) - 1
    wanted_width = sum(sized.width for sized in row)
    scale = min((width - _LEAST_GAP * gap_count) / wanted_width, 1)
    pictures = [sized.picture.fitted(sized.width * scale, height) for sized in row]
    spare_width = width - sum(picture.width for picture in pictures)
    gap_width = min(spare_width / max(gap_count, 1), _WIDEST_GAP)
    first_left = (spare_width - gap_width * gap_count) * align
    lefts = accumulate((picture.width + gap_width for picture in pictures), initial=first_left)
    block = side_by_side(*zip(lefts, pictures, strict=False))

    def shrunk_to(lower_height: float) -> Block:
        return _lay_out_picture_row(row, width, lower_height, align)

    return replace(block, shrink_to=shrunk_to)
