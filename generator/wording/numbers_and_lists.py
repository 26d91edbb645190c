"""Numbers and lists as a person writes them."""

from collections.abc import Iterable, Sequence

_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"


def spelled(number: int) -> str:
    words = _NUMBERS.split()
    return words[number] if 0 <= number < len(words) else str(number)


def counted(number: int, noun: str, plural: str = "") -> str:
    return f"{number:,} {noun if abs(number) == 1 else plural or noun + 's'}"


def listed(items: Iterable[object], conjunction: str = "and") -> str:
    *first, last = map(str, items)
    return f"{', '.join(first)} {conjunction} {last}" if first else last


def with_minus_signs(numbers: object) -> str:
    """For paper, where a hyphen is easily missed."""
    return str(numbers).replace("-", "−")


def capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]


def value_list(values: Sequence[int]) -> str:
    """Sorted values in few words and none left out: `0–21, 23, 25` or `0, 5, 10 … 60`."""
    if len(values) == 2:
        return f"{values[0]} or {values[1]}"
    parts = []
    start = 0
    while start < len(values):
        end = min(start + 1, len(values) - 1)
        step = values[end] - values[start]
        while end + 1 < len(values) and values[end + 1] - values[end] == step:
            end += 1
        if step == 1 and end - start >= 3 and values[start] >= 0:
            parts.append(f"{values[start]}–{values[end]}")
        elif end - start >= 7:
            parts.append(f"{', '.join(map(str, values[start : start + 3]))} … {values[end]}")
        else:
            parts.append(str(values[start]))
            end = start
        start = end + 1
    return ", ".join(parts)
