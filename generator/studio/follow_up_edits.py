"""Makes a form's edits together with the further edits that keep the file's meaning.

When a category is renamed, for example, so is every mention of it in bonuses and translations.
"""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from generator.editing.yaml_data import data_of, texts_in, value_at
from generator.editing.yaml_edits import FormEdit, with_edit
from generator.files.document import Place
from generator.files.errors import ScorepadError
from generator.game.name_matching import name_key

_PLACES_OF_MENTIONS: dict[str | int, list[tuple[str, ...]]] = {
    "categories": [("bonuses", "categories"), ("joker", "category")],
    "stops": [
        ("chapters", "hunt", "clues", "stop"),
        ("chapters", "cipher", "stops"),
        ("chapters", "stamps"),
    ],
}
"""Each list's items are mentioned by name under these keys. Positions in lists are left out."""
_KEYS_WITH_TRANSLATED_NAMES = ("categories", "bonuses", "columns", "joker")
_KEYS_THAT_DECIDE_TURNS = ("categories", "columns", "spare_turns", "rounds")
_LISTS_TRANSLATED_BY_POSITION = ("steps", "notes", "tips", "chart")


class _Renaming(NamedTuple):
    """Gives the old and the new name of an item or a section."""

    old: str
    new: str | None
    """This is None if the item was removed, or taken out of its section."""


def with_edits(text: str, edits: Sequence[FormEdit]) -> str:
    """Return the text with each edit made, and with every other change that it calls for."""
    for edit in edits:
        text = _with_edit_and_follow_ups(text, edit)
    return text


def _with_edit_and_follow_ups(text: str, edit: FormEdit) -> str:
    before = data_of(text)
    text = with_edit(text, edit)
    after = data_of(text)
    renaming = _renaming_made_by(edit, before, after)

    follow_ups: list[FormEdit] = []
    if renaming:
        follow_ups += _edits_to_mentions(edit, renaming, after)
        follow_ups += _edits_to_translated_names(renaming, after)
    follow_ups += _edits_to_translated_lists(edit, before)
    follow_ups += _edits_to_turns(edit, after)
    for follow_up in follow_ups:
        text = with_edit(text, follow_up)

    if renaming and edit.place[0] == "venues":
        # Renaming a stop calls for follow-ups of its own.
        text = with_edits(text, _edits_to_stops_at_venue(renaming, after))
    return text


def _renaming_made_by(edit: FormEdit, before: Any, after: Any) -> _Renaming | None:
    """Return the name that an edit changed or removed, or None if it did neither."""
    if _removes_from_top_level(edit) and isinstance(edit.place[1], int):
        removed_name = value_at(before, (*edit.place, "name"))
        if edit.order is None and isinstance(removed_name, str):
            return _Renaming(removed_name, None)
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
        return _Renaming(old, new)
    return None


def _removes_from_top_level(edit: FormEdit) -> bool:
    """Tell whether an edit gives no value for something right under a top-level key."""
    return len(edit.place) == 2 and edit.value is None


def _edits_to_mentions(edit: FormEdit, renaming: _Renaming, data: Any) -> Iterator[FormEdit]:
    """Yield the edits that rename or remove each mention of a renamed category or stop."""
    if edit.place[-1] == "section":
        return
    list_key = edit.place[0]
    places_of_mentions = _PLACES_OF_MENTIONS.get(list_key, [])
    old_lookup = _category_lookup(renaming.old)

    # Going backward keeps the positions true while items are removed from a list.
    for place, text in reversed(list(texts_in(data))):
        keys = tuple(step for step in place if isinstance(step, str))
        if keys in places_of_mentions and name_key(text) == name_key(renaming.old):
            is_list_item = isinstance(place[-1], int)
            if renaming.new or is_list_item:
                yield FormEdit(place=place, value=renaming.new)
        elif renaming.new and list_key == "categories" and old_lookup in text:
            new_text = text.replace(old_lookup, _category_lookup(renaming.new))
            yield FormEdit(place=place, value=new_text)


