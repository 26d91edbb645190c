"""Builds kits for the studio, and offers each file under an address that no other build has."""

from io import BytesIO
from pathlib import Path
from typing import Any, NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile

from generator.event.event import Event, games_of
from generator.event.loading import load_event, load_game_or_event
from generator.files.digests import digest
from generator.files.errors import ScorepadError
from generator.game.game import Game
from generator.kit.build import BuiltKit, build_kit
from generator.kit.contents import FOR_THE_SHOP
from generator.kit.manifest import SITE
from generator.kit.pads_by_options import PadOptions
from generator.kit.reprints import reprint

_SITE_ZIP = "site.zip"
_LEADING_FILES = (FOR_THE_SHOP, _SITE_ZIP)
"""The page shows these files first, in this order."""
_DIGITS_IN_ADDRESS = 16
"""This much of a digest is plenty to tell one build from another."""


class _Download(NamedTuple):
    """Holds one file that the page offers to download."""

    name: str
    about: str
    data: bytes


class BuiltKits:
    """Builds kits and reprints, and holds their files in memory for the page to fetch."""

    def __init__(self) -> None:
        self._files_by_source: dict[Path, dict[str, bytes]] = {}
        """Each ruleset or event has the files of its latest build here, by address."""

    def file_at(self, address: str) -> bytes | None:
        """Return the file at an address, or None if it belongs to no latest build."""
        # The list is a copy, because a build on another thread may add to the dict.
        for files in list(self._files_by_source.values()):
            if address in files:
                return files[address]
        return None

    def build(self, path: Path) -> dict[str, Any]:
        """Build the kit of a ruleset or an event, and return what the page needs to offer it."""
        source = load_game_or_event(path)
        event = source if isinstance(source, Event) else None
        kit = build_kit(source)
        downloads = _downloads_of(kit)
        build_id = _short_digest(b"".join(download.data for download in downloads))
        self._files_by_source[path] = {
            f"{build_id}/{download.name}": download.data for download in downloads
        }
        return {
            "folder": str(kit.folder.resolve()),
            "files": [_describe_download(download, build_id) for download in downloads],
            "notes": _notes_on_build(source, kit),
            "games": [game.name for game in games_of(source)],
            "rulesets": [game.stem for game in event.games] if event else [],
            "venues": [venue.name for venue in event.venues_with_pads] if event else [],
            "language": event.keys.language if event else None,
        }

    def more_pads(self, path: Path, game_index: int, options: PadOptions) -> dict[str, Any]:
        """Reprint one game's pads, and return what the page needs to offer the file."""
        event = load_event(path)
        if game_index >= len(event.games):
            raise ScorepadError(f"{path}: Its games have changed. Build the kit again.")
        reprinted = reprint(event.games[game_index], event, options)
        pads = reprinted.pads
        address = f"{_short_digest(pads.file.data)}/{reprinted.path.name}"
        self._files_by_source.setdefault(path, {})[address] = pads.file.data
        notes = [fault.message for fault in pads.job.game.language_warnings]
        if pads.file.warning:
            notes.append(pads.file.warning)
        return {
            "name": reprinted.path.name,
            "about": pads.file.about,
            "address": f"kit/{address}",
            "notes": notes,
        }


def _downloads_of(kit: BuiltKit) -> list[_Download]:
    """Return a kit's files in the order in which the page lists them, with the site as one zip.

    If the site were served from here, its service worker would go on showing this build.
    """
    downloads = []
    site_files = {}
    for file in kit.files:
        if file.name.startswith(f"{SITE}/"):
            site_files[file.name.removeprefix(f"{SITE}/")] = file.data
        else:
            downloads.append(_Download(file.name, file.about, file.data))
    if site_files:
        about = "The checker for phones, to upload"
        downloads.append(_Download(_SITE_ZIP, about, _zip_archive(site_files)))
    return sorted(downloads, key=_position_on_page)


def _position_on_page(download: _Download) -> int:
    """Return a sort key that puts the leading files first, and leaves the rest in their order."""
    if download.name in _LEADING_FILES:
        return _LEADING_FILES.index(download.name)
    return len(_LEADING_FILES)


def _describe_download(download: _Download, build_id: str) -> dict[str, Any]:
    return {
        "name": download.name,
        "about": download.about,
        "address": f"kit/{build_id}/{download.name}",
        "leads": download.name in _LEADING_FILES,
    }


def _notes_on_build(source: Game | Event, kit: BuiltKit) -> list[str]:
    """Return a build's warnings, each of them once, and a note for each file that was kept."""
    warnings = [*source.warnings, *kit.warnings]
    messages = [fault.message for fault in warnings if not fault.is_lint_only]
    notes = list(dict.fromkeys(messages))
    notes += [
        f"{name} may have cards typed in, so it was kept as it is."
        for name in kit.kept_entry_sheets
    ]
    return notes


def _short_digest(data: bytes) -> str:
    return digest(data)[:_DIGITS_IN_ADDRESS]


def _zip_archive(files: dict[str, bytes]) -> bytes:
    """Return a zip file that holds these files under their names."""
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return buffer.getvalue()
