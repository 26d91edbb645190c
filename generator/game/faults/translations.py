"""These checks find faults in what a translation says."""

from dataclasses import replace

from generator.files.document import Document, Place
from generator.files.errors import quoted, suggest
from generator.game.faults.wrong_numbers import wrong_number_messages
from generator.game.free_texts import free_texts
from generator.game.game import Game
from generator.game.headings import key_of
from generator.game.translating import (
    TEXT_LIST_KEYS,
    code_as_typed,
    translatable_names,
    translation_of,
)
from generator.wording.fact_lookups import BadLookupError, fill
from generator.wording.languages import ENGLISH, language_of
from generator.wording.page_phrases import check_labels, require_same_lookups


def check_translation(game: Game) -> Document:
    require_same_lookups(language_of(game.language))
    ruleset, read = game.as_written, game.document
    document = Document(read.name, read.fingerprint, read.data, read.lines)
    above = "translations", code_as_typed(ruleset, game.language) or ""
    translation = translation_of(ruleset, game.language)
    known = {
        "names": [name for _, name in translatable_names(ruleset)],
        "categories": [category.name for category in ruleset.categories],
    }
    for key, names in known.items():
        for name in getattr(translation, key):
            if key_of(name) not in map(key_of, names):
                message = f"The game has no {quoted(name)} to translate. {suggest(name, names)}"
                document.error((*above, key, name), message)
    for key in (*TEXT_LIST_KEYS, "chart"):
        if (count := len(getattr(translation, key))) > (wanted := len(getattr(ruleset, key))):
            message = f"The game has {wanted} under {key}, and this has {count}. Remove the rest."
            document.error((*above, key), message)
    check_labels(translation.labels, replace(game, language=ENGLISH).say.facts, document, *above)
    if document.sound():
        _check_texts(game, document, above)
    if document.sound():
        _check_headings(game, document, above)
    return document


def _check_texts(game: Game, document: Document, above: Place) -> None:
    ruleset, originals = game.as_written, dict(free_texts(game.as_written))
    typed = {key_of(name): name for name in translation_of(ruleset, game.language).categories}
    for place, text in free_texts(game.keys):
        if text == originals[place]:
            continue
        here, index = (*above, *place), None
        if place[0] == "categories":
            index = int(place[1])
            here = (*above, "categories", typed[key_of(ruleset.categories[index].name)], place[2])
        try:
            fill(text, game.say.facts, slow_facts=False)
        except BadLookupError as error:
            document.error(here, str(error))
        for message in wrong_number_messages(
            text, ruleset, index, game.rules, game.say, originals[place]
        ):
            document.warn(here, message)


def _check_headings(game: Game, document: Document, above: Place) -> None:
    """Cards in two languages are read in one run, so a word must mean one row in both."""
    english, meanings = game.as_exported(), dict[str, str]()
    for each in english, game.without_event_labels():
        words = [(each.say(name), english.say(name)) for name in ("player", "winner")]
        for row, original in zip(each.rows, english.rows, strict=True):
            aliases = row.aliases if each is english else ()
            words += [(heading, original.label) for heading in (row.label, *aliases)]
        for heading, meaning in words:
            other = meanings.setdefault(key_of(heading), meaning)
            if other != meaning and each is not english:
                document.error(
                    (*above, "names", meaning) if above[1] else ("name",),
                    f"In {game.language}, a spreadsheet could not tell {quoted(heading)}, which is "
                    f"{quoted(meaning)}, from {quoted(other)}. Give one of them another name.",
                )
    columns = [key_of(column.name) for column in game.rules.columns]
    originals = [key_of(column.name) for column in english.rules.columns]
    for index, key in enumerate(columns):
        if key in columns[:index] or key in {*originals} - {originals[index]}:
            name = english.rules.columns[index].name
            document.error((*above, "names", name), "Two columns have this name. Rename one.")
