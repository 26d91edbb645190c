"""A pad, laid out to fill any rectangle."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product

from generator.drawing.blocks import DoesNotFitError, at_ends, column, gap, with_foot
from generator.drawing.fonts import Style
from generator.drawing.look import Look
from generator.drawing.page_parts import corner_of, footer, masthead, write_in
from generator.drawing.pen import MM, Block
from generator.drawing.pictures import qr_code
from generator.drawing.text import text
from generator.game.game import Game
from generator.game.rules_text import rules_text_of
from generator.printing.pad.grid import (
    CELL_HEIGHT,
    CELL_WIDTH,
    Box,
    Grid,
    GridRow,
    least_height,
    stretched,
)
from generator.printing.pad.labels import caption_of, label_of

_NAME_SIZES = (24, 21, 18, 16, 14, 12, 11, 10, 9, 8, 7)
_CELL_SHARES = (1, 0.9, 0.8, 0.7, 0.55)
_CONTINUED_SIZE = 11
_NARROWEST_LABEL = 24 * MM


@dataclass(frozen=True)
class PadPage:
    block: Block
    serial_end: tuple[float, float]
    """Where the serial number's baseline ends."""
    serial_style: Style
    boxes: list[Box]


@dataclass(frozen=True)
class _Layout:
    size: float
    cell: float
    rows: list[GridRow]
    untidy: bool
    breaks_a_word: bool

    @property
    def height(self) -> float:
        return sum(row.height for row in self.rows)


def most_players(game: Game, width: float) -> int:
    return int((width - _NARROWEST_LABEL) / (CELL_WIDTH * len(game.rules.columns)))


def lay_out_pad(
    game: Game, look: Look, players: int, width: float, height: float, numbered: bool = False
) -> list[PadPage]:
    """One page if the pad fits at any size that can be read and written in; else several."""
    if players > most_players(game, width):
        raise DoesNotFitError(f"{players * len(game.rules.columns)} columns are too wide for it.")
    pad = _Pad(game, look, players, width, height, numbered)
    best = None
    for layout in pad.layouts_that_fit():
        if not (layout.untidy or layout.breaks_a_word):
            best = layout
            break
        if best is None or (best.breaks_a_word and not layout.breaks_a_word):
            best = layout
    if best:
        return [pad.page(best, best.rows)]
    return pad.continued_pages()


