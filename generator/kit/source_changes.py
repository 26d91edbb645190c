"""Finds a built file's sources, and says how they have changed."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from generator.event.loading import Event, games_of, load_source
from generator.files.errors import ScorepadError, quoted
from generator.files.shipped import SourceKind, find, yaml_files
from generator.game.game import Game
from generator.game.provenance import (
    BuiltRules,
    Provenance,
)
from generator.kit.fingerprints import Fingerprints
from generator.kit.manifest import (
    MANIFEST,
    Manifest,
    _is_manifest,
    digest_at,
    path_of,
    place_in_kit,
    read_manifest,
)
from generator.wording.numbers_and_lists import listed


class _NotFound(Exception):
    pass


def _is_of(rules: BuiltRules, game: Game) -> bool:
    return rules.ruleset == game.stem or rules.name == game.name


class _Today:
    """The sources as they are now: those given, those in a kit's manifest, or those by name."""

    def __init__(self, rules: Path | None, built: set[BuiltRules]) -> None:
        self.load, self.origins = cache(load_source), cache(self._origins)
        self.manifest_in, self.changed_inputs = cache(read_manifest), cache(self._changed_inputs)
        self.rules, self.built = rules, built

    @cached_property
    def given(self) -> Game | Event | None:
        return self.load(self.rules) if self.rules else None

    def _given_for(self, rules: BuiltRules) -> list[Game]:
        games = games_of(self.given) if self.given else []
        # Rules that share no name with any file are meant for all of them.
        is_for_all = not any(_is_of(built, game) for built in self.built for game in games)
        return [game for game in games if is_for_all or _is_of(rules, game)]

    def changes(self, path: Path, record: Provenance, is_typed_in: bool) -> Iterator[str]:
        folder, name = place_in_kit(path)
        manifest = self.manifest_in(folder) if _is_manifest(folder / MANIFEST) else None
        manifest = manifest if manifest and name in manifest.files else None
        event = self._event(record, folder, manifest)
        games = []
        for rules in record.games:
            now = self._games(rules, event, folder, manifest)
            games += [game for game in now if game.code == rules.code][:1]
            if all(game.code != rules.code for game in now):
                gives = now and f"but {now[0].path.name} now gives {now[0].code}"
                kept = (
                    ". A build keeps what was typed in it, so move it away" if is_typed_in else ""
                )
                built = f"built with {rules.name} rules {rules.code}"
                yield f"{built}, {gives or 'which its event no longer has'}{kept}"
        if len(games) < len(record.games) or is_typed_in:
            return
        inputs = self.changed_inputs(folder) if manifest and not self.given else []
        if record.origin and record.event and not event:
            raise _NotFound(f"the event {quoted(record.event)}")
        if record.origin:
            inputs = self._changed_since(record, event, games, inputs)
        if inputs:
            yield f"{listed(inputs)} {'has' if len(inputs) == 1 else 'have'} changed since"

    def _changed_since(
        self, record: Provenance, event: Event | None, games: list[Game], inputs: list[str]
    ) -> list[str]:
        assert record.origin
        origins = self.origins((event or games[0]).path)
        now = origins.of(games, with_chapters=False)
        changed = []
        if now.rulesets != record.origin.rulesets:
            changed.append(listed((game.path.name for game in games), "or"))
        if event and now.event != record.origin.event:
            changed.append(event.path.name)
        elif event and record.origin.others not in (now.others, origins.of(games, True).others):
            changed += inputs or [f"a chapter or a picture of {event.path.name}"]
        return changed

    def _origins(self, path: Path) -> Fingerprints:
        return Fingerprints(self.load(path))

    def _changed_inputs(self, folder: Path) -> list[str]:
        manifest = self.manifest_in(folder)
        built = (
            {path_of(s, "events", folder): d for s, d in manifest.inputs.items()}
            if manifest
            else {}
        )
        return [
            path.name for path, digest in built.items() if digest_at(path) not in (digest, None)
        ]

    def _event(self, record: Provenance, folder: Path, manifest: Manifest | None) -> Event | None:
        if not record.event:
            return None
        if isinstance(self.given, Event):
            return self.given
        path = _located(record.event, manifest.event if manifest else None, "events", folder)
        source = self.load(path) if path else None
        return source if isinstance(source, Event) else None

    def _games(
        self, rules: BuiltRules, event: Event | None, folder: Path, manifest: Manifest | None
    ) -> list[Game]:
        """Those that may have taken the place of these rules."""
        given = self._given_for(rules)
        # The event may have switched to another ruleset, and left the old one as it was.
        if games := given or (event.games if event else []):
            same_file = [game for game in games if game.stem == rules.ruleset]
            return (
                same_file or given or [g for g in games if _is_of(rules, g) or g.code == rules.code]
            )
        if event:
            return []
        sources = {known.ruleset: known.source for known in manifest.rulesets} if manifest else {}
        if path := _located(rules.ruleset, sources.get(rules.ruleset), "rulesets", folder):
            return games_of(self.load(path))
        raise _NotFound(f"the ruleset {quoted(rules.ruleset)}")


def _located(name: str, source: str | None, kind: SourceKind, folder: Path) -> Path | None:
    """Where the manifest says, or else by its name."""
    if source and (path := path_of(source, kind, folder)).is_file():
        return path
    for beside in (folder, Path()):
        if found := yaml_files(beside).get(name.casefold()):
            return found
    with suppress(ScorepadError):
        return find(name, kind).path
    return None
