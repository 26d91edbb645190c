"""Decides which rulesets and events the studio may open, and lists them for its first screen."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from generator.event.loading import is_event
from generator.files.errors import ScorepadError
from generator.files.shipped import SHIPPED_DATA, YAML_ENDINGS, is_shipped_game, yaml_files
from generator.studio.kit_page import manifest_of_kit
from generator.studio.namesakes import labels_for
from generator.studio.paths import canonical_name, is_installed, is_locked
from generator.studio.snapshot import Snapshot
from generator.studio.stored_state import Draft, read_stored_state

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
        drafts = read_stored_state().drafts
        if name not in self._names_seen:
            self._names_seen.update(_names_in_folders())
        if name not in self._names_seen:
            self._names_seen.update(str(found.main_file) for found in self._snapshots(drafts))
        if name not in self._names_seen:
            raise ScorepadError(
                f"{name}: There is no such ruleset or event in the studio's folder."
            )
        return Snapshot(Path(name), drafts)

    def describe_all(self) -> list[dict[str, Any]]:
        """Describe each ruleset and event on offer. A local one hides a shipped one of its name."""
        descriptions = []
        stems_listed = set()
        for snapshot in self._snapshots(read_stored_state().drafts):
            path = snapshot.main_file
            if is_installed(path) and path.stem in stems_listed:
                continue
            if description := _describe_file(snapshot):
                descriptions.append(description)
                stems_listed.add(path.stem)
        labels = labels_for(descriptions)
        return [file | {"label": label} for file, label in zip(descriptions, labels, strict=True)]

    def files_of_other_events(self, event_file: Path) -> set[Path]:
        """Return the absolute path of every file that another event names, saved or unsaved."""
        snapshots = [*self._snapshots(read_stored_state().drafts), *self._snapshots({})]
        return {
            Path(os.path.abspath(path))  # noqa: PTH100 (the name may be one that no file can have)
            for snapshot in snapshots
            if snapshot.main_file != event_file
            for path in snapshot.files_mentioned()
        }

    def _snapshots(self, drafts: Mapping[str, Draft]) -> list[Snapshot]:
        """Return the files in the studio's folders, and then any that those use or are unsaved."""
        names = [self.given_name] if self.given_name else []
        names += _names_in_folders()
        snapshots = {Path(name): Snapshot(Path(name), drafts) for name in names}
        used_files = [path for snapshot in snapshots.values() for path in snapshot.open_files]
        for path in [*used_files, *map(Path, drafts)]:
            if path.suffix.lower() in YAML_ENDINGS:
                snapshots.setdefault(path, Snapshot(path, drafts))
        return list(snapshots.values())


def _names_in_folders() -> list[str]:
    """Return the name of every YAML file that is now in the folders that the studio looks in."""
    return [canonical_name(path) for folder in _FOLDERS for path in yaml_files(folder).values()]


def _describe_file(snapshot: Snapshot) -> dict[str, Any] | None:
    """Return a file's entry in the list, or None if its YAML is neither a ruleset nor an event."""
    path = snapshot.main_file
    document = snapshot.main_document
    if document is None:
        # A file that cannot be read is still listed, so that it can be opened and mended.
        is_an_event = path.parent.name == "events"
        title = tagline = None
    else:
        is_an_event = is_event(document)
        is_a_ruleset = "dice" in document.data or "categories" in document.data
        if not is_an_event and not is_a_ruleset:
            return None
        title = document.data.get("name")
        tagline = document.data.get("tagline")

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
        "tagline": tagline if isinstance(tagline, str) else "",
        "isShipped": is_installed(path) or is_shipped_game(path),
        "isLocked": is_locked(path, snapshot.drafts),
        "isUnsaved": any(str(file) in snapshot.drafts for file in snapshot.open_files),
        "hasKit": manifest_of_kit(path) is not None,
        "uses": [str(file) for file in snapshot.open_files[1:]],
        "games": list(dict.fromkeys(games)),
    }
