"""Defines the errors of a check that a front end can do more with than print them."""

from collections.abc import Sequence

from generator.checking.doubt import Answer, GivenOption
from generator.files.errors import ScorepadError


class UnclearFileError(ScorepadError):
    """A file cannot be read until the person has given one of these answers."""

    def __init__(self, message: str, answers: Sequence[Answer]) -> None:
        super().__init__(message)
        self.answers = answers


class UnusableOptionError(ScorepadError):
    """What was given to --map or --skip names nothing in these files or in this game."""

    def __init__(self, message: str, option: GivenOption) -> None:
        super().__init__(message)
        self.option = option
