"""Describes one file of a kit, and how a shop prints it."""

from collections.abc import Sequence
from dataclasses import dataclass

from generator.event.format import Venue


@dataclass(frozen=True)
class PrintRun:
    """How one file is printed."""

    copies: int
    sheets: int
    """In one copy."""
    shares: Sequence[tuple[Venue, int]]
    """Venues, and how many each gets."""
    flip: str | None = None
    finish: str = "None"
    turned_backs: bool = False
    may_creep: bool = False
    sheets_for: Sequence[str] = ()
    """Where each sheet goes, if they differ."""


@dataclass(frozen=True)
class KitFile:
    name: str
    data: bytes
    about: str
    run: PrintRun | None = None
    """How the shop prints it, if it does."""
    repeats_after: int | None = None
    """The pages that show all there is to see."""

    @property
    def listed_as(self) -> str:
        """Its name, or its folder's."""
        return "".join(self.name.partition("/")[:2])
