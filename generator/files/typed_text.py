"""Reads text that has no markup, as people type it or paste it from a word processor."""

import re
import unicodedata
from collections.abc import Sequence
from textwrap import dedent
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator, WithJsonSchema

from generator.files.fields import MAX_TEXT, clean_text
from generator.files.messages import Message, in_file_or_form

MAX_TYPED_TEXT = 20_000
BULLET = "•"
EMPTY_BOX = "☐"
TICKED_BOX = "☑"

_SPACES_PER_TAB = 4
# Word's own bullets are pasted as private characters, which only its symbol fonts can draw.
_BULLETS = "•◦▪▫●○■◆◇♦❖‣⁃·∙➢➤►▶\uf0b7\uf0a7\uf0d8\uf076\uf06c\uf06e"
_EMPTY_BOXES = "☐□❑❏◻\uf071\uf0a8\uf06f"
_TICKED_BOXES = "☑☒✓✔\uf0fc\uf0fe"
_BOXES = (EMPTY_BOX, TICKED_BOX)
_DASHES = ("-", "–", "—")
CHECK_BOX = re.compile(rf"[{_EMPTY_BOXES}]|\[ \]|(?<!\S)\[\]|(?P<ticked>[☑☒]|(?<!\S)\[[xX]\])")
"""This finds a check box anywhere in a line."""
_LETTER = r"[^\W\d_]"
_LIST_MARKER = re.compile(
    rf"""
      (?P<empty_box>  (?:[-*]\ )? (?:[{_EMPTY_BOXES}] | \[\ ?\]) )
    | (?P<ticked_box> (?:[-*]\ )? (?:[{_TICKED_BOXES}] | \[[xX]\]) )
    | (?P<bullet>     [{_BULLETS}] | [-*](?=\s) | -(?={_LETTER}) | [o§](?=\t) )
    | (?P<as_typed>   [–—](?=\s) | \(?\d{{1,3}}[.)](?=\s|{_LETTER}{{2}})
                      | \(?[a-zA-Z]\)(?=\s) | [a-z]\.(?=\t) )
    """,
    re.VERBOSE,
)
_MARKER_BY_KIND = {"empty_box": EMPTY_BOX, "ticked_box": TICKED_BOX, "bullet": BULLET}
_ROW_OF_DASHES = re.compile(r"(?:[-–—] ?){4,}")
_ODD_SPACE = re.compile("[\u2000-\u200a\u3000]|(?<!\\S)\u00a0+|\u00a0+(?!\\S)")
"""A no-break space counts as odd unless it ties two words, since web pages indent with them."""


class TypedLine(NamedTuple):
    """This is one line of typed text, with any list marker taken off its words."""

    indent: int
    """The line starts with this many spaces."""
    marker: str
    """A list item has a bullet, a box, or its dash or number as typed. Other lines have ""."""
    words: str

    @property
    def is_row_of_dashes(self) -> bool:
        return bool(_ROW_OF_DASHES.fullmatch(self.words))


def read_typed_line(line: str) -> TypedLine:
    """Tell how far a line is indented, and whether it is a list item."""
    words = line.lstrip(" \t")
    indent = len(line.removesuffix(words).expandtabs(_SPACES_PER_TAB))
    marker = _LIST_MARKER.match(words)
    if marker is None or _ROW_OF_DASHES.fullmatch(words):
        return TypedLine(indent, "", words)
    printed_marker = _MARKER_BY_KIND.get(str(marker.lastgroup), marker[0])
    return TypedLine(indent, printed_marker, words[marker.end() :].lstrip())


def read_typed_paragraph(lines: Sequence[str]) -> list[TypedLine]:
    """Read lines that have no empty line between them, and tell which of them are list items."""
    typed_lines = [read_typed_line(line) for line in lines]
    item_count = sum(1 for typed in typed_lines if typed.marker)
    paragraph = []
    for line, typed in zip(lines, typed_lines, strict=True):
        words = line.lstrip(" \t")
        # One dash makes no list. It is more likely a signature, such as "- Marta".
        is_lone_dash = item_count == 1 and words.startswith(_DASHES) and typed.marker not in _BOXES
        is_row_of_boxes = typed.marker in _BOXES and CHECK_BOX.search(typed.words)
        if is_lone_dash:
            paragraph.append(TypedLine(typed.indent, "", words))
        elif is_row_of_boxes:
            paragraph.append(TypedLine(typed.indent, "", f"{typed.marker} {typed.words}"))
        else:
            paragraph.append(typed)
    return paragraph


def _read_typed_text(value: object, limit: int) -> str:
    """Return the text with all of its lines, or raise ValueError if it is no usable text."""
    if isinstance(value, dict | list):
        mend = in_file_or_form("Write | after its colon, and indent its lines under that.")
        raise ValueError(Message("must be text.", mend))
    normalized = unicodedata.normalize("NFC", str(value or ""))
    with_plain_spaces = _ODD_SPACE.sub(lambda spaces: " " * len(spaces[0]), normalized)
    lines = [line.rstrip() for line in with_plain_spaces.splitlines()]
    text = dedent("\n".join(lines)).strip("\n")
    if text:
        # This refuses text that is too long, or that holds an invisible character.
        clean_text(text, limit)
    return text


def _read_filled_text(value: object, limit: int) -> str:
    """Return the text with all of its lines, or raise ValueError if it is empty or unusable."""
    # This refuses a value that is empty or is no text, in the words used for any short text.
    clean_text(value, limit)
    return _read_typed_text(value, limit)


# An editor takes a text such as 135 or "no" for a number or a flag.
_ANY_SCALAR: Any = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]

TypedText = Annotated[
    str,
    PlainValidator(
        lambda value: _read_typed_text(value, MAX_TYPED_TEXT), json_schema_input_type=_ANY_SCALAR
    ),
]
"""This text keeps each of its lines, and may be empty."""


def typed_text_up_to(limit: int) -> PlainValidator:
    """Return a validator for text that keeps its lines, and has 1 to `limit` characters."""
    return PlainValidator(
        lambda value: _read_filled_text(value, limit), json_schema_input_type=_ANY_SCALAR
    )


ShortTypedText = Annotated[str, typed_text_up_to(MAX_TEXT)]
"""This text of a few sentences keeps each of its lines."""
