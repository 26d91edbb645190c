"""A pad job says which pads one file holds, and works out whether they fit their sheet."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from math import ceil
from typing import NamedTuple

from generator.drawing.blocks import Block, DoesNotFitError
from generator.drawing.look import Look
from generator.drawing.paper import Sheet
from generator.game.game import Game
from generator.printing.pad.layout import PadPage, lay_out_pad
from generator.printing.pad.seats import Seats
from generator.printing.rules_page import rules_pages, shrunk_rules_page


class PadSides(NamedTuple):
    """A pad's sides are its own pages on the front, and any rules pages on the back."""

    fronts: list[PadPage]
    front_margin: float
    backs: list[Block]
    """The backs have their margins around them already."""
    are_rules_shrunk: bool = False


@dataclass(frozen=True)
class PadJob:
    """A pad job is a request for one file of pads."""

    game: Game
    look: Look
    sheet: Sheet
    seats: Seats
    pads: int | None
    """This many pads are wanted. None asks for one sheet of them."""
    first_serial: int | None = None
    """The pads are numbered from this. None leaves them unnumbered."""
    flip: str | None = None
    """This is set when the rules print on the back, to the edge on which the sheet turns."""

    @property
    def repeats(self) -> int:
        """Return how many times the sheet, or a long pad's run of sheets, is printed."""
        return ceil((self.pads or 1) / self.sheet.shares)

    @property
    def printed_pads(self) -> int:
        """Return the number of pads that are wanted, rounded up to fill the last sheet."""
        return self.repeats * self.sheet.shares

    @cached_property
    def sides(self) -> PadSides | None:
        """Lay out the front and the back of the pad. Return None if either does not fit."""
        try:
            return self._lay_out_sides()
        except DoesNotFitError:
            return None

    @property
    def fits(self) -> bool:
        """Tell whether the pad, and any rules on its back, fit a share of the sheet."""
        return self.sides is not None

    def with_per_sheet(self, shares: int) -> "PadJob":
        """Return the same job with this many pads to a sheet."""
        return replace(self, sheet=Sheet(self.sheet.paper, shares))

    def _lay_out_sides(self) -> PadSides:
        """Lay out the front and the back of the pad, or raise `DoesNotFitError`."""
        numbered = self.first_serial is not None
        pages_in = partial(lay_out_pad, self.game, self.look, self.seats, numbered=numbered)
        fronts, margin = self.sheet.lay_out(pages_in)
        # Only a pad that has whole sheets to itself may run over several pages.
        if len(fronts) > 1 and self.sheet.shares > 1:
            raise DoesNotFitError
        if not self.flip:
            return PadSides(fronts, margin, backs=[])

        with suppress(DoesNotFitError):
            backs = rules_pages(self.game, self.look, self.sheet)
            if len(backs) <= len(fronts):
                return PadSides(fronts, margin, backs)
        # The rules do not fit at their usual size, and large print may not be shrunk.
        if self.look.large_print:
            raise DoesNotFitError
        backs = shrunk_rules_page(self.game, self.look, self.sheet)
        return PadSides(fronts, margin, backs, are_rules_shrunk=True)


def on_whole_sheet_if_needed(job: PadJob) -> PadJob:
    """Return the job, moved to a whole sheet for each pad if its share of a sheet is too small.

    This is for when nobody has chosen how many pads go on a sheet.
    """
    return job if job.fits else job.with_per_sheet(1)
