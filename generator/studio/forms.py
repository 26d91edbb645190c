"""A category or a bonus from a form: added to a ruleset's text, and told back in words."""

from pathlib import Path
from typing import Any

import yaml

from generator.files.errors import ScorepadError
from generator.files.reading import reading_unsaved
from generator.files.validation import validate
from generator.files.yaml_reader import read_yaml
from generator.game.game import Game
from generator.game.loading import load_game
from generator.game.rules_text import rules_text_of
from generator.rules.format import RULESET


def facts_in(path: Path) -> dict[str, Any]:
    """What a form has to know. A ruleset that has no category yet has them too."""
    document = read_yaml(path, RULESET.kept_as_typed)
    if is_blank := isinstance(document.data, dict) and not document.data.get("categories"):
        document.data["categories"] = [RULESET.item_stand_ins["categories"]]
    keys = validate(document, RULESET)
    names = [] if is_blank else [category.name for category in keys.categories]
    return {
        "dice": keys.dice,
        "sides": keys.sides,
        "categories": names,
        "columns": len(keys.column_keys),
    }


def with_item(text: str, key: str, item: dict[str, Any]) -> str:
    """At the end of the list under `key`. No other character changes."""
    fields = [
        yaml.safe_dump(
            {name: value}, default_flow_style=True, allow_unicode=True, width=9999, sort_keys=False
        )[1:-2]
        for name, value in item.items()
    ]
    text += "\n" * (not text.endswith("\n"))
    values = _top_values(text)
    first, last = values.get(key) or values.get("categories") or [*values.values()][-1]
    if key in values and getattr(first, "flow_style", False):
        at = last.start_mark.index
        comma = "" if text[:at].rstrip()[-1] in "[," else ", "
        return f"{text[:at]}{comma}{{{', '.join(fields)}}}{text[at:]}"
    is_list = key in values and isinstance(first, yaml.SequenceStartEvent)
    dash = text.index("-", first.start_mark.index) if is_list else 0
    indent = " " * (dash - text.rfind("\n", 0, dash) - 1 if is_list else 2)
    lines = f"\n{key}:\n" * (key not in values) + f"{indent}- " + f"\n{indent}  ".join(fields)
    at = text.index("\n", last.end_mark.index - 1) + 1
    return f"{text[:at]}{lines}\n{text[at:]}"


def with_turns_for_a_category(text: str, path: Path) -> str:
    """Where the turns are written down, each new box brings one more."""
    turns = _top_values(text).get("turns", [None])[0]
    if not (turns and getattr(turns, "value", "").isdecimal()):
        return text
    count = int(turns.value) + facts_in(path)["columns"]
    return f"{text[: turns.start_mark.index]}{count}{text[turns.end_mark.index :]}"


def _top_values(text: str) -> dict[str, list[Any]]:
    """For each top key, its value's first event and the last one that has text of its own."""
    values: dict[str, list[Any]] = {}
    depth, key = 0, None
    try:
        events: list[Any] = [*yaml.parse(text, yaml.SafeLoader)][2:-2]
    except yaml.YAMLError:
        raise ScorepadError("The file has a fault that hides its end. Mend that first.") from None
    for event in events:
        if key is None and depth == 1 and hasattr(event, "value"):
            key = event.value
            continue
        depth += isinstance(event, yaml.CollectionStartEvent)
        depth -= isinstance(event, yaml.CollectionEndEvent)
        if key is not None:
            own = values.setdefault(key, [event, event])
            if event.end_mark.index > event.start_mark.index:
                own[1] = event
            key = key if depth > 1 else None
    if not values:
        raise ScorepadError("The file has no keys. Start again from a blank game.")
    return values


def game_with(path: Path, text: str) -> Game:
    with reading_unsaved({path: text}):
        return load_game(path)


def account_of(game: Game, key: str) -> dict[str, Any]:
    """Of the last category or bonus."""
    is_category = key == "categories"
    name = game.categories[-1] if is_category else game.ruleset.bonuses[-1].name
    entry = next(entry for entry in rules_text_of(game).entries if entry.name == name)
    return {
        "sentence": entry.text,
        "example": entry.example and vars(entry.example),
        "chance": game.rules.turn_chance(len(game.categories) - 1) if is_category else None,
    }
