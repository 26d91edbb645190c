"""When a designer writes what the format lacks, this finds the nearest thing that it has."""

import re
from collections.abc import Collection
from functools import cache
from typing import Any

import yaml

from generator.files.shipped import TEMPLATES

# No word that the advice looks for stands later in a key or a value than this.
_MOST_LETTERS_SEARCHED = 100


def nearest_to_key(typed_key: str, allowed_keys: Collection[str]) -> str | None:
    """Return advice for a key that does not exist where these keys do, or None if none fits."""
    words = re.sub("[ -]", "_", typed_key[:_MOST_LETTERS_SEARCHED].casefold())
    for neighbor, advice_by_pattern in _advice()["keys"].items():
        if neighbor not in allowed_keys:
            continue
        for pattern, advice in advice_by_pattern.items():
            if re.search(pattern, words):
                return str(advice)
    return None


def nearest_to_value(key: str, value: object) -> str | None:
    """Return advice for a value that is not of a kind that its key takes, or None if none fits."""
    if not value:
        return None
    # Words under `when` may describe a condition, as an unknown key there would.
    if key == "when" and (advice := nearest_to_key(str(value), ["of_a_kind"])):
        return advice
    key_and_words = f"{key}: {value}"[:_MOST_LETTERS_SEARCHED].casefold()
    for pattern, advice in _advice()["words"].items():
        if re.fullmatch(pattern, key_and_words):
            return str(advice)
    is_number = isinstance(value, str) and re.fullmatch(r"[-+−–\d, ]*", value)
    advice_by_pattern = _advice()["numbers" if is_number else "values"]
    for pattern, advice in advice_by_pattern.items():
        if re.fullmatch(pattern, key):
            return str(advice)
    return None


@cache
def _advice() -> Any:
    return yaml.safe_load((TEMPLATES / "starter" / "nearest-things.yaml").read_bytes())
