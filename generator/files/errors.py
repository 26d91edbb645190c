"""Describes a user's mistakes, as opposed to bugs, and helps to word their messages."""

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

_ELLIPSIS = "..."
# Comparing texts is slow when they are long, and no name is longer than this.
_MOST_LETTERS_COMPARED = 100
# A name that is less alike than this, from 0 to 1, is not offered as what was meant.
_LEAST_LIKENESS = 0.65
# A longer list would bury the message.
_MOST_CHOICES_SHOWN = 20


@dataclass(frozen=True)
class Fault:
    """A fault is one thing that is wrong on one line of a file."""

    file: str
    line: int
    message: str
    _: KW_ONLY
    is_warning: bool = False
    is_lint_only: bool = False
    """This is set on a warning about what may well be meant, which only `lint` shows."""
    place: tuple[str | int, ...] = field(default=(), compare=False)
    """These keys and list positions lead to the fault, if they are known."""

    def __str__(self) -> str:
        label = "warning: " if self.is_warning else ""
        return f"{self.file}:{self.line}: {label}{self.message}"


class FileLine(NamedTuple):
    """This names one line of one file."""

    file: str
    line: int = 1


class ScorepadError(Exception):
    """The job cannot be done. The message says where, why and how to mend it."""


class FaultyFileError(ScorepadError):
    """A ruleset or an event has errors. All of them are in `faults`."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))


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
