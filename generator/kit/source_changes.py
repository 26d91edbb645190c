"""Finds a built file's sources, and says how they have changed since it was built."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path

from generator.event.event import Event, games_of
from generator.event.loading import load_game_or_event
from generator.files.digests import digest_at
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.shipped import SourceKind, yaml_files
from generator.files.source_search import find_source
from generator.game.game import Game
from generator.game.provenance import BuiltRules, Origin, Provenance
from generator.kit.fingerprints import Fingerprints
from generator.kit.manifest import Manifest, is_kit_folder, place_in_kit, read_manifest, source_path
from generator.wording.numbers_and_lists import listed


class SourceNotFoundError(Exception):
    """A built file's source cannot be found. The message says which, as 'the event "fair"'."""


@dataclass(frozen=True)
class _SourceFinder:
    """This looks for one built file's sources: where its kit's manifest says, or else by name."""

    folder: Path
    """This is the kit's folder, or the one that holds a lone file."""
    manifest: Manifest | None
    """A file that no kit lists has none."""

    def find_event(self, name: str) -> Path | None:
        listed_source = self.manifest.event if self.manifest else None
        return self._find(name, "events", listed_source)

    def find_ruleset(self, name: str) -> Path | None:
        listed_rulesets = self.manifest.rulesets if self.manifest else []
        sources = {entry.ruleset: entry.source for entry in listed_rulesets}
        return self._find(name, "rulesets", sources.get(name))

    def _find(self, name: str, kind: SourceKind, listed_source: str | None) -> Path | None:
        if listed_source:
            path = source_path(listed_source, kind, self.folder)
            if path.is_file():
                return path
        for folder in (self.folder, Path()):
            if namesake := yaml_files(folder).get(name.casefold()):
                return namesake
        with suppress(ScorepadError):
            return find_source(name, kind).path
        return None


