"""Which built files no longer match their rules, or their manifest."""

import os
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from generator.event.loading import games_of, load_source
from generator.files.errors import ScorepadError, quoted
from generator.files.shipped import Shelf, find, is_litter, yaml_files
from generator.game.game import Game
from generator.game.provenance import BUILT_KINDS, Provenance, provenance_in
from generator.kit.manifest import MANIFEST, digest_at, place_in_kit, read_manifest


@dataclass
class Examination:
    problems: dict[Path, list[str]] = field(default_factory=dict)
    """Of each built file."""
    remarks: list[str] = field(default_factory=list)
    """Files that are missing, and inputs that have changed."""
    saw_inputs: bool = False


def examine(paths: Sequence[Path], rules: Path | None) -> Examination:
    result = Examination()
    built = dict(pair for path in paths for pair in _built_files(path, result))
    today = _Today(rules, [record for records in built.values() for record in records])
    for path, records in built.items():
        problems = filter(None, (today.problem(record, path) for record in records))
        result.problems.setdefault(path, []).extend(problems)
    return result


def _built_files(path: Path, result: Examination) -> Iterator[tuple[Path, list[Provenance]]]:
    folder = path.parent if path.name == MANIFEST else path
    if not folder.is_dir():
        kit, name = place_in_kit(path)
        _compare_with_manifest(kit, result, only=name)
        if (records := provenance_in(path)) is None and path not in result.problems:
            raise ScorepadError(
                f"{path}: It records no rules code. Name a file that Scorepad built."
            )
        yield path, records or []
        return
    files = [file for file in sorted(folder.rglob("*")) if not is_litter(file)]
    found = []
    for file in files:
        if file.name == MANIFEST and (file.parent == folder or b"scorepad_kit" in _start_of(file)):
            _compare_with_manifest(file.parent, result)
        elif file.suffix.lower() in BUILT_KINDS and file.is_file():
            with suppress(ScorepadError):  # someone else's, which cannot even be read
                found += [(file, records)] if (records := provenance_in(file)) is not None else []
    if not (found or result.problems):
        raise ScorepadError(f"{folder}: Nothing here was built by Scorepad. Name a kit's folder.")
    yield from found


def _start_of(path: Path) -> bytes:
    with suppress(OSError), path.open("rb") as file:
        return file.read(100)
    return b""


def _compare_with_manifest(folder: Path, result: Examination, only: str | None = None) -> None:
    if only and b"scorepad_kit" not in _start_of(folder / MANIFEST):
        return
    manifest = read_manifest(folder)
    for name, built in manifest.files.items() if manifest else ():
        path = folder / name
        if only not in (None, name):
            continue
        if (now := digest_at(path)) is None:
            result.remarks.append(f"{path}: missing from the kit")
        elif now != built and not (path.suffix == ".xlsx" and _is_whole_workbook(path)):
            result.problems[path] = ["damaged, or changed since it was built"]
    for source, built in (
        manifest.inputs.items() if manifest and only in (None, *manifest.files) else ()
    ):
        result.saw_inputs = True
        found = folder / source if "." in source else _located(source, "events", folder)
        if found and digest_at(found) not in (built, None):
            result.remarks.append(f"{os.path.normpath(found)}: changed since {folder} was built")


def _is_whole_workbook(path: Path) -> bool:
    """An entry sheet is meant to be typed in."""
    with suppress(BadZipFile, zlib.error), ZipFile(path) as archive:
        return archive.testzip() is None
    return False


def _is_of(record: Provenance, game: Game) -> bool:
    return record.ruleset == game.stem or record.name == game.name


class _Today:
    def __init__(self, rules: Path | None, records: Sequence[Provenance]) -> None:
        self.games_in = cache(lambda path: games_of(load_source(path)))
        self.manifest_in = cache(read_manifest)
        self.given = self.games_in(rules) if rules else []
        # Rules that share no name with any file are meant for all of them.
        self.given_for_all = not any(_is_of(r, game) for r in records for game in self.given)

    def problem(self, record: Provenance, path: Path) -> str | None:
        given = [game for game in self.given if self.given_for_all or _is_of(record, game)]
        games = given or self._current(record, path)
        if any(game.code == record.code for game in games):
            return None
        built = f"built with {record.name} rules {record.code}"
        if not games:
            return f"{built}, which its event no longer has"
        return f"{built}, but {games[0].path.name} now gives {games[0].code}"

    def _current(self, record: Provenance, path: Path) -> list[Game]:
        folder, name = place_in_kit(path)
        manifest = self.manifest_in(folder)
        recorded = manifest if manifest and name in manifest.files else None
        # The event may have switched to another ruleset, and left the old one as it was.
        event = recorded.event if recorded else record.event
        if event and (found := _located(event, "events", folder, by_name=not recorded)):
            games = self.games_in(found)
            same_file = [game for game in games if game.stem == record.ruleset]
            return same_file or [g for g in games if g.name == record.name or g.code == record.code]
        for known in recorded.rulesets if recorded else ():
            if known.ruleset == record.ruleset and (
                found := _located(known.source, "rulesets", folder)
            ):
                return self.games_in(found)
        if found := _located(record.ruleset, "rulesets", folder, by_name=True):
            return self.games_in(found)
        raise ScorepadError(
            f"{path}: It was built from the ruleset {quoted(record.ruleset)}, which is not to be "
            "found now. Name its file with --rules."
        )


def _located(source: str, shelf: Shelf, folder: Path, by_name: bool = False) -> Path | None:
    """A source is a shipped name or a path from `folder`; `by_name`, it may be any file's name."""
    for beside in (folder, Path()) if by_name else ():
        if found := yaml_files(beside).get(source.casefold()):
            return found
    if source.lower().endswith((".yaml", ".yml")) or "/" in source:
        return folder / source if (folder / source).is_file() else None
    try:
        return find(source, shelf).path
    except ScorepadError:
        return None
