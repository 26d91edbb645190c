"""Free texts are the sentences that a designer writes in a ruleset, such as a tip or a hint."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.files.document import Place
from generator.rules.format import Ruleset

SINGLE_TEXT_KEYS = ("tagline", "intro", "closing")
"""Each of these keys holds one text, in a ruleset and in a translation alike."""
TEXT_LIST_KEYS = ("steps", "notes", "tips")
"""Each of these keys holds a list of texts, in a ruleset and in a translation alike."""
CATEGORY_TEXT_KEYS = ("text", "hint")
"""Each of these keys holds one text of a category."""


class FreeText(NamedTuple):
    """This is one of a designer's texts, with its place in the ruleset."""

    place: Place
    text: str
    category: int | None = None
    """This is the index of the category that the text belongs to, if it belongs to one."""


def free_texts(ruleset: Ruleset) -> Iterator[FreeText]:
    """Yield each free text of the ruleset. A key that was left out gives an empty text."""
    for key in SINGLE_TEXT_KEYS:
        yield FreeText((key,), getattr(ruleset, key) or "")
    for key in TEXT_LIST_KEYS:
        for index, text in enumerate(getattr(ruleset, key)):
            yield FreeText((key, index), text)
    for index, line in enumerate(ruleset.chart):
        yield FreeText(("chart", index, "text"), line.text)
    for index, category in enumerate(ruleset.categories):
        for key in CATEGORY_TEXT_KEYS:
            text = getattr(category, key) or ""
            yield FreeText(("categories", index, key), text, category=index)
