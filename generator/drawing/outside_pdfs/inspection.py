"""Finds what a viewer would leave out of a PDF's page without saying so."""

import logging
import zlib
from collections.abc import Iterator
from io import BytesIO

import pypdfium2
from pypdf import PageObject, PdfReader
from pypdf.errors import PyPdfError
from pypdf.filters import ASCII85Decode, ASCIIHexDecode, LZWDecode
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    IndirectObject,
    PdfObject,
    StreamObject,
    is_null_or_none,
)

from generator.files.reading import KB

PRINT_FLAG = 4
HIDDEN_FLAG = 2

# PDFium makes up no appearance for these kinds of annotation.
_NEVER_DRAWN = {"/Line", "/PolyLine", "/Polygon", "/FreeText", "/Stamp", "/Caret", "/Watermark"}
# These keys lead away from the page, or to data that is never drawn.
_UNDRAWN_KEYS = {"/Parent", "/P", "/Metadata"}
# Deflate expands data about a thousandfold at most, so one piece never takes much memory.
_INFLATED_AT_ONCE = 16 * KB
_END_OF_JPEG = b"\xff\xd9"

# pypdf logs each repair that it makes, which would reach the terminal.
logging.getLogger("pypdf").addHandler(logging.NullHandler())


def is_cut_short(data: bytes) -> bool:
    """Tell whether objects follow a PDF's last index. A viewer then shows an earlier version."""
    _, index, rest = data.rpartition(b"startxref")
    return bool(index) and b" obj" in rest


def pages_of(document: pypdfium2.PdfDocument) -> list[PageObject]:
    """Return the objects behind a document's pages.

    PDFium writes an unencrypted copy first, since pypdf cannot decrypt AES by itself.
    """
    copy = BytesIO()
    document.save(copy, flags=pypdfium2.raw.FPDF_REMOVE_SECURITY)
    return list(PdfReader(copy).pages)


def has_undrawn_annotations(page: PageObject) -> bool:
    """Tell whether a comment is meant to print, but has no appearance that PDFium can draw."""
    for annotation in _items_of(page.get("/Annots")):
        if not isinstance(annotation, DictionaryObject) or "/AP" in annotation:
            continue
        flags = annotation["/F"] if "/F" in annotation else 0  # noqa: SIM401 (get leaves references)
        prints = isinstance(flags, int) and flags & (PRINT_FLAG | HIDDEN_FLAG) == PRINT_FLAG
        if prints and str(annotation.get("/Subtype")) in _NEVER_DRAWN:
            return True
    return False


def is_damaged(page: PageObject) -> bool:
    """Tell whether part of a page's content is missing or cannot be unpacked."""
    if any(map(is_null_or_none, _items_of(page.get("/Contents")))):
        return True
    return not all(map(_can_be_unpacked, _streams_of(page)))


def _items_of(value: PdfObject | None) -> list[PdfObject | None]:
    """Return an array's items, or a lone value as a list of one, with references followed."""
    if value is None:
        return []
    target = value.get_object()
    if isinstance(target, ArrayObject):
        return [item.get_object() for item in target]
    return [target]


def _streams_of(page: PageObject) -> Iterator[StreamObject]:
    """Yield each stream that drawing the page may need: its content, fonts, pictures and forms."""
    waiting = [page.get("/Contents"), page.get("/Resources")]
    visited = set()
    while waiting:
        item = waiting.pop()
        if isinstance(item, IndirectObject):
            if item.idnum not in visited:
                visited.add(item.idnum)
                waiting.append(item.get_object())
        elif isinstance(item, StreamObject):
            waiting.append(item.get("/Resources"))
            yield item
        elif isinstance(item, DictionaryObject):
            waiting += [value for key, value in item.items() if key not in _UNDRAWN_KEYS]
        elif isinstance(item, ArrayObject):
            waiting += item


def _can_be_unpacked(stream: StreamObject) -> bool:
    """Tell whether a stream's filters can be undone. A picture's own format is not decoded."""
    data = stream._data
    try:
        for name in _items_of(stream.get("/Filter")):
            match str(name):
                case "/ASCII85Decode":
                    data = ASCII85Decode.decode(data)
                case "/ASCIIHexDecode":
                    data = ASCIIHexDecode.decode(data)
                case "/LZWDecode":
                    data = LZWDecode.decode(data)
                case "/FlateDecode":
                    return _inflates_whole(data)
                case "/DCTDecode":
                    return _END_OF_JPEG in data
                case _:
                    break
    except (PyPdfError, ValueError):
        return False
    return True


def _inflates_whole(data: bytes) -> bool:
    """Tell whether deflated data reaches its end. pypdf itself would keep quiet about damage."""
    if not data.strip():
        return True
    inflater = zlib.decompressobj()
    try:
        for start in range(0, len(data), _INFLATED_AT_ONCE):
            inflater.decompress(data[start : start + _INFLATED_AT_ONCE])
    except zlib.error:
        return False
    return inflater.eof
