"""A ruleset or an event and the files that go with it, as they stand at one moment."""

import os
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from generator.chapters.markdown.source import pictures_in
from generator.event.format import EVENT
from generator.event.loading import is_event
from generator.files.document import Document
from generator.files.errors import ScorepadError
from generator.files.reading import FileSource
from generator.files.shipped import DATA, find, is_shipped
from generator.files.yaml_reader import read_yaml
from generator.studio.stored_state import Draft
from generator.studio.yaml_data import at, texts_in

MARKDOWN_ENDINGS = (".md", ".markdown", ".txt")


def name_of(path: Path | str) -> str:
    """One spelling for each file."""
    whole = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own folder)
    return str(whole.relative_to(Path.cwd()) if whole.is_relative_to(Path.cwd()) else whole)


def is_installed(path: Path) -> bool:
    """Shipped, and so not the user's to change, unless this folder is the checkout."""
    return is_shipped(path) and Path.cwd().resolve() != DATA


@dataclass(frozen=True)
class Snapshot:
    main: Path
    drafts: Mapping[str, Draft]

    @cached_property
    def source(self) -> FileSource:
        return FileSource({Path(name).resolve(): draft.text for name, draft in self.drafts.items()})

    def document(self, path: Path) -> Document | None:
        """None if it is not even YAML."""
        with suppress(ScorepadError):
            document = read_yaml(path, EVENT.kept_as_typed, self.source)
            return document if isinstance(document.data, dict) else None
        return None

    @cached_property
    def event_keys(self) -> dict[str, Any]:
        """As they are typed, faults and all. Empty for a ruleset."""
        document = self.document(self.main)
        return document.data if document and is_event(document) else {}

    def named(self, *place: str) -> dict[int, str]:
        """The text at this place in each chapter that has one."""
        chapters = self.event_keys.get("chapters")
        texts = (at(chapter, place) for chapter in (chapters if isinstance(chapters, list) else ()))
        return {n: t.replace("\\", "/") for n, t in enumerate(texts) if isinstance(t, str)}

    @cached_property
    def chapter_files(self) -> dict[int, Path]:
        """The rulesets and the Markdown files, those that are yet to be written too."""
        found = {}
        for index, name in self.named("ruleset").items():
            with suppress(ScorepadError):
                found[index] = find(name, "rulesets", beside=self.main.parent).path
        for index, name in self.named("markdown").items():
            path = self.main.parent / name
            is_beside = path.parent == self.main.parent and len(name) < 100
            if path.suffix.lower() in MARKDOWN_ENDINGS and (is_beside or self.source.has(path)):
                found[index] = path
        return {index: Path(name_of(found[index])) for index in sorted(found)}

    @property
    def files(self) -> list[Path]:
        return [*dict.fromkeys([self.main, *self.chapter_files.values()])]

    def file(self, name: str) -> Path:
        if Path(name) not in self.files:
            raise ScorepadError(f"{name}: This file is not open in the studio.")
        return Path(name)

    def stamps(self) -> Iterator[tuple[int, int] | None]:
        """They differ when a file that it names changes, arrives or goes."""
        names = (text.replace("\\", "/") for _, text in texts_in(self.event_keys) if "." in text)
        paths = [self.main.parent / name for name in names]
        for path in (path for path in self.files if path.suffix.lower() in MARKDOWN_ENDINGS):
            with suppress(ScorepadError):
                paths += pictures_in(path, self.source)
        for path in paths:
            try:
                yield path.stat().st_mtime_ns, path.stat().st_size
            except (OSError, ValueError):
                yield None
