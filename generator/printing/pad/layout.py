"""This module fits a pad to any rectangle, by choosing its type size and the width of its cells."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache, partial
from math import ceil

from generator.drawing.blocks import Block, DoesNotFitError, page_with_foot
from generator.drawing.fonts import SMALLEST_TYPE, TextStyle
from generator.drawing.look import LARGE_TYPE, Look
from generator.drawing.paper import HALF_SHEET_HEIGHT, HALF_SHEET_WIDTH, Sheet
from generator.drawing.pen import MM, Point
from generator.drawing.text import text_block
from generator.game.game import Game
from generator.game.rows import Row
from generator.printing.pad.frame import pad_foot, pad_head
from generator.printing.pad.grid import (
    HEAD_KINDS,
    GridRow,
    PadGrid,
    height_of_rows,
    least_row_height,
    stretch_rows,
)
from generator.printing.pad.head_rows import head_rows
from generator.printing.pad.row_labels import row_label
from generator.printing.pad.seats import Seats
from generator.printing.pad.sizes import (
    SMALLEST_CELL_HEIGHT,
    SMALLEST_CELL_WIDTH,
    boxes_across,
    has_room_for_extras,
    hint_size,
    label_inset,
    most_seats,
    narrowest_label,
)

_NAME_SIZES = (24, 21, 18, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7)
_LARGEST_SIZE_ON_HALF_SHEET = 18.5
_SIZE_ALLOWED_ON_ANY_PAD = 9
_EASY_HINT_SIZE = 9
"""Hints of this size are easy to read, so nothing is gained by making them larger."""
_ROWS_PER_WRAPPED_NAME = 16
"""A layout is still tidy if only one name in this many takes a second line."""

_CELL_WIDTH_SHARES = (1, 0.95, 0.9, 0.82, 0.72, 0.62, 0.5)
"""These shares of the widest possible cell are tried. A narrower cell leaves a wider label."""
_CELLS_LARGEST_SHARE_OF_PAD = 0.76
_LEAST_LABEL_WIDTH_IN_CELLS = 1.3
"""A photo is turned upright by its widest column, so that must be the labels'."""
_AMPLE_SEAT_IN_MM = 20
_SEAT_FOR_A_NAME = 30 * MM
"""Beyond the ample width, more room at a seat is worth half. Beyond this, it is worth nothing."""
_UNTIDY_PENALTY_IN_MM = 4
_TALLEST_ROW_ON_HALF_SHEET = 30 * MM

# The rest are for a pad that runs over several pages.
_LONG_PAD_SIZE = 11
"""At this size a pad has no rows that name sections, so no page can end on one."""
_LONG_PAD_TALLEST_ROW = 12 * MM
_LONG_PAD_HEIGHT_STEP = 20
"""Heights are compared in steps of this many points, so that wider cells win a near tie."""
_LONG_PAD_FILL = 0.92
"""Pages are planned to be at most this full, since rows seldom fill a page exactly."""
_LONG_PAD_LEAST_SPARE = 6 * MM
"""A page must have this much more room than its tallest row needs."""


@dataclass(frozen=True)
class PadPage:
    """A pad page is ready to draw, apart from its serial number."""

    block: Block
    serial_end: Point
    """The serial number's baseline ends here."""
    serial_style: TextStyle


@dataclass(frozen=True)
class _PadLayout:
    """A pad layout is all of a pad's rows, measured at one type size and one cell width."""

    size: float
    cell_width: float
    rows: list[GridRow]
    is_tidy: bool
    """A layout is tidy if nearly every name keeps to one line."""
    breaks_a_word: bool

    @property
    def height(self) -> float:
        return height_of_rows(self.rows)


def pad_pages(game: Game, look: Look, sheet: Sheet, seats: Seats) -> list[Block]:
    """Return the pages of an unnumbered pad, each the size of one share of the sheet."""

    def pages_in(width: float, height: float) -> list[Block]:
        return [page.block for page in lay_out_pad(game, look, seats, width, height)]

    return sheet.lay_out_with_margins(pages_in)


def lay_out_pad(
    game: Game, look: Look, seats: Seats, width: float, height: float, numbered: bool = False
) -> list[PadPage]:
    """Return one page if the pad fits at any size that can be read and written in, or else several.

    `numbered` keeps a place for a serial number.
    """
    if seats.across > most_seats(game, width):
        raise DoesNotFitError(f"{seats.across * boxes_across(game)} columns are too wide for it.")
    return _PadFitter(game, look, seats, width, height, numbered).pages()


