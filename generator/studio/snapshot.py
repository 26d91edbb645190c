"""Reads a ruleset or an event and the files that go with it, as they stand at one moment."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.chapters.markdown.parsing import picture_paths_in
from generator.editing.yaml_data import texts_in, value_at
from generator.event.format import EVENT_FORMAT
from generator.event.loading import is_event
from generator.files.document import Document
from generator.files.errors import ScorepadError
from generator.files.reading import FileSource
from generator.files.source_search import find_source
from generator.files.yaml_reader import read_yaml
from generator.studio.paths import canonical_name, is_markdown
from generator.studio.stored_state import Draft

_LONGEST_NEW_FILE_NAME = 99
"""The system may refuse a much longer name, so no file is offered to be written under one."""


@dataclass(frozen=True)
class Snapshot:
    """Gives one request an unchanging view of the open files, with drafts in place of the disk."""

    main_file: Path
    """This is the ruleset or the event that the user has opened."""
    drafts: Mapping[str, Draft]

    @cached_property
    def source(self) -> FileSource:
        """Return a source that reads a file's draft if it has one, and else reads the disk."""
        return FileSource({Path(name).resolve(): draft.text for name, draft in self.drafts.items()})

    def read_document(self, path: Path) -> Document | None:
        """Return a file's YAML, faults and all, or None if it cannot be read as a set of keys."""
        try:
            document = read_yaml(path, EVENT_FORMAT.kept_as_typed, self.source)
        except ScorepadError:
            return None
        return document if isinstance(document.data, dict) else None

    @cached_property
    def main_document(self) -> Document | None:
        return self.read_document(self.main_file)

    @cached_property
    def event_data(self) -> dict[str, Any]:
        """Return the event's keys as they are typed, faults and all. A ruleset gives none."""
        document = self.main_document
        return document.data if document and is_event(document) else {}

    def file_names_in_chapters(self, *keys: str) -> dict[int, str]:
        """Return the file name under these nested keys in each chapter that has one, by chapter."""
        chapters = self.event_data.get("chapters")
        if not isinstance(chapters, list):
            return {}
        names = {}
        for index, chapter in enumerate(chapters):
            name = value_at(chapter, keys)
            if isinstance(name, str):
                names[index] = _with_forward_slashes(name)
        return names

    @cached_property
    def chapter_files(self) -> dict[int, Path]:
        """Return each chapter's ruleset or Markdown file, even one that is yet to be written."""
        folder = self.main_file.parent
        paths = {}
        for index, name in self.file_names_in_chapters("ruleset").items():
            with suppress(ScorepadError):
                paths[index] = find_source(name, "rulesets", beside=folder).path
        for index, name in self.file_names_in_chapters("markdown").items():
            if path := self._markdown_file(name):
                paths[index] = path
        return {index: Path(canonical_name(paths[index])) for index in sorted(paths)}

    @cached_property
    def back_cover_file(self) -> Path | None:
        """Return the file of the playbook's back cover, if that is Markdown."""
        name = value_at(self.event_data, ("playbook", "back"))
        return self._markdown_file(_with_forward_slashes(name)) if isinstance(name, str) else None

    def _markdown_file(self, name: str) -> Path | None:
        """Return the Markdown file that the event names so, if it exists or can be written."""
        folder = self.main_file.parent
        path = folder / name
        can_be_created = path.parent == folder and len(name) <= _LONGEST_NEW_FILE_NAME
        if is_markdown(path) and (can_be_created or self.source.has_file(path)):
            return Path(canonical_name(path))
        return None

    @property
    def open_files(self) -> list[Path]:
        """Return the files that the user may edit: the main file, and then its games and texts."""
        paths = [self.main_file, *self.chapter_files.values(), self.back_cover_file]
        return list(dict.fromkeys(filter(None, paths)))

    def require_open(self, name: str) -> Path:
        """Return the path that a request names, or raise an error if that file is not open."""
        path = Path(name)
        if path not in self.open_files:
            raise ScorepadError(f"{name}: This file is not open in the studio.")
        return path

    def files_mentioned(self) -> list[Path]:
        """Return every path that the event or its Markdown may name, whether it exists or not."""
        folder = self.main_file.parent
        texts = [text for _, text in texts_in(self.event_data)]
        paths = [folder / _with_forward_slashes(text) for text in texts if "." in text]
        for markdown_file in filter(is_markdown, self.open_files):
            with suppress(ScorepadError):
                paths += picture_paths_in(markdown_file, self.source)
        return paths


def _with_forward_slashes(name: str) -> str:
    """Return a file name that may have been typed on Windows, in a form that every system reads."""
    return name.replace("\\", "/")
