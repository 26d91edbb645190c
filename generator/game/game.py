"""A game is a ruleset that has been loaded, checked and compiled."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from generator.files.document import Document
from generator.files.errors import Fault, ScorepadError
from generator.files.message_words import quoted
from generator.files.shipped import stem_of
from generator.game.facts import facts_of
from generator.game.rounds import compile_rounds, expand_rounds, with_extra_rounds
from generator.game.rows import Row, compile_rows
from generator.game.translating import name_translator, translate_ruleset, translation_of
from generator.rules.compiled_rules import Rules
from generator.rules.dice import Roll
from generator.rules.format import Ruleset
from generator.rules.rules_code import rules_code
from generator.wording.former_labels import migrate_labels
from generator.wording.languages import ENGLISH
from generator.wording.numbers_and_lists import counted, listed
from generator.wording.page_phrases import Phrases


@dataclass(frozen=True, eq=False, repr=False)
class Game:
    """A game is a compiled ruleset, in one language. `name`, `code` and `score` are public."""

    path: Path
    document: Document
    as_written: Ruleset
    """This is the ruleset as its file has it."""
    rules_as_written: Rules
    """These are the compiled rules, with the names that the file gives."""
    warnings: tuple[Fault, ...] = ()
    event_stem: str = ""
    """This names the file of the event that the game is played at, without the file's ending."""
    event_labels: Mapping[str, str] = field(default_factory=dict)
    """The event's labels win over the ruleset's own."""
    language: str = ENGLISH
    """To print in another language, set this with `in_language`, which checks the translation."""
    language_warnings: tuple[Fault, ...] = ()
    """These are the warnings about the translation into `language`."""
    extra_rounds: int = 0
    """A game with a target may go on for this many rounds after its pad's last row."""

    def __repr__(self) -> str:
        return f"<Game {self.name} {self.code}>"

    @cached_property
    def translated_ruleset(self) -> Ruleset:
        """Return the ruleset in the game's language. A game of rounds still has one category."""
        if self.language == ENGLISH:
            return self.as_written
        return translate_ruleset(self.as_written, self.language)

    @cached_property
    def ruleset(self) -> Ruleset:
        """Return the ruleset as it is played: translated, and with a category for each round."""
        lengthened = with_extra_rounds(self.translated_ruleset, self.extra_rounds)
        return expand_rounds(lengthened, self.say)

    @cached_property
    def rules(self) -> Rules:
        """Return the compiled rules, with their names in the game's language."""
        if self.extra_rounds:
            # A game of rounds has no named columns, bonuses or joker to translate.
            return compile_rounds(with_extra_rounds(self.as_written, self.extra_rounds))
        if self.language == ENGLISH:
            return self.rules_as_written
        translation = translation_of(self.as_written, self.language)
        return self.rules_as_written.renamed(name_translator(translation))

    @property
    def name(self) -> str:
        """Return the game's name as it is printed."""
        return self.translated_ruleset.name

    @property
    def stem(self) -> str:
        """Return the name that commands know the game by, which is that of its file."""
        return stem_of(self.path)

    @cached_property
    def code(self) -> str:
        """Return the rules code, which is the same for the same play however it is worded."""
        return rules_code(self.rules_as_written)

    @property
    def printed_code(self) -> str:
        """Return the rules code with the words that introduce it on paper."""
        return self.say("rules_code", code=self.code)

    @cached_property
    def categories(self) -> tuple[str, ...]:
        """Return the name of each category, or of each round in a game of rounds."""
        return tuple(category.name for category in self.ruleset.categories)

    @cached_property
    def rows(self) -> tuple[Row, ...]:
        """Return the rows of the pad, from the top down."""
        return compile_rows(self.ruleset, self.rules, self.say)

    @cached_property
    def say(self) -> Phrases:
        """Return the phrases for this game's pages, with its language, labels and facts."""
        labels = migrate_labels(
            {**self.translated_ruleset.labels, **self.event_labels},
            fills_plainly=self.fills_plainly,
            has_several_columns=len(self.rules.columns) > 1,
        )
        # Some facts are themselves worded with phrases, which need none of the game's facts.
        without_facts = Phrases(labels, {}, self.language)
        facts = facts_of(
            self.translated_ruleset, self.rules, without_facts, untranslated=self.as_written
        )
        return replace(without_facts, facts=facts)

    @property
    def fills_plainly(self) -> bool:
        """Tell whether a turn may take any empty category, for a zero at worst."""
        columns = self.rules.columns
        has_one_free_column = len(columns) == 1 and not columns[0].fill_order
        scores_a_miss = any(category.otherwise for category in self.translated_ruleset.categories)
        return has_one_free_column and not scores_a_miss

    @property
    def why_unplayable(self) -> str | None:
        """Say why the game cannot be played on a screen or by the solver. Return None if it can."""
        if not self.rules.written_values:
            return None
        names = listed(
            category.name for category in self.translated_ruleset.categories if category.written
        )
        return (
            f"In {self.name}, players write down what they score in {names}, and no single roll "
            "decides it. So the game can be printed and checked, but not scored, played or solved."
        )

    def require_playable(self) -> None:
        """Raise ScorepadError if the game has points that no single roll decides."""
        if self.why_unplayable:
            raise ScorepadError(f"{self.path}: {self.why_unplayable}")

    def score(self, dice: Iterable[int | str], *, first_roll: bool = False) -> dict[str, int]:
        """Return what a roll is worth in each category, by the category's name."""
        self.require_playable()
        scores = self.rules.table.scores_of(self.read_roll(dice), first_roll)
        return dict(zip(self.categories, scores, strict=True))

    def read_roll(self, dice: Iterable[object]) -> Roll:
        """Read dice as they were typed as a sorted roll of this game, or raise ScorepadError."""
        dice_set = self.rules.dice_set
        if dice_set.face_names:
            choices = listed(dice_set.face_names, "or")
            remedy = f"Give {counted(dice_set.number, 'die', 'dice')}, each {choices}"
        else:
            remedy = f"Give {counted(dice_set.number, 'number')} from 1 to {dice_set.sides}"
        faces = []
        for die in dice:
            face = dice_set.read_face(str(die))
            if face is None:
                raise ScorepadError(
                    f"{quoted(die)} is not a face of {self.name}'s dice. "
                    f"{remedy}, with spaces between."
                )
            faces.append(face)
        if len(faces) != dice_set.number:
            raise ScorepadError(
                f"{self.name} is played with {counted(dice_set.number, 'die', 'dice')}, "
                f"but this roll has {len(faces)}. {remedy}."
            )
        return tuple(sorted(faces))

    def box_name(self, row: str, column: int) -> str:
        """Name a box by its row and, in a game with columns, its column: "Fours (Double)"."""
        if not self.rules.has_columns:
            return row
        return f"{row} ({self.rules.columns[column].name})"

    def without_event_labels(self) -> "Game":
        """Return the game with only the ruleset's own labels, in the same language."""
        if not self.event_labels:
            return self
        return replace(self, event_labels={})

    def in_own_words(self) -> "Game":
        """Return the game in the ruleset's own words, which every phone and every check knows."""
        return replace(self, event_labels={}, language=ENGLISH)
