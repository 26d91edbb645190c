"""Finding one's way in a YAML file's data, where every value is text as it was typed."""

from collections.abc import Iterator
from typing import Any

from generator.files.document import Place


def at(data: Any, place: Place) -> Any:
    """None where there is nothing."""
    for part in place:
        if isinstance(data, list) and isinstance(part, int):
            data = data[part] if part < len(data) else None
        else:
            data = data.get(part) if isinstance(data, dict) else None
    return data


def texts_in(data: Any, place: Place = ()) -> Iterator[tuple[Place, str]]:
    if isinstance(data, str):
        yield place, data
    elif data:
        for part, inner in data.items() if isinstance(data, dict) else enumerate(data):
            yield from texts_in(inner, (*place, part))


def as_read(value: Any) -> Any:
    """What the formats make no difference between comes out the same."""
    if isinstance(value, dict):
        pairs = ((key, as_read(inner)) for key, inner in value.items())
        return {key: inner for key, inner in pairs if inner is not None}
    if isinstance(value, list):
        return [*map(as_read, value)] or None
    if isinstance(value, bool):
        return str(value).lower()
    return None if value is None else str(value).strip()
