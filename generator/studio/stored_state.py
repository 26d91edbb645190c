"""Keeps the studio's address and unsaved text between runs, in .scorepad/ in its folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from generator.files.errors import ScorepadError
from generator.files.reading import MB, read_bytes
from generator.files.writing import make_private_folder, writing_in

STUDIO_FOLDER = Path(".scorepad")
_STATE_FILE = STUDIO_FOLDER / "studio.json"
_LARGEST_STATE_FILE = 100 * MB
"""This holds hundreds of drafts of the largest size."""


class Draft(BaseModel, frozen=True):
    """Holds the unsaved text of one file."""

    text: str
    base: str
    """This is the digest of the text on disk that the draft was made from."""


class StoredState(BaseModel):
    """Holds the contents of studio.json. Users have such files, so its field names must stay."""

    port: int = Field(default=0, ge=0, le=65535)
    token: str = Field(default="", pattern="^([0-9a-f]{32})?$")
    """The port and the token are kept so that a tab which is still open finds the next studio."""
    drafts: dict[str, Draft] = {}
    """This gives the unsaved text, by the name of its file."""
    reminders: dict[str, str] = {}
    """This gives what the designer of a copied game has yet to read again, by its file's name."""
    serials: dict[str, int] = {}
    """Release 1.2 counted reprinted pads here. They are kept for `kit.pad_numbers` to read."""


def read_stored_state() -> StoredState:
    """Return what the studio has stored in this folder, which is empty on its first run."""
    if not _STATE_FILE.exists():
        return StoredState()
    try:
        return StoredState.model_validate_json(read_bytes(_STATE_FILE, _LARGEST_STATE_FILE))
    except ValidationError:
        raise ScorepadError(
            f"{_STATE_FILE}: It is damaged. It holds the studio's unsaved text: copy out any that "
            "you need, then delete it."
        ) from None


@contextmanager
def changing_stored_state() -> Iterator[StoredState]:
    """Give the stored state to be changed in place, and write it back unless an error is raised.

    This takes the studio's one lock, which also holds for a second studio in the same folder.
    """
    make_private_folder(_STATE_FILE.parent)
    with writing_in(_STATE_FILE.parent) as replace_files:
        state = read_stored_state()
        yield state
        replace_files({_STATE_FILE.name: state.model_dump_json().encode()})
