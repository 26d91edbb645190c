"""These classes define ruleset format 1: the keys that a designer writes.

Designers read the docstrings of the classes and keys, in the schema and in the studio.
"""

import re
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BeforeValidator, ConfigDict, Field, PlainValidator, Tag, model_validator

from generator.files.fields import (
    BY_SHAPE,
    LIST_OR_KEYS,
    SINGLE_VALUE,
    Flag,
    Keys,
    Name,
    Paragraphs,
    Text,
    describe_value,
    one_of,
    whole_number,
)
from generator.files.validation import UNREAD, FileFormat
from generator.rules import limits
from generator.rules.conditions import When
from generator.rules.faces import FaceList, Faces, face_word_validator

FORMAT_VERSION = 1

Points = Annotated[int, whole_number(0, limits.SCORE)]
SignedPoints = Annotated[int, whole_number(-limits.SCORE, limits.SCORE)]
PositiveNumber = Annotated[int, whole_number(1, limits.SCORE)]
Multiplier = Annotated[int, whole_number(1, limits.TIMES)]
Order = Annotated[Literal["free", "down", "up"], one_of("free", "down", "up")]
Aliases = Annotated[tuple[Name, ...], Field(max_length=limits.LIST_ITEMS)]
Texts = Annotated[tuple[Text, ...], Field(max_length=limits.LIST_ITEMS)]
SumWord = Annotated[
    Literal["all", "odd", "even", "matched"],
    face_word_validator("all", "odd", "even", "matched"),
]
SummedFaces = Annotated[
    Annotated[SumWord, Tag(SINGLE_VALUE)] | Annotated[FaceList, Tag(LIST_OR_KEYS)], BY_SHAPE
]

# A formula can pay more than any one number in the ruleset, so an example may too.
_MAX_EXAMPLE_SCORE = 10 * limits.SCORE

_PLAYER_RANGE = re.compile(
    r"""
    (?P<fewest>[0-9]{1,2}) \s*
    (?:
        (?P<or_more>\+)
        | (?:[-–—]|to) \s* (?P<most>[0-9]{1,2})
    )?
    """,
    re.VERBOSE,
)


class PlayerRange(NamedTuple):
    """This says how many can play. `most` is None if there is no upper limit."""

    fewest: int
    most: int | None


def _read_player_range(value: object) -> PlayerRange:
    """Read a number of players such as 2, 2-4 or 2+, or raise ValueError."""
    match = _PLAYER_RANGE.fullmatch(str(value).strip())
    if match:
        fewest = int(match["fewest"])
        most = int(match["most"] or fewest)
        if 1 <= fewest <= most:
            return PlayerRange(fewest, None if match["or_more"] else most)
    raise ValueError(f"must look like 2, 2-4 or 2+, not {describe_value(value)}.")


TypedPlayerRange = Annotated[
    PlayerRange, PlainValidator(_read_player_range, json_schema_input_type=int | str)
]


class Formula(Keys):
    """A formula works the points out from the dice."""

    sum: SummedFaces | None = None
    """Add up these dice: all, odd, even, a list of faces, or those that of_a_kind matched."""
    count: Faces | None = None
    """Count these dice: all, odd, even or a list of faces."""
    minus: Faces | None = None
    """First, take away the sum (or count) of these dice, stopping at 0."""
    times: Multiplier = 1
    """Second, multiply by this."""
    plus: SignedPoints = 0
    """Last, add this. It may be negative."""

    @model_validator(mode="after")
    def _require_either_sum_or_count(self) -> Self:
        if (self.sum is None) == (self.count is None):
            raise ValueError("needs either sum or count, as in {sum: all}, or just a number.")
        return self

    @property
    def faces(self) -> SummedFaces:
        """Return the faces that the formula sums or counts."""
        return self.sum or self.count or "all"


Score = Annotated[
    Annotated[SignedPoints, Tag(SINGLE_VALUE)] | Annotated[Formula, Tag(LIST_OR_KEYS)], BY_SHAPE
]


