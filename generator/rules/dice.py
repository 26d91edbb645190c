"""A roll is a tuple of dice. These functions list rolls and combine them."""

from itertools import combinations_with_replacement

Roll = tuple[int, ...]
"""A roll holds the face of each die, in rising order."""


def all_rolls(dice: int, sides: int) -> tuple[Roll, ...]:
    """Return every distinct roll of these dice, in dictionary order."""
    return tuple(combinations_with_replacement(range(1, sides + 1), dice))


def all_alike_rolls(dice: int, sides: int) -> list[Roll]:
    """Return the roll in which every die shows 1, then the one in which all show 2, and so on."""
    return [(face,) * dice for face in range(1, sides + 1)]


def is_all_alike(roll: Roll) -> bool:
    """Tell whether every die of a sorted roll shows the same face."""
    return roll[0] == roll[-1]


def dice_in_either(first: Roll, second: Roll) -> Roll:
    """Return the dice that are in one set or both. A die that can serve in both comes only once.

    Unlike a roll's, they are not sorted: the first set's dice come first.
    """
    only_in_second = list(second)
    for die in first:
        if die in only_in_second:
            only_in_second.remove(die)
    return (*first, *only_in_second)
