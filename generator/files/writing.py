"""Writes that either happen whole or not at all."""

import os
import re
import shutil
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from uuid import uuid4

from generator.files.errors import ScorepadError, reason

Changes = Mapping[str, bytes | None]
"""Each file's new content, or None to remove it."""

_LOCK = ".scorepad-lock"
_UNACCENTED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "æ": "ae", "œ": "oe", "'": "", "’": ""})
_WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


def slug(text: str, fallback: str = "untitled") -> str:
    """A file name that is safe on every system."""
    letters = unicodedata.normalize("NFKD", text.casefold().translate(_UNACCENTED))
    plain = "".join(letter for letter in letters if not unicodedata.combining(letter))
    name = "-".join(re.findall(r"[a-z0-9]+", plain))[:50].strip("-") or fallback
    return f"{name}-1" if _WINDOWS_DEVICE.fullmatch(name) else name


def distinct_slugs(texts: Iterable[str], fallback: str) -> list[str]:
    names: list[str] = []
    for text in texts:
        name = base = slug(text, fallback)
        number = 1
        while name in names:
            number += 1
            name = f"{base}-{number}"
        names.append(name)
    return names


def refuse_inputs(target: Path, inputs: Iterable[Path]) -> None:
    """An input may be yet to be made, and may go by another name."""
    for source in inputs:
        same = os.path.normcase(os.path.realpath(target)) == os.path.normcase(
            os.path.realpath(source)
        )
        with suppress(OSError):
            same = same or target.samefile(source)
        if same:
            raise ScorepadError(f"{target}: This file is an input. Name another with -o.")


def write_file(target: Path, data: bytes, inputs: Iterable[Path] = ()) -> None:
    with writing_in(target.parent) as replace_files:
        refuse_inputs(target, inputs)
        replace_files({target.name: data})


@contextmanager
def writing_in(folder: Path) -> Iterator[Callable[[Changes], None]]:
    """Have the folder to ourselves, so that what is read there still holds when it is written.

    It gives the function that makes changes: all of them or, if anything fails, none.
    """
    from filelock import FileLock  # slow to import

    with ExitStack() as stack:
        with _naming(folder):
            folder.mkdir(parents=True, exist_ok=True)
            stack.enter_context(FileLock(folder / _LOCK))
        stack.callback(_remove, folder / _LOCK)
        yield partial(_change, folder)


def _change(folder: Path, changes: Changes) -> None:
    # Each file is made beside its place, with a copy of the one it replaces. So it is never
    # missing, whenever we are stopped, and no temporary folder lends it its permissions.
    steps = []
    try:
        for name, data in changes.items():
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
                        target.unlink()
                    else:
                        new.replace(target)
            undo.pop_all()
    finally:
        for _, _, new, old in steps:
            _remove(new, old)


def _prepare(target: Path, new: Path, old: Path, data: bytes) -> None:
    if target.exists() and not target.is_file():
        raise OSError(0, "it is a folder or a device, not a file")
    target.parent.mkdir(exist_ok=True)
    with new.open("xb") as stream:
        if target.exists():
            old.touch(0o600)
            shutil.copy2(target, old)
            shutil.copymode(target, new)
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())


def _put_back(target: Path, new: Path, old: Path) -> None:
    if not (new.exists() and target.exists()):  # or else it was never touched
        if old.exists():
            old.replace(target)
        else:
            _remove(target)


def _remove(*paths: Path) -> None:
    for path in paths:
        with suppress(OSError):
            path.unlink()


@contextmanager
def _naming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ScorepadError(
            f"{path}: Cannot write it: {reason(error)}. Nothing was changed. "
            "Close the file if it is open, make room, or name another place."
        ) from None
