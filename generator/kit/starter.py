"""A new ruleset or event file to edit."""

import json
import re
from pathlib import Path

from anyascii import anyascii

from generator.event.format import EVENT, EventKeys
from generator.event.loading import Event, compile_source, load_source
from generator.files.errors import ScorepadError, quoted
from generator.files.fields import MAX_NAME, Keys, clean_text
from generator.files.file_names import slug
from generator.files.reading import read_text
from generator.files.shipped import TEMPLATES, YAML_ENDINGS, is_shipped
from generator.files.validation import json_schema
from generator.files.writing import writing_in
from generator.files.yaml_reader import MAX_BYTES, parse_yaml
from generator.game.game import Game
from generator.rules.format import Ruleset

STARTER = TEMPLATES / "starter" / "ruleset.yaml"
_GUIDE = TEMPLATES / "starter" / "guide.txt"
_TRANSLATIONS = re.compile(r"^translations:.*(\n( .*)?)*", re.MULTILINE)
_SCHEMA_LINE = "# yaml-language-server: $schema="


def start(name: str, model: Path, target: Path | None) -> Game | Event:
    """Copy `model` under a new name, with its schema beside it. Nothing is overwritten."""
    is_event = isinstance(load_source(model), Event)
    target, text = _copy_of(model, name, target, is_event)
    source = compile_source(parse_yaml(text, str(target), EVENT.kept_as_typed), target)
    _write_new(target, text, is_event)
    return source


def start_blank(name: str, is_event: bool) -> Path:
    """A ruleset that has no category yet, or an event that has no chapter."""
    model = TEMPLATES / "starter" / f"blank-{'event' if is_event else 'ruleset'}.yaml"
    target, text = _copy_of(model, name, None, is_event)
    _write_new(target, text, is_event)
    return target


def _is_ours(model: Path) -> bool:
    return is_shipped(model) or model.parent == STARTER.parent


def _schema_name(is_event: bool) -> str:
    return f"scorepad-{'event' if is_event else 'ruleset'}.schema.json"


def _copy_of(model: Path, name: str, target: Path | None, is_event: bool) -> tuple[Path, str]:
    try:
        name = clean_text(name, MAX_NAME)
    except ValueError as error:
        raise ScorepadError(f"The name {quoted(name)} {error}") from None
    if target is None:
        # An event's paths are relative to its file, so a copy belongs beside it.
        folder = Path("events" if is_event else "rulesets")
        folder = model.parent if is_event and not _is_ours(model) else folder
        target = folder / f"{slug(anyascii(name))}.yaml"
    elif target.suffix.lower() not in YAML_ENDINGS:
        raise ScorepadError(f"{target}: This command needs a name that ends in .yaml.")
    text = re.sub(f"(?m)^{re.escape(_SCHEMA_LINE)}.*\n", "", read_text(model, MAX_BYTES).text)
    text = _TRANSLATIONS.sub("", text)  # they would go on giving the old rules
    text = f"{_SCHEMA_LINE}{_schema_name(is_event)}\n{_renamed(text, name, model).rstrip()}\n"
    if not is_event and (guide := read_text(_GUIDE, MAX_BYTES).text) not in text:
        text += f"\n{guide}"
    return target, text


def _write_new(target: Path, text: str, is_event: bool) -> None:
    files = {target.name: text.encode()}
    if not (target.parent / (schema := _schema_name(is_event))).exists():
        keys: type[Keys] = EventKeys if is_event else Ruleset
        files[schema] = json_schema(keys).encode()
    with writing_in(target.parent) as replace_files:
        if target.exists() or target.is_symlink():
            raise ScorepadError(f"{target}: It exists already. Pick another name.")
        replace_files(files)


def _renamed(text: str, name: str, model: Path) -> str:
    lines = text.split("\n")
    number = parse_yaml(text, str(model)).line(("name",)) - 1
    key = re.match(r"""(\s*)["']?name["']?\s*:""", lines[number])
    if key is None:
        raise ScorepadError(f"{model}:{number + 1}: Put name on a line of its own, then try again.")
    end = number + 1
    while end < len(lines) and re.match(rf"{key[1]} +[^\s#]", lines[end]):  # the name runs on
        end += 1
    plain = re.fullmatch(r"[^\W\d_][\w ]*", name)
    lines[number:end] = [f"{key[1]}name: {name if plain else json.dumps(name, ensure_ascii=False)}"]
    return "\n".join(lines)
