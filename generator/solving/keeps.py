"""The rerolls of a turn, as sweeps over every set of dice that can be kept."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate
from math import factorial, prod

import numpy as np

from generator.rules.odds import lattice_of
from generator.solving.arrays import Floats, new_table


class Keeps:
    """A table with a row for each keep, from no dice up. The last rows are the whole rolls."""

    def __init__(self, dice: int, sides: int, width: int) -> None:
        self.sides = sides
        levels = lattice_of(dice, sides).keeps
        self.keeps = [keep for level in levels for keep in level]
        self.table = new_table(len(self.keeps), width)
        self._levels = np.split(self.table, [*accumulate(map(len, levels[:-1]))])
        self.rolls = self._levels[-1]
        self.chances = _chances(dice, sides)
        # Each link pairs some keeps with the same keeps plus one die.
        self._links = [
            [(below[i : i + n], above[j : j + n]) for i, j, n in runs]
            for below, above, runs in zip(
                self._levels, self._levels[1:], _runs(dice, sides), strict=False
            )
        ]

    def average(self) -> None:
        """From the rolls' values down: a keep is worth the mean over one more die."""
        for level, links in zip(self._levels[-2::-1], reversed(self._links), strict=True):
            level[:] = links[0][1]
            for fewer, more in links[1:]:
                np.add(fewer, more, fewer)
            level *= 1 / self.sides

    def choose(self) -> None:
        """From no dice up: the best keep within a set is itself, or the best with one die fewer."""
        for links in self._links:
            for fewer, more in links:
                np.maximum(more, fewer, out=more)

    def reroll(self) -> None:
        """Given the chance of each keep, leave the chance of each roll that follows."""
        for level, links in zip(self._levels, self._links, strict=False):
            level *= 1 / self.sides
            for fewer, more in links:
                np.add(more, fewer, more)

    def turn_value(self, rolls: int, write_first: Callable[[], None] | None = None) -> Floats:
        """Given the last roll's values, the mean of a turn with the best keeps.

        Keeping every die ends the turn. If that is worth something else on the first roll,
        `write_first` puts it in `rolls`.
        """
        for rolls_made in range(rolls - 1, 0, -1):
            self.average()
            if write_first and rolls_made == 1:
                write_first()
            self.choose()
        # `@` would start threads that keep other cores busy and gain nothing.
        return np.asarray(np.einsum("r,rs->s", self.chances, self.rolls))


def steps_in_a_turn(dice: int, sides: int, rolls: int) -> int:
    levels = lattice_of(dice, sides).keeps
    return 2 * (rolls - 1) * sides * sum(map(len, levels[:-1])) + 4 * len(levels[-1])


@lru_cache(maxsize=4)
def _chances(dice: int, sides: int) -> Floats:
    rolls = lattice_of(dice, sides).keeps[-1]
    orders = [factorial(dice) / prod(map(factorial, Counter(roll).values())) for roll in rolls]
    return np.array([count / sides**dice for count in orders])


@lru_cache(maxsize=4)
def _runs(dice: int, sides: int) -> list[list[tuple[int, int, int]]]:
    """Adding one face takes neighbors to neighbors, so links come in runs: (from, to, length).

    Adding a 1 keeps the whole order, so each level's first run covers it.
    """
    levels = []
    for larger in lattice_of(dice, sides).larger:
        runs: list[tuple[int, int, int]] = []
        for targets in np.array(larger).T:
            starts = np.flatnonzero(np.diff(targets, prepend=-2) != 1)
            runs += zip(starts, targets[starts], np.diff(starts, append=len(targets)), strict=True)
        levels.append(runs)
    return levels
