"""This module renders pages of someone else's PDF as pictures of what a viewer would print.

Nothing of the file itself is copied. A PDF has too many places to hide things in: beyond the crop,
under a white box, in a layer, a font or a photo's own data.
"""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from PIL import Image
from pypdf import PageObject
from pypdf.errors import PyPdfError

from generator.drawing.compressed_images import compress_image
from generator.drawing.outside_pdfs import inspection
from generator.drawing.outside_pdfs.visible_words import find_visible_words, render_as_printed
from generator.drawing.page_pictures import PagePicture
from generator.drawing.print_colors import flatten_for_print
from generator.files.errors import ScorepadError
from generator.files.messages import (
    Message,
    in_file_or_form,
    key_name,
    path_name,
)
from generator.files.reading import KB, MB, read_bytes

MAX_PDF_BYTES = 100 * MB
MAX_PAGES = 100
_LONG_SIDE_PIXELS = 3000
"""This gives about 400 pixels to the inch on a playbook page, and 500 for a Letter one."""
_SKETCH_PIXELS = 640
_LARGEST_LOSSLESS = 700 * KB
"""A larger page has a photo on it."""
# pypdf raises these too, where a file is not shaped as it expects.
_ERRORS_FROM_DAMAGE = (AttributeError, LookupError, RuntimeError, TypeError, ValueError)


class RenderedPages(NamedTuple):
    """This holds a picture of each page, and warnings about what the pictures leave out."""

    pictures: list[PagePicture]
    warnings: list[str]


def render_pdf_pages(path: Path, page_numbers: tuple[int, ...], black_only: bool) -> RenderedPages:
    """Render the pages with these numbers, counted from 1, or every page if none is given.

    Raise ScorepadError if the file is encrypted or damaged, or lacks one of the pages.
    """
    data = read_bytes(path, MAX_PDF_BYTES)
    try:
        with _telling_why_unreadable():
            return _render_pdf_data(data, page_numbers, black_only)
    except ScorepadError as error:
        raise ScorepadError(Message.of(str(error)).after(f"{path_name(path)}:")) from None


def render_first_page(data: bytes, black_only: bool) -> RenderedPages:
    """Render a PDF that stands for a picture, or raise a ScorepadError that names no file."""
    with _telling_why_unreadable():
        pictures, warnings = _render_pdf_data(data, (1,), black_only)
        with pypdfium2.PdfDocument(data) as document:
            page_count = len(document)
    if page_count > 1:
        cause = f"Only the first of this PDF's {page_count} pages prints."
        warnings = [*warnings, Message(cause, "Save the page that you want as a file of its own.")]
    return RenderedPages(pictures, warnings)


def sketch_on_clear_ground(data: bytes) -> Image.Image:
    """Return a small picture of a PDF's first page, which is clear wherever nothing is drawn."""
    with _telling_why_unreadable(), pypdfium2.PdfDocument(data) as document:
        page = document[0]
        _cut_to_trim_box(page)
        scale = _SKETCH_PIXELS / max(page.get_size())
        sketch: Image.Image = page.render(scale, fill_color=(0, 0, 0, 0)).to_pil().convert("RGBA")
        return sketch


@contextmanager
def _telling_why_unreadable() -> Iterator[None]:
    """Turn the libraries' errors within the `with` into a message for the user."""
    try:
        yield
    except (PyPdfError, pypdfium2.PdfiumError, *_ERRORS_FROM_DAMAGE) as error:
        needs_password = getattr(error, "err_code", None) == pypdfium2.raw.FPDF_ERR_PASSWORD
        if needs_password:
            message = Message("This PDF is encrypted.", "Save a copy without a password.")
        else:
            as_picture = in_file_or_form("name it under image", "add it as one")
            mend = f"Export it to PDF again or, if it is a picture, {as_picture}."
            message = Message("Cannot read this as a PDF.", mend)
        raise ScorepadError(message) from None


