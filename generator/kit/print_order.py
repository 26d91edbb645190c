"""Lays out the page that tells a copy shop what to do with each file."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from generator.drawing.blocks import Block, gap, side_by_side
from generator.drawing.look import Look
from generator.drawing.page_parts import footer, heading, masthead, on_tinted_band
from generator.drawing.paper import PAPER_NAMES
from generator.drawing.pen import MM
from generator.drawing.scale_to_fit import one_page_or_more
from generator.drawing.tables import text_table_row
from generator.drawing.text import text_block, wrap_lines
from generator.event.format import Venue
from generator.game.game import Game
from generator.kit.kit_file import KitFile, PrintRun
from generator.wording.numbers_and_lists import counted

_UPSIDE_DOWN_REMARK = "Some backs are upside down on a screen. That is meant: do not rotate them."
_CREEP_REMARK = (
    "The playbook is thick enough for its inner pages to stick out when folded. Ask the shop about "
    "creep, and whether to trim the edge."
)
_SHARE_OF_WIDTH_BY_HEADING = {
    "File": 0.34,
    "Copies": 0.07,
    "Paper": 0.15,
    "Sides": 0.12,
    "Finish": 0.14,
    "Goes to": 0.18,
}
# The order shrinks by these steps until it fits one page.
_SCALES = (1.0, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7)
_TITLE_SIZE = 38
_TEXT_SIZE = 9.5
_CONTINUED_HEADING_SIZE = 14
_FOOTER_SIZE = 8
# These three are multiples of the text's size.
_SMALL_TEXT = 0.92
_SUMMARY_TEXT = 1.1
_COPIES_TEXT = 1.25
_GAP = 4
_SUMMARY_INDENT = 4 * MM
# Up to this many venues are named one by one, even if each gets the same.
_MOST_VENUES_ALWAYS_NAMED = 2


def lay_out_print_order(
    files: Sequence[KitFile],
    kit_name: str,
    games: Sequence[Game],
    paper: str,
    look: Look,
    width: float,
    height: float,
) -> list[Block]:
    """Return the pages of the print order for these files: one page, if they can be made to fit."""
    order = _PrintOrder(files, kit_name, games, PAPER_NAMES[paper], look, width)
    page_footer = footer(look, "", width, _FOOTER_SIZE)
    continued = heading(look, "Print order, continued", width, _CONTINUED_HEADING_SIZE)
    return one_page_or_more(order.blocks, _SCALES, continued, page_footer, width, height)


@dataclass(frozen=True)
class _PrintOrder:
    """A print order is a summary, a table with a row for each file, and some remarks."""

    files: Sequence[KitFile]
    kit_name: str
    games: Sequence[Game]
    paper_name: str
    look: Look
    width: float

    def blocks(self, scale: float, extra_space: float) -> list[Block]:
        """Return the whole order from top to bottom, at this scale and with its gaps widened."""
        look = self.look
        size = _TEXT_SIZE * scale
        muted = look.style("text", size * _SMALL_TEXT, "muted")
        headings = [[(words, muted)] for words in _SHARE_OF_WIDTH_BY_HEADING]
        blocks = [
            masthead(
                look, "Print order", self.kit_name, gap(0), self.width, _TITLE_SIZE * scale**2
            ),
            gap(_GAP + extra_space),
            self._summary_band(scale),
            gap(_GAP + 2 * extra_space),
            text_table_row(look, headings, self._column_widths, 2, head=True),
        ]
        row_padding = 1.5 * scale + extra_space * 2
        for file in self.files:
            if file.print_run:
                blocks.append(self._row(file, file.print_run, size, row_padding))
        for remark in self._remarks():
            blocks.append(gap(_GAP + extra_space))
            blocks += wrap_lines([(remark, muted)], self.width)
        return blocks

    @cached_property
    def _print_runs(self) -> list[PrintRun]:
        return [file.print_run for file in self.files if file.print_run]

    @cached_property
    def _venues(self) -> list[Venue]:
        """Return each venue that gets anything, once."""
        venues = (delivery.venue for run in self._print_runs for delivery in run.deliveries)
        return list(dict.fromkeys(venues))

    @property
    def _ink(self) -> str:
        return "Black only" if self.look.theme.black_only else "Color"

    @property
    def _column_widths(self) -> list[float]:
        return [share * self.width for share in _SHARE_OF_WIDTH_BY_HEADING.values()]

    def _summary_band(self, scale: float) -> Block:
        """Return the band that gives the paper and ink for the whole order."""
        sheets = sum(run.copies * run.sheets_per_copy for run in self._print_runs)
        summary = (
            f"{counted(sheets, 'sheet')} of {self.paper_name} paper in all. {self._ink}. "
            "Print at actual size (100%), not as a booklet or 2-up: the files are laid out "
            "already. Nothing bleeds."
        )
        style = self.look.style("semibold", _TEXT_SIZE * scale * _SUMMARY_TEXT)
        paragraph = text_block(summary, style, self.width - 2 * _SUMMARY_INDENT)
        padding = 7 * scale
        return on_tinted_band(
            self.look, side_by_side((_SUMMARY_INDENT, paragraph)), self.width, padding
        )

    def _row(self, file: KitFile, run: PrintRun, size: float, padding: float) -> Block:
        """Return the table's row for one file."""
        look = self.look
        plain = look.style("text", size)
        bold = look.style("bold", size)
        large = look.style("bold", size * _COPIES_TEXT)
        small = look.style("text", size * _SMALL_TEXT)
        muted = look.style("text", size * _SMALL_TEXT, "muted")
        paper_and_ink = f"{self.paper_name}, {self._ink.lower()}"
        sheets = f"{counted(run.sheets_per_copy, 'sheet')} a copy"
        cells = [
            [(f"{file.name}\n", bold), (file.about, muted)],
            [(f"{run.copies:,}", large)],
            [(f"{paper_and_ink}\n", plain), (sheets, muted)],
            [(_describe_sides(run), plain)],
            [(run.finishing, plain)],
            [(_describe_deliveries(run, len(self._venues)), small)],
        ]
        return text_table_row(look, cells, self._column_widths, padding)

    def _remarks(self) -> list[str]:
        """Return the sentences that stand under the table."""
        remarks = []
        if any(run.has_upside_down_backs for run in self._print_runs):
            remarks.append(_UPSIDE_DOWN_REMARK)
        if any(run.may_creep for run in self._print_runs):
            remarks.append(_CREEP_REMARK)
        for file in self.files:
            if file.print_run and file.print_run.stop_of_each_sheet:
                remarks.append(_describe_stops(file.name, file.print_run.stop_of_each_sheet))
        for venue in self._venues:
            if venue.address:
                remarks.append(f"{venue.name} is at {venue.address}.")
        if self.games:
            codes = "; ".join(f"{game.name} {game.code}" for game in self.games)
            remarks.append(f"Rules codes: {codes}.")
        return remarks


def _describe_sides(run: PrintRun) -> str:
    if run.flip:
        return f"Two-sided, flip on {run.flip.replace('-', ' ')}"
    return "One-sided"


def _describe_deliveries(run: PrintRun, venue_count: int) -> str:
    """Return the words for where a file's copies go, in an order with this many venues."""
    if run.stop_of_each_sheet:
        return "A sheet to each stop, as listed below"
    if not run.deliveries:
        return "The organizer"
    quantities = {delivery.quantity for delivery in run.deliveries}
    every_venue_gets_the_same = len(run.deliveries) == venue_count and len(quantities) == 1
    if every_venue_gets_the_same and venue_count > _MOST_VENUES_ALWAYS_NAMED:
        return f"{quantities.pop():,} to each venue"
    return "\n".join(
        f"{delivery.quantity:,} to {delivery.venue.name}" for delivery in run.deliveries
    )


def _describe_stops(file_name: str, stops: Sequence[str]) -> str:
    """Return a sentence that says which stop each sheet of a file goes to."""
    deliveries = (f"sheet\u00a0{number} to {stop}" for number, stop in enumerate(stops, 1))
    return f"{file_name}: {'; '.join(deliveries)}."
