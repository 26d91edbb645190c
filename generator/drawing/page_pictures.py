"""A page from another PDF is drawn as a picture, with its words as invisible text.

The invisible text is there for searching and for screen readers.
"""

from dataclasses import dataclass
from typing import Final, NamedTuple

from generator.drawing.blocks import Block
from generator.drawing.compressed_images import CompressedImage
from generator.drawing.fonts import SMALLEST_TYPE, Font
from generator.drawing.pen import Pen

_INVISIBLE_TEXT_MODE: Final = 3
"""In this text rendering mode, a PDF paints nothing."""


class PageWord(NamedTuple):
    """A word on a page has edges that are shares of the page's size, from the top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


@dataclass(frozen=True)
class PagePicture:
    """A page picture is an image of a whole page, and the words that can be seen on it."""

    image: CompressedImage
    words: list[PageWord]

    def fitted(self, font: Font, width: float, height: float) -> Block:
        """Return the page as large as fits this rectangle, with its words invisible in `font`."""
        scale = min(width / self.image.width, height / self.image.height)
        drawn_width = self.image.width * scale
        drawn_height = self.image.height * scale

        def draw(pen: Pen, x: float, y: float) -> None:
            with pen.moved(x, y + drawn_height):
                self._draw_invisible_words(pen, font, drawn_width, drawn_height)
            self.image.draw(pen, x, y, drawn_width, drawn_height)

        return Block(drawn_width, drawn_height, draw)

    def _draw_invisible_words(self, pen: Pen, font: Font, width: float, height: float) -> None:
        """Stretch each word over its place on a page whose bottom left corner is the origin."""
        layer = pen.canvas.beginText()
        layer.setTextRenderMode(_INVISIBLE_TEXT_MODE)
        for word in self.words:
            if font.unprintable_characters(word.text):
                continue
            width_at_size_one = font.registered.stringWidth(word.text, 1)
            if not width_at_size_one:
                continue
            word_height = (word.bottom - word.top) * height
            size = max(round(word_height, 1), SMALLEST_TYPE)
            stretch_percent = 100 * (word.right - word.left) * width / width_at_size_one / size
            layer.setFont(font.registered.fontName, size)
            layer.setHorizScale(round(stretch_percent))
            layer.setTextOrigin(word.left * width, (1 - word.bottom) * height)
            layer.textOut(word.text + " ")
        pen.canvas.drawText(layer)
