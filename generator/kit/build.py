"""Writes a kit into its folder, whole or not at all."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.event.event import Event, games_of
from generator.event.loading import load_game_or_event
from generator.files.errors import Fault
from generator.files.file_names import slug
from generator.files.progress import Progress, no_progress
from generator.files.shipped import is_shipped
from generator.files.source_search import find_source
from generator.files.writing import writing_in
from generator.game.game import Game
from generator.kit.contents import GamePrinting, KitContents
from generator.kit.kit_file import KitFile
from generator.kit.manifest import (
    MANIFEST,
    PREVIEWS,
    SITE,
    manifest_bytes,
    read_manifest,
)
from generator.kit.output_files import OUTPUT_FOLDER
from generator.kit.pad_numbers import count_pads_of_kit
from generator.kit.preview_pictures import preview_pictures
from generator.kit.rebuilding import plan_changes, refuse_another_kit, remove_emptied_folders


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


def build(source: Game | str | Path, folder: str | Path, *, preview: bool = False) -> list[Path]:
    """Build the kit of an event or a game into a folder, and return the paths of its files.

    An entry sheet that someone has typed in is kept as it is, and is not among them. Unedited files
    of an earlier build that are no longer part of the kit are removed.
    """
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
    game_printing: GamePrinting | None = None,
) -> BuiltKit:
    """Build a kit into the chosen folder, or one under output/, and return what was done.

    A file that already has the right bytes is not written again. Raise an error, and write nothing,
    if the layout has errors or a file in the way may not be replaced.
    """
    folder = chosen_folder or usual_folder_of(source.path)
    contents = KitContents(source, progress, game_printing=game_printing)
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
            refuse_another_kit(earlier_manifest, source, folder, is_chosen)
        earlier_digests = earlier_manifest.files if earlier_manifest else {}
        changes = plan_changes(folder, new_files, earlier_digests, inputs)
        replacements = {name: new_files[name] for name in changes.replaced}
        removals = dict.fromkeys(changes.removed)
        manifest = manifest_bytes(event_file, games_of(source), folder, new_files)
        replace_files({**replacements, **removals, MANIFEST: manifest})
    remove_emptied_folders(folder, changes.removed)
    if event_file and contents.last_pad_number:
        count_pads_of_kit(event_file, contents.last_pad_number)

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


def usual_folder_of(source_file: Path) -> Path:
    """Return the folder that an event's or a game's kit is built into, unless another is chosen."""
    return OUTPUT_FOLDER / slug(source_file.stem)


def _inputs_outside(folder: Path, inputs: Iterable[Path]) -> list[Path]:
    """Return the inputs that are neither in this folder nor shipped with Scorepad."""
    own_files = (path for path in inputs if not is_shipped(path))
    return [path for path in own_files if not path.resolve().is_relative_to(folder)]
