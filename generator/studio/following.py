"""What else an edit must change, so that the file goes on meaning the same."""

import json
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import reduce
from typing import Any

from generator.files.document import Place
from generator.files.errors import ScorepadError
from generator.game.headings import key_of
from generator.studio.yaml_data import at, texts_in
from generator.studio.yaml_edits import Edit, data_of, edited

_MENTIONS: dict[str, list[tuple[str, ...]]] = {
    "categories": [("bonuses", "categories"), ("joker", "category")],
    "stops": [
        ("chapters", "hunt", "clues", "stop"),
        ("chapters", "cipher", "stops"),
        ("chapters", "stamps"),
    ],
}
"""Where each list's items are named, leaving out positions in lists."""
_NAMED = ("categories", "bonuses", "columns", "joker")
_DECIDE_TURNS = ("categories", "columns", "spare_turns", "rounds")
_TRANSLATED_IN_ORDER = ("steps", "notes", "tips", "chart")


def with_edits(text: str, edits: Sequence[Edit]) -> str:
    for edit in edits:
        before, text = data_of(text), edited(text, edit)
        after = data_of(text)
        follow_ups = [
            *_mentions(before, after, edit),
            *_translated_names(before, after, edit),
            *_translated_items(before, edit),
            *_turns(after, edit),
        ]
        text = with_edits(reduce(edited, follow_ups, text), [*_stop_of_venue(before, after, edit)])
    return text


def _renaming(before: Any, after: Any, edit: Edit) -> tuple[str, str | None] | None:
    """An old name and the new one, which is None if its item was removed."""
    if len(edit.place) == 2 and isinstance(edit.place[1], int) and edit.value is None:
        old, new = at(before, (*edit.place, "name")), None
        return (old, new) if isinstance(old, str) and edit.order is None else None
    old, new = at(before, edit.place), at(after, edit.place)
    is_a_name = edit.place[1:] and edit.place[-1] in ("name", "section") and isinstance(old, str)
    is_left = isinstance(new, str) or edit.place[-1] == "section"
    return (old, new) if is_a_name and is_left and old != new else None


def _mentions(before: Any, after: Any, edit: Edit) -> Iterator[Edit]:
    renaming, listed = _renaming(before, after, edit), str(edit.place[0])
    if not renaming or edit.place[-1] == "section":
        return
    old, new = renaming
    lookups = [f"categories[{json.dumps(name, ensure_ascii=False)}]" for name in renaming]
    for place, text in reversed([*texts_in(after)]):
        keys = tuple(part for part in place if isinstance(part, str))
        if keys in _MENTIONS.get(listed, ()) and key_of(text) == key_of(old):
            if new or isinstance(place[-1], int):
                yield Edit(place=place, value=new)
        elif new and listed == "categories" and lookups[0] in text:
            yield Edit(place=place, value=text.replace(lookups[0], lookups[1]))


def _stop_of_venue(before: Any, after: Any, edit: Edit) -> Iterator[Edit]:
    """A venue is a stop by having its name."""
    old, new = _renaming(before, after, edit) or ("", None)
    for place, text in texts_in(at(after, ("stops",)), ("stops",)):
        if new and edit.place[0] == "venues" and place[-1] == "name" and text == old:
            yield Edit(place=place, value=new)


def _translated_names(before: Any, after: Any, edit: Edit) -> Iterator[Edit]:
    old, new = _renaming(before, after, edit) or ("", None)
    names = (text for place, text in texts_in(after) if _is_a_name(place))
    if not old or old in names:  # a section lasts while any category is in it
        return
    for language in _translations(after):
        for table in ((*language, "names"), (*language, "categories")):
            if (words := at(after, (*table, old))) is not None:
                if new and at(after, (*table, new)) is None:
                    yield Edit(place=(*table, new), value=words)
                yield Edit(place=(*table, old))


def _is_a_name(place: Place) -> bool:
    return place[0] in _NAMED and place[-1] in ("name", "section")


def _translated_items(before: Any, edit: Edit) -> Iterator[Edit]:
    """An item that is moved or removed takes its translations along."""
    is_removal = len(edit.place) == 2 and edit.value is None
    if edit.place[0] not in _TRANSLATED_IN_ORDER or not (is_removal or edit.order):
        return
    for language in _translations(before):
        count = len(at(before, (*language, edit.place[0])) or ())
        order = edit.order and edit.order[:count]
        if order and max(order) >= count:
            raise ScorepadError(
                f"Only some of the {edit.place[0]} are translated, and a translation goes by its "
                "position. Translate the rest under Text before you move these."
            )
        if count:
            yield Edit(place=(*language, *edit.place), order=order)


def _translations(data: Any) -> list[Place]:
    languages = at(data, ("translations",))
    return [("translations", code) for code in languages] if isinstance(languages, dict) else []


def _turns(data: Any, edit: Edit) -> Iterator[Edit]:
    """Where they are written down."""

    def count(key: str, default: int) -> int:
        value = data.get(key) or default
        return len(value) if isinstance(value, list) else int(value)

    if edit.place[0] in _DECIDE_TURNS and data.get("turns"):
        with suppress(ValueError, TypeError):
            boxes = count("rounds", count("categories", 0)) * count("columns", 1)
            yield Edit(place=("turns",), value=boxes + count("spare_turns", 0))
