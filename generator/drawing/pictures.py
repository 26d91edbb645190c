"""Every logo, photo and map is loaded here, whatever its kind, and made fit to print.

Only a picture's pixels are kept, so nothing else in its file can reach a kit.
"""

from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from io import BytesIO
from math import inf
from pathlib import Path

from PIL import Image, ImageChops

from generator.drawing.blocks import Block
from generator.drawing.compressed_images import CompressedImage, compress_image
from generator.drawing.pen import POINTS_PER_INCH, Pen
from generator.drawing.picture_kinds import PICTURE_KINDS_IN_WORDS, PictureKind, kind_of_picture
from generator.drawing.pixel_pictures import decode_pixels
from generator.drawing.print_colors import flatten_for_print
from generator.drawing.white_shapes import has_lone_white_shapes
from generator.files.colors import WHITE, Color
from generator.files.digests import digest
from generator.files.errors import ScorepadError
from generator.files.messages import Message, path_name
from generator.files.reading import KB, MB, read_bytes

MAX_PICTURE_BYTES = 50 * MB
LEAST_SHARP_DPI = 150
"""A picture looks blurred when it prints at fewer pixels to the inch than this."""
_FINEST_DPI = 450
"""A picture goes into a PDF with no more pixels to the inch than this, to keep the file small."""
_LARGEST_LOSSLESS = 150 * KB
_FAINTEST_INK = 8
"""A pixel that is no further from white than this, out of 255, counts as blank."""
_MOST_PICTURES_REMEMBERED = 256
_FOR_WHITE_PAPER = "Use a version that is made for a white background."
_ALL_WHITE = Message(
    "This picture is white or clear all over, so nothing of it shows on paper.", _FOR_WHITE_PAPER
)
_PARTLY_WHITE = Message(
    "This picture has white letters or shapes on a clear background, and they do not show on "
    "paper.",
    _FOR_WHITE_PAPER,
)


@dataclass(eq=False)
class _Pixels:
    """These are a picture's pixels as they print, with the smaller copies that have been made."""

    image: CompressedImage
    is_vector: bool = False
    """This is set if the pixels were rendered from an SVG or a PDF."""
    warnings: tuple[str, ...] = ()
    _copies_by_size: dict[tuple[int, int], CompressedImage] = field(default_factory=dict)

    def for_width(self, width: float) -> CompressedImage:
        """Return the image with as many pixels as it needs to print this wide."""
        scale = width / POINTS_PER_INCH * _FINEST_DPI / self.image.width
        if scale >= 1:
            return self.image
        size = (max(round(self.image.width * scale), 1), max(round(self.image.height * scale), 1))
        if size not in self._copies_by_size:
            smaller = self.image.unpacked().resize(size, Image.Resampling.LANCZOS, reducing_gap=2)
            self._copies_by_size[size] = compress_image(smaller, _LARGEST_LOSSLESS)
        return self._copies_by_size[size]

    @cached_property
    def without_margins(self) -> "_Pixels":
        image = self.image.unpacked()
        inked_box = _inked_box(image)
        if inked_box in (None, (0, 0, *image.size)):
            return self
        return _Pixels(compress_image(image.crop(inked_box), _LARGEST_LOSSLESS), self.is_vector)


