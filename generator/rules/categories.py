"""These classes define the keys of a category in ruleset format 1.

Designers read the docstrings of the classes and keys, in the schema and in the studio.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple, Self

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    RootModel,
    Tag,
    model_validator,
)

from generator.files.document import Place
from generator.files.fields import (
    BY_SHAPE,
    LIST_OR_KEYS,
    SINGLE_VALUE,
    UNION_TAG_START,
    Keys,
    Name,
    Text,
    whole_number,
)
from generator.files.messages import (
    Message,
    in_file_or_form,
    key_name,
)
from generator.rules import limits
from generator.rules.conditions import PlacedCondition, When
from generator.rules.faces import ExtremeDice, FaceList, Faces, SubtractedDice, SummedDice

SignedPoints = Annotated[int, whole_number(-limits.SCORE, limits.SCORE)]
PositiveNumber = Annotated[int, whole_number(1, limits.SCORE)]
Multiplier = Annotated[int, whole_number(1, limits.TIMES)]
Aliases = Annotated[tuple[Name, ...], Field(max_length=limits.LIST_ITEMS)]

# A formula can pay more than any one number in the ruleset, so an example may too.
_MAX_EXAMPLE_SCORE = 10 * limits.SCORE

_LIST = f"{UNION_TAG_START}list"
_KEYS = f"{UNION_TAG_START}keys"


class Formula(Keys):
    """A formula works the points out from the dice."""

    sum: SummedDice | None = None
    """Add up these dice: all, odd, even, a list of faces, highest, lowest 2, or the matched."""
    count: Faces | None = None
    """Count these dice: all, odd, even or a list of faces."""
    minus: SubtractedDice | None = None
    """First, take away the sum (or count) of these dice, stopping at 0."""
    times: Multiplier = 1
    """Second, multiply by this."""
    plus: SignedPoints = 0
    """Last, add this. It may be negative."""

    @model_validator(mode="after")
    def _require_either_sum_or_count(self) -> Self:
        if (self.sum is None) == (self.count is None):
            raise ValueError("needs either sum or count, as in {sum: all}, or just a number.")
        if self.count and isinstance(self.minus, ExtremeDice):
            raise ValueError(
                f"counts dice, so it cannot take away the {self.minus.end}. Use sum for count."
            )
        return self

    @property
    def faces(self) -> SummedDice:
        """Return the dice that the formula sums or counts."""
        return self.sum or self.count or "all"


def _refuse_tiers(score: object) -> object:
    """Return a score as it was typed, or raise ValueError if it is a list."""
    if isinstance(score, list):
        cause = "cannot be a list: only a category's own score has tiers."
        raise ValueError(Message(cause, "Give a number, or a formula such as {sum: all}."))
    return score


Score = Annotated[
    Annotated[SignedPoints, Tag(SINGLE_VALUE)]
    | Annotated[Formula, BeforeValidator(_refuse_tiers), Tag(LIST_OR_KEYS)],
    BY_SHAPE,
]


class ScoreTier(Keys):
    """A tier pays its score if its conditions hold, and no earlier tier's do."""

    when: When
    """The dice must show this."""
    score: Score
    """Give a number of points, or a formula such as {sum: all}."""

    @model_validator(mode="before")
    @classmethod
    def _require_when(cls, tier: object) -> object:
        """Refuse a bare number, or a score for any roll, and say how those are written."""
        is_only_a_score = isinstance(tier, dict) and set(tier) == {"score"}
        if is_only_a_score or isinstance(tier, str):
            cause = in_file_or_form(
                "needs when and score, as in {when: {straight: 5}, score: 40}.",
                "does not say what the dice must show.",
            )
            mend = f"Points for any other roll go under the category's {key_name('otherwise')}."
            raise ValueError(Message(cause, mend))
        return tier


def _shape_of(value: object) -> str:
    """Return the tag of the member of a union that reads a list, keys or a single value."""
    if isinstance(value, list):
        return _LIST
    return _KEYS if isinstance(value, dict) else SINGLE_VALUE


