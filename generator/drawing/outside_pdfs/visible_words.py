"""This module finds the words that can be seen on a PDF page, so that its picture can be searched.

A word may be hidden behind other ink, even other text. So each of the page's text objects is given
a color of its own, and a letter counts as visible only if its object's color shows in its box.
"""

import sys
from collections.abc import Iterator, Sequence
from ctypes import addressof
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image, ImageChops

from generator.drawing.page_pictures import PageWord

raw = pypdfium2.raw

_LONG_SIDE_PIXELS = 1400
_LEAST_CONTRAST = 48
"""Ink that changes a pixel by less than this, out of 255, is taken for hidden."""
_LEAST_INKED_PIXELS = 3
"""A letter must ink this many pixels, so that type too small to read is left out."""
_COLOR_STEP = 0x9E3779
"""This number is odd, so its multiples go through every 24-bit color before any repeats."""

_TextObject = Any
"""This is a ctypes pointer to a run of text in PDFium. Its address tells it from the others."""
_RgbColor = tuple[int, ...]


class _PixelBox(NamedTuple):
    """A rectangle in a rendered page is measured in pixels from the top left."""

    left: int
    top: int
    right: int
    bottom: int


class _PageLetter(NamedTuple):
    """A character stands in a box on the rendered page, and belongs to one text object."""

    character: str
    box: _PixelBox
    object_address: int


class _InkMap(NamedTuple):
    """An ink map tells which text object inked each pixel of a page."""

    image: Image.Image
    """A pixel has its text object's color where text changes the page, and is black elsewhere."""
    color_by_address: dict[int, _RgbColor]


def render_as_printed(
    page: pypdfium2.PdfPage, long_side_pixels: int, **render_options: bool
) -> Image.Image:
    """Render a page as a viewer would print it, with this many pixels along its longer side."""
    scale = long_side_pixels / max(page.get_size())
    bitmap = page.render(scale, optimize_mode="print", **render_options)
    image: Image.Image = bitmap.to_pil()
    return image


def find_visible_words(page: pypdfium2.PdfPage) -> list[PageWord]:
    """Return the page's words, leaving out any that has a letter whose own ink does not show.

    This makes the page's text transparent, so render the page first.
    """
    text_objects = [found.raw for found in page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT])]
    if not text_objects:
        return []
    for text_object in text_objects:
        _remove_replacement_text(text_object)
    ink_map = _map_ink(page, text_objects)
    image_size = ink_map.image.size
    words = []
    page_letters = _letters_on(page, image_size)
    for is_space, run in groupby(page_letters, lambda letter: letter.character.isspace()):
        letters = list(run)
        if not is_space and all(_is_visible(letter, ink_map) for letter in letters):
            words.append(_join_into_word(letters, image_size))
    return words


def _remove_replacement_text(text_object: _TextObject) -> None:
    """Remove a text object's ActualText, which may stand other words in for those it draws."""
    for index in range(raw.FPDFPageObj_CountMarks(text_object)):
        mark = raw.FPDFPageObj_GetMark(text_object, index)
        raw.FPDFPageObjMark_RemoveParam(text_object, mark, b"ActualText")


def _map_ink(page: pypdfium2.PdfPage, text_objects: Sequence[_TextObject]) -> _InkMap:
    """Work out which text object inked each pixel, by rendering the page with its text recolored.

    The page's text is left transparent.
    """
    as_seen = _render_unsmoothed(page)

    color_by_address = {}
    for number, text_object in enumerate(text_objects, 1):
        color = tuple((number * _COLOR_STEP % 2**24).to_bytes(3))
        color_by_address[addressof(text_object.contents)] = color
        raw.FPDFPageObj_SetFillColor(text_object, *color, 255)
    color_coded = _render_unsmoothed(page)

    for text_object in text_objects:
        raw.FPDFPageObj_SetFillColor(text_object, 0, 0, 0, 0)
    without_text = _render_unsmoothed(page)

    contrast = ImageChops.difference(as_seen, without_text).convert("L")
    inked = contrast.point(lambda value: 255 if value >= _LEAST_CONTRAST else 0)
    black = Image.new("RGB", color_coded.size)
    return _InkMap(Image.composite(color_coded, black, inked), color_by_address)


def _render_unsmoothed(page: pypdfium2.PdfPage) -> Image.Image:
    """Render a page in RGB with hard edges, so that each inked pixel has its ink's exact color."""
    image = render_as_printed(page, _LONG_SIDE_PIXELS, no_smoothtext=True, no_smoothpath=True)
    return image.convert("RGB")


def _letters_on(page: pypdfium2.PdfPage, image_size: tuple[int, int]) -> Iterator[_PageLetter]:
    """Yield each character of the page's text, with its box in a rendering of this size."""
    text_page = page.get_textpage()
    to_pixels = pypdfium2.PdfPosConv(page, (0, 0, *image_size, 0)).to_bitmap
    for index in range(text_page.count_chars()):
        left, bottom, right, top = text_page.get_charbox(index)
        # The page may be rotated, so either corner may come first in the picture.
        x1, y1 = to_pixels(left, top)
        x2, y2 = to_pixels(right, bottom)
        box = _PixelBox(min(x1, x2), min(y1, y2), max(x1, x2) + 1, max(y1, y2) + 1)
        text_object = raw.FPDFText_GetTextObject(text_page, index)
        object_address = addressof(text_object.contents) if text_object else 0
        code_point = min(raw.FPDFText_GetUnicode(text_page, index), sys.maxunicode)
        yield _PageLetter(chr(code_point), box, object_address)


def _is_visible(letter: _PageLetter, ink_map: _InkMap) -> bool:
    """Tell whether a letter lies wholly on the page, and enough of its own ink shows in its box."""
    box = letter.box
    width, height = ink_map.image.size
    is_on_page = box.left >= 0 and box.top >= 0 and box.right <= width and box.bottom <= height
    if not is_on_page:
        return False
    own_color = ink_map.color_by_address.get(letter.object_address)
    color_counts = ink_map.image.crop(box).getcolors(maxcolors=2**16) or []
    return any(color == own_color and count >= _LEAST_INKED_PIXELS for count, color in color_counts)


def _join_into_word(letters: Sequence[_PageLetter], image_size: tuple[int, int]) -> PageWord:
    """Join letters into a word, whose edges are given as shares of the page."""
    width, height = image_size
    return PageWord(
        text="".join(letter.character for letter in letters),
        left=min(letter.box.left for letter in letters) / width,
        top=min(letter.box.top for letter in letters) / height,
        right=max(letter.box.right for letter in letters) / width,
        bottom=max(letter.box.bottom for letter in letters) / height,
    )
