"""This module gives an image the colors in which it prints: sRGB or gray, with nothing clear."""

from io import BytesIO

from PIL import Image, ImageCms

from generator.files.colors import WHITE, Color

LONGEST_SIDE_IN_PIXELS = 2400
"""This gives 300 pixels to the inch on a playbook page, so a larger picture is scaled down."""
_PROFILE_MODE_BY_IMAGE_MODE = {"L": "L", "LA": "L", "CMYK": "CMYK"}
"""A color profile applies to gray or CMYK values in these kinds of image, and otherwise to RGB."""


def flatten_for_print(
    image: Image.Image, gray: bool, ground: Color = WHITE, largest: int = LONGEST_SIDE_IN_PIXELS
) -> Image.Image:
    """Return the image in sRGB or gray, with `ground` showing through wherever it is clear.

    It is scaled down to at most `largest` pixels a side. It is gray if `gray` is set, or if it
    has no color anyway.
    """
    profile = image.info.get("icc_profile")
    if image.mode.startswith("I"):
        # Values of 16 bits would clip to white if they were converted as they are.
        image = image.point(lambda value: value / 256).convert("L")
    flat = _convert_to_srgb(image, profile)
    if image.has_transparency_data:
        ground_channels = tuple(round(channel * 255) for channel in ground)
        backdrop = Image.new("RGB", image.size, ground_channels)
        opacity = image.convert("RGBA").getchannel("A")
        flat = Image.composite(flat, backdrop, opacity)
    flat.thumbnail((largest, largest))
    if gray or not _has_color(flat):
        return flat.convert("L")
    return flat


def _convert_to_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Return the image in RGB, with its colors corrected by its profile if it has a usable one."""
    uncorrected = image if image.mode == "RGB" else image.convert("RGB")
    if not profile:
        return uncorrected
    try:
        source = image.convert(_PROFILE_MODE_BY_IMAGE_MODE.get(image.mode, "RGB"))
        srgb = ImageCms.createProfile("sRGB")
        corrected = ImageCms.profileToProfile(source, BytesIO(profile), srgb, outputMode="RGB")
    except ImageCms.PyCMSError:
        # Viewers pass over a damaged profile too.
        return uncorrected
    return corrected or uncorrected


def _has_color(rgb_image: Image.Image) -> bool:
    """Tell whether any pixel is other than black, white or gray."""
    red, green, blue = (band.tobytes() for band in rgb_image.split())
    return not red == green == blue
