"""This module writes PDF files as a print shop wants them."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil, floor
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.blocks import Block
from generator.drawing.fonts import UnprintableError
from generator.drawing.look import Look
from generator.drawing.pen import Pen

# Text-safe streams are a quarter larger and slower to write, and nothing needs them.
rl_config.useA85 = 0

_DUPLEX_BY_FLIP: dict[str | None, str] = {
    "short-edge": "DuplexFlipShortEdge",
    "long-edge": "DuplexFlipLongEdge",
}

PageSize = tuple[float, float]
"""A page's size is its width and its height."""


class Pdf(Pen):
    """This pen draws the pages of one PDF file. The same drawing always gives the same bytes."""

    def __init__(self, title: str, keywords: str, look: Look, flip: str | None = None) -> None:
        """Start a file. `flip` is the edge on which a two-sided sheet turns, or else None."""
        self._file = BytesIO()
        options: dict[str, Any] = {
            "invariant": 1,
            # Without an initial font, Helvetica would be listed in the file and not embedded.
            "initialFontName": look.theme.fonts["text"].registered.fontName,
            "lang": look.language,
            "pdfVersion": (1, 7),
        }
        super().__init__(Canvas(self._file, **options))
        self._form_names: dict[Block, str] = {}
        """This maps each stamped block to the name of the PDF form that holds it."""
        self._bookmark_count = 0
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("Scorepad")
        self.canvas.setKeywords(keywords)
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self.canvas.setViewerPreference("Duplex", _DUPLEX_BY_FLIP.get(flip, "Simplex"))

    @contextmanager
    def page(self, size: PageSize) -> Iterator[None]:
        """Add a page, which holds whatever is drawn within the `with`."""
        _, height = size
        self.canvas.setPageSize(size)
        self.canvas.translate(0, height)
        yield
        self.canvas.showPage()

    @contextmanager
    def turnable_page(self, size: PageSize, upside_down: bool) -> Iterator[None]:
        """Add a page as `page` does, and give its content a half turn if `upside_down` is set."""
        width, height = size
        turn = self.moved(width, height, degrees=180) if upside_down else self.moved(0, 0)
        with self.page(size), turn:
            yield

    def stamp(self, block: Block, x: float = 0, y: float = 0) -> None:
        """Draw a block in such a way that the file holds it once, however often it appears."""
        if block not in self._form_names:
            self._form_names[block] = f"b{len(self._form_names)}"
        with self.moved(x, y):
            self.canvas.doForm(self._form_names[block])

    def bookmark(self, title: str, level: int) -> None:
        """Add the current page to the file's outline. Level 0 is the outermost."""
        self._bookmark_count += 1
        key = str(self._bookmark_count)
        self.canvas.bookmarkPage(key)
        self.canvas.addOutlineEntry(title, key, level)

    def finish(self) -> bytes:
        """Return the finished file, or raise `UnprintableError` if any text could not be drawn."""
        self._draw_stamped_blocks()
        if self.unprintable:
            raise UnprintableError(self.unprintable)
        self.canvas.save()
        return self._file.getvalue()

    def _draw_stamped_blocks(self) -> None:
        """Draw each block that has been stamped into the form that its stamps refer to."""
        drawn_count = 0
        # A stamped block may stamp others, so the forms can grow in number during the loop.
        while drawn_count < len(self._form_names):
            block, name = list(self._form_names.items())[drawn_count]
            self.canvas.beginForm(name, 0, floor(-block.height), ceil(block.width), 0)
            block.draw(self, 0, 0)
            self.canvas.endForm()
            drawn_count += 1


def one_sided_pdf(pages: Iterable[Block], title: str, keywords: str, look: Look) -> bytes:
    """Return a one-sided PDF with a page for each block."""
    pdf = Pdf(title, keywords, look)
    for page in pages:
        with pdf.page((page.width, page.height)):
            page.draw(pdf, 0, 0)
    return pdf.finish()
