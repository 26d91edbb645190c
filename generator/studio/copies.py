"""Starts the user's own games and events, blank or as copies, and never over another file."""

from itertools import count
from pathlib import Path

from generator.files.file_names import slug
from generator.files.reading import read_bytes
from generator.files.shipped import is_shipped_game, yaml_files
from generator.files.writing import writing_in
from generator.files.yaml_reader import MAX_YAML_BYTES
from generator.game.game import Game
from generator.game.loading import load_game
from generator.kit.new_files import start_from_copy
from generator.kit.ruleset_copies import what_to_read_again
from generator.studio.paths import canonical_name, is_installed
from generator.studio.stored_state import changing_stored_state

_OWN_GAMES = Path("rulesets")


def start_copy(name: str, model: Path, target: Path | None = None) -> Path:
    """Make the copy that `scorepad new` makes, and keep its reminder until that is dismissed."""
    copy = start_from_copy(name, model, target)
    if isinstance(copy, Game) and (reminder := what_to_read_again(copy)):
        with changing_stored_state() as state:
            state.reminders[canonical_name(copy.path)] = reminder
    return copy.path


def dismiss_reminder(path: Path) -> None:
    with changing_stored_state() as state:
        state.reminders.pop(str(path), None)


def copy_to_change(path: Path, main_file: Path) -> Path:
    """Return the user's own copy of a file that comes with Scorepad. Any other needs no copy.

    A game that is opened from an event is copied for that event alone.
    """
    if is_shipped_game(path):
        return _copy_game(path) if path == main_file else _copy_game_for_event(path, main_file)
    return _copy_event(path) if is_installed(path) else path


def _copy_game(path: Path) -> Path:
    """Copy a shipped game as "My Game", under a name that no event can be using yet."""
    first_name = f"My {load_game(path).name}"
    taken_stems = yaml_files(_OWN_GAMES)
    names = (first_name if number == 1 else f"{first_name} {number}" for number in count(1))
    return start_copy(next(name for name in names if slug(name) not in taken_stems), path)


def _copy_game_for_event(path: Path, event_file: Path) -> Path:
    """Copy a shipped game into an event's own folder. It keeps its name, since that prints."""
    folder = event_file.with_suffix("")
    taken_stems = yaml_files(folder)
    stems = (path.stem if number == 1 else f"{path.stem}-{number}" for number in count(1))
    stem = next(stem for stem in stems if stem not in taken_stems)
    return start_copy(load_game(path).name, path, folder / f"{stem}.yaml")


def _copy_event(path: Path) -> Path:
    """Copy a shipped event into the user's folder, unless it is there. The copy takes its place."""
    copy = Path(path.parent.name) / path.name
    with writing_in(copy.parent) as replace_files:
        if not copy.exists():
            replace_files({copy.name: read_bytes(path, MAX_YAML_BYTES)})
    return copy
