"""Makes a form's edits together with the further edits that keep the file's meaning.

When a category is renamed, for example, so is every mention of it in bonuses and lookups.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from generator.editing.yaml_data import data_of, texts_in, value_at
from generator.editing.yaml_edits import FormEdit, with_edit
from generator.game.name_matching import name_key
from generator.studio.renamings import Renaming, names_in_list, renaming_made_by
from generator.studio.translation_edits import edits_to_translations
from generator.wording.fact_lookups import with_category_renamed

_ANY_ITEM = None
_MENTIONS_OF_STOPS = [
    ("chapters", _ANY_ITEM, "hunt", "clues", _ANY_ITEM, "stop"),
    ("chapters", _ANY_ITEM, "cipher", "stops", _ANY_ITEM),
    ("chapters", _ANY_ITEM, "stamps", _ANY_ITEM),
]
_PLACES_OF_MENTIONS: dict[str | int, Sequence[tuple[str | None, ...]]] = {
    "categories": [("bonuses", _ANY_ITEM, "categories", _ANY_ITEM), ("joker", "category")],
    "stops": _MENTIONS_OF_STOPS,
    # A venue is a stop by sharing its name.
    "venues": [("stops", _ANY_ITEM, "name"), ("stops", _ANY_ITEM), *_MENTIONS_OF_STOPS],
}
"""Each list's items are mentioned by name at these places."""
_KEYS_THAT_DECIDE_TURNS = ("categories", "columns", "spare_turns", "rounds")


def with_edits(text: str, edits: Sequence[FormEdit]) -> str:
    """Return the text with each edit made, and with every other change that it calls for."""
    for edit in edits:
        before = data_of(text)
        text = with_edit(text, edit)
        after = data_of(text)
        renaming = renaming_made_by(edit, before, after)
        follow_ups = [
            *(_edits_to_mentions(edit, renaming, after) if renaming else ()),
            *edits_to_translations(edit, renaming, after),
            *_edits_to_turns(edit, after),
        ]
        for follow_up in follow_ups:
            text = with_edit(text, follow_up)
    return text


def _edits_to_mentions(edit: FormEdit, renaming: Renaming, data: Any) -> Iterator[FormEdit]:
    """Yield the edits that rename or remove each mention of a category, a stop or a venue."""
    list_key = edit.place[0]
    old_key = name_key(renaming.old)
    is_section = edit.place[-1] == "section"
    # If two items had the name, what mentions it stays with the one that still has it.
    other_names = [name for name in names_in_list(data, list_key) if name != renaming.new]
    is_still_in_use = old_key in map(name_key, other_names)
    # A stop is still visited when it is no longer a venue.
    is_removed_venue = list_key == "venues" and not renaming.new
    if is_section or is_still_in_use or is_removed_venue:
        return

    # Going backward keeps the positions true while items are removed from a list.
    for place, text in reversed(list(texts_in(data))):
        pattern = tuple(_ANY_ITEM if isinstance(step, int) else step for step in place)
        if pattern in _PLACES_OF_MENTIONS.get(list_key, ()) and name_key(text) == old_key:
            is_list_item = pattern[-1] is _ANY_ITEM
            if renaming.new or is_list_item:
                yield FormEdit(place=place, value=renaming.new)
        elif renaming.new and list_key == "categories":
            new_text = with_category_renamed(text, renaming.old, renaming.new)
            if new_text != text:
                yield FormEdit(place=place, value=new_text)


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
