"""The kits that were built in the studio, each under an address that no other build has."""

from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from generator.event.loading import Event, games_of, load_event, load_source
from generator.files.errors import ScorepadError
from generator.kit.build import build_kit
from generator.kit.contents import FOR_THE_SHOP
from generator.kit.manifest import SITE, digest
from generator.kit.pads import PadOptions
from generator.kit.reprints import reprint

_SITE_ZIP = "site.zip"


class Kits:
    def __init__(self) -> None:
        self._files: dict[Path, dict[str, bytes]] = {}
        """Only the latest build of each source, by address."""

    def file(self, address: str) -> bytes | None:
        return next((kit[address] for kit in [*self._files.values()] if address in kit), None)

    def build(self, path: Path) -> dict[str, Any]:
        source = load_source(path)
        kit, event = build_kit(source), source if isinstance(source, Event) else None
        # Served from here, the site's service worker would go on showing this build.
        site = {f.name: f.data for f in kit.files if f.name.startswith(f"{SITE}/")}
        files = [(f.name, f.about, f.data) for f in kit.files if f.name not in site]
        files += [(_SITE_ZIP, "The checker for phones, to upload", _zipped(site))] if site else []
        files.sort(key=lambda file: (file[0] != FOR_THE_SHOP, file[0] != _SITE_ZIP))
        stamp = digest(b"".join(data for *_, data in files))[:16]
        self._files[path] = {f"{stamp}/{name}": data for name, _, data in files}
        notes = [*source.warnings, *kit.warnings]
        return {
            "folder": str(kit.folder.resolve()),
            "files": [
                {"name": name, "about": about, "address": f"kit/{stamp}/{name}"}
                | {"leads": name in (FOR_THE_SHOP, _SITE_ZIP)}
                for name, about, _ in files
            ],
            "notes": [
                *dict.fromkeys(fault.message for fault in notes if not fault.lint_only),
                *(f"{name} may have cards typed in, so it was kept as it is." for name in kit.kept),
            ],
            "games": [game.name for game in games_of(source)],
            "rulesets": [game.stem for game in event.games] if event else [],
            "venues": [venue.name for venue in event.hosts] if event else [],
            "language": event.keys.language if event else None,
        }

    def more_pads(self, path: Path, game: int, options: PadOptions) -> dict[str, Any]:
        """Reprint one game's pads, and return what the page needs to offer the file."""
        event = load_event(path)
        if game >= len(event.games):
            raise ScorepadError(f"{path}: Its games have changed. Build the kit again.")
        target, pads = reprint(event.games[game], event, options)
        address = f"{digest(pads.file.data)[:16]}/{target.name}"
        self._files[path] = self._files.get(path, {}) | {address: pads.file.data}
        notes = [fault.message for fault in pads.job.game.language_warnings]
        if pads.file.warning:
            notes.append(pads.file.warning)
        return {
            "name": target.name,
            "about": pads.file.about,
            "address": f"kit/{address}",
            "notes": notes,
        }


def _zipped(site: dict[str, bytes]) -> bytes:
    with ZipFile(file := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, data in site.items():
            archive.writestr(name.removeprefix(f"{SITE}/"), data)
    return file.getvalue()
