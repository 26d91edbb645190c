"""Draws a picture of each page of a kit, or reuses those of the build before."""

import re
from collections.abc import Mapping
from pathlib import Path

from generator.drawing.pdf_reading import page_count, render_page_as_png
from generator.files.digests import digest
from generator.files.progress import Progress
from generator.files.reading import read_bytes
from generator.game.provenance import LARGEST_BUILT_FILE, unstamped
from generator.kit.kit_file import KitFile
from generator.kit.manifest import PREVIEWS, read_manifest


def preview_pictures(files: list[KitFile], folder: Path, progress: Progress) -> dict[str, bytes]:
    """Return a PNG of each distinct page of a kit's PDFs, by its name in the kit.

    The answer key and signs with clues get none, since they are secret. Nothing is written:
    `folder` is only searched for earlier pictures that are still right.
    """
    earlier_manifest = read_manifest(folder)
    earlier_digests = earlier_manifest.files if earlier_manifest else {}
    pdfs = [file for file in files if file.name.endswith(".pdf")]
    pictures: dict[str, bytes] = {}
    for done, pdf in enumerate(pdfs):
        progress("Drawing previews", done / len(files))
        pictures |= _reusable_previews(pdf, folder, earlier_digests) or _draw_previews(pdf)
    return pictures


def _draw_previews(pdf: KitFile) -> dict[str, bytes]:
    pages = range(page_count(pdf.data))[: pdf.previewed_pages]
    stem = _preview_stem(pdf)
    return {f"{stem}-{page + 1:02}.png": render_page_as_png(pdf.data, page) for page in pages}


def _reusable_previews(
    pdf: KitFile, folder: Path, earlier_digests: Mapping[str, str]
) -> dict[str, bytes]:
    """Return the earlier build's pictures of a PDF if they are whole and still right, or none."""

    def read_if_as_built(name: str) -> bytes:
        """Return a file of the earlier build, or no bytes if it is missing or has changed."""
        path = folder / name
        data = read_bytes(path, LARGEST_BUILT_FILE) if path.is_file() else b""
        return data if digest(data) == earlier_digests.get(name) else b""

    picture_name = re.compile(rf"{_preview_stem(pdf)}-\d\d+\.png")
    names = filter(picture_name.fullmatch, earlier_digests)
    pictures = {name: read_if_as_built(name) for name in names}
    if not pictures or not all(pictures.values()):
        return {}
    looks_the_same = unstamped(read_if_as_built(pdf.name)) == unstamped(pdf.data)
    return pictures if looks_the_same else {}


def _preview_stem(pdf: KitFile) -> str:
    """Return how the names of a PDF's previews start, such as "preview/playbook"."""
    return f"{PREVIEWS}/{pdf.name.removesuffix('.pdf')}"
