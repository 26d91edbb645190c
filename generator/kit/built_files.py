"""Reading the provenance back from a built file."""

import logging
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from generator.files.reading import KB, MB, read_bytes
from generator.game.provenance import Provenance, read_provenance

BUILT_KINDS = (".pdf", ".xlsx", ".html")


def provenance_in(path: Path) -> list[Provenance] | None:
    """None if Scorepad did not write the file."""
    data = read_bytes(path, 500 * MB)
    if data.startswith(b"%PDF"):
        return read_provenance(_pdf_keywords(data))
    if data.startswith(b"PK"):
        try:
            with ZipFile(BytesIO(data)).open("docProps/core.xml") as properties:
                data = properties.read(100 * KB)
        except (BadZipFile, KeyError):
            return None
    elif not data.lstrip().lower().startswith(b"<!doctype html"):
        return None
    return read_provenance(data[: 100 * KB].decode(errors="replace"))


def _pdf_keywords(data: bytes) -> str:
    from pypdf import PdfReader  # slow to import
    from pypdf.errors import PyPdfError

    logging.getLogger("pypdf").setLevel(logging.CRITICAL)
    try:
        facts = PdfReader(BytesIO(data)).metadata
        return str(facts.keywords) if facts else ""
    except (PyPdfError, ValueError, LookupError, TypeError, AttributeError):
        return ""
