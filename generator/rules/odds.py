"""The odds of one turn, when a single category is chased."""

from functools import lru_cache
from operator import itemgetter

from generator.rules.dice import all_rolls


class Lattice:
    """Every set of dice that can be kept, linked to the sets one die larger and smaller.

    `keeps[n]` holds the sets of n dice; `keeps[-1]` is the table's rolls.
    """

    def __init__(self, dice: int, sides: int) -> None:
        self.keeps = [all_rolls(size, sides) for size in range(dice + 1)]
        self.larger: list[list[list[int]]] = []
        self.smaller: list[list[list[int]]] = [[[]]]
        for keeps, above in zip(self.keeps, self.keeps[1:], strict=False):
            position = {keep: index for index, keep in enumerate(above)}
            larger = [
                [position[tuple(sorted((*keep, face)))] for face in range(1, sides + 1)]
                for keep in keeps
            ]
            smaller: list[list[int]] = [[] for _ in above]
            for index, links in enumerate(larger):
                for link in links:
                    smaller[link].append(index)
            self.larger.append(larger)
            self.smaller.append(smaller)


lattice_of = lru_cache(maxsize=4)(Lattice)


def mean_worth_of_turn(
    first: list[float], later: list[float], dice: int, sides: int, rolls: int
) -> float:
    """The mean worth of a turn that is played for nothing else, given each roll's worth."""
    lattice = lattice_of(dice, sides)
    levels = _keep_means(lattice, later)
    for rolls_made in range(rolls - 1, 0, -1):
        if rolls_made == 1:  # keeping every die ends the turn there
            levels[-1] = first
        best = levels[0]
        for means, smaller in zip(levels[1:], lattice.smaller[1:], strict=True):
            best = [
                max(mean, *map(best.__getitem__, links))
                for mean, links in zip(means, smaller, strict=True)
            ]
        levels = _keep_means(lattice, best)
    return levels[0][0]


def _keep_means(lattice: Lattice, roll_values: list[float]) -> list[list[float]]:
    levels = [roll_values]
    for larger in reversed(lattice.larger):
        levels.insert(0, [sum(itemgetter(*links)(levels[0])) / len(links) for links in larger])
    return levels
