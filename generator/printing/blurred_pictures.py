"""A picture that prints with too few pixels to the inch gets a warning."""

from collections.abc import Iterable, Iterator
from math import ceil
from pathlib import Path
from typing import NamedTuple

from generator.drawing.pictures import LEAST_SHARP_DPI, Picture
from generator.files.errors import Fault, FileLine
from generator.files.message_words import quoted

_BLURRED_BELOW_DPI = LEAST_SHARP_DPI - 0.5
"""A warning rounds the figure, so it spares a picture whose figure would round up to the limit."""


class UsedPicture(NamedTuple):
    """A used picture is remembered with its file, and with the line that asked for it."""

    picture: Picture
    path: Path
    file_line: FileLine


def blurred_picture_warnings(pictures: Iterable[UsedPicture]) -> Iterator[Fault]:
    """Yield a warning for each picture that has been drawn too large for its pixels."""
    for picture, path, file_line in pictures:
        if picture.lowest_dpi >= _BLURRED_BELOW_DPI:
            continue
        needed_width = ceil(picture.width_in_pixels * LEAST_SHARP_DPI / picture.lowest_dpi)
        message = (
            f"{quoted(path.name)} prints at {picture.lowest_dpi:.0f} pixels to the inch, and "
            f"under {LEAST_SHARP_DPI} looks blurred. "
            f"Use one at least {needed_width:,} pixels wide."
        )
        yield Fault(file_line.file, file_line.line, message, is_warning=True)
