"""Pages from someone else's PDF, as pictures of what a viewer would print.

Nothing of the file itself is copied. A PDF has too many places to hide things in: beyond the crop,
under a white box, in a layer, a font or a photo's own data.
"""

from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

import pypdfium2
from pypdf.errors import PyPdfError

from generator.chapters.pdf import inspection
from generator.chapters.pdf.visible_words import printed, seen_words
from generator.drawing.page_pictures import PagePicture, compressed
from generator.drawing.pictures import flattened
from generator.files.errors import ScorepadError
from generator.files.reading import MB, read_bytes
from generator.wording.numbers_and_lists import counted

MAX_BYTES = 100 * MB
MAX_PAGES = 100
_PIXELS = 3000
"""Along the longer side: about 400 to the inch on a playbook page, and 500 for a Letter one."""
# pypdf raises these too, where a file is not shaped as it expects.
_ERRORS_FROM_DAMAGE = (AttributeError, LookupError, RuntimeError, TypeError, ValueError)


class RenderedPages(NamedTuple):
    pictures: list[PagePicture]
    warnings: list[str]


def load_pages(path: Path, numbers: tuple[int, ...], black_only: bool) -> RenderedPages:
    """`numbers` count from 1. Without them, every page."""
    try:
        return _pictures(read_bytes(path, MAX_BYTES), numbers, black_only)
    except _UnusablePagesError as error:
        raise ScorepadError(f"{path}: {error}") from None
    except (PyPdfError, pypdfium2.PdfiumError, *_ERRORS_FROM_DAMAGE) as error:
        if getattr(error, "err_code", None) == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise ScorepadError(
                f"{path}: This PDF is encrypted. Save a copy without a password."
            ) from None
        raise ScorepadError(
            f"{path}: Cannot read this as a PDF. Export it to PDF again or, if it is a picture, "
            "name it under image."
        ) from None


class _UnusablePagesError(Exception):
    pass


@lru_cache(maxsize=4)  # the studio lays a playbook out again at every edit
def _pictures(data: bytes, chosen: tuple[int, ...], black_only: bool) -> RenderedPages:
    with pypdfium2.PdfDocument(data) as viewer:
        if inspection.is_cut_short(data):
            raise _Unusable("This PDF is cut short, so it is damaged. Download or export it again.")
        count = len(viewer)
        numbers = chosen or range(1, count + 1)
        if not 1 <= len(numbers) <= MAX_PAGES:
            raise _UnusablePagesError(
                f"This chapter has {len(numbers)} pages, and the limit is 1 to {MAX_PAGES}. "
                "Choose some, as in pages: 2-3."
            )
        if max(numbers) > count:
            raise _UnusablePagesError(
                f"This PDF has {counted(count, 'page')}, so there is no page {max(numbers)}. "
                "Change pages."
            )
        pages = inspection.pages_of(viewer)
        for number in numbers:
            if count != len(pages) or inspection.is_damaged(pages[number - 1]):
                raise _UnusablePagesError(
                    f"Page {number} is damaged, so part of it would not print. Export it to PDF "
                    "again, or leave it out with pages."
                )
        viewer.init_forms()
        pictures = [_picture(viewer, number - 1, black_only) for number in numbers]
        warnings = [
            f"Page {number} has lines, shapes or text that were drawn on it as comments, in a form "
            "that does not print here. Print it to a new PDF from your viewer, and use that."
            for number in numbers
            if inspection.has_undrawn_annotations(pages[number - 1])
        ]
        return RenderedPages(pictures, warnings)


def _picture(viewer: pypdfium2.PdfDocument, index: int, black_only: bool) -> PagePicture:
    with closing(viewer[index]) as page:
        _hide_what_does_not_print(page)
        image = compressed(flattened(printed(page, _PIXELS), black_only, largest=_PIXELS))
        return PagePicture(image, seen_words(page))


def _hide_what_does_not_print(page: pypdfium2.PdfPage) -> None:
    """PDFium draws a form's fields whatever their flags say."""
    raw = pypdfium2.raw
    for index in range(raw.FPDFPage_GetAnnotCount(page)):
        if note := raw.FPDFPage_GetAnnot(page, index):
            if not raw.FPDFAnnot_GetFlags(note) & inspection.PRINT_FLAG:
                raw.FPDFAnnot_SetFlags(note, inspection.HIDDEN_FLAG)
            raw.FPDFPage_CloseAnnot(note)
