"""These checks hold a file's `labels`, and each language's phrases, to the English phrases."""

import re
from collections.abc import Mapping
from functools import cache

from generator.files.document import Document, Place
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted, suggestion_for
from generator.wording.fact_lookups import BadLookupError, Facts, fill_lookups, lookup_names_in
from generator.wording.former_labels import MERGED_LABELS, RETIRED_LABELS
from generator.wording.languages import ENGLISH, Language, language_of

_LANGUAGE_TAG = r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*"
_PHRASE_GROUPS_WITHOUT_GAME_FACTS = ("words", "event")


def check_labels(
    labels: Mapping[str, str], game_facts: Facts, document: Document, *above: str
) -> None:
    """Record an error for each label that replaces no phrase, or has a lookup that it may not.

    `above` is the keys that lead to `labels` in the file, if that key is not at the top.
    """
    phrases = language_of(ENGLISH).phrases
    for typed_name, text in labels.items():
        place: Place = (*above, "labels", typed_name)
        name = MERGED_LABELS.get(typed_name, typed_name)
        if name in RETIRED_LABELS:
            continue
        if name not in phrases:
            document.add_error(
                place, f"There is no label {quoted(name)}. {suggestion_for(name, phrases)}"
            )
            continue
        if name == "language" and not re.fullmatch(_LANGUAGE_TAG, text):
            document.add_error(
                place, f"language must be a code such as de or pt-BR, not {quoted(text)}."
            )
        try:
            fill_lookups(text, _facts_for_label(name, game_facts), slow_facts=False)
        except BadLookupError as error:
            document.add_error(place, str(error))


def _facts_for_label(name: str, game_facts: Facts) -> Facts:
    """Return what the label of this name may look up, with blanks for the values not yet known.

    It may look up what the English phrase does. On a game's pages it may also use the game's facts.
    """
    english = language_of(ENGLISH)
    blanks = dict.fromkeys(lookup_names_in(english.phrases[name]), "")
    if any(name in english.groups[group] for group in _PHRASE_GROUPS_WITHOUT_GAME_FACTS):
        return blanks
    return {**blanks, **game_facts}


@cache
def require_same_lookups(language: Language) -> None:
    """Raise ScorepadError unless each phrase of the language has the lookups of the English one."""
    for name, english_text in language_of(ENGLISH).phrases.items():
        try:
            has_same_lookups = lookup_names_in(str(language.phrases[name])) == lookup_names_in(
                english_text
            )
        except BadLookupError:
            has_same_lookups = False
        if not has_same_lookups:
            raise ScorepadError(
                f"{language.path}: {name} needs just the lookups of {quoted(english_text)}."
            )