class _Pad:
    def __init__(
        self, game: Game, look: Look, players: int, width: float, height: float, numbered: bool
    ) -> None:
        self.game, self.look, self.players = game, look, players
        self.width, self.height, self.numbered = width, height, numbered
        self.wording = rules_text_of(game)
        self.scale = min(width / (120 * MM), height / (196 * MM))
        self.qr = qr_code(look.checker_url, 17 * MM * self.scale) if look.checker_url else None
        self.sizes = [size for size in _NAME_SIZES if size <= max(18.5 * self.scale, 9)]
        self.across = players * len(game.rules.columns)
        roomy = min(width * 0.6 / self.across, width * 0.3)
        self.cells = sorted({max(roomy * share, CELL_WIDTH) for share in _CELL_SHARES})[::-1]

    def layouts_that_fit(self) -> Iterator[_Layout]:
        """From the roomiest to the tightest."""
        if len(self.game.rows) * CELL_HEIGHT > self.height:
            return
        for size in self.sizes:
            room = self.room(size)
            # The narrowest cells leave the labels most room: if they fail, so do all others.
            if self.layout(size, self.cells[-1]).height <= room:
                layouts = (self.layout(size, cell) for cell in self.cells)
                yield from (layout for layout in layouts if layout.height <= room)

    def layout(self, size: float, cell: float) -> _Layout:
        game, look = self.game, self.look
        width = self.width - cell * self.across - 2 * _inset(size)
        labels = [label_of(look, game, row, width, size) for row in game.rows]
        player = text(game.say("player"), look.style("semibold", max(size * 0.72, 8)), width)
        if game.rules.columns[0].sequence and not game.rules.has_columns:
            order = game.say(f"order_{game.rules.columns[0].order}_hint")
            player = column([player, text(order, look.style("bold", size * 0.66, "accent"), width)])
        rows = [GridRow("player", player, least_height(player, 0, size))]
        if game.rules.has_columns:
            captions = [caption_of(look, column, cell, size) for column in game.rules.columns]
            name = text(game.say("column"), look.style("text", size * 0.56, "muted"), width)
            height = max(block.height for block in (name, *captions)) + max(size * 0.5, 4)
            rows.append(GridRow("column", name, max(height, CELL_HEIGHT), captions=captions))
        for row, label in zip(game.rows, labels, strict=True):
            # On a tight pad the subtotal alone names its section.
            if row.section and row.section != rows[-1].section and size > 9:
                style = look.style("bold", size * 0.6, "accent")
                band = text(row.section, style, self.width - 2 * _inset(size))
                rows.append(GridRow("section", band, band.height + 3, row.section))
            ticks = row.values[-1] if row.kind == "spare" else 0
            height = least_height(label.block, ticks, size)
            rows.append(GridRow(row.kind, label.block, height, row.section, ticks, row))
        untidy = sum(label.wraps for label in labels) > len(labels) // 8
        return _Layout(size, cell, rows, untidy, any(label.breaks_a_word for label in labels))

    def head(self, size: float, continued: bool = False) -> Block:
        game, title_size = self.game, min(size * 2.3, 42 * self.scale)
        title = game.say("continued") if continued else game.name
        subtitle = game.say("scorepad") if size > 9 else ""
        corner = corner_of(self.look, self.wording.emblem, game.rules.sides, title_size)
        head = masthead(self.look, title, subtitle, corner, self.width, title_size)
        return column([head, gap(size * 0.55 if size > 7 else 1.5)])

    def foot(self, size: float) -> tuple[Block, float, float]:
        """The block, and where its first line ends: across, and down from its top."""
        look, say = self.look, self.game.say
        width = self.width - (self.qr.width + MM if self.qr else 0)
        small = min(size * 0.48, 9)
        style = self.serial_style(size)
        serial = style.width(say("serial", number="0" * 7)) + 2 * MM if self.numbered else 0
        label = text(self.wording.winner, look.style("semibold", style.size), width / 3)
        winner = write_in(look, label, min(width * 0.66, width - serial))
        sentences = [self.wording.reminder, say("scan_to_check") if self.qr else ""]
        reminder = text(
            "\n".join(filter(None, sentences)), look.style("text", small, "muted"), width
        )
        above, between = max(size * 0.85, 6.5), max(size * 0.55 - 3, 1)
        last = footer(look, self.game.printed_code, width, small)
        block = column([gap(above), winner, gap(between), reminder, gap(between), last])
        own_height = block.height
        if self.qr:
            block = at_ends(block, column([gap(2), self.qr]), self.width, align=1)
        return block, width, block.height - own_height + above + style.size * 0.92

    def serial_style(self, size: float) -> Style:
        return self.look.style("semibold", max(size * 0.62, 8))

    def room(self, size: float, continued: bool = False) -> float:
        return self.height - self.head(size, continued).height - self.foot(size)[0].height

    def page(self, layout: _Layout, rows: list[GridRow], continued: bool = False) -> PadPage:
        size = layout.size
        tallest = 30 * MM * self.scale if rows is layout.rows else 12 * MM
        rows = stretched(rows, self.room(size, continued), tallest)
        table = Grid(rows, self.width, layout.cell, self.players, len(self.game.rules.columns))
        foot, across, down = self.foot(size)
        head = self.head(size, continued)
        return PadPage(
            with_foot([head, table.block(self.look, _inset(size))], foot, self.width, self.height),
            (across, self.height - foot.height + down),
            self.serial_style(size),
            table.boxes(0, head.height),
        )

    def continued_pages(self) -> list[PadPage]:
        layouts = []
        for size, cell in product(self.sizes, self.cells):
            if size <= _CONTINUED_SIZE:
                layouts.append(self.layout(size, cell))
                if not (layouts[-1].breaks_a_word or layouts[-1].untidy):
                    break
        layout = min(layouts, key=lambda layout: (layout.breaks_a_word, layout.untidy))
        heads = [row for row in layout.rows if row.kind in ("player", "column")]
        rest = layout.rows[len(heads) :]
        room = min(self.room(layout.size), self.room(layout.size, True))
        room -= sum(row.height for row in heads)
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
    return max(size * 0.5, 3.2)