class Example(Keys):
    """An example gives a roll and what it scores."""

    dice: FaceList
    """These dice were rolled, such as [1, 1, 3, 5, 5]."""
    score: Annotated[int, whole_number(-_MAX_EXAMPLE_SCORE, _MAX_EXAMPLE_SCORE)]
    """The roll scores this much in this category."""


class Written(Keys):
    """Players write down these points, which no single roll decides. 0 is always legal."""

    from_: SignedPoints = Field(alias="from")
    """This is the lowest score besides 0."""
    to: SignedPoints
    """This is the highest score."""
    step: PositiveNumber = 1
    """Scores go up by this much."""

    @model_validator(mode="after")
    def _require_a_usable_range(self) -> Self:
        """Refuse a range that is empty, that steps past its end, or that has too many scores."""
        if self.to < self.from_ or self.values == (0,):
            raise ValueError("must go from a lower score to a higher, as in {from: 2, to: 12}.")
        left_over = (self.to - self.from_) % self.step
        if left_over:
            last_reached = self.to - left_over
            raise ValueError(
                f"never reaches {self.to} in steps of {self.step}. Use to: {last_reached}."
            )
        scores_besides_zero = len(self.values) - 1
        if scores_besides_zero > limits.WRITTEN_VALUES:
            raise ValueError(
                f"allows more than the limit of {limits.WRITTEN_VALUES:,} scores. Raise its step."
            )
        return self

    @property
    def values(self) -> tuple[int, ...]:
        """Return every legal score, 0 among them, in rising order."""
        return _sorted_with_zero(range(self.from_, self.to + 1, self.step))


@lru_cache(maxsize=8)
def _sorted_with_zero(scores: range) -> tuple[int, ...]:
    return tuple(sorted({0, *scores}))


class ChartLine(Keys):
    """This is a line of the printed table of what scores."""

    text: Text
    """This says what scores, such as Three 1s."""
    dice: FaceList = ()
    """These dice are drawn on the line."""
    points: SignedPoints
    """It scores this much, which must be a legal value."""


def _empty_when_as_no_conditions(when: object) -> object:
    """Turn a `when` with no value into an empty set of keys, which `When` then refuses."""
    return when or {}


class Category(Keys):
    """A category is a row of the pad that each player fills once."""

    model_config = ConfigDict(
        json_schema_extra={"anyOf": [{"required": ["score"]}, {"required": ["written"]}]}
    )

    # If an empty `when` counted as absent, the category would always pay.
    keys_that_need_a_value = ("when",)

    name: Name
    """The pad shows this name."""
    when: Annotated[When | None, BeforeValidator(_empty_when_as_no_conditions)] = None
    """The dice must show this. Without it the category always scores."""
    score: Score = 0
    """Give a number of points, or a formula such as {sum: all}."""
    written: Written | None = None
    """Give this in place of score if no single roll decides it: {from: 50, to: 5000, step: 50}."""
    first_roll: Score | None = None
    """This replaces score when the turn ends on its first roll."""
    otherwise: Score = 0
    """The category scores this, such as -10, when `when` does not hold."""
    section: Name | None = None
    """A section groups categories on the pad and gives them a subtotal."""
    aliases: Aliases = ()
    """The category also goes by these headings in a spreadsheet."""
    text: Text | None = None
    """This replaces the generated sentence on the rules page."""
    hint: Text | None = None
    """This replaces the short line on the pad."""
    examples: Annotated[tuple[Example, ...], Field(max_length=limits.LIST_ITEMS)] = ()
    """These rolls are checked on load. The first is drawn on the rules page."""

    @property
    def formulas(self) -> dict[str, Formula]:
        """Return those of the category's scores that are formulas, each under its key."""
        scores = {"score": self.score, "first_roll": self.first_roll, "otherwise": self.otherwise}
        return {key: score for key, score in scores.items() if isinstance(score, Formula)}


