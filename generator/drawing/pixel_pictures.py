"""This module decodes photos and other pictures that are made of pixels."""

import warnings
from io import BytesIO

from PIL import ExifTags, Image, ImageOps

from generator.drawing.picture_kinds import PictureKind
from generator.drawing.print_colors import LONGEST_SIDE_IN_PIXELS
from generator.files.errors import ScorepadError
from generator.files.messages import Message

MAX_PIXELS = 60_000_000
_TOO_MANY_PIXELS = Message(
    f"The picture has more than the limit of {MAX_PIXELS:,} pixels.", "Scale it down."
)
_ERRORS_FROM_DAMAGE = (OSError, ValueError, SyntaxError, EOFError, RuntimeError)
_NEARLY_SQUARE = 1.02
_MOST_BELIEVABLE_STRETCH = 10
"""Pixels are made square only if the ratio of their sides lies between these two limits."""


def decode_pixels(data: bytes, kind: PictureKind) -> Image.Image:
    """Return a picture the right way up. An animation gives its first frame.

    Raise ScorepadError if it is damaged or, before it is unpacked, if it is too large.
    """
    try:
        with warnings.catch_warnings(action="ignore"):
            if kind is PictureKind.HEIC:
                return _decode_heic(data)
            image = Image.open(BytesIO(data), formats=[kind.name])
            _refuse_too_many_pixels(*image.size)
            return _turn_upright(_make_pixels_square(image))
    except Image.DecompressionBombError:
        raise ScorepadError(_TOO_MANY_PIXELS) from None
    except _ERRORS_FROM_DAMAGE:
        cause = f"Cannot read this picture: it is a damaged or unusual {kind.name} file."
        raise ScorepadError(Message(cause, "Save it again, as PNG or JPEG.")) from None


def _refuse_too_many_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise ScorepadError(_TOO_MANY_PIXELS)


def _decode_heic(data: bytes) -> Image.Image:
    """Return the main image of a phone's photo. The decoder itself turns it upright."""
    import pi_heif  # Most events have no such photo.

    photo = pi_heif.open_heif(BytesIO(data))
    _refuse_too_many_pixels(*photo.size)
    image: Image.Image = photo.to_pillow()
    return image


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
