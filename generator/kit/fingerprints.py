"""Takes the fingerprints of a game's or an event's source files, to stamp or to compare."""

from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from generator.event.loading import Event, games_of
from generator.files.reading import fingerprint_of
from generator.game.game import Game
from generator.game.provenance import Origin, provenance_in, stamped
from generator.kit.manifest import digest_at

# The event's files under these keys may show on any page, not only in the playbook.
_KEYS_OF_THE_LOOK = ("logo", "title_font")


class Fingerprints:
    """This gives the fingerprints of one game's or event's source files, as they are now."""

    def __init__(self, source: Game | Event) -> None:
        self._games = games_of(source)
        self._event = source if isinstance(source, Event) else None

    def stamp(self, data: bytes, *, with_chapters: bool = False) -> bytes:
        """Return a built file with its origin and its seal filled in.

        A file that has no record, such as an icon, stays as it is.
        """
        record = provenance_in(data)
        if record is None:
            return data
        recorded_rules = {(rules.ruleset, rules.code) for rules in record.games}
        games = [game for game in self._games if (game.stem, game.code) in recorded_rules]
        return stamped(data, self.origin(games, with_chapters=with_chapters))

    def origin(self, games: Iterable[Game], *, with_chapters: bool) -> Origin:
        """Return the origin that a file of these games would have if it were built now.

        `with_chapters` is for a file that goes out of date when a chapter's file changes.
        """
        ruleset_fingerprints = {game.document.fingerprint.encode() for game in games}
        return Origin(
            event=self._event.document.fingerprint if self._event else fingerprint_of(),
            rulesets=fingerprint_of(*sorted(ruleset_fingerprints)),
            other_files=self._fingerprint_of_all if with_chapters else self._fingerprint_of_look,
        )

    @cached_property
    def _look_files(self) -> list[Path]:
        """Return the event's logo and title font, if it has them."""
        files = self._event.files if self._event else {}
        return [files[key] for key in _KEYS_OF_THE_LOOK if key in files]

    @cached_property
    def _all_files(self) -> list[Path]:
        """Return every file that the event or its chapters name, except the rulesets."""
        if self._event is None:
            return []
        paths = list(self._event.files.values())
        for chapter in self._event.chapters:
            paths += chapter.every_file()
        return paths

    @cached_property
    def _fingerprint_of_look(self) -> str:
        return _joint_fingerprint(self._look_files)

    @cached_property
    def _fingerprint_of_all(self) -> str:
        return _joint_fingerprint(self._all_files)


def _joint_fingerprint(paths: Iterable[Path]) -> str:
    """Return one fingerprint for all of these files. It also changes if one goes missing."""
    digests = [digest_at(path) or "" for path in paths]
    return fingerprint_of(*(digest.encode() for digest in digests))
