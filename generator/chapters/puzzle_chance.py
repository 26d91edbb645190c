"""Chance for puzzles. Printed signs outlive releases, so what these give must never change."""

import hashlib
from collections.abc import Iterable
from itertools import count
from typing import TypeVar

_CODE_SIGNS = "34679CDFHJKMNPRTWX"
"""With no vowel, a code spells nothing."""

Item = TypeVar("Item")


class Lots:
    """Drawn from what decides a puzzle's solution. Python's own `random` may change its ways."""

    def __init__(self, *facts: object) -> None:
        self._seed = hashlib.sha256("\n".join(map(str, facts)).encode()).digest()
        self._turns = count()
        number, base = int.from_bytes(self._seed), len(_CODE_SIGNS)
        self.code = "".join(_CODE_SIGNS[number // base**n % base] for n in range(4))

    def below(self, limit: int) -> int:
        digest = hashlib.sha256(self._seed + next(self._turns).to_bytes(8)).digest()
        return int.from_bytes(digest) % limit

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.below(2**64))
