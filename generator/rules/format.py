"""These classes define ruleset format 1: the keys that a designer writes.

Designers read the docstrings of the classes and keys, in the schema and in the studio.
"""

import re
from functools import cached_property
from typing import Annotated, Any, Literal, NamedTuple

from pydantic import BeforeValidator, Field, PlainValidator, Tag, ValidationInfo, model_validator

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
from generator.rules.categories import Aliases, Category, Multiplier, PositiveNumber, SignedPoints
from generator.rules.dice import DiceSet
from generator.rules.faces import FACE_NAMES, FaceList
from generator.rules.nearest_things import nearest_to_key, nearest_to_value

FORMAT_VERSION = 1
USUAL_SIDES = 6

Points = Annotated[int, whole_number(0, limits.SCORE)]
Order = Annotated[Literal["free", "down", "up"], one_of("free", "down", "up")]
Texts = Annotated[tuple[Text, ...], Field(max_length=limits.LIST_ITEMS)]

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


class ChartLine(Keys):
    """This is a line of the printed table of what scores."""

    text: Text
    """This says what scores, such as Three 1s."""
    dice: FaceList = ()
    """These dice are drawn on the line."""
    points: SignedPoints
    """It scores this much, which must be a legal value."""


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
    """A bonus pays extra points, or takes some away, for what some categories come to."""

    name: Name
    """The pad shows this name."""
    section: Name | None = None
    """The categories of this section count. Give this or categories."""
    categories: Annotated[tuple[Name, ...], Field(max_length=limits.CATEGORIES)] = ()
    """The categories with these names count. Give this or section."""
    at_least: SignedPoints | None = None
    """This sum earns the bonus."""
    at_most: SignedPoints | None = None
    """In place of at_least, the bonus applies if the finished categories add up to no more."""
    no_zeros: Flag = False
    """In place of at_least, the bonus is earned if none of its categories holds 0."""
    points: SignedPoints | None = None
    """The bonus pays this much. Below 0, it is a penalty."""
    tiers: dict[SignedPoints, SignedPoints] = Field(default_factory=dict, max_length=limits.BONUSES)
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
    stated_sides: Annotated[int, whole_number(2, limits.SIDES)] = Field(USUAL_SIDES, alias="sides")
    """Each die has this many sides."""
    faces: Annotated[tuple[Name, ...], Field(max_length=limits.SIDES)] = ()
    """In place of sides, name each face in up to three characters, lowest first: [9, 10, J, Q]."""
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
    """Each bonus pays extra points, or takes some away."""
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

    @model_validator(mode="before")
    @classmethod
    def _note_face_names(cls, data: Any, info: ValidationInfo) -> Any:
        """Put the names of the faces in the context, where the keys that use them can see them."""
        names = data.get("faces") if isinstance(data, dict) else None
        if isinstance(names, list) and info.context is not None:
            info.context[FACE_NAMES] = [str(name).strip() for name in names[: limits.SIDES]]
        return data

    @property
    def sides(self) -> int:
        return len(self.faces) or self.stated_sides

    @cached_property
    def dice_set(self) -> DiceSet:
        return DiceSet(self.dice, self.sides, self.faces)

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
    nearest_to_key=nearest_to_key,
    nearest_to_value=nearest_to_value,
)
