"""Rolls, and the sets of faces that rules speak of."""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, Tag

from generator.files.fields import BY_SHAPE, MANY, ONE, in_any_case, shown, whole
from generator.rules import limits

Roll = tuple[int, ...]
"""Dice in rising order."""


def face_word(*words: str) -> BeforeValidator:
    def read(value: Any) -> str:
        if str(value).lower() not in words:
            example = f"[{value}]" if str(value)[:1].isdigit() else "[1, 3]"
            raise ValueError(
                f"must be {', '.join(words)} or a list of faces such as {example}, "
                f"not {shown(value)}."
            )
        return str(value).lower()

    return BeforeValidator(read, json_schema_input_type=in_any_case(*words))


FaceList = Annotated[
    tuple[Annotated[int, whole(1, limits.SCORE)], ...],
    Field(min_length=1, max_length=limits.SIDES),
]
Faces = Annotated[
    Annotated[Literal["all", "odd", "even"], face_word("all", "odd", "even"), Tag(ONE)]
    | Annotated[FaceList, Tag(MANY)],
    BY_SHAPE,
]


def all_rolls(dice: int, sides: int) -> tuple[Roll, ...]:
    return tuple(combinations_with_replacement(range(1, sides + 1), dice))


def showing(roll: Iterable[int], faces: Faces) -> Roll:
    """The dice that show one of these faces."""
    if faces == "all":
        return tuple(roll)
    if isinstance(faces, str):
        return tuple([die for die in roll if die % 2 == (faces == "odd")])
    return tuple([die for die in roll if die in faces])


def either_dice(first: Roll, second: Roll) -> Roll:
    """The dice in one or both, where a die may serve in both."""
    extra = list(second)
    for die in first:
        if die in extra:
            extra.remove(die)
    return (*first, *extra)


def listed_faces(faces: object) -> Roll:
    """The faces of a list, each once; nothing for a word such as `odd`."""
    return tuple(sorted(set(faces))) if isinstance(faces, tuple) else ()
