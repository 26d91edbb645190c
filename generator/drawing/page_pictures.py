"""A page from another PDF is drawn as a picture, with its words as invisible text.

The invisible text is there for searching and for screen readers.
"""

import zlib
from dataclasses import dataclass
from io import BytesIO
from typing import Any, Final, NamedTuple

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFImageXObject

from generator.drawing.blocks import Block
from generator.drawing.fonts import SMALLEST_TYPE, Font
from generator.drawing.pen import Pen
from generator.files.digests import fingerprint_of
from generator.files.reading import KB

_LARGEST_LOSSLESS = 700 * KB
"""A larger page has a photo on it, and would make the shop's zip too large to email."""
_INVISIBLE_TEXT_MODE: Final = 3
"""In this text rendering mode, a PDF paints nothing."""


class PageWord(NamedTuple):
    """A word on a page has edges that are shares of the page's size, from the top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


class CompressedImage(NamedTuple):
    """An image is kept in the form in which a PDF holds it, since a playbook may have a hundred."""

    width: int
    height: int
    color_space: str
    pdf_filter: str
    """This names the filter with which a PDF viewer unpacks the data."""
    data: bytes


def compress_image(image: Image.Image) -> CompressedImage:
    """Compress an image without loss, or as a JPEG if it is large and that makes it smaller."""
    color_space = "DeviceGray" if image.mode == "L" else "DeviceRGB"
    lossless = zlib.compress(image.tobytes(), level=3)
    if len(lossless) > _LARGEST_LOSSLESS:
        jpeg_file = BytesIO()
        image.save(jpeg_file, "JPEG", quality=90, subsampling=0)
        jpeg = jpeg_file.getvalue()
        if len(jpeg) < len(lossless):
            return CompressedImage(image.width, image.height, color_space, "DCTDecode", jpeg)
    return CompressedImage(image.width, image.height, color_space, "FlateDecode", lossless)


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
                pen.canvas.scale(drawn_width, drawn_height)
                pen.canvas.doForm(self._embed_image(pen.canvas))

        return Block(drawn_width, drawn_height, draw)

    def _embed_image(self, canvas: Any) -> str:
        """Add the image to the canvas's file unless it is there already, and return its name.

        reportlab's own way would unpack the image, and pack it again for each file.
        """
        image = self.image
        name = f"page{fingerprint_of(image.data)}{image.width}"
        if not canvas.hasForm(name):
            form: Any = PDFImageXObject(name)
            form.width = image.width
            form.height = image.height
            form.colorSpace = image.color_space
            form.bitsPerComponent = 8
            form._filters = (image.pdf_filter,)
            form.streamContent = image.data
            canvas._doc.addForm(name, form)
        return name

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
