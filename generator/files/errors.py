"""Describes a user's mistakes, as opposed to bugs."""

from dataclasses import KW_ONLY, dataclass, field
from typing import NamedTuple


@dataclass(frozen=True)
class Fault:
    """A fault is one thing that is wrong on one line of a file."""

    file: str
    line: int
    message: str
    """A `Message` here also keeps the cause and the mend apart, for the studio's forms."""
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
    place: tuple[str | int, ...] = ()
    """These keys and list positions lead to the value that is meant, if they are known."""

    def fault(self, message: str, *, is_warning: bool = False, is_lint_only: bool = False) -> Fault:
        """Return a fault that lies here."""
        return Fault(
            self.file,
            self.line,
            message,
            is_warning=is_warning,
            is_lint_only=is_lint_only,
            place=self.place,
        )


class ScorepadError(Exception):
    """The job cannot be done. The message says where, why and how to mend it."""


class FaultyFileError(ScorepadError):
    """A ruleset or an event has errors. All of them are in `faults`."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(map(str, self.faults))
