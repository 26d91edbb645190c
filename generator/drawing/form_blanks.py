"""The blanks of a form are typed as ___ and [ ], and print as lines to write on and check boxes."""

import re
from collections.abc import Sequence
from dataclasses import replace

from generator.drawing.fonts import TextRun, TextStyle
from generator.drawing.pen import MM, Pen
from generator.files.colors import Color
from generator.files.typed_text import CHECK_BOX, EMPTY_BOX, TICKED_BOX

UNDERSCORES = "___"
"""It takes at least this many underscores to make a line."""
HANDWRITING_HEIGHT = 8.5 * MM
"""A line of text that has a line to write on is at least this high."""
_FEWEST_UNDERSCORES = 6
_MOST_UNDERSCORES = 14
"""While text is wrapped, a line counts as this many underscores. It is stretched afterward."""
_ADDRESS_OR_UNDERSCORES = re.compile(r"(?:\bhttps?://|\bwww\.)\S+|(?P<underscores>_{3,})")
"""A web address is matched only to be passed over."""
_WIDE_SPACE = "\u00a0 "
"""This sets a line to write on off from its label. A line may break only at its end."""
_TIE = "\u00a0\u00a0"
"""This space holds a check box to its label."""
_SPACE_BEFORE_BOX = "\u00a0" * 4 + " "
"""This is wider than the tie, so that nobody takes a box for that of the label before it."""
_BOX_ABOVE_BASELINE_IN_EMS = 0.81


def with_form_blanks(words: str, style: TextStyle, line_color: Color) -> list[TextRun]:
    """Return the words as runs, with their lines to write on and their check boxes."""
    runs = []
    position = 0
    for found in _ADDRESS_OR_UNDERSCORES.finditer(words):
        if not found["underscores"]:
            continue
        label = words[position : found.start()]
        if label.rstrip().endswith((":", "?")):
            label = label.rstrip() + _WIDE_SPACE
            # A second label stands well clear of the line before it.
            if position and label.startswith(" "):
                label = _TIE + label
        typed_count = len(found[0])
        wrapped_count = min(max(typed_count, _FEWEST_UNDERSCORES), _MOST_UNDERSCORES)
        line_style = replace(style, color=line_color, typed_underscores=typed_count)
        runs += [*_with_check_boxes(label, style), ("_" * wrapped_count, line_style)]
        position = found.end()
    runs += _with_check_boxes(words[position:], style)
    return [(text, run_style) for text, run_style in runs if text]


def _with_check_boxes(words: str, style: TextStyle) -> list[TextRun]:
    """Return the words as runs, in which each check box is tied to the word after it."""
    runs = []
    while found := CHECK_BOX.search(words):
        before = words[: found.start()]
        after = words[found.end() :]
        if before.strip():
            runs.append((before.rstrip(" ") + _SPACE_BEFORE_BOX, style))
        else:
            runs.append((before, style))
        box = TICKED_BOX if found["ticked"] else EMPTY_BOX
        runs.append((box, replace(style, is_check_box=True)))
        if after:
            runs.append((_TIE, style))
        words = after.lstrip(" ")
    return [*runs, (words, style)]


def draw_check_boxes(pen: Pen, boxes: str, x: float, baseline: float, style: TextStyle) -> None:
    """Draw a run of check boxes on a line of text, each with its check mark if it has one."""
    side = style.size
    ink = style.color
    for index, box in enumerate(boxes):
        with pen.moved(x + index * side, baseline - side * _BOX_ABOVE_BASELINE_IN_EMS):
            pen.box(0, 0, side, side, stroke=ink, weight=side / 14, radius=side / 9)
            if box == TICKED_BOX:
                pen.line(side * 0.2, side * 0.5, side * 0.42, side * 0.76, ink, weight=side / 9)
                pen.line(side * 0.4, side * 0.76, side * 0.82, side * 0.22, ink, weight=side / 9)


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
