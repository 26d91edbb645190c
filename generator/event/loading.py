"""From an event file to an event, with its games loaded and its files found."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from generator.event.format import EVENT, MAX_MARKDOWN, ChapterKeys, EventKeys
from generator.files.colors import WHITE, color_of, contrast
from generator.files.document import Document, Place
from generator.files.errors import Fault, FaultyFileError, ScorepadError, quoted
from generator.files.reading import read_text
from generator.files.shipped import find, stem_of
from generator.files.validation import UNREAD, validate
from generator.files.yaml_reader import read_yaml
from generator.game.game import Game
from generator.game.loading import compile_game, load_game
from generator.wording.page_phrases import Phrases, check_labels

_EVENT_ONLY_KEYS = {"chapters", "venues", "print", "date", "hours", "place", "about"}
_LEGIBLE_CONTRAST = 3


@dataclass(frozen=True)
class Chapter:
    title: str
    source: Game | Path
    is_pdf: bool = False
    answers: int = 0


@dataclass(frozen=True)
class Event:
    path: Path
    keys: EventKeys
    chapters: tuple[Chapter, ...]
    logo: Path | None
    warnings: tuple[Fault, ...]
    notices: tuple[str, ...]

    @property
    def games(self) -> list[Game]:
        sources = (chapter.source for chapter in self.chapters)
        return list(dict.fromkeys(source for source in sources if isinstance(source, Game)))

    @property
    def inputs(self) -> list[Path]:
        sources = [c.source.path if isinstance(c.source, Game) else c.source for c in self.chapters]
        return [self.path, *sources, *filter(None, [self.logo])]

    @property
    def when(self) -> str:
        return " · ".join(filter(None, [self.keys.date, self.keys.hours]))

    @property
    def say(self) -> Phrases:
        return Phrases(self.keys.labels, {})


def is_event(document: Document) -> bool:
    data = document.data
    return isinstance(data, dict) and "categories" not in data and bool(_EVENT_ONLY_KEYS & {*data})


def compile_event(document: Document, path: Path) -> Event:
    keys = validate(document, EVENT)
    loader = _Loader(document, path, keys.labels)
    chapters = [loader.chapter(chapter, index) for index, chapter in enumerate(keys.chapters)]
    logo = loader.file(keys.logo, ("logo",)) if keys.logo else None
    for facts in [game.say.facts for game in loader.games.values() if game] or [{}]:
        check_labels(keys.labels, facts, document)
    if keys.accent and contrast(color_of(keys.accent), WHITE) < _LEGIBLE_CONTRAST:
        document.warn(
            ("accent",), "Titles in this pale accent are hard to read. Pick a darker one."
        )
    warnings = document.finish()
    ready = tuple(filter(None, chapters))
    return Event(path, keys, ready, logo, warnings, tuple(dict.fromkeys(loader.notices)))


class _Loader:
    def __init__(self, document: Document, path: Path, labels: Mapping[str, str]) -> None:
        self.document, self.folder = document, path.parent
        self.event, self.labels = stem_of(path), labels
        self.games: dict[Path, Game | None] = {}
        self.notices: list[str] = []

    def chapter(self, keys: ChapterKeys, index: int) -> Chapter | None:
        if keys.ruleset == UNREAD and not self.document.sound("chapters", index):
            return None
        if keys.ruleset:
            game = self.game(keys.ruleset, ("chapters", index, "ruleset"))
            return Chapter(keys.title or game.name, game) if game else None
        key = "pdf" if keys.pdf else "markdown"
        path = self.file(keys.pdf or keys.markdown or "", ("chapters", index, key))
        with suppress(ScorepadError):  # laying it out says what is wrong with it
            if path and keys.markdown and (note := read_text(path, MAX_MARKDOWN).note):
                self.document.faults.append(Fault(str(path), 1, note, warning=True))
        return Chapter(keys.title or "", path, bool(keys.pdf), keys.answers) if path else None

    def game(self, name: str, place: Place) -> Game | None:
        try:
            found = find(name.replace("\\", "/"), "rulesets", beside=self.folder)
            self.notices += filter(None, [found.notice])
            key = found.path.resolve()
            if key not in self.games:
                self.games[key] = None
                game = load_game(found.path)
                self.games[key] = replace(game, event=self.event, event_labels=self.labels)
                self.document.faults += game.warnings
            return self.games[key]
        except FaultyFileError as error:
            self.document.faults += error.faults
        except ScorepadError as error:
            mend = " Paths are relative to the event file." * bool(Path(name).suffix)
            self.document.error(place, f"{error}{mend}")
        return None

    def file(self, name: str, place: Place) -> Path | None:
        path = self.folder / name.replace("\\", "/")
        if os.path.isfile(path):  # noqa: PTH113
            return path
        self.document.error(
            place, f"There is no file {quoted(path, 200)}. Paths are relative to the event file."
        )
        return None


def load_event(name: str | Path) -> Event:
    source = load_source(find(name, "events").path)
    if isinstance(source, Game):
        raise ScorepadError(f"{source.path}: This file is a ruleset, not an event. Name an event.")
    return source


def load_source(path: Path) -> Game | Event:
    return compile_source(read_yaml(path, EVENT.kept_as_typed), path)


def compile_source(document: Document, path: Path) -> Game | Event:
    return (compile_event if is_event(document) else compile_game)(document, path)


def games_of(source: Game | Event) -> list[Game]:
    return source.games if isinstance(source, Event) else [source]
