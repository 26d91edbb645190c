"""Lets one run at a time write in a folder."""

import errno
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from generator.files.errors import ScorepadError
from generator.files.interruptions import allow_interruption

if TYPE_CHECKING:
    from filelock import BaseFileLock

_LOCK = ".scorepad-lock"
_MARKER = ".scorepad-busy"
# What a network folder answers when it has no locks.
_NO_LOCKS = (errno.ENOLCK, errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL)
# No write takes this many seconds, but a marker from a computer that crashed would stay forever.
_LONGEST_WAIT = 60
_SECONDS_BETWEEN_INTERRUPTIONS = 0.1


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Hold a folder's lock. Where the system has no locks, a marker file stands in for one."""
    from filelock import FileLock, SoftFileLock  # slow to import

    lock: BaseFileLock = FileLock(folder / _LOCK)
    try:
        _wait_for(lock)
    except OSError as error:
        if error.errno not in _NO_LOCKS:
            raise
        lock = SoftFileLock(folder / _MARKER)
        _wait_for(lock)
    try:
        yield
    finally:
        with suppress(OSError):  # Windows deletes it on release, and not before
            (folder / _LOCK).unlink()
        lock.release()


def _wait_for(lock: "BaseFileLock") -> None:
    deadline = time.monotonic() + _LONGEST_WAIT
    while time.monotonic() < deadline:
        with suppress(TimeoutError):
            lock.acquire(timeout=_SECONDS_BETWEEN_INTERRUPTIONS)
            return
        allow_interruption()
    raise ScorepadError(
        f"{lock.lock_file}: Another run of Scorepad is writing in this folder. Nothing was "
        "changed. Wait for it to end or, if none is running, delete this file."
    )
