"""Keeps a ruleset's translations with what they translate, when that is renamed or moved.

A copy starts with no translations, so these edits serve only a designer who has written some.
"""

from collections.abc import Iterator
from typing import Any

from generator.editing.yaml_data import texts_in, value_at
from generator.editing.yaml_edits import FormEdit
from generator.files.document import Place
from generator.files.errors import ScorepadError
from generator.studio.renamings import Renaming, removes_from_top_level

_KEYS_WITH_TRANSLATED_NAMES = ("categories", "bonuses", "columns", "joker")
_LISTS_TRANSLATED_BY_POSITION = ("steps", "notes", "tips", "chart")


def edits_to_translations(
    edit: FormEdit, renaming: Renaming | None, data: Any
) -> Iterator[FormEdit]:
    """Yield the edits that an edit calls for in the translations, given the data after it."""
    if renaming and edit.place[0] in _KEYS_WITH_TRANSLATED_NAMES:
        yield from _edits_to_translated_names(renaming, data)
    yield from _edits_to_translated_lists(edit, data)


def _edits_to_translated_names(renaming: Renaming, data: Any) -> Iterator[FormEdit]:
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
    if not removes_from_top_level(edit) and not edit.order:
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
