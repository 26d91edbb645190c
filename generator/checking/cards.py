"""A card: what one player wrote, in the one shape that every layout is reduced to."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import inf
from typing import Literal, NamedTuple

from generator.game.headings import key_of

Cell = int | str | None
"""A number, text that is no number, or nothing."""

ZEROES = {"-", "/", "x", "\\", "--", "–", "—", "−", "×", "✗", "✕"}
NUMBER = re.compile(r"'?([+-]?(?:[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,2}|[0-9]{1,9}))(?:[.,]0*)?")
TICKS = re.compile(r"(?:[xX/\\×✗✕✓✔√][ ,]*\ufe0f?){1,20}")
"""In a joker's row, each may stand for one bonus."""
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@lru_cache(maxsize=8192)
def read_cell(text: str) -> Cell:
    plain = unicodedata.normalize("NFKC", text).replace("\u200b", "").strip()
    if plain.casefold().removeprefix("'") in ZEROES:
        return 0
    if number := NUMBER.fullmatch(plain.replace("−", "-")):
        return int(re.sub("[, ]", "", number[1]))
    return text.strip() if plain else None


def read_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    return name[1:] if name[:1] == "'" and name.lstrip("'").startswith(_FORMULA_STARTS) else name


def name_key(name: str) -> str:
    """What all spellings of a name have in common."""
    plain = name.lower().replace(" ", "")
    return plain if plain.isascii() and plain.isalnum() else key_of(name)


def as_csv_text(text: str) -> str:
    """Text that a spreadsheet will not take for a formula. `read_name` undoes it."""
    return f"'{text}" if text.lstrip("'").startswith(_FORMULA_STARTS) else text


def column_letters(index: int) -> str:
    return (column_letters(index // 26 - 1) if index >= 26 else "") + chr(ord("A") + index % 26)


@dataclass(frozen=True, eq=False)
class Source:
    """A file, or a part of it: a worksheet or a pad. Games are local to it."""

    file: str
    part: str
    layout: Literal["rows", "columns", "lines", "typed"]
    """A row per player, a column per player, a row per category, or the keyboard."""

    @property
    def name(self) -> str:
        return f"{self.file} [{self.part}]" if self.part else self.file

    def line(self, position: int) -> str:
        """The row or column in which a card stands."""
        return (
            f"column {column_letters(position)}"
            if self.layout == "columns"
            else f"row {position + 1}"
        )

    def cell(self, position: int, place: int | None) -> str:
        if place is None or self.layout == "typed":
            return ""
        row, column = (position, place) if self.layout == "rows" else (place, position)
        return f"cell {column_letters(column)}{row + 1}"


class PlayedGame(NamedTuple):
    """All that tells one game at a table from another, as it was first written."""

    source: Source
    number: str | None = None
    venue: str | None = None
    date: str | None = None
    round: str | None = None
    table: str | None = None
    export: str | None = None
    """The lasting id that the web page gives a game."""

    @property
    def game_id(self) -> str | None:
        return self.number or self.table


@dataclass(slots=True)
class Line:
    """One column of a card."""

    cells: list[Cell]
    """One for each slot of the form."""
    places: Sequence[int | None]
    """For each slot, its column or row in the source; None if the source has no such thing."""
    position: int = 0
    """The row or column that all of its cells share."""


@dataclass(slots=True, eq=False)
class Card:
    played: PlayedGame
    player: str
    lines: list[Line]
    winner: str = ""


class Doubt(NamedTuple):
    """Something set aside or assumed that could change a winner or hide a slip."""

    source: str
    place: str
    message: str
    cards: Sequence[Card] = ()
    """Those that may not stand as they are."""
    reach: float = -inf
    """The most merit that a card could turn out to have."""
