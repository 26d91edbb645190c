"""A file of pads: so many to a sheet, numbered, with the rules on the back."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import Any, NamedTuple

from generator.drawing.blocks import DoesNotFitError
from generator.drawing.look import Look
from generator.drawing.paper import PAPER_NAMES, Sheet
from generator.drawing.pdf import Pdf
from generator.drawing.pen import Block, Pen
from generator.files.errors import ScorepadError
from generator.files.progress import Progress
from generator.game.game import Game
from generator.game.provenance import provenance_of
from generator.printing.pad.grid import Seats
from generator.printing.pad.layout import PadPage, lay_out_pad
from generator.printing.pad.row_labels import boxes_across
from generator.printing.rules_page import BODY_SIZE, rules_pages, shrunk_rules_page
from generator.rules.limits import MAX_PADS, MAX_PLAYERS
from generator.wording.numbers_and_lists import counted

Option = Callable[[str, object], str]
"""Spells a setting as the user would give it: as a flag, or as a key in an event file."""


class PadSides(NamedTuple):
    fronts: list[PadPage]
    margin: float
    backs: list[Block]
    are_rules_small: bool = False


@dataclass(frozen=True)
class PadJob:
    game: Game
    look: Look
    sheet: Sheet
    seats: Seats
    pads: int | None
    """None for one sheet of them."""
    first_serial: int | None = None
    flip: str | None = None
    """Set when the rules print on the back."""

    @property
    def repeats(self) -> int:
        """How many times the sheet, or a long pad's run of sheets, is printed."""
        return -(-(self.pads or 1) // self.sheet.shares)

    @property
    def printed_pads(self) -> int:
        return self.repeats * self.sheet.shares

    @cached_property
    def sides(self) -> PadSides | None:
        """None if they do not fit."""
        game, look, sheet = self.game, self.look, self.sheet
        numbered = self.first_serial is not None
        with suppress(DoesNotFitError):
            fronts, margin = sheet.lay_out(
                partial(lay_out_pad, game, look, self.seats, numbered=numbered)
            )
            if len(fronts) > 1 and sheet.shares > 1:
                return None
            with suppress(DoesNotFitError):
                if len(backs := rules_pages(game, look, sheet) if self.flip else []) <= len(fronts):
                    return PadSides(fronts, margin, backs)
            if not look.large_print:
                return PadSides(
                    fronts, margin, shrunk_rules_page(game, look, sheet), are_rules_small=True
                )
        return None


class PadFile(NamedTuple):
    data: bytes
    about: str
    sheets: int
    distinct_pages: int
    warning: str | None


def on_enough_paper(job: PadJob) -> PadJob:
    """On a whole sheet, if its share is too small. For when nobody has chosen the share."""
    return job if job.sides else replace(job, sheet=Sheet(job.sheet.paper))


def print_pads(job: PadJob, venue: str, option: Option, progress: Progress) -> PadFile:
    if job.pads is not None and not 1 <= job.pads <= MAX_PADS:
        raise ScorepadError(
            f"Cannot print {job.pads:,} pads: the limit is 1 to {MAX_PADS:,} a file."
        )
    sides, sheet = job.sides, job.sheet
    if sides is None:
        raise DoesNotFitError(_refusal(job, option))
    pages, margin, rules = sides.fronts, sides.margin, sides.backs
    title = " · ".join(filter(None, [job.game.name, job.game.say("scorepad"), venue]))
    pdf = Pdf(title, provenance_of(job.game), job.look, job.flip)
    fronts = [_filled(pdf, sheet, sheet.framed(p.block, margin), True) for p in pages]
    backs = [_filled(pdf, sheet, page, False) for page in rules]
    for round_ in range(job.repeats):
        for index, front in enumerate(fronts):
            with pdf.page(sheet.size):
                pdf.stamp(front)
                if job.first_serial is not None:
                    _number(pdf, job, pages[index], margin, job.first_serial + round_)
            if backs:
                turned = (*sheet.size, 180) if sheet.turns_backs(job.flip) else (0, 0, 0)
                with pdf.page(sheet.size), pdf.moved(*turned):
                    pdf.stamp(backs[index % len(backs)])
        progress(title, round_ / job.repeats)
    sheets = job.repeats * len(fronts)
    distinct = len(fronts) * (2 if backs else 1)
    warning = _small_rules(job, option) if sides.are_rules_small else None
    return PadFile(pdf.finish(), _about(job, sheets), sheets, distinct, warning)


def _small_rules(job: PadJob, option: Option) -> str:
    larger = (replace(job, sheet=Sheet(job.sheet.paper, n)) for n in (2, 1) if n < job.sheet.shares)
    roomy = next((j for j in larger if j.sides and not j.sides.are_rules_small), None)
    mend = option("per_sheet", roomy.sheet.shares) if roomy else option("rules_on_back", False)
    return (
        f"To fit the back of a pad, {job.game.name}'s rules are set under {BODY_SIZE} pt, which is hard "
        f"to read in dim light. Avoid that with {mend}."
    )


def _about(job: PadJob, sheets: int) -> str:
    about = counted(job.printed_pads, f"{job.game.name} pad")
    if job.pads not in (None, job.printed_pads):
        about += f" (rounded up from {job.pads:,})"
    about += f" on {counted(sheets, 'sheet')}"
    if first := job.first_serial:
        about += f", numbered {first}–{first + job.printed_pads - 1}"
    return about + (f", rules on the back ({job.flip} flip)" if job.flip else "")


def _filled(pdf: Pdf, sheet: Sheet, page: Block, marks: bool) -> Block:
    stamp = Block(page.width, page.height, lambda pen, x, y: pdf.stamp(page, x, y))
    return sheet.filled_with([stamp] * sheet.shares, marks)


def _number(pen: Pen, job: PadJob, page: PadPage, margin: float, first: int) -> None:
    """Each share's pile is one run of numbers, so the cut piles stack in sequence."""
    across, down = page.serial_end
    for share, (x, y) in enumerate(job.sheet.share_corners):
        label = job.game.say("serial", number=f"{first + share * job.repeats:04}")
        left = x + margin + across - page.serial_style.width(label)
        pen.text(label, round(left, 1), round(y + margin + down, 1), page.serial_style)


def _refusal(job: PadJob, option: Option) -> str:
    def fits(**changes: Any) -> bool:
        return replace(job, **changes).sides is not None

    mends = []
    for shares in (2, 1):
        if shares < job.sheet.shares and fits(sheet=Sheet(job.sheet.paper, shares)):
            mends.append(option("per_sheet", shares))
            break
    if job.flip and fits(flip=None):
        mends.append(option("rules_on_back", False))
    across, are_games = job.seats
    noun = "game" if are_games else "player"
    fewest = (
        2 if are_games else job.game.ruleset.players.fewest if boxes_across(job.game) == 1 else 1
    )
    fewer = [Seats(n, are_games) for n in range(min(across, MAX_PLAYERS) - 1, fewest - 1, -1)]
    for sheet in [job.sheet, *([Sheet(job.sheet.paper)] if not mends else [])]:
        if fewer and fits(seats=fewer[-1], sheet=sheet):
            most = next(seats for seats in fewer if fits(seats=seats, sheet=sheet))
            whole_sheet = f"{option('per_sheet', 1)} with " if sheet != job.sheet else ""
            mends.append(whole_sheet + option(f"{noun}s", most.across))
            break
    kind = "large-print pad" if job.look.large_print else "pad"
    what = f"{job.game.name} {kind} for {counted(across, noun)}"
    what += ", with the rules on the back," if job.flip else ""
    mend = f"It fits with {' or with '.join(mends)}." if mends else "Shorten its names and texts."
    return (
        f"{job.game.path}: The {what} does not fit {job.sheet.shares} to a sheet of "
        f"{PAPER_NAMES[job.sheet.paper]} paper, at a size that people can read and write in. {mend}"
    )
