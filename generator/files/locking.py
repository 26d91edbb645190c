"""Lets one run at a time write in a folder."""

import errno
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from generator.files.errors import ScorepadError
from generator.files.interruptions import allow_interruption
from generator.files.message_words import quoted
from generator.files.messages import Message, in_file_or_form

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LOCK_FILE = ".scorepad-lock"
_MARKER_FILE = ".scorepad-busy"
# A network folder gives one of these errors when it has no locks.
_NO_LOCK_ERRORS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)
# No write takes this many seconds, but a marker from a computer that crashed would stay forever.
_MOST_SECONDS_TO_WAIT = 60
_SECONDS_BETWEEN_INTERRUPTIONS = 0.1


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold a folder's lock. Where the system has no locks, a marker file stands in for one.

    Wait up to a minute for another run to let go of it, and then raise ScorepadError.
    """
    from filelock import FileLock, SoftFileLock  # slow to import

    lock: BaseFileLock = FileLock(folder / _LOCK_FILE)
    try:
        _wait_for(lock)
    except OSError as error:
        if error.errno not in _NO_LOCK_ERRORS:
            raise
        lock = SoftFileLock(folder / _MARKER_FILE)
        _wait_for(lock)
    try:
        yield
    finally:
        # Windows refuses this, and deletes the file on release instead.
        with suppress(OSError):
            (folder / _LOCK_FILE).unlink()
        lock.release()


def _wait_for(lock: "BaseFileLock") -> None:
    """Take a lock as soon as it is free, or raise an error. Ctrl-C ends the wait."""
    deadline = time.monotonic() + _MOST_SECONDS_TO_WAIT
    while time.monotonic() < deadline:
        with suppress(TimeoutError):
            lock.acquire(timeout=_SECONDS_BETWEEN_INTERRUPTIONS)
            return
        allow_interruption()
    lock_file = Path(lock.lock_file)
    folder_name = quoted(lock_file.parent.name)
    cause = in_file_or_form(
        f"{lock_file}: Another run of Scorepad is writing in this folder.",
        f"Another run of Scorepad is writing in the folder {folder_name}.",
    )
    what_to_delete = in_file_or_form("this file", f"the hidden file {lock_file.name} there")
    mend = f"Wait for it to end or, if none is running, delete {what_to_delete}."
    raise ScorepadError(Message(f"{cause} Nothing was changed.", mend))
