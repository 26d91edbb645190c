"""A hunt is spoiled if a player can read an answer in the playbook without going to look for it."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from generator.chapters.letter_boxes import letters_of
from generator.files.document import Document, Place
from generator.files.message_words import quoted
from generator.files.messages import Message

_FEWEST_LETTERS = 3
"""A shorter answer, such as A or 12, turns up in other texts by chance."""


class PrintedText(NamedTuple):
    """These words of the event file are printed where every player reads them."""

    words: str | None
    place: Place
    description: str
    """A warning starts with this, as in "This question"."""


def warn_of_giveaways(answer: str, texts: Iterable[PrintedText], document: Document) -> None:
    """Warn of each text that has the answer, or its plural, as whole words."""
    letters = letters_of(answer)
    if len(letters) < _FEWEST_LETTERS:
        return
    with_any_spacing = r"\W*".join(letters)
    pattern = re.compile(rf"\b{with_any_spacing}(?:e?s)?\b", re.IGNORECASE)
    for text in texts:
        if text.words and pattern.search(text.words):
            cause = f"{text.description} gives away the hunt's answer {quoted(answer)}."
            document.add_warning(text.place, Message(cause, "Reword it, unless that is meant."))
