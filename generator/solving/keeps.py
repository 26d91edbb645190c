"""Work out the rerolls of a turn, as sweeps over every set of dice that can be kept."""

from collections import Counter
from collections.abc import Callable
from functools import lru_cache
from itertools import accumulate, pairwise
from math import factorial, prod
from typing import NamedTuple

import numpy as np

from generator.rules.turn_odds import keep_lattice
from generator.solving.arrays import Floats, new_table


class _LinkRun(NamedTuple):
    """A run is some neighboring keeps that are still neighbors once the same face is added."""

    smaller_start: int
    larger_start: int
    length: int


_LinkedRows = tuple[Floats, Floats]
"""These two views of a keep table hold some keeps, and then the same keeps plus one die. The pair
is a plain tuple, which the innermost loops unpack sooner than a named one."""


class KeepTable:
    """This table has a row for each keep, from no dice up, and is swept in place.

    Its columns are independent: each is a state for the solver, or a game for the estimate.
    A level is all the keeps with the same number of dice. The last level is the whole rolls.
    """

    def __init__(self, dice: int, sides: int, width: int) -> None:
        self._sides = sides
        keeps_by_level = keep_lattice(dice, sides).keeps
        self.keeps = [keep for level in keeps_by_level for keep in level]
        """This gives the dice of each row."""
        self.values = new_table(len(self.keeps), width)
        """This is the table itself. Its axes are (keep, column)."""
        level_starts = list(accumulate(len(level) for level in keeps_by_level[:-1]))
        self._levels = np.split(self.values, level_starts)
        self.rolls = self._levels[-1]
        """This is a view of the table's last level. Its axes are (roll, column)."""
        self.roll_chances = _roll_chances(dice, sides)

        self._links: list[list[_LinkedRows]] = []
        """This gives, for each level but the last, its links to the level above."""
        level_pairs = pairwise(self._levels)
        for (smaller, larger), runs in zip(level_pairs, _link_runs(dice, sides), strict=True):
            links = [
                (
                    smaller[run.smaller_start : run.smaller_start + run.length],
                    larger[run.larger_start : run.larger_start + run.length],
                )
                for run in runs
            ]
            self._links.append(links)

    def average_over_rerolls(self) -> None:
        """Given the worth of each whole roll, write each keep's mean worth after a reroll.

        This sweeps downward, since a keep is worth the mean over one more die.
        """
        for level, links in zip(reversed(self._levels[:-1]), reversed(self._links), strict=True):
            # The first link covers the whole level, so it can start the sum.
            _, with_first_face = links[0]
            level[:] = with_first_face
            for smaller, larger in links[1:]:
                np.add(smaller, larger, smaller)
            level *= 1 / self._sides

    def choose_best_keeps(self) -> None:
        """Replace each row's worth with that of the best keep among its dice.

        This sweeps upward, since that is either all of the dice or the best with one die fewer.
        """
        for links in self._links:
            for smaller, larger in links:
                np.maximum(larger, smaller, out=larger)

    def spread_chances_by_rerolling(self) -> None:
        """Given the chance of each keep, leave in `rolls` the chance of each roll that follows.

        The other rows are used up on the way, and mean nothing afterward.
        """
        for level, links in zip(self._levels[:-1], self._links, strict=True):
            level *= 1 / self._sides
            for smaller, larger in links:
                np.add(larger, smaller, larger)

    def mean_of_turn(
        self, rolls_allowed: int, write_first_roll: Callable[[], None] | None = None
    ) -> Floats:
        """Given each last roll's worth in `rolls`, return each column's mean with the best keeps.

        Keeping every die ends the turn. If that is worth something else on the first roll,
        `write_first_roll` must put that worth in `rolls`. The table is overwritten: `rolls` is left
        with each first roll's worth under the best keeps.
        """
        for rolls_made in range(rolls_allowed - 1, 0, -1):
            self.average_over_rerolls()
            if write_first_roll and rolls_made == 1:
                write_first_roll()
            self.choose_best_keeps()
        # `@` would start threads that keep other cores busy and gain nothing.
        return np.asarray(np.einsum("r,rs->s", self.roll_chances, self.rolls))


def count_keeps(dice: int, sides: int) -> int:
    """Return how many different sets of dice can be kept, from none up to the whole rolls."""
    return sum(len(level) for level in keep_lattice(dice, sides).keeps)


def steps_in_a_turn(dice: int, sides: int, rolls_allowed: int) -> int:
    """Return about how many additions and comparisons it takes to solve one turn of one state."""
    sweeps_per_reroll = 2  # One averages, and one chooses.
    steps_per_roll = 4  # This is a rough allowance for scoring a roll and taking the mean.
    roll_count = len(keep_lattice(dice, sides).keeps[-1])
    link_count = sides * (count_keeps(dice, sides) - roll_count)
    rerolls = rolls_allowed - 1
    return rerolls * sweeps_per_reroll * link_count + steps_per_roll * roll_count


@lru_cache(maxsize=4)
def _roll_chances(dice: int, sides: int) -> Floats:
    """Return the chance of each distinct roll when all the dice are thrown."""
    chances = []
    for roll in keep_lattice(dice, sides).keeps[-1]:
        face_counts = Counter(roll).values()
        orderings = factorial(dice) / prod(factorial(count) for count in face_counts)
        chances.append(orderings / sides**dice)
    return np.array(chances)


@lru_cache(maxsize=4)
def _link_runs(dice: int, sides: int) -> list[list[_LinkRun]]:
    """Return, for each level but the last, the runs that link its keeps to those one die larger.

    Adding one face mostly takes neighbors to neighbors, so one NumPy call can serve a whole run.
    Adding a 1 keeps the whole order, so each level's first run covers that level.
    """
    no_neighbor = -2  # No row follows this one, so the first keep always starts a run.
    runs_by_level = []
    for larger_by_keep in keep_lattice(dice, sides).larger:
        runs: list[_LinkRun] = []
        larger_by_face = np.array(larger_by_keep).T  # The axes are (face added, keep).
        for larger_rows in larger_by_face:
            starts = np.flatnonzero(np.diff(larger_rows, prepend=no_neighbor) != 1)
            lengths = np.diff(starts, append=len(larger_rows))
            runs += map(_LinkRun, starts.tolist(), larger_rows[starts].tolist(), lengths.tolist())
        runs_by_level.append(runs)
    return runs_by_level
