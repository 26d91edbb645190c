"""Every filled cell that is on no card, and the numbers in it."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from generator.checking.cards import Card
from generator.checking.cell_names import CellPosition
from generator.checking.cell_text import DASH, read_cell, read_name
from generator.checking.game_facts import DATE_PATTERN, GAME_WORD_PATTERN
from generator.checking.layout import CellGrid
from generator.checking.proposal import TableReading, WhySetAside

_NO_SCORE = re.compile(
    rf"(?<![\w/])(?:{DATE_PATTERN})(?![\w/])|\b(?:{GAME_WORD_PATTERN}|seat) *(?:no\.?)? *\d+"
    r"|[#$€£] ?[\d.,]+|\d+(?:st|nd|rd|th|%)|\b(?:[01]?\d|2[0-3]):[0-5]\d(?::\d\d)?\b"
    r"|(?:\(?\b\d{3}\)?[ .-]?)?\b\d{3}[.-]\d{4}\b|\b\d{3} \d{3} \d{4}\b"
    r"|\d+\.\d*[1-9]\d*|\S+@\S+|https?://\S+",
    re.IGNORECASE,
)
"""Dates, a game's number, prices, places, times, phone numbers, means and addresses."""
_NUMBER = re.compile(r"(?:(?<![\w)])-)?(?<![^\W_])(?:[1-9]\d{0,2},\d{3}(?![,\d])|\d{1,9})(?!\d)")
_NO_FIGURES = ("ignored", "export", "phone", "version", "kind", "code")
_LEAST_COUNT = 5
"""So many numbers in a row, each one more than the last, only count their lines."""


class Leftover(NamedTuple):
    grid: CellGrid
    spot: CellPosition
    text: str
    card: Card | None = None
    """Its line in a table, as a card."""
    field: int = 0
    why: WhySetAside | None = None
    """Why that line was set aside. None if it is a card that counts."""

    @property
    def line(self) -> object:
        return self.card or (self.grid, self.spot[0])

    @property
    def is_beside_a_card(self) -> bool:
        return bool(self.card and not self.why)


def leftovers_in(
    part: TableReading, cards: Sequence[Card], garbled: Sequence[Card]
) -> Iterator[Leftover]:
    """`cards` are those that count. The scores of the `garbled` ones may be in the wrong boxes."""
    table, roles, grid = part.layout.table, part.layout.roles, part.layout.table.grid
    loose = {index for index, role in roles.items() if role in ("unknown", "remark", "winner")}
    for card in cards if loose else ():
        for index, spot in chain.from_iterable(map(table.cells, card.records)):
            if (index in loose or index not in roles) and (text := grid.text(*spot)):
                yield Leftover(grid, spot, text, card, index)
    lines = [
        aside
        for aside in part.asides
        if aside.why not in (WhySetAside.SKIPPED, WhySetAside.HEADINGS)
    ]
    for why, line in [*lines, *((WhySetAside.EMPTY, card) for card in garbled)]:
        for index, spot in table.cells(line.records[0]):
            if (text := grid.text(*spot)) and roles.get(index) not in _NO_FIGURES:
                yield Leftover(grid, spot, text, line, index, why)
    for index, spot in table.cells(table.header):
        if roles.get(index, "unknown") == "unknown" and (text := grid.text(*spot)):
            yield Leftover(grid, spot, text)


def all_of(grid: CellGrid) -> Iterator[Leftover]:
    for row, texts in enumerate(grid.rows):
        for column, text in enumerate(texts):
            if text and not (text.isdecimal() and _counts(grid, row, column)):
                yield Leftover(grid, (row, column), text)


def _counts(grid: CellGrid, row: int, column: int) -> bool:
    steps, number = range(_LEAST_COUNT), read_cell(grid.text(row, column))
    return isinstance(number, int) and any(
        all(read_cell(grid.text(row + n * way, column)) == number + n * way for n in steps)
        for way in (1, -1)
    )


@lru_cache(maxsize=8192)
def numbers_in(text: str) -> tuple[int, ...]:
    if isinstance(cell := read_cell(text), int):
        return (cell,)
    # No word is this long, and searching one would be slow.
    words = re.sub(r"(\S{100})", r"\1 ", DASH.sub("-", read_name(text)))
    return tuple(int(n.replace(",", "")) for n in _NUMBER.findall(_NO_SCORE.sub(" ", words)))
