"""Takes the fingerprints of a game's or an event's source files, to stamp or to compare."""

import unicodedata
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from generator.event.event import Event, games_of
from generator.files.digests import digest_at, fingerprint_of
from generator.game.game import Game
from generator.game.provenance import Origin, provenance_in, stamped

# The event's files under these keys may show on any page, not only in the playbook.
_KEYS_OF_THE_LOOK = ("logo", "title_font")


class InputDigest(NamedTuple):
    """This is the present state of a chapter's file, a picture or a font."""

    file_name: str
    digest: str
    """This is the file's SHA-256, or empty if the file is missing."""

    @property
    def fingerprint(self) -> str:
        """Return what a record holds of this file. It also changes if two files swap names."""
        name = unicodedata.normalize("NFC", self.file_name)
        return fingerprint_of(name.encode(errors="replace"), self.digest.encode())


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
        inputs = self.all_inputs if with_chapters else self.look_inputs
        return Origin(
            event=self._event.document.fingerprint if self._event else fingerprint_of(),
            rulesets=fingerprint_of(*sorted(ruleset_fingerprints)),
            other_files=fingerprint_of(*(file.digest.encode() for file in inputs)),
        )

    @cached_property
    def look_inputs(self) -> list[InputDigest]:
        """Return the digests of the event's logo and its title font, if it has them."""
        files = self._event.files_by_key if self._event else {}
        return [_digest_of_input(files[key]) for key in _KEYS_OF_THE_LOOK if key in files]

    @cached_property
    def all_inputs(self) -> list[InputDigest]:
        """Return the digest of each file that the event or its chapters name, except rulesets."""
        if self._event is None:
            return []
        return [_digest_of_input(path) for path in input_files_of(self._event)]


def input_files_of(event: Event) -> list[Path]:
    """Return each file that an event or its chapters name, except rulesets."""
    paths = [*event.files_by_key.values(), *event.stop_pictures]
    paths += event.pictures_on_back_cover()
    for chapter in event.chapters:
        paths += chapter.files_with_their_pictures()
    return paths


def _digest_of_input(path: Path) -> InputDigest:
    return InputDigest(path.name, digest_at(path) or "")
