"""Keeps each desk in a folder under .scorepad/cards/: its record, and a copy of each card file."""

import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from generator.checking.reading.opening import MAX_BYTES
from generator.files.digests import fingerprint_of
from generator.files.errors import ScorepadError
from generator.files.file_names import slug
from generator.files.reading import MB, read_bytes
from generator.files.writing import make_private_folder, writing_in
from generator.studio.cards.desk import (
    DESK_VERSION,
    STORED_NAME,
    CardFile,
    Decision,
    Desk,
    DeskChoice,
)

_Model = TypeVar("_Model", bound=BaseModel)

_DESKS_FOLDER = Path(".scorepad") / "cards"
_RECORD = "desk.json"
_LARGEST_RECORD = 100 * MB
_MOST_BYTES_ON_A_DESK = 8 * MAX_BYTES
"""A check holds all of a desk's files in memory."""


class DamagedDeskError(ScorepadError):
    """A desk's record cannot be read. `recover_desk` saves what it can."""


@dataclass
class OpenDesk:
    """Holds a desk that is being read or changed, and the files that are yet to be written."""

    desk: Desk
    new_data: dict[str, bytes] = field(default_factory=dict)

    def data_of(self, file: CardFile) -> bytes:
        """Return a card file's bytes, or raise an error unless they are those that were dropped."""
        if file.stored_as in self.new_data:
            return self.new_data[file.stored_as]
        with suppress(ScorepadError):
            data = read_bytes(_folder_of(self.desk.choice) / file.stored_as, MAX_BYTES)
            if fingerprint_of(data) == file.fingerprint:
                return data
        raise ScorepadError(
            f"The studio's copy of {file.name} is damaged or gone. Add that file again. "
            "Your decisions about it are kept."
        )

    def put_file(self, name: str, data: bytes) -> None:
        """Add a file to the desk, in the place of any that has this name."""
        others = [file for file in self.desk.files if file.name != name]
        if len(data) + sum(map(self._size_of, others)) > _MOST_BYTES_ON_A_DESK:
            raise ScorepadError(
                f"With {name}, the files would pass the limit of {_MOST_BYTES_ON_A_DESK // MB} MB. "
                "Remove some first."
            )
        typed = PurePath(name)
        plain_name = f"{slug(typed.stem)}.{slug(typed.suffix, 'csv')}"
        file = CardFile(name=name, stored_as=f"{fingerprint_of(data)}-{plain_name}")
        self.new_data[file.stored_as] = data
        files_by_name = {each.name: each for each in self.desk.files}
        self.desk.files = list((files_by_name | {name: file}).values())

    def _size_of(self, file: CardFile) -> int:
        path = _folder_of(self.desk.choice) / file.stored_as
        return path.stat().st_size if path.is_file() else 0


def stamp_of_desk(choice: DeskChoice) -> str:
    """Return a value that differs as soon as a desk is changed, in any tab."""
    return fingerprint_of(_record_in(_folder_of(choice)) or b"")


def desks_in_use() -> list[Desk]:
    """Return every readable desk that has files or decisions, the last one changed first."""
    records = _DESKS_FOLDER.glob(f"*/{_RECORD}")
    desks = []
    for record in sorted(records, key=lambda path: path.stat().st_mtime_ns, reverse=True):
        # A damaged desk says so when it is chosen.
        with suppress(ScorepadError, ValidationError):
            desks.append(Desk.model_validate_json(read_bytes(record, _LARGEST_RECORD)))
    return [desk for desk in desks if desk.files or desk.decisions]


def read_desk(choice: DeskChoice) -> OpenDesk:
    """Return a desk as it is stored, which is empty if it has never been used."""
    folder = _folder_of(choice)
    record = _record_in(folder)
    if record is None and not _stored_files_in(folder):
        return OpenDesk(Desk.empty(choice))
    with suppress(ValidationError):
        desk = Desk.model_validate_json(record or b"")
        if desk.choice == choice:
            return OpenDesk(desk)
    version = _readable_part_of(record).get("version")
    if isinstance(version, int) and version > DESK_VERSION:
        raise ScorepadError(
            "These cards were last checked with a newer Scorepad. Use that one to go on. "
            "Nothing has been changed."
        )
    raise DamagedDeskError(
        "The studio's list of these files and decisions is damaged. Nothing has been deleted."
    )