class ColumnKeys(Keys):
    """This is one of a player's columns. It has a box for each category."""

    name: Name
    """The pad shows this name."""
    times: Multiplier = 1
    """The column's total is multiplied by this."""
    order: Order | None = None
    """Choose free, down or up. The default is the game's order."""


ColumnCount = Annotated[int, whole_number(1, limits.COLUMNS)]
ColumnList = Annotated[tuple[ColumnKeys, ...], Field(min_length=1, max_length=limits.COLUMNS)]
Columns = Annotated[
    Annotated[ColumnCount, Tag(SINGLE_VALUE)] | Annotated[ColumnList, Tag(LIST_OR_KEYS)], BY_SHAPE
]


class BonusKeys(Keys):
    """A bonus pays extra points when some categories add up to enough."""

    name: Name
    """The pad shows this name."""
    section: Name | None = None
    """The categories of this section count. Give this or categories."""
    categories: Annotated[tuple[Name, ...], Field(max_length=limits.CATEGORIES)] = ()
    """The categories with these names count. Give this or section."""
    at_least: SignedPoints | None = None
    """This sum earns the bonus."""
    points: PositiveNumber | None = None
    """The bonus pays this much."""
    tiers: dict[SignedPoints, PositiveNumber] = Field(
        default_factory=dict, max_length=limits.BONUSES
    )
    """Give sums and what each pays, such as {40: 10, 50: 25}. The highest tier reached pays."""
    aliases: Aliases = ()
    """The bonus also goes by these headings in a spreadsheet."""


class JokerKeys(Keys):
    """The joker says what happens when all dice are alike and the category for that is filled."""

    name: Name
    """The pad shows this name for the joker bonus."""
    category: Name
    """Name the category that scores only when all dice are alike."""
    bonus: Points
    """Each such roll earns these points while that category holds more than 0."""
    forced: Flag = True
    """If this is true, the roll must go in its own face category when that is open."""
    aliases: Aliases = ()
    """The joker bonus also goes by these headings in a spreadsheet."""


class CategoryWords(Keys):
    """These are a category's words in another language."""

    text: Text | None = None
    """This is its sentence on the rules page."""
    hint: Text | None = None
    """This is its short line on the pad."""


class ChartWords(Keys):
    """This is a line of the chart in another language."""

    text: Text
    """This says what scores."""


def _bare_text_as_chart_words(line: object) -> object:
    """Let a translated line of the chart be plain text, in place of {text: ...}."""
    return {"text": line} if isinstance(line, str) else line


TranslatedChartLine = Annotated[
    ChartWords, BeforeValidator(_bare_text_as_chart_words, json_schema_input_type=str | ChartWords)
]


class Translation(Keys):
    """A translation holds a game's words in another language. Lists go item by item."""

    name: Name | None = None
    """Give the game's name, if it has another."""
    tagline: Text | None = None
    """This one line is printed under the name."""
    intro: Paragraphs | None = None
    """These few sentences are printed at the top of the rules page."""
    names: dict[str, Name] = Field(default_factory=dict)
    """Give the name of each category, section, bonus and column, and the joker: {Ones: Unos}."""
    categories: dict[str, CategoryWords] = Field(default_factory=dict)
    """Give each category's text and hint, under its untranslated name."""
    steps: Texts = ()
    """These are the steps under Each turn."""
    chart: Annotated[tuple[TranslatedChartLine, ...], Field(max_length=limits.LIST_ITEMS)] = ()
    """Give the text of each line of the chart."""
    notes: Texts = ()
    """These are the house rules."""
    tips: Texts = ()
    """This is the advice for players."""
    closing: Text | None = None
    """This line ends the rules page."""
    labels: dict[str, Text] = Field(default_factory=dict)
    """These replace the language's own phrases, by name."""


