"""Reads and writes manifest.json, which lists a kit's own files and says where its sources are.

A source is written as the name of a shipped file, or else as a path from the kit's folder.
"""

import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from pydantic import BaseModel, Field, ValidationError, field_validator

from generator.files.digests import digest
from generator.files.errors import ScorepadError
from generator.files.messages import Message, in_file_or_form, path_name
from generator.files.reading import MB, read_bytes
from generator.files.shipped import SHIPPED_DATA, SourceKind, is_shipped
from generator.game.game import Game

MANIFEST = "manifest.json"
SITE = "site"
PREVIEWS = "preview"

_NAME_THAT_A_BUILD_WRITES = re.compile(
    rf"({PREVIEWS}/|{SITE}/)?[a-z0-9-]+\.(pdf|xlsx|html|zip|png|js|json|webmanifest)"
)
_LARGEST_MANIFEST = 5 * MB
# Our manifests start with the key "scorepad_kit", so it lies within this many bytes.
_BYTES_TO_RECOGNIZE = 100


class ListedRuleset(BaseModel):
    """This is one of the rulesets that a kit was built from."""

    ruleset: str
    """This is the file's name without its ending, by which a built file's record knows it."""
    source: str


class Manifest(BaseModel):
    """This is the content of a kit's manifest.json."""

    scorepad_kit: int = 1
    event: str | None
    """This is the event's source, or None in the kit of a game on its own."""
    rulesets: list[ListedRuleset]
    files: dict[str, str]
    """This has the SHA-256 of each file that was built, by its name in the kit."""
    inputs: dict[str, str] = Field(default={}, exclude=True)
    """Only releases 1.1 and 1.2 wrote this: the SHA-256 of the event and its files, by source."""

    @property
    def main_source(self) -> str:
        """Return the source of the event or, if there is none, of the game whose kit this is."""
        if self.event:
            return self.event
        return self.rulesets[0].source if self.rulesets else ""

    @field_validator("files")
    @classmethod
    def _refuse_names_outside_the_kit(cls, files: dict[str, str]) -> dict[str, str]:
        if not all(map(_NAME_THAT_A_BUILD_WRITES.fullmatch, files)):
            raise ValueError("not a name that a build writes")
        return files


class PlaceInKit(NamedTuple):
    """This is the folder whose manifest would list a file, and the file's name in that list."""

    folder: Path
    name: str


def manifest_bytes(
    event_file: Path | None, games: list[Game], folder: Path, files: Mapping[str, bytes]
) -> bytes:
    """Return the content of manifest.json for a kit of these files in this folder."""
    rulesets = [
        ListedRuleset(ruleset=game.stem, source=_source_of(game.path, folder)) for game in games
    ]
    manifest = Manifest(
        event=_source_of(event_file, folder) if event_file else None,
        rulesets=rulesets,
        files={name: digest(content) for name, content in files.items()},
    )
    return f"{manifest.model_dump_json(indent=2)}\n".encode()


def read_manifest(folder: Path) -> Manifest | None:
    """Return a folder's manifest, or None if it has none. Raise an error if it is not ours."""
    path = folder / MANIFEST
    if not path.exists():
        return None
    try:
        return Manifest.model_validate_json(read_bytes(path, _LARGEST_MANIFEST))
    except ValidationError:
        cause = f"{path_name(path)}: This is not a Scorepad kit's list of files, or it is damaged."
        mend = in_file_or_form(
            "Build into another folder with -o, or move this one's files away.",
            "Rename or move the kit's folder, then build again.",
        )
        raise ScorepadError(Message(cause, mend)) from None


def is_kit_folder(folder: Path) -> bool:
    """Tell whether a folder has a manifest that starts as ours do, even if it is damaged."""
    with suppress(OSError), (folder / MANIFEST).open("rb") as file:
        return b"scorepad_kit" in file.read(_BYTES_TO_RECOGNIZE)
    return False


def place_in_kit(path: Path) -> PlaceInKit:
    """Return the folder whose manifest would list a file, and the file's name in that list.

    A file that no manifest lists gets its own folder and name, so this proves nothing about it.
    """
    if path.parent.name in (SITE, PREVIEWS):
        one_level_up = PlaceInKit(path.parent.parent, f"{path.parent.name}/{path.name}")
        if one_level_up.name in _listed_digests(one_level_up.folder):
            return one_level_up
    return PlaceInKit(path.parent, path.name)


def listed_digest(path: Path) -> str | None:
    """Return the digest under which a kit's manifest lists a file, if one does."""
    place = place_in_kit(path)
    return _listed_digests(place.folder).get(place.name)


def _listed_digests(folder: Path) -> dict[str, str]:
    """Return the digests in a folder's manifest, or none if it is missing or someone else's."""
    try:
        manifest = read_manifest(folder)
    except ScorepadError:
        return {}
    return manifest.files if manifest else {}


def source_path(source: str, kind: SourceKind, folder: Path) -> Path:
    """Return the path of a source that the manifest in `folder` names. It may be gone by now."""
    is_shipped_name = "." not in source and "/" not in source
    if is_shipped_name:
        return SHIPPED_DATA / kind / f"{source}.yaml"
    path = (folder / source).resolve()
    if path.is_relative_to(Path.cwd()):
        return path.relative_to(Path.cwd())
    return path


def _source_of(path: Path, folder: Path) -> str:
    """Return how the manifest in `folder` names a source file."""
    if is_shipped(path):
        return path.stem
    try:
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    except ValueError:
        # There is no relative path from one Windows drive to another.
        return path.resolve().as_posix()
