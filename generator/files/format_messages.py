"""Words what is wrong with a key or a value, for the file's author."""

from pydantic_core import ErrorDetails

from generator.files.errors import closest, quoted, suggest
from generator.files.fields import shown


def _unknown_key(key: str, value: object, known: list[str]) -> str:
    if value is None and ":" in key:
        return f"{quoted(key)} needs a space after its colon."
    if value is None and not closest(key, known):
        return (
            f"{quoted(key)} is not a key here. Inside {{ }} a comma ends a value: put text with "
            "commas in quotes, and write numbers without them."
        )
    return f"{quoted(key)} is not a key here. {suggest(key, known)}"


def _complaint(error: ErrorDetails) -> str:
    value, context = error["input"], error.get("ctx", {})
    match error["type"]:
        case "value_error":
            return str(context["error"])
        case "list_type" | "tuple_type":
            example = f"[{value}]" if isinstance(value, str) and len(value) < 30 else "[a, b]"
            return f"must be a list. Write {example}, or start each item's line with a hyphen."
        case "too_short":
            return "is empty. Fill it in, or remove it."
        case "too_long":
            return f"has more than the limit of {context['max_length']} items. Remove some."
        case "model_type" | "dict_type":
            return f"must be keys with values, as in {{key: value}}, not {shown(value)}."
    return f"cannot be {shown(value)}. {error['msg']}."
