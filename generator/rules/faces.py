"""A rule names a set of faces with a word, such as `odd`, or with a list, such as [1, 3]."""

from collections.abc import Iterable
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, Tag

from generator.files.fields import (
    BY_SHAPE,
    LIST_OR_KEYS,
    SINGLE_VALUE,
    describe_value,
    whole_number,
    words_in_any_case,
)
from generator.rules import limits
from generator.rules.dice import Roll


def face_word_validator(*words: str) -> BeforeValidator:
    """Return a validator that accepts these words in any case, and else suggests a list."""

    def read_word(value: Any) -> str:
        typed = str(value)
        if typed.lower() in words:
            return typed.lower()
        # Someone who typed a number probably left out the brackets around it.
        example = f"[{typed}]" if typed[:1].isdigit() else "[1, 3]"
        raise ValueError(
            f"must be {', '.join(words)} or a list of faces such as {example}, "
            f"not {describe_value(value)}."
        )

    return BeforeValidator(read_word, json_schema_input_type=words_in_any_case(*words))


Face = Annotated[int, whole_number(1, limits.SCORE)]
"""The bound is loose, since a later check holds each face to the sides of the game's dice."""
FaceList = Annotated[tuple[Face, ...], Field(min_length=1, max_length=limits.SIDES)]
FaceWord = Annotated[Literal["all", "odd", "even"], face_word_validator("all", "odd", "even")]
Faces = Annotated[
    Annotated[FaceWord, Tag(SINGLE_VALUE)] | Annotated[FaceList, Tag(LIST_OR_KEYS)], BY_SHAPE
]


def dice_showing(roll: Iterable[int], faces: Faces) -> Roll:
    """Return the dice of the roll that show one of these faces."""
    if faces == "all":
        return tuple(roll)
    if isinstance(faces, str):
        remainder = 1 if faces == "odd" else 0
        return tuple([die for die in roll if die % 2 == remainder])
    return tuple([die for die in roll if die in faces])


def listed_faces(faces: object) -> Roll:
    """Return the faces of a list, sorted and each once. A word such as `odd` lists none."""
    if isinstance(faces, tuple):
        return tuple(sorted(set(faces)))
    return ()
