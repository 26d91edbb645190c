"""Ruleset format 1: the keys that a designer writes."""

import re
from functools import lru_cache
from typing import Annotated, Literal, NamedTuple, Self

from pydantic import BeforeValidator, ConfigDict, Field, PlainValidator, Tag, model_validator

from generator.files.fields import (
    BY_SHAPE,
    MANY,
    ONE,
    Flag,
    Keys,
    Name,
    Paragraphs,
    Text,
    one_of,
    shown,
    whole,
)
from generator.files.validation import UNREAD, FileFormat
from generator.rules import limits
from generator.rules.conditions import When
from generator.rules.faces import FaceList, Faces, face_word_validator

FORMAT = 1

Points = Annotated[int, whole(0, limits.SCORE)]
Signed = Annotated[int, whole(-limits.SCORE, limits.SCORE)]
Order = Annotated[Literal["free", "down", "up"], one_of("free", "down", "up")]
Positive = Annotated[int, whole(1, limits.SCORE)]
Aliases = Annotated[tuple[Name, ...], Field(max_length=limits.LIST_ITEMS)]
Texts = Annotated[tuple[Text, ...], Field(max_length=limits.LIST_ITEMS)]
Summed = Annotated[
    Annotated[
        Literal["all", "odd", "even", "matched"],
        face_word_validator("all", "odd", "even", "matched"),
        Tag(ONE),
    ]
    | Annotated[FaceList, Tag(MANY)],
    BY_SHAPE,
]


class PlayerRange(NamedTuple):
    fewest: int
    most: int | None


def _players(value: object) -> PlayerRange:
    match = re.fullmatch(
        r"([0-9]{1,2})\s*(?:(\+)|(?:[-–—]|to)\s*([0-9]{1,2}))?", str(value).strip()
    )
    if not match or not 1 <= int(match[1]) <= int(match[3] or match[1]):
        raise ValueError(f"must look like 2, 2-4 or 2+, not {shown(value)}.")
    return PlayerRange(int(match[1]), None if match[2] else int(match[3] or match[1]))


class Formula(Keys):
    """Points worked out from the dice."""

    sum: Summed | None = None
    """Add up these dice: all, odd, even, a list of faces, or those that of_a_kind matched."""
    count: Faces | None = None
    """Count these dice: all, odd, even or a list of faces."""
    minus: Faces | None = None
    """First, take away the sum (or count) of these dice, stopping at 0."""
    times: Annotated[int, whole(1, limits.TIMES)] = 1
    """Second, multiply by this."""
    plus: Signed = 0
    """Last, add this. It may be negative."""

    @model_validator(mode="after")
    def _sum_or_count(self) -> Self:
        if (self.sum is None) == (self.count is None):
            raise ValueError("needs either sum or count, as in {sum: all}, or just a number.")
        return self

    @property
    def dice(self) -> Summed:
        return self.sum or self.count or "all"


Score = Annotated[Annotated[Signed, Tag(ONE)] | Annotated[Formula, Tag(MANY)], BY_SHAPE]


class Example(Keys):
    """A roll and what it scores."""

    dice: FaceList
    """The roll, such as [1, 1, 3, 5, 5]."""
    score: Annotated[int, whole(-10 * limits.SCORE, 10 * limits.SCORE)]
    """What it scores in this category."""


class Written(Keys):
    """Points that no single roll decides. 0 is always legal."""

    least: Signed = Field(alias="from")
    """The lowest score besides 0."""
    to: Signed
    """The highest score."""
    step: Positive = 1
    """Scores go up by this much."""

    @model_validator(mode="after")
    def _is_a_range(self) -> Self:
        if self.to < self.least or self.values == (0,):
            raise ValueError("must go from a lower score to a higher, as in {from: 2, to: 12}.")
        if (self.to - self.least) % self.step:
            below = self.to - (self.to - self.least) % self.step
            raise ValueError(f"never reaches {self.to} in steps of {self.step}. Use to: {below}.")
        if len(self.values) > limits.WRITTEN_VALUES + 1:
            raise ValueError(
                f"allows more than the limit of {limits.WRITTEN_VALUES:,} scores. Raise its step."
            )
        return self

    @property
    def values(self) -> tuple[int, ...]:
        return _with_zero(range(self.least, self.to + 1, self.step))


@lru_cache(maxsize=8)
def _with_zero(scores: range) -> tuple[int, ...]:
    return tuple(sorted({0, *scores}))


