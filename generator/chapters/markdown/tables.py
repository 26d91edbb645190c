"""Tables, and letter grids such as a word search."""

import re
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise

from markdown_it.tree import SyntaxTreeNode

from generator.chapters.markdown.inline_layout import (
    BODY,
    LEADING,
    InlineLayout,
    InlinePart,
    InlinePicture,
)
from generator.drawing.blocks import (
    DoesNotFitError,
    beside,
    centered,
    column,
    gap,
    group,
    kept,
    rule,
)
from generator.drawing.fonts import SMALLEST_TYPE, Style
from generator.drawing.look import Look
from generator.drawing.page_parts import table_row
from generator.drawing.pen import MM, Block, Pen
from generator.drawing.text import CENTER, LEFT, RIGHT, lines, text, widest_word
from generator.files.errors import quoted

_PADDING = 2 * MM
_NARROWEST = 5 * MM
_WIDEST_PITCH = 11 * MM
_ALIGNS = {"text-align:left": LEFT, "text-align:center": CENTER, "text-align:right": RIGHT}
_LINED_UP = re.compile(r"   |\|.*\||[-+_#=*.]{5}|[\u2500-\u259f]|(?:\b\w ){8}")
"""A line of a drawing, not of prose."""
_CELL_BAR = re.compile(r"(?<!\\)\|")


def table(node: SyntaxTreeNode, inline: InlineLayout, width: float) -> list[Block]:
    rows = [row for part in node.children for row in part.children]
    cells = [[[*inline.parts(cell)] for cell in row.children] for row in rows]
    aligns = [_ALIGNS.get(str(cell.attrs.get("style"))) for cell in rows[0].children]
    for row in rows:
        typed = _CELL_BAR.split(
            inline.markdown.lines[inline.markdown.lines_of(row).start].strip(" >|")
        )
        if extra := " ".join(typed[len(aligns) :]).strip():
            message = f"This row has more cells than the first, so {quoted(extra)} is not printed."
            inline.markdown.proof.warn(
                inline.markdown.spot(row), f"{message} Write a | in text as \\|."
            )
    if (room := width - 2 * _PADDING * len(aligns)) < BODY * len(aligns):
        raise DoesNotFitError(
            f"The table on line {inline.markdown.spot(node).line} has too many columns for the "
            f"page."
        )
    heads = ["".join(p[0] for p in cell if not isinstance(p, InlinePicture)) for cell in cells[0]]
    # As on a bingo card: a letter or nothing over each column, and about as many rows.
    if is_card := max(map(len, heads)) <= 2 and 3 <= len(heads) >= len(rows) - 1 >= 2:
        side = min(width / len(heads), inline.height * 0.8 / len(rows))
        widths, aligns = [side - 2 * _PADDING] * len(heads), [CENTER] * len(heads)
        cells = [[_enlarged(cell, side) for cell in row] for row in cells]
    else:
        side, widths = 0, _widths([*zip(*cells, strict=True)], room)
    top = rule(sum(widths) + 2 * _PADDING * len(widths), inline.look.color("line"))
    head, body = [top], []
    for index, parts in enumerate(cells):
        drawn = [column(inline.blocks(*cell)) for cell in zip(parts, widths, aligns, strict=True)]
        if index:
            body.append(_ruled(drawn, widths, inline.look, side, is_head=False))
        elif any(parts):  # Markdown asks for headings, even where none are wanted
            head.append(_ruled(drawn, widths, inline.look, side * 0.6, is_head=True))
    if is_card:
        return [centered(column([*head, *body]), width)]
    headings = column(head)
    return [kept(headings), *(replace(row, head=headings) for row in body)]


def _enlarged(cell: list[InlinePart], side: float) -> list[InlinePart]:
    """A number or a letter fills its square, and a long word shrinks to stay whole."""
    runs = [part for part in cell if not isinstance(part, InlinePicture)]
    widest = max((widest_word(*run) for run in runs), default=0)
    size = side * 0.4 if sum(len(words) for words, _ in runs) <= 4 else BODY
    size = max(min(size, BODY * (side - 2 * _PADDING) / (widest + 0.5)), SMALLEST_TYPE)
    return [p if isinstance(p, InlinePicture) else (p[0], replace(p[1], size=size)) for p in cell]


