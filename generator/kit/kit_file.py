"""Describes one file of a kit, and how a shop prints it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from generator.event.format import Venue

NO_FINISHING = "None"
"""The print order says this of a file that needs no cutting or folding."""


class Delivery(NamedTuple):
    """A venue gets this many pads, playbooks or copies from one file."""

    venue: Venue
    quantity: int


@dataclass(frozen=True, kw_only=True)
class PrintRun:
    """This says how one file is printed, and where the copies go."""

    copies: int
    sheets_per_copy: int
    deliveries: Sequence[Delivery] = ()
    flip: str | None = None
    """A two-sided sheet is turned on this edge. A one-sided one has none."""
    finishing: str = NO_FINISHING
    """This tells the shop how to cut, fold or staple."""
    has_upside_down_backs: bool = False
    may_creep: bool = False
    """This is set if a booklet is so thick that its inner pages stick out when it is folded."""
    stop_of_each_sheet: Sequence[str] = ()
    """This names the stops, if each sheet goes to another one."""


@dataclass(frozen=True)
class KitFile:
    """This is one file of a kit, ready to be written."""

    name: str
    data: bytes
    about: str
    """This describes the file to the organizer and the shop, in one line."""
    print_run: PrintRun | None = None
    """A file that the shop does not print has none."""
    previewed_pages: int | None = None
    """Only this many pages get a preview, since the rest repeat or are secret. None means all."""

    @property
    def listed_as(self) -> str:
        """Return the file's name or, if it is in an inner folder, that folder's, as "site/"."""
        first_part, slash, _ = self.name.partition("/")
        return first_part + slash
