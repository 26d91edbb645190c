"""The kinds of value that the file formats are made of."""

import re
import unicodedata
from typing import Annotated, Any, ClassVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    PlainValidator,
    ValidationInfo,
    WithJsonSchema,
    model_validator,
)

from generator.files.errors import quoted, suggest

MAX_NAME = 100
MAX_TEXT = 2000
_WHOLE = r"[-+−–]?([0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9})(\.0{1,2})?"
_ANSWERS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Keys(BaseModel):
    """A YAML mapping with known keys. A field's docstring is its help in editors."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=True
    )

    unfinished_if_empty: ClassVar[tuple[str, ...]] = ()
    """Any other key with no value counts as absent."""

    @classmethod
    def known_keys(cls) -> list[str]:
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="before")
    @classmethod
    def _skip_empty_keys(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, dict):
            return data
        known = cls.known_keys()
        if info.context is not None:
            info.context[id(data)] = known  # for "did you mean"
        skipped = set(known) - {*cls.unfinished_if_empty}
        return {
            key: value for key, value in data.items() if value is not None or key not in skipped
        }


def shown(value: object) -> str:
    if value is None:
        return "empty"
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "a set of keys"
    return quoted(value)


def whole(low: int, high: int) -> PlainValidator:
    def read(value: object) -> int:
        text = re.sub("^[−–]", "-", str(value).strip()) if isinstance(value, str | int) else ""
        if not re.fullmatch(_WHOLE, text):
            raise ValueError(f"must be a whole number in digits, not {shown(value)}.")
        number = int(text.partition(".")[0].replace(",", ""))
        if number < low:
            raise ValueError(f"must be at least {low}, not {number}.")
        if number > high:
            raise ValueError(f"is {number:,}, past the limit of {high:,}. Use a smaller number.")
        return number

    bounds = WithJsonSchema(
        {"type": ["integer", "string"], "minimum": low, "maximum": high, "pattern": f"^{_WHOLE}$"}
    )
    return PlainValidator(read, json_schema_input_type=Annotated[int, bounds])


def in_any_case(*words: str) -> Any:
    """A type for the schema, which offers the words to editors and accepts them in capitals too."""
    letters = ("".join(f"[{c}{c.upper()}]" if c.isalpha() else c for c in word) for word in words)
    typed = {"type": "string", "pattern": f"^({'|'.join(letters)})$"}
    return Annotated[str, WithJsonSchema({"anyOf": [{"enum": [*words]}, typed]})]


def one_of(*choices: str) -> BeforeValidator:
    def read(value: object) -> str:
        if isinstance(value, str) and value.strip().lower() in choices:
            return value.strip().lower()
        raise ValueError(f"cannot be {shown(value)}. {suggest(str(value), choices)}")

    return BeforeValidator(read, json_schema_input_type=in_any_case(*choices))


def _flag(value: object) -> bool:
    if str(value).lower() not in _ANSWERS:
        raise ValueError(f"must be true or false, not {shown(value)}.")
    return _ANSWERS[str(value).lower()]


def clean_text(value: object, limit: int, paragraphs: bool = False) -> str:
    if isinstance(value, dict):
        raise ValueError("has a colon, which YAML reads as a key. Put the whole text in quotes.")
    if isinstance(value, list):
        raise ValueError("must be text, not a list. If the [ ] belong to it, put it in quotes.")
    parts = re.split(r"\n\s*\n", unicodedata.normalize("NFC", str(value or "")))
    text = ("\n" if paragraphs else " ").join(re.sub(r"[ \t\n]+", " ", p).strip() for p in parts)
    if not (text := text.strip()):
        raise ValueError("is empty. Write some text, or remove it.")
    if len(text) > limit:
        raise ValueError(f"is longer than the limit of {limit:,} characters. Shorten it.")
    if control := re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]", text):
        raise ValueError(f"holds the invisible character U+{ord(control[0]):04X}. Remove it.")
    return text


def text_up_to(limit: int, paragraphs: bool = False) -> PlainValidator:
    typed = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
    return PlainValidator(
        lambda value: clean_text(value, limit, paragraphs), json_schema_input_type=typed
    )


Flag = Annotated[bool, BeforeValidator(_flag, json_schema_input_type=bool | in_any_case(*_ANSWERS))]
Name = Annotated[str, text_up_to(MAX_NAME)]
Text = Annotated[str, text_up_to(MAX_TEXT)]
Paragraphs = Annotated[str, text_up_to(MAX_TEXT, paragraphs=True)]
"""Text in which an empty line starts a paragraph. Read, it has one paragraph a line."""

TAG = "\0"
"""Starts the name of a union's member, which no key in a file does."""
ONE, MANY = f"{TAG}one", f"{TAG}many"
BY_SHAPE = Discriminator(lambda value: MANY if isinstance(value, dict | list) else ONE)
"""Picks a union's member by the value's shape, so that only that member reports errors."""
