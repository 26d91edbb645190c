"""These checks find slips in a designer's texts: bad lookups, and sentences cut at a comma."""

from itertools import pairwise

from generator.files.document import Document, Place
from generator.files.message_words import quoted
from generator.game.free_texts import TEXT_LIST_KEYS, free_texts
from generator.rules.format import Ruleset
from generator.wording.fact_lookups import BadLookupError, Facts, fill_lookups

_SENTENCE_ENDS = (".", "!", "?")
# This much of a text is enough for its author to recognize it.
_QUOTED_CHARACTERS = 40


def check_lookups(ruleset: Ruleset, facts: Facts, document: Document) -> None:
    """Record an error for each free text with a lookup that is mistyped or names no fact."""
    for free_text in free_texts(ruleset):
        check_lookups_in_text(free_text.text, free_text.place, facts, document)


def check_lookups_in_text(text: str, place: Place, facts: Facts, document: Document) -> None:
    """Record an error at `place` if the text has a lookup that is mistyped or names no fact."""
    try:
        fill_lookups(text, facts, slow_facts=False)
    except BadLookupError as error:
        document.add_error(place, str(error))


def warn_of_split_sentences(ruleset: Ruleset, document: Document) -> None:
    """Warn where YAML has cut a sentence in two, at a comma inside [ ] with no quotes."""
    for key in TEXT_LIST_KEYS:
        texts: tuple[str, ...] = getattr(ruleset, key)
        for index, (text, next_text) in enumerate(pairwise(texts)):
            both_are_unquoted = {(key, index), (key, index + 1)} <= document.unquoted_in_brackets
            if not both_are_unquoted or text.endswith(_SENTENCE_ENDS):
                continue
            # Capitalized items with no period at the end of the list are a list of short phrases.
            is_list_of_phrases = next_text[0].isupper() and not texts[-1].endswith(_SENTENCE_ENDS)
            if not is_list_of_phrases:
                document.add_warning(
                    (key, index),
                    "Inside [ ] a comma starts a new item, so "
                    f"{quoted(next_text, _QUOTED_CHARACTERS)} prints by itself. "
                    "Put each whole text in quotes.",
                )
