"""A pen draws text and shapes, in points measured rightward and downward from the top left."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from reportlab.pdfgen.canvas import Canvas

from generator.drawing.fonts import TextStyle
from generator.files.colors import Color

POINTS_PER_INCH = 72
MM = POINTS_PER_INCH / 25.4
"""Multiply a length in millimeters by this to get points."""
HAIRLINE = 0.5
"""No line is drawn thinner than this."""
BLACK: Color = (0, 0, 0)
_CIRCLE_OUTLINE_WEIGHT = 0.7


class Point(NamedTuple):
    """A point is a place on a page, measured rightward and downward."""

    x: float
    y: float


class Pen:
    """A pen draws on a reportlab canvas. The canvas's y runs upward, so the pen negates each y."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.page_number = 0
        """This is the number of the playbook page that is being drawn."""
        self.unprintable: dict[str, str] = {}
        """This maps each character that the fonts lacked to the first text that had it."""

    def text(self, text: str, x: float, baseline: float, style: TextStyle) -> None:
        """Draw text on one line, starting at `x`, and record any characters that cannot print."""
        self.set_fill_color(style.color)
        font = style.in_one_font(text).font
        # A font other than the fallback is chosen only when it has every character.
        is_plain_ascii = text.isascii() and text.isprintable()
        if font == style.fallback and not is_plain_ascii:
            newly_lacking = dict.fromkeys(font.unprintable_characters(text), text)
            self.unprintable = newly_lacking | self.unprintable
        self.canvas.setFont(font.registered.fontName, style.size)
        self.canvas.drawString(x, -baseline, text)
        if style.is_struck_through:
            self._strike_through(text, x, baseline, style)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, color: Color, weight: float = HAIRLINE
    ) -> None:
        """Draw a straight line between two points."""
        self._set_stroke(color, weight)
        self.canvas.line(x1, -y1, x2, -y2)

    def box(
        self,
        x: float,
        y: float,
        width: float,
        height: float,
        fill: Color | None = None,
        stroke: Color | None = None,
        weight: float = HAIRLINE,
        radius: float = 0,
    ) -> None:
        """Draw a rectangle from its top left corner. `radius` rounds its corners."""
        paint_flags = self._set_paint(fill, stroke, weight)
        if radius:
            self.canvas.roundRect(x, -y - height, width, height, radius, **paint_flags)
        else:
            self.canvas.rect(x, -y - height, width, height, **paint_flags)

    def circle(
        self, x: float, y: float, radius: float, fill: Color | None, stroke: Color | None = None
    ) -> None:
        """Draw a circle whose center is at `x`, `y`."""
        paint_flags = self._set_paint(fill, stroke, _CIRCLE_OUTLINE_WEIGHT)
        self.canvas.circle(x, -y, radius, **paint_flags)

    @contextmanager
    def moved(self, x: float, y: float, degrees: float = 0) -> Iterator[None]:
        """Move the origin to `x`, `y` and turn counterclockwise about it, within a `with`."""
        self.canvas.saveState()
        self.canvas.translate(x, -y)
        if degrees:
            self.canvas.rotate(degrees)
        yield
        self.canvas.restoreState()

    def set_fill_color(self, color: Color) -> None:
        if _is_gray(color):
            self.canvas.setFillGray(color[0])
        else:
            self.canvas.setFillColorRGB(*color)

    def _set_stroke(self, color: Color, weight: float) -> None:
        """Set the color and the thickness of the lines that are drawn next."""
        self.canvas.setLineWidth(max(weight, HAIRLINE))
        if _is_gray(color):
            self.canvas.setStrokeGray(color[0])
        else:
            self.canvas.setStrokeColorRGB(*color)

    def _set_paint(self, fill: Color | None, stroke: Color | None, weight: float) -> dict[str, int]:
        """Set the next shape's colors, and return reportlab's flags for filling and outlining."""
        if fill:
            self.set_fill_color(fill)
        if stroke:
            self._set_stroke(stroke, weight)
        return {"fill": 1 if fill else 0, "stroke": 1 if stroke else 0}

    def _strike_through(self, text: str, x: float, baseline: float, style: TextStyle) -> None:
        """Draw a line through text that has been drawn at this place."""
        middle_of_small_letters = baseline - style.size * 0.27
        right = x + style.width(text)
        weight = style.size * 0.07
        self.line(x, middle_of_small_letters, right, middle_of_small_letters, style.color, weight)


def _is_gray(color: Color) -> bool:
    """Tell whether a color is black, white or a gray, which must not be written as RGB.

    A shop bills an RGB gray as color, whereas a device gray takes black ink alone.
    """
    return len(set(color)) == 1
