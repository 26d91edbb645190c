"""Derives the fields of the studio's forms from the schemas of the ruleset and event formats.

templates/web/studio/forms.yaml words the fields and groups them.
"""

from functools import cache
from typing import Any

import yaml

from generator.event.format import EventKeys
from generator.rules.format import Ruleset
from generator.studio.upload_kinds import UPLOAD_KINDS
from generator.web import assets
from generator.wording.languages import language_codes, language_of
from generator.wording.numbers_and_lists import capitalized

_Schema = dict[str, Any]
_FormField = dict[str, Any]

_FIELD_KIND_BY_JSON_TYPE = {"boolean": "flag", "integer": "number", "string": "text"}


@cache
def describe_forms() -> dict[str, Any]:
    """Return the JSON from which the page builds its forms for a ruleset and for an event."""
    wording = yaml.safe_load((assets.WEB_TEMPLATES / "studio" / "forms.yaml").read_bytes())
    description = {
        "readings": wording["readings"],
        "languages": {code: language_of(code).name for code in language_codes()},
        "uploadEndings": {name: kind.endings for name, kind in UPLOAD_KINDS.items()},
        "ruleWords": wording["rule_words"],
    }
    for file_kind, file_format in (("ruleset", Ruleset), ("event", EventKeys)):
        schema = file_format.model_json_schema()
        builder = _FormFieldBuilder(schema["$defs"], wording["fields"])
        description[file_kind] = {
            "fields": builder.field_for(schema)["fields"],
            "groups": wording["groups"][file_kind],
        }
    return description


class _FormFieldBuilder:
    """Turns the parts of one JSON schema into descriptions of form fields."""

    def __init__(self, definitions: dict[str, _Schema], wording: dict[str, _FormField]) -> None:
        self.definitions = definitions
        """A "$ref" in the schema leads to one of these."""
        self.wording = wording
        """These entries of forms.yaml override what the schema says."""

    def field_for(self, schema: _Schema) -> _FormField:
        """Return the form field that suits a schema.

        If none does, its kind is "other", and the value can be edited only as text.
        """
        if "$ref" in schema:
            _, _, definition_name = schema["$ref"].rpartition("/")
            return self.field_for(self.definitions[definition_name])
        if "properties" in schema:
            fields = [self._field_for_key(schema, key) for key in schema["properties"]]
            return {"kind": "keys", "fields": fields} | self.wording.get(schema["title"], {})
        if alternatives := schema.get("anyOf") or schema.get("oneOf"):
            return self._field_for_alternatives(alternatives)
        if "enum" in schema:
            choices = {str(choice): str(choice) for choice in schema["enum"]}
            return {"kind": "choice", "choices": choices}

        json_type = schema["type"]
        if isinstance(json_type, list):
            json_type = json_type[0]
        if json_type == "array":
            return {"kind": "list", "item": self.field_for(schema["items"])}
        if "maximum" in schema:
            return {"kind": "number", "lowest": schema["minimum"], "highest": schema["maximum"]}
        return {"kind": _FIELD_KIND_BY_JSON_TYPE.get(json_type, "other")}

    def _field_for_alternatives(self, alternatives: list[_Schema]) -> _FormField:
        """Return one field for a value that may take several forms.

        Most get the first form's field, along with the item of any form that is a list.
        """
        fields = [self.field_for(schema) for schema in alternatives if schema.get("type") != "null"]
        kinds = [field["kind"] for field in fields]
        if len(fields) > 1 and all(kind == "keys" for kind in kinds):
            return {"kind": "variants", "variants": fields}
        list_field = next((field for field in fields if field["kind"] == "list"), {})
        if kinds == ["number", "list"]:
            return list_field | {"kind": "counted"}
        return list_field | fields[0]

    def _field_for_key(self, parent: _Schema, key: str) -> _FormField:
        """Return the field for one key of a schema, with its label, help and default."""
        schema = parent["properties"][key]
        general_wording = self.wording.get(key, {})
        wording_in_parent = self.wording.get(f"{parent['title']}.{key}", {})
        wording = general_wording | wording_in_parent
        # Conditions may hold conditions, so deriving their fields would never end.
        derived_field = {} if wording.get("kind") == "when" else self.field_for(schema)
        return {
            **derived_field,
            "key": key,
            "label": capitalized(key.replace("_", " ")),
            "help": schema.get("description", ""),
            "default": schema.get("default"),
            "isRequired": key in parent.get("required", ()),
            **wording,
        }
