"""A bonus or the joker refers to a category by its name."""

from generator.files.document import Document, Place
from generator.files.errors import quoted, suggest
from generator.game.headings import key_of
from generator.rules.format import Ruleset


def find_category(typed: str, ruleset: Ruleset, document: Document, place: Place) -> int | None:
    names = [category.name for category in ruleset.categories]
    keys = [key_of(name) for name in names]
    if key_of(typed) in keys:
        return keys.index(key_of(typed))
    document.error(place, f"There is no category {quoted(typed)}. {suggest(typed, names)}")
    return None
