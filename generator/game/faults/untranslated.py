"""These checks warn of the names and texts that a translation lacks."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.files.document import Document, Place
from generator.files.message_words import quoted
from generator.files.messages import (
    Message,
    in_file_or_form,
    key_name,
)
from generator.game.free_texts import CATEGORY_TEXT_KEYS, SINGLE_TEXT_KEYS, TEXT_LIST_KEYS
from generator.game.game import Game
from generator.game.name_matching import name_key
from generator.game.translating import (
    by_name_key,
    is_written_in,
    translatable_names,
    translation_of,
)
from generator.rules.format import Ruleset, Translation


class _Untranslated(NamedTuple):
    """This is something in a ruleset that would print in the wrong language."""

    place: Place
    description: str
    translation_key: str
    """Its translation belongs under this key."""


def warn_of_untranslated(game: Game, document: Document) -> None:
    """Warn of each name, text and label that would not print in the game's language."""
    ruleset = game.as_written
    translation = translation_of(ruleset, game.language)
    is_already_in_language = is_written_in(ruleset, game.language)
    lacking = list(_untranslated_category_texts(ruleset, translation, is_already_in_language))
    if not is_already_in_language:
        lacking += _untranslated_names(ruleset, translation)
        lacking += _untranslated_page_texts(ruleset, translation)
        lacking += _untranslated_labels(ruleset, translation)
    for item in lacking:
        mend = in_file_or_form(
            f"Add it under translations, {game.language}, {item.translation_key}.",
            "To translate it, choose Text in place of Form.",
        )
        cause = f"{item.description} would print untranslated."
        document.add_warning(item.place, Message(cause, mend))


def _untranslated_category_texts(
    ruleset: Ruleset, translation: Translation, is_already_in_language: bool
) -> Iterator[_Untranslated]:
    """Yield each category's text and hint that needs a translation and has none."""
    words_by_name_key = by_name_key(translation.categories)
    for index, category in enumerate(ruleset.categories):
        words = words_by_name_key.get(name_key(category.name))
        for key in CATEGORY_TEXT_KEYS:
            if getattr(category, key):
                needs_translation = not is_already_in_language
            else:
                # Without words of its own, a category that is rolled for gets some in English.
                needs_translation = not category.written
            is_translated = words and getattr(words, key)
            if needs_translation and not is_translated:
                description = f"The {key} of {quoted(category.name)}"
                yield _Untranslated(("categories", index, key), description, "categories")


def _untranslated_names(ruleset: Ruleset, translation: Translation) -> Iterator[_Untranslated]:
    """Yield each name that the translation lacks, once.

    A name needs no translation if it has no letters, or if it is also the name of the game.
    """
    settled_keys = {name_key(ruleset.name), *by_name_key(translation.names)}
    for place, name in translatable_names(ruleset):
        has_letters = any(character.isalpha() for character in name)
        if has_letters and name_key(name) not in settled_keys:
            settled_keys.add(name_key(name))
            yield _Untranslated(place, f"The name {quoted(name)}", "names")


def _untranslated_page_texts(ruleset: Ruleset, translation: Translation) -> Iterator[_Untranslated]:
    """Yield each text of the rules page that the translation lacks, such as the intro or a tip."""
    for key in SINGLE_TEXT_KEYS:
        if getattr(ruleset, key) and not getattr(translation, key):
            yield _Untranslated((key,), f"The {key_name(key)}", key)
    for key in (*TEXT_LIST_KEYS, "chart"):
        translated_count = len(getattr(translation, key))
        original_count = len(getattr(ruleset, key))
        for index in range(translated_count, original_count):
            yield _Untranslated((key, index), f"Item {index + 1} of {key_name(key)}", key)


def _untranslated_labels(ruleset: Ruleset, translation: Translation) -> Iterator[_Untranslated]:
    """Yield each label that the translation lacks, except `language`, which is never printed."""
    for name in ruleset.labels:
        if name != "language" and name not in translation.labels:
            yield _Untranslated(("labels", name), f"The label {quoted(name)}", "labels")
