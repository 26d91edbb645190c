"""Fingerprints of a game's or an event's files as they are now, to stamp or to compare."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from generator.event.loading import Event, games_of
from generator.files.reading import fingerprint_of
from generator.game.game import Game
from generator.game.provenance import Origin, provenance_in, stamped
from generator.kit.manifest import digest_at

_ON_EVERY_PAGE = ("logo", "title_font")


class Fingerprints:
    def __init__(self, source: Game | Event) -> None:
        self.games = games_of(source)
        self.event = source if isinstance(source, Event) else None

    def of(self, games: Iterable[Game], with_chapters: bool) -> Origin:
        return Origin(
            self.event.document.fingerprint if self.event else fingerprint_of(),
            fingerprint_of(*sorted({game.document.fingerprint.encode() for game in games})),
            self._everything if with_chapters else self._look,
        )

    def stamp(self, data: bytes, with_chapters: bool = False) -> bytes:
        """A file that records nothing, such as an icon, stays as it is."""
        if (record := provenance_in(data)) is None:
            return data
        named = {(rules.ruleset, rules.code) for rules in record.games}
        games = [game for game in self.games if (game.stem, game.code) in named]
        return stamped(data, self.of(games, with_chapters))

    @cached_property
    def _look(self) -> str:
        files = self.event.files if self.event else {}
        return _fingerprint(files[key] for key in _ON_EVERY_PAGE if key in files)

    @cached_property
    def _everything(self) -> str:
        paths = [*self.event.files.values()] if self.event else []
        for chapter in self.event.chapters if self.event else ():
            paths += chapter.every_file()
        return _fingerprint(paths)


def _fingerprint(paths: Iterable[Path]) -> str:
    return fingerprint_of(*((digest_at(path) or "").encode() for path in paths))
