"""A kit's record of which files are its own, and where its rules came from."""

import hashlib
import os
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from pydantic import BaseModel, ValidationError, field_validator

from generator.files.errors import ScorepadError
from generator.files.reading import MB, opened, read_bytes
from generator.files.shipped import DATA, SourceKind, is_shipped
from generator.game.game import Game

MANIFEST = "manifest.json"
SITE = "site"
PREVIEWS = "preview"
_BUILT_NAME = re.compile(
    rf"({PREVIEWS}/|{SITE}/)?[a-z0-9-]+\.(pdf|xlsx|html|zip|png|js|json|webmanifest)"
)
LARGEST_FILE = 2000 * MB


class RulesetRecord(BaseModel):
    name: str
    ruleset: str
    code: str
    source: str


class Manifest(BaseModel):
    scorepad_kit: int = 1
    event: str | None
    """A source: a shipped name, or a path from the kit's folder."""
    rulesets: list[RulesetRecord]
    files: dict[str, str]
    """Each file's SHA-256."""
    inputs: dict[str, str] = {}
    """The same for the event file and the files that it names, by their sources."""

    @property
    def source(self) -> str:
        """Of the event, or of the game whose kit this is."""
        return self.event or next((ruleset.source for ruleset in self.rulesets), "")

    @field_validator("files")
    @classmethod
    def _stay_in_the_kit(cls, files: dict[str, str]) -> dict[str, str]:
        if not all(map(_BUILT_NAME.fullmatch, files)):
            raise ValueError("not a name that a build writes")
        return files


def manifest_of(
    event_file: Path | None,
    games: list[Game],
    inputs: Iterable[Path],
    folder: Path,
    files: Mapping[str, bytes],
) -> bytes:
    rulesets = [game.path for game in games]
    manifest = Manifest(
        event=_source_of(event_file, folder) if event_file else None,
        rulesets=[
            RulesetRecord(
                name=g.name, ruleset=g.stem, code=g.code, source=_source_of(g.path, folder)
            )
            for g in games
        ],
        files={name: digest(content) for name, content in files.items()},
        inputs={
            _source_of(path, folder): digest_at(path) or ""
            for path in inputs
            if path not in rulesets
        },
    )
    return f"{manifest.model_dump_json(indent=2)}\n".encode()


def read_manifest(folder: Path) -> Manifest | None:
    path = folder / MANIFEST
    if not path.exists():
        return None
    try:
        return Manifest.model_validate_json(read_bytes(path, 5 * MB))
    except ValidationError:
        raise ScorepadError(
            f"{path}: This is not the manifest of a Scorepad kit, or it is damaged. "
            "Build into another folder with -o, or move this one's files away."
        ) from None


def place_in_kit(path: Path) -> tuple[Path, str]:
    """The folder whose manifest would list a file, and its name there."""
    folder = path.parent.parent
    with suppress(ScorepadError):  # someone else's manifest
        manifest = path.parent.name in (SITE, PREVIEWS) and read_manifest(folder)
        if manifest and (name := f"{path.parent.name}/{path.name}") in manifest.files:
            return folder, name
    return path.parent, path.name


def listed_digest(path: Path) -> str | None:
    """Return the digest under which a kit's manifest lists a file, if one does."""
    folder, name = place_in_kit(path)
    with suppress(ScorepadError):  # someone else's manifest
        if manifest := read_manifest(folder):
            return manifest.files.get(name)
    return None


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def digest_at(path: Path) -> str | None:
    """Return a file's SHA-256 without holding the file in memory, or None if it is missing."""
    if not os.path.isfile(path):  # noqa: PTH113
        return None
    with opened(path) as stream:
        return hashlib.file_digest(stream, "sha256").hexdigest()


def path_of(source: str, kind: SourceKind, folder: Path) -> Path:
    """Where a manifest in `folder` says that a file is. It may be there no longer."""
    is_path = "." in source or "/" in source
    if not is_path:
        return DATA / kind / f"{source}.yaml"
    path, here = (folder / source).resolve(), Path.cwd()
    return path.relative_to(here) if path.is_relative_to(here) else path


def _source_of(path: Path, folder: Path) -> str:
    if is_shipped(path):
        return path.stem
    return _path_from(folder, path)


def _path_from(folder: Path, path: Path) -> str:
    with suppress(ValueError):  # there is no path from one Windows drive to another
        return Path(os.path.relpath(path.resolve(), folder.resolve())).as_posix()
    return path.resolve().as_posix()


def _is_manifest(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return b"scorepad_kit" in file.read(100)
    return False
