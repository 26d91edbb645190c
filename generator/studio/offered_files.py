"""Decides which rulesets and events the studio may open, and lists them for its first screen."""

from pathlib import Path
from typing import Any

from generator.event.loading import is_event
from generator.files.errors import ScorepadError
from generator.files.reading import read_bytes
from generator.files.shipped import SHIPPED_DATA, yaml_files
from generator.files.writing import writing_in
from generator.files.yaml_reader import MAX_YAML_BYTES
from generator.studio.paths import canonical_name, is_installed
from generator.studio.snapshot import Snapshot
from generator.studio.stored_state import read_stored_state

_FOLDERS = (
    Path("rulesets"),
    Path("events"),
    Path(),
    SHIPPED_DATA / "rulesets",
    SHIPPED_DATA / "events",
)
"""The user's own folders come before the shipped ones."""


class OfferedFiles:
    """Knows the YAML files in the studio's folders, and refuses to open any other."""

    def __init__(self, given_file: Path | None) -> None:
        self.given_name = canonical_name(given_file) if given_file else None
        """This file was named on the command line, and may be in any folder."""
        self._names_seen = {self.given_name} if self.given_name else set()
        """A file that vanishes stays here, so that its tab can say so."""

    def snapshot_of(self, name: str) -> Snapshot:
        """Return a ruleset or an event as it stands now, or raise an error if it is not offered."""
        if name not in self._names_seen:
            self._names_seen.update(_names_in_folders())
        if name not in self._names_seen:
            raise ScorepadError(
                f"{name}: There is no such ruleset or event in the studio's folder."
            )
        return Snapshot(Path(name), read_stored_state().drafts)

    def describe_all(self) -> list[dict[str, Any]]:
        """Describe each ruleset and event on offer. A local one hides a shipped one of its name."""
        names = [self.given_name] if self.given_name else []
        names += _names_in_folders()
        drafts = read_stored_state().drafts
        descriptions = []
        stems_listed = set()
        for name in dict.fromkeys(names):
            path = Path(name)
            if is_installed(path) and path.stem in stems_listed:
                continue
            if description := _describe_file(Snapshot(path, drafts)):
                descriptions.append(description)
                stems_listed.add(path.stem)
        return descriptions


def make_editable_copy(path: Path) -> Path:
    """Copy a shipped file into the user's folder if it is not there yet, and return the copy.

    A local file takes the place of a shipped one of the same name. The user's own file needs no
    copy, and is returned as it is.
    """
    if not is_installed(path):
        return path
    copy = Path(path.parent.name) / path.name
    with writing_in(copy.parent) as replace_files:
        if not copy.exists():
            replace_files({copy.name: read_bytes(path, MAX_YAML_BYTES)})
    return copy


def _names_in_folders() -> list[str]:
    """Return the name of every YAML file that is now in the folders that the studio looks in."""
    return [canonical_name(path) for folder in _FOLDERS for path in yaml_files(folder).values()]


def _describe_file(snapshot: Snapshot) -> dict[str, Any] | None:
    """Return a file's entry in the list, or None if its YAML is neither a ruleset nor an event."""
    path = snapshot.main_file
    document = snapshot.read_document(path)
    if document is None:
        # A file that cannot be read is still listed, so that it can be opened and mended.
        is_an_event = path.parent.name == "events"
        title = None
    else:
        is_an_event = is_event(document)
        is_a_ruleset = "dice" in document.data or "categories" in document.data
        if not is_an_event and not is_a_ruleset:
            return None
        title = document.data.get("name")

    games = [
        str(snapshot.chapter_files[index])
        for index in snapshot.file_names_in_chapters("ruleset")
        if index in snapshot.chapter_files
    ]
    return {
        "path": str(path),
        "stem": path.stem,
        "isEvent": is_an_event,
        "name": title if isinstance(title, str) else path.stem,
        "isInstalled": is_installed(path),
        "isUnsaved": str(path) in snapshot.drafts,
        "games": list(dict.fromkeys(games)),
    }
