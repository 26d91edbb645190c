"""Defines a desk as it is stored. Users have such files, so the names of the fields must stay."""

from typing import Literal

from pydantic import BaseModel, Field

from generator.checking.player_records import RankBy
from generator.files.digests import fingerprint_of

DESK_VERSION = 1
STORED_NAME = r"^([0-9a-f]{12})-([a-z0-9.-]+)$"
"""A card file is stored under the fingerprint of its bytes, and a plain form of its name."""


class DeskChoice(BaseModel, frozen=True, extra="forbid"):
    """Names a desk by its game's file and its event's, as `lasting_name` spells them."""

    game: str
    """At an event this is only the file's stem, which stays if the event gets a copy of its own."""
    event: str | None = None


class CardFile(BaseModel, frozen=True, extra="forbid"):
    """Describes one file that was dropped on a desk."""

    name: str
    stored_as: str = Field(pattern=STORED_NAME)

    @property
    def fingerprint(self) -> str:
        fingerprint, _, _ = self.stored_as.partition("-")
        return fingerprint


class Step(BaseModel, frozen=True, extra="forbid"):
    """Describes one change to how the files are read. Each action is an option of `check`."""

    action: Literal["map", "skip", "set", "accept"]
    file: str = ""
    """This is empty for a step that is about no one file, such as what a heading's words mean."""
    worksheet: str = ""
    place: str = ""
    """This is a heading, or a place such as "row 5". If it is empty, all of the sheet is meant."""
    text: str = ""
    """This is what the cell is set to, or what the heading means."""
    topics: tuple[str, ...] = ()
    """These are the kinds of question that were accepted, so that any other is still asked."""

    @property
    def source(self) -> str:
        return f"{self.file} [{self.worksheet}]" if self.worksheet else self.file

    @property
    def subject(self) -> str:
        """Return the heading or the place with its source, as `check` takes it."""
        return ", ".join(filter(None, [self.source, self.place]))


class Basis(BaseModel, frozen=True, extra="forbid"):
    """Records what one worksheet held when a decision about it was made."""

    file: str
    fingerprint: str
    """This is the whole file's. As long as it matches, nothing else needs to be compared."""
    worksheet: str = ""
    rows: tuple[int, ...] | None = None
    """These are the rows that matter, counted from 0. None means all of them."""
    contents: str = ""
    """This is the fingerprint of those rows. Without it, any version of the file will do."""


class Decision(BaseModel, frozen=True, extra="forbid"):
    """Holds one answer or correction, which is listed and undone as a whole."""

    words: str
    about: str = ""
    """This says where, as in "north.csv, row 5"."""
    steps: tuple[Step, ...] = Field(min_length=1)
    bases: tuple[Basis, ...]

    @property
    def key(self) -> str:
        """Return the name by which the page refers to this decision."""
        return fingerprint_of(self.model_dump_json().encode())


class Desk(BaseModel, extra="forbid"):
    """Holds the contents of a desk.json."""

    version: int = Field(ge=1, le=DESK_VERSION)
    choice: DeskChoice
    rank_by: RankBy = "best"
    files: list[CardFile]
    decisions: list[Decision]
    """The oldest comes first."""

    @classmethod
    def empty(cls, choice: DeskChoice) -> "Desk":
        return cls(version=DESK_VERSION, choice=choice, files=[], decisions=[])

    @property
    def files_stamp(self) -> str:
        """Return a value that differs as soon as any file is added, replaced or removed."""
        return fingerprint_of(*(file.model_dump_json().encode() for file in self.files))

    def file_named(self, name: str) -> CardFile | None:
        return next((file for file in self.files if file.name == name), None)

    def add_decision(self, decision: Decision) -> None:
        """Make a decision the latest one. If it was made before, it is still listed only once."""
        self.decisions = [earlier for earlier in self.decisions if earlier != decision]
        self.decisions.append(decision)
