"""Gives each built file an address that lasts as long as the file stays the same.

An address holds the file's digest and its path under output/. So it outlasts a restart, and a link
from an earlier build never leads to other pages than it did then.
"""

from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from generator.files.digests import digest, digest_at
from generator.files.reading import is_file
from generator.kit.manifest import SITE, read_manifest
from generator.kit.output_files import OUTPUT_FOLDER

SITE_ZIP = "site.zip"
"""If a site were served from here, its service worker would go on showing an old build."""
_DIGITS_IN_ADDRESS = 16
"""This much of a digest is plenty to tell one build from another."""


def address_of(path: Path) -> str | None:
    """Return the address of a file under output/, or None if it is not there."""
    version = _version_of(path)
    return version and f"kit/{version}/{path.relative_to(OUTPUT_FOLDER).as_posix()}"


def file_at(address: str) -> bytes | None:
    """Return the file at an address after "kit/", or None if it is gone or has changed."""
    version, _, name = address.partition("/")
    path = OUTPUT_FOLDER / name
    is_under_output = ".." not in path.parts and path.is_relative_to(OUTPUT_FOLDER)
    if not is_under_output or _version_of(path) != version:
        return None
    if path.name != SITE_ZIP:
        return path.read_bytes()
    buffer = BytesIO()
    with ZipFile(buffer, "w", ZIP_DEFLATED) as archive:
        for file in _site_files(path.parent):
            archive.writestr(file.name, file.read_bytes())
    return buffer.getvalue()


def _version_of(path: Path) -> str | None:
    """Return the start of a digest of a file, or of the site's files, or None if there are none."""
    files = _site_files(path.parent) if path.name == SITE_ZIP else [path]
    if not files or not all(map(is_file, files)):
        return None
    digests = "".join(digest_at(file) or "" for file in files)
    return digest(digests.encode())[:_DIGITS_IN_ADDRESS]


def _site_files(kit_folder: Path) -> list[Path]:
    """Return the files that a kit's manifest lists for its site."""
    manifest = read_manifest(kit_folder)
    names = manifest.files if manifest else {}
    return [kit_folder / name for name in names if name.startswith(f"{SITE}/")]
