"""A rule names a set of faces with a word or a list."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, Tag

from generator.files.fields import BY_SHAPE, MANY, ONE, in_any_case, shown, whole
from generator.rules import limits
from generator.rules.dice import Roll


def face_word_validator(*words: str) -> BeforeValidator:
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
    Annotated[Literal["all", "odd", "even"], face_word_validator("all", "odd", "even"), Tag(ONE)]
    | Annotated[FaceList, Tag(MANY)],
    BY_SHAPE,
]


def dice_showing(roll: Iterable[int], faces: Faces) -> Roll:
    """The dice that show one of these faces."""
    if faces == "all":
        return tuple(roll)
    if isinstance(faces, str):
        return tuple([die for die in roll if die % 2 == (faces == "odd")])
    return tuple([die for die in roll if die in faces])


def listed_faces(faces: object) -> Roll:
    """The faces of a list, each once; nothing for a word such as `odd`."""
    return tuple(sorted(set(faces))) if isinstance(faces, tuple) else ()
