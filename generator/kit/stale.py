"""Which built files are missing, damaged or older than what they were built from."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from generator.files.errors import FaultyFileError, ScorepadError
from generator.files.shipped import is_litter
from generator.game.provenance import (
    ENDINGS_WITH_A_RECORD,
    Provenance,
    provenance_at,
)
from generator.kit.damage import is_cut_short
from generator.kit.manifest import (
    MANIFEST,
    digest_at,
    is_kit_folder,
    place_in_kit,
    read_manifest,
)
from generator.kit.source_changes import CurrentSources, SourceNotFoundError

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
    today = CurrentSources(rules, built.values())
    for path, record in built.items():
        problems = result.problems.setdefault(path, [])
        is_typed_in = path.suffix == ".xlsx" and record.is_changed
        if record.is_changed and not is_typed_in:
            problems[:] = [_DAMAGED]
        try:
            if not problems:
                problems += today.changes_since(path, record, is_typed_in)
        except FaultyFileError as error:
            fault = next(fault for fault in error.faults if not fault.warning)
            problems.append(f"{fault.file} now has an error, on line {fault.line}")
        except SourceNotFoundError as missing:
            result.lost[path] = str(missing)
        if not (problems or record.origin or path in result.lost):
            result.undated.append(path)
    return result


def _built_files(path: Path, result: Examination) -> Iterator[tuple[Path, Provenance]]:
    folder = path.parent if path.name == MANIFEST else path
    if not folder.is_dir():
        kit, name = place_in_kit(path)
        if is_kit_folder(kit):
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
        if file.name == MANIFEST and (file.parent == folder or is_kit_folder(file.parent)):
            _compare_with_manifest(file.parent, result)
        elif (
            file.suffix.lower() in ENDINGS_WITH_A_RECORD and file.is_file() and not is_litter(file)
        ):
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
