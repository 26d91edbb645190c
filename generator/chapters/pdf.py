"""A PDF chapter prints pages that were made in another program."""

import re
from dataclasses import dataclass
from functools import partial
from typing import Annotated

from pydantic import PlainValidator

from generator.chapters.chapter import Chapter, ChapterFromFile, ChapterKeys
from generator.chapters.full_page_pictures import one_picture_per_page
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import PageTemplate
from generator.drawing.blocks import Block
from generator.files.document import Place
from generator.files.fields import Text, describe_value

_PAGE_RANGE = re.compile(r"\s*(?P<first>[0-9]{1,4})(?:\s*(?:[-–—]|to)\s*(?P<last>[0-9]{1,4}))?\s*")
_MOST_COMMAS = 100
"""A longer list is refused, since each range in it may stand for thousands of pages."""


def _read_page_numbers(value: object) -> tuple[int, ...]:
    """Read pages typed as in "1, 3-5", and return each number once, in the order given."""
    typed = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    numbers: dict[int, None] = {}
    for part in typed.split(",", _MOST_COMMAS):
        page_range = _read_page_range(part)
        if not page_range:
            raise ValueError(
                f"must be a page or a run of them, as in 1 or 2-3, not {describe_value(value)}."
            )
        numbers |= dict.fromkeys(page_range)
    return tuple(numbers)


def _read_page_range(typed: str) -> range | None:
    """Return the pages that text such as "2" or "2-3" stands for, or None if it is neither."""
    found = _PAGE_RANGE.fullmatch(typed)
    if found is None:
        return None
    first = int(found["first"])
    last = int(found["last"] or first)
    if not 1 <= first <= last:
        return None
    return range(first, last + 1)


PageNumbers = Annotated[
    tuple[int, ...],
    PlainValidator(_read_page_numbers, json_schema_input_type=int | str | list[int | str]),
]


class PdfChapter(ChapterKeys):
    """This chapter's pages were made elsewhere."""

    kind = "pdf"
    keys_that_need_a_value = ("pages",)

    pdf: Text
    """This PDF was made elsewhere. Its pages are fitted to the playbook's."""
    pages: PageNumbers = ()
    """Print only these pages, such as 1 or 2-3. Nothing of the others reaches the kit."""

    def load(self, context: LoadingContext, place: Place) -> Chapter | None:
        """Return the chapter with its PDF's path, or None if there is no such file."""
        path = context.find_file(self.pdf, place)
        if path is None:
            return None
        return _LoadedPdf(self, context.document.file_line(*place), path)


@dataclass(frozen=True, eq=False)
class _LoadedPdf(ChapterFromFile):
    keys: PdfChapter

    def pages(self, page: PageTemplate) -> list[Block]:
        """Render the PDF's chosen pages as pictures, and fit each to a page of the playbook."""
        # This is slow to import.
        from generator.drawing.outside_pdfs.rendering import render_pdf_pages

        theme = page.look.theme
        rendered = render_pdf_pages(self.path, self.keys.pages, theme.black_only)
        for warning in rendered.warnings:
            page.proof.warn(self.file_line, f"{self.path.name}: {warning}")
        font = theme.fonts["text"]
        pictures = [partial(picture.fitted, font) for picture in rendered.pictures]
        return one_picture_per_page(self, page, pictures)