def _category_lookup(name: str) -> str:
    """Return how a text looks up a category's facts, such as `categories["Chance"]`."""
    return f"categories[{json.dumps(name, ensure_ascii=False)}]"


def _edits_to_stops_at_venue(renaming: _Renaming, data: Any) -> list[FormEdit]:
    """Return the edits that give a stop a venue's new name. A venue is a stop by sharing a name."""
    if not renaming.new:
        return []
    stops = value_at(data, ("stops",))
    return [
        FormEdit(place=place, value=renaming.new)
        for place, text in texts_in(stops, ("stops",))
        if place[-1] == "name" and text == renaming.old
    ]


def _edits_to_translated_names(renaming: _Renaming, data: Any) -> Iterator[FormEdit]:
    """Yield the edits that move an old name's translations to the new name, or remove them."""
    names_in_use = {text for place, text in texts_in(data) if _holds_translated_name(place)}
    # A section's name stays in use while any category is in that section.
    if not renaming.old or renaming.old in names_in_use:
        return
    for language in _places_of_languages(data):
        for table_key in ("names", "categories"):
            table = (*language, table_key)
            translation = value_at(data, (*table, renaming.old))
            if translation is None:
                continue
            if renaming.new and value_at(data, (*table, renaming.new)) is None:
                yield FormEdit(place=(*table, renaming.new), value=translation)
            yield FormEdit(place=(*table, renaming.old), value=None)


def _holds_translated_name(place: Place) -> bool:
    """Tell whether a place holds a name or a section that translations refer to."""
    return place[0] in _KEYS_WITH_TRANSLATED_NAMES and place[-1] in ("name", "section")


def _edits_to_translated_lists(edit: FormEdit, data: Any) -> Iterator[FormEdit]:
    """Yield the edits that move or remove a step's or a tip's translations along with it."""
    list_key = edit.place[0]
    if list_key not in _LISTS_TRANSLATED_BY_POSITION:
        return
    if not _removes_from_top_level(edit) and not edit.order:
        return
    for language in _places_of_languages(data):
        translated_count = len(value_at(data, (*language, list_key)) or ())
        if translated_count == 0:
            continue
        order = None if edit.order is None else edit.order[:translated_count]
        if order and max(order) >= translated_count:
            raise ScorepadError(
                f"Only some of the {list_key} are translated, and a translation goes by its "
                "position. Translate the rest under Text before you move these."
            )
        yield FormEdit(place=(*language, *edit.place), order=order)


def _places_of_languages(data: Any) -> list[Place]:
    """Return the place of each language under `translations`."""
    languages = value_at(data, ("translations",))
    if not isinstance(languages, dict):
        return []
    return [("translations", code) for code in languages]


def _edits_to_turns(edit: FormEdit, data: Any) -> list[FormEdit]:
    """Return the edit that keeps `turns` right, if the file states it and it can be worked out."""
    if edit.place[0] not in _KEYS_THAT_DECIDE_TURNS or not value_at(data, ("turns",)):
        return []
    categories = _count_at(data, "categories", default=0)
    if categories is None:
        return []
    boxes_per_column = _count_at(data, "rounds", default=categories)
    columns = _count_at(data, "columns", default=1)
    spare_turns = _count_at(data, "spare_turns", default=0)
    if boxes_per_column is None or columns is None or spare_turns is None:
        return []
    return [FormEdit(place=("turns",), value=boxes_per_column * columns + spare_turns)]


def _count_at(data: dict[str, Any], key: str, default: int) -> int | None:
    """Return the number under a key or the length of its list, or None if it holds neither."""
    value = data.get(key)
    if not value:
        return default
    if isinstance(value, list):
        return len(value)
    if not isinstance(value, str):
        return None
    try:
        return int(value)
    except ValueError:
        return None
