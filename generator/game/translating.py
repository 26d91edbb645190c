"""A ruleset with the words of one of its translations. What that lacks stays as it was."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from generator.files.document import Place
from generator.game.headings import key_of
from generator.rules.format import Category, CategoryWords, Ruleset, Translation

Item = TypeVar("Item")
SINGLE_TEXT_KEYS = ("tagline", "intro", "closing")
TEXT_LIST_KEYS = ("steps", "notes", "tips")


def code_as_typed(ruleset: Ruleset, language: str) -> str | None:
    return next((code for code in ruleset.translations if code.casefold() == language), None)


def translation_of(ruleset: Ruleset, language: str) -> Translation:
    code = code_as_typed(ruleset, language)
    return ruleset.translations[code] if code else Translation.model_construct()


def by_name_key(names: dict[str, Item]) -> dict[str, Item]:
    return {key_of(name): item for name, item in names.items()}


def name_translator(translation: Translation) -> Callable[[str], str]:
    names = by_name_key(translation.names)
    return lambda name: names.get(key_of(name), name)


def is_written_in(ruleset: Ruleset, language: str) -> bool:
    """As its label `language` says."""
    return ruleset.labels.get("language", "").casefold().partition("-")[0] == language


def translate_ruleset(ruleset: Ruleset, language: str) -> Ruleset:
    """Bonuses, columns and the joker are renamed in the compiled rules."""
    translation = translation_of(ruleset, language)
    name_of, words = name_translator(translation), by_name_key(translation.categories)

    def category_of(category: Category) -> Category:
        given = words.get(key_of(category.name)) or CategoryWords.model_construct()
        return category.model_copy(
            update={
                "name": name_of(category.name),
                "section": category.section and name_of(category.section),
                "text": given.text or category.text,
                "hint": given.hint or category.hint,
            }
        )

    keys: dict[str, object] = {
        key: getattr(translation, key) or getattr(ruleset, key)
        for key in ("name", *SINGLE_TEXT_KEYS)
    }
    for key in TEXT_LIST_KEYS:
        items = getattr(translation, key)
        keys[key] = (*items, *getattr(ruleset, key)[len(items) :])
    lines = zip(ruleset.chart, translation.chart, strict=False)
    chart = [line.model_copy(update={"text": given.text}) for line, given in lines]
    keys["chart"] = (*chart, *ruleset.chart[len(chart) :])
    keys["categories"] = tuple(map(category_of, ruleset.categories))
    labels = dict(ruleset.labels)
    if not is_written_in(ruleset, language):
        labels.pop("language", None)
    return ruleset.model_copy(update=keys | {"labels": labels | translation.labels})


def translatable_names(ruleset: Ruleset) -> Iterator[tuple[Place, str]]:
    for index, category in enumerate(ruleset.categories):
        yield ("categories", index, "name"), category.name
        if category.section:
            yield ("categories", index, "section"), category.section
    yield from ((("bonuses", n, "name"), bonus.name) for n, bonus in enumerate(ruleset.bonuses))
    if not isinstance(ruleset.columns, int):
        yield from ((("columns", n, "name"), each.name) for n, each in enumerate(ruleset.columns))
    if ruleset.joker:
        yield ("joker", "name"), ruleset.joker.name
