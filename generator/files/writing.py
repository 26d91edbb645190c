"""Writes that either happen whole or not at all."""

import errno
import os
import re
import shutil
import stat
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from uuid import uuid4

from generator.files.errors import ScorepadError, reason
from generator.files.file_names import distinct_slugs as distinct_slugs
from generator.files.file_names import slug as slug
from generator.files.interruptions import allow_interruption, holding_interruptions
from generator.files.locking import locked

Changes = Mapping[str, bytes | None]
"""Each file's new content, or None to remove it."""

_TEMPORARY = re.compile(r"\.scorepad-[0-9a-f]{32}")
_HELD_OPEN = (5, 32, 33)
"""Windows' errors for a file that a virus scanner or an indexer has open."""
_UNSUPPORTED = (errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL, errno.EPERM)
_MENDS = {
    errno.EACCES: "Close the file if it is open, or name a place where you may write.",
    errno.ENOSPC: "Make room, or name another place.",
}
_PAUSES = (0.05, 0.1, 0.2, 0.4, 0.8, 1.6)


def refuse_read_only(target: Path) -> None:
    """A rename would get past the file's own protection."""
    if target.is_file() and not (
        target.stat().st_mode & stat.S_IWUSR and os.access(target, os.W_OK)
    ):
        raise ScorepadError(
            f"{target}: It is read-only, so it is not replaced. Unlock it, or name another place."
        )


def make_private_folder(folder: Path) -> None:
    """Make a folder that other users cannot read and that git ignores, unless it is there."""
    with suppress(OSError):  # writing in it will name the cause
        folder.mkdir(mode=0o700)
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")


@contextmanager
def writing_in(folder: Path, inner: Iterable[str] = ()) -> Iterator[Callable[[Changes], None]]:
    """Have the folder to ourselves, so that what is read there still holds when it is written.

    It gives the function that makes changes: all of them or, if anything fails, none.
    `inner` names the folders in it that are written to as well.
    """
    with holding_interruptions(), ExitStack() as stack:
        with _naming(folder):
            folder.mkdir(parents=True, exist_ok=True)
        for place in filter(Path.is_dir, [folder, *(folder / name for name in inner)]):
            with _naming(place):
                stack.enter_context(locked(place))
                # What a killed run left.
                _remove(*(path for path in place.iterdir() if _TEMPORARY.fullmatch(path.name)))
        yield partial(_change, folder)


def _change(folder: Path, changes: Changes) -> None:
    # Each file is made beside its place, with a copy of the one it replaces. So it is never
    # missing, whenever we are stopped, and no temporary folder lends it its permissions.
    steps = []
    try:
        for name, data in changes.items():
            allow_interruption()
            with _naming(folder / name):
                target = folder / name if data is None else Path(os.path.realpath(folder / name))
                new, old = (target.with_name(f".scorepad-{uuid4().hex}") for _ in range(2))
                steps.append((name, target, new, old))
                _prepare(target, new, old, data or b"")
        with ExitStack() as undo:
            for name, target, new, old in steps:
                undo.callback(_put_back, target, new, old)
                with _naming(folder / name):
                    if changes[name] is None:
                        _patiently(target.unlink)
                    else:
                        _patiently(partial(new.replace, target))
                allow_interruption()
            undo.pop_all()
    finally:
        for _, _, new, old in steps:
            _remove(new, old)


def _prepare(target: Path, new: Path, old: Path, data: bytes) -> None:
    if target.exists() and not target.is_file():
        raise OSError(0, "it is a folder or a device, not a file")
    refuse_read_only(target)
    target.parent.mkdir(exist_ok=True)
    with new.open("xb") as stream:
        if target.exists():
            old.touch(0o600)
            shutil.copyfile(target, old)
            with _unless_unsupported():
                shutil.copymode(target, new)
                shutil.copystat(target, old)
        stream.write(data)
        stream.flush()
        with _unless_unsupported():
            os.fsync(stream.fileno())


@contextmanager
def _unless_unsupported() -> Iterator[None]:
    """Skip a step that this kind of folder cannot do, such as setting permissions on a share."""
    try:
        yield
    except OSError as error:
        if error.errno not in _UNSUPPORTED:
            raise


def _put_back(target: Path, new: Path, old: Path) -> None:
    if not (new.exists() and target.exists()):  # or else it was never touched
        if old.exists():
            _patiently(partial(old.replace, target))
        else:
            _remove(target)


def _patiently(step: Callable[[], object]) -> object:
    for pause in _PAUSES:
        try:
            return step()
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN:
                raise
            time.sleep(pause)
    return step()


def _remove(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        mend = _MENDS.get(error.errno or 0, "Name another place.")
        raise ScorepadError(
            f"{path}: Cannot write it: {reason(error)}. Nothing was changed. {mend}"
        ) from None
