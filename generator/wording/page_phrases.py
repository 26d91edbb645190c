"""The pages' own phrases come from a language's file, unless a file's `labels` replace them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from generator.files.document import Document, Place
from generator.files.errors import ScorepadError, quoted, suggest
from generator.wording.fact_lookups import BadLookupError, Facts, fill_lookups, lookup_names_in
from generator.wording.former_labels import MERGED_LABELS, RETIRED_LABELS
from generator.wording.languages import ENGLISH, Language, language_of
from generator.wording.numbers_and_lists import abbreviate_values, with_minus_signs

_PHRASES_FOR_FEW_TIMES = {1: "once", 2: "twice"}

# A sum of floats that stands for a sure thing may fall just short of 1.
_CERTAIN = 1 - 1e-12
# Above this, a fraction such as "399 times in 400" tells a player no more than "almost every time".
_ALMOST_CERTAIN = 0.995
# A simple fraction may stand for a chance if it has few tries, and is off by only a small share.
_MOST_TRIES_IN_A_SIMPLE_FRACTION = 20
_GREATEST_RELATIVE_ERROR = 0.04

# No label can hold this character, so it can mark a place in a phrase.
_PLACEHOLDER = "\0"
_LANGUAGE_TAG = r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*"
_PHRASE_GROUPS_WITHOUT_GAME_FACTS = ("words", "event")


@dataclass(frozen=True)
class Phrases:
    """This words the pages of one game or event, in one language. It is usually named `say`."""

    labels: Mapping[str, str]
    """These replace the language's phrases of the same names."""
    facts: Facts
    """Any phrase may look these up."""
    language_code: str = ENGLISH
    """This is the code of the language."""

    @property
    def language(self) -> Language:
        return language_of(self.language_code)

    def __call__(self, phrase: str, /, **values: object) -> str:
        """Return the phrase of this name, with its lookups filled from `values` and the facts."""
        return fill_lookups(self.unfilled(phrase), {**self.facts, **values})

    def unfilled(self, phrase: str) -> str:
        """Return the phrase of this name as it was written, with its lookups still in it."""
        return self.labels.get(phrase) or self.language.phrases[phrase]

    def number(self, number: int) -> str:
        """Write a number with the language's mark between its thousands."""
        return f"{number:,}".replace(",", self.language.thousands)

    def times(self, count: int) -> str:
        """Say how often: "once", "twice" or "3 times"."""
        phrase = _PHRASES_FOR_FEW_TIMES.get(count, "times")
        return self(phrase, count=count)

    def points(self, count: int) -> str:
        """Say a number of points: "1 point" or "1,500 points"."""
        is_singular = count == 1 or (count == 0 and self.language.zero_is_singular)
        phrase = "one_point" if is_singular else "points"
        return self(phrase, count=self.number(count))

    def listed(self, items: Iterable[str], phrase: str = "this_and_that") -> str:
        """Join one or more items as in a sentence: "a, b and c". `phrase` joins on the last one."""
        *all_but_last, last = items
        if not all_but_last:
            return last
        # The earlier items go in afterward, so that only the conjunction can be respelled.
        text = self(phrase, this=_PLACEHOLDER, that=last)
        for pattern, spelling in self.language.respellings.items():
            text = re.sub(f"(?<={_PLACEHOLDER}){pattern}", spelling, text, flags=re.IGNORECASE)
        return text.replace(_PLACEHOLDER, ", ".join(all_but_last))

    def values(self, values: Sequence[int]) -> str:
        """Write sorted legal values briefly, for paper: "0 or 15", or "0, 5–30"."""
        if len(values) == 2:
            return self.listed(map(with_minus_signs, values), "this_or_that")
        return with_minus_signs(abbreviate_values(values))

    def chance(self, chance: float) -> str:
        """Say a chance as the simplest fraction that is close to it: "about 2 times in 3"."""
        if chance > _CERTAIN:
            return self("every_time")
        if chance > _ALMOST_CERTAIN:
            return self("almost_every_time")
        if chance <= 0:
            return self("never")
        # The fraction is fitted to the rarer of hitting and missing, where an error shows most.
        rarer_chance = min(chance, 1 - chance)
        tries = _fewest_tries_to_express(rarer_chance)
        rarer_count = max(round(rarer_chance * tries), 1)
        hits = rarer_count if chance <= 0.5 else tries - rarer_count
        phrase = "one_time_in" if hits == 1 else "times_in"
        return self(phrase, hits=hits, tries=self.number(tries))


def _fewest_tries_to_express(chance: float) -> int:
    """Return the denominator of a simple fraction near the chance, or else the N of "1 in N"."""
    for tries in range(2, _MOST_TRIES_IN_A_SIMPLE_FRACTION + 1):
        nearest_fraction = round(chance * tries) / tries
        if abs(nearest_fraction - chance) <= _GREATEST_RELATIVE_ERROR * chance:
            return tries
    return round(1 / chance)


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
            document.error(place, f"There is no label {quoted(name)}. {suggest(name, phrases)}")
            continue
        if name == "language" and not re.fullmatch(_LANGUAGE_TAG, text):
            document.error(
                place, f"language must be a code such as de or pt-BR, not {quoted(text)}."
            )
        try:
            fill_lookups(text, _facts_for_label(name, game_facts), slow_facts=False)
        except BadLookupError as error:
            document.error(place, str(error))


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
