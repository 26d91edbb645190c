"""Finds the names that may be two spellings of one, such as Ana, Anna and Ana Lee."""

import re
from collections.abc import Iterable, Iterator
from itertools import combinations, islice, takewhile
from typing import NamedTuple

from generator.game.name_matching import name_key

_FEWEST_LETTERS = 3
"""Shorter names differ by one letter, or begin other names, too often to suggest a slip."""
_MOST_PAIRS = 200_000
"""This is every pair of 600 names, or each of the first 20 of 10,000 with all the others."""


class NameParts(NamedTuple):
    """Holds a name, with the keys by which it is compared."""

    name: str
    key: str
    words: frozenset[str]
    """This has the key of each word and each number in the name."""


def parts_of(name: str) -> NameParts:
    """Split a name into the keys by which it is compared with other names."""
    words = re.findall(r"[^\W\d_]+|\d+", name)
    return NameParts(name, name_key(name), frozenset(map(name_key, words)))


def look_alike_pairs(best_first: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Yield each two names that differ by one slip, by their words' order, or by being longer."""
    pairs = combinations(map(parts_of, best_first), 2)
    for one, other in islice(pairs, _MOST_PAIRS):
        if _look_alike(one, other):
            yield one.name, other.name


def is_longer_form(one: NameParts, other: NameParts, fewest_letters: int = _FEWEST_LETTERS) -> bool:
    """Tell whether one name is the other with more words, or with more letters at its end."""
    if one.key == other.key:
        return False
    shorter, longer = (one, other) if len(one.key) <= len(other.key) else (other, one)
    if shorter.words < longer.words:
        return True
    is_beginning = longer.key.startswith(shorter.key) and len(shorter.key) >= fewest_letters
    return is_beginning and shorter.key[-1].isalpha()


def _look_alike(one: NameParts, other: NameParts) -> bool:
    if one.words == other.words or is_longer_form(one, other):
        return True
    return _differ_by_one_slip(one.key, other.key) and not _are_tagged_apart(one, other)


def _differ_by_one_slip(key: str, other: str) -> bool:
    """Tell whether one letter was added, dropped or changed, or two neighbors were swapped."""
    if abs(len(key) - len(other)) > 1 or max(len(key), len(other)) < _FEWEST_LETTERS:
        return False
    pairs = zip(key, other, strict=False)
    same_start = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    rest = key[same_start:]
    other_rest = other[same_start:]
    is_added_or_dropped = rest[1:] == other_rest or rest == other_rest[1:]
    is_changed = rest[1:] == other_rest[1:]
    is_swapped = rest[:2][::-1] + rest[2:] == other_rest
    return is_added_or_dropped or is_changed or is_swapped


def _are_tagged_apart(one: NameParts, other: NameParts) -> bool:
    """Tell whether two names were made to differ by a number or an initial, as Team A and B are."""
    tags = _tags_of(one)
    other_tags = _tags_of(other)
    return bool(tags and other_tags) and tags != other_tags


def _tags_of(name: NameParts) -> set[str]:
    """Return the numbers and single letters in a name, such as the B of "Team B"."""
    return {word for word in name.words if word.isdecimal() or len(word) == 1}
