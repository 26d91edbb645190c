"""These checks find what a translation lacks."""

from collections.abc import Iterator

from generator.files.document import Place
from generator.files.errors import quoted
from generator.game.game import Game
from generator.game.headings import key_of
from generator.game.translating import (
    SINGLE_TEXT_KEYS,
    TEXT_LIST_KEYS,
    by_name_key,
    is_written_in,
    translatable_names,
    translation_of,
)


def untranslated_texts(game: Game) -> Iterator[tuple[Place, str, str]]:
    """Each with its place, what to call it, and its key in a translation."""
    ruleset, translation = game.as_written, translation_of(game.as_written, game.language)
    is_foreign, words = (
        not is_written_in(ruleset, game.language),
        by_name_key(translation.categories),
    )
    for index, category in enumerate(ruleset.categories):
        for key in "text", "hint":
            # Without words of its own, a category gets a sentence in English.
            is_english = is_foreign if getattr(category, key) else not category.written
            if is_english and not getattr(words.get(key_of(category.name)), key, None):
                what = f"The {key} of {quoted(category.name)}"
                yield ("categories", index, key), what, "categories"
    if not is_foreign:
        return
    named = {key_of(ruleset.name), *by_name_key(translation.names)}
    for place, name in translatable_names(ruleset):
        if key_of(name) not in named and any(map(str.isalpha, name)):
            named.add(key_of(name))
            yield place, f"The name {quoted(name)}", "names"
    for key in SINGLE_TEXT_KEYS:
        if getattr(ruleset, key) and not getattr(translation, key):
            yield (key,), f"The {key}", key
    for key in (*TEXT_LIST_KEYS, "chart"):
        for index in range(len(getattr(translation, key)), len(getattr(ruleset, key))):
            yield (key, index), f"Item {index + 1} of {key}", key
    for name in ruleset.labels:
        if name not in (*translation.labels, "language"):
            yield ("labels", name), f"The label {quoted(name)}", "labels"