def _widths(columns: list[tuple[list[InlinePart], ...]], room: float) -> list[float]:
    """What each needs. Any room left goes to those with empty cells, to be written in."""

    def span(part: InlinePart, whole: bool) -> float:
        if isinstance(part, InlinePicture):
            return min(part.natural_width, room if whole else room / len(columns))
        return part[1].width(part[0].replace("\n", " ")) if whole else widest_word(*part)

    most = [
        max(_NARROWEST, *(sum(span(p, True) for p in cell) + 0.1 for cell in cells))
        for cells in columns
    ]
    least = [
        max([_NARROWEST, *(span(p, False) + 0.1 for cell in cells for p in cell)])
        for cells in columns
    ]
    if sum(most) <= room:
        to_fill = [not all(cells[1:]) for cells in columns]
        spare = (room - sum(most)) / max(sum(to_fill), 1)
        return [widest + spare * fills for widest, fills in zip(most, to_fill, strict=True)]
    if sum(least) >= room:
        return [narrowest * room / sum(least) for narrowest in least]
    share = (room - sum(least)) / (sum(most) - sum(least))
    return [low + (high - low) * share for low, high in zip(least, most, strict=True)]


def _ruled(
    cells: list[Block], widths: list[float], look: Look, height: float, is_head: bool
) -> Block:
    edges = [*accumulate((width + 2 * _PADDING for width in widths), initial=0.0)]
    placed = [(left + _PADDING, cell) for left, cell in zip(edges, cells, strict=False)]
    if height:  # a square's words stand in its middle
        placed = [(0, beside(*placed, (0, gap(height - 8))))]
    row = table_row(look, [*placed, (0, gap(BODY * LEADING))], edges[-1], 4, is_head)

    def draw(pen: Pen, x: float, y: float) -> None:
        row.draw(pen, x, y)
        for edge in edges:
            pen.line(x + edge, y, x + edge, y + row.height, look.color("line"))

    return replace(row, draw=draw)


def fixed_pitch(rows: list[str], look: Look, width: float, height: float) -> list[Block]:
    """Text in columns. A grid of letters is centered, with square cells as large as fit."""
    letters = [row.replace(" ", "") for row in rows if row.strip()]
    is_spaced = all(re.fullmatch(r" *\S( +\S)* *|\s*", row) for row in rows)
    is_grid = len({*map(len, letters)}) == 1 < len(letters) and "".join(letters).isalnum()
    if is_grid and (is_spaced or " " not in "".join(map(str.strip, rows))):
        pitch = min(width / len(letters[0]), height / len(letters), _WIDEST_PITCH)
        if pitch * 0.62 >= SMALLEST_TYPE:
            grid = column(_in_cells(letters, look.style("semibold", pitch * 0.62), pitch, pitch))
            return [centered(grid, width)]
    style = look.style("text", BODY)
    pairs = {pair for row in rows for pair in pairwise(f" {row} ")}
    pitch = max(style.width("00"), *(style.width(a) + style.width(b) for a, b in pairs), 0) * 0.52
    scale = min(width / (pitch * max(map(len, [*rows, " "]))), 1)
    if BODY * scale < SMALLEST_TYPE:
        if any(_LINED_UP.search(row.strip()) for row in rows) or is_grid:
            raise DoesNotFitError(
                f"These lines are too wide to keep their columns. Keep each to "
                f"{int(width / pitch * BODY / SMALLEST_TYPE)} characters, or use a picture."
            )
        return lines([("".join(f"{row or chr(0xA0)}\n" for row in rows), style)], width)
    return _in_cells(rows, look.style("text", BODY * scale), pitch * scale, BODY * scale * LEADING)


def _in_cells(rows: list[str], style: Style, across: float, down: float) -> list[Block]:
    letter = cache(lambda character: text(character, style, across, CENTER, down / style.size))
    return [
        group(across * len(row), down, ((n * across, 0, letter(c)) for n, c in enumerate(row)))
        for row in rows
    ]
