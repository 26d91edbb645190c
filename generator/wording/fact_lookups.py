"""A text may look up a fact, as in `{{ categories["5s"].max }}`. This module fills those in.

A lookup is a path through plain dicts, so nothing that a ruleset says is ever compiled or run.
"""

import json
import re
from collections.abc import Mapping
from functools import lru_cache

from generator.files.message_words import quoted, suggestion_for

Facts = Mapping[str, object]
"""Each value is text, a number, more facts, or a function for a fact that is slow to work out."""
Lookup = tuple[str, ...]
"""A lookup is the keys that lead to a fact, such as ("categories", "5s", "max")."""

# A step leads from a set of facts to one of them. Just one of its groups matches, and is the key.
_STEP_PATTERN = r"""
    \s*
    (?:
        \. \s* (\w+)                      # .max
        | \[ \s*
            (?:
                "((?:[^"\\]|\\.)*)"       # ["5s"]
                | '((?:[^'\\]|\\.)*)'     # ['5s']
                | (\d+)                   # [135]
            )
        \s* \]
    )
"""
_STEP = re.compile(_STEP_PATTERN, re.VERBOSE)
# As in Jinja, a hyphen beside the braces takes away the spaces outside them.
_LOOKUP = re.compile(
    r"(?: \s* \{\{- | \{\{ \+? ) [\s(]{0,20}"
    rf"(?P<name>\w+) (?P<steps>(?:{_STEP_PATTERN})*)"
    r"[\s)]{0,20} (?: -\}\} \s* | \}\} )",
    re.VERBOSE,
)
_INSIDE_BRACES = re.compile(r"\{\{[^}]*")
_ESCAPED_CHARACTER = re.compile(r"\\(.)")
_CURLY_TO_STRAIGHT_QUOTES = str.maketrans("“”‘’", "\"\"''")
_HOW_TO_LOOK_UP = 'A lookup only names a fact, as in {{ turns }} or {{ categories["Name"].max }}.'


class BadLookupError(ValueError):
    """A lookup is mistyped, or names no fact. The message is for the text's author."""


def fill_lookups(text: str, facts: Facts, slow_facts: bool = True) -> str:
    """Return the text with each lookup replaced by its fact, or raise BadLookupError.

    To only check a text, turn `slow_facts` off. Facts that are slow to work out then stay blank.
    """
    pieces = []
    for part in _split_into_text_and_lookups(text):
        if isinstance(part, str):
            pieces.append(part)
            continue
        fact = _find_fact(part, facts)
        if callable(fact):
            fact = fact() if slow_facts else ""
        pieces.append(str(fact))
    return "".join(pieces)


def lookup_names_in(text: str) -> set[str]:
    """Return the name that starts each lookup in the text, such as "turns" or "categories"."""
    parts = _split_into_text_and_lookups(text)
    lookups = [part for part in parts if isinstance(part, tuple)]
    return {lookup[0] for lookup in lookups}


def with_category_renamed(text: str, old_name: str, new_name: str) -> str:
    """Return the text with each lookup of one category made a lookup of its new name."""
    new_step = f"[{json.dumps(new_name, ensure_ascii=False)}]"
    # Straightening changes no position, so the rest of the text keeps its own quotes.
    straightened = _straighten_quotes_in_lookups(text)
    for lookup in reversed(list(_LOOKUP.finditer(straightened))):
        step = _STEP.match(straightened, lookup.start("steps"))
        if lookup["name"] == "categories" and step and _keys_in_steps(step[0]) == [old_name]:
            text = text[: step.start()] + new_step + text[step.end() :]
    return text


def _find_fact(lookup: Lookup, facts: Facts) -> object:
    """Follow the lookup's keys to a single fact, or raise BadLookupError."""
    found: object = facts
    for key in lookup:
        if not isinstance(found, Mapping):
            raise BadLookupError(f"There is no {quoted(key)} to look up there. {_HOW_TO_LOOK_UP}")
        if key not in found:
            raise BadLookupError(
                f"There is no {quoted(key)} to look up. {suggestion_for(key, found)}"
            )
        found = found[key]
    if isinstance(found, Mapping):
        raise BadLookupError(
            f"The lookup stops at {quoted(lookup[-1])}. Add one of: {', '.join(found)}."
        )
    return found


@lru_cache(maxsize=1024)
def _split_into_text_and_lookups(text: str) -> tuple[str | Lookup, ...]:
    """Return the text's plain pieces and its lookups, in order, or raise BadLookupError."""
    if "{%" in text or "{#" in text:
        raise BadLookupError(f"Text cannot hold {{% or {{#. {_HOW_TO_LOOK_UP}")
    text = _straighten_quotes_in_lookups(text)

    parts: list[str | Lookup] = []
    plain_text_start = 0
    for match in _LOOKUP.finditer(text):
        parts.append(text[plain_text_start : match.start()])
        parts.append((match["name"], *_keys_in_steps(match["steps"])))
        plain_text_start = match.end()
    parts.append(text[plain_text_start:])

    if any(isinstance(part, str) and "{{" in part for part in parts):
        raise BadLookupError(
            f"A lookup is unfinished or mistyped, or tries to calculate. {_HOW_TO_LOOK_UP}"
        )
    return tuple(part for part in parts if part)


def _straighten_quotes_in_lookups(text: str) -> str:
    """Replace curly quotes with straight ones, but only between double braces."""
    return _INSIDE_BRACES.sub(lambda match: match[0].translate(_CURLY_TO_STRAIGHT_QUOTES), text)


def _keys_in_steps(steps: str) -> list[str]:
    """Return the keys in the steps of a lookup: `["5s"].max` gives "5s" and "max"."""
    typed_keys = ["".join(groups) for groups in _STEP.findall(steps)]
    return [_ESCAPED_CHARACTER.sub(r"\1", key) for key in typed_keys]
