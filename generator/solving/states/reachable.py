"""Find everything that can be reached from a start, by a breadth-first search on arrays."""

from collections.abc import Callable, Iterable

import numpy as np

from generator.solving.arrays import Ints


def reachable_codes(starts: Ints, successors_of: Callable[[Ints], Iterable[Ints]]) -> Ints:
    """Return the start codes and all that any number of moves lead to, in rising order.

    `successors_of` takes some codes, and gives arrays of any shape with the codes one move later.
    No series of moves may lead back to where it began.
    """
    found = [starts]
    newest = starts
    while len(newest):
        newest = _sorted_distinct(successors_of(newest))
        found.append(newest)
    return _sorted_distinct(found)


def _sorted_distinct(arrays: Iterable[Ints]) -> Ints:
    """Return each value that is in any of the arrays once, in rising order.

    `np.unique` would hash the values, which is several times slower than sorting them.
    """
    values = np.sort(np.concatenate([array.ravel() for array in arrays]))
    differs_from_previous = values[1:] != values[:-1]
    return np.concatenate([values[:1], values[1:][differs_from_previous]])
