"""A table with a line of headings and a line for each card, whichever way it lay."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from generator.checking.cards import Source, column_letters
from generator.checking.reading.headings import Meaning

_GAME_TITLE = re.compile(r"(?:game|pad|table) *(?:#|no\.?)? *(\d{1,9}):?", re.IGNORECASE)


def game_in_title(text: str) -> str | None:
    match = _GAME_TITLE.fullmatch(text.strip())
    return match[1] if match else None


def first_game_in(cells: Iterable[str]) -> str | None:
    return next(filter(None, map(game_in_title, cells)), None)


def first_score_in(columns: dict[Meaning, int]) -> int:
    return min(index for meaning, index in columns.items() if isinstance(meaning, int))


@dataclass(frozen=True)
class Wide:
    source: Source
    header: list[str]
    records: Sequence[tuple[int, list[str]]]
    """Each card's position and cells."""
    first_title: str | None
    """The number in a title such as "Game 1" that comes before the cards."""

    def line(self, index: int, of_cards: bool) -> str:
        is_row = (self.source.layout == "rows") == of_cards
        return f"row {index + 1}" if is_row else f"column {column_letters(index)}"

    def titles(self, columns: dict[Meaning, int]) -> dict[int, str]:
        """Where a title such as "Game 4" starts a game, and its number."""
        first_score = first_score_in(columns)
        # Beside scores, a team may be called Table 4: only a line with no heading holds titles.
        unheaded = {i for i in range(first_score) if not self.header[i].strip()} - {
            columns.get("player")
        }
        return {
            position: number
            for position, record in self.records
            for index, cell in enumerate(record[:first_score])
            if (number := game_in_title(cell))
            and (index in unheaded or not any(record[first_score:]))
        }
