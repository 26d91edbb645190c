"""Starts an xlsx workbook with the settings that the entry sheet and the results share."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from io import BytesIO

from xlsxwriter import Workbook

from generator.game.game import Game
from generator.game.provenance import unstamped_record_of

HEADING_FORMAT = {
    "bold": True,
    "bottom": 1,
    "bg_color": "#E8E8E8",
    "text_wrap": True,
    "valign": "top",
}

_WRITER_OPTIONS = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
"""Text stays text, even where it looks like a formula or a link."""
_CREATION_DATE = datetime(2000, 1, 1)
"""A fixed date keeps the bytes the same from build to build."""


@contextmanager
def new_workbook(file: BytesIO, title: str, game: Game) -> Iterator[Workbook]:
    """Give an empty workbook that records its game, and write it to `file` at the end."""
    with Workbook(file, _WRITER_OPTIONS) as workbook:
        properties = {
            "title": title,
            "keywords": unstamped_record_of(game),
            "created": _CREATION_DATE,
        }
        workbook.set_properties(properties)
        yield workbook
