"""Makes file names that are safe on every system."""

import re
import unicodedata
from collections.abc import Iterable

from anyascii import anyascii

_APOSTROPHE = re.compile("['’]")
# Several slugs may be joined in one name, and systems limit a name's length.
_LONGEST_SLUG = 50
# Windows keeps these names for devices, whatever their ending.
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(text: str, fallback: str = "untitled") -> str:
    """Return text as a file name of a to z, digits and hyphens, or `fallback` if none is left.

    Letters of other alphabets are spelled out, and a long name is cut short. A name that Windows
    keeps for a device gets "-1" added.
    """
    plain_text = _APOSTROPHE.sub("", _in_plain_letters(text))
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
    """Return text in lower case, with its letters of any alphabet spelled in a to z."""
    lower_case = unicodedata.normalize("NFC", text).casefold()
    # Signs are left to divide words, since anyascii would spell "°" as "deg".
    spelled = "".join(
        anyascii(character).lower() if character.isalpha() else character
        for character in lower_case
    )
    accents_apart = unicodedata.normalize("NFKD", spelled)
    return "".join(character for character in accents_apart if not unicodedata.combining(character))
