"""Defines the kinds of value that the file formats are made of: keys, numbers, text and flags.

A validator's message goes on from the name of its key, so it starts with "must be" or "is".
"""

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

from generator.files.message_words import quoted, suggestion_for
from generator.files.messages import (
    FILL_IT_IN,
    Message,
    in_file_or_form,
)

MAX_NAME = 100
MAX_TEXT = 2000
# People also type a dash for a minus, commas between thousands, and ".0" or ".00" at the end.
_WHOLE_NUMBER = r"[-+−–]?([0-9]{1,30}|[0-9]{1,3}(,[0-9]{3}){1,9})(\.0{1,2})?"
_FLAG_WORDS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_INVISIBLE_CHARACTER = "[\x00-\x09\x0b-\x1f\x7f-\x9f\ud800-\udfff]"


class Keys(BaseModel):
    """This is a YAML mapping with known keys. A field's docstring is its help in editors."""

    model_config = ConfigDict(
        extra="forbid", frozen=True, defer_build=True, use_attribute_docstrings=True
    )

    keys_that_need_a_value: ClassVar[tuple[str, ...]] = ()
    """These keys are a fault if they have no value. Any other key with none counts as absent."""

    @classmethod
    def known_keys(cls) -> list[str]:
        """Return the keys as a file spells them."""
        return [field.alias or name for name, field in cls.model_fields.items()]

    @model_validator(mode="before")
    @classmethod
    def _skip_empty_keys(cls, data: Any, info: ValidationInfo) -> Any:
        """Return the data without the known keys that have no value.

        It also notes in the context which keys this mapping may have, for "Did you mean".
        """
        if not isinstance(data, dict):
            return data
        known = cls.known_keys()
        if info.context is not None:
            info.context[id(data)] = known
        may_be_empty = set(known) - set(cls.keys_that_need_a_value)
        return {
            key: value
            for key, value in data.items()
            if value is not None or key not in may_be_empty
        }


def describe_value(value: object) -> str:
    """Return the words by which a message refers to a value: its text in quotes, or its kind."""
    if value is None:
        return "empty"
    if isinstance(value, list):
        return "a list"
    if isinstance(value, dict):
        return "a set of keys"
    return quoted(value)


def whole_number(low: int, high: int) -> PlainValidator:
    """Return a validator that reads a whole number from `low` to `high`.

    It also reads text as people type it, such as "1,000", "5.0" or a dash for a minus.
    """

    def read_within_limits(value: object) -> int:
        number = read_whole_number(value)
        if number < low:
            raise ValueError(f"must be at least {low}, not {number}.")
        if number > high:
            cause = f"is {number:,}, past the limit of {high:,}."
            raise ValueError(Message(cause, "Use a smaller number."))
        return number

    schema = {
        "type": ["integer", "string"],
        "minimum": low,
        "maximum": high,
        "pattern": f"^{_WHOLE_NUMBER}$",
    }
    return PlainValidator(
        read_within_limits, json_schema_input_type=Annotated[int, WithJsonSchema(schema)]
    )


def read_whole_number(value: object) -> int:
    """Return the whole number that a value spells, or raise ValueError."""
    text = str(value).strip() if isinstance(value, str | int) else ""
    if not re.fullmatch(_WHOLE_NUMBER, text):
        cause = f"must be a whole number in digits, not {describe_value(value)}."
        if value == "":
            mend = in_file_or_form("", FILL_IT_IN)
            raise ValueError(Message(in_file_or_form(cause, "is empty."), mend))
        raise ValueError(cause)
    with_plain_minus = re.sub("^[−–]", "-", text)
    before_the_point = with_plain_minus.partition(".")[0]
    return int(before_the_point.replace(",", ""))


def words_in_any_case(*words: str) -> Any:
    """Return a type for the schema that offers these words, and accepts them in capitals too.

    It is only for editors, and checks nothing when a file is read.
    """
    patterns = "|".join(map(_pattern_for_any_case, words))
    as_offered = {"enum": list(words)}
    as_typed = {"type": "string", "pattern": f"^({patterns})$"}
    return Annotated[str, WithJsonSchema({"anyOf": [as_offered, as_typed]})]


