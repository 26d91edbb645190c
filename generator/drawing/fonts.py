"""Embedded fonts, and the guarantee that every character has a glyph."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from generator.files.colors import Color
from generator.files.errors import ScorepadError, quoted
from generator.files.reading import MB, read_text

SMALLEST_TYPE = 7.0


class UnprintableError(ScorepadError):
    def __init__(self, character: str, text: str) -> None:
        self.character = character
        name = f"U+{ord(character):04X} {unicodedata.name(character, 'unnamed character')}"
        cause = "the fonts lack"
        if unicodedata.bidirectional(character) in ("R", "AL"):
            cause = "right-to-left text is not supported, and it has"
        shown = f"{character} " * character.isprintable()
        super().__init__(f"Cannot print {quoted(text)}: {cause} {shown}({name}). Replace it.")


@contextmanager
def blaming(inputs: Iterable[Path]) -> Iterator[None]:
    """Give an unprintable character the file and line where it stands."""
    try:
        yield
    except UnprintableError as error:
        for path in inputs:
            lines = []
            with suppress(ScorepadError):
                lines = lines_as_printed(path)
            if number := line_with(error.character, lines):
                raise ScorepadError(f"{path}:{number}: {error}") from None
        raise


def lines_as_printed(path: Path) -> list[str]:
    """With accents joined to their letters."""
    return unicodedata.normalize("NFC", read_text(path, MB).text).split("\n")


def line_with(character: str, lines: Iterable[str]) -> int | None:
    return next((number for number, line in enumerate(lines, 1) if character in line), None)


@cache
def font_at(path: Path) -> TTFont:
    font = TTFont(path.stem, str(path))
    pdfmetrics.registerFont(font)
    return font


def lacking(font: Path, characters: Iterable[str]) -> list[str]:
    glyphs = font_at(font).face.charToGlyph
    return [character for character in characters if not glyphs.get(ord(character))]


@dataclass(frozen=True)
class Style:
    font: Path
    fallback: Path
    size: float
    color: Color

    def for_text(self, text: str) -> "Style":
        """This style in one font that has all of the text."""
        path = _covering(self.font, self.fallback, text)
        return Style(path, path, self.size, self.color)

    def width(self, text: str) -> float:
        return _unit_width(_covering(self.font, self.fallback, text), text) * self.size


@lru_cache(maxsize=4096)
def _covering(first: Path, second: Path, text: str) -> Path:
    if not lacking(first, text):
        return first
    if characters := lacking(second, text):
        raise UnprintableError(characters[0], text)
    return second


@lru_cache(maxsize=4096)
def _unit_width(path: Path, text: str) -> float:
    return float(font_at(path).stringWidth(text, 1))
