"""Sets the poster's lists in ruled columns, with one line of type for each entry."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from anyascii import anyascii

from generator.drawing.blocks import TOPS, Block, gap, group, horizontal_line, side_by_side, stack
from generator.drawing.fonts import SMALLEST_TYPE, TextStyle
from generator.drawing.look import Look
from generator.drawing.page_parts import heading
from generator.drawing.pen import MM, Pen
from generator.drawing.tables import HEAD_RULE_WEIGHT
from generator.printing.poster_contents import PosterLine, PosterList

_GUTTER = 7 * MM
_LONGEST_TEXT = 70
"""A name is cut to this many characters, which still fit the champion's band."""

# These are in ems of a list's type.
_LINE_HEIGHT = 1.42
_BASELINE = 1.03
_SPACE_BETWEEN_CELLS = 0.6
_PLACE_WIDTH = 1.2

_DETAIL_SCALE = 0.8
"""A game and a venue are set this much smaller than the name that they follow."""
_MOST_SHRINKING = 0.8
"""Text that is too wide shrinks to this share of its size, and only then is cut short."""


class _Widths(NamedTuple):
    """Gives the widths of the four cells of a list's lines."""

    place: float
    name: float
    detail: float
    total: float


def list_block(
    look: Look, entries: PosterList, width: float, size: float, columns: int, heading_size: float
) -> Block:
    """Return a list under its heading, with its lines running down each column in turn."""
    lines = [
        line._replace(name=printable(look, line.name), detail=printable(look, line.detail))
        for line in entries.lines
    ]
    column_width = (width + _GUTTER) / columns - _GUTTER
    setter = _LineSetter(look, entries._replace(lines=lines), column_width, size)
    depth = ceil(len(lines) / columns)
    placed_columns = []
    for index, first in enumerate(range(0, len(lines), depth)):
        column = stack(map(setter.line_block, lines[first : first + depth]))
        placed_columns.append((index * (column_width + _GUTTER), column))
    body = side_by_side(*placed_columns, align=TOPS)
    if not entries.heading:
        return body
    rule = horizontal_line(width, look.color("accent"), HEAD_RULE_WEIGHT)
    return stack([heading(look, entries.heading, width, heading_size), rule, gap(1), body])


def printable(look: Look, text: str) -> str:
    """Cut text short and spell in Latin letters what the fonts lack, so no name stops a poster."""
    missing = look.theme.fonts["text"].unprintable_characters(text)
    latin_spellings = {ord(each): anyascii(each) if each.isalnum() else "" for each in missing}
    plain = " ".join(text.translate(latin_spellings).split())
    if text and not plain:
        return "?"
    if len(plain) > _LONGEST_TEXT:
        return f"{plain[:_LONGEST_TEXT].rstrip()}…"
    return plain


def fitted_to_one_line(text: str, style: TextStyle, width: float) -> tuple[str, TextStyle]:
    """Return text and its style, shrunk a little and then cut short until it fits the width."""
    style = style.in_one_font(f"{text}…")
    full_width = style.width(text)
    if full_width <= width:
        return text, style
    smallest = max(style.size * _MOST_SHRINKING, SMALLEST_TYPE)
    size_that_fits = style.size * width / full_width
    if size_that_fits >= smallest:
        return text, replace(style, size=size_that_fits)
    style = replace(style, size=smallest)
    while text and style.width(f"{text}…") > width:
        text = text[:-1]
    return f"{text.rstrip(' ·,')}…", style


class _LineSetter:
    """Sets the lines of one list, with their cells in line from one to the next."""

    def __init__(self, look: Look, entries: PosterList, width: float, size: float) -> None:
        self._look = look
        self._width = width
        self._size = size
        self._leads_with_detail = entries.leads_with_detail
        self._space = size * _SPACE_BETWEEN_CELLS
        self._place_style = look.style("title", size, "accent")
        self._name_style = look.style("semibold", size)
        self._total_style = look.style("bold", size)
        if entries.leads_with_detail:
            self._detail_style = look.style("text", size)
        else:
            self._detail_style = look.style("text", size * _DETAIL_SCALE, "muted")
        self._widths = self._share_out_width(entries.lines)

    def line_block(self, line: PosterLine) -> Block:
        """Return one line with a rule under it. All of its cells stand on one baseline."""
        widths = self._widths
        name_left = widths.place
        detail_left = widths.place + widths.name + self._space
        if self._leads_with_detail:
            detail_left = widths.place
            name_left = widths.place + widths.detail + self._space
        place = str(line.place or "")
        place_left = widths.place - self._space - self._place_style.width(place)
        total_left = self._width - self._total_style.width(line.total)
        cells = [
            (place_left, place, self._place_style),
            (name_left, *fitted_to_one_line(line.name, self._name_style, widths.name)),
            (detail_left, *fitted_to_one_line(line.detail, self._detail_style, widths.detail)),
            (total_left, line.total, self._total_style),
        ]
        cells.sort(key=lambda cell: cell[0])

        def draw(pen: Pen, x: float, y: float) -> None:
            for left, text, style in cells:
                if text:
                    pen.text(text, x + left, y + self._size * _BASELINE, style.in_one_font(text))

        height = self._size * _LINE_HEIGHT
        rule = horizontal_line(self._width, self._look.color("faint"))
        words = Block(self._width, height, draw)
        return group(self._width, height, [(0, 0, words), (0, height, rule)])

    def _share_out_width(self, lines: Sequence[PosterLine]) -> _Widths:
        """Give names and details what they need or, where that is too much, at least half each."""
        place = 0.0
        if any(line.place for line in lines):
            place = self._size * _PLACE_WIDTH + self._space
        total = max(self._total_style.width(line.total) for line in lines)
        if total:
            total += self._space
        room = self._width - place - total - self._space
        widest_name = max(self._name_style.width(line.name) for line in lines)
        widest_detail = max(self._detail_style.width(line.detail) for line in lines)
        spare = room - widest_name - widest_detail
        if spare >= 0:
            name = widest_name + spare / 2
        else:
            name = min(widest_name, max(room / 2, room - widest_detail))
        return _Widths(place, name, room - name, total)
