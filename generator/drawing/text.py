"""Text wrapped into lines. It has no markup, so users' text stays text."""

import re
from collections.abc import Sequence
from itertools import groupby

from generator.drawing.blocks import column, kept
from generator.drawing.fonts import Style
from generator.drawing.pen import Block, Pen

Run = tuple[str, Style]
LEFT, CENTER, RIGHT = 0.0, 0.5, 1.0
_SLACK = 0.01
_DIRECTION_MARKS = "\u200e\u200f\u061c\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u2060\ufeff" + _DIRECTION_MARKS))
"""Soft hyphens and other hints, which a font would draw or lack."""


def lines(
    runs: Sequence[Run], width: float, align: float = LEFT, leading: float = 1.22
) -> list[Block]:
    """One block a line. A word wider than `width` is broken, never cut off."""
    wrapped: list[list[Run]] = [[]]
    used = 0.0
    for word in (part for whole in _words(runs) for part in _broken_at_hyphens(whole, width)):
        visible = _visible_width(word)
        pieces = [word] if visible <= width + _SLACK else [[(c, s)] for t, s in word for c in t]
        for piece in pieces:
            printed = [(text.replace("\n", ""), style) for text, style in piece]
            needs = visible if piece is word else _width(printed) * (piece[0][0] != " ")
            if wrapped[-1] and used + needs > width + _SLACK:
                wrapped.append([])
                used = 0
            wrapped[-1] += printed
            used += _width(printed) + width * piece[-1][0].endswith("\n")
    blocks = [_line(line, width, align, leading) for line in wrapped if line]
    # No page ends on a paragraph's first line or starts on its last.
    ends = (0, len(blocks) - 2) if len(blocks) > 1 else ()
    return [kept(block) if index in ends else block for index, block in enumerate(blocks)]


def text(
    words: str, style: Style, width: float = 1e6, align: float = LEFT, leading: float = 1.22
) -> Block:
    return column(lines([(words, style)], width, align, leading))


def widest_word(words: str, style: Style) -> float:
    return max((style.in_one_font(words).width(word) for word in words.split(" ")), default=0)


def _words(runs: Sequence[Run]) -> list[list[Run]]:
    """Words with their trailing space. A word may change style midway."""
    words: list[list[Run]] = []
    for typed, style in runs:
        run = typed.translate(_UNSEEN)
        style = style.in_one_font(run.replace("\n", ""))
        for part in re.findall(r"[^ \n]*[ \n]|[^ \n]+", run):
            if words and not words[-1][-1][0].endswith((" ", "\n")):
                words[-1].append((part, style))
            elif part != " ":
                words.append([(part, style)])
    return words


def _broken_at_hyphens(word: list[Run], width: float) -> list[list[Run]]:
    if _visible_width(word) <= width + _SLACK:
        return [word]
    return [[(part, style)] for text, style in word for part in re.split(r"(?<=[-/])(?=\w)", text)]


def _visible_width(word: list[Run]) -> float:
    return _width([*word[:-1], (word[-1][0].rstrip(" \n"), word[-1][1])])


def _width(runs: Sequence[Run]) -> float:
    return sum(style.width(part) for part, style in runs)


def _line(parts: list[Run], width: float, align: float, leading: float) -> Block:
    runs = [("".join(t for t, _ in same), style) for style, same in groupby(parts, lambda r: r[1])]
    runs[-1] = (runs[-1][0].rstrip(" "), runs[-1][1])
    size, used = max(style.size for _, style in runs), _width(runs)

    def draw(pen: Pen, x: float, y: float) -> None:
        x += (width - used) * align
        for part, style in runs:
            pen.text(part, x, y + size * (leading / 2 + 0.31), style)
            x += style.width(part)

    return Block(width if align else used, size * leading, draw)
