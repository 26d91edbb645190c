"""What a spreadsheet's headings mean by their words alone."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, lru_cache
from itertools import chain, product

from generator.checking.card_plan import CardPlan
from generator.checking.cell_names import cell_name
from generator.checking.cell_text import is_words
from generator.checking.game_facts import LONGEST_LABEL
from generator.checking.layout import CardTable, FieldMeaning
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted, suggestion_for
from generator.game.game import Game
from generator.game.name_matching import name_key, subtotal_headings
from generator.wording.languages import language_codes, language_of
from generator.wording.numbers_and_lists import spelled

_FACTS = (
    *("player", "winner", "code", "number", "venue", "date", "round", "table", "surname"),
    *("column", "category", "score", "sum", "subtotal", "remark"),
)
"""Each language's file has headings for these."""
_OF_EXPORTS = {
    "export": ("Export id",),
    **{fact: (f"Export {fact}",) for fact in ("phone", "version", "kind")},
}
_COLUMN_SPELLINGS = (
    *("{0.name}", "{0.name} x{0.times}", "{2} {0.name}"),
    *("x{0.times}", "{1}", "{2} {1}"),
)
_FILLERS = ("a", "of", "the")
_REMINDER = re.compile(r"[.,]0+\s*$|\s*[(\[].*[)\]]\s*$|\s*(?:[:=]| [-–—] ).*", re.DOTALL)
"""A number may come back as 135.0, and a heading may end in a reminder: "Bonus (35)"."""
_GRID_ROW = re.compile(r".*\[(.+)\]\s*")
"""A form's grid question exports as "Scores [Ones]"."""


class Headings:
    """A meaning is a slot of the plan, one of `_FACTS` or `_OF_EXPORTS`, `sofar` or `ignored`."""

    def __init__(self, plan: CardPlan, mapping: Mapping[str, str]) -> None:
        self.plan, self.meaning = plan, lru_cache(maxsize=10_000)(self._meaning)
        self._known: dict[str, FieldMeaning] = {}
        for game in plan.translations:
            names = [*self._names(game)]
            for spellings in (lambda name: [name]), _loose_spellings:
                for meaning, headings in names:
                    for spelling in chain.from_iterable(map(spellings, headings)):
                        self._known.setdefault(name_key(spelling), meaning)
        self.mapped = {name_key(heading): self._target(row) for heading, row in mapping.items()}
        """What --map says of a heading, a player or a cell."""

    def _names(self, game: Game) -> Iterator[tuple[FieldMeaning, Iterable[str]]]:
        """The ruleset's own names come first."""
        plan, words = self.plan, game.say.language.headings
        yield from ((slot, [row.label, *row.aliases]) for slot, row in enumerate(game.rows))
        yield from ((fact, [game.say(fact)]) for fact in ("player", "winner", "column"))
        if game.ruleset.rounds:  # so Round names a row, and not a game
            [category] = game.translated_ruleset.categories
            yield "category", [game.say("round_number", number=""), "Turn", *words["round"]]
            yield "score", [category.name, *category.aliases]
        if plan.so_far_slots:
            yield "sofar", [game.say("so_far"), *words["so_far"]]
        yield from ((fact, words[fact]) for fact in _FACTS)
        yield from _OF_EXPORTS.items()
        yield plan.total_slot, words["column_total"]
        yield plan.card_total_slot, words["grand_total"]
        for slot, row in enumerate(game.rows):
            if row.kind == "spare":
                yield slot, words["spare"]
            elif row.kind == "subtotal" and row.section:
                yield slot, [game.say("section_total", section=row.section)]
                yield slot, subtotal_headings(row.section)
            elif row.kind == "bonus" and slot in plan.section_by_bonus:
                yield slot, [f"{row.section} {row.label}"]

    def _target(self, row: str) -> FieldMeaning:
        if not row.strip():
            return "ignored"
        if name_key(row) not in self._known:
            choices = [*(row.label for row in self.plan.game.rows), "Player", "Game", "Venue"]
            choices += ["Date", "Round", "Table", "Winner", "Rules code"]
            raise ScorepadError(
                f"--map: {self.plan.game.name} has no row {quoted(row)}. "
                f"{suggestion_for(row, choices)}"
            )
        return self._known[name_key(row)]

    def keys_of(self, heading: str) -> list[str]:
        """As it is written, then without what may have been added to it."""
        keys = [name_key(heading), name_key(_REMINDER.sub("", heading))]
        if (row := _GRID_ROW.fullmatch(heading)) and not self.is_category(self._known.get(keys[1])):
            keys.insert(1, name_key(row[1]))
        return keys

    def keys_at(self, table: CardTable, index: int) -> list[str]:
        """--map may also name a heading by its cell."""
        cell = name_key(cell_name(table.heading_spot(index)))
        return [cell, cell.removeprefix("cell"), *self.keys_of(table.header.text(index))]

    def _meaning(self, heading: str) -> FieldMeaning | None:
        if printed_code().fullmatch(heading.strip()):
            return "code"
        keys = self.keys_of(heading) if len(heading) <= LONGEST_LABEL else []
        meanings = (self.mapped.get(key, self._known.get(key)) for key in keys)
        return next((meaning for meaning in meanings if meaning is not None), None)

    def categories_in(self, texts: Iterable[str]) -> dict[str, FieldMeaning]:
        """The words that name one, or head a list of them. Two letters rule out most names."""
        wanted: set[FieldMeaning] = {*self.plan.score_slots, "category"}
        starts = {key[:2] for key, to in (self._known | self.mapped).items() if to in wanted}
        found = {}
        for text in texts:
            start = text[:2].lower()
            if start in starts or not (start.isascii() and start.isalnum()) or "[" in text:
                found[text] = self.meaning(text)
        return {text: to for text, to in found.items() if to in wanted and is_words(text)}

    def is_category(self, meaning: FieldMeaning | None) -> bool:
        return meaning in self.plan.score_slots


@cache
def printed_code() -> re.Pattern[str]:
    """As a pad's footer or the entry sheet has it, in any language."""
    languages = [*map(language_of, language_codes())]
    words = [language.headings["code"][0] for language in languages]
    words += [re.sub(r"\{\{.*", "", each.phrases["rules_code"]).strip() for each in languages]
    either = "|".join(map(re.escape, words))
    return re.compile(rf"\b(?:{either}):?\s*(\w{{3}}-\w{{3}})\b", re.IGNORECASE)


def _loose_spellings(name: str) -> Iterator[str]:
    """With its little words left out, and with its numbers in digits."""
    digits = {spelled(number): str(number) for number in range(1, 13)}
    words = name.lower().split()
    choices = [{word, "" if word in _FILLERS else digits.get(word, word)} for word in words]
    return map("".join, product(*choices)) if 1 < len(words) < 8 else iter(())


def column_named(text: str, plan: CardPlan) -> int | None:
    """By its name, with or without the marks that the pad prints, or else by those alone."""
    key = name_key(text.replace("×", "x").removesuffix(".0"))
    for game, spelling in product(plan.translations, _COLUMN_SPELLINGS):
        word, columns = game.say.language.headings["column"][0], enumerate(game.rules.columns, 1)
        keys = [name_key(spelling.format(column, n, word)) for n, column in columns]
        if keys.count(key) == 1:
            return keys.index(key)
    return None
