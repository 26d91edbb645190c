"""Tells which built files are missing, damaged or older than what they were built from.

Each file is judged by its own record, whether it is in a kit or alone. A kit's manifest adds only
what a record cannot tell: which files should be there, and whether they are the kit's own.
"""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.files.digests import digest_at
from generator.files.errors import FaultyFileError, ScorepadError
from generator.files.reading import is_file
from generator.files.shipped import is_litter
from generator.game.provenance import ENDINGS_WITH_A_RECORD, Provenance, provenance_at
from generator.kit.damage import is_cut_short
from generator.kit.manifest import MANIFEST, is_kit_folder, place_in_kit, read_manifest
from generator.kit.source_changes import CurrentSources, SourceNotFoundError

_MISSING = "missing from the kit"
_DAMAGED = "damaged, or changed since it was built"
_DAMAGED_ENTRY_SHEET = f"{_DAMAGED}. A build keeps an entry sheet, so move it away"


@dataclass
class StaleReport:
    """This is what `stale` found out about some built files."""

    problems: dict[Path, list[str]] = field(default_factory=dict)
    """This has a list, often empty, for each file that has a record or a problem."""
    missing_sources: dict[Path, str] = field(default_factory=dict)
    """These files' event or ruleset cannot be found. Each has the words that say which."""
    only_rules_known: list[Path] = field(default_factory=list)
    """These files' rules match, but they record nothing else that they were built from."""


class _BuiltFile(NamedTuple):
    """This is a file to examine: one that has a record, or that a kit lists, or both."""

    path: Path
    record: Provenance | None
    listed_digest: str | None

    @property
    def is_entry_sheet(self) -> bool:
        return self.path.suffix == ".xlsx"

    def differs_from_manifest(self) -> bool:
        """Tell whether a kit lists this file, but built other bytes under its name."""
        return self.listed_digest is not None and digest_at(self.path) != self.listed_digest


def examine_built_files(paths: Sequence[Path], rules: Path | None) -> StaleReport:
    """Compare built files, or all those in folders, with their sources as they are now.

    `rules` is a ruleset or an event to compare with, in place of those that the files record. Raise
    an error for a path that holds nothing which Scorepad is known to have built.
    """
    files: dict[Path, _BuiltFile] = {}
    for path in paths:
        for file in _built_files_at(path):
            # A file may be met twice, and only once together with its manifest.
            if file.listed_digest or file.path not in files:
                files[file.path] = file
    records = [file.record for file in files.values() if file.record]
    sources = CurrentSources(rules, records)
    report = StaleReport()
    for file in files.values():
        if file.record:
            _add_verdict_to_report(file, file.record, sources, report)
        elif problem := _problem_without_record(file):
            report.problems[file.path] = [problem]
    return report


def _add_verdict_to_report(
    file: _BuiltFile, record: Provenance, sources: CurrentSources, report: StaleReport
) -> None:
    """Add to the report whether a file's seal is whole, and its sources are unchanged."""
    # An entry sheet is meant to be typed in, which breaks its seal.
    is_typed_in = file.is_entry_sheet and record.is_changed
    if record.is_changed and not is_typed_in:
        report.problems[file.path] = [_DAMAGED]
        return

    problems: list[str] = []
    report.problems[file.path] = problems
    try:
        for change in sources.changes_since(file.path, record, is_typed_in):
            problems.append(change)
    except FaultyFileError as error:
        first_error = next(fault for fault in error.faults if not fault.is_warning)
        problems.append(f"{first_error.file} now has an error, on line {first_error.line}")
    except SourceNotFoundError as missing_source:
        report.missing_sources[file.path] = str(missing_source)
    if problems:
        return

    # Another whole file of ours may have been saved under this name, and a file from before
    # release 1.2 has no seal.
    if not file.is_entry_sheet and file.differs_from_manifest():
        problems.append(_DAMAGED)
    elif record.origin is None and file.path not in report.missing_sources:
        report.only_rules_known.append(file.path)


def _problem_without_record(file: _BuiltFile) -> str | None:
    """Return what is wrong with a kit's file that has no record, such as an icon, if anything."""
    if not is_file(file.path):
        return _MISSING
    if not file.differs_from_manifest():
        return None
    return _DAMAGED_ENTRY_SHEET if file.is_entry_sheet else _DAMAGED


def _built_files_at(path: Path) -> list[_BuiltFile]:
    """Return the built files that a path means: one file, or all in a folder or a manifest's."""
    folder = path.parent if path.name == MANIFEST else path
    if not folder.is_dir():
        return [_named_file(path)]
    files = _built_files_under(folder)
    if not files:
        raise ScorepadError(f"{folder}: Nothing here was built by Scorepad. Name a kit's folder.")
    return files


def _named_file(path: Path) -> _BuiltFile:
    """Return a file that the user named, or raise an error if nothing can be told about it."""
    place = place_in_kit(path)
    listed_digests = _digests_listed_in(place.folder) if is_kit_folder(place.folder) else {}
    listed_digest = listed_digests.get(place.folder / place.name)
    is_missing_from_kit = listed_digest is not None and not is_file(path)
    record = None if is_missing_from_kit else _record_of(path)
    file = _BuiltFile(path, record, listed_digest)
    if record is None and not file.differs_from_manifest():
        raise ScorepadError(
            f"{path}: Cannot tell: it records no rules code, so it is damaged or is not "
            "Scorepad's. Name a file that Scorepad built, or a kit's folder."
        )
    return file


def _built_files_under(folder: Path) -> list[_BuiltFile]:
    """Return each file in a folder, at any depth, that has a record or that a manifest lists."""
    listed_digests: dict[Path, str] = {}
    records: dict[Path, Provenance] = {}
    for path in folder.rglob("*"):
        if path.name == MANIFEST:
            # Deeper down, a manifest.json that is not ours is no concern of the user's.
            if path.parent == folder or is_kit_folder(path.parent):
                listed_digests |= _digests_listed_in(path.parent)
        elif _may_have_record(path):
            # A file that cannot even be read is someone else's, unless a manifest lists it.
            with suppress(ScorepadError):
                if record := _record_of(path):
                    records[path] = record
    paths = sorted({*listed_digests, *records})
    return [_BuiltFile(path, records.get(path), listed_digests.get(path)) for path in paths]


def _digests_listed_in(folder: Path) -> dict[Path, str]:
    """Return the digest of each file that a folder's manifest lists, by the file's path."""
    manifest = read_manifest(folder)
    if manifest is None:
        return {}
    return {folder / name: digest for name, digest in manifest.files.items()}


def _may_have_record(path: Path) -> bool:
    return path.suffix.lower() in ENDINGS_WITH_A_RECORD and path.is_file() and not is_litter(path)


def _record_of(path: Path) -> Provenance | None:
    """Return a file's record, or None if it has none.

    A file that was cut short has lost its record, and gets an empty one that is marked as changed.
    """
    record = provenance_at(path)
    if record is None and is_cut_short(path):
        return Provenance(games=[], event="", is_changed=True)
    return record
