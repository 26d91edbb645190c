"""Tells a built file that was damaged from one that was edited."""

import re
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, is_zipfile

from generator.files.reading import read_bytes
from generator.game.provenance import (
    DAMAGED_ZIP_ERRORS,
    LARGEST_BUILT_FILE,
    PDF_START,
    ZIP_START,
    provenance_in,
)

# Our PDFs start with their library's name, and our zips with the print order.
_START_OF_OUR_FILES = re.compile(
    rb"%PDF.{,20}ReportLab Generated|PK.{28}print-order\.pdf", re.DOTALL
)
_PDF_END = b"%%EOF"
# Viewers look for a PDF's end mark among this many of its last bytes.
_PDF_TRAILER_BYTES = 1024


def is_cut_short(path: Path) -> bool:
    """Tell whether a file begins as our PDFs or zips do, but has lost its end.

    That is no proof that it is ours, since other programs' PDFs begin in the same way.
    """
    data = read_bytes(path, LARGEST_BUILT_FILE)
    if not _START_OF_OUR_FILES.match(data):
        return False
    if data.startswith(PDF_START):
        return _PDF_END not in data[-_PDF_TRAILER_BYTES:]
    return not is_zipfile(BytesIO(data))


def is_edited(path: Path) -> bool:
    """Tell whether another program has saved one of our files again. Damage does not count.

    The file must be known to be ours, since any PDF of another library counts as edited.
    """
    data = read_bytes(path, LARGEST_BUILT_FILE)
    if data.startswith(PDF_START):
        is_written_anew = not _START_OF_OUR_FILES.match(data)
        has_changes_after_its_end = data.count(_PDF_END) > 1
        return is_written_anew or has_changes_after_its_end
    record = provenance_in(data)
    if record is None or not record.is_changed:
        return False
    if data.startswith(ZIP_START):
        return _is_whole_zip(data)
    return data.rstrip().endswith(b"</html>")


def _is_whole_zip(data: bytes) -> bool:
    try:
        return ZipFile(BytesIO(data)).testzip() is None
    except DAMAGED_ZIP_ERRORS:
        return False
