"""Puzzles draw their chance here. Printed signs outlive releases, so it must never change."""

import hashlib
from collections.abc import Iterable, Sequence
from itertools import count
from typing import TypeVar

_CODE_CHARACTERS = "34679CDFHJKMNPRTWX"
"""These include no vowel, so that a puzzle's code spells nothing."""
_CODE_LENGTH = 4

Item = TypeVar("Item")


class PuzzleChance:
    """This source of chance is seeded with the facts that decide a puzzle's solution.

    It is built on SHA-256, since Python's own `random` may change its ways between versions.
    """

    def __init__(self, *facts: object) -> None:
        facts_as_text = "\n".join(map(str, facts))
        self._seed = hashlib.sha256(facts_as_text.encode()).digest()
        self._draw_numbers = count()
        self.code = _puzzle_code_of(self._seed)
        """The puzzle's pages, signs and answers all show this code."""

    def number_below(self, limit: int) -> int:
        """Draw a whole number from 0 to `limit` - 1."""
        draw_number = next(self._draw_numbers)
        digest = hashlib.sha256(self._seed + draw_number.to_bytes(8)).digest()
        return int.from_bytes(digest) % limit

    def is_one_in(self, times: int) -> bool:
        """Draw True once in so many times, on average."""
        return self.number_below(times) == 0

    def choice(self, items: Sequence[Item]) -> Item:
        """Draw one of the items."""
        return items[self.number_below(len(items))]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        """Return the items in a random order, which takes one draw for each."""
        return sorted(items, key=lambda _: self.number_below(2**64))


def _puzzle_code_of(seed: bytes) -> str:
    """Return a short code for a seed: its lowest digits, written with the code's characters."""
    number = int.from_bytes(seed)
    code = ""
    for _ in range(_CODE_LENGTH):
        number, digit = divmod(number, len(_CODE_CHARACTERS))
        code += _CODE_CHARACTERS[digit]
    return code
