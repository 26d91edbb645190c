"""Words what is wrong with a key or a value, for the file's author."""

from pydantic_core import ErrorDetails

from generator.files.fields import describe_value
from generator.files.message_words import closest_name, quoted, suggestion_for

# Text of this length or more is too long to repeat in an example.
_TOO_LONG_FOR_AN_EXAMPLE = 30


def unknown_key_message(key: str, value: object, known_keys: list[str]) -> str:
    """Return the message for a key that the format does not have, with its likely cause."""
    if value is None and ":" in key:
        return f"{quoted(key)} needs a space after its colon."
    if value is None and not closest_name(key, known_keys):
        return (
            f"{quoted(key)} is not a key here. Inside {{ }} a comma ends a value: put text with "
            "commas in quotes, and write numbers without them."
        )
    return f"{quoted(key)} is not a key here. {suggestion_for(key, known_keys)}"


def bad_value_message(key: str, position: int | None, error: ErrorDetails) -> str:
    """Return the message for a key's faulty value, or for the item at a position in its list."""
    subject = quoted(key)
    if position is not None:
        subject = f"Item {position + 1} of {subject}"
    return f"{subject} {_what_is_wrong(error)}"


def _what_is_wrong(error: ErrorDetails) -> str:
    """Return pydantic's error in our words, as the part of a sentence that follows its subject."""
    value = error["input"]
    context = error.get("ctx", {})
    match error["type"]:
        case "value_error":
            return str(context["error"])
        case "list_type" | "tuple_type":
            is_short_text = isinstance(value, str) and len(value) < _TOO_LONG_FOR_AN_EXAMPLE
            example = f"[{value}]" if is_short_text else "[a, b]"
            return f"must be a list. Write {example}, or start each item's line with a hyphen."
        case "too_short":
            return "is empty. Fill it in, or remove it."
        case "too_long":
            return f"has more than the limit of {context['max_length']} items. Remove some."
        case "model_type" | "dict_type":
            return f"must be keys with values, as in {{key: value}}, not {describe_value(value)}."
    return f"cannot be {describe_value(value)}. {error['msg']}."
