"""Logos, chapter images and QR codes."""

import warnings
from contextlib import suppress
from io import BytesIO
from itertools import groupby
from math import inf
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageOps
from reportlab.lib.utils import ImageReader

from generator.drawing.pen import MM, Block, Pen
from generator.files.colors import WHITE, Color
from generator.files.errors import ScorepadError
from generator.files.reading import MB, read_bytes

MAX_BYTES = 50 * MB
MAX_PIXELS = 60_000_000
LEAST_SHARP_DPI = 150
"""Pixels to the inch."""
_SHARPEST = 2400
"""Pixels along the longer side: 300 to the inch on a playbook page."""
_QR_MODULE = 0.42 * MM
"""The smallest square that a phone reads from copy paper."""


class Picture:
    """It is kept compressed, since a playbook may have a hundred."""

    def __init__(self, image: Image.Image, gray: bool, ground: Color = WHITE) -> None:
        self.size_in_pixels = image.size
        self.lowest_dpi = inf
        """The fewest pixels to the inch at which it has been drawn."""
        self._file = BytesIO()
        flattened(image, gray, ground).save(self._file, "PNG", compress_level=1)

    @property
    def sharp_width(self) -> float:
        return self.size_in_pixels[0] / LEAST_SHARP_DPI * 72

    def fitted(self, width: float, height: float) -> Block:
        across, down = self.size_in_pixels
        scale = min(width / across, height / down)

        def draw(pen: Pen, x: float, y: float) -> None:
            self.lowest_dpi = min(self.lowest_dpi, 72 / scale)
            image = ImageReader(Image.open(self._file))
            pen.canvas.drawImage(image, x, -y - down * scale, across * scale, down * scale)

        return Block(across * scale, down * scale, draw)


def load_picture(path: Path, gray: bool, ground: Color = WHITE) -> Picture:
    data = BytesIO(read_bytes(path, MAX_BYTES))
    too_large = ScorepadError(
        f"{path}: The picture has more than the limit of {MAX_PIXELS:,} pixels. Scale it down."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(data, formats=("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF"))
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            return Picture(_upright(_squared(image)), gray, ground)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise ScorepadError(f"{path}: Cannot read this picture. Save it as PNG or JPEG.") from None


def _squared(image: Image.Image) -> Image.Image:
    """A fax's or an old scanner's pixels are not square."""
    across, down = map(float, image.info.get("dpi") or image.info.get("aspect") or (1, 1))
    if not (across > 0 and down > 0 and 1.02 < max(across / down, down / across) <= 10):
        return image
    size = image.width * max(down / across, 1), image.height * max(across / down, 1)
    scale = min(_SHARPEST / max(size), 1)
    return image.resize((max(round(size[0] * scale), 1), max(round(size[1] * scale), 1)))


def _upright(image: Image.Image) -> Image.Image:
    """Pillow writes a camera's other tags back as it turns the picture, and fails on odd ones."""
    image.load()
    exif = image.getexif()
    for tag in [tag for tag in exif if tag != ExifTags.Base.Orientation]:
        del exif[tag]
    image.info.pop("exif", None)
    return ImageOps.exif_transpose(image)


def flattened(
    image: Image.Image, gray: bool, ground: Color = WHITE, largest: int = _SHARPEST
) -> Image.Image:
    """In sRGB or gray, with `ground` showing through wherever it is clear."""
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        image = image.point(lambda value: value / 256).convert("L")  # 16 bits would clip to white
    colors = image if image.mode == "RGB" else image.convert("RGB")
    if profile:
        with suppress(ImageCms.PyCMSError):  # viewers pass over a damaged profile too
            in_its_colors = image.convert(
                {"L": "L", "LA": "L", "CMYK": "CMYK"}.get(image.mode, "RGB")
            )
            srgb = ImageCms.createProfile("sRGB")
            colors = (
                ImageCms.profileToProfile(in_its_colors, BytesIO(profile), srgb, outputMode="RGB")
                or colors
            )
    if image.has_transparency_data:
        paper = Image.new("RGB", image.size, tuple(round(part * 255) for part in ground))
        colors = Image.composite(colors, paper, image.convert("RGBA").getchannel("A"))
    colors.thumbnail((largest, largest))
    return colors.convert("L") if gray or not _has_color(colors) else colors


def _has_color(image: Image.Image) -> bool:
    red, *others = (band.tobytes() for band in image.split())
    return others != [red, red]


def qr_code(url: str, size: float) -> Block:
    """At `size`, or larger where the address needs it. Its quiet zone is part of the block."""
    import segno  # most kits have no QR code

    matrix = list(segno.make_qr(url, error="m", encoding="utf-8").matrix_iter(border=4))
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
        pen.set_fill_color((0, 0, 0))
        pen.canvas.drawPath(path, stroke=0, fill=1)

    return Block(module * len(matrix), module * len(matrix), draw)
