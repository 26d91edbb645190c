"""Reads a document into its format, and collects every fault instead of stopping at the first.

Each pass reports what pydantic finds, and takes the faulty values out of the data. The next pass
can then check what is left.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from generator.files.document import Document, Place
from generator.files.fields import UNION_TAG_START, Keys
from generator.files.format_messages import bad_value_message, unknown_key_message
from generator.files.message_words import closest_name
from generator.files.messages import (
    Message,
    missing_key_message,
)

TopKeys = TypeVar("TopKeys", bound=Keys)

UNREAD = "?"
"""This stands in for a name or a key that could not be read."""

# These two bound the work on a file that is nothing but faults.
_MOST_FAULTS = 200
_MOST_PASSES = 40
# These are pydantic's names for two types of error.
_UNKNOWN_KEY = "extra_forbidden"
_MISSING_KEY = "missing"

_KnownKeys = dict[int, list[str]]
"""This gives the keys that each mapping in the data may have, by the mapping's `id`."""


@dataclass(frozen=True)
class FileFormat(Generic[TopKeys]):
    """This holds what the reader needs to know about the keys of one kind of file."""

    keys: type[TopKeys]
    version_key: str
    version: int
    """This is the newest version of the format that can be read."""
    title_key: str
    """A message refers to a set of keys by the value of this one."""
    stand_ins: Mapping[str, str]
    """These replace required keys that are missing or faulty, so that the rest can be checked."""
    item_stand_ins: Mapping[str, Mapping[str, str]]
    """These replace faulty items in the lists that the file cannot do without."""
    kept_as_typed: Mapping[str, str]
    """For some keys, this has a pattern of text that is their value although YAML sees none."""
    nearest_to_key: Callable[[str, Collection[str]], str | None] | None = None
    """Given an unknown key and those allowed, this may name the nearest thing in the format."""
    nearest_to_value: Callable[[str, object], str | None] | None = None
    """Given a key and its faulty value, this may name the nearest thing in the format."""


def read_into_format(document: Document, file_format: FileFormat[TopKeys]) -> TopKeys:
    """Return as much of a document as can be read. Faulty keys are recorded in it and left out.

    An error is not raised just because there are faults, so look for them in the document
    afterward. They are raised only if it cannot be read even without those keys. `document.data` is
    changed in place, and a required key may come back with a stand-in value.
    """
    _require_readable_version(document, file_format.version_key, file_format.version)
    for _ in range(_MOST_PASSES):
        known_keys: _KnownKeys = {}
        try:
            return file_format.keys.model_validate(document.data, context=known_keys)
        except ValidationError as failure:
            errors = failure.errors(include_url=False)
        unmended_errors = _report_errors(document, errors, known_keys, file_format)
        if len(document.faults) >= _MOST_FAULTS:
            break
        can_go_on = all(_set_aside(document, error, file_format) for error in unmended_errors)
        if not can_go_on:
            break
    raise document.faults_as_error()


def _require_readable_version(document: Document, version_key: str, newest: int) -> None:
    """Raise an error if the document holds no keys, or is of a newer version than we can read."""
    if not isinstance(document.data, dict):
        state = "is empty" if document.data is None else "holds no keys"
        message = f"The file {state}. It starts with lines such as {version_key}: {newest}."
        document.add_error((), message)
        raise document.faults_as_error()
    version = str(document.data.get(version_key))
    is_a_number = re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,3})?", version)
    if is_a_number and float(version) > newest:
        document.add_error(
            (version_key,),
            f"This file has {version_key} {version}, which is newer than the {version_key} "
            f"{newest} that this Scorepad reads. Upgrade Scorepad.",
        )
        raise document.faults_as_error()


def _report_errors(
    document: Document,
    errors: list[ErrorDetails],
    known_keys: _KnownKeys,
    file_format: FileFormat[TopKeys],
) -> list[ErrorDetails]:
    """Record pydantic's errors in the document, and return those that are not mended by now.

    A misspelled key is corrected in the document's data, which mends its errors.
    """
    # Unknown keys come first, since a misspelled key also shows up as a missing one.
    errors = sorted(errors, key=lambda error: error["type"] != _UNKNOWN_KEY)
    unmended_errors = []
    for error in errors[:_MOST_FAULTS]:
        place = _place_of(error)
        if error["type"] == _UNKNOWN_KEY:
            is_mended = _report_and_mend_unknown_key(document, place, known_keys, file_format)
        elif error["type"] == _MISSING_KEY:
            is_mended = _report_missing_key(document, place, file_format)
        else:
            _report_bad_value(document, place, error, file_format)
            is_mended = False
        if not is_mended:
            unmended_errors.append(error)
    return unmended_errors


