"""Rolls, and the sets of faces that rules speak of."""

from itertools import combinations_with_replacement

Roll = tuple[int, ...]
"""Dice in rising order."""


def all_rolls(dice: int, sides: int) -> tuple[Roll, ...]:
    return tuple(combinations_with_replacement(range(1, sides + 1), dice))


def dice_in_either(first: Roll, second: Roll) -> Roll:
    """The dice in one or both, where a die may serve in both."""
    extra = list(second)
    for die in first:
        if die in extra:
            extra.remove(die)
    return (*first, *extra)
