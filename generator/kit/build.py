"""Writes a kit into its folder, whole or not at all."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from generator.event.event import Event, games_of
from generator.event.loading import load_game_or_event
from generator.files.digests import digest, digest_at
from generator.files.errors import Fault, ScorepadError
from generator.files.file_names import slug
from generator.files.progress import Progress, no_progress
from generator.files.shipped import SourceKind, is_shipped
from generator.files.source_search import find_source
from generator.files.writing import writing_in
from generator.game.game import Game
from generator.game.provenance import provenance_at
from generator.kit.contents import KitContents
from generator.kit.kit_file import KitFile
from generator.kit.manifest import (
    MANIFEST,
    PREVIEWS,
    SITE,
    Manifest,
    listed_digest,
    manifest_bytes,
    read_manifest,
    source_path,
)
from generator.kit.output_files import OUTPUT_FOLDER
from generator.kit.ownership import is_replaceable, refuse_inputs, refuse_to_replace
from generator.kit.preview_pictures import preview_pictures


@dataclass(frozen=True)
class BuiltKit:
    """This is what a build made, and what it did with the files of an earlier build."""

    folder: Path
    files: list[KitFile]
    previews: list[str]
    kept_entry_sheets: list[str]
    """Someone has typed in these entry sheets, so they were not written."""
    removed: list[str]
    edited_leftovers: list[str]
    """These files are no longer part of the kit, but someone has changed them, so they stay."""
    warnings: list[Fault]
    outside_inputs: list[Path]
    """These files were read from outside the event's folder."""


class _FolderChanges(NamedTuple):
    """These are the names of the files that a build replaces, and of the others in `BuiltKit`."""

    replaced: list[str]
    kept_entry_sheets: list[str]
    removed: list[str]
    edited_leftovers: list[str]


def build(source: Game | str | Path, folder: str | Path, *, preview: bool = False) -> list[Path]:
    """Build the kit of an event or a game into a folder, and return the files written."""
    if isinstance(source, Game):
        loaded: Game | Event = source
    else:
        loaded = load_game_or_event(find_source(source, "events", "rulesets").path)
    kit = build_kit(loaded, Path(folder), preview)
    names = [*(file.name for file in kit.files), *kit.previews, MANIFEST]
    return [kit.folder / name for name in names if name not in kit.kept_entry_sheets]


def build_kit(
    source: Game | Event,
    chosen_folder: Path | None = None,
    preview: bool = False,
    progress: Progress = no_progress,
) -> BuiltKit:
    """Build a kit into the chosen folder, or one under output/, and return what was done."""
    folder = chosen_folder or OUTPUT_FOLDER / slug(source.path.stem)
    contents = KitContents(source, progress)
    files = contents.make_files()
    warnings = contents.proof.finish()
    inputs = list(dict.fromkeys(contents.proof.inputs))
    previews = preview_pictures(files, folder, progress) if preview else {}
    new_files = {file.name: file.data for file in files} | previews
    event_file = source.path if isinstance(source, Event) else None

    with writing_in(folder, inner_folders=(SITE, PREVIEWS)) as replace_files:
        earlier_manifest = read_manifest(folder)
        if earlier_manifest:
            is_chosen = chosen_folder is not None
            _refuse_another_kit(earlier_manifest, source, folder, is_chosen)
        earlier_digests = earlier_manifest.files if earlier_manifest else {}
        changes = _plan_changes(folder, new_files, earlier_digests, inputs)
        replacements = {name: new_files[name] for name in changes.replaced}
        removals = dict.fromkeys(changes.removed)
        manifest = manifest_bytes(event_file, games_of(source), folder, new_files)
        replace_files({**replacements, **removals, MANIFEST: manifest})
    _remove_emptied_folders(folder, changes.removed)

    return BuiltKit(
        folder=folder,
        files=files,
        previews=list(previews),
        kept_entry_sheets=changes.kept_entry_sheets,
        removed=changes.removed,
        edited_leftovers=changes.edited_leftovers,
        warnings=warnings,
        outside_inputs=_inputs_outside(source.path.resolve().parent, inputs),
    )


def _refuse_another_kit(
    manifest: Manifest, source: Game | Event, folder: Path, is_chosen: bool
) -> None:
    """Raise an error if the folder holds the kit of another game or event.

    The kit still counts as this source's if its own source is gone, since that may have moved, or
    is a shipped one, since this may be a copy of it. In a folder that the user chose, only the
    kind of kit must match.
    """
    holds_an_event = bool(manifest.event)
    kind: SourceKind = "events" if holds_an_event else "rulesets"
    their_source = source_path(manifest.main_source, kind, folder)
    is_of_another_kind = holds_an_event != isinstance(source, Event)
    is_of_another_file = (
        their_source.is_file()
        and not is_shipped(their_source)
        and not their_source.samefile(source.path)
    )
    if is_of_another_kind or (is_of_another_file and not is_chosen):
        noun = "event" if holds_an_event else "game"
        name = their_source.stem if is_shipped(their_source) else their_source
        raise ScorepadError(
            f"{folder}: It holds the kit of the {noun} {name}, "
            "which this build would delete. Name another folder with -o."
        )


def _plan_changes(
    folder: Path,
    new_files: Mapping[str, bytes],
    earlier_digests: Mapping[str, str],
    inputs: list[Path],
) -> _FolderChanges:
    """Decide which files a build replaces and removes, or raise an error if one may not be."""
    unwanted = [
        name for name in earlier_digests if name not in new_files and (folder / name).is_file()
    ]
    for name in [*new_files, *unwanted]:
        refuse_inputs(folder / name, inputs)

    differing = [
        name for name, data in new_files.items() if digest_at(folder / name) != digest(data)
    ]
    kept_entry_sheets = [name for name in differing if _is_entry_sheet_in_use(folder / name)]
    replaced = [name for name in differing if name not in kept_entry_sheets]
    for name in replaced:
        refuse_to_replace(folder / name, inputs)

    removed = [name for name in unwanted if digest_at(folder / name) == earlier_digests[name]]
    edited_leftovers = [name for name in unwanted if name not in removed]
    return _FolderChanges(replaced, kept_entry_sheets, removed, edited_leftovers)


def _is_entry_sheet_in_use(path: Path) -> bool:
    """Tell whether a file is a kit's entry sheet that may have cards typed in it."""
    if path.suffix != ".xlsx" or is_replaceable(path):
        return False
    return bool(listed_digest(path) or provenance_at(path))


def _remove_emptied_folders(folder: Path, removed_files: Iterable[str]) -> None:
    inner_folders = {(folder / name).parent for name in removed_files} - {folder}
    for inner_folder in inner_folders:
        # This fails if the folder still holds something.
        with suppress(OSError):
            inner_folder.rmdir()


def _inputs_outside(folder: Path, inputs: Iterable[Path]) -> list[Path]:
    """Return the inputs that are neither in this folder nor shipped with Scorepad."""
    own_files = (path for path in inputs if not is_shipped(path))
    return [path for path in own_files if not path.resolve().is_relative_to(folder)]
