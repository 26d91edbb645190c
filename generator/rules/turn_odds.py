"""These functions work out the odds of one turn that is played for a single category.

A keep is the set of dice that a player holds back from a reroll.
"""

from functools import lru_cache
from itertools import pairwise
from operator import itemgetter

from generator.rules.dice import Roll, all_rolls

KeepLinks = list[list[int]]
"""This holds, for each keep of one size, the indexes of some keeps of a neighboring size."""


class KeepLattice:
    """The lattice holds every keep, linked to the keeps with one die more and one die fewer."""

    def __init__(self, dice: int, sides: int) -> None:
        self.keeps = [all_rolls(size, sides) for size in range(dice + 1)]
        """`keeps[n]` holds the keeps of n dice, so `keeps[-1]` holds the table's rolls."""
        self.larger: list[KeepLinks] = []
        """`larger[n][i]` lists where in `keeps[n + 1]` each added face takes `keeps[n][i]`."""
        self.smaller: list[KeepLinks] = [[[]]]
        """`smaller[n][i]` lists the keeps in `keeps[n - 1]` that lack one die of `keeps[n][i]`."""
        for keeps, larger_keeps in pairwise(self.keeps):
            links = _links_by_adding_a_die(keeps, larger_keeps, sides)
            self.larger.append(links)
            self.smaller.append(_reverse_links(links, len(larger_keeps)))


@lru_cache(maxsize=4)
def keep_lattice(dice: int, sides: int) -> KeepLattice:
    """Return the lattice of keeps for these dice. It is cached, so do not change it."""
    return KeepLattice(dice, sides)


def _links_by_adding_a_die(
    keeps: tuple[Roll, ...], larger_keeps: tuple[Roll, ...], sides: int
) -> KeepLinks:
    """Return, for each keep and each face, the index of the larger keep that has that die added."""
    index_of = {keep: index for index, keep in enumerate(larger_keeps)}
    faces = range(1, sides + 1)
    return [[index_of[tuple(sorted((*keep, face)))] for face in faces] for keep in keeps]


def _reverse_links(links: KeepLinks, target_count: int) -> KeepLinks:
    """Return, for each keep that the links lead to, the indexes of the keeps that lead to it."""
    sources: KeepLinks = [[] for _ in range(target_count)]
    for source, targets in enumerate(links):
        for target in targets:
            sources[target].append(source)
    return sources


def mean_worth_of_turn(
    first_roll_worths: list[float],
    later_roll_worths: list[float],
    dice: int,
    sides: int,
    rolls: int,
) -> float:
    """Return the mean worth of a turn in which the player always keeps the best dice.

    The two lists give the worth of each distinct roll, when the turn ends on its first roll and
    when it ends on a later one.
    """
    lattice = keep_lattice(dice, sides)
    keep_worths = _mean_worth_of_each_keep(lattice, later_roll_worths)
    # Work back from the last reroll to the first.
    for rolls_made in range(rolls - 1, 0, -1):
        if rolls_made == 1:
            # Keeping every die ends the turn on its first roll.
            keep_worths[dice] = first_roll_worths
        roll_worths = _worth_of_best_keep_in_each_roll(lattice, keep_worths)
        keep_worths = _mean_worth_of_each_keep(lattice, roll_worths)
    # A turn starts with no dice kept.
    [worth_of_empty_keep] = keep_worths[0]
    return worth_of_empty_keep


def _mean_worth_of_each_keep(lattice: KeepLattice, roll_worths: list[float]) -> list[list[float]]:
    """Return, for each keep in `lattice.keeps`, the mean worth of rolling the other dice."""
    worths_by_size = [roll_worths]
    for links_of_size in reversed(lattice.larger):
        larger_worths = worths_by_size[0]
        means = [sum(itemgetter(*links)(larger_worths)) / len(links) for links in links_of_size]
        worths_by_size.insert(0, means)
    return worths_by_size


def _worth_of_best_keep_in_each_roll(
    lattice: KeepLattice, keep_worths: list[list[float]]
) -> list[float]:
    """Return, for each distinct roll, the highest worth of any keep that can be taken from it."""
    best = keep_worths[0]
    for worths, links_of_size in zip(keep_worths[1:], lattice.smaller[1:], strict=True):
        best_with_one_die_fewer = best.__getitem__
        best = [
            max(worth, *map(best_with_one_die_fewer, links))
            for worth, links in zip(worths, links_of_size, strict=True)
        ]
    return best
