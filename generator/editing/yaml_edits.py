"""Makes a form's edit in a YAML text, and accepts the result only if it reads back as meant."""

from itertools import product
from typing import Annotated, Any

import yaml_edit
from pydantic import BaseModel, Field, JsonValue, StrictInt

from generator.editing.yaml_data import data_of, normalized, value_at
from generator.editing.yaml_lists import with_items_reordered
from generator.editing.yaml_nodes import UnsafeEditError
from generator.editing.yaml_values import ValueWriter
from generator.files.document import Place
from generator.files.errors import FaultyFileError, ScorepadError
from generator.files.yaml_reader import MAX_YAML_DEPTH
from generator.files.yaml_slips import with_plain_spaces

_ListPosition = Annotated[StrictInt, Field(ge=0)]


class FormEdit(BaseModel, frozen=True):
    """Describes one change that a form asks for: it sets a value, removes one or sorts a list."""

    place: Annotated[
        tuple[_ListPosition | str, ...], Field(min_length=1, max_length=MAX_YAML_DEPTH)
    ]
    """These keys and list positions lead to what changes. A list's next position adds an item."""
    value: JsonValue = None
    """This is the new value. None removes the old one."""
    order: list[_ListPosition] | None = None
    """If given, this reorders a list: it says which item comes first, which second and so on."""
    siblings: list[str] = []
    """This is the usual order of the keys at that place, by which a new one finds its own."""


def with_edit(text: str, edit: FormEdit) -> str:
    """Return the text with the edit made and its other lines untouched, or raise ScorepadError."""
    if not text.endswith("\n"):
        text += "\n"
    # Our reader takes a pasted no-break space for a plain one, and the library does not.
    spellings = dict.fromkeys([text, with_plain_spaces(text)])
    # Some text reads back as it was typed only in double quotes.
    for spelling, quotes_all_text in product(spellings, (False, True)):
        try:
            return _edited_and_verified(spelling, edit, quotes_all_text)
        # The last two are raised for a text that our reader or the library cannot parse.
        except (UnsafeEditError, FaultyFileError, yaml_edit.YamlError):
            continue
    raise ScorepadError("The form cannot make this change safely. Make it under Text.")


def _edited_and_verified(text: str, edit: FormEdit, quotes_all_text: bool) -> str:
    """Return the edited text, or raise UnsafeEditError if it does not read back as meant."""
    expected_data = _data_after_edit(data_of(text), edit)
    if edit.order is None:
        writer = ValueWriter(edit.siblings, quotes_all_text)
        result = writer.with_value(text, edit.place, edit.value)
    else:
        result = with_items_reordered(text, edit.place, edit.order)
    if normalized(data_of(result)) != normalized(expected_data):
        raise UnsafeEditError("The edited text does not read back as meant.")
    return result


def _data_after_edit(data: Any, edit: FormEdit) -> Any:
    """Return the data that the edited text must read back as."""
    if edit.order is None:
        return _data_with_value(data, edit.place, edit.value)
    items = value_at(data, edit.place)
    if not isinstance(items, list):
        raise UnsafeEditError("Only a list can be reordered.")
    if sorted(edit.order) != list(range(len(items))):
        raise UnsafeEditError("The order must give each item one place.")
    reordered = [items[position] for position in edit.order]
    return _data_with_value(data, edit.place, reordered)


def _data_with_value(data: Any, place: Place, value: Any) -> Any:
    """Return a copy of the data with `value` at `place`, adding any mappings and lists on the way.

    None removes a list's item, and leaves a key empty.
    """
    if not place:
        return value
    if data is None and value is None:
        return None
    step = place[0]
    new_inner = _data_with_value(value_at(data, (step,)), place[1:], value)

    if isinstance(step, int):
        items = data or []
        if not isinstance(items, list):
            raise UnsafeEditError("Only a list has positions.")
        replacement = [] if new_inner is None else [new_inner]
        return items[:step] + replacement + items[step + 1 :]

    entries = data or {}
    if not isinstance(entries, dict):
        raise UnsafeEditError("Only a mapping has keys.")
    return entries | {step: new_inner}