class Picture:
    """A picture is ready to print. It is kept compressed, since a playbook may have a hundred."""

    def __init__(self, pixels: _Pixels, whole: "Picture | None" = None) -> None:
        """Make a picture. If it is a part of another, `whole` is told how sharply it is drawn."""
        self._pixels = pixels
        self._whole = whole or self
        self.width_in_pixels = pixels.image.width
        self.height_in_pixels = pixels.image.height
        self.is_vector = pixels.is_vector
        self.warnings = pixels.warnings
        """Each of these tells of something that does not print as its file has it."""
        self.lowest_dpi = inf
        """This is the fewest pixels to the inch at which the picture has been drawn."""

    @property
    def aspect(self) -> float:
        """Return how many times as wide as tall the picture is."""
        return self.width_in_pixels / self.height_in_pixels

    @property
    def sharp_width(self) -> float:
        """Return the greatest width at which the picture still prints sharply."""
        return self.width_in_pixels / LEAST_SHARP_DPI * POINTS_PER_INCH

    def without_margins(self) -> "Picture":
        """Return the picture without the white or clear margins that logos often come with."""
        return Picture(self._pixels.without_margins, self._whole)

    def fitted(self, width: float, height: float) -> Block:
        """Return the picture as large as fits this rectangle, in its own proportions."""
        points_per_pixel = min(width / self.width_in_pixels, height / self.height_in_pixels)
        drawn_width = self.width_in_pixels * points_per_pixel
        drawn_height = self.height_in_pixels * points_per_pixel

        def draw(pen: Pen, x: float, y: float) -> None:
            dpi = POINTS_PER_INCH / points_per_pixel
            self._whole.lowest_dpi = min(self._whole.lowest_dpi, dpi)
            self._pixels.for_width(drawn_width).draw(pen, x, y, drawn_width, drawn_height)

        return Block(drawn_width, drawn_height, draw)

    def as_png(self) -> bytes:
        """Return the picture as a file that any browser can show."""
        file = BytesIO()
        self._pixels.image.unpacked().save(file, "PNG", compress_level=1)
        return file.getvalue()


_remembered: dict[tuple[str, bool, Color], _Pixels] = {}
"""The studio lays a playbook out again at every edit, and a photo takes a second to decode."""


def load_picture(path: Path, gray: bool, ground: Color = WHITE) -> Picture:
    """Read a picture file, with `ground` behind its clear parts. Refuse a huge or damaged one."""
    data = read_bytes(path, MAX_PICTURE_BYTES)
    try:
        return decode_picture(data, gray, ground)
    except ScorepadError as error:
        raise ScorepadError(Message.of(str(error)).after(f"{path_name(path)}:")) from None


def decode_picture(data: bytes, gray: bool, ground: Color = WHITE) -> Picture:
    """Make a picture of a file's contents, or raise a ScorepadError that names no file."""
    key = (digest(data), gray, ground)
    pixels = _remembered.pop(key, None) or _decode(data, gray, ground)
    _remembered[key] = pixels
    # Another thread may be forgetting the same pictures.
    for least_recent in list(_remembered)[:-_MOST_PICTURES_REMEMBERED]:
        with suppress(KeyError):
            del _remembered[least_recent]
    return Picture(pixels)


def _decode(data: bytes, gray: bool, ground: Color) -> _Pixels:
    """Decode a picture by its kind. The libraries for the rarer kinds are slow to import."""
    kind = kind_of_picture(data)
    warnings: list[str] = []
    match kind:
        case None:
            mend = f"Save it as {PICTURE_KINDS_IN_WORDS}."
            raise ScorepadError(Message("Cannot read this picture: it is some other file.", mend))
        case PictureKind.PDF:
            from generator.drawing.outside_pdfs.rendering import (
                render_first_page,
                sketch_on_clear_ground,
            )

            (page,), warnings = render_first_page(data, gray)
            sketch = sketch_on_clear_ground(data)
            warnings = warnings + _warnings_of_white(sketch, flatten_for_print(sketch, gray))
            return _Pixels(page.image, is_vector=True, warnings=tuple(warnings))
        case PictureKind.SVG:
            from generator.drawing.svg.rendering import render_svg

            image, warnings = render_svg(data)
        case _:
            image = decode_pixels(data, kind)

    flat = flatten_for_print(image, gray, ground)
    warnings += _warnings_of_white(image, flat)
    is_vector = kind is PictureKind.SVG
    return _Pixels(compress_image(flat, _LARGEST_LOSSLESS), is_vector, tuple(warnings))


def _warnings_of_white(image: Image.Image, printed: Image.Image) -> list[str]:
    """Return a warning if all or a part of a picture is white on a clear ground, and so is lost."""
    if not image.has_transparency_data:
        return []
    if _inked_box(printed) is None:
        return [_ALL_WHITE]
    return [_PARTLY_WHITE] if has_lone_white_shapes(image, printed) else []


def _inked_box(image: Image.Image) -> tuple[int, int, int, int] | None:
    """Return the box around all of an image that is not white, or None if nothing is."""
    ink = ImageChops.invert(image).point(lambda value: 255 if value > _FAINTEST_INK else 0)
    return ink.getbbox()
