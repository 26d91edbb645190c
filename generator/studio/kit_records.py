"""Keeps what a build said about a kit, which the kit's own files do not tell, in .scorepad/."""

from pathlib import Path

from pydantic import BaseModel, ValidationError

from generator.event.format import PaperName
from generator.files.reading import MB, read_bytes
from generator.files.writing import make_private_folder, writing_in
from generator.studio.stored_state import STUDIO_FOLDER

_LARGEST_RECORD = 10 * MB


class RecordedFile(BaseModel):
    """This is a file that was made, with the line that describes it."""

    name: str
    about: str
    warnings: list[str] = []


class KitRecord(BaseModel):
    """This is what the studio knows of its last build in one folder."""

    manifest_digest: str = ""
    """A build outside the studio that changes the kit also changes this."""
    files: list[RecordedFile] = []
    warnings: list[str] = []
    reprints: list[RecordedFile] = []
    """These files of more pads were made for any build. They are directly under output/."""
    pads: int | None = None
    paper: PaperName | None = None
    """A game's kit was built with this many pads, and on this paper."""


def read_kit_record(kit_folder: Path) -> KitRecord:
    """Return a kit's record. It is empty if it is missing or damaged, since a build remakes it."""
    path = _path_of_record(kit_folder)
    if not path.exists():
        return KitRecord()
    try:
        return KitRecord.model_validate_json(read_bytes(path, _LARGEST_RECORD))
    except ValidationError:
        return KitRecord()


def write_kit_record(kit_folder: Path, record: KitRecord) -> None:
    make_private_folder(STUDIO_FOLDER)
    with writing_in(STUDIO_FOLDER) as replace_files:
        replace_files({_path_of_record(kit_folder).name: record.model_dump_json().encode()})


def _path_of_record(kit_folder: Path) -> Path:
    return STUDIO_FOLDER / f"kit-{kit_folder.name}.json"
