"""Words a message as the studio's forms do: with their labels, and with no key or path."""

from collections.abc import Iterable, Iterator
from typing import Any

from generator.files.document import Place
from generator.files.messages import FILL_IT_IN, Message
from generator.studio.forms import describe_forms
from generator.wording.numbers_and_lists import capitalized

_FormField = dict[str, Any]

_RULE_KINDS = ("when", "score")
"""These controls show their inner keys as menus and questions, which have no fields."""
_PROMPT_BY_FIELD_KIND = {
    "file": "Choose a file.",
    "game": "Choose a game.",
    "pick": "Choose one.",
    "when": "Choose one.",
    "some": "Check at least one.",
}


def in_form_words(text: str, place: Place = ()) -> str:
    """Return a message as it reads beside the field at this place."""
    levels = _fields_on_the_way_to(place)
    rule_words = describe_forms()["ruleWords"]
    is_in_rule = any(field["kind"] in _RULE_KINDS for level in levels[1:] for field in level)

    def label_of(key: str) -> str:
        label = _label_near(key, levels)
        if key in rule_words and (is_in_rule or label is None):
            return str(rule_words[key])
        return f"“{label or capitalized(key.replace('_', ' '))}”"

    cause, mend = Message.of(text).in_form(label_of)
    is_at_a_field = bool(place) and isinstance(place[-1], str) and bool(levels[-1])
    if mend == FILL_IT_IN and is_at_a_field:
        mend = _prompt_for(levels[-1][0])
    if cause.startswith(tuple(rule_words.values())):
        cause = capitalized(cause)
    return f"{cause} {mend}".strip()


def _fields_on_the_way_to(place: Place) -> list[list[_FormField]]:
    """Return the fields that each key of a place may mean, after the two forms themselves."""
    forms = describe_forms()
    levels = [[forms["ruleset"], forms["event"]]]
    for step in place:
        if isinstance(step, str):
            levels.append([field for field in _fields_in(levels[-1]) if field["key"] == step])
    return levels


def _fields_in(parents: Iterable[_FormField]) -> Iterator[_FormField]:
    """Yield the fields of the keys directly under these fields, or under their items."""
    for parent in parents:
        yield from parent.get("fields", ())
        yield from _fields_in(parent.get("variants", ()))
        if "item" in parent:
            yield from _fields_in([parent["item"]])


def _label_near(key: str, levels: list[list[_FormField]]) -> str | None:
    """Return a key's label. Where several fields have that key, the nearest one is meant."""
    for parents in reversed(levels):
        fields = list(_fields_in(parents))
        while fields:
            for field in fields:
                if field["key"] == key:
                    return str(field["label"])
            fields = list(_fields_in(fields))
    return None


def _prompt_for(field: _FormField) -> str:
    """Return the sentence that asks for a field's missing value."""
    if field["kind"] in ("list", "counted"):
        return f"Add {field.get('noun', 'one')}."
    return _PROMPT_BY_FIELD_KIND.get(field["kind"], FILL_IT_IN)