@contextmanager
def changing_desk(choice: DeskChoice) -> Iterator[OpenDesk]:
    """Give a desk to be changed in place, and write it back whole unless an error is raised.

    The lock also holds for a second studio in the same folder.
    """
    make_private_folder(_DESKS_FOLDER.parent)
    with writing_in(_folder_of(choice)) as replace_files:
        opened = read_desk(choice)
        stored_before = {file.stored_as for file in opened.desk.files}
        yield opened
        unwanted = stored_before - {file.stored_as for file in opened.desk.files}
        gone = dict.fromkeys(unwanted & set(_stored_files_in(_folder_of(choice))))
        # In this order, a crash never leaves the record naming a file that is not there.
        replace_files({**opened.new_data, _RECORD: _record_of(opened.desk), **gone})


def recover_desk(choice: DeskChoice) -> Path | None:
    """Rebuild a damaged record from its whole entries, and from the files that lie beside it.

    Return the path under which the damaged record is kept, or None if there was none.
    """
    folder = _folder_of(choice)
    with writing_in(folder) as replace_files:
        with suppress(DamagedDeskError):
            read_desk(choice)
            return None
        record = _record_in(folder) or b""
        readable = _readable_part_of(record)
        desk = Desk.empty(choice)
        desk.decisions = _valid_entries(Decision, readable.get("decisions"))
        desk.files = _valid_entries(CardFile, readable.get("files"))
        if readable.get("rank_by") in ("total", "wins"):
            desk.rank_by = readable["rank_by"]
        listed = {file.stored_as for file in desk.files}
        for stored_as, plain_name in _stored_files_in(folder).items():
            if stored_as not in listed:
                name = stored_as if desk.file_named(plain_name) else plain_name
                desk.files.append(CardFile(name=name, stored_as=stored_as))
        kept_as = f"damaged-{fingerprint_of(record)}.json"
        replace_files({kept_as: record, _RECORD: _record_of(desk)})
    return folder / kept_as


def _folder_of(choice: DeskChoice) -> Path:
    return _DESKS_FOLDER / fingerprint_of(choice.game.encode(), (choice.event or "").encode())


def _record_in(folder: Path) -> bytes | None:
    path = folder / _RECORD
    return read_bytes(path, _LARGEST_RECORD) if path.exists() else None


def _record_of(desk: Desk) -> bytes:
    return desk.model_dump_json(indent=1).encode()


def _stored_files_in(folder: Path) -> dict[str, str]:
    """Return the plain name of each card file in a desk's folder, by the name it is stored as."""
    matches = (re.fullmatch(STORED_NAME, path.name) for path in sorted(folder.glob("*")))
    return {match[0]: match[2] for match in matches if match}


def _readable_part_of(record: bytes | None) -> dict[str, Any]:
    """Return as much of a record as is JSON, even if its end is cut off or zeroed."""
    text = (record or b"").rstrip(b"\0")
    if not text.lstrip().startswith(b"{"):
        return {}
    with suppress(ValueError):
        return dict(from_json(text))
    try:
        data = dict(from_json(text, allow_partial=True))
    except ValueError:
        return {}
    # A decision that was cut short may look whole, and yet lack what ties it to its cells.
    if isinstance(data.get("decisions"), list):
        data["decisions"] = data["decisions"][:-1]
    return data


def _valid_entries(model: type[_Model], entries: object) -> list[_Model]:
    valid = []
    for entry in entries if isinstance(entries, list) else ():
        with suppress(ValidationError):
            valid.append(model.model_validate(entry))
    return valid