def _pattern_for_any_case(word: str) -> str:
    """Return a pattern such as "[aA]4", since a schema's patterns have no flag for case."""
    return "".join(
        f"[{character}{character.upper()}]" if character.isalpha() else character
        for character in word
    )


def one_of(*choices: str) -> BeforeValidator:
    """Return a validator that reads one of these lower-case words, typed in any case."""

    def read_choice(value: object) -> str:
        word = value.strip().lower() if isinstance(value, str) else None
        if word is None or word not in choices:
            mend = in_file_or_form(suggestion_for(str(value), choices), "Change it.")
            raise ValueError(Message(f"cannot be {describe_value(value)}.", mend))
        return word

    return BeforeValidator(read_choice, json_schema_input_type=words_in_any_case(*choices))


def _read_flag(value: object) -> bool:
    word = str(value).lower()
    if word not in _FLAG_WORDS:
        raise ValueError(f"must be true or false, not {describe_value(value)}.")
    return _FLAG_WORDS[word]


def clean_text(value: object, limit: int, paragraphs: bool = False) -> str:
    """Return a value as text with single spaces, or raise ValueError if it is no usable text.

    The text is one line or, with `paragraphs`, one line for each paragraph.
    """
    if isinstance(value, dict):
        raise ValueError("has a colon, which YAML reads as a key. Put the whole text in quotes.")
    if isinstance(value, list):
        raise ValueError("must be text, not a list. If the [ ] belong to it, put it in quotes.")
    typed = unicodedata.normalize("NFC", str(value or ""))
    typed_paragraphs = re.split(r"\n\s*\n", typed)
    lines = [re.sub(r"[ \t\n]+", " ", paragraph).strip() for paragraph in typed_paragraphs]
    separator = "\n" if paragraphs else " "
    text = separator.join(lines).strip()
    if not text:
        mend = in_file_or_form("Write some text, or remove it.", FILL_IT_IN)
        raise ValueError(Message("is empty.", mend))
    if len(text) > limit:
        cause = f"is longer than the limit of {limit:,} characters."
        raise ValueError(Message(cause, "Shorten it."))
    if invisible := re.search(_INVISIBLE_CHARACTER, text):
        cause = f"holds the invisible character U+{ord(invisible[0]):04X}."
        raise ValueError(Message(cause, "Remove it."))
    return text


def text_up_to(limit: int, paragraphs: bool = False) -> PlainValidator:
    """Return a validator that reads text of at most `limit` characters."""
    # An editor takes a name such as 135 or "no" for a number or a flag.
    any_scalar = Annotated[str, WithJsonSchema({"type": ["string", "number", "boolean"]})]
    return PlainValidator(
        lambda value: clean_text(value, limit, paragraphs), json_schema_input_type=any_scalar
    )


Flag = Annotated[
    bool, BeforeValidator(_read_flag, json_schema_input_type=bool | words_in_any_case(*_FLAG_WORDS))
]
Name = Annotated[str, text_up_to(MAX_NAME)]
Text = Annotated[str, text_up_to(MAX_TEXT)]
Paragraphs = Annotated[str, text_up_to(MAX_TEXT, paragraphs=True)]
"""In this text an empty line starts a paragraph. Once read, it has one paragraph to a line."""

UNION_TAG_START = "\0"
"""The name of a union's member starts with this, so that it is never taken for a file's key."""
SINGLE_VALUE = f"{UNION_TAG_START}one"
"""This tags the member of a union that reads a single value."""
LIST_OR_KEYS = f"{UNION_TAG_START}many"
"""This tags the member of a union that reads a list or a set of keys."""
BY_SHAPE = Discriminator(
    lambda value: LIST_OR_KEYS if isinstance(value, dict | list) else SINGLE_VALUE
)
"""This picks a union's member by the value's shape, so that only that member reports errors."""
