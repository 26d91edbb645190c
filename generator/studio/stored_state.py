"""What the studio keeps between runs, in .scorepad/ in its folder."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from generator.files.errors import ScorepadError
from generator.files.reading import MB, read_bytes
from generator.files.writing import make_private_folder, writing_in

FILE = Path(".scorepad") / "studio.json"


class Draft(BaseModel, frozen=True):
    text: str
    base: str
    """The digest of the text on disk that it was made from."""


class Memory(BaseModel):
    port: int = Field(default=0, ge=0, le=65535)
    token: str = Field(default="", pattern="^([0-9a-f]{32})?$")
    """With the port, so that a tab which is still open finds the next studio."""
    drafts: dict[str, Draft] = {}
    """Unsaved text, by file."""
    serials: dict[str, int] = {}
    """Release 1.2 counted reprinted pads here. They are kept for `kit.pad_numbers` to read."""


def recall() -> Memory:
    if not FILE.exists():
        return Memory()
    try:
        return Memory.model_validate_json(read_bytes(FILE, 100 * MB))
    except ValidationError:
        raise ScorepadError(
            f"{FILE}: It is damaged. It holds the studio's unsaved text: copy out any that you "
            "need, then delete it."
        ) from None


@contextmanager
def remembering() -> Iterator[Memory]:
    """Under the studio's one lock, which holds for a second studio in this folder too."""
    make_private_folder(FILE.parent)
    with writing_in(FILE.parent) as replace_files:
        yield (memory := recall())
        replace_files({FILE.name: memory.model_dump_json().encode()})
