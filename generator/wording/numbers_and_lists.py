"""These functions write numbers and lists as a person does, in English."""

from collections.abc import Iterable, Sequence

_NUMBER_WORDS = (
    "no",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
    "eleven",
    "twelve",
)

# A shorter run of values is short enough to write out in full.
_FEWEST_VALUES_FOR_A_DASH = 4
_FEWEST_VALUES_FOR_AN_ELLIPSIS = 8
# This many values show the reader what the step is.
_VALUES_BEFORE_AN_ELLIPSIS = 3


def spelled(number: int) -> str:
    """Return a number up to twelve as a word, with "no" for 0. Return any other in digits."""
    if 0 <= number < len(_NUMBER_WORDS):
        return _NUMBER_WORDS[number]
    return str(number)


def counted(number: int, noun: str, plural: str = "") -> str:
    """Return a number with its noun: "1 turn" or "1,200 turns". Give an irregular `plural`."""
    if abs(number) != 1:
        noun = plural or f"{noun}s"
    return f"{number:,} {noun}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    """Join one or more items as in a sentence: "a, b and c"."""
    *all_but_last, last = map(str, items)
    if not all_but_last:
        return last
    return f"{', '.join(all_but_last)} {conjunction} {last}"


def with_minus_signs(numbers: object) -> str:
    """Return numbers as text with true minus signs, since a hyphen is easily missed on paper."""
    return str(numbers).replace("-", "−")


def capitalized(text: str) -> str:
    """Return the text with its first letter in upper case, and the rest as it was."""
    return text[:1].upper() + text[1:]


def abbreviate_values(values: Sequence[int]) -> str:
    """Write sorted values briefly, with none left out: "0–21, 23, 25" or "0, 5, 10 … 60"."""
    if len(values) == 2:
        return f"{values[0]} or {values[1]}"
    parts = []
    start = 0
    while start < len(values):
        run = _evenly_spaced_run(values, start)
        abbreviation = _abbreviate_run(run)
        if abbreviation:
            parts.append(abbreviation)
            start += len(run)
        else:
            parts.append(str(values[start]))
            start += 1
    return ", ".join(parts)


def _evenly_spaced_run(values: Sequence[int], start: int) -> Sequence[int]:
    """Return the values from `start` on, for as long as they rise by the same step."""
    end = start + 2
    if end < len(values):
        step = values[start + 1] - values[start]
        while end < len(values) and values[end] - values[end - 1] == step:
            end += 1
    return values[start:end]


def _abbreviate_run(run: Sequence[int]) -> str | None:
    """Write evenly spaced values as "5–30" or "0, 5, 10 … 60". Return None if they are too few."""
    first = run[0]
    last = run[-1]
    is_consecutive = last - first == len(run) - 1
    # A dash would be hard to tell from the minus sign of a negative value.
    if is_consecutive and first >= 0 and len(run) >= _FEWEST_VALUES_FOR_A_DASH:
        return f"{first}–{last}"
    if len(run) >= _FEWEST_VALUES_FOR_AN_ELLIPSIS:
        opening = ", ".join(map(str, run[:_VALUES_BEFORE_AN_ELLIPSIS]))
        return f"{opening} … {last}"
    return None
