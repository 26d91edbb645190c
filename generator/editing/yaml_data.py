"""Looks things up in the data of a YAML file, where every value is text as it was typed."""

from collections.abc import Iterator
from typing import Any

from generator.event.format import EVENT_FORMAT
from generator.files.document import Place
from generator.files.yaml_reader import parse_yaml


def data_of(text: str) -> Any:
    """Parse the text of a ruleset or an event into dicts, lists, None and text as typed."""
    return parse_yaml(text, "", EVENT_FORMAT.kept_as_typed).data


def value_at(data: Any, place: Place) -> Any:
    """Return what the keys and list positions of `place` lead to, or None if nothing is there."""
    for step in place:
        if isinstance(data, dict):
            data = data.get(step)
        elif isinstance(data, list) and isinstance(step, int) and step < len(data):
            data = data[step]
        else:
            return None
    return data


def texts_in(data: Any, place: Place = ()) -> Iterator[tuple[Place, str]]:
    """Yield every text value in the data with its place, given the `place` of the data itself."""
    if isinstance(data, str):
        yield place, data
    elif isinstance(data, dict):
        for key, value in data.items():
            yield from texts_in(value, (*place, key))
    elif isinstance(data, list):
        for position, item in enumerate(data):
            yield from texts_in(item, (*place, position))


def normalized(value: Any) -> Any:
    """Return a value in a form that is equal for any two which our file formats read alike.

    Numbers and flags become text, text is stripped, and an empty list or key counts as left out.
    """
    if value is None:
        return None
    if isinstance(value, dict):
        entries = {key: normalized(inner) for key, inner in value.items()}
        return {key: inner for key, inner in entries.items() if inner is not None}
    if isinstance(value, list):
        return [normalized(item) for item in value] or None
    if isinstance(value, bool):
        return "true" if value else "false"
    return str(value).strip()
