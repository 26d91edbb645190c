"""Defines a doubt, which is something that could change a result, and the ways to settle one."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from generator.checking.cards import PlayedGame
from generator.checking.cell_names import CellPosition
from generator.checking.layout import CellGrid


class Remedy(NamedTuple):
    """Describes one way to settle a doubt without editing the file."""

    action: str
    """This says in words what the remedy does."""
    flag: str
    """This is the option of `check` that does it: --map or --skip."""
    values: Sequence[str]


class Doubt(NamedTuple):
    """Describes something left over or assumed that could change a winner or hide a slip."""

    source: str
    place: str
    message: str
    opens_champion: bool
    """This is true if no champion can be named until the doubt is settled."""
    games: Collection[PlayedGame]
    """The winners of these games are open until the doubt is settled."""
    spots: Sequence[tuple[CellGrid, CellPosition]]
    remedies: Sequence[Remedy]
    cause: str
    """This is the message without the flags of its remedies."""

    @property
    def until_settled(self) -> str:
        """Return the end of a sentence that starts "The winner is open", naming this doubt."""
        return f" until the doubt at {self.source}, {self.place} is settled."
