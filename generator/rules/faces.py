"""A rule picks out dice by a word, such as `odd` or `highest 3`, or by a list of their faces."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field, PlainValidator, Tag, ValidationInfo, WithJsonSchema

from generator.files.fields import (
    BY_SHAPE,
    LIST_OR_KEYS,
    SINGLE_VALUE,
    describe_value,
    read_whole_number,
    words_in_any_case,
)
from generator.files.messages import (
    Message,
    in_file_or_form,
)
from generator.rules import limits
from generator.rules.dice import Roll, face_with_name

FACE_NAMES = "face names"
"""While a ruleset is read, pydantic's context holds the names of its faces under this key."""

_FACE_WORDS = ("all", "odd", "even")
_EXTREME_DICE = re.compile(r"(?P<end>highest|lowest)\s*(?P<count>[1-9][0-9]?)?", re.IGNORECASE)
_EXTREME_DICE_IN_SCHEMA = "^([hH]ighest|[lL]owest) *([1-9][0-9]?)?$"
# Designers also try these words for the highest or the lowest dice.
_WORDS_FOR_AN_END = {
    "highest": re.compile("high|max|top|best|larg|big|great", re.IGNORECASE),
    "lowest": re.compile("low|min|bottom|worst|small|least", re.IGNORECASE),
}


@dataclass(frozen=True)
class ExtremeDice:
    """These are the few highest, or the few lowest, dice of a roll."""

    end: str
    """This is "highest" or "lowest"."""
    count: int

    def taken_from(self, roll: Roll) -> Roll:
        """Return these dice of a sorted roll."""
        return roll[-self.count :] if self.end == "highest" else roll[: self.count]


def _read_face(value: object, info: ValidationInfo) -> int:
    """Return the number of a face, which counts from 1 even if the faces have names.

    A number may be too high, since a later check holds each to the sides of the game's dice.
    """
    names = info.context.get(FACE_NAMES) if info.context else None
    if names:
        face = face_with_name(names, str(value))
        if face is None:
            raise ValueError(
                f"is {describe_value(value)}, which is on no face. Choose from: {', '.join(names)}."
            )
        return face
    if isinstance(value, str) and value.isalpha():
        example = in_file_or_form(", as in faces: [9, 10, J, Q, K, A]")
        cause = f"is {describe_value(value)}, but the dice have numbers."
        raise ValueError(Message(cause, f"Give a number, or name the game's faces{example}."))
    try:
        face = read_whole_number(value)
    except ValueError as error:
        if not value:
            raise
        cause = in_file_or_form(str(error), f"is {describe_value(value)}, which is not one face.")
        mend = in_file_or_form("", "Type just the numbers, with spaces between.")
        raise ValueError(Message(cause, mend)) from None
    if face < 1:
        raise ValueError(f"must be at least 1, not {face}.")
    return face


def _no_such_dice_error(value: object, choices: Iterable[str]) -> ValueError:
    """Return the error for a word that picks out no dice, with the nearest thing that does."""
    typed = str(value)
    # Someone who typed one face probably left out the brackets around it.
    looks_like_a_face = typed[:1].isdigit() or len(typed) == 1
    example = f"[{typed}]" if looks_like_a_face else "[1, 3]"
    message = (
        f"must be {', '.join(choices)} or a list of faces such as {example}, "
        f"not {describe_value(value)}."
    )
    for end, pattern in _WORDS_FOR_AN_END.items():
        if pattern.search(typed):
            return ValueError(
                f"{message} To score the {end} die, write {{sum: {end}}}, "
                f"and for three of them {{sum: {end} 3}}."
            )
    return ValueError(message)


def _read_face_word(value: object) -> str:
    word = str(value).lower()
    if word not in _FACE_WORDS:
        raise _no_such_dice_error(value, _FACE_WORDS)
    return word


def _word_or_extreme_dice(*words: str) -> PlainValidator:
    """Return a validator that reads one of these words, or such as `highest` or `lowest 2`."""

    def read(value: Any) -> str | ExtremeDice:
        typed = str(value).lower()
        if typed in words:
            return typed
        if match := _EXTREME_DICE.fullmatch(typed):
            return ExtremeDice(match["end"], int(match["count"] or 1))
        raise _no_such_dice_error(value, (*words, "highest", "lowest"))

    several = Annotated[str, WithJsonSchema({"type": "string", "pattern": _EXTREME_DICE_IN_SCHEMA})]
    single_words = words_in_any_case(*words, "highest", "lowest")
    return PlainValidator(read, json_schema_input_type=single_words | several)


Face = Annotated[
    int,
    PlainValidator(
        _read_face,
        json_schema_input_type=Annotated[int, WithJsonSchema({"type": ["integer", "string"]})],
    ),
]
FaceList = Annotated[tuple[Face, ...], Field(min_length=1, max_length=limits.SIDES)]
FaceWord = Annotated[
    Literal["all", "odd", "even"],
    BeforeValidator(_read_face_word, json_schema_input_type=words_in_any_case(*_FACE_WORDS)),
]
Faces = Annotated[
    Annotated[FaceWord, Tag(SINGLE_VALUE)] | Annotated[FaceList, Tag(LIST_OR_KEYS)], BY_SHAPE
]

_SubtractedWord = Annotated[FaceWord | ExtremeDice, _word_or_extreme_dice(*_FACE_WORDS)]
SubtractedDice = Annotated[
    Annotated[_SubtractedWord, Tag(SINGLE_VALUE)] | Annotated[FaceList, Tag(LIST_OR_KEYS)], BY_SHAPE
]
_SummedWord = Annotated[
    FaceWord | Literal["matched"] | ExtremeDice, _word_or_extreme_dice(*_FACE_WORDS, "matched")
]
SummedDice = Annotated[
    Annotated[_SummedWord, Tag(SINGLE_VALUE)] | Annotated[FaceList, Tag(LIST_OR_KEYS)], BY_SHAPE
]


def dice_showing(roll: Roll, faces: Faces | ExtremeDice) -> Roll:
    """Return the dice of a sorted roll that show one of these faces, or that are at one end."""
    if faces == "all":
        return roll
    if isinstance(faces, str):
        remainder = 1 if faces == "odd" else 0
        return tuple([die for die in roll if die % 2 == remainder])
    if isinstance(faces, ExtremeDice):
        return faces.taken_from(roll)
    return tuple([die for die in roll if die in faces])


def listed_faces(faces: object) -> Roll:
    """Return the faces of a list, sorted and each once. A word such as `odd` lists none."""
    if isinstance(faces, tuple):
        return tuple(sorted(set(faces)))
    return ()
