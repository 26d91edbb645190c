"""Words the parts that many messages share: a quoted text, a suggestion, the system's reason."""

from collections.abc import Iterable
from difflib import get_close_matches

_ELLIPSIS = "..."
# Comparing texts is slow when they are long, and no name is longer than this.
_MOST_LETTERS_COMPARED = 100
# A name that is less alike than this, from 0 to 1, is not offered as what was meant.
_LEAST_LIKENESS = 0.65
# A longer list would bury the message.
_MOST_CHOICES_SHOWN = 20


def quoted(value: object, width: int = 60) -> str:
    """Return a user's text on one line and in quotes, cut short if it is longer than `width`."""
    text = " ".join(str(value).split())
    if len(text) > width:
        text = text[: width - len(_ELLIPSIS)] + _ELLIPSIS
    return f'"{text}"'


def closest_name(typed: str, known: Iterable[str]) -> str | None:
    """Return the known name that is most like what was typed, or None if none is close."""
    by_lower_case = {name.casefold(): name for name in known}
    wanted = typed.casefold()[:_MOST_LETTERS_COMPARED]
    matches = get_close_matches(wanted, by_lower_case, n=1, cutoff=_LEAST_LIKENESS)
    return by_lower_case[matches[0]] if matches else None


def suggestion_for(typed: str, known: Iterable[str]) -> str:
    """Return a sentence that offers the name which was probably meant, or else lists them all."""
    names = list(known)
    if meant := closest_name(typed, names):
        return f"Did you mean {quoted(meant)}?"
    if not names:
        return "There are none to choose from."
    choices = ", ".join(names[:_MOST_CHOICES_SHOWN])
    if len(names) > _MOST_CHOICES_SHOWN:
        choices += " and others"
    return f"Choose from: {choices}."


def system_reason(error: OSError) -> str:
    """Return the system's words for an error in lower case, such as "permission denied"."""
    return (error.strerror or str(error)).lower()
