"""This module reads finished PDF files back, as text or as pictures."""

from io import BytesIO
from typing import Any, NamedTuple

from generator.drawing.pen import POINTS_PER_INCH

_PREVIEW_DPI = 110


class TextsAndBookmarks(NamedTuple):
    """This is what can be searched for in a PDF."""

    page_texts: list[str]
    page_index_by_bookmark: dict[str, int]


def page_count(pdf: bytes) -> int:
    with _open_with_pdfium(pdf) as document:
        return len(document)


def read_texts_and_bookmarks(pdf: bytes) -> TextsAndBookmarks:
    """Return the text of each page, and the page that each outermost bookmark leads to."""
    with _open_with_pdfium(pdf) as document:
        page_index_by_bookmark = {
            bookmark.get_title(): bookmark.get_dest().get_index()
            for bookmark in document.get_toc()
            if bookmark.level == 0
        }
        page_texts = [page.get_textpage().get_text_range() for page in document]
    return TextsAndBookmarks(page_texts, page_index_by_bookmark)


def render_page_as_png(pdf: bytes, page: int) -> bytes:
    """Render one page as a PNG for a preview. The first page is 0."""
    png_file = BytesIO()
    with _open_with_pdfium(pdf) as document:
        image = document[page].render(_PREVIEW_DPI / POINTS_PER_INCH).to_pil()
        image.save(png_file, "PNG", compress_level=1)
    return png_file.getvalue()


def _open_with_pdfium(pdf: bytes) -> Any:
    import pypdfium2  # This is slow to import.

    return pypdfium2.PdfDocument(pdf)