ScoreTiers = Annotated[tuple[ScoreTier, ...], Field(min_length=1, max_length=limits.SCORE_TIERS)]
ScoreOrTiers = Annotated[
    Annotated[SignedPoints, Tag(SINGLE_VALUE)]
    | Annotated[Formula, Tag(_KEYS)]
    | Annotated[ScoreTiers, Tag(_LIST)],
    Discriminator(_shape_of),
]


class ScoringRule(NamedTuple):
    """This is one way in which a category pays: one of its tiers, or else all of it."""

    when: When | None
    score: Score
    place: Place = ()
    """These keys lead from the category to the mapping that holds this `when` and `score`."""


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
            example = in_file_or_form(", as in {from: 2, to: 12}")
            raise ValueError(Message(f"must go from a lower score to a higher{example}."))
        left_over = (self.to - self.from_) % self.step
        if left_over:
            last_reached = self.to - left_over
            mend = in_file_or_form(f"Use to: {last_reached}.", f"End at {last_reached}.")
            raise ValueError(Message(f"never reaches {self.to} in steps of {self.step}.", mend))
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


class WrittenList(
    RootModel[
        Annotated[tuple[SignedPoints, ...], Field(min_length=1, max_length=limits.WRITTEN_VALUES)]
    ]
):
    """Players write down one of these scores, which no single roll decides. 0 is always legal."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    @model_validator(mode="after")
    def _require_distinct_scores(self) -> Self:
        """Refuse a list with nothing but 0, or with a score twice, as [500, 1,500] has."""
        if not any(self.root):
            example = in_file_or_form("[1, 3, 6, 10]", "1, 3, 6, 10")
            raise ValueError(Message(f"needs a score besides 0, as in {example}."))
        if len(set(self.root)) < len(self.root):
            thousands = in_file_or_form(", and write 1500, not 1,500")
            raise ValueError(Message("has a score twice.", f"List each once{thousands}."))
        return self

    @cached_property
    def values(self) -> tuple[int, ...]:
        """Return every legal score, 0 among them, in rising order."""
        return tuple(sorted({0, *self.root}))


WrittenScores = Annotated[
    Annotated[Written, Tag(_KEYS)] | Annotated[WrittenList, Tag(_LIST)],
    Discriminator(lambda value: _LIST if isinstance(value, list) else _KEYS),
]


@lru_cache(maxsize=8)
def _sorted_with_zero(scores: range) -> tuple[int, ...]:
    return tuple(sorted({0, *scores}))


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
    score: ScoreOrTiers = 0
    """Give a number of points, a formula such as {sum: all}, or a list of tiers."""
    written: WrittenScores | None = None
    """If no single roll decides the score, give its legal values: [1, 3] or {from: 2, to: 12}."""
    first_roll: Score | None = None
    """This replaces score when the turn ends on its first roll."""
    otherwise: Score = 0
    """The category scores this, such as -10, when `when` does not hold or no tier does."""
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
    def has_tiers(self) -> bool:
        return isinstance(self.score, tuple)

    @property
    def can_be_missed(self) -> bool:
        """Tell whether the category asks anything of the dice."""
        return self.when is not None or self.has_tiers

    @cached_property
    def scoring_rules(self) -> tuple[ScoringRule, ...]:
        """Return a rule for each tier or, if there are no tiers, the category's only rule."""
        if not isinstance(self.score, tuple):
            return (ScoringRule(self.when, self.score),)
        return tuple(
            ScoringRule(tier.when, tier.score, ("score", index))
            for index, tier in enumerate(self.score)
        )

    @property
    def formulas(self) -> dict[Place, Formula]:
        """Return those of the category's scores that are formulas, by their place in it."""
        scores: dict[Place, Score | None] = {
            (*rule.place, "score"): rule.score for rule in self.scoring_rules
        }
        scores |= {("first_roll",): self.first_roll, ("otherwise",): self.otherwise}
        return {place: score for place, score in scores.items() if isinstance(score, Formula)}

    def conditions_at_any_depth(self) -> Iterator[PlacedCondition]:
        """Yield every condition of the category and its tiers, each with its place in it."""
        when_by_place: dict[Place, When | None] = {(): self.when}
        when_by_place |= {rule.place: rule.when for rule in self.scoring_rules}
        for place, when in when_by_place.items():
            for nested in when.conditions_at_any_depth() if when else ():
                yield PlacedCondition((*place, "when", *nested.place), nested.condition)
