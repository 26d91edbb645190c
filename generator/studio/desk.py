"""Which files the studio may open, and their unsaved text. Any number of tabs may share it."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from generator.event.loading import is_event
from generator.files.errors import ScorepadError
from generator.files.reading import TooLargeError, read_bytes, read_text
from generator.files.shipped import DATA, yaml_files
from generator.files.writing import writing_in
from generator.files.yaml_reader import MAX_BYTES
from generator.kit.manifest import digest
from generator.studio.snapshot import MARKDOWN_ENDINGS, Snapshot, is_installed, name_of
from generator.studio.stored_state import Draft, recall, remembering


def _offered() -> Iterator[Path]:
    folders = [Path("rulesets"), Path("events"), Path(), DATA / "rulesets", DATA / "events"]
    return (path for folder in folders for path in yaml_files(folder).values())


def _saved_text(path: Path) -> str:
    return read_text(path, MAX_BYTES).text if path.exists() else ""


def _digest(text: str) -> str:
    return digest(text.encode())


class Desk:
    def __init__(self, given: Path | None) -> None:
        self.given = name_of(given) if given else None
        self._known = dict.fromkeys([self.given] if self.given else [])
        """A file that vanishes stays here, so that its tab can say so."""

    def snapshot(self, main: str) -> Snapshot:
        if main not in self._known:
            self._known = self._known | dict.fromkeys(map(name_of, _offered()))
        if main not in self._known:
            raise ScorepadError(
                f"{main}: There is no such ruleset or event in the studio's folder."
            )
        return Snapshot(Path(main), recall().drafts)

    def listing(self) -> list[dict[str, Any]]:
        """Every ruleset and event on offer. A local one hides a shipped one of its name."""
        listed: dict[object, dict[str, Any]] = {}
        drafts = recall().drafts
        for name in dict.fromkeys(filter(None, [self.given, *map(name_of, _offered())])):
            snapshot = Snapshot(path := Path(name), drafts)
            document = snapshot.document(path)
            if document and not (is_event(document) or {"dice", "categories"} & {*document.data}):
                continue
            is_an_event = is_event(document) if document else path.parent.name == "events"
            title = document and document.data.get("name")
            games = [snapshot.chapter_files.get(index) for index in snapshot.named("ruleset")]
            entry = {
                **{"path": name, "stem": path.stem, "isEvent": is_an_event},
                "name": title if isinstance(title, str) else path.stem,
                "isInstalled": is_installed(path),
                "isUnsaved": name in drafts,
                "games": [*dict.fromkeys(str(game) for game in games if game)],
            }
            stems = (other["stem"] for other in listed.values())
            if not (entry["isInstalled"] and path.stem in stems):
                listed[name] = entry
        return [*listed.values()]


def state_of(snapshot: Snapshot) -> dict[str, Any]:
    """It differs whenever the pages might."""
    return {
        "files": [_file_state(snapshot, path) for path in snapshot.files],
        "chapterFiles": {index: str(path) for index, path in snapshot.chapter_files.items()},
        "stamps": _digest(str([*snapshot.stamps()])),
    }


def _file_state(snapshot: Snapshot, path: Path) -> dict[str, Any]:
    lock, saved, draft = (
        "installed" if is_installed(path) else "",
        "",
        snapshot.drafts.get(str(path)),
    )
    try:
        saved = _saved_text(path)
    except ScorepadError as error:
        lock = str(error)
    text, is_markdown = draft.text if draft else saved, path.suffix.lower() in MARKDOWN_ENDINGS
    document = None if is_markdown else snapshot.document(path)
    kind = "event" if document and is_event(document) else "ruleset"
    return {
        **{"path": str(path), "name": path.name, "lock": lock},
        **{"text": text, "version": _digest(text), "kind": "markdown" if is_markdown else kind},
        "data": document and document.data,
        "lines": [*document.lines.items()] if document else [],
        "isMissing": not path.exists(),
        "isUnsaved": text != saved,
        "theirs": saved if draft and text != saved and draft.base != _digest(saved) else None,
    }


def edit(path: Path, text: str, after: str) -> None:
    """Only if `after` is the digest of the text as it stands. If not, the tab asks its user."""
    if is_installed(path):
        raise ScorepadError(f"{path.name} comes with Scorepad. Make your own copy to change it.")
    if len(text.encode()) > MAX_BYTES:
        raise TooLargeError(str(path), MAX_BYTES)
    with remembering() as memory:
        saved = _saved_text(path)
        draft = memory.drafts.get(str(path))
        if not draft or draft.text == saved:
            draft = Draft(text=saved, base=_digest(saved))
        if _digest(draft.text) == after:
            memory.drafts[str(path)] = Draft(text=text, base=draft.base)
            if text == saved:
                del memory.drafts[str(path)]


def keep_draft(path: Path) -> None:
    """Over what another program has written."""
    with remembering() as memory:
        if draft := memory.drafts.get(str(path)):
            memory.drafts[str(path)] = Draft(text=draft.text, base=_digest(_saved_text(path)))


def save(path: Path) -> None:
    with remembering() as memory:
        draft = memory.drafts.pop(str(path), None)
        if draft is None or is_installed(path):
            return
        with writing_in(path.parent) as replace_files:
            if _digest(_saved_text(path)) not in (draft.base, _digest(draft.text)):
                raise ScorepadError(
                    f"{path}: Another program has changed or moved it, so it was not saved. "
                    "Open its tab, and choose which version to keep."
                )
            has_returns = path.exists() and b"\r" in read_bytes(path, MAX_BYTES)
            text = draft.text.replace("\n", "\r\n") if has_returns else draft.text
            replace_files({path.name: text.encode()})


def adopt(path: Path) -> str:
    """A local file of the same name takes a shipped one's place."""
    if not is_installed(path):
        return str(path)
    target = Path(path.parent.name) / path.name
    with writing_in(target.parent) as replace_files:
        if not target.exists():
            replace_files({target.name: read_bytes(path, MAX_BYTES)})
    return str(target)
