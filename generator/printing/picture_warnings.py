"""A picture gets a warning if it prints blurred, or otherwise than its file has it."""

from collections.abc import Iterable, Iterator
from math import ceil
from pathlib import Path
from typing import NamedTuple

from generator.drawing.pictures import LEAST_SHARP_DPI, Picture
from generator.files.errors import Fault, FileLine
from generator.files.message_words import quoted
from generator.files.messages import Message

_BLURRED_BELOW_DPI = LEAST_SHARP_DPI - 0.5
"""A warning rounds the figure, so it spares a picture whose figure would round up to the limit."""


class UsedPicture(NamedTuple):
    """A used picture is remembered with its file, and with the line that asked for it."""

    picture: Picture
    path: Path
    file_line: FileLine


def picture_warnings(pictures: Iterable[UsedPicture]) -> Iterator[Fault]:
    """Yield each picture's own warnings, and one if it has been drawn too large for its pixels."""
    for picture, path, file_line in pictures:
        messages = [Message.of(warning).after(f"{path.name}:") for warning in picture.warnings]
        if picture.lowest_dpi < _BLURRED_BELOW_DPI:
            messages.append(_blurred_message(picture, path.name))
        for message in messages:
            yield file_line.fault(message, is_warning=True)


def _blurred_message(picture: Picture, name: str) -> Message:
    cause = (
        f"{quoted(name)} prints at {picture.lowest_dpi:.0f} pixels to the inch, and "
        f"under {LEAST_SHARP_DPI} looks blurred."
    )
    if picture.is_vector:
        return Message(cause, "Export it again, on a page no larger than its artwork.")
    needed_width = ceil(picture.width_in_pixels * LEAST_SHARP_DPI / picture.lowest_dpi)
    return Message(cause, f"Use one at least {needed_width:,} pixels wide.")
