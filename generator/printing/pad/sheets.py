"""This module prints a file of pads: so many to a sheet, numbered, with the rules on the back."""

from typing import NamedTuple

from generator.drawing.blocks import Block, DoesNotFitError
from generator.drawing.paper import Sheet
from generator.drawing.pdf import Pdf
from generator.drawing.pen import Pen
from generator.files.errors import ScorepadError
from generator.files.progress import Progress
from generator.game.provenance import unstamped_record_of
from generator.printing.pad.fit_advice import (
    SettingSpeller,
    does_not_fit_message,
    shrunk_rules_warning,
)
from generator.printing.pad.job import PadJob, PadSides
from generator.printing.pad.layout import PadPage
from generator.rules import limits
from generator.wording.numbers_and_lists import counted


class PadFile(NamedTuple):
    """A pad file is a finished PDF of pads, and what the user is told about it."""

    data: bytes
    about: str
    """This says in one line what the file holds."""
    sheet_count: int
    distinct_pages: int
    """After this many pages the file repeats itself, apart from its serial numbers."""
    warning: str | None


def print_pads(
    job: PadJob, venue: str, spell_setting: SettingSpeller, progress: Progress
) -> PadFile:
    """Make the PDF for a job. Refuse too many pads, or a pad that does not fit."""
    if job.pads is not None and not 1 <= job.pads <= limits.PADS:
        raise ScorepadError(
            f"Cannot print {job.pads:,} pads. Ask for 1 to {limits.PADS:,}, the limit of one file."
        )
    sides = job.sides
    if sides is None:
        raise DoesNotFitError(does_not_fit_message(job, spell_setting))

    title = " · ".join(filter(None, [job.game.name, job.game.say("scorepad"), venue]))
    data = _draw_sheets(job, sides, title, progress)
    sheet_count = job.repeats * len(sides.fronts)
    pages_per_sheet = 2 if sides.backs else 1
    return PadFile(
        data,
        about=_describe_file(job, sheet_count),
        sheet_count=sheet_count,
        distinct_pages=len(sides.fronts) * pages_per_sheet,
        warning=shrunk_rules_warning(job, spell_setting) if sides.are_rules_shrunk else None,
    )


def _draw_sheets(job: PadJob, sides: PadSides, title: str, progress: Progress) -> bytes:
    """Return the PDF with all of a job's sheets, each front followed by any back."""
    sheet = job.sheet
    pdf = Pdf(title, unstamped_record_of(job.game), job.look, job.flip)
    framed_fronts = [sheet.with_margin(page.block, sides.front_margin) for page in sides.fronts]
    fronts = [_sheet_of_copies(pdf, sheet, page, cut_marks=True) for page in framed_fronts]
    backs = [_sheet_of_copies(pdf, sheet, page, cut_marks=False) for page in sides.backs]
    for repeat in range(job.repeats):
        for index, front in enumerate(fronts):
            with pdf.page(sheet.size):
                pdf.stamp(front)
                if job.first_serial is not None:
                    serial = job.first_serial + repeat
                    _draw_serial_numbers(pdf, job, sides.fronts[index], sides.front_margin, serial)
            if backs:
                with pdf.turnable_page(
                    sheet.size, upside_down=sheet.needs_backs_upside_down(job.flip)
                ):
                    pdf.stamp(backs[index % len(backs)])
        progress(title, repeat / job.repeats)
    return pdf.finish()


def _sheet_of_copies(pdf: Pdf, sheet: Sheet, page: Block, cut_marks: bool) -> Block:
    """Return a sheet with the page stamped onto every share."""

    def draw(pen: Pen, x: float, y: float) -> None:
        pdf.stamp(page, x, y)

    stamp = Block(page.width, page.height, draw)
    return sheet.filled_with([stamp] * sheet.shares, cut_marks)


def _draw_serial_numbers(
    pen: Pen, job: PadJob, page: PadPage, margin: float, first_on_sheet: int
) -> None:
    """Number each pad on one sheet.

    Each share's pile is one run of numbers, so the cut piles stack in sequence.
    """
    for share, corner in enumerate(job.sheet.share_corners):
        serial = first_on_sheet + share * job.repeats
        label = job.game.say("serial", number=f"{serial:04}")
        left = corner.x + margin + page.serial_end.x - page.serial_style.width(label)
        baseline = corner.y + margin + page.serial_end.y
        pen.text(label, round(left, 1), round(baseline, 1), page.serial_style)


def _describe_file(job: PadJob, sheet_count: int) -> str:
    """Return a line that says how many pads and sheets a file has, and how they are printed."""
    about = counted(job.printed_pads, f"{job.game.name} pad")
    if job.pads not in (None, job.printed_pads):
        about += f" (rounded up from {job.pads:,})"
    about += f" on {counted(sheet_count, 'sheet')}"
    if job.first_serial:
        last_serial = job.first_serial + job.printed_pads - 1
        about += f", numbered {job.first_serial}–{last_serial}"
    if job.flip:
        about += f", rules on the back ({job.flip} flip)"
    return about
