"""A stop is shown by its numbered disk and its picture, alike on the route, a clue and a sign."""

from generator.chapters.stops import Stop
from generator.drawing.blocks import Block, side_by_side
from generator.drawing.look import Look
from generator.drawing.pen import MM, Pen
from generator.drawing.pictures import Picture
from generator.drawing.text import CENTER, text_block
from generator.printing.proof import Proof

PIN_DIAMETER = 6.6 * MM
_LARGEST_FILL_IN_A_LIGHT_THEME = 30 * MM
"""In a theme that has no large fills, a disk wider than this is drawn as a ring."""
_RING_SHARE_OF_RADIUS = 0.1


def numbered_disk(look: Look, stop: Stop, diameter: float = PIN_DIAMETER) -> Block:
    """Lay out the stop's number in a disk of the accent color."""
    number = str(stop.number)
    # Three digits need smaller type to stay inside the disk.
    type_scale = 0.66 if len(number) < 3 else 0.5
    is_ring = diameter > _LARGEST_FILL_IN_A_LIGHT_THEME and not look.theme.solid
    style = look.style("bold", diameter * type_scale, "accent" if is_ring else "paper")
    label = text_block(number, style, diameter, CENTER, leading=diameter / style.size)
    radius = diameter / 2

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.circle(x + radius, y + radius, radius, look.color("accent"), look.color("paper"))
        if is_ring:
            inner_radius = radius * (1 - _RING_SHARE_OF_RADIUS)
            pen.circle(x + radius, y + radius, inner_radius, look.color("paper"))
        label.draw(pen, x, y)

    return Block(diameter, diameter, draw)


def stop_label(look: Look, stop: Stop, width: float, type_size: float = 11.5) -> Block:
    """Lay out the stop's numbered disk with its name beside it."""
    stop_disk = numbered_disk(look, stop, type_size * 1.6)
    indent = type_size * 2.1
    name = text_block(stop.name, look.style("bold", type_size), width - indent, leading=1.1)
    return side_by_side((0, stop_disk), (indent, name))


def load_stop_picture(proof: Proof, stop: Stop) -> Picture | None:
    """Return the stop's picture, or None if it has none or a fault has been recorded for it."""
    return proof.load_picture(stop.picture, stop.picture_line) if stop.picture else None


def sharp_picture(picture: Picture, width: float, height: float, least_width: float) -> Block:
    """Fit a stop's picture to a rectangle, but enlarge it no further than it stays sharp.

    One with very few pixels may still be `least_width` wide, and is then warned of as blurred.
    """
    return picture.fitted(min(width, max(picture.sharp_width, least_width)), height)
