"""The files that are open in the studio, and their unsaved text."""

from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from generator.event.loading import Event
from generator.files.errors import FaultyFileError, ScorepadError
from generator.files.reading import read_bytes, read_text
from generator.files.shipped import DATA, is_shipped, yaml_files
from generator.files.writing import writing_in
from generator.files.yaml_reader import MAX_BYTES
from generator.game.game import Game
from generator.kit.lint import draft_of
from generator.kit.manifest import digest

_SHELVES = ("rulesets", "events")


class Draft(NamedTuple):
    text: str
    base: str
    """The digest of the text on disk that it was made from."""


def is_installed(path: Path) -> bool:
    """Shipped, and so not the user's to change, unless this folder is the checkout."""
    return is_shipped(path) and Path.cwd().resolve() != DATA


def offered(root: Path) -> list[Path]:
    folders = [*(root / shelf for shelf in _SHELVES), *[root] * (root != DATA)]
    return [path for folder in folders for path in yaml_files(folder).values()]


class Desk:
    def __init__(self) -> None:
        self.files: list[Path] = []
        """The ruleset or event first, and then an event's rulesets and chapters."""
        self.watched: list[Path] = []
        """All that an event reads."""
        self.chapters: set[Path] = set()
        self.drafts: dict[Path, Draft] = {}

    def file(self, name: str) -> Path:
        for path in self.files:
            if str(path) == name:
                return path
        raise ScorepadError(f"{name}: This file is not open in the studio.")

    def texts(self) -> dict[Path, str]:
        return {path.resolve(): draft.text for path, draft in [*self.drafts.items()]}

    def source(self) -> Game | Event | None:
        """What the text makes, if it has no error. The list of files follows it."""
        if not self.files:
            return None
        with suppress(FaultyFileError):
            source = draft_of(main := self.files[0])
            if isinstance(source, Event):
                texts = [c.source for c in source.chapters if c.kind == "markdown"]
                chapters = [path for path in texts if isinstance(path, Path)]
                faulty = [Path(fault.file) for fault in source.warnings]
                unsaved = [path for path in self.files if path in self.drafts]
                games = [game.path for game in source.games]
                self.files = [*dict.fromkeys([main, *games, *faulty, *chapters, *unsaved])]
                self.chapters.update(chapters)
                self.watched = source.inputs
                source.document.finish()
            return source
        return None

    def rulesets(self) -> list[str]:
        others = [path for path in self.files[1:] if path not in self.chapters]
        return [*map(str, others if self.watched else self.files)]

    def state(self) -> dict[str, Any]:
        """It differs whenever the pages might."""
        stamps = [path.stat().st_mtime_ns for path in self.watched if path.exists()]
        return {"files": [*map(self._state_of, self.files)], "stamps": str(stamps)}

    def _state_of(self, path: Path) -> dict[str, Any]:
        try:
            saved, lock = _saved(path), "installed" * is_installed(path)
        except ScorepadError as error:
            saved, lock = "", str(error)
        draft = self.drafts.get(path)
        if draft is None or draft.text == saved:
            self.drafts.pop(path, None)
            draft = Draft(saved, digest(saved.encode()))
        return {
            **{"path": str(path), "name": path.name, "lock": lock, **draft._asdict()},
            "isUnsaved": draft.text != saved,
            "onDisk": digest(saved.encode()),
        }

    def edit(self, path: Path, draft: Draft) -> None:
        if not is_installed(path):
            self.drafts[path] = draft

    def save(self) -> None:
        for path in [path for path in self.files if path in self.drafts]:
            with writing_in(path.parent) as replace_files:
                text, base = self.drafts[path]
                if digest(_saved(path).encode()) != base:
                    raise ScorepadError(
                        f"{path}: Another program has changed it, so it was not saved. "
                        "Open its tab, and choose which version to keep."
                    )
                is_windows = path.exists() and b"\r\n" in read_bytes(path, MAX_BYTES)
                replace_files(
                    {path.name: text.replace("\n", "\r\n" if is_windows else "\n").encode()}
                )
            del self.drafts[path]

    def adopt(self, path: Path) -> None:
        """A local file of the same name takes a shipped one's place."""
        target = Path(path.parent.name) / path.name
        with writing_in(target.parent) as replace_files:
            if not target.exists():
                replace_files({target.name: read_bytes(path, MAX_BYTES)})
        self.files = [target if own == path else own for own in self.files]


def _saved(path: Path) -> str:
    return read_text(path, MAX_BYTES).text if path.exists() else ""
