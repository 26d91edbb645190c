"""This module reads logos and other pictures, and makes them fit to print."""

import warnings
from io import BytesIO
from math import inf
from pathlib import Path

from PIL import ExifTags, Image, ImageOps
from reportlab.lib.utils import ImageReader

from generator.drawing.blocks import Block
from generator.drawing.pen import POINTS_PER_INCH, Pen
from generator.drawing.print_colors import LONGEST_SIDE_IN_PIXELS, flatten_for_print
from generator.files.colors import WHITE, Color
from generator.files.errors import ScorepadError
from generator.files.reading import MB, read_bytes

MAX_PICTURE_BYTES = 50 * MB
MAX_PIXELS = 60_000_000
LEAST_SHARP_DPI = 150
"""A picture looks blurred when it prints at fewer pixels to the inch than this."""
_FORMATS = ("PNG", "JPEG", "GIF", "WEBP", "BMP", "TIFF")
_NEARLY_SQUARE = 1.02
_MOST_BELIEVABLE_STRETCH = 10
"""Pixels are made square only if the ratio of their sides lies between these two limits."""


class Picture:
    """A picture is ready to print. It is kept compressed, since a playbook may have a hundred."""

    def __init__(self, image: Image.Image, gray: bool, ground: Color = WHITE) -> None:
        self.width_in_pixels = image.width
        self.height_in_pixels = image.height
        self.lowest_dpi = inf
        """This is the fewest pixels to the inch at which the picture has been drawn."""
        self._png_file = BytesIO()
        flatten_for_print(image, gray, ground).save(self._png_file, "PNG", compress_level=1)

    @property
    def sharp_width(self) -> float:
        """Return the greatest width at which the picture still prints sharply."""
        return self.width_in_pixels / LEAST_SHARP_DPI * POINTS_PER_INCH

    def fitted(self, width: float, height: float) -> Block:
        """Return the picture as large as fits this rectangle, in its own proportions."""
        points_per_pixel = min(width / self.width_in_pixels, height / self.height_in_pixels)
        drawn_width = self.width_in_pixels * points_per_pixel
        drawn_height = self.height_in_pixels * points_per_pixel

        def draw(pen: Pen, x: float, y: float) -> None:
            self.lowest_dpi = min(self.lowest_dpi, POINTS_PER_INCH / points_per_pixel)
            image = ImageReader(Image.open(self._png_file))
            pen.canvas.drawImage(image, x, -y - drawn_height, drawn_width, drawn_height)

        return Block(drawn_width, drawn_height, draw)


def load_picture(path: Path, gray: bool, ground: Color = WHITE) -> Picture:
    """Read a picture file, with `ground` behind its clear parts. Refuse a huge or damaged one."""
    file = BytesIO(read_bytes(path, MAX_PICTURE_BYTES))
    too_large = ScorepadError(
        f"{path}: The picture has more than the limit of {MAX_PIXELS:,} pixels. Scale it down."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = Image.open(file, formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise too_large
            upright = _turn_upright(_make_pixels_square(image))
            return Picture(upright, gray, ground)
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise ScorepadError(f"{path}: Cannot read this picture. Save it as PNG or JPEG.") from None


def _make_pixels_square(image: Image.Image) -> Image.Image:
    """Stretch an image whose pixels are not square, as a fax's or an old scanner's are not."""
    densities = image.info.get("dpi") or image.info.get("aspect") or (1, 1)
    density_across, density_down = map(float, densities)
    if not (density_across > 0 and density_down > 0):
        return image
    stretch_across = max(density_down / density_across, 1)
    stretch_down = max(density_across / density_down, 1)
    if not _NEARLY_SQUARE < max(stretch_across, stretch_down) <= _MOST_BELIEVABLE_STRETCH:
        return image

    stretched_width = image.width * stretch_across
    stretched_height = image.height * stretch_down
    scale = min(LONGEST_SIDE_IN_PIXELS / max(stretched_width, stretched_height), 1)
    width = max(round(stretched_width * scale), 1)
    height = max(round(stretched_height * scale), 1)
    return image.resize((width, height))


def _turn_upright(image: Image.Image) -> Image.Image:
    """Turn a photo the way that its camera's orientation tag says."""
    image.load()
    # Pillow writes a camera's other tags back as it turns the picture, and fails on odd ones.
    exif = image.getexif()
    other_tags = [tag for tag in exif if tag != ExifTags.Base.Orientation]
    for tag in other_tags:
        del exif[tag]
    image.info.pop("exif", None)
    return ImageOps.exif_transpose(image)
