"""Building a kit into a folder, whole or not at all."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from generator.drawing.fonts import blaming
from generator.drawing.pdf import previews
from generator.event.loading import Event, load_source
from generator.files.errors import ScorepadError
from generator.files.progress import Progress, silent
from generator.files.reading import MB, read_bytes
from generator.files.shipped import find
from generator.files.writing import refuse_inputs, writing_in
from generator.game.game import Game
from generator.kit.contents import Contents
from generator.kit.manifest import MANIFEST, digest, manifest_of, read_manifest
from generator.printing.print_order import KitFile

_PREVIEWS = "preview"
_LARGEST_FILE = 2000 * MB


@dataclass(frozen=True)
class Kit:
    files: list[KitFile]
    previews: list[str]
    removed: list[str]
    left: list[str]
    """Files of an earlier build that are no longer wanted, but that someone has changed."""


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
    with blaming(contents.inputs):
        files = contents.files()
    pictures = dict(_previews(files, progress)) if preview else {}
    data = {file.name: file.data for file in files} | pictures
    with writing_in(folder) as replace_files:
        earlier = manifest.files if (manifest := read_manifest(folder)) else {}
        dropped = [name for name in earlier if name not in data and (folder / name).is_file()]
        for name in [*data, *dropped]:
            refuse_inputs(folder / name, contents.inputs)
        _refuse_others_files(folder, data, earlier)
        removed = [name for name in dropped if _digest_at(folder / name) == earlier[name]]
        replace_files(data | dict.fromkeys(removed) | {MANIFEST: manifest_of(source, folder, data)})
        if any(name.startswith(f"{_PREVIEWS}/") for name in removed):
            with suppress(OSError):  # it still holds something
                (folder / _PREVIEWS).rmdir()
    return Kit(files, list(pictures), removed, [name for name in dropped if name not in removed])


def _previews(files: list[KitFile], progress: Progress) -> Iterator[tuple[str, bytes]]:
    for done, file in enumerate(files):
        progress("Drawing previews", done / len(files))
        if file.name.endswith(".pdf"):
            for number, picture in enumerate(previews(file.data, file.repeats_after), 1):
                yield f"{_PREVIEWS}/{file.name.removesuffix('.pdf')}-{number:02}.png", picture


def _digest_at(path: Path) -> str:
    return digest(read_bytes(path, _LARGEST_FILE))


def _refuse_others_files(
    folder: Path, data: Mapping[str, bytes], earlier: Mapping[str, str]
) -> None:
    for name, content in data.items():
        path = folder / name
        if not path.is_file() or (name in earlier and path.suffix != ".xlsx"):
            continue
        if _digest_at(path) not in (earlier.get(name), digest(content)):
            whose = "It has changed since it was built, and may hold cards"
            raise ScorepadError(
                f"{path}: {whose if name in earlier else 'No earlier build of this kit wrote it'}, "
                "so it is not replaced. Move or rename it, or build elsewhere with -o."
            )