class ChartLine(Keys):
    """A line of the printed table of what scores."""

    text: Text
    """What it is, such as Three 1s."""
    dice: FaceList = ()
    """The dice to draw."""
    points: Signed
    """What it scores, which must be a legal value."""


class Category(Keys):
    """A row of the pad that each player fills once."""

    model_config = ConfigDict(
        json_schema_extra={"anyOf": [{"required": ["score"]}, {"required": ["written"]}]}
    )

    # Skipping it would make the category always pay.
    unfinished_if_empty = ("when",)

    name: Name
    """The name on the pad."""
    when: Annotated[When | None, BeforeValidator(lambda when: when or {})] = None
    """What the dice must show. Without it the category always scores."""
    score: Score = 0
    """A number of points, or a formula such as {sum: all}."""
    written: Written | None = None
    """In place of score, for points that no single roll decides: {from: 50, to: 5000, step: 50}."""
    first_roll: Score | None = None
    """Replaces score when the turn ends on its first roll."""
    otherwise: Score = 0
    """What it scores when `when` does not hold, such as -10."""
    section: Name | None = None
    """Groups categories on the pad and gives them a subtotal."""
    aliases: Aliases = ()
    """Other headings that it goes by in a spreadsheet."""
    text: Text | None = None
    """Replaces the generated sentence on the rules page."""
    hint: Text | None = None
    """Replaces the short line on the pad."""
    examples: Annotated[tuple[Example, ...], Field(max_length=limits.LIST_ITEMS)] = ()
    """Rolls that are checked on load. The first is drawn on the rules page."""

    @property
    def formulas(self) -> dict[str, Formula]:
        scores = {key: getattr(self, key) for key in ("score", "first_roll", "otherwise")}
        return {key: score for key, score in scores.items() if isinstance(score, Formula)}


class ColumnKeys(Keys):
    """One of a player's columns, with a box for each category."""

    name: Name
    """The name on the pad."""
    times: Annotated[int, whole(1, limits.TIMES)] = 1
    """What the column's total is multiplied by."""
    order: Order | None = None
    """free, down or up. Default: the game's order."""


Columns = Annotated[
    Annotated[int, whole(1, limits.COLUMNS), Tag(ONE)]
    | Annotated[tuple[ColumnKeys, ...], Field(min_length=1, max_length=limits.COLUMNS), Tag(MANY)],
    BY_SHAPE,
]


class BonusKeys(Keys):
    """Extra points when some categories add up to enough."""

    name: Name
    """The name on the pad."""
    section: Name | None = None
    """The section whose categories count. Give this or categories."""
    categories: Annotated[tuple[Name, ...], Field(max_length=limits.CATEGORIES)] = ()
    """The names of the categories that count. Give this or section."""
    at_least: Signed | None = None
    """The sum that earns the bonus."""
    points: Positive | None = None
    """What the bonus pays."""
    tiers: dict[Signed, Positive] = Field(default_factory=dict, max_length=limits.BONUSES)
    """Sums and what each pays, such as {40: 10, 50: 25}. The highest tier reached pays."""
    aliases: Aliases = ()
    """Other headings that it goes by in a spreadsheet."""


class JokerKeys(Keys):
    """What happens when all dice are alike and the category for that is already filled."""

    name: Name
    """The name of the joker bonus on the pad."""
    category: Name
    """The category that scores only when all dice are alike."""
    bonus: Points
    """Points for each such roll while that category holds more than 0."""
    forced: Flag = True
    """Whether the roll must go in its own face category when that is open."""
    aliases: Aliases = ()
    """Other headings that the joker bonus goes by in a spreadsheet."""


class CategoryWords(Keys):
    """A category's words in another language."""

    text: Text | None = None
    """Its sentence on the rules page."""
    hint: Text | None = None
    """Its short line on the pad."""


class ChartWords(Keys):
    """A line of the chart in another language."""

    text: Text
    """What it is."""


def _as_chart_words(line: object) -> object:
    return {"text": line} if isinstance(line, str) else line


