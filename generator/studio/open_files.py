"""Describes the open files to the page: their text, their data and any change on disk."""

from pathlib import Path
from typing import Any

from generator.event.loading import is_event
from generator.files.document import Document
from generator.files.errors import ScorepadError
from generator.studio.drafts import text_on_disk, version_of
from generator.studio.kit_page import manifest_of_kit
from generator.studio.paths import is_locked, is_markdown
from generator.studio.snapshot import Snapshot
from generator.studio.stored_state import read_stored_state


def describe_open_files(snapshot: Snapshot) -> dict[str, Any]:
    """Return the answer to a `state` request, which differs whenever the printed pages might."""
    reminders = read_stored_state().reminders
    return {
        "files": [_describe_file(snapshot, path, reminders) for path in snapshot.open_files],
        "chapterFiles": {index: str(path) for index, path in snapshot.chapter_files.items()},
        "backCoverFile": str(snapshot.back_cover_file or ""),
        "hasKit": manifest_of_kit(snapshot.main_file) is not None,
        "stamps": _digest_of_mentioned_files(snapshot),
    }


def _describe_file(snapshot: Snapshot, path: Path, reminders: dict[str, str]) -> dict[str, Any]:
    """Return what the page needs to show one file in its tab and in its forms."""
    why_read_only = "installed" if is_locked(path, snapshot.drafts) else ""
    try:
        saved_text = text_on_disk(path)
    except ScorepadError as error:
        saved_text = ""
        why_read_only = str(error)

    draft = snapshot.drafts.get(str(path))
    text = draft.text if draft else saved_text
    is_unsaved = text != saved_text
    has_changed_on_disk = draft is not None and draft.base != version_of(saved_text)
    document = None if is_markdown(path) else snapshot.read_document(path)
    return {
        "path": str(path),
        "name": path.name,
        "lock": why_read_only,
        "text": text,
        "savedText": saved_text,
        "version": version_of(text),
        "kind": _kind_of_file(path, document),
        "data": document.data if document else None,
        "lines": list(document.lines.items()) if document else [],
        "isMissing": not path.exists(),
        "isUnsaved": is_unsaved,
        "theirs": saved_text if is_unsaved and has_changed_on_disk else None,
        "reminder": reminders.get(str(path), ""),
    }


def _kind_of_file(path: Path, document: Document | None) -> str:
    """Return "markdown", "event" or "ruleset". YAML that cannot be read counts as a ruleset."""
    if is_markdown(path):
        return "markdown"
    return "event" if document and is_event(document) else "ruleset"


def _digest_of_mentioned_files(snapshot: Snapshot) -> str:
    """Return a digest that differs when a picture or other named file changes, arrives or goes."""
    stamps = [_time_and_size(path) for path in snapshot.files_mentioned()]
    return version_of(str(stamps))


def _time_and_size(path: Path) -> tuple[int, int] | None:
    """Return when a file was last changed and how large it is, or None if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):  # A ValueError means that no file can have such a name.
        return None
    return (status.st_mtime_ns, status.st_size)
