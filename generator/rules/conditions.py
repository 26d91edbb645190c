"""These are the conditions that a category may list under `when`.

To add one, write its class, give `When` a key for it, and give it words in
generator/wording/condition_clauses.py. Designers read the docstrings of the classes and keys in
the schema.
"""

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Annotated, Generic, Literal, NamedTuple, Self, TypeVar

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    RootModel,
    Tag,
    model_validator,
)

from generator.files.fields import (
    BY_SHAPE,
    LIST_OR_KEYS,
    SINGLE_VALUE,
    UNION_TAG_START,
    Keys,
    describe_value,
    whole_number,
    words_in_any_case,
)
from generator.files.messages import (
    Message,
    key_name,
)
from generator.rules import limits
from generator.rules.dice import Roll, dice_in_either
from generator.rules.faces import FaceList, Faces, dice_showing, listed_faces

_AT_LEAST = key_name("at_least")
_AT_MOST = key_name("at_most")

Argument = TypeVar("Argument")
DiceCount = Annotated[int, whole_number(1, limits.DICE)]
DiceCountFromZero = Annotated[int, whole_number(0, limits.DICE)]
DiceSum = Annotated[int, whole_number(0, limits.SCORE)]
RunLength = Annotated[int, whole_number(2, limits.DICE)]
GroupSizes = Annotated[tuple[DiceCount, ...], Field(min_length=1, max_length=limits.DICE)]
OneOrMoreGroupSizes = Annotated[
    Annotated[DiceCount, Tag(SINGLE_VALUE)] | Annotated[GroupSizes, Tag(LIST_OR_KEYS)], BY_SHAPE
]
WhenList = Annotated[tuple["When", ...], Field(min_length=1, max_length=limits.LIST_ITEMS)]


class Condition(RootModel[Argument], Generic[Argument]):
    """A condition is one key under `when`. Its `root` is what the designer wrote after the key."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def met_by(self, roll: Roll) -> Roll | None:
        """Return the dice of the roll that meet the condition, or None if it does not hold."""
        raise NotImplementedError

    def named_faces(self) -> Roll:
        """Return the faces that the condition names, which the game's dice must have."""
        return ()

    def needs_numbers(self) -> bool:
        """Tell whether the condition has a meaning only for dice that show numbers."""
        return False

    def nested_whens(self) -> tuple["When", ...]:
        """Return the sets of conditions that stand directly inside this one."""
        return ()


class Has(Condition[FaceList]):
    """The roll includes all the listed dice."""

    def met_by(self, roll: Roll) -> Roll | None:
        """Return the listed dice if the roll includes them, repeats counted, or else None."""
        wanted = self.root
        has_all = all(roll.count(face) >= wanted.count(face) for face in wanted)
        return wanted if has_all else None

    def named_faces(self) -> Roll:
        return self.root


class OfAKind(Condition[OneOrMoreGroupSizes]):
    """The roll has one or more groups of alike dice, each group of a different face."""

    @cached_property
    def group_sizes(self) -> list[int]:
        """Return how many dice each group needs, the largest group first."""
        if isinstance(self.root, int):
            return [self.root]
        return sorted(self.root, reverse=True)

    def met_by(self, roll: Roll) -> Roll | None:
        """Return the matching dice that add up to most, or None if the roll lacks a group.

        A face that can make a large group can make a smaller one, so the largest group takes
        the highest face that it can, and so on down.
        """
        unused_faces = sorted(set(roll), reverse=True)
        matched: list[int] = []
        for size in self.group_sizes:
            faces_with_enough_dice = (face for face in unused_faces if roll.count(face) >= size)
            highest_face = next(faces_with_enough_dice, None)
            if highest_face is None:
                return None
            unused_faces.remove(highest_face)
            matched += [highest_face] * size
        return tuple(matched)


class Straight(Condition[RunLength]):
    """The roll has this many consecutive faces."""

    def met_by(self, roll: Roll) -> Roll | None:
        """Return the highest run of consecutive faces of the wanted length, or else None."""
        length = self.root
        faces = sorted(set(roll))
        for start in reversed(range(len(faces) - length + 1)):
            run = faces[start : start + length]
            if run[-1] - run[0] == length - 1:
                return tuple(run)
        return None


