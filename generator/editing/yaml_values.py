"""Sets or removes one value in a YAML text, in the style of the shipped files."""

from collections.abc import Iterable
from typing import Any

import yaml
import yaml_edit

from generator.editing.yaml_data import data_of, normalized, value_at
from generator.editing.yaml_lists import without_item
from generator.editing.yaml_nodes import UnsafeEditError, library_key, list_at, mapping_at, node_in
from generator.files.document import Place

_ITEM_DEPTH = 2
"""An item of a top-level list, such as a category, is this deep. Deeper values may be in braces."""
_PLACES_OF_SETTINGS = ((), ("print",))
"""The shipped files explain the single values at these places in a comment on the same line."""
_NEVER_WRAP = 10**6
"""No line is this wide, so PyYAML keeps a value in braces on one line."""


class ValueWriter:
    """Writes values into a YAML text, changing as few of its lines as it can."""

    def __init__(self, key_order: list[str], quotes_all_text: bool) -> None:
        self.key_order = key_order
        """A new key finds its place by this usual order of its siblings."""
        self.quotes_all_text = quotes_all_text

    def with_value(self, text: str, place: Place, value: Any) -> str:
        """Return the text with `value` at `place`. None or an empty list removes what is there."""
        data = data_of(text)
        old_value = value_at(data, place)
        if normalized(old_value) == normalized(value):
            return text

        parent_place = place[:-1]
        step = place[-1]
        if normalized(value) is None:
            if isinstance(step, int):
                return without_item(text, parent_place, step)
            return _without_key(text, parent_place, step, old_value)

        if parent_place and not value_at(data, parent_place):
            new_parent = [value] if isinstance(step, int) else {step: value}
            return self.with_value(text, parent_place, new_parent)

        # Going part by part lets whatever stays the same keep its spelling and its comments.
        if parts := _parts_to_update(old_value, value):
            for part in parts:
                text = self.with_value(text, (*place, part), value_at(value, (part,)))
            return text

        styled_value = self._styled(value, depth=len(place))
        if isinstance(step, int):
            return _with_item(text, parent_place, step, styled_value)
        return self._with_key(text, parent_place, step, styled_value)

    def _with_key(self, text: str, place: Place, key_name: str, styled_value: Any) -> str:
        """Return the text with a key added to the mapping at `place`, or given a new value."""
        tree = yaml_edit.YamlFile.parse(text)
        mapping = mapping_at(tree, place)
        key = library_key(mapping, key_name)
        if key not in mapping:
            key_order = self.key_order if key in self.key_order else None
            mapping.set(key, styled_value, field_order=key_order)
            return str(tree)

        old_entry = text.encode()[_byte_span_of_entry(mapping, key)]
        mapping.set(key, styled_value)
        result = str(tree).encode()
        new_span = _byte_span_of_entry(mapping, key)
        # The library takes the empty lines after a block of text to be part of it, and drops them.
        lost_newlines = _count_final_newlines(old_entry) - _count_final_newlines(result[new_span])
        result = result[: new_span.stop] + b"\n" * lost_newlines + result[new_span.stop :]
        return result.decode()

    def _styled(self, value: Any, depth: int) -> Any:
        """Return a value as the library should write it: items on lines, small things in braces."""
        if isinstance(value, str):
            # Inside braces, some readers take a bare ? for the start of a key.
            may_be_misread = depth > _ITEM_DEPTH and "?" in value
            needs_quotes = self.quotes_all_text or may_be_misread
            # In quotes of its own choosing, the library would write é as \xE9.
            may_be_escaped = not value.isascii() and "'" in value and "\n" not in value
            if needs_quotes or may_be_escaped:
                return _node_for(value, style='"')
        if not isinstance(value, dict | list):
            return value
        if _belongs_on_one_line(value, depth):
            return _node_for(value, style='"' if self.quotes_all_text else None)
        if isinstance(value, list):
            return [self._styled(item, depth + 1) for item in value]
        return {key: self._styled(inner, depth + 1) for key, inner in value.items()}


def _node_for(value: object, style: str | None) -> yaml_edit.Node:
    """Return the library's node for a value on one line, with its texts in this style of quotes."""
    one_line = yaml.safe_dump(
        value,
        default_flow_style=True,
        default_style=style,
        allow_unicode=True,
        sort_keys=False,
        width=_NEVER_WRAP,
    )
    return yaml_edit.Document.parse(f"value: {one_line}")["value"]


def _parts_to_update(old_value: Any, new_value: Any) -> list[str] | list[int]:
    """Return the keys or positions that turn one mapping or list into another, in a safe order.

    There are none unless both are mappings or both are lists, and neither is empty.
    """
    if not old_value or not new_value:
        return []
    if isinstance(old_value, dict) and isinstance(new_value, dict):
        return list(new_value | old_value)
    if isinstance(old_value, list) and isinstance(new_value, list):
        # Items are removed from the end, so that the positions of the others stay true.
        surplus_positions = reversed(range(len(new_value), len(old_value)))
        return [*range(len(new_value)), *surplus_positions]
    return []


def _with_item(text: str, place: Place, position: int, styled_value: Any) -> str:
    """Return the text with an item of the list at `place` replaced, or added past its end."""
    tree = yaml_edit.YamlFile.parse(text)
    items = list_at(tree, place)
    if position < len(items):
        items[position] = styled_value
    else:
        items.append(styled_value)
    return str(tree)


def _without_key(text: str, place: Place, key: str, old_value: Any) -> str:
    """Return the text without a key of the mapping at `place`.

    A setting with a comment after it is only emptied, and keeps its line for that comment.
    """
    tree = yaml_edit.YamlFile.parse(text)
    mapping = mapping_at(tree, place)
    value_start, value_end = node_in(mapping, key).byte_range()
    before_value = text.encode()[:value_start]
    after_value = text.encode()[value_end:]

    is_setting = isinstance(old_value, str) and place in _PLACES_OF_SETTINGS and key != "name"
    has_comment = after_value.lstrip(b" ").startswith(b"#")
    if is_setting and has_comment:
        return (before_value + after_value).decode()
    del mapping[library_key(mapping, key)]
    return str(tree)


def _byte_span_of_entry(mapping: yaml_edit.Mapping, key: Any) -> slice:
    """Return where a key and its value stand in the bytes of the text."""
    entry = mapping.find_entry(key)
    if entry is None:
        raise UnsafeEditError(f"{key} is not written here.")
    return slice(*entry.byte_range())


def _count_final_newlines(data: bytes) -> int:
    return len(data) - len(data.rstrip(b"\n"))


def _belongs_on_one_line(value: dict[str, Any] | list[Any], depth: int) -> bool:
    """Tell whether the shipped files would write a value this deep in braces or brackets."""
    if not value:
        return True
    inner_values: Iterable[Any] = value.values() if isinstance(value, dict) else value
    # A text that is still to be typed may get several lines, which braces could not show.
    if depth == _ITEM_DEPTH and "" in inner_values:
        return False
    is_flat = not any(isinstance(inner, dict | list) for inner in inner_values)
    if is_flat:
        return depth >= _ITEM_DEPTH
    # A rule inside an item, such as a category's `when`, stays on one line though it is nested.
    is_inside_item = depth > _ITEM_DEPTH and isinstance(value, dict)
    return is_inside_item and not any(map(_is_list_of_mappings, inner_values))


def _is_list_of_mappings(value: Any) -> bool:
    """Tell whether a value is a list with at least one mapping in it."""
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)
