"""Changes a folder's files all together or, if anything fails, not at all."""

import errno
import os
import re
import shutil
import stat
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from uuid import uuid4

from generator.files.errors import ScorepadError
from generator.files.interruptions import allow_interruption, holding_interruptions
from generator.files.locking import locked
from generator.files.message_words import system_reason
from generator.files.messages import Message, in_file_or_form, path_name

FileChanges = Mapping[str, bytes | None]
"""This gives each file's new content by its name, or None to remove the file."""

_TEMPORARY_NAME = re.compile(r"\.scorepad-[0-9a-f]{32}")
# Windows gives these errors for a file that a virus scanner or an indexer has open.
_HELD_OPEN_ERRORS = (5, 32, 33)
# Such a program soon lets go, so a step is tried again for about three seconds.
_SECONDS_BEFORE_RETRIES = (0.05, 0.1, 0.2, 0.4, 0.8, 1.6)
_UNSUPPORTED_ERRORS = (errno.ENOSYS, errno.ENOTSUP, errno.EOPNOTSUPP, errno.EINVAL, errno.EPERM)
_REMEDIES = {
    errno.EACCES: in_file_or_form(
        "Close the file if it is open, or name a place where you may write.",
        "Close the file if it is open, and see that you may write in its folder.",
    ),
    errno.ENOSPC: in_file_or_form("Make room, or name another place.", "Make room on the disk."),
}
_OTHER_REMEDY = in_file_or_form("Name another place.", "Move away whatever is in its place.")


@dataclass(frozen=True)
class _FileChange:
    """This is the replacement or removal of one file.

    The new file and a backup of the old one are made beside the target. So the target is never
    missing, whenever we are stopped, and no temporary folder lends it its permissions.
    """

    named_path: Path
    """Messages use this path, which may be a link to the target."""
    target: Path
    content: bytes | None
    """This is None if the file is to be removed."""
    new_file: Path
    backup: Path


@contextmanager
def writing_in(
    folder: Path, inner_folders: Iterable[str] = ()
) -> Iterator[Callable[[FileChanges], None]]:
    """Lock a folder, and give a function that makes a set of changes there: all of them, or none.

    What is read in the folder during the block still holds when it is written. `inner_folders`
    names the folders in it that are written to as well. The folder is made if it is missing, and
    the temporary files of a killed run are removed. Ctrl-C is held back during the block, except
    between the steps of a change.
    """
    with holding_interruptions(), ExitStack() as locks:
        with _reporting_failure_at(folder):
            folder.mkdir(parents=True, exist_ok=True)
        inner_paths = [folder / name for name in inner_folders]
        for existing_folder in filter(Path.is_dir, [folder, *inner_paths]):
            with _reporting_failure_at(existing_folder):
                locks.enter_context(locked(existing_folder))
                _remove_what_a_killed_run_left(existing_folder)
        yield partial(_change_all_or_none, folder)


def refuse_read_only(target: Path) -> None:
    """Raise an error if a file is read-only, since a rename would get past that protection."""
    if not target.is_file():
        return
    owner_may_write = target.stat().st_mode & stat.S_IWUSR
    if not (owner_may_write and os.access(target, os.W_OK)):
        cause = f"{path_name(target)}: It is read-only, so it is not replaced."
        mend = in_file_or_form("Unlock it, or name another place.", "Unlock it, or move it away.")
        raise ScorepadError(Message(cause, mend))


def make_private_folder(folder: Path) -> None:
    """Make a folder that other users cannot read and that git ignores, unless it is there.

    A failure is ignored.
    """
    # If this fails, writing in the folder will name the cause.
    with suppress(OSError):
        folder.mkdir(mode=0o700)
        (folder / ".gitignore").write_text("*\n", encoding="utf-8")


