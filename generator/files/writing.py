"""Writes that either happen whole or not at all."""

import os
import re
import shutil
import tempfile
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from generator.files.errors import ScorepadError, reason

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
    for source in inputs:
        with suppress(OSError):
            if target.samefile(source):
                raise ScorepadError(f"{target}: This file is an input. Name another with -o.")


def write_file(target: Path, data: bytes, inputs: Iterable[Path] = ()) -> None:
    refuse_inputs(target, inputs)
    real = Path(os.path.realpath(target))
    replace_files(real.parent, {real.name: data}, shown=target.parent)


def replace_files(
    folder: Path,
    files: Mapping[str, bytes],
    remove: Collection[str] = (),
    shown: Path | None = None,
) -> None:
    """Write `files` and delete `remove` in one step: a failure puts everything back."""
    name = next(iter(files))
    undo: list[tuple[Path, Path | None]] = []
    staging = None
    try:
        folder.mkdir(parents=True, exist_ok=True)
        staging = Path(tempfile.mkdtemp(prefix=".scorepad-", dir=folder))
        for number, name in enumerate(files):
            _write_through(staging / f"new-{number}", files[name])
        names = [*files, *remove]
        for number, name in enumerate(names):
            target, backup = folder / name, staging / f"old-{number}"
            if target.exists() and not target.is_file():
                raise OSError(0, "it is a folder or a device, not a file")
            existed = target.exists()
            # The last step needs no way back, so a lone file is never missing for a moment.
            if existed and (name not in files or name != names[-1]):
                target.replace(backup)
                undo.append((target, backup))
            if name in files:
                target.parent.mkdir(exist_ok=True)
                (staging / f"new-{number}").replace(target)
                if not existed:
                    undo.append((target, None))
        undo.clear()
    except OSError as error:
        raise ScorepadError(
            f"{(shown or folder) / name}: Cannot write it: {reason(error)}. Nothing was changed. "
            "Close the file if it is open, make room, or name another place with -o."
        ) from None
    finally:
        for target, earlier in reversed(undo):
            if earlier:
                earlier.replace(target)
            else:
                target.unlink()
        if staging:
            shutil.rmtree(staging, ignore_errors=True)


def _write_through(path: Path, data: bytes) -> None:
    with path.open("wb") as stream:
        stream.write(data)
        stream.flush()
        os.fsync(stream.fileno())
