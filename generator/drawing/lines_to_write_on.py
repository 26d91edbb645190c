"""A run of underscores prints as an unbroken line, with room above it for handwriting."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.drawing.fonts import TextRun, TextStyle
from generator.drawing.pen import MM
from generator.files.colors import Color

UNDERSCORES = "___"
"""It takes at least this many underscores to make a line."""
HANDWRITING_HEIGHT = 8.5 * MM
"""A line of text that has a line to write on is at least this high."""
_FEWEST_UNDERSCORES = 6
_MOST_UNDERSCORES = 14
"""While text is wrapped, a line counts as this many underscores. It is stretched afterward."""
_ADDRESS_OR_UNDERSCORES = re.compile(r"(?:\bhttps?://|\bwww\.)\S+|(?P<underscores>_{3,})")
"""A web address is matched only to be passed over."""


def with_lines_to_write_on(words: str, style: TextStyle, line_color: Color) -> list[TextRun]:
    """Return the words as runs, in which three or more underscores are a line to write on."""
    runs = []
    position = 0
    for found in _ADDRESS_OR_UNDERSCORES.finditer(words):
        if not found["underscores"]:
            continue
        typed_count = len(found[0])
        wrapped_count = min(max(typed_count, _FEWEST_UNDERSCORES), _MOST_UNDERSCORES)
        line_style = replace(style, color=line_color, typed_underscores=typed_count)
        runs += [(words[position : found.start()], style), ("_" * wrapped_count, line_style)]
        position = found.end()
    runs.append((words[position:], style))
    return [(text, run_style) for text, run_style in runs if text]


def stretched_widths(runs: Sequence[TextRun], width: float) -> list[float]:
    """Return the width of each run on one line of text, with its lines to write on stretched.

    If one of those comes last, they fill the width, so that a form's lines all end at its margin.
    Otherwise each grows, as far as there is room, to the length at which it was typed.
    """
    widths = [style.width(words) for words, style in runs]
    typed_widths = [style.width("_") * style.typed_underscores for _, style in runs]
    spare = max(width - sum(widths), 0)
    if typed_widths[-1]:
        claims = typed_widths
        share = spare / sum(claims)
    else:
        claims = [max(typed - least, 0) for typed, least in zip(typed_widths, widths, strict=True)]
        share = min(spare / sum(claims), 1) if any(claims) else 0
    return [least + claim * share for least, claim in zip(widths, claims, strict=True)]
