"""Reads the text of one cell as a score or a name. web/shared/cells.js repeats it for the page."""

import re
import unicodedata
from functools import lru_cache

Cell = int | str | None
"""A cell holds a number, text that is not a number, or nothing."""

ZERO_MARKS = {"-", "/", "x", "\\", "--", "×", "✗", "✕"}
"""Players strike out a box with these marks, which count as 0."""
NUMBER = re.compile(r"'?([+-]?(?:[1-9][0-9]{0,2}(?:[, ][0-9]{3}){1,2}|[0-9]{1,9}))(?:[.,]0*)?")
"""This matches a whole number such as 59, '59, 59.0 or 1,250. Its group has the sign and digits."""
TICKS = re.compile(r"(?:[xX/\\×✗✕✓✔√][ ,]*\ufe0f?){1,20}")
"""This matches a run of check marks. In a joker's row, each may stand for one bonus."""
DASH = re.compile(r"[\u2010-\u2015\u2212]")
"""This matches the typographic dashes that stand for a hyphen or a minus sign."""
INVISIBLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
)
"""This matches the control and formatting characters that a spreadsheet does not show."""

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


# Cards repeat the same few scores, so nearly every cell of a large file is found in the cache.
@lru_cache(maxsize=8192)
def read_cell(text: str) -> Cell:
    """Return the number that a cell's text stands for, else its visible text, or None if blank."""
    visible = _visible_text(text)
    normalized = unicodedata.normalize("NFKC", visible)
    normalized = DASH.sub("-", normalized)
    if normalized.casefold().removeprefix("'") in ZERO_MARKS:
        return 0
    if number := NUMBER.fullmatch(normalized):
        without_separators = re.sub("[, ]", "", number[1])
        return int(without_separators)
    return visible or None


def read_name(text: str) -> str:
    """Return a name with single spaces, no invisible characters and no guard from `as_csv_text`."""
    # Most names are plain ASCII, and need none of the slower steps below.
    if text.isascii() and text[:1].isalnum() and text.isprintable():
        return " ".join(text.split())
    normalized = unicodedata.normalize("NFC", _visible_text(text))
    name = " ".join(normalized.split())
    if name.startswith("'") and _looks_like_formula(name):
        return name[1:]
    return name


def is_figure(text: str) -> bool:
    """Tell whether a cell's text reads as a whole number."""
    return isinstance(read_cell(text), int)


def is_words(text: str) -> bool:
    """Tell whether a cell's text is neither blank nor a whole number."""
    return isinstance(read_cell(text), str)


def as_csv_text(text: str) -> str:
    """Put an apostrophe before text that a spreadsheet would take for a formula.

    `read_name` takes the apostrophe away again.
    """
    return f"'{text}" if _looks_like_formula(text) else text


def _looks_like_formula(text: str) -> bool:
    """Tell whether the text starts as a formula does, after any leading apostrophes."""
    return text.lstrip("'").startswith(_FORMULA_STARTS)


def _visible_text(text: str) -> str:
    """Return a cell's text as a spreadsheet shows it, with no spaces around it."""
    text = INVISIBLE.sub("", text).strip()
    # Some programs export 59 as ="59".
    if text.startswith('="') and text.endswith('"'):
        return text[2:-1].strip()
    return text
