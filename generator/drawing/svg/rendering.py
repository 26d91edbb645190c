"""This module renders an SVG, once its links and its text have been checked."""

import re
from io import BytesIO
from xml.etree.ElementTree import Element, tostring

import resvg_py
from PIL import Image

from generator.drawing.print_colors import LONGEST_SIDE_IN_PIXELS
from generator.drawing.svg.elements import SAVE_AS_PNG, parse_svg
from generator.drawing.svg.links import check_links
from generator.drawing.svg.live_text import FONT_FAMILY, FONT_FILES, check_text
from generator.files.errors import ScorepadError
from generator.files.messages import Message

_SVG_DPI = 96
_PIXELS_PER_UNIT = {
    "": 1,
    "px": 1,
    "in": _SVG_DPI,
    "cm": _SVG_DPI / 2.54,
    "mm": _SVG_DPI / 25.4,
    "pt": _SVG_DPI / 72,
    "pc": _SVG_DPI / 6,
}
_NUMBER = r"[-+]?(?:\d{1,30}\.?\d{0,30}|\.\d{1,30})(?:[eE][-+]?\d{1,2})?"
_LENGTH = re.compile(rf"\s*(?P<amount>{_NUMBER})(?P<unit>[a-z]*)\s*")
_NUMBERS_IN_A_VIEW_BOX = 4
_CANNOT_BE_DRAWN = Message("Cannot read this picture: the SVG cannot be drawn.", SAVE_AS_PNG)


def render_svg(data: bytes) -> tuple[Image.Image, list[str]]:
    """Return an SVG as an image with a clear background, and any warnings about it."""
    root = parse_svg(data)
    inner_roots = check_links(root)
    warnings = check_text([root, *inner_roots])
    _enlarge(root)
    try:
        # The renderer is given the elements that were checked, and not the file.
        png = resvg_py.svg_to_bytes(
            svg_string=tostring(root, encoding="unicode"),
            width=LONGEST_SIDE_IN_PIXELS,
            height=LONGEST_SIDE_IN_PIXELS,
            dpi=_SVG_DPI,
            skip_system_fonts=True,
            font_files=[str(path) for path in FONT_FILES],
            font_family=FONT_FAMILY,
            # The renderer turns to this family for any font that it lacks.
            serif_family=FONT_FAMILY,
        )
    except BaseException as error:
        # A failure in the renderer's Rust code is raised as a class that cannot be imported.
        if isinstance(error, ValueError) or type(error).__name__ == "PanicException":
            raise ScorepadError(_CANNOT_BE_DRAWN) from None
        raise
    return Image.open(BytesIO(png)), warnings


def _enlarge(root: Element) -> None:
    """Give an SVG its final size, since the renderer would round a small one out of shape."""
    width = _length_in_pixels(root.get("width", ""))
    height = _length_in_pixels(root.get("height", ""))
    view_box = [float(number) for number in re.findall(_NUMBER, root.get("viewBox", ""))]
    if width and height and not view_box:
        root.set("viewBox", f"0 0 {width} {height}")
    elif not (width and height) and len(view_box) == _NUMBERS_IN_A_VIEW_BOX:
        _, _, width, height = view_box
    if width > 0 and height > 0:
        scale = LONGEST_SIDE_IN_PIXELS / max(width, height)
        root.set("width", str(max(round(width * scale), 1)))
        root.set("height", str(max(round(height * scale), 1)))


def _length_in_pixels(typed: str) -> float:
    """Return a length such as 3in in pixels, or 0 if it is missing or relative."""
    length = _LENGTH.fullmatch(typed)
    if length is None:
        return 0
    return float(length["amount"]) * _PIXELS_PER_UNIT.get(length["unit"], 0)
