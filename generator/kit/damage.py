"""Tells a built file that was damaged from one that was edited."""

import re
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import BadZipFile, ZipFile, is_zipfile

from generator.files.reading import read_bytes
from generator.game.provenance import _LARGEST, provenance_in

_OUR_STARTS = re.compile(rb"%PDF.{,20}ReportLab Generated|PK.{28}print-order\.pdf", re.DOTALL)
_PDF_TRAILER_BYTES = 1024


def is_cut_short(path: Path) -> bool:
    """Tell whether a file begins as our PDFs or zips do, but has lost its end.

    That is no proof that it is ours, since other programs' PDFs begin in the same way.
    """
    data = read_bytes(path, _LARGEST)
    if not _OUR_STARTS.match(data):
        return False
    if data.startswith(b"%PDF"):
        return b"%%EOF" not in data[-_PDF_TRAILER_BYTES:]
    return not is_zipfile(BytesIO(data))


def is_edited(path: Path) -> bool:
    """Tell whether another program has saved one of our files again. Damage does not count."""
    data = read_bytes(path, _LARGEST)
    if data.startswith(b"%PDF"):
        # An editor either writes the whole file anew, or adds its changes after the end.
        return not _OUR_STARTS.match(data) or data.count(b"%%EOF") > 1
    record = provenance_in(data)
    if not (record and record.is_changed):
        return False
    if data.startswith(b"PK"):
        return _is_whole_zip(data)
    return data.rstrip().endswith(b"</html>")


def _is_whole_zip(data: bytes) -> bool:
    try:
        return ZipFile(BytesIO(data)).testzip() is None
    except (BadZipFile, zlib.error, RuntimeError, EOFError):
        return False
