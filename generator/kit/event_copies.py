"""Gives a copy of an event its own files, so that no change to it reaches the original.

They go into a folder beside the copy, under the copy's name. Rulesets lie directly in it. The
other files keep their places among each other, so a Markdown file still finds its pictures.
"""

import os
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.editing.yaml_data import data_of, texts_in
from generator.editing.yaml_edits import FormEdit, with_edit
from generator.event.event import Event
from generator.files.document import Place
from generator.files.errors import ScorepadError
from generator.files.file_names import distinct_slugs
from generator.files.messages import Message, path_name
from generator.files.reading import MB, is_file, read_bytes
from generator.files.shipped import is_shipped_game, stem_of
from generator.files.source_search import find_source
from generator.kit.fingerprints import input_files_of

_LARGEST_FILE = 200 * MB
"""This is more than any kind of chapter may have."""
_KEYS_OF_WORDS = ("name", "title", "text")
"""These keys hold words to print, even where the words are a file's name."""


class EventCopy(NamedTuple):
    """This is the text of a copied event, with the files that it owns."""

    text: str
    files: dict[str, bytes]
    """Each file's content is under its path from the copy's folder."""


def with_own_files(event: Event, text: str, target: Path) -> EventCopy:
    """Return an event's text as its copy at `target` has it, and the files to write beside that.

    A shipped game cannot be changed in the studio, so the copy goes on using it.
    """
    folder_name = _unused_folder_name(target)
    # A Markdown file may name a picture that is missing, which is an error only when it prints.
    other_files = [_absolute(path) for path in input_files_of(event) if is_file(path)]
    new_names = _names_in_folder(other_files, folder_name)
    rulesets = [_absolute(game.path) for game in event.games if not is_shipped_game(game.path)]
    for path, stem in zip(rulesets, distinct_slugs(map(stem_of, rulesets), "game"), strict=True):
        new_names[path] = f"{folder_name}/{stem}.yaml"
    for place, path in _possible_files(data_of(text), event.path.parent):
        if path in new_names:
            text = _with_file_name(text, place, new_names[path], event.path)
    files = {name: read_bytes(path, _LARGEST_FILE) for path, name in new_names.items()}
    return EventCopy(text, files)


def _absolute(path: Path) -> Path:
    return Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own name)


def _unused_folder_name(target: Path) -> str:
    """Return the name of the copy without its ending, and with a number if that is taken."""
    names = (target.stem if number == 1 else f"{target.stem}-{number}" for number in count(1))
    return next(name for name in names if not os.path.lexists(target.parent / name))


def _names_in_folder(paths: list[Path], folder_name: str) -> dict[Path, str]:
    """Return each file's path in the new folder, which stands for the one that holds them all."""
    # The first part is the root or the drive.
    folders = [path.parent.parts[1:] for path in paths]
    shared_depth = len(os.path.commonprefix(folders))  # noqa: RUF071 (it is given lists of parts)
    return {path: "/".join([folder_name, *path.parts[1:][shared_depth:]]) for path in paths}


def _possible_files(data: object, folder: Path) -> Iterator[tuple[Place, Path]]:
    """Yield each place in an event that may name a file, with the file that it would be."""
    for place, text in texts_in(data):
        name = text.strip().replace("\\", "/")
        if place[0] == "chapters" and place[-1] == "ruleset":
            yield place, _absolute(find_source(name, "rulesets", beside=folder).path)
        elif place[-1] not in _KEYS_OF_WORDS:
            yield place, _absolute(folder / name)


def _with_file_name(text: str, place: Place, name: str, original: Path) -> str:
    """Return the text with another file's name at a place, or raise an error about `original`."""
    try:
        return with_edit(text, FormEdit(place=place, value=name))
    except ScorepadError:
        raise ScorepadError(
            Message(
                f"{path_name(original)}: It names a file in a way that a copy cannot change.",
                "Write out each file's name where it is used, then try again.",
            )
        ) from None
