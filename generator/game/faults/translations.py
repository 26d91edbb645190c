"""These checks find faults in what one of a ruleset's translations says."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from generator.files.document import Document, Place
from generator.files.message_words import quoted, suggestion_for
from generator.game.faults.texts import check_lookups_in_text
from generator.game.faults.wrong_numbers import wrong_number_messages
from generator.game.free_texts import TEXT_LIST_KEYS, FreeText, free_texts
from generator.game.game import Game
from generator.game.name_matching import name_key
from generator.game.translating import code_as_typed, translatable_names, translation_of
from generator.rules.format import Ruleset, Translation
from generator.wording.label_checks import check_labels, require_same_lookups
from generator.wording.languages import ENGLISH, language_of


class _HeadingMeaning(NamedTuple):
    """This pairs a heading in some language with the untranslated label that it stands for."""

    heading: str
    meaning: str


def check_translation(game: Game) -> Document:
    """Check the translation into the game's language, and return a new document with its faults.

    Raise ScorepadError if the language's own file is faulty.
    """
    require_same_lookups(language_of(game.language))
    loaded = game.document
    document = Document(loaded.name, loaded.fingerprint, data=loaded.data, lines=loaded.lines)
    ruleset = game.as_written
    translation = translation_of(ruleset, game.language)
    place = ("translations", code_as_typed(ruleset, game.language) or "")

    _check_translated_names_exist(ruleset, translation, place, document)
    _check_lists_are_not_too_long(ruleset, translation, place, document)
    untranslated_facts = replace(game, language=ENGLISH).say.facts
    check_labels(translation.labels, untranslated_facts, document, *place)
    # Each of the later checks uses the translated game, which is safe only if all is well so far.
    if document.is_sound():
        _check_translated_texts(game, place, document)
    if document.is_sound():
        _check_headings_keep_their_meaning(game, place, document)
        _check_column_names_keep_their_meaning(game, place, document)
    return document


def _check_translated_names_exist(
    ruleset: Ruleset, translation: Translation, place: Place, document: Document
) -> None:
    """Record an error for each entry under `names` or `categories` that the game does not have."""
    known_names_by_key = {
        "names": [placed.name for placed in translatable_names(ruleset)],
        "categories": [category.name for category in ruleset.categories],
    }
    for key, known_names in known_names_by_key.items():
        known_name_keys = {name_key(name) for name in known_names}
        for name in getattr(translation, key):
            if name_key(name) not in known_name_keys:
                document.add_error(
                    (*place, key, name),
                    f"The game has no {quoted(name)} to translate. "
                    f"{suggestion_for(name, known_names)}",
                )


def _check_lists_are_not_too_long(
    ruleset: Ruleset, translation: Translation, place: Place, document: Document
) -> None:
    """Record an error for each list of the translation that has more items than the original."""
    for key in (*TEXT_LIST_KEYS, "chart"):
        original_count = len(getattr(ruleset, key))
        translated_count = len(getattr(translation, key))
        if translated_count > original_count:
            document.add_error(
                (*place, key),
                f"The game has {original_count} under {key}, and this has {translated_count}. "
                "Remove the rest.",
            )


def _check_translated_texts(game: Game, place: Place, document: Document) -> None:
    """Record the bad lookups and the wrong numbers in each text that the translation replaces."""
    originals = {original.place: original.text for original in free_texts(game.as_written)}
    for translated in free_texts(game.translated_ruleset):
        original = originals[translated.place]
        if translated.text == original:
            continue
        text_place = (*place, *_place_in_translation(game, translated))
        check_lookups_in_text(translated.text, text_place, game.say.facts, document)
        for message in wrong_number_messages(
            translated.text, game.as_written, translated.category, game.rules, game.say, original
        ):
            document.add_warning(text_place, message)


def _place_in_translation(game: Game, translated: FreeText) -> Place:
    """Return where a text stands inside the translation, which has its categories by name."""
    if translated.category is None:
        return translated.place
    translation = translation_of(game.as_written, game.language)
    typed_names = {name_key(name): name for name in translation.categories}
    category = game.as_written.categories[translated.category]
    text_key = translated.place[-1]
    return ("categories", typed_names[name_key(category.name)], text_key)


def _check_headings_keep_their_meaning(game: Game, place: Place, document: Document) -> None:
    """Record an error for each translated heading that also stands for another row.

    Cards in two languages are read in one run, so a word must mean the same row in both.
    """
    original = game.in_own_words()
    meaning_by_key: dict[str, str] = {}
    for heading, meaning in _heading_meanings(original, original, with_aliases=True):
        meaning_by_key.setdefault(name_key(heading), meaning)

    has_translation = code_as_typed(game.as_written, game.language) is not None
    translated = game.without_event_labels()
    for heading, meaning in _heading_meanings(translated, original, with_aliases=False):
        first_meaning = meaning_by_key.setdefault(name_key(heading), meaning)
        if first_meaning != meaning:
            # With no translation to point at, the error goes on the line of the game's name.
            error_place = (*place, "names", meaning) if has_translation else ("name",)
            document.add_error(
                error_place,
                f"In {game.language}, a spreadsheet could not tell {quoted(heading)}, which is "
                f"{quoted(meaning)}, from {quoted(first_meaning)}. Give one of them another name.",
            )


def _heading_meanings(game: Game, original: Game, with_aliases: bool) -> Iterator[_HeadingMeaning]:
    """Yield each heading of the game's pad, with the label that it has in the original game."""
    for phrase in ("player", "winner"):
        yield _HeadingMeaning(game.say(phrase), original.say(phrase))
    for row, original_row in zip(game.rows, original.rows, strict=True):
        yield _HeadingMeaning(row.label, original_row.label)
        if with_aliases:
            for alias in row.aliases:
                yield _HeadingMeaning(alias, original_row.label)


def _check_column_names_keep_their_meaning(game: Game, place: Place, document: Document) -> None:
    """Record an error for each translated name that another column has, in either language."""
    original_names = [column.name for column in game.rules_as_written.columns]
    original_keys = {name_key(name) for name in original_names}
    earlier_keys: set[str] = set()
    for column, original_name in zip(game.rules.columns, original_names, strict=True):
        key = name_key(column.name)
        is_another_original = key in original_keys and key != name_key(original_name)
        if key in earlier_keys or is_another_original:
            document.add_error(
                (*place, "names", original_name), "Two columns have this name. Rename one."
            )
        earlier_keys.add(key)
