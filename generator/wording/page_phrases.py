"""The pages' own phrases, from a language's file and any `labels`."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from generator.files.document import Document, Place
from generator.files.errors import ScorepadError, quoted, suggest
from generator.wording.fact_lookups import BadLookupError, Facts, fill, names_in
from generator.wording.former_labels import MERGED_LABELS, RETIRED_LABELS
from generator.wording.languages import ENGLISH, Language, language_of
from generator.wording.numbers_and_lists import value_list, with_minus_signs


@dataclass(frozen=True)
class Phrases:
    labels: Mapping[str, str]
    facts: Facts
    code: str = ENGLISH

    @property
    def language(self) -> Language:
        return language_of(self.code)

    def __call__(self, phrase: str, /, **values: object) -> str:
        return fill(self.unfilled(phrase), {**self.facts, **values})

    def unfilled(self, phrase: str) -> str:
        return self.labels.get(phrase) or self.language.phrases[phrase]

    def number(self, number: int) -> str:
        return f"{number:,}".replace(",", self.language.thousands)

    def times(self, count: int) -> str:
        return self({1: "once", 2: "twice"}.get(count, "times"), count=count)

    def points(self, count: int) -> str:
        is_one = count == 1 or (count == 0 and self.language.zero_is_singular)
        return self("one_point" if is_one else "points", count=self.number(count))

    def listed(self, items: Iterable[str], phrase: str = "this_and_that") -> str:
        *first, last = items
        if not first:
            return last
        ending = self(phrase, this="\0", that=last)
        for pattern, spelling in self.language.respellings.items():
            ending = re.sub(f"(?<=\0){pattern}", spelling, ending, flags=re.IGNORECASE)
        return ending.replace("\0", ", ".join(first))

    def values(self, values: Sequence[int]) -> str:
        if len(values) == 2:
            return self.listed(map(with_minus_signs, values), "this_or_that")
        return with_minus_signs(value_list(values))

    def chance(self, chance: float) -> str:
        """The simplest "2 times in 3" that is within a few percent of the truth."""
        if chance > 0.995:
            return self("every_time" if chance > 1 - 1e-12 else "almost_every_time")
        if chance <= 0:
            return self("never")
        rarer = min(chance, 1 - chance)
        tries = next(
            (n for n in range(2, 21) if abs(round(rarer * n) / n - rarer) <= 0.04 * rarer),
            round(1 / rarer),
        )
        hits = max(round(rarer * tries), 1)
        hits = hits if chance <= 0.5 else tries - hits
        return self("one_time_in" if hits == 1 else "times_in", hits=hits, tries=self.number(tries))


def check_labels(
    labels: Mapping[str, str], game_facts: Facts, document: Document, *above: str
) -> None:
    """A label may look up what the English phrase does and, on a game's pages, the game's facts."""
    english = language_of(ENGLISH)
    for name, text in labels.items():
        place: Place = (*above, "labels", name)
        if (name := MERGED_LABELS.get(name, name)) in RETIRED_LABELS:
            continue
        if name not in english.phrases:
            mend = suggest(name, english.phrases)
            document.error(place, f"There is no label {quoted(name)}. {mend}")
            continue
        if name == "language" and not re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", text):
            document.error(
                place, f"language must be a code such as de or pt-BR, not {quoted(text)}."
            )
        facts = {} if any(name in english.groups[g] for g in ("words", "event")) else game_facts
        try:
            blanks = dict.fromkeys(names_in(english.phrases[name]), "")
            fill(text, {**blanks, **facts}, slow_facts=False)
        except BadLookupError as error:
            document.error(place, str(error))


@cache
def require_same_lookups(language: Language) -> None:
    english = language_of(ENGLISH)
    for name, text in english.phrases.items():
        try:
            is_right = names_in(str(language.phrases[name])) == names_in(text)
        except BadLookupError:
            is_right = False
        if not is_right:
            raise ScorepadError(
                f"{language.path}: {name} needs just the lookups of {quoted(text)}."
            )