class _PadFitter:
    """A pad fitter tries type sizes and cell widths for one pad in one rectangle."""

    def __init__(
        self, game: Game, look: Look, seats: Seats, width: float, height: float, numbered: bool
    ) -> None:
        self.game = game
        self.look = look
        self.seats = seats
        self.width = width
        self.height = height
        self.scale = min(width / HALF_SHEET_WIDTH, height / HALF_SHEET_HEIGHT)
        self.cells_across = seats.across * boxes_across(game)
        # A round's "So far" is a cell in that round's row, and not a row of its own.
        self.rows = [row for row in game.rows if row.kind != "sofar"]
        self.sizes = self._sizes_to_try()
        self.cell_widths = self._cell_widths_to_try()
        self.head_at = cache(partial(pad_head, game, look, width, self.scale))
        self.foot_at = cache(
            partial(pad_foot, game, look, seats, width, self.scale, numbered=numbered)
        )

    def pages(self) -> list[PadPage]:
        """Return the pad on one page if any layout fits there, or else on several."""
        layout = self._best_one_page_layout()
        if layout is None:
            return self._long_pad_pages()
        tallest_row = _TALLEST_ROW_ON_HALF_SHEET * self.scale
        return [self._page(layout, layout.rows, tallest_row, continued=False)]

    def _sizes_to_try(self) -> list[int]:
        """Return the type sizes that suit a pad of this scale, largest first."""
        smallest = LARGE_TYPE if self.look.large_print else SMALLEST_TYPE
        largest = max(_LARGEST_SIZE_ON_HALF_SHEET * self.scale, _SIZE_ALLOWED_ON_ANY_PAD, smallest)
        return [size for size in _NAME_SIZES if smallest <= size <= largest]

    def _cell_widths_to_try(self) -> list[float]:
        """Return widths of cell that leave room for the labels, widest first."""
        widest = min(
            self.width * _CELLS_LARGEST_SHARE_OF_PAD / self.cells_across,
            self.width / (self.cells_across + _LEAST_LABEL_WIDTH_IN_CELLS),
            (self.width - narrowest_label(self.game)) / self.cells_across,
        )
        widths = {max(widest * share, SMALLEST_CELL_WIDTH) for share in _CELL_WIDTH_SHARES}
        return sorted(widths, reverse=True)

    def _best_one_page_layout(self) -> _PadLayout | None:
        """Return the best layout that fits on one page, or None if none does."""
        if len(self.rows) * SMALLEST_CELL_HEIGHT >= self.height:
            return None
        candidates = []
        for cell_width in self.cell_widths:
            layout = self._best_layout_with(cell_width)
            if layout is None:
                continue
            candidates.append(layout)
            if layout.is_tidy and hint_size(layout.size) >= _EASY_HINT_SIZE:
                # The labels are good enough, so narrower cells are not worth trying.
                break
        return max(candidates, key=self._quality, default=None)

    def _best_layout_with(self, cell_width: float) -> _PadLayout | None:
        """Return the best one-page layout with cells of this width, or None if none fits.

        It has the largest type that fits, or smaller type if that keeps the names on one line.
        """

        def fits_at(size: float) -> bool:
            return self._fits_one_page(self._layout(size, cell_width))

        largest_fitting_index = bisect_left(self.sizes, True, key=fits_at)
        candidates = []
        for size in self.sizes[largest_fitting_index:]:
            layout = self._layout(size, cell_width)
            if self._fits_one_page(layout):
                candidates.append(layout)
                if layout.is_tidy and not layout.breaks_a_word:
                    break
        return max(candidates, key=self._quality, default=None)

    def _quality(self, layout: _PadLayout) -> tuple[bool, float]:
        """Return a key that sorts better layouts higher: first by unbroken words, then by a score.

        The score is in millimeters of room to write at a seat. A point more for the hints is
        worth two millimeters, or four once the seat is ample.
        """
        seat_width = min(layout.cell_width * boxes_across(self.game), _SEAT_FOR_A_NAME)
        seat_in_mm = seat_width / MM
        beyond_ample = max(seat_in_mm - _AMPLE_SEAT_IN_MM, 0)
        writing_score = seat_in_mm - beyond_ample / 2
        printed_hint_size = max(hint_size(layout.size), SMALLEST_TYPE)
        hint_score = 2 * min(printed_hint_size, _EASY_HINT_SIZE)
        name_score = layout.size / 10
        score = hint_score + writing_score + name_score
        if not layout.is_tidy:
            score -= _UNTIDY_PENALTY_IN_MM
        return not layout.breaks_a_word, score

    def _layout(self, size: float, cell_width: float) -> _PadLayout:
        """Measure every row at this type size and cell width, whether or not they fit the page."""
        game = self.game
        label_width = self.width - cell_width * self.cells_across - 2 * label_inset(size)
        # Labels are cached by their look, so leave out what differs from venue to venue.
        label_look = Look(self.look.theme, large_print=self.look.large_print)
        labels = [row_label(label_look, game, row, label_width, size) for row in self.rows]

        grid_rows = head_rows(self.look, game, self.seats, label_width, cell_width, size)
        # On a tight pad the subtotal alone names its section.
        names_sections = has_room_for_extras(self.look, size)
        for row, label in zip(self.rows, labels, strict=True):
            if names_sections and row.section and row.section != grid_rows[-1].section:
                grid_rows.append(self._section_row(row.section, size))
            grid_rows.append(self._grid_row(row, label.block, size))

        wrapped_labels = [label for label in labels if not label.name_is_on_one_line]
        is_tidy = len(wrapped_labels) <= len(labels) // _ROWS_PER_WRAPPED_NAME
        breaks_a_word = any(label.breaks_a_word for label in labels)
        return _PadLayout(size, cell_width, grid_rows, is_tidy, breaks_a_word)

    def _section_row(self, section: str, size: float) -> GridRow:
        """Return the thin row that names a section, across the whole grid."""
        style = self.look.style("bold", size * 0.66, "accent")
        name = text_block(section, style, self.width - 2 * label_inset(size))
        return GridRow("section", name, name.height + 3, section)

    def _grid_row(self, row: Row, label: Block, size: float) -> GridRow:
        """Return one of the game's rows as a row of the grid, at its least height."""
        ticks = row.legal_values[-1] if row.kind == "spare" else 0
        is_total_of_rounds = row.kind == "total" and bool(self.game.rules.target)
        spans_columns = row.spans_columns or is_total_of_rounds
        height = least_row_height(label, size, ticks)
        return GridRow(row.kind, label, height, row.section, ticks, spans_columns)

    def _fits_one_page(self, layout: _PadLayout) -> bool:
        return layout.height <= self._room_for_grid(layout.size, continued=False)

    def _room_for_grid(self, size: float, continued: bool) -> float:
        """Return the height between a page's head and its foot."""
        head = self.head_at(size, continued)
        foot = self.foot_at(size)
        return self.height - head.height - foot.block.height

    def _page(
        self, layout: _PadLayout, rows: list[GridRow], tallest_row: float, continued: bool
    ) -> PadPage:
        """Return a page with these of the layout's rows, stretched between its head and foot."""
        head = self.head_at(layout.size, continued)
        foot = self.foot_at(layout.size)
        grid = PadGrid(
            look=self.look,
            rows=stretch_rows(rows, self._room_for_grid(layout.size, continued), tallest_row),
            seats=self.seats,
            columns_per_seat=boxes_across(self.game),
            width=self.width,
            cell_width=layout.cell_width,
            label_inset=label_inset(layout.size),
        )
        block = page_with_foot([head, grid.as_block()], foot.block, self.width, self.height)
        foot_top = self.height - foot.block.height
        serial_end = Point(foot.serial_end.x, foot_top + foot.serial_end.y)
        return PadPage(block, serial_end, foot.serial_style)

    def _long_pad_pages(self) -> list[PadPage]:
        """Spread the pad over several pages, each of which starts with the head rows."""
        # Large print has no size as small as a long pad's usual one, and takes its own smallest.
        modest_sizes = [size for size in self.sizes if size <= _LONG_PAD_SIZE]
        size = max(modest_sizes, default=min(self.sizes))
        layouts = [self._layout(size, cell_width) for cell_width in self.cell_widths]
        layout = max(layouts, key=_long_pad_quality)
        heads = [row for row in layout.rows if row.kind in HEAD_KINDS]
        body_rows = layout.rows[len(heads) :]

        room_on_first = self._room_for_grid(size, continued=False)
        room_on_others = self._room_for_grid(size, continued=True)
        room = min(room_on_first, room_on_others) - height_of_rows(heads)
        if room < max(row.height for row in body_rows) + _LONG_PAD_LEAST_SPARE:
            raise DoesNotFitError("A name or hint is too long for the page. Shorten it.")

        return [
            self._page(layout, [*heads, *rows], _LONG_PAD_TALLEST_ROW, continued=index > 0)
            for index, rows in enumerate(_share_rows_among_pages(body_rows, room))
        ]


def _long_pad_quality(layout: _PadLayout) -> tuple[bool, bool, int]:
    """Return a key that sorts layouts by unbroken words, then tidiness, then shortness."""
    height_in_steps = ceil(layout.height / _LONG_PAD_HEIGHT_STEP)
    return not layout.breaks_a_word, layout.is_tidy, -height_in_steps


def _share_rows_among_pages(rows: list[GridRow], room: float) -> list[list[GridRow]]:
    """Break rows into pages of about equal height, so that the last is not the total alone."""
    total_height = height_of_rows(rows)
    page_count = ceil(total_height / (room * _LONG_PAD_FILL))
    even_share = total_height / page_count

    pages: list[list[GridRow]] = [[]]
    for row in rows:
        used = height_of_rows(pages[-1])
        overflows = used + row.height > room
        is_good_place_to_break = used >= even_share and row.kind == "category"
        if overflows or is_good_place_to_break:
            pages.append([])
        pages[-1].append(row)
    return pages
