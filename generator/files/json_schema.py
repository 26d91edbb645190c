"""Describes a file format as a JSON Schema, so that editors can check and complete its keys."""

import json
from typing import Any

from generator.files.fields import Keys


def json_schema(model: type[Keys]) -> str:
    """Return the text of a format's JSON Schema, for editors."""
    schema: dict[str, Any] = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema |= model.model_json_schema()
    for definition in [schema, *schema["$defs"].values()]:
        properties = definition.get("properties", {})
        optional_keys = properties.keys() - definition.get("required", ())
        # An optional key with no value counts as absent, so editors must accept it.
        for key in optional_keys:
            properties[key] = _allowing_null(properties[key])
    return json.dumps(schema, indent=2) + "\n"


def _allowing_null(key_schema: dict[str, Any]) -> dict[str, Any]:
    """Return a key's schema with null allowed too, and its help still at the top."""
    help_words = ("title", "description", "default")
    help_part = {word: key_schema[word] for word in help_words if word in key_schema}
    value_part = {word: value for word, value in key_schema.items() if word not in help_words}
    return help_part | {"anyOf": [value_part, {"type": "null"}]}
