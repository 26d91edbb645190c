"""The pages' own phrases come from a language's file, unless a file's `labels` replace them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from generator.wording.fact_lookups import Facts, fill_lookups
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
