"""Describes a kit to its page from what is on disk, so that the page can be opened at any time."""

from pathlib import Path
from typing import Any

from generator.event.event import Event
from generator.event.format import PrintSettings
from generator.event.loading import load_game_or_event
from generator.files.digests import digest_at
from generator.files.errors import ScorepadError
from generator.files.shipped import SourceKind, is_shipped
from generator.kit.build import usual_folder_of
from generator.kit.contents import FOR_THE_SHOP
from generator.kit.manifest import MANIFEST, PREVIEWS, SITE, Manifest, read_manifest, source_path
from generator.kit.output_files import OUTPUT_FOLDER
from generator.kit.stale import examine_built_files
from generator.rules import limits
from generator.studio.kit_downloads import SITE_ZIP, address_of
from generator.studio.kit_records import KitRecord, RecordedFile, read_kit_record

_Json = dict[str, Any]

_LEADING_FILES = (FOR_THE_SHOP, SITE_ZIP)
"""The page shows these files first, in this order."""
_USUAL_PADS = 20
"""The page offers this many pads at first."""
_BUILT_ELSEWHERE = "This kit was not built in the studio. Build it again to see any warnings."


def manifest_of_kit(path: Path) -> Manifest | None:
    """Return the manifest of the kit that was built from a ruleset or an event, if there is one."""
    folder = usual_folder_of(path)
    try:
        manifest = read_manifest(folder)
    except ScorepadError:
        return None
    if manifest is None:
        return None
    kind: SourceKind = "events" if manifest.event else "rulesets"
    built_from = source_path(manifest.main_source, kind, folder)
    # The user's copy of a shipped event takes its place, and so takes over its kit.
    is_replaced = is_shipped(built_from) and built_from.parent.name == path.parent.name
    return manifest if is_replaced or built_from.resolve() == path.resolve() else None


def describe_kit(path: Path) -> _Json:
    """Return all that the page shows of a ruleset's or an event's kit, built or not."""
    folder = usual_folder_of(path)
    manifest = manifest_of_kit(path)
    record = read_kit_record(folder)
    is_recorded = record.manifest_digest == digest_at(folder / MANIFEST)
    files = []
    warnings = []
    if manifest:
        files = _describe_files(folder, _files_on_page(manifest, record if is_recorded else None))
        warnings = record.warnings if is_recorded else [_BUILT_ELSEWHERE]
    return {
        "folder": str(folder.resolve()),
        "isBuilt": manifest is not None,
        "isStale": manifest is not None and _is_stale(folder, manifest, path),
        "files": files,
        "warnings": warnings,
        "rulesets": [game.ruleset for game in manifest.rulesets] if manifest else [],
        "reprints": _describe_files(OUTPUT_FOLDER, record.reprints),
        "morePads": _choices_for_more_pads(path),
    }


def describe_reprint(file: RecordedFile) -> _Json:
    [description] = _describe_files(OUTPUT_FOLDER, [file])
    return description


def describe_game_printing(path: Path) -> _Json:
    """Return the number of pads and the paper that a game's next build is offered."""
    record = read_kit_record(usual_folder_of(path))
    return {
        "pads": record.pads or _USUAL_PADS,
        "paper": record.paper or PrintSettings().paper,
        "mostPads": limits.PADS,
    }


def _files_on_page(manifest: Manifest, record: KitRecord | None) -> list[RecordedFile]:
    """Return a kit's files with the leading ones first, and with its site as one zip."""
    abouts = {file.name: file.about for file in record.files} if record else {}
    files = [
        RecordedFile(name=name, about=abouts.get(name, ""))
        for name in manifest.files
        if not name.startswith((f"{SITE}/", f"{PREVIEWS}/"))
    ]
    files.append(RecordedFile(name=SITE_ZIP, about="The checker for phones, to upload"))
    return sorted(files, key=lambda file: file.name not in _LEADING_FILES)


def _describe_files(folder: Path, files: list[RecordedFile]) -> list[_Json]:
    """Describe those of the files that are in the folder, each with its address."""
    return [
        file.model_dump() | {"address": address, "leads": file.name in _LEADING_FILES}
        for file in files
        if (address := address_of(folder / file.name))
    ]


def _is_stale(folder: Path, manifest: Manifest, source: Path) -> bool:
    """Tell whether any of a kit's own files is missing, damaged or older than its sources."""
    try:
        problems = examine_built_files([folder], source).problems
    except ScorepadError:
        return True
    return any(problems.get(folder / name) for name in manifest.files)


def _choices_for_more_pads(path: Path) -> _Json | None:
    """Return the saved event's games, venues and language, or None if it has no pads to print."""
    try:
        event = load_game_or_event(path)
    except ScorepadError:
        return None
    if not isinstance(event, Event) or not event.games or not event.venues_with_pads:
        return None
    return {
        "games": [game.name for game in event.games],
        "venues": [venue.name for venue in event.venues_with_pads],
        "language": event.keys.language,
        "usualPads": _USUAL_PADS,
        "mostPads": limits.PADS,
    }
