"""This module embeds fonts, measures text in them, and finds characters that they cannot print."""

import struct
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path
from typing import Any

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from generator.files.colors import Color
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.messages import (
    Message,
    path_name,
)
from generator.files.reading import MB, read_bytes

SMALLEST_TYPE = 7.0
"""No text is set in fewer points than this."""
MAX_FONT_BYTES = 30 * MB
_RIGHT_TO_LEFT_CLASSES = ("R", "AL")
"""These are Unicode's bidirectional classes for the letters of right-to-left scripts."""


class UnprintableError(ScorepadError):
    """Some text has characters that the fonts lack, or that run from right to left."""

    def __init__(self, words: Mapping[str, str]) -> None:
        self.text_by_character = words
        """This maps each character that cannot be printed to the first text that had it."""
        first_character = next(iter(words))
        super().__init__(self.message_for(first_character))

    def message_for(self, character: str) -> str:
        """Return the message that says why one of the characters cannot be printed."""
        if _is_right_to_left(character):
            cause = "right-to-left text is not supported, and it has"
        else:
            cause = "the fonts lack"
        shown = f"{character} " if character.isprintable() else ""
        name = f"U+{ord(character):04X} {unicodedata.name(character, 'unnamed character')}"
        text = quoted(self.text_by_character[character])
        return f"Cannot print {text}: {cause} {shown}({name}). Replace it."


@dataclass(frozen=True, eq=False)
class Font:
    """A font holds a TrueType file as it was at the moment when it was read."""

    path: Path
    data: bytes = field(repr=False)

    @cached_property
    def registered(self) -> TTFont:
        """Return the font as reportlab knows it."""
        return _register(self.data)

    def unprintable_characters(self, characters: Iterable[str]) -> list[str]:
        """Return the characters that this font cannot print."""
        glyphs = self.registered.face.charToGlyph
        return [
            character
            for character in characters
            if not glyphs.get(ord(character)) or _is_right_to_left(character)
        ]


def read_font(path: Path) -> Font:
    return Font(path, read_bytes(path, MAX_FONT_BYTES))


def check_font(font: Font) -> None:
    """Refuse a font that cannot be embedded in a PDF."""
    try:
        font.registered.face.makeSubset([ord("A")])
    except (TTFError, struct.error, LookupError, ValueError):
        cause = (
            f"{path_name(font.path)}: Cannot use this font: it is damaged, may not be embedded, "
            "or is not TrueType."
        )
        mend = "Use a .ttf file; most .otf files will not do."
        raise ScorepadError(Message(cause, mend)) from None


@cache
def _register(data: bytes) -> TTFont:
    """Give a font to reportlab, under names that only a file with these contents has."""
    checksum = zlib.crc32(data)
    font = TTFont(f"Font{checksum}", BytesIO(data))
    # reportlab reuses any earlier font whose face has the same name, such as its last version.
    font.face.name += b"-%08x" % checksum
    _remember_subsets(font.face)
    pdfmetrics.registerFont(font)
    return font


def _remember_subsets(face: Any) -> None:
    """Make a face reuse the subsets that it has cut, since many PDFs need the same ones.

    A subset is a small font, with only the characters that one PDF uses.
    """
    make_subset = lru_cache(maxsize=64)(face.makeSubset)
    face.makeSubset = lambda characters: make_subset(tuple(characters))


def _is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in _RIGHT_TO_LEFT_CLASSES


@dataclass(frozen=True)
class TextStyle:
    """A style gives a piece of text its font, size and color."""

    font: Font
    fallback: Font
    """Text is set wholly in this font if `font` lacks any of its characters."""
    size: float
    color: Color
    is_struck_through: bool = False
    """If this is set, a line is drawn through the text."""
    typed_underscores: int = 0
    """If this is above 0, the text is a line to write on, typed as this many underscores."""
    is_check_box: bool = False
    """If this is set, each character is drawn as a check box, which is one em wide."""

    def in_one_font(self, text: str) -> "TextStyle":
        """Return this style fixed to the font that will print the text: its own or its fallback."""
        font = _choose_font(self.font, self.fallback, text)
        return TextStyle(
            font,
            font,
            self.size,
            self.color,
            self.is_struck_through,
            self.typed_underscores,
            self.is_check_box,
        )

    def width(self, text: str) -> float:
        """Return the width of the text when it is set on one line in this style."""
        if self.is_check_box:
            return len(text) * self.size
        font = _choose_font(self.font, self.fallback, text)
        return _width_at_size_one(font, text) * self.size


TextRun = tuple[str, TextStyle]
"""A run is a stretch of text and the one style that it is set in."""


@lru_cache(maxsize=4096)
def _choose_font(preferred: Font, fallback: Font, text: str) -> Font:
    """Return the preferred font if it can print all of the text, or else the fallback."""
    return fallback if preferred.unprintable_characters(text) else preferred


@lru_cache(maxsize=4096)
def _width_at_size_one(font: Font, text: str) -> float:
    return float(font.registered.stringWidth(text, 1))
