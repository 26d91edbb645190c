"""A bonus or the joker refers to a category by its name, which is looked up here."""

from generator.files.document import Document, Place
from generator.files.message_words import quoted, suggestion_for
from generator.game.name_matching import name_key
from generator.rules.format import Ruleset


def find_category(typed: str, ruleset: Ruleset, document: Document, place: Place) -> int | None:
    """Return the index of the category so named, or record an error at `place` and return None."""
    names = [category.name for category in ruleset.categories]
    for index, name in enumerate(names):
        if name_key(name) == name_key(typed):
            return index
    document.add_error(
        place, f"There is no category {quoted(typed)}. {suggestion_for(typed, names)}"
    )
    return None
