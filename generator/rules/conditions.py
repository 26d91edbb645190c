"""The conditions under `when`. To add one, give `When` a key for its class, and word it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Generic, Self, TypeVar

from pydantic import ConfigDict, Field, RootModel, Tag, model_validator

from generator.files.fields import BY_SHAPE, MANY, ONE, Keys, whole
from generator.rules import limits
from generator.rules.dice import Roll, dice_in_either
from generator.rules.faces import FaceList, Faces, dice_showing, listed_faces

Argument = TypeVar("Argument")
DiceCount = Annotated[int, whole(1, limits.DICE)]
DiceSum = Annotated[int, whole(0, limits.SCORE)]


class Condition(RootModel[Argument], Generic[Argument]):
    """One key under `when`; `root` is what the designer wrote after it."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    def met_by(self, roll: Roll) -> Roll | None:
        """The dice that meet the condition, or None if it does not hold."""
        raise NotImplementedError

    def faces(self) -> Roll:
        """The faces that it names, which the dice must have."""
        return ()

    def inner(self) -> tuple["When", ...]:
        return ()


class Has(Condition[FaceList]):
    def met_by(self, roll: Roll) -> Roll | None:
        wanted = self.root
        return wanted if all(roll.count(face) >= wanted.count(face) for face in wanted) else None

    def faces(self) -> Roll:
        return self.root


Groups = Annotated[tuple[DiceCount, ...], Field(min_length=1, max_length=limits.DICE)]


class OfAKind(
    Condition[Annotated[Annotated[DiceCount, Tag(ONE)] | Annotated[Groups, Tag(MANY)], BY_SHAPE]]
):
    @cached_property
    def groups(self) -> list[int]:
        return [self.root] if isinstance(self.root, int) else sorted(self.root, reverse=True)

    def met_by(self, roll: Roll) -> Roll | None:
        """The matching dice that add up to most.

        Whatever can hold a large group can hold a smaller one, so the largest group takes
        the highest face that it can, and so on down.
        """
        free = sorted(set(roll), reverse=True)
        matched: list[int] = []
        for size in self.groups:
            face = next((face for face in free if roll.count(face) >= size), None)
            if face is None:
                return None
            free.remove(face)
            matched += [face] * size
        return tuple(matched)


class Straight(Condition[Annotated[int, whole(2, limits.DICE)]]):
    def met_by(self, roll: Roll) -> Roll | None:
        faces = sorted(set(roll))
        for start in range(len(faces) - self.root, -1, -1):
            if faces[start + self.root - 1] - faces[start] == self.root - 1:
                return tuple(faces[start : start + self.root])
        return None


class Range(Keys):
    """A range of sums. Either end may be left out."""

    at_least: DiceSum | None = None
    """The lowest sum that counts."""
    at_most: DiceSum | None = None
    """The highest sum that counts."""

    @model_validator(mode="after")
    def _has_an_end(self) -> Self:
        if self.at_least is None and self.at_most is None:
            raise ValueError("needs at_least, at_most or both.")
        return self


class Total(
    Condition[Annotated[Annotated[DiceSum, Tag(ONE)] | Annotated[Range, Tag(MANY)], BY_SHAPE]]
):
    @cached_property
    def ends(self) -> tuple[int | None, int | None]:
        if isinstance(self.root, int):
            return self.root, self.root
        return self.root.at_least, self.root.at_most

    def met_by(self, roll: Roll) -> Roll | None:
        low, high = self.ends
        return roll if (low or 0) <= sum(roll) and (high is None or sum(roll) <= high) else None


class Only(Condition[Faces]):
    def met_by(self, roll: Roll) -> Roll | None:
        return roll if dice_showing(roll, self.root) == roll else None

    def faces(self) -> Roll:
        return listed_faces(self.root)


Several = Annotated[tuple["When", ...], Field(min_length=1, max_length=limits.LIST_ITEMS)]


class AnyOf(Condition[Several]):
    root: Several

    def met_by(self, roll: Roll) -> Roll | None:
        return next((met for when in self.root if (met := when.met_by(roll)) is not None), None)

    def inner(self) -> tuple["When", ...]:
        return self.root


class AllOf(Condition[Several]):
    root: Several

    def met_by(self, roll: Roll) -> Roll | None:
        return _all_met(self.root, roll)

    def inner(self) -> tuple["When", ...]:
        return self.root


class Not(Condition["When"]):
    root: "When"

    def met_by(self, roll: Roll) -> Roll | None:
        return roll if self.root.met_by(roll) is None else None

    def inner(self) -> tuple["When", ...]:
        return (self.root,)


class When(Keys):
    """Conditions on the dice. If there are several, all must hold."""

    has: Has | None = None
    """These dice are among those rolled, repeats counted: [1, 1, 3]."""
    of_a_kind: OfAKind | None = None
    """At least this many dice are alike: 3. Or groups of different faces: [3, 2]."""
    straight: Straight | None = None
    """This many consecutive faces are present."""
    total: Total | None = None
    """All the dice add up to this number, or lie in {at_least: 20, at_most: 25}."""
    only: Only | None = None
    """Every die is odd, even or one of a list of faces."""
    any: AnyOf | None = None
    """At least one of these conditions holds."""
    all: AllOf | None = None
    """Every one of these conditions holds."""
    not_: Not | None = Field(default=None, alias="not")
    """This condition does not hold."""

    @model_validator(mode="after")
    def _not_empty(self) -> Self:
        if not self.conditions:
            raise ValueError("holds no condition. Add one, such as of_a_kind: 3, or remove it.")
        return self

    @cached_property
    def conditions(self) -> dict[str, Condition[object]]:
        values = (getattr(self, name) for name in type(self).model_fields)
        return {k: v for k, v in zip(self.known_keys(), values, strict=True) if v is not None}

    def met_by(self, roll: Roll) -> Roll | None:
        return _all_met(tuple(self.conditions.values()), roll)

    def walk(self) -> Iterator[tuple[tuple[str | int, ...], Condition[object]]]:
        """Every condition at any depth, with its place below this one."""
        for key, condition in self.conditions.items():
            yield (key,), condition
            for index, when in enumerate(condition.inner()):
                here = (key,) if isinstance(condition, Not) else (key, index)
                yield from (((*here, *place), inner) for place, inner in when.walk())


def _all_met(parts: tuple[When | Condition[object], ...], roll: Roll) -> Roll | None:
    used: Roll = ()
    for part in parts:
        met = part.met_by(roll)
        if met is None:
            return None
        used = dice_in_either(used, met) if used else met
    return used
