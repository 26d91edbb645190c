"""What an event's chapters may name: games, files and stops."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from generator.chapters.stops import StopDirectory
from generator.files.document import Document, Place
from generator.files.errors import FaultyFileError, ScorepadError, quoted
from generator.files.shipped import find, stem_of
from generator.game.game import Game
from generator.game.languages import in_language
from generator.game.loading import load_game


class LoadingContext:
    """Whatever is not found is None, with its error in the document."""

    def __init__(
        self,
        document: Document,
        path: Path,
        labels: Mapping[str, str],
        language: str,
        stops: StopDirectory,
    ) -> None:
        self.document, self.folder, self.stops = document, path.parent, stops
        self.event, self.labels, self.language = stem_of(path), labels, language
        self.games: dict[Path, Game | None] = {}
        self.notices: list[str] = []

    def game(self, name: str, place: Place) -> Game | None:
        try:
            found = find(name.replace("\\", "/"), "rulesets", beside=self.folder)
            self.notices += filter(None, [found.notice])
            key = found.path.resolve()
            if key not in self.games:
                self.games[key] = None
                game = in_language(load_game(found.path, self.document.source), self.language)
                self.games[key] = replace(game, event=self.event, event_labels=self.labels)
                self.document.faults += [*game.warnings, *game.language_warnings]
            return self.games[key]
        except FaultyFileError as error:
            self.document.faults += error.faults
        except ScorepadError as error:
            mend = " Paths are relative to the event file." if Path(name).suffix else ""
            self.document.error(place, f"{error}{mend}")
        return None

    def file(self, name: str, place: Place) -> Path | None:
        path = self.folder / name.replace("\\", "/")
        if self.document.source.has(path):
            return path
        self.document.error(
            place, f"There is no file {quoted(path, 200)}. Paths are relative to the event file."
        )
        return None
