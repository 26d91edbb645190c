"""A ruleset takes on the words of one of its translations here. What that lacks stays as it was."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from generator.files.document import Place
from generator.game.free_texts import SINGLE_TEXT_KEYS, TEXT_LIST_KEYS
from generator.game.name_matching import name_key
from generator.rules.categories import Category
from generator.rules.format import CategoryWords, ChartLine, Ruleset, Translation

Value = TypeVar("Value")


class PlacedName(NamedTuple):
    """This is the name of something in a ruleset, with the place where it is given."""

    place: Place
    name: str


def code_as_typed(ruleset: Ruleset, language: str) -> str | None:
    """Return the key under `translations` for a language, in the designer's own case, or None."""
    for typed_code in ruleset.translations:
        if typed_code.casefold() == language:
            return typed_code
    return None


def translation_of(ruleset: Ruleset, language: str) -> Translation:
    """Return the ruleset's translation into a language, or an empty one if it has none."""
    typed_code = code_as_typed(ruleset, language)
    if typed_code:
        return ruleset.translations[typed_code]
    return Translation.model_construct()


def is_written_in(ruleset: Ruleset, language: str) -> bool:
    """Tell whether the ruleset's label `language` says that its own text is in this language."""
    language_tag = ruleset.labels.get("language", "").casefold()
    code, _, _region = language_tag.partition("-")
    return code == language


def by_name_key(by_name: dict[str, Value]) -> dict[str, Value]:
    """Return the same values under `name_key` each name, so that any spelling finds them."""
    return {name_key(name): value for name, value in by_name.items()}


def name_translator(translation: Translation) -> Callable[[str], str]:
    """Return a function that translates a name, and leaves it alone if the translation lacks it."""
    translated_names = by_name_key(translation.names)
    return lambda name: translated_names.get(name_key(name), name)


def translatable_names(ruleset: Ruleset) -> Iterator[PlacedName]:
    """Yield the name of each category, section, bonus and listed column, and of the joker."""
    for index, category in enumerate(ruleset.categories):
        yield PlacedName(("categories", index, "name"), category.name)
        if category.section:
            yield PlacedName(("categories", index, "section"), category.section)
    for index, bonus in enumerate(ruleset.bonuses):
        yield PlacedName(("bonuses", index, "name"), bonus.name)
    if not isinstance(ruleset.columns, int):
        for index, column in enumerate(ruleset.columns):
            yield PlacedName(("columns", index, "name"), column.name)
    if ruleset.joker:
        yield PlacedName(("joker", "name"), ruleset.joker.name)


def translate_ruleset(ruleset: Ruleset, language: str) -> Ruleset:
    """Return the ruleset with its name, texts, categories and labels in this language.

    Its bonuses, columns and joker are left alone, since they are renamed in the compiled rules.
    """
    translation = translation_of(ruleset, language)
    changes: dict[str, object] = {}
    for key in ("name", *SINGLE_TEXT_KEYS):
        changes[key] = getattr(translation, key) or getattr(ruleset, key)
    for key in TEXT_LIST_KEYS:
        translated_items = getattr(translation, key)
        untranslated_items = getattr(ruleset, key)[len(translated_items) :]
        changes[key] = (*translated_items, *untranslated_items)
    changes["chart"] = _translate_chart(ruleset, translation)
    changes["categories"] = _translate_categories(ruleset, translation)

    own_labels = dict(ruleset.labels)
    if not is_written_in(ruleset, language):
        # That label names the language of the original text, which the pages are no longer in.
        own_labels.pop("language", None)
    changes["labels"] = own_labels | translation.labels
    return ruleset.model_copy(update=changes)


def _translate_chart(ruleset: Ruleset, translation: Translation) -> tuple[ChartLine, ...]:
    """Return the lines of the chart, with translated text for as many as the translation has."""
    translated_lines = [
        line.model_copy(update={"text": words.text})
        for line, words in zip(ruleset.chart, translation.chart, strict=False)
    ]
    untranslated_lines = ruleset.chart[len(translated_lines) :]
    return (*translated_lines, *untranslated_lines)


def _translate_categories(ruleset: Ruleset, translation: Translation) -> tuple[Category, ...]:
    """Return the categories with their names, sections, texts and hints translated."""
    translate_name = name_translator(translation)
    words_by_name_key = by_name_key(translation.categories)
    no_words = CategoryWords.model_construct()
    categories = []
    for category in ruleset.categories:
        words = words_by_name_key.get(name_key(category.name), no_words)
        changes = {
            "name": translate_name(category.name),
            "section": translate_name(category.section) if category.section else None,
            "text": words.text or category.text,
            "hint": words.hint or category.hint,
        }
        categories.append(category.model_copy(update=changes))
    return tuple(categories)
