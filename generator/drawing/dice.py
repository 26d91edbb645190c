"""Drawn dice: pips on dice of up to six sides, numerals on larger ones."""

from collections.abc import Sequence

from generator.drawing.look import Look
from generator.drawing.pen import Block, Pen

MOST_PIPS = 6
_CORNERS = ((-1, -1), (1, 1), (-1, 1), (1, -1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS[2:],
    3: (*_CORNERS[2:], (0, 0)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_TILTS = (11, -7, 9, -12, 6)
SMALLEST_DIE = 10.5
"""Holds a two-digit numeral in the smallest type."""


def draw_die(
    pen: Pen, look: Look, face: int, sides: int, size: float, color: str, fill: str | None = None
) -> None:
    """A die about the origin: outlined in `color`, or filled with `fill` and marked in `color`."""
    inside, outline = look.color(fill or "paper"), None if fill else look.color(color)
    pen.box(-size / 2, -size / 2, size, size, inside, outline, min(size * 0.06, 2.5), size * 0.2)
    if sides > MOST_PIPS:
        style = look.style("bold", size * 0.66, color)
        pen.text(str(face), -style.width(str(face)) / 2, style.size * 0.32, style)
        return
    for across, down in _PIPS[face]:
        pen.circle(across * size * 0.245, down * size * 0.245, size * 0.088, look.color(color))


def _smallest(look: Look, sides: int) -> float:
    return SMALLEST_DIE * (2 if look.large_print and sides > MOST_PIPS else 1)


def dice_row(
    look: Look, faces: Sequence[int], sides: int, size: float, counts: Sequence[bool] | None = None
) -> Block:
    """Dice in a line, with those that count filled in."""
    size = max(size, _smallest(look, sides))
    step = size * 1.14

    def draw(pen: Pen, x: float, y: float) -> None:
        for index, face in enumerate(faces):
            with pen.moved(x + index * step + size / 2, y + size / 2):
                if counts and counts[index]:
                    draw_die(pen, look, face, sides, size, "paper", "accent")
                else:
                    draw_die(pen, look, face, sides, size, "ink")

    return Block(max(step * len(faces) - step + size, 0), size, draw)


def tumbling_dice(
    look: Look, faces: Sequence[int], sides: int, size: float, on_accent: bool = False
) -> Block:
    """Tilted dice in the accent, for titles."""
    size = max(size, _smallest(look, sides))
    step = size * 1.22
    color, fill = "accent", None
    if look.theme.solid:
        color, fill = ("accent", "paper") if on_accent else ("paper", "accent")

    def draw(pen: Pen, x: float, y: float) -> None:
        for index, face in enumerate(faces):
            with pen.moved(x + (index + 0.5) * step, y + step / 2, _TILTS[index % len(_TILTS)]):
                draw_die(pen, look, face, sides, size, color, fill)

    return Block(step * len(faces), step, draw)
