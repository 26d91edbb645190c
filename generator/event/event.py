"""An event is an event file that has been loaded, with its chapters, games and files."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from generator.chapters.chapter import Chapter
from generator.chapters.stops import Stop
from generator.event.format import EventKeys, Venue, is_markdown
from generator.files.document import Document
from generator.files.errors import Fault
from generator.game.game import Game
from generator.wording.page_phrases import Phrases


@dataclass(frozen=True)
class Event:
    """A loaded event has the keys of its file, and the chapters and files that those name."""

    path: Path
    keys: EventKeys
    document: Document
    stops: tuple[Stop, ...]
    chapters: tuple[Chapter, ...]
    files_by_key: Mapping[str, Path]
    """This holds the paths of the logo, the title font and the covers' files, by their keys."""
    notices: tuple[str, ...]
    """Each notice tells the user that a local ruleset is used in place of a shipped one."""

    @property
    def warnings(self) -> tuple[Fault, ...]:
        """Return the faults that loading found, by line.

        There are errors among them only after `compile_event_despite_errors`.
        """
        return self.document.faults_as_error().faults

    @property
    def games(self) -> list[Game]:
        """Return the event's dice games in the playbook's order, each only once."""
        games = [chapter.game for chapter in self.chapters if chapter.game]
        return list(dict.fromkeys(games))

    @property
    def input_paths(self) -> list[Path]:
        """Return the path of the event file, and of every file that it names."""
        rulesets = [game.path for game in self.games]
        chapter_files = [path for chapter in self.chapters for path in chapter.files]
        other_files = [*self.files_by_key.values(), *self.stop_pictures]
        return [self.path, *rulesets, *chapter_files, *other_files]

    def pictures_on_back_cover(self) -> list[Path]:
        """Return the pictures that the back cover shows, if it is written in Markdown."""
        back = self.files_by_key.get("back")
        if back is None or not is_markdown(back):
            return []
        from generator.chapters.markdown.parsing import picture_paths_in  # This is slow to import.

        return picture_paths_in(back, self.document.source)

    @property
    def stop_pictures(self) -> list[Path]:
        return [stop.picture for stop in self.stops if stop.picture]

    @property
    def venues_with_pads(self) -> list[Venue]:
        """Return the venues where the dice games are played, which are those that get pads."""
        return [venue for venue in self.keys.venues if venue.pads]

    @property
    def date_and_hours(self) -> str:
        """Return the event's date and hours as one line to print."""
        return " · ".join(filter(None, [self.keys.date, self.keys.hours]))

    @property
    def say(self) -> Phrases:
        """Return the pages' phrases in the event's language, with its own labels in place."""
        return Phrases(self.keys.labels, {}, self.keys.language)


def games_of(source: Game | Event) -> list[Game]:
    """Return an event's dice games, or a lone game as a list of one."""
    return source.games if isinstance(source, Event) else [source]
