"""Tells what a spreadsheet's headings mean by their words alone."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from generator.checking.card_plan import CardPlan
from generator.checking.cell_names import cell_name
from generator.checking.cell_text import is_words
from generator.checking.doubt import GivenOption
from generator.checking.game_facts import LONGEST_LABEL
from generator.checking.layout import CardTable, FieldMeaning
from generator.checking.reading.heading_spellings import spellings_of
from generator.checking.reading.printed_codes import printed_code
from generator.checking.refusal_errors import UnusableOptionError
from generator.files.message_words import quoted, suggestion_for
from generator.files.messages import Message, in_file_or_form
from generator.game.name_matching import name_key

_ADDED_ENDING = re.compile(r"[.,]0+\s*$|\s*[(\[].*[)\]]\s*$|\s*(?:[:=]| [-–—] ).*", re.DOTALL)
"""A number may come back as 135.0, and a heading may end in a reminder: "Bonus (35)"."""
_GRID_QUESTION = re.compile(r".*\[(.+)\]\s*")
"""A form's grid question exports as "Scores [Ones]"."""
_OTHER_TARGETS_OF_MAP = (
    *("Player", "Game", "Venue", "Date"),
    *("Round", "Table", "Winner", "Rules code"),
)
_LETTERS_COMPARED_FIRST = 2
"""So few letters rule out most players' names, without the slow work of matching a heading."""


class Headings:
    """Gives each heading its meaning: a slot of the plan, or a word such as `player` or `sum`."""

    def __init__(
        self,
        plan: CardPlan,
        mapping: Mapping[str, str],
        described: Mapping[str, FieldMeaning] | None = None,
    ) -> None:
        """`mapping` is --map. `described` gives the categories of some headings in full."""
        self.plan = plan
        self.spellings = spellings_of(plan)
        self.mapping = mapping
        self.mapped = {
            name_key(typed): self._meaning_for_map(typed, row) for typed, row in mapping.items()
        }
        """This is what --map says of a heading, a player or a cell, by its name key."""
        self._described = described or {}
        self._score_slots: set[FieldMeaning | None] = set(plan.score_slots)
        self.meaning = lru_cache(maxsize=10_000)(self._find_meaning)
        """This returns the meaning of a heading, or None if it has none."""

    def _meaning_for_map(self, typed: str, row: str) -> FieldMeaning:
        """Return the meaning of what follows the = in --map, or raise ScorepadError."""
        if not row.strip():
            return "ignored"
        meaning = self.spellings.meanings.get(name_key(row))
        if meaning is None:
            game = self.plan.game
            choices = [*(each.label for each in game.rows), *_OTHER_TARGETS_OF_MAP]
            cause = f"{in_file_or_form('--map: ')}{game.name} has no row {quoted(row)}."
            message = Message(cause, suggestion_for(row, choices))
            raise UnusableOptionError(message, GivenOption("--map", typed))
        return meaning

    def _find_meaning(self, heading: str) -> FieldMeaning | None:
        if len(heading) > LONGEST_LABEL:
            return None
        if printed_code().fullmatch(heading.strip()):
            return "code"
        for key in self.keys_of(heading):
            meaning = self.mapped.get(key, self.spellings.meanings.get(key))
            if meaning is not None:
                return meaning
        return self._described.get(heading.strip())

    def keys_of(self, heading: str) -> list[str]:
        """Return a heading's name key as it is written, and then without what may be added."""
        whole = name_key(heading)
        if len(heading) > LONGEST_LABEL:
            return [whole]
        shortened = name_key(_ADDED_ENDING.sub("", heading))
        question = _GRID_QUESTION.fullmatch(heading)
        if question and not self.is_category(self.spellings.meanings.get(shortened)):
            return [whole, name_key(question[1]), shortened]
        return [whole, shortened]

    def keys_at(self, table: CardTable, index: int) -> list[str]:
        """Return the keys by which --map may name a field's heading: its cell, or its words."""
        word_keys = self.keys_of(table.header.text(index))
        spot = table.heading_spot(index)
        if spot is None:
            return word_keys
        cell = name_key(cell_name(spot))
        cell_keys = [cell, cell.removeprefix("cell")]
        sources = (table.grid.name, f"{table.grid.file} [{table.grid.title}]")
        in_this_grid = [name_key(f"{source}, {key}") for source in sources for key in cell_keys]
        return [*in_this_grid, *cell_keys, *word_keys]

    def is_category(self, meaning: FieldMeaning | None) -> bool:
        """Tell whether a meaning is a category, a round or a round's So far."""
        return meaning in self._score_slots

    def categories_by_field(self, texts: Iterable[str]) -> dict[int, FieldMeaning]:
        """Return the category that each of a line's headings names, by its index in the line."""
        meanings = enumerate(map(self.meaning, texts))
        return {
            index: meaning
            for index, meaning in meanings
            if meaning is not None and self.is_category(meaning)
        }

    def is_worded(self, text: str) -> bool:
        """Tell whether a text is more than a bare number or ordinal, which may be a result."""
        return is_words(text) and name_key(text) not in self.spellings.ordinals

    def worded_categories_among(self, texts: Iterable[str]) -> dict[str, FieldMeaning]:
        """Return the meaning of each text that names a category in words, or heads their list."""
        wanted = {*self._score_slots, "category"}
        found = {}
        for text in self.texts_that_start_like(wanted, texts):
            meaning = self.meaning(text)
            if meaning is not None and meaning in wanted and self.is_worded(text):
                found[text] = meaning
        return found

    def texts_that_start_like(
        self, meanings: set[FieldMeaning | None], texts: Iterable[str]
    ) -> list[str]:
        """Return the texts that may be headings with these meanings, judged by their start."""
        keys = self.spellings.meanings | self.mapped
        starts = {key[:_LETTERS_COMPARED_FIRST] for key in keys if keys[key] in meanings}
        likely = []
        for text in texts:
            start = text[:_LETTERS_COMPARED_FIRST].lower()
            is_plain = start.isascii() and start.isalnum() and "[" not in text
            if start in starts or not is_plain:
                likely.append(text)
        return likely

    def column_named(self, text: str) -> int | None:
        """Return the index of the player's column that a text names, or None."""
        key = name_key(text.replace("×", "x").removesuffix(".0"))
        return self.spellings.columns.get(key)
