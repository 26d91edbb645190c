"""A loaded game."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from generator.files.document import Document
from generator.files.errors import Fault, ScorepadError, quoted
from generator.files.shipped import stem_of
from generator.game.facts import facts_of
from generator.game.rounds import expand_rounds
from generator.game.rows import Row, compile_rows
from generator.game.translating import name_translator, translate_ruleset, translation_of
from generator.rules.code import rules_code
from generator.rules.compiled import Rules
from generator.rules.dice import Roll
from generator.rules.format import Ruleset
from generator.wording.former_labels import migrate_labels
from generator.wording.languages import ENGLISH
from generator.wording.numbers_and_lists import counted, listed
from generator.wording.page_phrases import Phrases


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """A ruleset, compiled. `name`, `code` and `score` are public."""

    path: Path
    document: Document
    as_written: Ruleset
    rules_as_written: Rules
    warnings: tuple[Fault, ...] = ()
    event: str = ""
    """The event file that it is played at, without its ending."""
    event_labels: Mapping[str, str] = field(default_factory=dict)
    language: str = ENGLISH
    """To print in one, set it with `in_language`, which checks the translation."""
    language_warnings: tuple[Fault, ...] = ()

    def __repr__(self) -> str:
        return f"<Game {self.name} {self.code}>"

    @cached_property
    def keys(self) -> Ruleset:
        """In the game's language."""
        is_translated = self.language != ENGLISH
        return (
            translate_ruleset(self.as_written, self.language) if is_translated else self.as_written
        )

    @cached_property
    def rules(self) -> Rules:
        if self.language == ENGLISH:
            return self.rules_as_written
        return self.rules_as_written.renamed(
            name_translator(translation_of(self.as_written, self.language))
        )

    @cached_property
    def ruleset(self) -> Ruleset:
        """As it is played."""
        return expand_rounds(self.keys, self.say)

    @property
    def name(self) -> str:
        return self.keys.name

    @property
    def why_unplayable(self) -> str | None:
        """On a screen, or by the solver."""
        if not self.rules.written:
            return None
        names = listed(category.name for category in self.keys.categories if category.written)
        return (
            f"In {self.name}, players write down what they score in {names}, and no single roll "
            "decides it. So the game can be printed and checked, but not scored, played or solved."
        )

    def require_playable(self) -> None:
        if self.why_unplayable:
            raise ScorepadError(f"{self.path}: {self.why_unplayable}")

    @property
    def stem(self) -> str:
        """The name that commands know it by."""
        return stem_of(self.path)

    @cached_property
    def code(self) -> str:
        """The same for the same play, however the ruleset is worded."""
        return rules_code(self.rules)

    @property
    def printed_code(self) -> str:
        return self.say("rules_code", code=self.code)

    def score(self, dice: Iterable[int | str], *, first_roll: bool = False) -> dict[str, int]:
        """What a roll is worth in each category."""
        self.require_playable()
        scores = self.rules.table.scores_of(self.roll(dice), first_roll)
        return dict(zip(self.categories, scores, strict=True))

    @cached_property
    def categories(self) -> tuple[str, ...]:
        return tuple(category.name for category in self.ruleset.categories)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        return compile_rows(self.ruleset, self.rules, self.say)

    @cached_property
    def say(self) -> Phrases:
        stored = {**self.keys.labels, **self.event_labels}
        labels = migrate_labels(
            stored,
            fills_plainly=self.fills_plainly,
            has_several_columns=len(self.rules.columns) > 1,
        )
        plain = Phrases(labels, {}, self.language)
        facts = facts_of(self.keys, self.rules, plain, self.as_written)
        return replace(plain, facts=facts)

    @property
    def fills_plainly(self) -> bool:
        """Whether a turn takes any empty category, for a zero at worst."""
        [first, *others] = self.rules.columns
        return not (others or first.sequence or any(c.otherwise for c in self.keys.categories))

    def box_name(self, row: str, column: int) -> str:
        """As in "Fours (Double)"."""
        return f"{row} ({self.rules.columns[column].name})" if self.rules.has_columns else row

    def without_event_labels(self) -> "Game":
        return replace(self, event_labels={}) if self.event_labels else self

    def as_exported(self) -> "Game":
        """In the ruleset's own words, which every phone and every check knows."""
        return replace(self, event_labels={}, language=ENGLISH)

    def roll(self, dice: Iterable[object]) -> Roll:
        """Dice as numbers or typed digits, checked and sorted."""
        faces = [str(die) for die in dice]
        count, sides = self.rules.dice, self.rules.sides
        for face in faces:
            if not (re.fullmatch(r"[0-9]{1,3}", face) and 1 <= int(face) <= sides):
                raise ScorepadError(
                    f"{quoted(face)} is not a face of {self.name}'s dice. "
                    f"Give {counted(count, 'number')} from 1 to {sides}, with spaces between."
                )
        if len(faces) != count:
            raise ScorepadError(
                f"{self.name} is played with {counted(count, 'die', 'dice')}, but this roll has "
                f"{len(faces)}. Give {counted(count, 'number')} from 1 to {sides}."
            )
        return tuple(sorted(map(int, faces)))
