"""Logos, chapter images and QR codes."""

import warnings
from dataclasses import dataclass
from io import BytesIO
from itertools import groupby
from pathlib import Path

from PIL import Image, ImageChops, ImageOps
from reportlab.lib.utils import ImageReader

from generator.drawing.pen import MM, Block, Pen
from generator.files.errors import ScorepadError
from generator.files.reading import MB, read_bytes

MAX_BYTES = 50 * MB
MAX_PIXELS = 60_000_000
_SHARPEST = 2400
"""Pixels along the longer side: 300 to the inch on a playbook page."""
_QR_MODULE = 0.42 * MM
"""The smallest square that a phone reads from copy paper."""


@dataclass(frozen=True)
class Picture:
    image: ImageReader

    def fitted(self, width: float, height: float) -> Block:
        across, down = self.image.getSize()
        scale = min(width / across, height / down)

        def draw(pen: Pen, x: float, y: float) -> None:
            pen.canvas.drawImage(self.image, x, -y - down * scale, across * scale, down * scale)

        return Block(across * scale, down * scale, draw)


def load_picture(path: Path, gray: bool) -> Picture:
    data = BytesIO(read_bytes(path, MAX_BYTES))
    too_large = ScorepadError(
        f"{path}: The picture has more than the limit of {MAX_PIXELS:,} pixels. Scale it down."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(data, formats=("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"))
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            return picture_of(ImageOps.exif_transpose(image), gray)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise ScorepadError(f"{path}: Cannot read this picture. Save it as PNG or JPEG.") from None


def picture_of(image: Image.Image, gray: bool) -> Picture:
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256)  # 16 bits would clip to white
    image = image.convert("RGBA")
    image.thumbnail((_SHARPEST, _SHARPEST))
    on_paper = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image).convert("RGB")
    return Picture(
        ImageReader(on_paper.convert("L") if gray or not has_color(on_paper) else on_paper)
    )


def has_color(image: Image.Image) -> bool:
    rgb = image.convert("RGB")
    return ImageChops.difference(rgb, rgb.convert("L").convert("RGB")).getbbox() is not None


def qr_code(url: str, size: float) -> Block:
    """At `size`, or larger where the address needs it. Its quiet zone is part of the block."""
    import segno  # most kits have no QR code

    matrix = list(segno.make_qr(url, error="m", encoding="utf-8").matrix_iter(border=3))
    module = max(size / len(matrix), _QR_MODULE)

    def draw(pen: Pen, x: float, y: float) -> None:
        path = pen.canvas.beginPath()
        for number, row in enumerate(matrix, 1):
            left = x
            for dark, run in groupby(row):
                length = len(list(run)) * module
                if dark:
                    path.rect(left, -y - number * module, length, module)
                left += length
        pen.fill_with((0, 0, 0))
        pen.canvas.drawPath(path, stroke=0, fill=1)

    return Block(module * len(matrix), module * len(matrix), draw)
