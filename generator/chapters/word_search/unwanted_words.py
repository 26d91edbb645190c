"""No rude word may turn up by chance in a word search. This module knows which words those are."""

from functools import cache

from generator.files.shipped import TEMPLATES
from generator.game.name_matching import name_key


@cache
def unwanted_words() -> list[str]:
    """Return the words that a grid must not spell by chance."""
    lines = (TEMPLATES / "unwanted-words.txt").read_text(encoding="utf-8").splitlines()
    return [word for line in lines if not line.startswith("#") for word in line.split()]


@cache
def without_accent(letter: str) -> str:
    """Return the letter as a plain capital, since an accent does not make a word less rude."""
    return name_key(letter).upper()
