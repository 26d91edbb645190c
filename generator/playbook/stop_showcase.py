"""A stop's sign shows what is to be found there: its picture, beside the words about it."""

from generator.chapters.stop_marks import sharp_picture
from generator.drawing.blocks import Block, centered, side_by_side, stack
from generator.drawing.look import Look
from generator.drawing.pen import MM
from generator.drawing.pictures import Picture
from generator.drawing.text import LEADING, widest_word_width
from generator.drawing.typed_text import lay_out_typed_text

_PICTURE_HEIGHT_IN_EMS = 7.5
_LONE_PICTURE_HEIGHT_IN_EMS = 9
_PICTURES_LARGEST_SHARE = 0.46
_SMALLEST_PICTURE_WIDTH = 35 * MM
_GUTTER = 8 * MM
_SMALLEST_TYPE = 14
_NEARLY_FULL_SHARE = 0.85
"""What fills more of the width than this starts at the margin, and the rest is centered."""


def showcase(
    look: Look, about: str | None, picture: Picture | None, width: float, type_size: float
) -> Block:
    """Return the picture beside the words, or either of them alone in the middle of the width.

    The picture grows with the type size. With neither, the block has no height.
    """
    if picture is None:
        return centered(_words(look, about or "", width, type_size), width)
    if not about:
        height = type_size * _LONE_PICTURE_HEIGHT_IN_EMS
        return centered(sharp_picture(picture, width, height, _SMALLEST_PICTURE_WIDTH), width)
    height = type_size * _PICTURE_HEIGHT_IN_EMS
    image = sharp_picture(picture, width * _PICTURES_LARGEST_SHARE, height, _SMALLEST_PICTURE_WIDTH)
    words_left = image.width + _GUTTER
    words = _words(look, about, width - words_left, type_size)
    both = side_by_side((0, image), (words_left, words))
    return both if both.width > width * _NEARLY_FULL_SHARE else centered(both, width)


def _words(look: Look, about: str, width: float, type_size: float) -> Block:
    """Lay out the words, in smaller type if one of them would otherwise be broken."""
    style = look.style("text", type_size)
    widest = widest_word_width(about, style)
    if widest > width:
        type_size = max(type_size * width / widest, _SMALLEST_TYPE)
    return stack(lay_out_typed_text(about, look, look.style("text", type_size), width, LEADING))