class Translation(Keys):
    """A game's words in another language. Lists go item by item."""

    name: Name | None = None
    """The game's name, if it has another."""
    tagline: Text | None = None
    """One line under the name."""
    intro: Paragraphs | None = None
    """A few sentences at the top of the rules page."""
    names: dict[str, Name] = Field(default_factory=dict)
    """For each category, section, bonus and column, and the joker: {Ones: Unos}."""
    categories: dict[str, CategoryWords] = Field(default_factory=dict)
    """By each category's untranslated name, its text and hint."""
    steps: Texts = ()
    """The steps under Each turn."""
    chart: Annotated[
        tuple[
            Annotated[
                ChartWords,
                BeforeValidator(_as_chart_words, json_schema_input_type=str | ChartWords),
            ],
            ...,
        ],
        Field(max_length=limits.LIST_ITEMS),
    ] = ()
    """The text of each line of the chart."""
    notes: Texts = ()
    """The house rules."""
    tips: Texts = ()
    """The advice for players."""
    closing: Text | None = None
    """A last line for the rules page."""
    labels: dict[str, Text] = Field(default_factory=dict)
    """Replacements for the language's own phrases, by name."""


class Ruleset(Keys):
    """A Scorepad ruleset: one dice game."""

    format: Annotated[int, whole(FORMAT, FORMAT)]
    """The version of this file's format: 1."""
    name: Name
    """The game's name, as printed."""
    tagline: Text | None = None
    """One line under the name."""
    intro: Paragraphs | None = None
    """A few sentences at the top of the rules page."""
    players: Annotated[PlayerRange, PlainValidator(_players, json_schema_input_type=int | str)] = (
        Field(default="1+", validate_default=True)
    )
    """How many can play: 2, 2-4 or 2+."""
    dice: Annotated[int, whole(1, limits.DICE)]
    """How many dice are rolled."""
    sides: Annotated[int, whole(2, limits.SIDES)] = 6
    """How many sides each die has."""
    rolls: Annotated[int, whole(1, limits.ROLLS)] = 3
    """The most rolls in one turn."""
    turns: Positive | None = None
    """Turns for each player. It must equal the boxes plus spare_turns, its default."""
    spare_turns: Annotated[int, whole(0, limits.SPARE_TURNS)] = 0
    """How often a player may end a turn without filling a category."""
    categories: Annotated[tuple[Category, ...], Field(min_length=1, max_length=limits.CATEGORIES)]
    """The ways to score, in the pad's order."""
    rounds: Annotated[int, whole(1, limits.ROUNDS)] | None = None
    """The game's one category is filled once in each of this many rounds, from the top down."""
    target: Annotated[int, whole(1, limits.SCORE * limits.ROUNDS)] | None = None
    """With rounds and written: the total that ends the game. Each round gets a So far box."""
    columns: Columns = 1
    """How many columns each player fills, or a list such as [{name: Double, times: 2}]."""
    order: Order = "free"
    """free; or down or up, to fill each column's boxes in that order."""
    wins: Annotated[Literal["highest", "lowest"], one_of("highest", "lowest")] = "highest"
    """Which total wins: highest or lowest."""
    saved_rolls: Flag = False
    """Whether a player keeps unused rolls for later turns."""
    bonuses: Annotated[tuple[BonusKeys, ...], Field(max_length=limits.BONUSES)] = ()
    """Extra points for reaching a sum."""
    joker: JokerKeys | None = None
    """The classic rule for a second roll with all dice alike."""
    steps: Texts = ()
    """Replaces the steps under Each turn. The first word of each prints bold."""
    chart: Annotated[tuple[ChartLine, ...], Field(max_length=limits.LIST_ITEMS)] = ()
    """A printed table of what scores, with the dice drawn."""
    notes: Texts = ()
    """House rules, printed but not checked."""
    tips: Texts = ()
    """Advice for players. The first sentence of each prints bold."""
    closing: Text | None = None
    """A last line for the rules page."""
    labels: dict[str, Text] = Field(default_factory=dict)
    """Replacements for the pages' own phrases, by name."""
    translations: dict[str, Translation] = Field(default_factory=dict, max_length=limits.LIST_ITEMS)
    """The game's words in other languages, each under its code, such as es."""

    @property
    def column_keys(self) -> tuple[ColumnKeys, ...]:
        if isinstance(self.columns, int):
            return tuple(ColumnKeys(name=str(n + 1)) for n in range(self.columns))
        return self.columns


RULESET = FileFormat(
    Ruleset,
    version_key="format",
    version=FORMAT,
    title_key="name",
    stand_ins={"format": str(FORMAT), "name": UNREAD},
    item_stand_ins={"categories": {"name": UNREAD, "score": "1"}},
    kept_as_typed={"name": "~|null"},
)
