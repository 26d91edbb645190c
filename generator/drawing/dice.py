"""These functions draw dice, with pips on plain dice of up to six sides, or else with text."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from generator.drawing.blocks import Block
from generator.drawing.look import Look
from generator.drawing.pen import Pen

_MOST_PIPS = 6
SMALLEST_DIE = 10.5
"""A die of this size holds a two-digit numeral in the smallest type."""
DIE_SPACING = 1.14
"""In a straight row, each die takes up this many times its own width."""
_TUMBLING_DIE_SPACING = 1.22
"""A tilted die needs more room than a straight one."""
_TILTS_IN_DEGREES = (11, -7, 9, -12, 6)

ORDINARY_EMBLEM = (2, 4, 6)
"""These faces of ordinary dice decorate a page that belongs to no game."""

# A pip's place is counted in steps across and down from the center of the die.
_CENTER = (0, 0)
_RISING_DIAGONAL = ((-1, 1), (1, -1))
_CORNERS = ((-1, -1), (1, 1), *_RISING_DIAGONAL)
_PIPS_BY_FACE = {
    1: (_CENTER,),
    2: _RISING_DIAGONAL,
    3: (*_RISING_DIAGONAL, _CENTER),
    4: _CORNERS,
    5: (*_CORNERS, _CENTER),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}
_PIP_STEP = 0.245
_PIP_RADIUS = 0.088
"""A pip's step and its radius are shares of the die's size."""
_NUMERAL_SHARE = 0.66
_WIDEST_NAME_SHARE = 0.82
"""Text on a die is at most the first share of its size high, and at most the second wide."""
_MEASURING_SIZE = 20


class KindOfDice(Protocol):
    """This is all that drawing needs to know of some dice."""

    @property
    def sides(self) -> int: ...

    @property
    def face_names(self) -> tuple[str, ...]:
        """Return the name of each face, lowest first, or none if the faces are numbered."""


class _OrdinaryDice(NamedTuple):
    sides: int = 6
    face_names: tuple[str, ...] = ()


ORDINARY_DICE = _OrdinaryDice()


def has_pips(dice_set: KindOfDice) -> bool:
    """Tell whether these dice are drawn with pips, rather than with numerals or names."""
    return dice_set.sides <= _MOST_PIPS and not dice_set.face_names


def dice_row(
    look: Look,
    faces: Sequence[int],
    dice_set: KindOfDice,
    size: float,
    counts: Sequence[bool] | None = None,
) -> Block:
    """Return dice in a straight line. Those that `counts` marks are filled with the accent."""
    size = _legible_size(look, dice_set, size)
    step = size * DIE_SPACING

    def draw(pen: Pen, x: float, y: float) -> None:
        for index, face in enumerate(faces):
            with pen.moved(x + index * step + size / 2, y + size / 2):
                if counts and counts[index]:
                    _draw_die(pen, look, face, dice_set, size, color="paper", fill="accent")
                else:
                    _draw_die(pen, look, face, dice_set, size, color="ink")

    width = step * len(faces) - step + size
    return Block(max(width, 0), size, draw)


def tumbling_dice(
    look: Look, faces: Sequence[int], dice_set: KindOfDice, size: float, on_accent: bool = False
) -> Block:
    """Return a line of tilted dice in the accent color, to decorate a title.

    `on_accent` is for dice on a panel that a solid theme fills with the accent.
    """
    size = _legible_size(look, dice_set, size)
    step = size * _TUMBLING_DIE_SPACING
    if not look.theme.solid:
        color = "accent"
        fill = None
    elif on_accent:
        color = "accent"
        fill = "paper"
    else:
        color = "paper"
        fill = "accent"

    def draw(pen: Pen, x: float, y: float) -> None:
        for index, face in enumerate(faces):
            tilt = _TILTS_IN_DEGREES[index % len(_TILTS_IN_DEGREES)]
            with pen.moved(x + (index + 0.5) * step, y + step / 2, tilt):
                _draw_die(pen, look, face, dice_set, size, color, fill)

    return Block(step * len(faces), step, draw)


def _legible_size(look: Look, dice_set: KindOfDice, size: float) -> float:
    """Return the size that was asked for, or a larger one if a die so small could not be read."""
    if has_pips(dice_set):
        return max(size, SMALLEST_DIE)
    smallest = SMALLEST_DIE * 2 if look.large_print else SMALLEST_DIE
    # Type cannot get smaller than it is on the smallest die, so a wide name needs a larger die.
    return max(size, smallest * _NUMERAL_SHARE / _type_share(look, dice_set))


def _type_share(look: Look, dice_set: KindOfDice) -> float:
    """Return the size of the text on these dice as a share of theirs, so that every name fits."""
    style = look.style("bold", _MEASURING_SIZE)
    widest = max((style.width(name) for name in dice_set.face_names), default=0)
    if widest == 0:
        return _NUMERAL_SHARE
    return min(_NUMERAL_SHARE, _WIDEST_NAME_SHARE * style.size / widest)


def _draw_die(
    pen: Pen,
    look: Look,
    face: int,
    dice_set: KindOfDice,
    size: float,
    color: str,
    fill: str | None = None,
) -> None:
    """Draw a die centered on the origin, with its pips, numeral or name in `color`.

    A die with no `fill` is white, and is outlined in `color` too.
    """
    pen.box(
        -size / 2,
        -size / 2,
        size,
        size,
        fill=look.color(fill or "paper"),
        stroke=None if fill else look.color(color),
        weight=min(size * 0.06, 2.5),
        radius=size * 0.2,
    )
    if not has_pips(dice_set):
        name = dice_set.face_names[face - 1] if dice_set.face_names else str(face)
        style = look.style("bold", size * _type_share(look, dice_set), color)
        baseline = style.size * 0.32
        pen.text(name, -style.width(name) / 2, baseline, style)
    else:
        for across, down in _PIPS_BY_FACE[face]:
            x = across * size * _PIP_STEP
            y = down * size * _PIP_STEP
            pen.circle(x, y, size * _PIP_RADIUS, look.color(color))
