"""Says what to type on the command line to give an answer to a doubt."""

from typing import NamedTuple

from generator.checking.doubt import VALUE_TO_COME, Answer
from generator.wording.numbers_and_lists import listed

_LONGEST_FLAGS = 300
"""Past this many characters, editing the file is less work than typing the flags."""


class TypedAnswer(NamedTuple):
    """Holds an answer's flags as they are typed, and a hint about them. Either may be empty."""

    flags: str
    hint: str


def how_to_give(answer: Answer) -> TypedAnswer:
    """Return the flags that give an answer, with a hint that names the values to fill in."""
    words = [word if word.startswith("--") else f'"{word}"' for word in answer.flags]
    flags = " ".join(words)
    if len(flags) >= _LONGEST_FLAGS:
        return TypedAnswer("", "Edit the file, or take the flags from --json.")
    if not answer.prompts:
        return TypedAnswer(flags, "")
    if VALUE_TO_COME in answer.flags:
        return TypedAnswer(flags, f"In place of {VALUE_TO_COME}, name that file.")
    each = "each " if len(answer.prompts) > 1 else ""
    return TypedAnswer(flags, f"In place of {each}{VALUE_TO_COME}, give: {listed(answer.prompts)}.")