class Ruleset(Keys):
    """A Scorepad ruleset describes one dice game."""

    format: Annotated[int, whole_number(FORMAT_VERSION, FORMAT_VERSION)]
    """This is the version of the file's format, which is 1."""
    name: Name
    """The game is printed under this name."""
    tagline: Text | None = None
    """This one line is printed under the name."""
    intro: Paragraphs | None = None
    """These few sentences are printed at the top of the rules page."""
    players: TypedPlayerRange = Field(default="1+", validate_default=True)
    """This many can play: 2, 2-4 or 2+."""
    dice: Annotated[int, whole_number(1, limits.DICE)]
    """This many dice are rolled."""
    sides: Annotated[int, whole_number(2, limits.SIDES)] = 6
    """Each die has this many sides."""
    rolls: Annotated[int, whole_number(1, limits.ROLLS)] = 3
    """One turn has at most this many rolls."""
    turns: PositiveNumber | None = None
    """Each player has this many turns. It must equal the boxes plus spare_turns, its default."""
    spare_turns: Annotated[int, whole_number(0, limits.SPARE_TURNS)] = 0
    """A player may end this many turns without filling a category."""
    categories: Annotated[tuple[Category, ...], Field(min_length=1, max_length=limits.CATEGORIES)]
    """These are the ways to score, in the pad's order."""
    rounds: Annotated[int, whole_number(1, limits.ROUNDS)] | None = None
    """The game's one category is filled once in each of this many rounds, from the top down."""
    target: Annotated[int, whole_number(1, limits.SCORE * limits.ROUNDS)] | None = None
    """With rounds and written, this total ends the game. Each round gets a So far box."""
    zero_words: Aliases = ()
    """These words, such as Bust, mean a lost turn. A check reads each, or its initial, as 0."""
    columns: Columns = 1
    """Say how many columns each player fills, or list them: [{name: Double, times: 2}]."""
    order: Order = "free"
    """Choose free, or choose down or up to fill each column's boxes in that order."""
    wins: Annotated[Literal["highest", "lowest"], one_of("highest", "lowest")] = "highest"
    """Say which total wins: highest or lowest."""
    saved_rolls: Flag = False
    """If this is true, a player keeps unused rolls for later turns."""
    bonuses: Annotated[tuple[BonusKeys, ...], Field(max_length=limits.BONUSES)] = ()
    """Each bonus pays extra points for reaching a sum."""
    joker: JokerKeys | None = None
    """This is the classic rule for a second roll with all dice alike."""
    steps: Texts = ()
    """These replace the steps under Each turn. The first word of each prints bold."""
    chart: Annotated[tuple[ChartLine, ...], Field(max_length=limits.LIST_ITEMS)] = ()
    """This is printed as a table of what scores, with the dice drawn."""
    notes: Texts = ()
    """These house rules are printed but not checked."""
    tips: Texts = ()
    """Give advice for players. The first sentence of each tip prints bold."""
    closing: Text | None = None
    """This line ends the rules page."""
    labels: dict[str, Text] = Field(default_factory=dict)
    """These replace the pages' own phrases, by name."""
    translations: dict[str, Translation] = Field(default_factory=dict, max_length=limits.LIST_ITEMS)
    """Give the game's words in other languages, each under its code, such as es."""

    @property
    def column_keys(self) -> tuple[ColumnKeys, ...]:
        """Return the keys of each column. If only a count was given, the names are 1, 2, 3…"""
        if isinstance(self.columns, int):
            return tuple(ColumnKeys(name=str(number)) for number in range(1, self.columns + 1))
        return self.columns


RULESET_FORMAT = FileFormat(
    Ruleset,
    version_key="format",
    version=FORMAT_VERSION,
    title_key="name",
    stand_ins={"format": str(FORMAT_VERSION), "name": UNREAD},
    item_stand_ins={"categories": {"name": UNREAD, "score": "1"}},
    kept_as_typed={"name": "~|null"},
)
