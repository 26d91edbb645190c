"""The words of a PDF page that can be seen, so that its picture can still be searched."""

from collections.abc import Iterator
from ctypes import addressof
from itertools import groupby
from typing import Any

import pypdfium2
from PIL import Image, ImageChops

from generator.drawing.page_pictures import Word

raw = pypdfium2.raw
_PIXELS = 1400
_CONTRAST = 48
"""Of 255. Fainter ink is taken for hidden."""
_LEAST_INK = 3
"""In pixels, so that type too small to read is left out."""
_Box = tuple[int, int, int, int]


def printed(page: pypdfium2.PdfPage, pixels: int, **options: bool) -> Image.Image:
    bitmap = page.render(pixels / max(page.get_size()), optimize_mode="print", **options)
    image: Image.Image = bitmap.to_pil()
    return image


def seen_words(page: pypdfium2.PdfPage) -> list[Word]:
    """A word is left out unless its own ink shows in each letter. This spoils `page`."""
    texts = [text.raw for text in page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT])]
    if not texts:
        return []
    for text in texts:  # a mark may stand other words in for those that are drawn
        for _ in range(raw.FPDFPageObj_CountMarks(text)):
            mark = raw.FPDFPageObj_GetMark(text, 0)
            raw.FPDFPageObjMark_RemoveParam(text, mark, b"ActualText")
    owners, colors = _ink_by_owner(page, texts)
    words = []
    for is_letter, run in groupby(_letters(page, owners.size), lambda item: bool(item[0].strip())):
        letters = list(run)
        if is_letter and all(_shows(owners, box, colors.get(text)) for _, box, text in letters):
            lefts, tops, rights, bottoms = zip(*(box for _, box, _ in letters), strict=True)
            across, down = owners.size
            box = min(lefts) / across, min(tops) / down, max(rights) / across, max(bottoms) / down
            words.append(Word("".join(letter for letter, _, _ in letters), *box))
    return words


def _ink_by_owner(
    page: pypdfium2.PdfPage, texts: list[Any]
) -> tuple[Image.Image, dict[int, tuple[int, ...]]]:
    """Where text changes the page, each run of it in a color of its own. Elsewhere, black."""
    as_seen = printed(page, _PIXELS, no_smoothtext=True, no_smoothpath=True).convert("RGB")
    colors: dict[int, tuple[int, ...]] = {}
    for number, text in enumerate(texts, 1):
        color = colors[addressof(text.contents)] = tuple((number * 0x9E3779 % 2**24).to_bytes(3))
        raw.FPDFPageObj_SetFillColor(text, *color, 255)
    owners = printed(page, _PIXELS, no_smoothtext=True, no_smoothpath=True).convert("RGB")
    for text in texts:
        raw.FPDFPageObj_SetFillColor(text, 0, 0, 0, 0)
    bare = printed(page, _PIXELS, no_smoothtext=True, no_smoothpath=True).convert("RGB")
    change = ImageChops.difference(as_seen, bare).convert("L")
    inked = change.point(lambda value: 255 * (value >= _CONTRAST))
    return Image.composite(owners, Image.new("RGB", owners.size), inked), colors


def _letters(page: pypdfium2.PdfPage, size: tuple[int, int]) -> Iterator[tuple[str, _Box, int]]:
    """Each with its box in the picture, and the run of text that it is in."""
    text_page = page.get_textpage()
    to_picture = pypdfium2.PdfPosConv(page, (0, 0, *size, 0)).to_bitmap
    for index in range(text_page.count_chars()):
        left, bottom, right, top = text_page.get_charbox(index)
        (x1, y1), (x2, y2) = to_picture(left, top), to_picture(right, bottom)
        box = min(x1, x2), min(y1, y2), max(x1, x2) + 1, max(y1, y2) + 1
        text = raw.FPDFText_GetTextObject(text_page, index)
        code = min(raw.FPDFText_GetUnicode(text_page, index), 0x10FFFF)
        yield chr(code), box, addressof(text.contents) if text else 0


def _shows(owners: Image.Image, box: _Box, color: tuple[int, ...] | None) -> bool:
    left, top, right, bottom = box
    if min(left, top) < 0 or right > owners.width or bottom > owners.height:
        return False
    counts = owners.crop(box).getcolors(2**16) or []
    return any(found == color and count >= _LEAST_INK for count, found in counts)