@lru_cache(maxsize=4)
def _render_pdf_data(data: bytes, chosen: tuple[int, ...], black_only: bool) -> RenderedPages:
    """Check and render the chosen pages of a PDF, or all of its pages if none is chosen.

    The result is cached, since the studio lays a playbook out again at every edit.
    """
    with pypdfium2.PdfDocument(data) as document:
        if inspection.is_cut_short(data):
            raise ScorepadError(
                "This PDF is cut short, so it is damaged. Download or export it again."
            )
        page_count = len(document)
        numbers = chosen or range(1, page_count + 1)
        _check_page_numbers(numbers, page_count)
        page_objects = inspection.pages_of(document)
        _refuse_damaged_pages(numbers, page_objects, page_count)
        document.init_forms()
        pictures = [_render_page(document, number - 1, black_only) for number in numbers]
        warnings = [
            f"Page {number} has lines, shapes or text that were drawn on it as comments, in a form "
            "that does not print here. Print it to a new PDF from your viewer, and use that."
            for number in numbers
            if inspection.has_undrawn_annotations(page_objects[number - 1])
        ]
        return RenderedPages(pictures, warnings)


def _check_page_numbers(numbers: Sequence[int], page_count: int) -> None:
    """Raise an error if there are no pages or too many, or if one lies past the PDF's end."""
    if not 1 <= len(numbers) <= MAX_PAGES:
        cause = f"This chapter has {len(numbers)} pages, and the limit is 1 to {MAX_PAGES}."
        how = in_file_or_form(", as in pages: 2-3", f" under {key_name('pages')}")
        raise ScorepadError(Message(cause, f"Choose some{how}."))
    if max(numbers) > page_count:
        pages = "1 page" if page_count == 1 else f"{page_count} pages"
        cause = f"This PDF has {pages}, so there is no page {max(numbers)}."
        raise ScorepadError(Message(cause, f"Change {key_name('pages')}."))


def _refuse_damaged_pages(
    numbers: Sequence[int], page_objects: Sequence[PageObject], page_count: int
) -> None:
    """Raise an error for the first of these pages that is damaged.

    Every page counts as damaged if pypdf's `page_objects` are not as many as PDFium's `page_count`.
    """
    readers_disagree = page_count != len(page_objects)
    for number in numbers:
        if readers_disagree or inspection.is_damaged(page_objects[number - 1]):
            cause = f"Page {number} is damaged, so part of it would not print."
            mend = f"Export it to PDF again, or leave it out with {key_name('pages')}."
            raise ScorepadError(Message(cause, mend))


def _render_page(document: pypdfium2.PdfDocument, index: int, black_only: bool) -> PagePicture:
    """Return a picture of one page as it would print, with the words that can be seen in it."""
    with closing(document[index]) as page:
        _cut_to_trim_box(page)
        _hide_annotations_that_do_not_print(page)
        printed = render_as_printed(page, _LONG_SIDE_PIXELS)
        printed = flatten_for_print(printed, black_only, largest=_LONG_SIDE_PIXELS)
        image = compress_image(printed, _LARGEST_LOSSLESS)
        # The rendering takes tens of megabytes, and finding the words renders the page again.
        del printed
        return PagePicture(image, find_visible_words(page))


def _cut_to_trim_box(page: pypdfium2.PdfPage) -> None:
    """Cut a press-ready page as a printer would, so that its bleed and crop marks fall away."""
    trim_box = page.get_trimbox(fallback_ok=False)
    if trim_box is None:
        return
    # A box may name its corners in either order, and may not bring back what was cropped.
    trim_left, trim_right = sorted(trim_box[::2])
    trim_bottom, trim_top = sorted(trim_box[1::2])
    left, bottom, right, top = page.get_bbox()
    left, right = max(left, trim_left), min(right, trim_right)
    bottom, top = max(bottom, trim_bottom), min(top, trim_top)
    if left < right and bottom < top:
        page.set_cropbox(left, bottom, right, top)


def _hide_annotations_that_do_not_print(page: pypdfium2.PdfPage) -> None:
    """Hide each annotation that lacks the print flag, since PDFium draws form fields regardless."""
    raw = pypdfium2.raw
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        annotation = raw.FPDFPage_GetAnnot(page, index)
        if not annotation:
            continue
        should_print = raw.FPDFAnnot_GetFlags(annotation) & inspection.PRINT_FLAG
        if not should_print:
            raw.FPDFAnnot_SetFlags(annotation, inspection.HIDDEN_FLAG)
        raw.FPDFPage_CloseAnnot(annotation)
