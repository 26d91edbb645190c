"""A whole page as a picture, with its words unseen over it for searching and screen readers."""

import zlib
from dataclasses import dataclass
from io import BytesIO
from typing import Any, Final, NamedTuple

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFImageXObject

from generator.drawing.fonts import SMALLEST_TYPE, Font
from generator.drawing.pen import Block, Pen
from generator.files.reading import KB, fingerprint_of

_LARGEST_LOSSLESS = 700 * KB
"""A larger page has a photo on it, and would make the shop's zip too large to email."""
_UNSEEN: Final = 3
"""The text mode that paints nothing."""


class Word(NamedTuple):
    """Its edges are shares of the page, from the top left."""

    text: str
    left: float
    top: float
    right: float
    bottom: float


class CompressedImage(NamedTuple):
    """As a PDF holds it, since a playbook may have a hundred."""

    size: tuple[int, int]
    color_space: str
    filter: str
    data: bytes


def compressed(image: Image.Image) -> CompressedImage:
    space = "DeviceGray" if image.mode == "L" else "DeviceRGB"
    lossless = zlib.compress(image.tobytes(), 3)
    if len(lossless) > _LARGEST_LOSSLESS:
        image.save(file := BytesIO(), "JPEG", quality=90, subsampling=0)
        if file.tell() < len(lossless):
            return CompressedImage(image.size, space, "DCTDecode", file.getvalue())
    return CompressedImage(image.size, space, "FlateDecode", lossless)


@dataclass(frozen=True)
class PagePicture:
    image: CompressedImage
    words: list[Word]

    def fitted(self, font: Font, width: float, height: float) -> Block:
        across, down = self.image.size
        scale = min(width / across, height / down)
        width, height = across * scale, down * scale

        def draw(pen: Pen, x: float, y: float) -> None:
            with pen.moved(x, y + height):
                self._draw_words(pen, font, width, height)
                pen.canvas.scale(width, height)
                pen.canvas.doForm(self._name_in(pen.canvas))

        return Block(width, height, draw)

    def _name_in(self, canvas: Any) -> str:
        """reportlab's own way would unpack the picture, and pack it again for each file."""
        name = f"page{fingerprint_of(self.image.data)}{self.image.size[0]}"
        if not canvas.hasForm(name):
            form: Any = PDFImageXObject(name)
            (form.width, form.height), form.colorSpace = self.image.size, self.image.color_space
            form.bitsPerComponent, form._filters = 8, (self.image.filter,)
            form.streamContent = self.image.data
            canvas._doc.addForm(name, form)
        return name

    def _draw_words(self, pen: Pen, font: Font, width: float, height: float) -> None:
        face, layer = font.registered, pen.canvas.beginText()
        layer.setTextRenderMode(_UNSEEN)
        for word in self.words:
            if not font.lacking(word.text) and (natural := face.stringWidth(word.text, 1)):
                size = max(round((word.bottom - word.top) * height, 1), SMALLEST_TYPE)
                layer.setFont(face.fontName, size)
                layer.setHorizScale(round(100 * (word.right - word.left) * width / natural / size))
                layer.setTextOrigin(word.left * width, (1 - word.bottom) * height)
                layer.textOut(word.text + " ")
        pen.canvas.drawText(layer)
