"""Words what is wrong with a key or a value, for the file's author."""

from pydantic_core import ErrorDetails

from generator.files.fields import describe_value
from generator.files.message_words import closest_name, quoted, suggestion_for
from generator.files.messages import (
    FILL_IT_IN,
    Message,
    in_file_or_form,
    quoted_key,
)

# Text of this length or more is too long to repeat in an example.
_TOO_LONG_FOR_AN_EXAMPLE = 30


def unknown_key_message(key: str, value: object, known_keys: list[str], advice: str | None) -> str:
    """Return the message for a key that the format does not have, with its likely cause.

    Any `advice` names the nearest thing that the format has.
    """
    if advice:
        return f"{quoted(key)} is not a key here. {advice}"
    if value is None and ":" in key:
        return f"{quoted(key)} needs a space after its colon."
    if value is None and not closest_name(key, known_keys):
        return (
            f"{quoted(key)} is not a key here. Inside {{ }} a comma ends a value: put text with "
            "commas in quotes, and write numbers without them."
        )
    return f"{quoted(key)} is not a key here. {suggestion_for(key, known_keys)}"


def bad_value_message(
    key: str, position: int | None, error: ErrorDetails, advice: str | None
) -> Message:
    """Return the message for a key's faulty value, or for the item at a position in its list.

    Any `advice` stands in for a mend that is missing, or that says only how YAML is written.
    """
    subject = quoted_key(key)
    if position is not None:
        subject = f"Item {position + 1} of {subject}"
        # A form shows the message within the item, unless one field holds the whole list.
        if isinstance(error["input"], dict):
            subject = in_file_or_form(Message(subject), "This")
    message = _what_is_wrong(error).after(subject)
    has_own_mend = message.mend and error["type"] == "value_error"
    if advice and not has_own_mend:
        return Message(message.cause, in_file_or_form(advice))
    return message


def _what_is_wrong(error: ErrorDetails) -> Message:
    """Return pydantic's error in our words, as the part of a sentence that follows its subject."""
    value = error["input"]
    context = error.get("ctx", {})
    match error["type"]:
        case "value_error":
            return Message.of(str(context["error"]))
        case "list_type" | "tuple_type":
            is_short_text = isinstance(value, str) and len(value) < _TOO_LONG_FOR_AN_EXAMPLE
            example = f"[{value}]" if is_short_text else "[a, b]"
            mend = f"Write {example}, or start each item's line with a hyphen."
            return Message("must be a list.", mend)
        case "too_short":
            return Message("is empty.", in_file_or_form("Fill it in, or remove it.", FILL_IT_IN))
        case "too_long":
            cause = f"has more than the limit of {context['max_length']} items."
            return Message(cause, "Remove some.")
        case "model_type" | "dict_type":
            cause = f"must be keys with values, as in {{key: value}}, not {describe_value(value)}."
            return Message(cause)
    return Message(f"cannot be {describe_value(value)}.", f"{error['msg']}.")
