"""A stop's sign shows what is to be found there: its picture, and the words about it."""

from generator.chapters.stop_marks import sharp_picture
from generator.drawing.blocks import Block, centered, gap, side_by_side, stack
from generator.drawing.look import Look
from generator.drawing.pen import MM
from generator.drawing.pictures import Picture
from generator.drawing.text import CENTER, LEADING, LEFT, widest_word_width
from generator.drawing.typed_text import lay_out_typed_text

_PICTURE_HEIGHT_IN_EMS = 7.5
_PANORAMA_ASPECT = 2
"""A picture that is this many times as wide as it is tall would be a sliver beside the words."""
_TYPE_SIZES_ALONE = (36, 32, 28, 24, 20, 16)
_PICTURES_SHARE_ALONE = 0.45
"""On a sign with no clue, the words shrink to leave the picture this share of the height."""
_PICTURES_LARGEST_SHARE = 0.46
_SMALLEST_PICTURE_WIDTH = 35 * MM
_GUTTER = 8 * MM
_SMALLEST_TYPE = 14
_NEARLY_FULL_SHARE = 0.85
"""What fills more of the width than this starts at the margin, and the rest is centered."""


def showcase_above_clues(
    look: Look, about: str | None, picture: Picture | None, width: float, type_size: float
) -> Block:
    """Return the picture beside the words, or above them if it is a panorama.

    The picture grows with the type size. With neither, the block has no height.
    """
    height = type_size * _PICTURE_HEIGHT_IN_EMS
    if picture is None or not about or picture.aspect >= _PANORAMA_ASPECT:
        return _picture_above(_words(look, about, width, type_size, CENTER), picture, width, height)
    image = sharp_picture(picture, width * _PICTURES_LARGEST_SHARE, height, _SMALLEST_PICTURE_WIDTH)
    words_left = image.width + _GUTTER
    words = _words(look, about, width - words_left, type_size, LEFT)
    both = side_by_side((0, image), (words_left, words))
    return both if both.width > width * _NEARLY_FULL_SHARE else centered(both, width)


def showcase_alone(
    look: Look, about: str | None, picture: Picture | None, width: float, height: float
) -> Block | None:
    """Return the picture above the words, as large as fits, or None if the words do not fit."""
    for type_size in _TYPE_SIZES_ALONE:
        words = _words(look, about, width, type_size, CENTER)
        height_left = height - words.height - _GUTTER
        is_last_try = type_size == _TYPE_SIZES_ALONE[-1]
        wanted = _SMALLEST_PICTURE_WIDTH if is_last_try else height * _PICTURES_SHARE_ALONE
        if height_left >= (wanted if picture else 0):
            return _picture_above(words, picture, width, height_left)
    return None


def _picture_above(words: Block, picture: Picture | None, width: float, height: float) -> Block:
    """Center any picture above the words, no taller than `height`."""
    if picture is None:
        return words
    image = centered(sharp_picture(picture, width, height, _SMALLEST_PICTURE_WIDTH), width)
    return stack([image, gap(_GUTTER), words]) if words.height else image


def _words(look: Look, about: str | None, width: float, type_size: float, align: float) -> Block:
    """Lay out the words, in smaller type if one of them would otherwise be broken."""
    if not about:
        return gap(0)
    style = look.style("text", type_size)
    widest = widest_word_width(about, style)
    if widest > width:
        type_size = max(type_size * width / widest, _SMALLEST_TYPE)
    return stack(
        lay_out_typed_text(about, look, look.style("text", type_size), width, LEADING, align)
    )
