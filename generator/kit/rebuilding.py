"""Decides which files of an earlier build a new one replaces, removes or must keep."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.event.event import Event
from generator.files.digests import digest, digest_at
from generator.files.errors import ScorepadError
from generator.files.message_words import quoted
from generator.files.messages import Message, in_file_or_form, path_name
from generator.files.shipped import SourceKind, is_shipped
from generator.game.game import Game
from generator.game.provenance import provenance_at
from generator.kit.manifest import Manifest, listed_digest, source_path
from generator.kit.ownership import is_replaceable, refuse_inputs, refuse_to_replace


class FolderChanges(NamedTuple):
    """These are the names of the files that a build replaces, and of the others in `BuiltKit`."""

    replaced: list[str]
    kept_entry_sheets: list[str]
    removed: list[str]
    edited_leftovers: list[str]


def refuse_another_kit(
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
        name = their_source.stem if is_shipped(their_source) else path_name(their_source)
        subject = in_file_or_form(f"{folder}: It", f"The output folder {quoted(folder.name)}")
        cause = f"{subject} holds the kit of the {noun} {name}, which this build would delete."
        mend = in_file_or_form("Name another folder with -o.", "Rename or move that folder.")
        raise ScorepadError(Message(cause, mend))


def plan_changes(
    folder: Path,
    new_files: Mapping[str, bytes],
    earlier_digests: Mapping[str, str],
    inputs: list[Path],
) -> FolderChanges:
    """Decide which files a build replaces and removes, or raise an error if one may not be.

    Nothing is written here. A typed-in entry sheet is kept, and so is an edited file that is no
    longer part of the kit. A file that already has the right bytes is in none of the lists.
    """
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
    return FolderChanges(replaced, kept_entry_sheets, removed, edited_leftovers)


def _is_entry_sheet_in_use(path: Path) -> bool:
    """Tell whether a file is a kit's entry sheet that may have cards typed in it."""
    if path.suffix != ".xlsx" or is_replaceable(path):
        return False
    return bool(listed_digest(path) or provenance_at(path))


def remove_emptied_folders(folder: Path, removed_files: Iterable[str]) -> None:
    """Remove each inner folder of a kit, such as preview/, that has lost its last file."""
    inner_folders = {(folder / name).parent for name in removed_files} - {folder}
    for inner_folder in inner_folders:
        # This fails if the folder still holds something.
        with suppress(OSError):
            inner_folder.rmdir()
