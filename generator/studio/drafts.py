"""Edits and saves drafts, the unsaved text of files. Any number of tabs may share them."""

from pathlib import Path

from generator.files.digests import digest
from generator.files.errors import ScorepadError
from generator.files.reading import TooLargeError, read_bytes
from generator.files.text_encodings import read_text
from generator.files.writing import writing_in
from generator.files.yaml_reader import MAX_YAML_BYTES
from generator.studio.paths import is_installed, is_locked
from generator.studio.stored_state import Draft, changing_stored_state, read_stored_state


def text_on_disk(path: Path) -> str:
    """Return a file's saved text, which is empty if the file does not exist."""
    return read_text(path, MAX_YAML_BYTES).text if path.exists() else ""


def version_of(text: str) -> str:
    """Return the digest by which the page and the drafts refer to one version of a text."""
    return digest(text.encode())


def update_draft(path: Path, text: str, base_version: str) -> None:
    """Make `text` the file's draft, but only if its text is still at `base_version`.

    Otherwise something else has changed the text first. Nothing happens, and the tab asks its user.
    """
    if is_locked(path, read_stored_state().drafts):
        raise ScorepadError(f"{path.name} comes with Scorepad. Make your own copy to change it.")
    if len(text.encode()) > MAX_YAML_BYTES:
        raise TooLargeError(str(path), MAX_YAML_BYTES)
    with changing_stored_state() as state:
        saved_text = text_on_disk(path)
        draft = state.drafts.get(str(path))
        if draft is None or draft.text == saved_text:
            draft = Draft(text=saved_text, base=version_of(saved_text))
        if version_of(draft.text) != base_version:
            return
        if text == saved_text:
            state.drafts.pop(str(path), None)
        else:
            state.drafts[str(path)] = Draft(text=text, base=draft.base)


def prefer_draft_to_disk(path: Path) -> None:
    """Allow a file's draft to be saved over what another program has written there since."""
    with changing_stored_state() as state:
        if draft := state.drafts.get(str(path)):
            version_on_disk = version_of(text_on_disk(path))
            state.drafts[str(path)] = Draft(text=draft.text, base=version_on_disk)


def save_draft(path: Path) -> None:
    """Write a file's draft to disk, or raise an error if another program has changed the file."""
    with changing_stored_state() as state:
        draft = state.drafts.pop(str(path), None)
        if draft is None or is_installed(path):
            return
        with writing_in(path.parent) as replace_files:
            version_on_disk = version_of(text_on_disk(path))
            if version_on_disk not in (draft.base, version_of(draft.text)):
                raise ScorepadError(
                    f"{path.name} was not saved, since another program has changed or moved it. "
                    "Open its tab, and choose which version to keep."
                )
            text = draft.text
            if _has_windows_line_ends(path):
                text = text.replace("\n", "\r\n")
            replace_files({path.name: text.encode()})


def _has_windows_line_ends(path: Path) -> bool:
    return path.exists() and b"\r" in read_bytes(path, MAX_YAML_BYTES)