class CurrentSources:
    """This compares the records of built files with their sources as they are now.

    `given_path` is the ruleset or event that the user asked to compare with, if any. `records`
    are those of all the files that are being examined.
    """

    def __init__(self, given_path: Path | None, records: Collection[Provenance]) -> None:
        self._given_path = given_path
        self._all_built_rules = {rules for record in records for rules in record.games}
        self._input_fingerprints_by_event = {
            record.origin.event: record.input_fingerprints
            for record in records
            if record.origin and record.input_fingerprints
        }
        # A kit's files share their sources, so each is read only once.
        self._load_source = cache(load_game_or_event)
        self._read_manifest = cache(read_manifest)
        self._fingerprints_of = cache(lambda path: Fingerprints(self._load_source(path)))
        self._digest_at = cache(digest_at)

    def changes_since(self, path: Path, record: Provenance, is_typed_in: bool) -> Iterator[str]:
        """Yield a message for each way in which a built file's sources have changed.

        An entry sheet that `is_typed_in` is still of use while its rules hold, so nothing else
        counts for it. Raise `SourceNotFoundError` if a source is needed and cannot be found.
        """
        finder = self._finder_for(path)
        event = self._current_event(record, finder)
        games = []
        for rules in record.games:
            successors = self._successors_of(rules, event, finder)
            same_games = [game for game in successors if game.code == rules.code]
            if same_games:
                games.append(same_games[0])
            else:
                yield _changed_rules_message(rules, successors, is_typed_in)
        rules_have_changed = len(games) < len(record.games)
        if rules_have_changed or is_typed_in:
            return
        changed_files = self._changed_files(record, event, games, finder)
        if changed_files:
            verb = "has" if len(changed_files) == 1 else "have"
            yield f"{listed(changed_files)} {verb} changed since"

    @cached_property
    def _given_source(self) -> Game | Event | None:
        return self._load_source(self._given_path) if self._given_path else None

    def _finder_for(self, path: Path) -> _SourceFinder:
        place = place_in_kit(path)
        manifest = self._read_manifest(place.folder) if is_kit_folder(place.folder) else None
        is_listed = manifest is not None and place.name in manifest.files
        return _SourceFinder(place.folder, manifest if is_listed else None)

    def _current_event(self, record: Provenance, finder: _SourceFinder) -> Event | None:
        """Return the event that a file was built for, or None if it had none or it is not found."""
        if not record.event:
            return None
        if isinstance(self._given_source, Event):
            return self._given_source
        path = finder.find_event(record.event)
        source = self._load_source(path) if path else None
        return source if isinstance(source, Event) else None

    def _successors_of(
        self, rules: BuiltRules, event: Event | None, finder: _SourceFinder
    ) -> list[Game]:
        """Return the games that may now stand in the place of the rules that a file records."""
        if given_games := self._given_games_for(rules):
            return _from_same_file(rules, given_games) or given_games
        if event:
            # The event may have switched to another ruleset, and left the old one as it was.
            alike_games = [
                game
                for game in event.games
                if _share_a_name(rules, game) or game.code == rules.code
            ]
            return _from_same_file(rules, event.games) or alike_games
        path = finder.find_ruleset(rules.ruleset)
        if path is None:
            raise SourceNotFoundError(f"the ruleset {quoted(rules.ruleset)}")
        return games_of(self._load_source(path))

    def _given_games_for(self, rules: BuiltRules) -> list[Game]:
        """Return the games that the user gave to compare with these rules.

        Games that share no name with the rules of any examined file are meant for all of them.
        """
        given_games = games_of(self._given_source) if self._given_source else []
        any_shares_a_name = any(
            _share_a_name(built, game) for built in self._all_built_rules for game in given_games
        )
        if not any_shares_a_name:
            return given_games
        return [game for game in given_games if _share_a_name(rules, game)]

    def _changed_files(
        self, record: Provenance, event: Event | None, games: list[Game], finder: _SourceFinder
    ) -> list[str]:
        """Return the names of the changed sources of a file whose rules are still the same.

        A change that cannot be traced to one file gets a phrase, such as "a.yaml or b.yaml".
        """
        built = record.origin
        if built is None:
            return self._changed_by_old_manifest(finder)
        if record.event and event is None:
            raise SourceNotFoundError(f"the event {quoted(record.event)}")

        main_source = event or games[0]
        fingerprints = self._fingerprints_of(main_source.path)
        now = fingerprints.origin(games, with_chapters=False)
        changed = []
        if built.rulesets != now.rulesets:
            changed.append(listed((game.path.name for game in games), "or"))
        if event is None:
            return changed
        if built.event != now.event:
            return [*changed, event.path.name]
        # A stamp does not say whether it covers the chapters, so it may match in either way.
        now_with_chapters = fingerprints.origin(games, with_chapters=True)
        if built.other_files in (now.other_files, now_with_chapters.other_files):
            return changed
        changed_inputs = self._changed_inputs(record, built, fingerprints)
        if not changed_inputs:
            changed_inputs = self._changed_by_old_manifest(finder)
        if not changed_inputs:
            changed_inputs = [f"a chapter or a picture of {event.path.name}"]
        return changed + changed_inputs

    def _changed_inputs(
        self, record: Provenance, built: Origin, fingerprints: Fingerprints
    ) -> list[str]:
        """Return the names of the chapters, pictures and fonts that are known to have changed."""
        if record.input_fingerprints:
            inputs = fingerprints.all_inputs
            as_built = record.input_fingerprints
        else:
            # A file with no chapters lists nothing, but its event's playbook covers its logo too.
            inputs = fingerprints.look_inputs
            as_built = self._input_fingerprints_by_event.get(built.event, frozenset())
        if not as_built:
            return []
        changed = (file for file in inputs if file.digest and file.fingerprint not in as_built)
        return list(dict.fromkeys(file.file_name for file in changed))

    def _changed_by_old_manifest(self, finder: _SourceFinder) -> list[str]:
        """Return the names of the changed sources of a kit from release 1.1 or 1.2.

        Such a kit lists its inputs only in its manifest, and the files of 1.1 have no stamp.
        """
        if finder.manifest is None or self._given_source:
            return []
        names = []
        for source, built_digest in finder.manifest.inputs.items():
            path = source_path(source, "events", finder.folder)
            if self._digest_at(path) not in (built_digest, None):
                names.append(path.name)
        return names


def _share_a_name(rules: BuiltRules, game: Game) -> bool:
    """Tell whether recorded rules and a game have the same file name, or the same game's name."""
    return rules.ruleset == game.stem or rules.name == game.name


def _from_same_file(rules: BuiltRules, games: list[Game]) -> list[Game]:
    """Return the games whose ruleset file has the name that is recorded for these rules."""
    return [game for game in games if game.stem == rules.ruleset]


def _changed_rules_message(rules: BuiltRules, successors: list[Game], is_typed_in: bool) -> str:
    message = f"built with {rules.name} rules {rules.code}, "
    if successors:
        message += f"but {successors[0].path.name} now gives {successors[0].code}"
    else:
        message += "which its event no longer has"
    if is_typed_in:
        message += ". A build keeps what was typed in it, so move it away"
    return message