def _change_all_or_none(folder: Path, contents: FileChanges) -> None:
    """Write every new file beside its target, and only then move them all into place."""
    changes = []
    try:
        for name, content in contents.items():
            allow_interruption()
            with _reporting_failure_at(folder / name):
                change = _plan_change(folder / name, content)
                changes.append(change)
                _write_new_file_and_backup(change)
        _apply_all_or_undo(changes)
    finally:
        for change in changes:
            _remove_if_possible(change.new_file)
            _remove_if_possible(change.backup)


def _plan_change(path: Path, content: bytes | None) -> _FileChange:
    """Choose the paths for one change. Writing follows a link, and removing takes the link away."""
    target = path if content is None else Path(os.path.realpath(path))
    new_file = _temporary_path_beside(target)
    backup = _temporary_path_beside(target)
    return _FileChange(path, target, content, new_file, backup)


def _temporary_path_beside(target: Path) -> Path:
    return target.with_name(f".scorepad-{uuid4().hex}")


def _write_new_file_and_backup(change: _FileChange) -> None:
    """Write a change's two temporary files, with the target's permissions. The target stays.

    Raise an error if it is read-only, or is not a plain file.
    """
    target = change.target
    if target.exists() and not target.is_file():
        raise OSError(0, "it is a folder or a device, not a file")
    refuse_read_only(target)
    target.parent.mkdir(parents=True, exist_ok=True)
    with change.new_file.open("xb") as stream:
        if target.exists():
            change.backup.touch(0o600)
            shutil.copyfile(target, change.backup)
            with _skipping_if_unsupported():
                shutil.copymode(target, change.new_file)
                shutil.copystat(target, change.backup)
        stream.write(change.content or b"")
        stream.flush()
        with _skipping_if_unsupported():
            os.fsync(stream.fileno())


def _apply_all_or_undo(changes: list[_FileChange]) -> None:
    """Replace or remove each target. After a failure or an interruption, put them all back."""
    with ExitStack() as undoing:
        for change in changes:
            undoing.callback(_undo, change)
            with _reporting_failure_at(change.named_path):
                if change.content is None:
                    _retry_while_held_open(change.target.unlink)
                else:
                    _retry_while_held_open(partial(change.new_file.replace, change.target))
            allow_interruption()
        undoing.pop_all()


def _undo(change: _FileChange) -> None:
    """Put a target back as it was before a change, whether or not the change took effect."""
    is_untouched = change.new_file.exists() and change.target.exists()
    if is_untouched:
        return
    if change.backup.exists():
        _retry_while_held_open(partial(change.backup.replace, change.target))
    else:
        _remove_if_possible(change.target)


def _retry_while_held_open(step: Callable[[], object]) -> None:
    """Run a step, and try it again for a while if Windows says that its file is in use."""
    for seconds in _SECONDS_BEFORE_RETRIES:
        try:
            step()
            return
        except PermissionError as error:
            if getattr(error, "winerror", None) not in _HELD_OPEN_ERRORS:
                raise
            time.sleep(seconds)
    step()


def _remove_what_a_killed_run_left(folder: Path) -> None:
    for path in list(folder.iterdir()):
        if _TEMPORARY_NAME.fullmatch(path.name):
            _remove_if_possible(path)


def _remove_if_possible(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


@contextmanager
def _skipping_if_unsupported() -> Iterator[None]:
    """Skip a step that this kind of folder cannot do, such as setting permissions on a share."""
    try:
        yield
    except OSError as error:
        if error.errno not in _UNSUPPORTED_ERRORS:
            raise


@contextmanager
def _reporting_failure_at(path: Path) -> Iterator[None]:
    """Turn a system error in the block into a message that this path cannot be written."""
    try:
        yield
    except OSError as error:
        cause = f"{path_name(path)}: Cannot write it: {system_reason(error)}. Nothing was changed."
        remedy = _REMEDIES.get(error.errno or 0, _OTHER_REMEDY)
        raise ScorepadError(Message(cause, remedy)) from None