class Range(Keys):
    """The sum of the dice must lie in this range. Either end may be left out."""

    at_least: DiceSum | None = None
    """This is the lowest sum that counts."""
    at_most: DiceSum | None = None
    """This is the highest sum that counts."""

    @model_validator(mode="after")
    def _require_an_end(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError(Message(f"needs {_AT_LEAST}, {_AT_MOST} or both."))
        return self


_WORD = f"{UNION_TAG_START}word"


def _shape_of_total(value: object) -> str:
    """Return the tag of the type that reads a `total`: a range, a word or a number."""
    if isinstance(value, dict | list):
        return LIST_OR_KEYS
    return _WORD if str(value).isalpha() else SINGLE_VALUE


def _read_parity(value: object) -> str:
    """Return "odd" or "even". The error has no mend, so that it gets the advice on totals."""
    word = str(value).strip().lower()
    if word not in ("odd", "even"):
        raise ValueError(f"cannot be {describe_value(value)}.")
    return word


_Parity = Annotated[
    Literal["odd", "even"],
    BeforeValidator(_read_parity, json_schema_input_type=words_in_any_case("odd", "even")),
]
WantedTotal = Annotated[
    Annotated[DiceSum, Tag(SINGLE_VALUE)]
    | Annotated[_Parity, Tag(_WORD)]
    | Annotated[Range, Tag(LIST_OR_KEYS)],
    Discriminator(_shape_of_total),
]


class Bounds(NamedTuple):
    """These are the lowest and the highest number that count. None leaves that end open."""

    at_least: int | None
    at_most: int | None

    def include(self, number: int) -> bool:
        """Tell whether a number lies within the bounds."""
        if self.at_least is not None and number < self.at_least:
            return False
        return self.at_most is None or number <= self.at_most


class Total(Condition[WantedTotal]):
    """All the dice add up to one number, to one in a range, or to an odd or an even one."""

    @cached_property
    def bounds(self) -> Bounds:
        """Return the ends of the range. A single number is both ends, and a word sets neither."""
        if isinstance(self.root, Range):
            return Bounds(self.root.at_least, self.root.at_most)
        if isinstance(self.root, int):
            return Bounds(at_least=self.root, at_most=self.root)
        return Bounds(at_least=None, at_most=None)

    def met_by(self, roll: Roll) -> Roll | None:
        """Return the whole roll if its sum is as wanted, or else None."""
        total = sum(roll)
        if isinstance(self.root, str):
            is_odd = total % 2 == 1
            return roll if is_odd == (self.root == "odd") else None
        return roll if self.bounds.include(total) else None

    def needs_numbers(self) -> bool:
        return True


class CountKeys(Keys):
    """So many dice must show these faces. Either end may be left out."""

    of: Faces
    """Count the dice that are odd, even or one of a list of faces."""
    at_least: DiceCountFromZero | None = None
    """This is the fewest dice that count."""
    at_most: DiceCountFromZero | None = None
    """This is the most dice that count."""

    @model_validator(mode="after")
    def _require_a_limit(self) -> Self:
        if not self.at_least and self.at_most is None:
            raise ValueError(Message(f"needs {_AT_LEAST} (from 1 up), {_AT_MOST} or both."))
        if self.at_most is not None and self.at_most < (self.at_least or 0):
            raise ValueError(Message(f"has {_AT_LEAST} above {_AT_MOST}.", "Swap them."))
        return self


class Count(Condition[CountKeys]):
    """The number of dice that show some faces lies in a range."""

    @cached_property
    def bounds(self) -> Bounds:
        """Return the ends of the range. A lower end of 0 is no limit, and is left open."""
        return Bounds(self.root.at_least or None, self.root.at_most)

    def met_by(self, roll: Roll) -> Roll | None:
        """Return the dice that are counted if their number is within the bounds, or else None.

        If there is only an upper bound, the other dice meet it too, so all are returned.
        """
        counted = dice_showing(roll, self.root.of)
        if not self.bounds.include(len(counted)):
            return None
        return counted if self.root.at_least else roll

    def named_faces(self) -> Roll:
        return listed_faces(self.root.of)

    def needs_numbers(self) -> bool:
        return self.root.of in ("odd", "even")


class Only(Condition[Faces]):
    """Every die shows one of these faces."""

    def met_by(self, roll: Roll) -> Roll | None:
        """Return the whole roll if every die shows an allowed face, or else None."""
        return roll if dice_showing(roll, self.root) == roll else None

    def named_faces(self) -> Roll:
        return listed_faces(self.root)

    def needs_numbers(self) -> bool:
        return self.root in ("odd", "even")


class AnyOf(Condition[WhenList]):
    """At least one item of the list holds."""

    root: WhenList

    def met_by(self, roll: Roll) -> Roll | None:
        """Return the dice that meet the first item that holds, or None if no item does."""
        for when in self.root:
            meeting_dice = when.met_by(roll)
            if meeting_dice is not None:
                return meeting_dice
        return None

    def nested_whens(self) -> tuple["When", ...]:
        return self.root


class AllOf(Condition[WhenList]):
    """Every item of the list holds."""

    root: WhenList

    def met_by(self, roll: Roll) -> Roll | None:
        """Return the dice that meet the items, or None if one item does not hold."""
        return _dice_meeting_all(self.root, roll)

    def nested_whens(self) -> tuple["When", ...]:
        return self.root


class Not(Condition["When"]):
    """The condition inside does not hold."""

    root: "When"

    def met_by(self, roll: Roll) -> Roll | None:
        """Return the whole roll if the condition inside does not hold, or else None."""
        return roll if self.root.met_by(roll) is None else None

    def nested_whens(self) -> tuple["When", ...]:
        return (self.root,)


class PlacedCondition(NamedTuple):
    """This pairs a condition with the keys and list positions that lead to it from `when`."""

    place: tuple[str | int, ...]
    condition: Condition[object]


class When(Keys):
    """The dice must meet these conditions. If there are several, all must hold."""

    has: Has | None = None
    """These dice are among those rolled, repeats counted: [1, 1, 3]."""
    of_a_kind: OfAKind | None = None
    """At least this many dice are alike: 3. A list asks for groups of different faces: [3, 2]."""
    straight: Straight | None = None
    """This many consecutive faces are present."""
    total: Total | None = None
    """The sum of all the dice is this number, odd, even, or in {at_least: 20, at_most: 25}."""
    count: Count | None = None
    """So many dice show these faces: {of: odd, at_least: 3}."""
    only: Only | None = None
    """Every die is odd, even or one of a list of faces."""
    any: AnyOf | None = None
    """At least one of these conditions holds."""
    all: AllOf | None = None
    """Every one of these conditions holds."""
    not_: Not | None = Field(default=None, alias="not")
    """This condition does not hold."""

    @model_validator(mode="after")
    def _require_a_condition(self) -> Self:
        if not self.conditions:
            raise ValueError("holds no condition. Add one, such as of_a_kind: 3, or remove it.")
        return self

    @cached_property
    def conditions(self) -> dict[str, Condition[object]]:
        """Return the conditions that the designer gave, each under its key in the file."""
        given = {}
        for name, field in type(self).model_fields.items():
            condition = getattr(self, name)
            if condition is not None:
                given[field.alias or name] = condition
        return given

    def met_by(self, roll: Roll) -> Roll | None:
        """Return the dice that meet the conditions, or None if one of them does not hold."""
        return _dice_meeting_all(self.conditions.values(), roll)

    def conditions_at_any_depth(self) -> Iterator[PlacedCondition]:
        """Yield every condition, the nested ones too, each with its place below this `when`."""
        for key, condition in self.conditions.items():
            yield PlacedCondition((key,), condition)
            for index, when in enumerate(condition.nested_whens()):
                # `not` holds a single item rather than a list, so its place has no position.
                above = (key,) if isinstance(condition, Not) else (key, index)
                for nested in when.conditions_at_any_depth():
                    yield PlacedCondition((*above, *nested.place), nested.condition)


def _dice_meeting_all(conditions: Iterable[When | Condition[object]], roll: Roll) -> Roll | None:
    """Return the dice that the conditions use between them, or None if one does not hold."""
    used_dice: Roll = ()
    for condition in conditions:
        meeting_dice = condition.met_by(roll)
        if meeting_dice is None:
            return None
        used_dice = dice_in_either(used_dice, meeting_dice) if used_dice else meeting_dice
    return used_dice
