"""Everything that a card can be between two turns, numbered."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from generator.solving.arrays import MAX_STATES, MAX_STEPS, Flags, Ints, require_at_most
from generator.solving.ledgers import Ledgers
from generator.solving.position import Position


class Chunk(NamedTuple):
    """Some states, each split into its ledger and the rest."""

    states: Ints
    rest: Ints
    """A bit for each plain category that is open and, above those, the spare turns left."""
    ledger: Ints


class States:
    """Those that can follow a position. A plain category is one that no ledger needs."""

    def __init__(self, position: Position, steps_per_state: int) -> None:
        self.position = position
        fewest = 2 ** len(position.open) * (position.spares + 1)
        require_at_most(fewest, MAX_STATES, "states or more")
        self.ledgers = ledgers = Ledgers(position)
        self.plain = [c for c in position.open if c not in ledgers.categories]
        self.spare_unit = 2 ** len(self.plain)
        rests = self.spare_unit * (position.spares + 1)
        require_at_most(rests * ledgers.estimate(), MAX_STATES, "states")
        require_at_most(rests * ledgers.estimate() * steps_per_state, MAX_STEPS, "steps")
        ledgers.enumerate()
        self.stride = ledgers.count + 1
        self.size = rests * self.stride
        self.start = (rests - 1) * self.stride
        self.nowhere = np.arange(ledgers.count, self.size, self.stride)
        """Not states, but where the moves that cannot be made lead."""

        spares, plain = np.divmod(np.arange(rests), self.spare_unit)
        still_open = np.add.outer(np.bitwise_count(plain), np.bitwise_count(ledgers.open_set))
        # With every category filled the game is over, spare turns or not.
        turns = (still_open + spares.astype(np.uint8)[:, None]) * (still_open > 0)
        self._turns_left = np.pad(turns, ((0, 0), (0, 1))).ravel()
        self.count = int(np.count_nonzero(self._turns_left))

    def layers(self) -> Iterator[Ints]:
        """The states with one turn left, then two, up to the start."""
        for turns in range(1, int(self._turns_left[self.start]) + 1):
            yield np.flatnonzero(self._turns_left == turns)

    def chunk(self, states: Ints) -> Chunk:
        return Chunk(states, *np.divmod(states, self.stride))

    def is_open(self, category: int, chunk: Chunk) -> Flags:
        if category in self.plain:
            bits = chunk.rest >> self.plain.index(category)
        elif category in self.ledgers.categories:
            bits = self.ledgers.open_set[chunk.ledger] >> self.ledgers.categories.index(category)
        else:
            bits = np.zeros_like(chunk.rest)
        return (bits & 1).astype(bool)
