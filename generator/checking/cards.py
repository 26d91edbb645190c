"""A card: what one player wrote, in the one shape that every layout is reduced to."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

Cell = int | str | None
"""A number, text that is no number, or nothing."""

ZEROES = {"-", "/", "x", "\\", "--", "–", "—", "−", "×", "✗", "✕"}
NUMBER = re.compile(r"'?([+-]?(?:[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,2}|[0-9]{1,9}))(?:[.,]0*)?")
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@lru_cache(maxsize=8192)
def read_cell(text: str) -> Cell:
    plain = unicodedata.normalize("NFKC", text).replace("\u200b", "").strip()
    if plain.casefold().removeprefix("'") in ZEROES:
        return 0
    if number := NUMBER.fullmatch(plain.replace("−", "-")):
        return int(re.sub("[, ]", "", number[1]))
    return text.strip() if plain else None


@lru_cache(maxsize=8192)
def read_name(text: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    return (
        name[1:] if name.startswith("'") and name.lstrip("'").startswith(_FORMULA_STARTS) else name
    )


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


@dataclass(slots=True)
class Card:
    source: Source
    player: str
    game_id: str | None
    cells: list[Cell]
    """One for each slot of the form."""
    places: Sequence[int | None]
    """For each slot, its column or row in the source; None if the source has no such thing."""
    position: int = 0
    """The row or column that all of its cells share."""
    winner: str = ""

    def cell_name(self, slot: int) -> str:
        place = self.places[slot]
        if place is None or self.source.layout == "typed":
            return ""
        row, column = (
            (self.position, place) if self.source.layout == "rows" else (place, self.position)
        )
        return f"cell {column_letters(column)}{row + 1}"

    def whereabouts(self) -> str:
        line = {
            "rows": f", row {self.position + 1}",
            "columns": f", column {column_letters(self.position)}",
        }
        return self.source.name + line.get(self.source.layout, "")
