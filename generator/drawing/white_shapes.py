"""A logo that is made for a dark background has white shapes, which vanish on paper."""

from math import ceil

from PIL import Image, ImageChops

_SIDE_OF_MAP = 160
"""Shapes are traced on a copy of at most this many pixels a side, which is quick."""
_PALEST_INK = 230
"""A gray that is lighter than this, out of 255, hardly shows on paper."""
_LEAST_SHARE_LOST = 0.03
"""Less of a picture than this is a sparkle, or a speck left from cutting it out."""

_Spot = tuple[int, int]


def has_lone_white_shapes(image: Image.Image, printed: Image.Image) -> bool:
    """Tell whether a picture with clear parts has shapes, such as letters, that print as nothing.

    White that touches ink is not lost: it is a backing, an outline or a hole in a colored shape.
    """
    opacity = image.convert("RGBA").getchannel("A").resize(printed.size, Image.Resampling.NEAREST)
    solid = _spots_of(opacity.point(lambda value: 255 if value > 127 else 0))
    darkest_channel, *other_channels = printed.split()
    for channel in other_channels:
        darkest_channel = ImageChops.darker(darkest_channel, channel)
    inked = _spots_of(darkest_channel.point(lambda value: 255 if value <= _PALEST_INK else 0))

    white = solid - inked
    reached = inked
    while reached and white:
        reached = {neighbor for spot in reached for neighbor in _neighbors_of(spot)} & white
        white -= reached
    return len(white) > len(solid) * _LEAST_SHARE_LOST


def _spots_of(mask: Image.Image) -> set[_Spot]:
    """Return the pixels of a small copy of a mask that have any of the mask in them."""
    small = mask.reduce(ceil(max(mask.size) / _SIDE_OF_MAP))
    return {divmod(index, small.width) for index, value in enumerate(small.tobytes()) if value}


def _neighbors_of(spot: _Spot) -> list[_Spot]:
    row, column = spot
    return [(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
