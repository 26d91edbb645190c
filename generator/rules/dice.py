"""A roll is a tuple of dice. These functions list rolls and combine them."""

import re
from collections.abc import Sequence
from itertools import combinations_with_replacement
from typing import NamedTuple

Roll = tuple[int, ...]
"""A roll holds the face of each die, in rising order."""


class DiceSet(NamedTuple):
    """These are the dice that a game is played with. A face is known by its number, from 1 up."""

    number: int
    """The game has this many dice."""
    sides: int
    face_names: tuple[str, ...] = ()
    """If the faces have names in place of numbers, these are the names, lowest first."""

    def name_of(self, face: int) -> str:
        """Return what players see on a face: its name, or else its number."""
        return self.face_names[face - 1] if self.face_names else str(face)

    def read_face(self, typed: str) -> int | None:
        """Return the face that a typed name or number stands for, or None if the dice lack it."""
        if self.face_names:
            return face_with_name(self.face_names, typed)
        is_face = re.fullmatch(r"[0-9]{1,3}", typed) and 1 <= int(typed) <= self.sides
        return int(typed) if is_face else None

    def spelled_out(self, roll: Roll) -> str:
        """Return dice as they are typed in a command, such as "1 1 3" or "10 J K"."""
        return " ".join(map(self.name_of, roll))

    def as_data(self, roll: Sequence[int]) -> list[int | str]:
        """Return dice as JSON and the Python API give them: by name, or else as numbers."""
        return [self.name_of(face) if self.face_names else face for face in roll]


def face_with_name(face_names: Sequence[str], typed: str) -> int | None:
    """Return the number of the face with a name that was typed in any case, or else None."""
    for face, name in enumerate(face_names, start=1):
        if name.casefold() == typed.strip().casefold():
            return face
    return None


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
