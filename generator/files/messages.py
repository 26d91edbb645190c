"""Holds a message's cause and its mend apart, so that each front end can word them for itself.

The terminal speaks to someone who edits a file, and names keys. The studio speaks to someone who
fills in a form, and names its labels. A message is written once, and marks the words that differ:

    Message(
        f"{quoted(name)} has no stop.",
        in_file_or_form("List some, as in stops: [a, b].", f"Add one under {key_name('stops')}."),
    )
"""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Self

from generator.files.message_words import quoted

# Unicode keeps these characters for a program's own use, so they stand for nothing in a text.
_KEY_START = "\ufdd0"
_KEY_END = "\ufdd1"
_FILE_WORDS_START = "\ufdd2"
_FORM_WORDS_START = "\ufdd3"
_FORM_WORDS_END = "\ufdd4"
_KEY = re.compile(f"{_KEY_START}(?P<key>.*?){_KEY_END}")
_TWO_WORDINGS = re.compile(
    f"{_FILE_WORDS_START}(?P<in_file>.*?){_FORM_WORDS_START}(?P<in_form>.*?){_FORM_WORDS_END}",
    re.DOTALL,
)

FILL_IT_IN = "Fill it in."
"""A form says this of a missing value. The studio fits it to the field, as in "Add a chapter."."""


class Message(str):
    """A message is the text that the terminal prints, and it remembers its cause and its mend.

    It goes wherever text does: into a fault, a ScorepadError or a validator's ValueError. Text that
    is joined to it or cut from it is plain text again, so use `after` to put words before it.
    """

    __slots__ = ("cause", "mend")
    cause: str
    """This says what is wrong."""
    mend: str
    """This says what to do about it. It may be empty."""

    def __new__(cls, cause: str, mend: str = "") -> Self:
        """Make a message from words that may hold the marks of this module's functions."""
        marked_text = f"{cause} {mend}" if mend else cause
        file_words = _TWO_WORDINGS.sub(r"\g<in_file>", marked_text)
        text = _KEY.sub(r"\g<key>", file_words)
        message = super().__new__(cls, text.rstrip(" "))
        message.cause = cause
        message.mend = mend
        return message

    def __str__(self) -> str:
        """Return the message itself, so that `str(error)` keeps the cause and the mend."""
        return self

    @classmethod
    def of(cls, text: str) -> "Message":
        """Return text as a message. Plain text is all cause, and reads the same everywhere."""
        return text if isinstance(text, Message) else cls(text)

    def after(self, subject: str) -> "Message":
        """Return the message with some words, such as its subject, put before its cause."""
        return Message(f"{subject} {self.cause}", self.mend)

    def without_path(self, path: str) -> "Message":
        """Return the message without a file's path and colon at its start, if it has them."""
        cause = self.cause
        for start in (f"{path}: ", f"{path_name(path)}: ", in_file_or_form(f"{path}: ")):
            cause = cause.removeprefix(start)
        return Message(cause, self.mend)

    def in_form(self, label_of: Callable[[str], str]) -> tuple[str, str]:
        """Return the cause and the mend as a form words them, given the label of each key."""

        def worded(marked_text: str) -> str:
            form_words = _TWO_WORDINGS.sub(r"\g<in_form>", marked_text)
            return _KEY.sub(lambda found: label_of(found["key"]), form_words).strip()

        return worded(self.cause), worded(self.mend)


def key_name(key: str) -> str:
    """Mark a key within a `Message`. A form shows its label."""
    return f"{_KEY_START}{key}{_KEY_END}"


def quoted_key(key: str) -> str:
    """Mark a key within a `Message`, where the terminal puts it in quotes."""
    return in_file_or_form(quoted(key), key_name(key))


def in_file_or_form(in_file: str, in_form: str = "") -> str:
    """Mark words within a `Message` that a form says in another way, or leaves out.

    Either wording may hold a `key_name`, but none of this module's other marks.
    """
    return f"{_FILE_WORDS_START}{in_file}{_FORM_WORDS_START}{in_form}{_FORM_WORDS_END}"


def key_with_value(key: str, value: object) -> str:
    """Mark a key and the value to set it to, as in "turns: 5", within a `Message`."""
    return in_file_or_form(f"{key}: {value}", f"{key_name(key)} to {value}")


def missing_key_message(key: str, owner: str | None) -> Message:
    """Return the message for a key that must be given, in the item with this name if it has one."""
    from_where = f" from {quoted(owner)}" if owner is not None else ""
    state = in_file_or_form(f"missing{from_where}", "empty")
    mend = in_file_or_form("Add it, with a value.", FILL_IT_IN)
    return Message(f"{quoted_key(key)} is {state}.", mend)


def path_name(path: Path | str) -> str:
    """Mark a file's path within a `Message`. A form shows the file's name alone."""
    return in_file_or_form(str(path), Path(path).name)
