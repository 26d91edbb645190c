"""A document read into its format, with every fault collected in its author's words."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from generator.files.document import Document, Place
from generator.files.errors import closest, quoted
from generator.files.fields import TAG, Keys
from generator.files.format_messages import _complaint, _unknown_key

Format = TypeVar("Format", bound=Keys)

_MAX_REPORTED = 200
_MAX_PASSES = 40
UNREAD = "?"


@dataclass(frozen=True)
class FileFormat(Generic[Format]):
    """What reading needs to know of a format's keys."""

    keys: type[Format]
    version_key: str
    version: int
    title_key: str
    stand_ins: Mapping[str, str]
    """For required keys that are missing or faulty, so that the rest can still be checked."""
    item_stand_ins: Mapping[str, Mapping[str, str]]
    """The same, for items of a list that the file cannot do without."""
    kept_as_typed: Mapping[str, str]
    """For some keys, a pattern of what is their value though YAML sees none."""


def validate(document: Document, form: FileFormat[Format]) -> Format:
    """Read as much as can be read. Faulty keys are recorded in the document and left out."""
    _check_version(document, form.version_key, form.version)
    for _ in range(_MAX_PASSES):
        known_keys: dict[int, list[str]] = {}
        try:
            return form.keys.model_validate(document.data, context=known_keys)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        # Unknown keys come first: a misspelled key also shows up as a missing one.
        errors.sort(key=lambda error: error["type"] != "extra_forbidden")
        errors = [e for e in errors[:_MAX_REPORTED] if _report(document, e, known_keys, form)]
        too_many = len(document.faults) >= _MAX_REPORTED
        if too_many or not all(_set_aside(document, error, form) for error in errors):
            break
    raise document.failure()


def json_schema(model: type[Keys]) -> str:
    schema: dict[str, Any] = {
        "$schema": "https://json-schema.org/draft/2020-12/schema"
    } | model.model_json_schema()
    for part in [schema, *schema["$defs"].values()]:
        for key in part.get("properties", {}).keys() - part.get("required", ()):
            of_key = part["properties"][key]  # a key with no value counts as absent
            notes = {
                word: of_key.pop(word)
                for word in ("title", "description", "default")
                if word in of_key
            }
            part["properties"][key] = notes | {"anyOf": [of_key, {"type": "null"}]}
    return json.dumps(schema, indent=2) + "\n"


def _check_version(document: Document, key: str, newest: int) -> None:
    if not isinstance(document.data, dict):
        found = "is empty" if document.data is None else "holds no keys"
        document.error((), f"The file {found}. It starts with lines such as {key}: {newest}.")
        raise document.failure()
    version = str(document.data.get(key))
    if re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,3})?", version) and float(version) > newest:
        document.error(
            (key,),
            f"This file has {key} {version}, which is newer than the {key} {newest} that this "
            "Scorepad reads. Upgrade Scorepad.",
        )
        raise document.failure()


def _place(error: ErrorDetails) -> Place:
    return tuple(part for part in error["loc"] if not str(part).startswith((TAG, "[key]")))


def _at(data: Any, place: Place) -> Any:
    for part in place:
        try:
            data = None if isinstance(data, str) else data[part]
        except (LookupError, TypeError):
            return None
    return data


def _report(
    document: Document,
    error: ErrorDetails,
    known_keys: Mapping[int, list[str]],
    form: FileFormat[Format],
) -> bool:
    """Record one error. False if it is mended already and nothing needs setting aside."""
    place = _place(error)
    parent = _at(document.data, place[:-1])
    key = next((part for part in reversed(place) if isinstance(part, str)), "the file")
    if error["type"] == "extra_forbidden":
        known = known_keys.get(id(parent), [])
        document.error(place, _unknown_key(key, parent[key], known))
        meant = closest(key, known)
        if meant and meant not in parent:
            parent[meant] = parent.pop(key)
            document.rename(place, meant)
            return False
        document.distrust((*place[:-1], UNREAD))
    elif error["type"] == "missing":
        if parent.get(key) is not None or not document.sound(*place):
            return parent.get(key) is None
        example = (
            f"{key}: {form.version} as the first line"
            if key == form.version_key
            else "it, with a value"
        )
        owner = _at(parent, (form.title_key,))
        whose = f" from {quoted(owner)}" if len(place) > 1 and isinstance(owner, str) else ""
        document.error(place, f"{quoted(key)} is missing{whose}. Add {example}.")
    elif document.sound(*place):
        in_list = place and isinstance(place[-1], int)
        subject = f"Item {int(place[-1]) + 1} of {quoted(key)}" if in_list else quoted(key)
        document.error(place, f"{subject} {_complaint(error)}")
    return True


def _set_aside(document: Document, error: ErrorDetails, form: FileFormat[Format]) -> bool:
    """Take the nearest key out of the data. False if nothing can be read without it."""
    place = _place(error)
    if error["type"] == "missing":
        parent = _at(document.data, place[:-1])
        if place[-1] in form.stand_ins and isinstance(parent, dict):
            parent[place[-1]] = form.stand_ins[str(place[-1])]
            document.distrust(place)
            return True
        place = place[:-1]
    if len(place) == 2 and place[0] in form.item_stand_ins:
        document.data[place[0]][place[1]] = dict(form.item_stand_ins[str(place[0])])
        document.distrust((*place, UNREAD))
        return True
    while place and isinstance(place[-1], int):
        place = place[:-1]
    if not place:
        return False
    document.distrust(place)
    parent = _at(document.data, place[:-1])
    if isinstance(parent, dict):
        parent.pop(place[-1], None)
    return True
