"""Building a kit into a folder, whole or not at all."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from generator.drawing.pdf import page_count, picture_of
from generator.event.loading import Event, load_source
from generator.files.errors import Fault, ScorepadError
from generator.files.progress import Progress, silent
from generator.files.reading import read_bytes
from generator.files.shipped import find, is_shipped
from generator.files.writing import refuse_inputs, writing_in
from generator.game.game import Game
from generator.kit.contents import Contents
from generator.kit.manifest import (
    LARGEST_FILE,
    MANIFEST,
    digest,
    digest_at,
    manifest_of,
    read_manifest,
)
from generator.printing.print_order import KitFile

_PREVIEWS = "preview"


@dataclass(frozen=True)
class Kit:
    files: list[KitFile]
    previews: list[str]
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
    return [Path(folder) / name for name in names]


def build_kit(
    source: Game | Event, folder: Path, preview: bool = False, progress: Progress = silent
) -> Kit:
    contents = Contents(source, progress)
    files = contents.files()
    warnings, inputs = contents.proof.finish(), list(dict.fromkeys(contents.proof.inputs))
    pictures = dict(_previews(files, folder, progress)) if preview else {}
    data = {file.name: file.data for file in files} | pictures
    with writing_in(folder) as replace_files:
        earlier = manifest.files if (manifest := read_manifest(folder)) else {}
        dropped = [name for name in earlier if name not in data and (folder / name).is_file()]
        for name in [*data, *dropped]:
            refuse_inputs(folder / name, inputs)
        _refuse_others_files(folder, data, earlier)
        removed = [name for name in dropped if digest_at(folder / name) == earlier[name]]
        changed = {
            name: content
            for name, content in data.items()
            if digest_at(folder / name) != digest(content)
        }
        manifest_data = manifest_of(source, inputs, folder, data)
        replace_files(changed | dict.fromkeys(removed) | {MANIFEST: manifest_data})
        for inner in {(folder / name).parent for name in removed} - {folder}:
            with suppress(OSError):  # it still holds something
                inner.rmdir()
    left = [name for name in dropped if name not in removed]
    home = source.path.resolve().parent
    outside = [
        path for path in inputs if not (is_shipped(path) or path.resolve().is_relative_to(home))
    ]
    return Kit(files, list(pictures), removed, left, warnings, outside)


def _previews(
    files: list[KitFile], folder: Path, progress: Progress
) -> Iterator[tuple[str, bytes]]:
    """A file that is as the last build made it keeps its pictures."""
    earlier = manifest.files if (manifest := read_manifest(folder)) else {}
    for done, file in enumerate(file for file in files if file.name.endswith(".pdf")):
        progress("Drawing previews", done / len(files))
        stem = f"{_PREVIEWS}/{file.name.removesuffix('.pdf')}"
        own = [name for name in earlier if re.fullmatch(rf"{stem}-\d\d+\.png", name)]
        is_same = own and earlier.get(file.name) == digest(file.data)
        if is_same and all(digest_at(folder / name) == earlier[name] for name in own):
            yield from ((name, read_bytes(folder / name, LARGEST_FILE)) for name in own)
        else:
            for page in range(page_count(file.data))[: file.repeats_after]:
                yield f"{stem}-{page + 1:02}.png", picture_of(file.data, page)


def _refuse_others_files(
    folder: Path, data: Mapping[str, bytes], earlier: Mapping[str, str]
) -> None:
    for name, content in data.items():
        path = folder / name
        if not path.is_file() or (name in earlier and path.suffix != ".xlsx"):
            continue
        if digest_at(path) not in (earlier.get(name), digest(content)):
            whose = "It has changed since it was built, and may hold cards"
            raise ScorepadError(
                f"{path}: {whose if name in earlier else 'No earlier build of this kit wrote it'}, "
                "so it is not replaced. Move or rename it, or build elsewhere with -o."
            )
