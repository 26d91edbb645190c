"""A copy of a ruleset keeps its rules, and leaves behind what was written about them.

Prose cannot be checked against the rules, so it would go on printing after the designer has made
it untrue. Generated sentences and examples take its place.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from generator.editing.yaml_data import data_of, value_at
from generator.editing.yaml_edits import FormEdit, with_edit
from generator.files.document import Place
from generator.files.errors import ScorepadError
from generator.game.free_texts import CATEGORY_TEXT_KEYS, SINGLE_TEXT_KEYS
from generator.game.game import Game
from generator.wording.numbers_and_lists import listed

_GAME_KEYS_LEFT_BEHIND = (*SINGLE_TEXT_KEYS, "tips", "translations")
_CATEGORY_KEYS_LEFT_BEHIND = (*CATEGORY_TEXT_KEYS, "examples")


def without_commentary(text: str) -> str:
    """Return the text of a sound ruleset without its advice, examples and translations."""
    data = data_of(text)
    places = list(_places_of_commentary(data))
    try:
        for place in places:
            text = with_edit(_without_comment_above(text, place), FormEdit(place=place))
    except ScorepadError:
        # Where categories share keys by an alias, no line can go alone. The file is written anew.
        return _written_anew(data, places)
    return text


def what_to_read_again(game: Game) -> str | None:
    """Tell the designer of a new copy which of its texts were kept. Return None if none was."""
    ruleset = game.as_written
    texts_by_kind = {
        "steps": ruleset.steps,
        "chart": ruleset.chart,
        "house rules": ruleset.notes,
        "changed wording": ruleset.labels.keys() - {"language"},
    }
    kept = [kind for kind, texts in texts_by_kind.items() if texts]
    if not kept:
        return None
    return (
        f"The copy keeps the {listed(kept)} of the game that it came from. "
        "Those print as they stand, so read them again when you change a rule."
    )


def _places_of_commentary(data: dict[str, Any]) -> Iterator[Place]:
    """Yield the place of each key that a copy leaves behind."""
    yield from ((key,) for key in _GAME_KEYS_LEFT_BEHIND if data.get(key))
    for index, category in enumerate(data["categories"] or ()):
        for key in _CATEGORY_KEYS_LEFT_BEHIND:
            if category.get(key):
                yield ("categories", index, key)


def _without_comment_above(text: str, place: Place) -> str:
    """Return the text without the comment that introduces a top-level key, if it has one."""
    if len(place) > 1:
        return text
    return re.sub(rf"^(?:#.*\n)+(?={place[0]}:)", "", text, flags=re.MULTILINE)


def _written_anew(data: dict[str, Any], places_left_out: list[Place]) -> str:
    """Return YAML text for a ruleset's data without some of its keys, and with no comments."""
    for *parents, key in places_left_out:
        value_at(data, tuple(parents)).pop(key, None)
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=None)
