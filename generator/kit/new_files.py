"""Starts a new ruleset or event file for the user to edit, as a copy of another."""

import json
import re
from pathlib import Path
from typing import NamedTuple

from anyascii import anyascii

from generator.event.event import Event
from generator.event.format import EVENT_FORMAT, EventKeys
from generator.event.loading import compile_game_or_event, load_game_or_event
from generator.files.errors import ScorepadError
from generator.files.fields import MAX_NAME, Keys, clean_text
from generator.files.file_names import slug
from generator.files.json_schema import json_schema
from generator.files.message_words import quoted
from generator.files.messages import Message, in_file_or_form, path_name
from generator.files.shipped import TEMPLATES, YAML_ENDINGS, is_shipped
from generator.files.text_encodings import read_text
from generator.files.writing import FileChanges, writing_in
from generator.files.yaml_reader import MAX_YAML_BYTES, parse_yaml
from generator.game.game import Game
from generator.kit.event_copies import with_own_files
from generator.kit.ruleset_copies import without_commentary
from generator.rules.format import Ruleset

_STARTER_FOLDER = TEMPLATES / "starter"
STARTER_RULESET = _STARTER_FOLDER / "ruleset.yaml"
_GUIDE = _STARTER_FOLDER / "guide.txt"

_SCHEMA_COMMENT = "# yaml-language-server: $schema="
_SCHEMA_LINE = re.compile(f"^{re.escape(_SCHEMA_COMMENT)}.*\n", re.MULTILINE)
_NAME_KEY = re.compile(r"""(?P<indent>\s*)["']?name["']?\s*:""")
# A name of only letters, digits and spaces, which starts with a letter, needs no quotes in YAML.
_NAME_WITHOUT_QUOTES = re.compile(r"[^\W\d_][\w ]*")


class _NewFile(NamedTuple):
    """This is a ruleset or an event file that is yet to be written."""

    path: Path
    text: str
    is_event: bool


def start_from_copy(name: str, model: Path, target: Path | None) -> Game | Event:
    """Copy the file `model` under a new name, with its schema beside it, and return it loaded.

    Nothing is overwritten. With no `target`, the file's name is made from the new name. A ruleset
    loses what was written about its rules, and gets a guide in comments at its end. An event gets
    its own copies of the files that it names.
    """
    original = load_game_or_event(model)
    new_file = _renamed_copy(model, name, target, isinstance(original, Event))
    if isinstance(original, Event):
        copy = with_own_files(original, new_file.text, new_file.path)
        _write_with_schema(new_file._replace(text=copy.text), copy.files)
        return load_game_or_event(new_file.path)
    document = parse_yaml(new_file.text, str(new_file.path), EVENT_FORMAT.kept_as_typed)
    source = compile_game_or_event(document, new_file.path)
    _write_with_schema(new_file)
    return source


def start_blank(name: str, is_event: bool) -> Path:
    """Write a ruleset with no category yet, or an event with no chapter, and return its path."""
    model = _STARTER_FOLDER / ("blank-event.yaml" if is_event else "blank-ruleset.yaml")
    new_file = _renamed_copy(model, name, None, is_event)
    _write_with_schema(new_file)
    return new_file.path


def _renamed_copy(model: Path, name: str, target: Path | None, is_event: bool) -> _NewFile:
    """Return the path and the text of a copy of `model` that has a new name."""
    try:
        name = clean_text(name, MAX_NAME)
    except ValueError as error:
        raise ScorepadError(f"The name {quoted(name)} {error}") from None
    if target is None:
        target = _default_folder(model, is_event) / f"{slug(anyascii(name))}.yaml"
    elif target.suffix.lower() not in YAML_ENDINGS:
        raise ScorepadError(f"{target}: This command needs a name that ends in .yaml.")
    return _NewFile(target, _text_of_copy(model, name, is_event), is_event)


def _default_folder(model: Path, is_event: bool) -> Path:
    """Return the folder for a copy of `model`, when the user names none."""
    if not is_event:
        return Path("rulesets")
    comes_with_scorepad = is_shipped(model) or model.parent == _STARTER_FOLDER
    if comes_with_scorepad:
        return Path("events")
    return model.parent


def _text_of_copy(model: Path, name: str, is_event: bool) -> str:
    """Return the text of `model` with a new name, a line for its schema and a ruleset's guide.

    A ruleset's advice, examples and translations are left out.
    """
    text = read_text(model, MAX_YAML_BYTES).text
    text = _SCHEMA_LINE.sub("", text)
    if not is_event:
        text = without_commentary(text)
    text = _with_new_name(text, name, model).rstrip()
    text = f"{_SCHEMA_COMMENT}{_schema_file_name(is_event)}\n{text}\n"
    if is_event:
        return text
    guide = read_text(_GUIDE, MAX_YAML_BYTES).text
    return text if guide in text else f"{text}\n{guide}"


def _with_new_name(text: str, name: str, model: Path) -> str:
    """Return YAML text with a new value for its key `name`. Messages call the text `model`."""
    lines = text.split("\n")
    line_number = parse_yaml(text, str(model)).line_of(("name",))
    first_index = line_number - 1
    key = _NAME_KEY.match(lines[first_index])
    if key is None:
        cause = f"{path_name(model)}:{line_number}: The name shares its line with other keys."
        raise ScorepadError(Message(cause, "Put it on a line of its own, then try again."))
    indent = key["indent"]
    # The old name may run on over lines that are indented further.
    continuation = re.compile(rf"{indent} +[^\s#]")
    end_index = first_index + 1
    while end_index < len(lines) and continuation.match(lines[end_index]):
        end_index += 1
    value = name if _NAME_WITHOUT_QUOTES.fullmatch(name) else json.dumps(name, ensure_ascii=False)
    lines[first_index:end_index] = [f"{indent}name: {value}"]
    return "\n".join(lines)


def _write_with_schema(new_file: _NewFile, own_files: FileChanges | None = None) -> None:
    """Write a new file, and its schema if the folder lacks it. Raise an error if it exists."""
    path = new_file.path
    files = {**(own_files or {}), path.name: new_file.text.encode()}
    schema_name = _schema_file_name(new_file.is_event)
    if not (path.parent / schema_name).exists():
        keys: type[Keys] = EventKeys if new_file.is_event else Ruleset
        files[schema_name] = json_schema(keys).encode()
    with writing_in(path.parent) as replace_files:
        if path.exists() or path.is_symlink():
            cause = in_file_or_form(f"{path}: It exists already.", "That name is taken.")
            raise ScorepadError(Message(cause, "Pick another name."))
        replace_files(files)


def _schema_file_name(is_event: bool) -> str:
    return "scorepad-event.schema.json" if is_event else "scorepad-ruleset.schema.json"
