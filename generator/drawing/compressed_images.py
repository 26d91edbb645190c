"""An image is kept in the form in which a PDF holds it, since a playbook may have a hundred."""

import zlib
from io import BytesIO
from typing import Any, NamedTuple

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFImageXObject

from generator.drawing.pen import Pen
from generator.files.digests import fingerprint_of
from generator.files.reading import MB

_LOSSLESS_FILTER = "FlateDecode"
_JPEG_FILTER = "DCTDecode"
_COLOR_SPACE_BY_MODE = {"L": "DeviceGray", "RGB": "DeviceRGB"}
_DEFLATED_AT_ONCE = MB


class CompressedImage(NamedTuple):
    """A compressed image goes into any number of PDFs without being packed again."""

    width: int
    height: int
    mode: str
    """This is Pillow's name for the image's colors: "L" for gray, or "RGB"."""
    pdf_filter: str
    """This names the filter with which a PDF viewer unpacks the data."""
    data: bytes

    def unpacked(self) -> Image.Image:
        if self.pdf_filter == _JPEG_FILTER:
            return Image.open(BytesIO(self.data))
        return Image.frombytes(self.mode, (self.width, self.height), zlib.decompress(self.data))

    def draw(self, pen: Pen, x: float, y: float, width: float, height: float) -> None:
        """Stretch the image over the rectangle whose top left corner is at `x`, `y`."""
        with pen.moved(x, y + height):
            pen.canvas.scale(width, height)
            pen.canvas.doForm(self._embed_in(pen.canvas))

    def _embed_in(self, canvas: Any) -> str:
        """Add the image to the canvas's file unless it is there already, and return its name.

        reportlab's own way would unpack the image, and pack it again for each file.
        """
        name = f"image{fingerprint_of(self.data)}{self.width}{self.mode}"
        if not canvas.hasForm(name):
            form: Any = PDFImageXObject(name)
            form.width = self.width
            form.height = self.height
            form.colorSpace = _COLOR_SPACE_BY_MODE[self.mode]
            form.bitsPerComponent = 8
            form._filters = (self.pdf_filter,)
            form.streamContent = self.data
            canvas._doc.addForm(name, form)
        return name


def compress_image(image: Image.Image, largest_lossless: int) -> CompressedImage:
    """Compress an image without loss, or as a JPEG if it is large and that makes it smaller.

    Photos would otherwise make the shop's zip too large to email.
    """
    pixels = image.tobytes()
    if lossless := _deflated_within(pixels, largest_lossless):
        return CompressedImage(*image.size, image.mode, _LOSSLESS_FILTER, lossless)
    jpeg_file = BytesIO()
    # Pillow would copy a photo's comment and other data from the image that was opened.
    bare_image = Image.frombytes(image.mode, image.size, pixels)
    bare_image.save(jpeg_file, "JPEG", quality=90, subsampling=0)
    jpeg = jpeg_file.getvalue()
    if lossless := _deflated_within(pixels, len(jpeg)):
        return CompressedImage(*image.size, image.mode, _LOSSLESS_FILTER, lossless)
    return CompressedImage(*image.size, image.mode, _JPEG_FILTER, jpeg)


def _deflated_within(data: bytes, limit: int) -> bytes | None:
    """Return the data deflated, or None as soon as that takes more than `limit` bytes."""
    deflater = zlib.compressobj(level=3)
    deflated = b""
    for start in range(0, len(data), _DEFLATED_AT_ONCE):
        deflated += deflater.compress(data[start : start + _DEFLATED_AT_ONCE])
        if len(deflated) > limit:
            return None
    deflated += deflater.flush()
    return deflated if len(deflated) <= limit else None
