"""These checks find slips in a designer's texts."""

from itertools import pairwise

from generator.files.document import Document
from generator.files.errors import quoted
from generator.game.free_texts import free_texts
from generator.rules.format import Ruleset
from generator.wording.fact_lookups import BadLookupError, Facts, fill


def check_lookups(ruleset: Ruleset, facts: Facts, document: Document) -> None:
    for place, text in free_texts(ruleset):
        try:
            fill(text, facts, slow_facts=False)
        except BadLookupError as error:
            document.error(place, str(error))


_SENTENCE_ENDS = (".", "!", "?")


def warn_of_split_sentences(ruleset: Ruleset, document: Document) -> None:
    for key in ("steps", "notes", "tips"):
        texts: tuple[str, ...] = getattr(ruleset, key)
        for index, (first, second) in enumerate(pairwise(texts)):
            is_bare = {(key, index), (key, index + 1)} <= document.bare_items
            runs_on = not second[0].isupper() or texts[-1].endswith(_SENTENCE_ENDS)
            if is_bare and runs_on and not first.endswith(_SENTENCE_ENDS):
                document.warn(
                    (key, index),
                    f"Inside [ ] a comma starts a new item, so {quoted(second, 40)} prints by "
                    "itself. Put each whole text in quotes.",
                )
