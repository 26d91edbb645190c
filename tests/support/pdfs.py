"""What a printer and a reader see in a PDF."""

import re
from functools import lru_cache
from io import BytesIO
from itertools import combinations
from pathlib import Path

import pikepdf
import pypdfium2

from tests.support.quick_pages import quick_pages

MM = 72 / 25.4


def _bytes(pdf):
    return pdf if isinstance(pdf, bytes) else Path(pdf).read_bytes()


def page_texts(pdf):
    with pypdfium2.PdfDocument(_bytes(pdf)) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def all_text(pdf):
    return " ".join(page_texts(pdf))


def pages(pdf):
    return _parsed(_bytes(pdf))


@lru_cache(maxsize=2)
def _parsed(data):
    return quick_pages(data)


def picture(pdf, page=0, dpi=100):
    with pypdfium2.PdfDocument(_bytes(pdf)) as document:
        return document[page].render(dpi / 72).to_pil().convert("RGB")


def unembedded_fonts(pdf):
    with pikepdf.open(BytesIO(_bytes(pdf))) as document:
        dictionaries = [item for item in document.objects if isinstance(item, pikepdf.Dictionary)]
        fonts = [item for item in dictionaries if item.get("/Type") == "/Font"]
        assert fonts
        return [str(f.BaseFont) for f in fonts if "/FontFile2" not in f.get("/FontDescriptor", {})]


def color_operators(pdf):
    """The RGB colors that are set anywhere in the file."""
    with pikepdf.open(BytesIO(_bytes(pdf))) as document:
        streams = [item for item in document.objects if isinstance(item, pikepdf.Stream)]
        drawings = [s.read_bytes() for s in streams if "/Length1" not in s and "/Width" not in s]
    found = re.findall(rb"([\d.]+) ([\d.]+) ([\d.]+) (?:rg|RG)\b", b"\n".join(drawings))
    return {tuple(map(float, color)) for color in found}


def print_faults(pdf, most_pages=None):
    """Small type, thin lines, ink near the edge and text that overlaps text or a rule."""
    faults = []
    for page in pages(pdf)[:most_pages]:
        letters = [char for char in page.chars if char["text"].strip()]
        assert letters
        shapes = (
            page.rects + page.curves + [line for line in page.lines if not is_cut_mark(line, page)]
        )
        for item in letters + shapes + page.images:
            gaps = item["x0"], item["top"], page.width - item["x1"], page.height - item["bottom"]
            if min(gaps) < 6 * MM:
                faults.append(f"near the edge: {item.get('text', item['object_type'])}")
        faults += [f"small: {char['text']}" for char in letters if char["size"] < 6.99]
        faults += [
            "thin line" for shape in shapes if shape["stroke"] and shape["linewidth"] < 0.499
        ]
        # The boxes of a tilted die's two digits cross, though their ink does not.
        level = [char for char in letters if abs(char["matrix"][1]) < 0.01]
        faults += _overlaps(level, page.lines)
    return faults


def is_cut_mark(line, page):
    on_a_cut = abs(line["x0"] - page.width / 2) < 0.1 or abs(line["top"] - page.height / 2) < 0.1
    return on_a_cut and max(line["width"], line["height"]) < 9 * MM


def _overlaps(letters, lines):
    def ink(item):
        """Without the space that a font keeps around its letters."""
        slack = item["height"] * 0.12 if "text" in item else 0
        return item["x0"], item["top"] + slack, item["x1"], item["bottom"] - slack

    squares = {}
    for item in letters + lines:
        left, top, right, bottom = ink(item)
        for x in range(int(left // 12), int(right // 12) + 1):
            for y in range(int(top // 12), int(bottom // 12) + 1):
                squares.setdefault((x, y), []).append((left, top, right, bottom, item.get("text")))
    return [
        f"overlap: {a[4]} and {b[4] or 'a line'}"
        for items in squares.values()
        for a, b in combinations(items, 2)
        if a[4] and a[2] - 0.3 > b[0] and b[2] - 0.3 > a[0] and a[3] > b[1] and b[3] > a[1]
    ]


def cells(pdf):
    """The width and height of each space between a pad's column lines."""
    page = pages(pdf)[0]
    uprights = [line for line in page.lines if line["width"] == 0 and not is_cut_mark(line, page)]
    frames = [rect for rect in page.rects if rect["stroke"]]
    edges = sorted({round(x, 2) for x in [u["x0"] for u in uprights] + [f["x1"] for f in frames]})
    return [(next(x for x in edges if x > u["x0"] + 0.1) - u["x0"], u["height"]) for u in uprights]
