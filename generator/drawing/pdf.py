"""A PDF file: pages, stamped blocks, bookmarks and what a print shop looks for."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from math import ceil, floor
from typing import Any

from reportlab import rl_config
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.fonts import UnprintableError
from generator.drawing.look import Look
from generator.drawing.pen import Block, Pen

# Text-safe streams are a quarter larger and slower to write, and nothing needs them.
rl_config.useA85 = 0

_DOTS_PER_INCH = 110

Size = tuple[float, float]


class Pdf(Pen):
    """The same drawing gives the same bytes."""

    def __init__(self, title: str, keywords: str, look: Look, flip: str | None = None) -> None:
        self._file = BytesIO()
        # Without an initial font, Helvetica would be listed in the file and not embedded.
        font = look.theme.fonts["text"].registered.fontName
        options: dict[str, Any] = {"invariant": 1, "initialFontName": font, "lang": look.language}
        options["pdfVersion"] = (1, 7)
        super().__init__(Canvas(self._file, **options))
        self._forms: dict[Block, str] = {}
        self._bookmarks = 0
        self.canvas.setTitle(title)
        self.canvas.setAuthor("")
        self.canvas.setSubject("")
        self.canvas.setCreator("Scorepad")
        self.canvas.setKeywords(keywords)
        duplex = {"short-edge": "DuplexFlipShortEdge", "long-edge": "DuplexFlipLongEdge"}
        self.canvas.setViewerPreference("PrintScaling", "None")
        self.canvas.setViewerPreference("DisplayDocTitle", "true")
        self.canvas.setViewerPreference("Duplex", duplex.get(flip or "", "Simplex"))

    @contextmanager
    def page(self, size: Size) -> Iterator[None]:
        self.canvas.setPageSize(size)
        self.canvas.translate(0, size[1])
        yield
        self.canvas.showPage()

    def stamp(self, block: Block, x: float = 0, y: float = 0) -> None:
        """Draw a block that the file holds once, however often it appears."""
        with self.moved(x, y):
            self.canvas.doForm(self._forms.setdefault(block, f"b{len(self._forms)}"))

    def bookmark(self, title: str, level: int) -> None:
        self._bookmarks += 1
        self.canvas.bookmarkPage(str(self._bookmarks))
        self.canvas.addOutlineEntry(title, str(self._bookmarks), level)

    def finish(self) -> bytes:
        drawn = 0
        while drawn < len(self._forms):  # a stamped block may stamp others
            block, name = list(self._forms.items())[drawn]
            self.canvas.beginForm(name, 0, floor(-block.height), ceil(block.width), 0)
            block.draw(self, 0, 0)
            self.canvas.endForm()
            drawn += 1
        if self.unprintable:
            raise UnprintableError(self.unprintable)
        self.canvas.save()
        return self._file.getvalue()


def pdf_of(pages: Iterable[Block], title: str, keywords: str, look: Look) -> bytes:
    """A one-sided file with a page for each block."""
    pdf = Pdf(title, keywords, look)
    for page in pages:
        with pdf.page((page.width, page.height)):
            page.draw(pdf, 0, 0)
    return pdf.finish()


def page_count(pdf: bytes) -> int:
    import pypdfium2  # slow to import

    with pypdfium2.PdfDocument(pdf) as document:
        return len(document)


def words_and_marks(pdf: bytes) -> tuple[list[str], dict[str, int]]:
    """Each page's text, and the page of each bookmark."""
    import pypdfium2

    with pypdfium2.PdfDocument(pdf) as document:
        marks = {m.get_title(): m.get_dest().get_index() for m in document.get_toc() if not m.level}
        return [page.get_textpage().get_text_range() for page in document], marks


def picture_of(pdf: bytes, page: int) -> bytes:
    """As a PNG."""
    import pypdfium2

    file = BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        document[page].render(_DOTS_PER_INCH / 72).to_pil().save(file, "PNG", compress_level=1)
    return file.getvalue()
