"""Embedded fonts, and the guarantee that every character has a glyph."""

import struct
import unicodedata
import zlib
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property, lru_cache
from io import BytesIO
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFError, TTFont

from generator.files.colors import Color
from generator.files.errors import ScorepadError, quoted
from generator.files.reading import MB, read_bytes

SMALLEST_TYPE = 7.0
MAX_BYTES = 30 * MB
_RIGHT_TO_LEFT = ("R", "AL")


class UnprintableError(ScorepadError):
    def __init__(self, words: Mapping[str, str]) -> None:
        self.words = words
        """For each character that the fonts lack, the first text that had it."""
        super().__init__(self.message_for(next(iter(words))))

    def message_for(self, character: str) -> str:
        name = f"U+{ord(character):04X} {unicodedata.name(character, 'unnamed character')}"
        cause = "the fonts lack"
        if _is_right_to_left(character):
            cause = "right-to-left text is not supported, and it has"
        shown = f"{character} " if character.isprintable() else ""
        return f"Cannot print {quoted(self.words[character])}: {cause} {shown}({name}). Replace it."


@dataclass(frozen=True, eq=False)
class Font:
    """A TrueType file, as it was at the moment when it was read."""

    path: Path
    data: bytes = field(repr=False)

    @cached_property
    def registered(self) -> TTFont:
        """Return the font as reportlab knows it."""
        return _register(self.data)

    def lacking(self, characters: Iterable[str]) -> list[str]:
        """Return the characters that this font cannot print."""
        glyphs = self.registered.face.charToGlyph
        return [
            character
            for character in characters
            if not glyphs.get(ord(character)) or _is_right_to_left(character)
        ]


def read_font(path: Path) -> Font:
    return Font(path, read_bytes(path, MAX_BYTES))


def check_font(font: Font) -> None:
    """Refuse a font that cannot be embedded in a PDF."""
    try:
        font.registered.face.makeSubset([ord("A")])
    except (TTFError, struct.error, LookupError, ValueError):
        raise ScorepadError(
            f"{font.path}: Cannot use this font: it is damaged, may not be embedded, or is not "
            "TrueType. Use a .ttf file; most .otf files will not do."
        ) from None


@cache
def _register(data: bytes) -> TTFont:
    """Give a font to reportlab, under names that only a file with these contents has."""
    checksum = zlib.crc32(data)
    font = TTFont(f"Font{checksum}", BytesIO(data))
    # reportlab reuses any earlier font whose face has the same name, such as its last version.
    font.face.name += b"-%08x" % checksum
    pdfmetrics.registerFont(font)
    return font


def _is_right_to_left(character: str) -> bool:
    return unicodedata.bidirectional(character) in _RIGHT_TO_LEFT


@dataclass(frozen=True)
class Style:
    font: Font
    fallback: Font
    size: float
    color: Color
    struck: bool = False

    def in_one_font(self, text: str) -> "Style":
        """This style in one font: its own, if that has all of the text."""
        font = _covering(self.font, self.fallback, text)
        return Style(font, font, self.size, self.color, self.struck)

    def width(self, text: str) -> float:
        return _unit_width(_covering(self.font, self.fallback, text), text) * self.size


@lru_cache(maxsize=4096)
def _covering(first: Font, second: Font, text: str) -> Font:
    return second if first.lacking(text) else first


@lru_cache(maxsize=4096)
def _unit_width(font: Font, text: str) -> float:
    return float(font.registered.stringWidth(text, 1))
