"""A picture's kind is told by its first bytes, since the names of files are often wrong."""

import re
from codecs import BOM_UTF16_BE, BOM_UTF16_LE
from enum import Enum

from generator.files.reading import KB


class PictureKind(Enum):
    """A kind of picture has these endings for its files, with the usual one first."""

    PNG = (".png",)
    JPEG = (".jpg", ".jpeg", ".jfif")
    HEIC = (".heic", ".heif")
    WEBP = (".webp",)
    GIF = (".gif",)
    SVG = (".svg",)
    AVIF = (".avif",)
    BMP = (".bmp",)
    TIFF = (".tif", ".tiff")
    PDF = (".pdf",)
    """Where a picture is asked for, a PDF gives its first page."""

    @property
    def ending(self) -> str:
        usual_ending: str = self.value[0]
        return usual_ending


PICTURE_ENDINGS: tuple[str, ...] = tuple(
    ending for kind in PictureKind if kind is not PictureKind.PDF for ending in kind.value
)
PICTURE_KINDS_IN_WORDS = "PNG, JPEG, HEIC, WebP, GIF or SVG"

_SIGNATURES = {
    PictureKind.PNG: rb"\x89PNG\r\n\x1a\n",
    PictureKind.JPEG: rb"\xff\xd8\xff",
    PictureKind.WEBP: rb"RIFF....WEBP",
    PictureKind.GIF: rb"GIF8[79]a",
    # These two share a container, which lists its brands in fours of bytes.
    PictureKind.AVIF: rb"....ftyp(?:....){0,6}?avi[fs]",
    PictureKind.HEIC: rb"....ftyp(?:....){0,6}?(?:hei[cxms]|hev[cx]|mif1|msf1)",
    PictureKind.BMP: rb"BM.{12}[\x0c-\x7c]\0\0\0",
    PictureKind.TIFF: rb"II[*+]\0|MM\0[*+]",
}
_PDF_SIGNATURE = re.compile(rb"(?:.{0,1024}[^\x20-\x7e])?%PDF-\d", re.DOTALL)
"""Viewers allow a few stray bytes before a PDF's first line."""
_SVG_START = re.compile(
    r"(?:\s+|<\?.*?\?>|<!--.*?-->|<!DOCTYPE[^\[>]*(?:\[.*?\]\s*)?>)*+<(?:\w+:)?svg[\s>/]",
    re.DOTALL,
)
_LONGEST_SVG_PROLOG = 64 * KB


def kind_of_picture(data: bytes) -> PictureKind | None:
    """Return the kind of picture that these bytes hold, or None. It may yet be damaged."""
    for kind, signature in _SIGNATURES.items():
        if re.match(signature, data, re.DOTALL):
            return kind
    is_utf_16 = data.startswith((BOM_UTF16_LE, BOM_UTF16_BE))
    start = data[:_LONGEST_SVG_PROLOG].decode("utf-16" if is_utf_16 else "utf-8-sig", "replace")
    if _SVG_START.match(start):
        return PictureKind.SVG
    return PictureKind.PDF if _PDF_SIGNATURE.match(data) else None


def is_pdf(data: bytes) -> bool:
    return kind_of_picture(data) is PictureKind.PDF
