"""A stop is shown by its number in a disk, which is the same on the map, a clue and its sign."""

from generator.chapters.stops import Stop
from generator.drawing.blocks import Block, side_by_side
from generator.drawing.look import Look
from generator.drawing.pen import MM, Pen
from generator.drawing.text import CENTER, text_block

PIN_DIAMETER = 6.6 * MM


def numbered_disk(look: Look, stop: Stop, diameter: float = PIN_DIAMETER) -> Block:
    """Lay out the stop's number in a disk of the accent color."""
    number = str(stop.number)
    # Three digits need smaller type to stay inside the disk.
    type_scale = 0.66 if len(number) < 3 else 0.5
    style = look.style("bold", diameter * type_scale, "paper")
    label = text_block(number, style, diameter, CENTER, leading=diameter / style.size)
    radius = diameter / 2

    def draw(pen: Pen, x: float, y: float) -> None:
        pen.circle(x + radius, y + radius, radius, look.color("accent"), look.color("paper"))
        label.draw(pen, x, y)

    return Block(diameter, diameter, draw)


def stop_label(look: Look, stop: Stop, width: float, type_size: float = 11.5) -> Block:
    """Lay out the stop's numbered disk with its name beside it."""
    stop_disk = numbered_disk(look, stop, type_size * 1.6)
    indent = type_size * 2.1
    name = text_block(stop.name, look.style("bold", type_size), width - indent, leading=1.1)
    return side_by_side((0, stop_disk), (indent, name))
