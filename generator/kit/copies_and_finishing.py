"""Decides how many copies of a kit's files a shop prints, and how it cuts or folds them."""

from collections.abc import Iterable

from generator.drawing.paper import Sheet
from generator.event.format import Venue
from generator.kit.kit_file import NO_FINISHING, Delivery, PrintRun
from generator.printing.pad.job import PadJob

_PAGES_ON_A_FOLDED_SHEET = 4
# In a thicker booklet, the inner pages stick out when it is folded.
_MOST_PAGES_WITHOUT_CREEP = 40
_CUTS_BY_PADS_PER_SHEET = {2: "Cut in half at the marks", 4: "Cut in four at the marks"}


def booklet_print_run(
    page_count: int, half_sheet: Sheet, flip: str, venues: Iterable[Venue], *, venues_get_pads: bool
) -> PrintRun | None:
    """Return how the playbook is printed, or None if the venues want only pads.

    If no venue wants playbooks or pads, one copy is printed for the organizer.
    """
    deliveries = [Delivery(venue, venue.playbooks) for venue in venues if venue.playbooks]
    if deliveries:
        copies = sum(delivery.quantity for delivery in deliveries)
    elif venues_get_pads:
        return None
    else:
        # With nothing else to print, the organizer gets one.
        copies = 1
    is_one_sheet = page_count <= _PAGES_ON_A_FOLDED_SHEET
    finishing = "Fold in half" if is_one_sheet else "Collate, fold in half, staple on the fold"
    return PrintRun(
        copies=copies,
        sheets_per_copy=page_count // _PAGES_ON_A_FOLDED_SHEET,
        deliveries=deliveries,
        flip=flip,
        finishing=finishing,
        has_upside_down_backs=half_sheet.needs_backs_upside_down(flip),
        may_creep=page_count > _MOST_PAGES_WITHOUT_CREEP,
    )


def one_copy_for_each(venues: Iterable[Venue], sheets: int) -> PrintRun:
    """Return a print run of one copy for each of the venues or, with none, for the organizer."""
    deliveries = [Delivery(venue, 1) for venue in venues]
    copies = max(len(deliveries), 1)
    return PrintRun(copies=copies, sheets_per_copy=sheets, deliveries=deliveries)


def finishing_of_pads(job: PadJob) -> str:
    """Return the print order's words on how to cut and stack these pads."""
    cut = _CUTS_BY_PADS_PER_SHEET.get(job.sheet.shares)
    if cut is None:
        return NO_FINISHING
    if job.first_serial:
        return f"{cut}; stack the piles by number"
    return cut
