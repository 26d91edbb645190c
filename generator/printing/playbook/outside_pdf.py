"""Pages from someone else's PDF, fitted to ours without distortion."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pypdfium2
from pypdf import PageObject, PdfReader, PdfWriter, Transformation
from pypdf.errors import PyPdfError

from generator.drawing.pdf import Pdf
from generator.drawing.pen import Block, Pen
from generator.drawing.pictures import Picture, has_color, picture_of
from generator.files.errors import ScorepadError
from generator.files.reading import MB, read_bytes

MAX_BYTES = 100 * MB
MAX_PAGES = 100
_SHARP_PIXELS = 2400

logging.getLogger("pypdf").setLevel(logging.CRITICAL)


@dataclass(frozen=True)
class OutsidePage:
    """Kept as drawn, or as a picture where that is the only way to print it right."""

    source: PageObject | Picture

    def fitted(self, width: float, height: float) -> Block:
        page = self.source
        if isinstance(page, Picture):
            return page.fitted(width, height)
        box = page.cropbox
        scale = min(width / box.width, height / box.height)

        def draw(pen: Pen, x: float, y: float) -> None:
            assert isinstance(pen, Pdf)
            with pen.moved(x, y + box.height * scale):
                place = Transformation().translate(-box.left, -box.bottom).scale(scale)
                on_sheet = place.transform(Transformation(pen.canvas._currentMatrix))  # type: ignore[attr-defined]
                pen.afterward.append((pen.canvas.getPageNumber() - 1, page, on_sheet))

        return Block(box.width * scale, box.height * scale, draw)


def with_overlays(data: bytes, overlays: Iterable[tuple[int, PageObject, Transformation]]) -> bytes:
    # Cloning, unlike appending, keeps the language, the bookmarks and the viewer preferences.
    writer = PdfWriter(clone_from=BytesIO(data), keep_initial_header=True)
    for index, page, place in overlays:
        writer.pages[index].merge_transformed_page(page, place)
        writer.pages[index].compress_content_streams()
    file = BytesIO()
    writer.write(file)
    return file.getvalue()


def load_pages(path: Path, black_only: bool) -> list[OutsidePage]:
    data = read_bytes(path, MAX_BYTES)
    try:
        reader = PdfReader(BytesIO(data))
        if reader.is_encrypted:
            raise ScorepadError(f"{path}: This PDF is encrypted. Save a copy without a password.")
        if not 1 <= len(reader.pages) <= MAX_PAGES:
            raise ScorepadError(
                f"{path}: This PDF has {len(reader.pages)} pages, and the limit is 1 to "
                f"{MAX_PAGES}. Save just the pages that you need."
            )
        with pypdfium2.PdfDocument(data) as rendered:
            rendered.init_forms()
            pairs = zip(PdfWriter(clone_from=reader).pages, rendered, strict=True)
            return [_prepared(page, seen, black_only) for page, seen in pairs]
    except (PyPdfError, pypdfium2.PdfiumError, ValueError, LookupError, TypeError, AttributeError):
        raise ScorepadError(
            f"{path}: Cannot read this PDF. Export or print it to PDF again."
        ) from None


def _prepared(page: PageObject, seen: pypdfium2.PdfPage, black_only: bool) -> OutsidePage:
    scale = _SHARP_PIXELS / max(seen.get_size())
    # A merge would lose notes and form fields, keep color ink, and leave a font to the shop.
    notes = any(note.get_object().get("/Subtype") != "/Link" for note in page.annotations or ())
    colored = black_only and has_color(seen.render(scale / 2).to_pil())
    if notes or colored or _lacks_a_font(seen):
        return OutsidePage(picture_of(seen.render(scale).to_pil(), black_only))
    page.pop("/Annots", None)
    page.transfer_rotation_to_content()
    return OutsidePage(page)


def _lacks_a_font(page: pypdfium2.PdfPage) -> bool:
    raw = pypdfium2.raw
    texts = page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT])
    return not all(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text)) for text in texts)
