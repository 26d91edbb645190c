"""A form's edit, made in a YAML text. Only its own lines change, and the result is read back."""

from contextlib import suppress
from copy import deepcopy
from typing import Annotated, Any

import yaml
import yaml_edit
from pydantic import BaseModel, Field, JsonValue, StrictInt

from generator.event.format import EVENT
from generator.files.document import Place
from generator.files.errors import ScorepadError
from generator.files.yaml_reader import MAX_DEPTH, parse_yaml
from generator.studio.yaml_data import as_read, at

Position = Annotated[StrictInt, Field(ge=0)]


class Edit(BaseModel, frozen=True):
    """Sets a value, where None removes it and a list's next position adds it. Or reorders."""

    place: Annotated[tuple[Position | str, ...], Field(min_length=1, max_length=MAX_DEPTH)]
    value: JsonValue = None
    order: list[Position] | None = None
    """For a list: which item comes first, which second and so on."""
    siblings: list[str] = []
    """The usual order of keys, by which a new one finds its place."""


def data_of(text: str) -> Any:
    return parse_yaml(text, "", EVENT.kept_as_typed).data


def edited(text: str, edit: Edit) -> str:
    text = text if text.endswith("\n") else f"{text}\n"
    # Some text reads back as it was typed only in double quotes.
    for is_quoted in False, True:
        with suppress(ScorepadError, ValueError, LookupError, TypeError, AttributeError):
            meant = as_read(_meant(data_of(text), edit))
            if edit.order is None:
                result = _Setter(edit.siblings, is_quoted).set(text, edit.place, edit.value)
            else:
                result = _reordered(text, edit.place, edit.order)
            if as_read(data_of(result)) == meant:
                return result
    raise ScorepadError("The form cannot make this change safely. Make it under Text.")


def _meant(data: Any, edit: Edit) -> Any:
    value = edit.value
    if edit.order is not None:
        items = at(data, edit.place)
        if sorted(edit.order) != [*range(len(items))]:
            raise ValueError("Each item must have one place.")
        value = [items[index] for index in edit.order]
    return _with(deepcopy(data), edit.place, value)


def _with(data: Any, place: Place, value: Any) -> Any:
    if not place or (value is None and data is None):
        return value
    part, inner = place[0], _with(at(data, place[:1]), place[1:], value)
    if isinstance(part, int):
        return [
            *(data or [])[:part],
            *([] if inner is None else [inner]),
            *(data or [])[part + 1 :],
        ]
    return (data or {}) | {part: inner}


def _container(tree: yaml_edit.YamlFile, place: Place) -> Any:
    container: Any = next(iter(tree)).as_mapping()
    for part in place:
        node = container[_key(container, part)]
        container = node.as_sequence() if node.is_sequence() else node.as_mapping()
    return container


def _key(container: Any, part: str | int) -> Any:
    """To the library, the key 135 is a number."""
    keys = () if isinstance(part, int) else container.keys()
    return next((key for key in keys if str(key) == part), part)


