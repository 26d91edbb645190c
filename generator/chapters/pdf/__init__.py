"""Pages made elsewhere."""

import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Annotated

from pydantic import PlainValidator

from generator.chapters.chapter import Chapter, ChapterFromFile, ChapterKeys
from generator.chapters.full_page_pictures import full_pages
from generator.chapters.loading_context import LoadingContext
from generator.chapters.page import Page
from generator.drawing.pen import Block
from generator.files.document import Place
from generator.files.fields import Text, shown


def _pages(value: object) -> tuple[int, ...]:
    typed = ",".join(map(str, value)) if isinstance(value, list) else str(value)
    numbers: dict[int, None] = {}
    for part in typed.split(",", 100):
        run = re.fullmatch(r"\s*([0-9]{1,4})(?:\s*(?:[-–—]|to)\s*([0-9]{1,4}))?\s*", part)
        if not (run and 1 <= int(run[1]) <= int(run[2] or run[1])):
            raise ValueError(
                f"must be a page or a run of them, as in 1 or 2-3, not {shown(value)}."
            )
        numbers |= dict.fromkeys(range(int(run[1]), int(run[2] or run[1]) + 1))
    return tuple(numbers)


Pages = Annotated[
    tuple[int, ...], PlainValidator(_pages, json_schema_input_type=int | str | list[int | str])
]


class PdfChapter(ChapterKeys):
    """Pages made elsewhere."""

    kind = "pdf"
    unfinished_if_empty = ("pages",)

    pdf: Text
    """A PDF made elsewhere. Its pages are fitted to the playbook's."""
    pages: Pages = ()
    """Only these pages of the PDF, such as 1 or 2-3. Nothing of the others reaches the kit."""

    def load(self, context: LoadingContext, place: Place) -> Chapter | None:
        path = context.file(self.pdf, place)
        return _LoadedPdf(self, context.document.spot(*place), path) if path else None


@dataclass(frozen=True, eq=False)
class _LoadedPdf(ChapterFromFile):
    keys: PdfChapter

    def pages(self, page: Page) -> list[Block]:
        from generator.chapters.pdf.pictures import load_pages  # slow to import

        theme = page.look.theme
        pictures, warnings = load_pages(self.path, self.keys.pages, theme.black_only)
        for warning in warnings:
            page.proof.warn(self.spot, f"{self.path.name}: {warning}")
        return full_pages(self, page, [partial(p.fitted, theme.fonts["text"]) for p in pictures])
