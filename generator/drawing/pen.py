"""Drawing in points from the top left corner, downward."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from reportlab.pdfgen.canvas import Canvas

from generator.drawing.fonts import Style
from generator.files.colors import Color

MM = 72 / 25.4
HAIRLINE = 0.5


class Pen:
    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.page_number = 0
        """The number of the booklet page that is being drawn."""
        self.unprintable: dict[str, str] = {}

    def text(self, text: str, x: float, baseline: float, style: Style) -> None:
        self.set_fill_color(style.color)
        font = style.in_one_font(text).font
        if font == style.fallback and not (text.isascii() and text.isprintable()):
            self.unprintable = dict.fromkeys(font.lacking(text), text) | self.unprintable
        self.canvas.setFont(font.registered.fontName, style.size)
        self.canvas.drawString(x, -baseline, text)
        if style.struck:
            y = baseline - style.size * 0.27
            self.line(x, y, x + style.width(text), y, style.color, style.size * 0.07)

    def line(
        self, x1: float, y1: float, x2: float, y2: float, color: Color, weight: float = HAIRLINE
    ) -> None:
        self._stroke_with(color, weight)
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
        paint = self._paint(fill, stroke, weight)
        if radius:
            self.canvas.roundRect(x, -y - height, width, height, radius, **paint)
        else:
            self.canvas.rect(x, -y - height, width, height, **paint)

    def circle(
        self, x: float, y: float, radius: float, fill: Color | None, stroke: Color | None = None
    ) -> None:
        self.canvas.circle(x, -y, radius, **self._paint(fill, stroke, 0.7))

    @contextmanager
    def moved(self, x: float, y: float, degrees: float = 0) -> Iterator[None]:
        """Put the origin at x, y, and turn about it."""
        self.canvas.saveState()
        self.canvas.translate(x, -y)
        if degrees:
            self.canvas.rotate(degrees)
        yield
        self.canvas.restoreState()

    def set_fill_color(self, color: Color) -> None:
        # A shop bills an RGB gray as color; a device gray takes black ink alone.
        if len(set(color)) == 1:
            self.canvas.setFillGray(color[0])
        else:
            self.canvas.setFillColorRGB(*color)

    def _stroke_with(self, color: Color, weight: float) -> None:
        self.canvas.setLineWidth(max(weight, HAIRLINE))
        if len(set(color)) == 1:
            self.canvas.setStrokeGray(color[0])
        else:
            self.canvas.setStrokeColorRGB(*color)

    def _paint(self, fill: Color | None, stroke: Color | None, weight: float) -> dict[str, int]:
        if fill:
            self.set_fill_color(fill)
        if stroke:
            self._stroke_with(stroke, weight)
        return {"fill": int(bool(fill)), "stroke": int(bool(stroke))}


@dataclass(frozen=True, eq=False)
class Block:
    """Something measured that can draw itself at any place."""

    width: float
    height: float
    draw: Callable[[Pen, float, float], None] = lambda pen, x, y: None
    keep_with_next: bool = False
    is_gap: bool = False
    breaks_page: bool = False
    head: "Block | None" = None
    """For a table's row: the headings, which go above it if it starts a page."""
    shrunk: Callable[[float], "Block"] | None = None
    """For a picture that may give way: the same, no taller than a height."""
