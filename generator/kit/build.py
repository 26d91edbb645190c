"""Building a kit into a folder, whole or not at all."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from generator.drawing.pdf import page_count, picture_of
from generator.event.loading import Event, games_of, load_source
from generator.files.errors import Fault, ScorepadError
from generator.files.file_names import slug
from generator.files.progress import Progress, silent
from generator.files.reading import read_bytes
from generator.files.shipped import find, is_shipped
from generator.files.writing import writing_in
from generator.game.game import Game
from generator.game.provenance import provenance_at, unstamped
from generator.kit.contents import KitContents
from generator.kit.kit_file import KitFile
from generator.kit.manifest import (
    LARGEST_FILE,
    MANIFEST,
    PREVIEWS,
    SITE,
    Manifest,
    digest,
    digest_at,
    listed_digest,
    manifest_of,
    path_of,
    read_manifest,
)
from generator.kit.outputs import OUTPUT
from generator.kit.ownership import is_replaceable, refuse_inputs, refuse_to_replace


@dataclass(frozen=True)
class Kit:
    folder: Path
    files: list[KitFile]
    previews: list[str]
    kept: list[str]
    """Entry sheets that someone has typed in, which are not written."""
    removed: list[str]
    left: list[str]
    """Files of an earlier build that are no longer wanted, but that someone has changed."""
    warnings: list[Fault]
    outside: list[Path]
    """What was read from outside the event's folder."""


def build(source: Game | str | Path, folder: str | Path, *, preview: bool = False) -> list[Path]:
    """Build the kit of an event or a game into a folder, and return the files written."""
    loaded = (
        source if isinstance(source, Game) else load_source(find(source, "events", "rulesets").path)
    )
    kit = build_kit(loaded, Path(folder), preview)
    names = [*(file.name for file in kit.files), *kit.previews, MANIFEST]
    return [Path(folder) / name for name in names if name not in kit.kept]


def build_kit(
    source: Game | Event,
    chosen: Path | None = None,
    preview: bool = False,
    progress: Progress = silent,
) -> Kit:
    """Into the `chosen` folder, or one under output/."""
    folder = chosen or OUTPUT / slug(source.path.stem)
    contents = KitContents(source, progress)
    files = contents.files()
    warnings, inputs = contents.proof.finish(), list(dict.fromkeys(contents.proof.inputs))
    pictures = dict(_previews(files, folder, progress)) if preview else {}
    data = {file.name: file.data for file in files} | pictures
    event_file = source.path if isinstance(source, Event) else None
    with writing_in(folder, inner=(SITE, PREVIEWS)) as replace_files:
        if manifest := read_manifest(folder):
            _refuse_another_kit(manifest, source, folder, is_chosen=bool(chosen))
        earlier = manifest.files if manifest else {}
        dropped = [name for name in earlier if name not in data and (folder / name).is_file()]
        for name in [*data, *dropped]:
            refuse_inputs(folder / name, inputs)
        changed = [name for name in data if digest_at(folder / name) != digest(data[name])]
        kept = [name for name in changed if _is_entry_sheet_in_use(folder / name)]
        replaced = [name for name in changed if name not in kept]
        for name in replaced:
            refuse_to_replace(folder / name, inputs)
        removed = [name for name in dropped if digest_at(folder / name) == earlier[name]]
        replace_files(
            {name: data[name] for name in replaced}
            | dict.fromkeys(removed)
            | {MANIFEST: manifest_of(event_file, games_of(source), inputs, folder, data)}
        )
    for inner in {(folder / name).parent for name in removed} - {folder}:
        with suppress(OSError):  # it still holds something
            inner.rmdir()
    left = [name for name in dropped if name not in removed]
    home = source.path.resolve().parent
    outside = [
        path for path in inputs if not (is_shipped(path) or path.resolve().is_relative_to(home))
    ]
    return Kit(folder, files, list(pictures), kept, removed, left, warnings, outside)


def _previews(
    files: list[KitFile], folder: Path, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    """A file that looks as the last build made it keeps its pictures."""
    earlier: Mapping[str, str] = manifest.files if (manifest := read_manifest(folder)) else {}

    def as_built(name: str) -> bytes:
        data = read_bytes(folder / name, LARGEST_FILE) if (folder / name).is_file() else b""
        return data if digest(data) == earlier.get(name) else b""

    for done, file in enumerate(file for file in files if file.name.endswith(".pdf")):
        progress("Drawing previews", done / len(files))
        stem = f"{PREVIEWS}/{file.name.removesuffix('.pdf')}"
        drawn = {n: as_built(n) for n in earlier if re.fullmatch(rf"{stem}-\d\d+\.png", n)}
        if drawn and all(drawn.values()) and unstamped(as_built(file.name)) == unstamped(file.data):
            yield from drawn.items()
        else:
            for page in range(page_count(file.data))[: file.repeats_after]:
                yield f"{stem}-{page + 1:02}.png", picture_of(file.data, page)


def _refuse_another_kit(
    manifest: Manifest, source: Game | Event, folder: Path, is_chosen: bool
) -> None:
    """A source may have moved, or be one's own copy of a shipped one."""
    theirs = path_of(manifest.source, "events" if manifest.event else "rulesets", folder)
    is_namesake = theirs.is_file() and not is_shipped(theirs) and not theirs.samefile(source.path)
    if bool(manifest.event) != isinstance(source, Event) or (is_namesake and not is_chosen):
        name = theirs.stem if is_shipped(theirs) else theirs
        raise ScorepadError(
            f"{folder}: It holds the kit of the {'event' if manifest.event else 'game'} {name}, "
            "which this build would delete. Name another folder with -o."
        )


def _is_entry_sheet_in_use(path: Path) -> bool:
    """Tell whether a kit's entry sheet may have cards typed in it."""
    is_entry_sheet = path.suffix == ".xlsx" and not is_replaceable(path)
    return is_entry_sheet and bool(listed_digest(path) or provenance_at(path))
