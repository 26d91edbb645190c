"""While an event is loaded, its chapters look up the games, files and stops that they name here."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.chapters.stops import StopDirectory
from generator.files.document import Document, Place
from generator.files.errors import FaultyFileError, ScorepadError
from generator.files.message_words import quoted
from generator.files.messages import (
    Message,
    in_file_or_form,
)
from generator.files.shipped import stem_of
from generator.files.source_search import find_source
from generator.game.choosing_language import in_language
from generator.game.game import Game
from generator.game.loading import load_game

_PATHS_ARE_RELATIVE = "Paths are relative to the event file."


@dataclass
class LoadingContext:
    """The context finds what an event file names. What it cannot find is an error in `document`."""

    document: Document
    event_path: Path
    labels: Mapping[str, str]
    language: str
    stops: StopDirectory
    notices: list[str] = field(default_factory=list)
    """Each notice tells the user that a local ruleset is used in place of a shipped one."""
    _games_by_path: dict[Path, Game | None] = field(default_factory=dict)
    """A ruleset that failed to load has None, so that its faults are reported only once."""

    @property
    def loaded_games(self) -> list[Game]:
        return [game for game in self._games_by_path.values() if game]

    def find_game(self, name: str, place: Place) -> Game | None:
        """Load the game with this name or file, or record why that fails and return None."""
        try:
            found = find_source(name.replace("\\", "/"), "rulesets", beside=self.event_path.parent)
            if found.notice:
                self.notices.append(found.notice)
            return self._load_game_once(found.path)
        except FaultyFileError as error:
            self.document.faults += error.faults
        except ScorepadError as error:
            message = Message.of(str(error))
            if Path(name).suffix:
                about_paths = in_file_or_form(f" {_PATHS_ARE_RELATIVE}")
                message = Message(message.cause, message.mend + about_paths)
            self.document.add_error(place, message)
        return None

    def find_file(self, name: str, place: Place) -> Path | None:
        """Return the path of a file named relative to the event file, or None if it is missing.

        A missing file is recorded as an error at `place`.
        """
        path = self.event_path.parent / name.replace("\\", "/")
        if self.document.source.has_file(path):
            return path
        cause = f"There is no file {in_file_or_form(quoted(path, 200), quoted(path.name))}."
        mend = in_file_or_form(_PATHS_ARE_RELATIVE, "Choose it again.")
        self.document.add_error(place, Message(cause, mend))
        return None

    def _load_game_once(self, path: Path) -> Game | None:
        """Load a ruleset in the event's language and with its labels, or return the earlier result.

        A ruleset with errors raises them the first time, and gives None after that.
        """
        resolved = path.resolve()
        if resolved in self._games_by_path:
            return self._games_by_path[resolved]
        self._games_by_path[resolved] = None
        game = load_game(path, self.document.source)
        game = in_language(game, self.language)
        self.document.faults += [*game.warnings, *game.language_warnings]
        game = replace(game, event_stem=stem_of(self.event_path), event_labels=self.labels)
        self._games_by_path[resolved] = game
        return game