def _report_and_mend_unknown_key(
    document: Document, place: Place, known_keys: _KnownKeys, file_format: FileFormat[TopKeys]
) -> bool:
    """Record an unknown key, correct it if it is only misspelled, and tell whether it was."""
    key = _last_key(place)
    mapping = _value_at(document.data, place[:-1])
    allowed_keys = known_keys.get(id(mapping), [])
    advice = None
    if file_format.nearest_to_key and mapping[key] is not None:
        advice = file_format.nearest_to_key(key, allowed_keys)
    document.add_error(place, unknown_key_message(key, mapping[key], allowed_keys, advice))
    meant_key = None if advice else closest_name(key, allowed_keys)
    if meant_key and meant_key not in mapping:
        mapping[meant_key] = mapping.pop(key)
        document.copy_lines_to_key(place, meant_key)
        return True
    document.mark_unsound((*place[:-1], UNREAD))
    return False


def _report_missing_key(document: Document, place: Place, file_format: FileFormat[TopKeys]) -> bool:
    """Record a missing key unless a corrected misspelling supplied it, and tell whether one did."""
    key = _last_key(place)
    mapping = _value_at(document.data, place[:-1])
    if mapping.get(key) is not None:
        return True
    if document.is_sound(*place):
        title = _value_at(mapping, (file_format.title_key,))
        is_in_named_item = len(place) > 1 and isinstance(title, str)
        message = missing_key_message(key, title if is_in_named_item else None)
        if key == file_format.version_key:
            message = Message(message.cause, f"Add {key}: {file_format.version} as the first line.")
        document.add_error(place, message)
    return False


def _report_bad_value(
    document: Document, place: Place, error: ErrorDetails, file_format: FileFormat[TopKeys]
) -> None:
    """Record a faulty value, unless an error has been recorded at or under its place."""
    if not document.is_sound(*place):
        return
    last_step = place[-1] if place else None
    position = last_step if isinstance(last_step, int) else None
    key = _last_key(place)
    advice = None
    if file_format.nearest_to_value and position is None:
        advice = file_format.nearest_to_value(key, error["input"])
    document.add_error(place, bad_value_message(key, position, error, advice))


def _set_aside(document: Document, error: ErrorDetails, file_format: FileFormat[TopKeys]) -> bool:
    """Replace or remove the value that has an error, and tell whether reading can go on."""
    place = _place_of(error)
    if error["type"] == _MISSING_KEY:
        if _supply_stand_in(document, place, file_format):
            return True
        # Keys that lack a required one cannot be read, so all of them go.
        place = place[:-1]
    if _replace_item_with_stand_in(document, place, file_format):
        return True
    return _remove_nearest_key(document, place)


def _supply_stand_in(document: Document, place: Place, file_format: FileFormat[TopKeys]) -> bool:
    """Give a missing key the format's stand-in value, and tell whether it has one."""
    key = place[-1]
    mapping = _value_at(document.data, place[:-1])
    if key not in file_format.stand_ins or not isinstance(mapping, dict):
        return False
    mapping[key] = file_format.stand_ins[str(key)]
    document.mark_unsound(place)
    return True


def _replace_item_with_stand_in(
    document: Document, place: Place, file_format: FileFormat[TopKeys]
) -> bool:
    """Replace an item of a top-level list with the format's stand-in, and tell whether it did."""
    match place:
        case (str(list_key), position) if list_key in file_format.item_stand_ins:
            document.data[list_key][position] = dict(file_format.item_stand_ins[list_key])
            document.mark_unsound((*place, UNREAD))
            return True
    return False


def _remove_nearest_key(document: Document, place: Place) -> bool:
    """Remove the innermost key on the way to a place, and tell whether there is one."""
    while place and isinstance(place[-1], int):
        place = place[:-1]
    if not place:
        return False
    document.mark_unsound(place)
    mapping = _value_at(document.data, place[:-1])
    if isinstance(mapping, dict):
        mapping.pop(place[-1], None)
    return True


def _place_of(error: ErrorDetails) -> Place:
    """Return an error's place in the file, without the steps that only pydantic knows."""
    return tuple(
        step for step in error["loc"] if not str(step).startswith((UNION_TAG_START, "[key]"))
    )


def _last_key(place: Place) -> str:
    """Return the last step of a place that is a key and not a position in a list.

    If it has none, return the words "the file", for a message.
    """
    keys = [step for step in place if isinstance(step, str)]
    return keys[-1] if keys else "the file"


def _value_at(data: Any, place: Place) -> Any:
    """Return the value at a place in the data, or None if there is none."""
    value = data
    for step in place:
        if isinstance(value, str):
            return None
        try:
            value = value[step]
        except (LookupError, TypeError):
            return None
    return value
