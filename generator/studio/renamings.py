"""Tells whether a form's edit has renamed or removed something that is known by its name."""

from typing import Any, NamedTuple

from generator.editing.yaml_data import value_at
from generator.editing.yaml_edits import FormEdit


class Renaming(NamedTuple):
    """Gives the old and the new name of an item or a section."""

    old: str
    new: str | None
    """This is None if the item was removed, or taken out of its section."""


def renaming_made_by(edit: FormEdit, before: Any, after: Any) -> Renaming | None:
    """Return the name that an edit changed or removed, or None if it did neither."""
    if removes_from_top_level(edit) and isinstance(edit.place[1], int):
        removed_name = _name_of(value_at(before, edit.place))
        if edit.order is None and removed_name:
            return Renaming(removed_name, None)
        return None

    # The `name` at the top level is the file's own, which nothing mentions.
    key = edit.place[-1]
    if len(edit.place) == 1 or key not in ("name", "section"):
        return None
    old = value_at(before, edit.place)
    new = value_at(after, edit.place)
    if not isinstance(old, str) or old == new:
        return None
    # An item whose name is emptied is still there, so what mentions it is left alone.
    has_left_section = key == "section" and new is None
    if isinstance(new, str) or has_left_section:
        return Renaming(old, new)
    return None


def removes_from_top_level(edit: FormEdit) -> bool:
    """Tell whether an edit gives no value for something right under a top-level key."""
    return len(edit.place) == 2 and edit.value is None


def names_in_list(data: Any, list_key: str | int) -> list[str]:
    """Return the name of each item in one of a file's top-level lists."""
    items = value_at(data, (list_key,))
    names = map(_name_of, items) if isinstance(items, list) else ()
    return [name for name in names if name]


def _name_of(item: Any) -> str | None:
    """Return an item's name. A stop may be nothing but its name."""
    name = item.get("name") if isinstance(item, dict) else item
    return name if isinstance(name, str) else None