class _Setter:
    def __init__(self, siblings: list[str], is_quoted: bool) -> None:
        self.siblings, self.is_quoted = siblings, is_quoted

    def set(self, text: str, place: Place, value: Any) -> str:
        data = data_of(text)
        old = at(data, place)
        if as_read(old) == as_read(value):
            return text
        if as_read(value) is None:
            return _without(text, place, old)
        if place[:-1] and not at(data, place[:-1]):
            return self.set(text, place[:-1], _with(None, place[-1:], value))
        if not (old and value and isinstance(old, dict | list) and type(old) is type(value)):
            return self._written(text, place, value)
        # Part by part, so that what stays the same keeps its spelling and its comments.
        if isinstance(old, dict):
            parts = [*dict.fromkeys([*value, *old])]
        else:
            parts = [*range(len(value)), *range(len(old) - 1, len(value) - 1, -1)]
        for part in parts:
            text = self.set(text, (*place, part), at(value, (part,)))
        return text

    def _written(self, text: str, place: Place, value: Any) -> str:
        tree = yaml_edit.YamlFile.parse(text)
        parent, node = _container(tree, place[:-1]), self._styled(value, len(place))
        if isinstance(key := _key(parent, place[-1]), int) and isinstance(place[-1], int):
            if key < len(parent):
                parent[key] = node
            else:
                parent.append(node)
            return str(tree)
        if key not in parent:
            parent.set(key, node, field_order=self.siblings if key in self.siblings else None)
            return str(tree)
        before = text.encode()[slice(*parent.find_entry(key).byte_range())]
        parent.set(key, node)
        # The library takes the empty lines after a block of text to be part of it.
        result, (start, end) = str(tree).encode(), parent.find_entry(key).byte_range()
        lost = _final_newlines(before) - _final_newlines(result[start:end])
        return (result[:end] + b"\n" * lost + result[end:]).decode()

    def _styled(self, value: Any, depth: int) -> Any:
        """As the shipped files are written: a list's items on lines, and small things in braces."""
        if not isinstance(value, dict | list):
            # Inside braces, some readers take a bare ? for the start of a key.
            is_quoted = isinstance(value, str) and (self.is_quoted or (depth > 2 and "?" in value))
            return yaml_edit.ScalarValue(value, "double-quoted") if is_quoted else value
        inner = [*value.values()] if isinstance(value, dict) else value
        is_flat = not any(isinstance(each, dict | list) for each in inner)
        is_rule = depth > 2 and isinstance(value, dict) and not any(map(_is_list_of_keys, inner))
        if not value or is_rule or (is_flat and depth > 1):
            style = '"' if self.is_quoted else None
            flow = yaml.safe_dump(
                value,
                default_flow_style=True,
                default_style=style,
                allow_unicode=True,
                sort_keys=False,
                width=10**6,
            )
            return yaml_edit.Document.parse(f"it: {flow}")["it"]
        if isinstance(value, list):
            return [self._styled(item, depth + 1) for item in value]
        return {key: self._styled(item, depth + 1) for key, item in value.items()}


def _is_list_of_keys(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, dict) for item in value)


def _final_newlines(data: bytes) -> int:
    return len(data) - len(data.rstrip(b"\n"))


def _without(text: str, place: Place, old: Any) -> str:
    tree = yaml_edit.YamlFile.parse(text)
    parent = _container(tree, place[:-1])
    if isinstance(place[-1], int) and not parent.is_flow_style():
        lines, item = text.splitlines(keepends=True), _item_lines(text, parent)[place[-1]]
        return "".join(lines[: item.start] + lines[item.stop :])
    key = _key(parent, place[-1])
    # A setting that is emptied keeps its line, for the comment that explains it.
    is_a_setting = isinstance(old, str) and place[:-1] in ((), ("print",)) and key != "name"
    if is_a_setting:
        start, end = parent[key].byte_range()
        if (rest := text.encode()[end:]).lstrip(b" ").startswith(b"#"):
            return (text.encode()[:start] + rest).decode()
    del parent[key]
    return str(tree)


def _reordered(text: str, place: Place, order: list[int]) -> str:
    tree = yaml_edit.YamlFile.parse(text)
    items = _container(tree, place)
    if items.is_flow_style():
        spans = [slice(*item.byte_range()) for item in items]
        pieces = [bytes([byte]) for byte in text.encode()]
    else:  # the library would leave an item's comments behind
        spans = _item_lines(text, items)
        pieces = text.encode().splitlines(keepends=True)
    moved = [pieces[spans[index]] for index in order]
    for span, item in reversed([*zip(spans, moved, strict=True)]):
        pieces[span] = item
    return b"".join(pieces).decode()


def _item_lines(text: str, items: yaml_edit.Sequence) -> list[slice]:
    """Each item's, with the comments right above it."""
    lines, spans, floor = text.split("\n"), [], 0
    for item in items:
        start = text.encode()[: item.byte_range()[0]].count(b"\n")
        while not lines[start].lstrip().startswith("-"):
            start -= 1
        indent, end = lines[start].index("-"), start + 1
        for number, line in enumerate(lines[end:], end):
            if line[: indent + 1].strip() and not line.lstrip().startswith("#"):
                break
            if line.strip() and not line[: indent + 1].strip():
                end = number + 1
        while start > floor and lines[start - 1].lstrip().startswith("#"):
            start -= 1
        spans.append(slice(start, floor := end))
    return spans
