"""Says how the studio spells a file's path, and what kind of file a path leads to."""

import os
from collections.abc import Container
from pathlib import Path

from generator.files.shipped import SHIPPED_DATA, is_shipped, is_shipped_game

MARKDOWN_ENDINGS = (".md", ".markdown", ".txt")


def canonical_name(path: Path | str) -> str:
    """Return the one spelling of a path: relative inside the current folder, and else absolute."""
    absolute = Path(os.path.abspath(path))  # noqa: PTH100 (a link keeps its own folder)
    if absolute.is_relative_to(Path.cwd()):
        return str(absolute.relative_to(Path.cwd()))
    return str(absolute)


def is_installed(path: Path) -> bool:
    """Tell whether a file came with Scorepad, and so is not the user's to change.

    Someone who runs the studio in Scorepad's own checkout keeps their own files among those.
    """
    return is_shipped(path) and Path.cwd().resolve() != SHIPPED_DATA


def is_locked(path: Path, unsaved_names: Container[str]) -> bool:
    """Tell whether a file can be changed only as a copy.

    In Scorepad's own checkout, release 1.2 let a shipped game be edited. One that it left unsaved
    stays open until it is saved or discarded.
    """
    return is_installed(path) or (is_shipped_game(path) and str(path) not in unsaved_names)


def is_markdown(path: Path) -> bool:
    return path.suffix.lower() in MARKDOWN_ENDINGS
