"""A pad, laid out to fill any rectangle."""

from bisect import bisect_left
from dataclasses import dataclass
from functools import cache, partial

from generator.drawing.blocks import DoesNotFitError, with_foot
from generator.drawing.fonts import SMALLEST_TYPE, Style
from generator.drawing.look import LARGE_TYPE, Look
from generator.drawing.paper import Sheet
from generator.drawing.pen import MM, Block
from generator.drawing.text import text
from generator.game.game import Game
from generator.printing.pad.frame import PadFrame
from generator.printing.pad.grid import (
    CELL_HEIGHT,
    CELL_WIDTH,
    HEAD_KINDS,
    GridRow,
    PadGrid,
    Seats,
    least_row_height,
    stretch_rows,
)
from generator.printing.pad.row_labels import boxes_across, head_rows, hint_size, row_label

_NAME_SIZES = (24, 21, 18, 16, 15, 14, 13, 12, 11, 10, 9, 8, 7)
_CELL_SHARES = (1, 0.95, 0.9, 0.82, 0.72, 0.62, 0.5)
_CONTINUED_SIZE = 11
_ROOM_FOR_A_NAME = 30 * MM
_LABEL_TO_CELL = 1.3
"""A photo is turned upright by its widest column, so that must be the labels'."""
_EASY_HINT = 9


@dataclass(frozen=True)
class PadPage:
    block: Block
    serial_end: tuple[float, float]
    """Where the serial number's baseline ends."""
    serial_style: Style


@dataclass(frozen=True)
class _PadLayout:
    size: float
    cell: float
    rows: list[GridRow]
    is_tidy: bool
    breaks_a_word: bool

    @property
    def height(self) -> float:
        return sum(row.height for row in self.rows)


def seats_for(game: Game, sheet: Sheet, players: int, games: int = 1) -> Seats:
    """The nearest number of players that the game allows and, if it has columns, that fit."""
    if games > 1:
        return Seats(games, are_games=True)
    fewest, most = game.ruleset.players
    players = min(max(players, fewest), most or players + fewest)
    if boxes_across(game) > 1:
        players = max(min(players, _most_seats(game, sheet.widest_content)), 1)
    return Seats(players)


def _narrowest_label(game: Game) -> float:
    return (17 if game.rules.target else 24) * MM


def _most_seats(game: Game, width: float) -> int:
    return int((width - _narrowest_label(game)) / (CELL_WIDTH * boxes_across(game)))


def pad_pages(game: Game, look: Look, sheet: Sheet, seats: Seats) -> list[Block]:
    return sheet.pages(lambda w, h: [page.block for page in lay_out_pad(game, look, seats, w, h)])


def lay_out_pad(
    game: Game, look: Look, seats: Seats, width: float, height: float, numbered: bool = False
) -> list[PadPage]:
    """One page if the pad fits at any size that can be read and written in; else several."""
    if seats.across > _most_seats(game, width):
        raise DoesNotFitError(f"{seats.across * boxes_across(game)} columns are too wide for it.")
    pad = _PadFitter(game, look, seats, width, height, numbered)
    layouts = []
    for cell in pad.cells if len(pad.rows) * CELL_HEIGHT < height else ():
        if layout := pad.largest_type(cell):
            layouts.append(layout)
            if layout.is_tidy and hint_size(layout.size) >= _EASY_HINT:
                break
    if layouts:
        best = max(layouts, key=pad.merit)
        return [pad.page(best, best.rows)]
    return pad.continued_pages()


