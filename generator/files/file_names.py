"""Makes file names that are safe on every system."""

import re
import unicodedata
from collections.abc import Iterable

_UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "'": "", "’": ""})
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(text: str, fallback: str = "untitled") -> str:
    """A file name that is safe on every system."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_UNACCENTED))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    name = "-".join(re.findall(r"[a-z0-9]+", plain))[:50].strip("-") or fallback
    return f"{name}-1" if _WINDOWS_DEVICE.fullmatch(name) else name


def distinct_slugs(texts: Iterable[str], fallback: str) -> list[str]:
    names: list[str] = []
    for text in texts:
        name = base = slug(text, fallback)
        number = 1
        while name in names:
            number += 1
            name = f"{base}-{number}"
        names.append(name)
    return names
