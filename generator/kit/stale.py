"""Which built files are missing, damaged or older than what they were built from."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path

from generator.event.loading import Event, games_of, load_source
from generator.files.errors import FaultyFileError, ScorepadError, quoted
from generator.files.shipped import SourceKind, find, is_litter, yaml_files
from generator.game.game import Game
from generator.game.provenance import (
    BUILT_KINDS,
    BuiltRules,
    Provenance,
    is_cut_short,
    provenance_at,
)
from generator.kit.manifest import (
    MANIFEST,
    Manifest,
    digest_at,
    path_of,
    place_in_kit,
    read_manifest,
)
from generator.kit.origins import Origins
from generator.wording.numbers_and_lists import listed

_DAMAGED = "damaged, or changed since it was built"


@dataclass
class Examination:
    problems: dict[Path, list[str]] = field(default_factory=dict)
    """Of each file that was looked at."""
    lost: dict[Path, str] = field(default_factory=dict)
    """Files whose event or ruleset is not to be found, each with which."""
    undated: list[Path] = field(default_factory=list)
    """Files that record their rules, and no more."""


def examine(paths: Sequence[Path], rules: Path | None) -> Examination:
    result = Examination()
    built = dict(pair for path in paths for pair in _built_files(path, result))
    today = _Today(rules, {game for record in built.values() for game in record.games})
    for path, record in built.items():
        problems = result.problems.setdefault(path, [])
        is_typed_in = path.suffix == ".xlsx" and record.is_changed
        if record.is_changed and not is_typed_in:
            problems[:] = [_DAMAGED]
        try:
            if not problems:
                problems += today.changes(path, record, is_typed_in)
        except FaultyFileError as error:
            fault = next(fault for fault in error.faults if not fault.warning)
            problems.append(f"{fault.file} now has an error, on line {fault.line}")
        except _NotFound as missing:
            result.lost[path] = str(missing)
        if not (problems or record.origin or path in result.lost):
            result.undated.append(path)
    return result


def _built_files(path: Path, result: Examination) -> Iterator[tuple[Path, Provenance]]:
    folder = path.parent if path.name == MANIFEST else path
    if not folder.is_dir():
        kit, name = place_in_kit(path)
        if _is_manifest(kit / MANIFEST):
            _compare_with_manifest(kit, result, only=name)
        if path not in result.problems:
            if (record := _record_of(path)) is None:
                raise ScorepadError(
                    f"{path}: Cannot tell: it records no rules code, so it is damaged or is not "
                    "Scorepad's. Name a file that Scorepad built, or a kit's folder."
                )
            yield path, record
        return
    found = []
    for file in sorted(folder.rglob("*")):
        if file.name == MANIFEST and (file.parent == folder or _is_manifest(file)):
            _compare_with_manifest(file.parent, result)
        elif file.suffix.lower() in BUILT_KINDS and file.is_file() and not is_litter(file):
            with suppress(ScorepadError):  # someone else's, which cannot even be read
                found += [(file, record)] if (record := _record_of(file)) else []
    if not (found or result.problems):
        raise ScorepadError(f"{folder}: Nothing here was built by Scorepad. Name a kit's folder.")
    yield from found


def _record_of(path: Path) -> Provenance | None:
    """Return a file's record. One that was cut short has lost it, and counts as damaged."""
    record = provenance_at(path)
    if record is None and is_cut_short(path):
        return Provenance([], "", is_changed=True)
    return record


def _is_manifest(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:
        return b"scorepad_kit" in file.read(100)
    return False


def _compare_with_manifest(folder: Path, result: Examination, only: str | None = None) -> None:
    manifest = read_manifest(folder)
    for name, built in manifest.files.items() if manifest else ():
        path = folder / name
        if only not in (None, name):
            continue
        if (now := digest_at(path)) is None:
            result.problems[path] = ["missing from the kit"]
        # An entry sheet is meant to be typed in.
        elif now != built and path.suffix != ".xlsx":
            result.problems[path] = [_DAMAGED]
        elif now != built and not provenance_at(path):
            result.problems[path] = [f"{_DAMAGED}. A build keeps an entry sheet, so move it away"]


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

    def _origins(self, path: Path) -> Origins:
        return Origins(self.load(path))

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