class _PadFitter:
    def __init__(
        self, game: Game, look: Look, seats: Seats, width: float, height: float, numbered: bool
    ) -> None:
        self.game, self.look, self.seats, self.width, self.height = game, look, seats, width, height
        self.rows = [row for row in game.rows if row.kind != "sofar"]
        self.scale = min(width / (120 * MM), height / (196 * MM))
        self.frame = cache(partial(PadFrame, game, look, seats, width, self.scale, numbered))
        least = LARGE_TYPE if look.large_print else 0
        self.sizes = [s for s in _NAME_SIZES if least <= s <= max(18.5 * self.scale, 9, least)]
        self.across = seats.across * boxes_across(game)
        roomy = min(width * 0.76 / self.across, width / (self.across + _LABEL_TO_CELL))
        roomy = min(roomy, (width - _narrowest_label(game)) / self.across)
        self.cells = sorted({max(roomy * share, CELL_WIDTH) for share in _CELL_SHARES})[::-1]

    def merit(self, layout: _PadLayout) -> tuple[bool, float]:
        """A point more for the hints is worth two millimeters more to write in, or four past 20."""
        seat = min(layout.cell * boxes_across(self.game), _ROOM_FOR_A_NAME) / MM
        seat -= max(seat - 20, 0) / 2
        hints = min(max(hint_size(layout.size), SMALLEST_TYPE), _EASY_HINT)
        return not layout.breaks_a_word, 2 * hints + seat + layout.size / 10 - 4 * (
            not layout.is_tidy
        )

    def largest_type(self, cell: float) -> _PadLayout | None:
        """That fits beside cells of this width, with names on one line if that can be had."""
        first = bisect_left(
            self.sizes, True, key=lambda s: self.layout(s, cell).height <= self.room(s)
        )
        fitting = []
        for size in self.sizes[first:]:
            if (layout := self.layout(size, cell)).height <= self.room(size):
                fitting.append(layout)
                if layout.is_tidy and not layout.breaks_a_word:
                    break
        return max(fitting, key=self.merit, default=None)

    def layout(self, size: float, cell: float) -> _PadLayout:
        game, look = self.game, self.look
        width = self.width - cell * self.across - 2 * _inset(size)
        plain = Look(look.theme, large_print=look.large_print)  # the same at every venue
        labels = [row_label(plain, game, row, width, size) for row in self.rows]
        rows = head_rows(look, game, self.seats, width, cell, size)
        for row, label in zip(self.rows, labels, strict=True):
            # On a tight pad the subtotal alone names its section.
            if (
                row.section
                and row.section != rows[-1].section
                and size > 11
                and not look.large_print
            ):
                style = look.style("bold", size * 0.66, "accent")
                band = text(row.section, style, self.width - 2 * _inset(size))
                rows.append(GridRow("section", band, band.height + 3, row.section))
            ticks = row.values[-1] if row.kind == "spare" else 0
            height = least_row_height(label.block, ticks, size)
            spans = row.spans_columns or (row.kind == "total" and bool(game.rules.target))
            rows.append(GridRow(row.kind, label.block, height, row.section, ticks, spans))
        is_tidy = sum(not label.is_tidy for label in labels) <= len(labels) // 16
        return _PadLayout(size, cell, rows, is_tidy, any(label.breaks_a_word for label in labels))

    def room(self, size: float, continued: bool = False) -> float:
        return self.height - self.frame(size, continued).head.height - self.frame(size).foot.height

    def page(self, layout: _PadLayout, rows: list[GridRow], continued: bool = False) -> PadPage:
        size, frame = layout.size, self.frame(layout.size, continued)
        tallest = 30 * MM * self.scale if rows is layout.rows else 12 * MM
        rows = stretch_rows(rows, self.room(size, continued), tallest)
        grid = PadGrid(rows, self.width, layout.cell, self.seats, boxes_across(self.game))
        table = grid.block(self.look, _inset(size))
        across, down = frame.serial_end
        return PadPage(
            with_foot([frame.head, table], frame.foot, self.width, self.height),
            (across, self.height - frame.foot.height + down),
            frame.serial_style,
        )

    def continued_pages(self) -> list[PadPage]:
        size = next(size for size in self.sizes if size <= max(_CONTINUED_SIZE, self.sizes[-1]))
        layouts = [self.layout(size, cell) for cell in self.cells]
        layout = max(
            layouts, key=lambda each: (not each.breaks_a_word, each.is_tidy, -each.height // 20)
        )
        heads = [row for row in layout.rows if row.kind in HEAD_KINDS]
        rest = layout.rows[len(heads) :]
        room = min(self.room(size), self.room(size, True)) - sum(row.height for row in heads)
        if room < max(row.height for row in rest) + 6 * MM:
            raise DoesNotFitError("A name or hint is too long for the page. Shorten it.")
        # Even pages, so that the last one is not the total alone.
        total = sum(row.height for row in rest)
        share = total / -(-total // (room * 0.92))
        pages: list[list[GridRow]] = [[]]
        for row in rest:
            used = sum(placed.height for placed in pages[-1])
            if used + row.height > room or (used >= share and row.kind in ("category", "section")):
                last = pages[-1][-1]
                pages.append([pages[-1].pop()] if last.kind == "section" else [])
            pages[-1].append(row)
        return [self.page(layout, [*heads, *rows], index > 0) for index, rows in enumerate(pages)]


def _inset(size: float) -> float:
    return max(size * 0.4, 3.2)
