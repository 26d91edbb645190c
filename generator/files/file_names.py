"""Makes file names that are safe on every system."""

import re
import unicodedata
from collections.abc import Iterable

# Unicode does not split these letters into a plain one and an accent.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe"})
_APOSTROPHE = re.compile("['’]")
# Several slugs may be joined in one name, and systems limit a name's length.
_LONGEST_SLUG = 50
# Windows keeps these names for devices, whatever their ending.
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(text: str, fallback: str = "untitled") -> str:
    """Return text as a file name of a to z, digits and hyphens, or `fallback` if none is left."""
    plain_text = _in_plain_letters(_APOSTROPHE.sub("", text))
    words = re.findall(r"[a-z0-9]+", plain_text)
    name = "-".join(words)[:_LONGEST_SLUG].strip("-") or fallback
    if _WINDOWS_DEVICE.fullmatch(name):
        return f"{name}-1"
    return name


def distinct_slugs(texts: Iterable[str], fallback: str) -> list[str]:
    """Return a slug for each text, with a number added to any that an earlier text has taken."""
    names: list[str] = []
    for text in texts:
        unnumbered = slug(text, fallback)
        name = unnumbered
        number = 1
        while name in names:
            number += 1
            name = f"{unnumbered}-{number}"
        names.append(name)
    return names


def _in_plain_letters(text: str) -> str:
    """Return text in lower case and without accents."""
    lower_case = text.casefold().translate(_PLAIN_LETTERS)
    accents_apart = unicodedata.normalize("NFKD", lower_case)
    return "".join(character for character in accents_apart if not unicodedata.combining(character))
