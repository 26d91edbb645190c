"""Pages from someone else's PDF, as a viewer would print them, fitted to ours."""

import zlib
from collections.abc import Iterable
from contextlib import closing
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path

import pikepdf
import pypdfium2
from PIL import Image

from generator.drawing.pdf import Pdf
from generator.drawing.pen import Block, Pen
from generator.drawing.pictures import flattened, has_color
from generator.files.errors import ScorepadError
from generator.files.reading import MB, read_bytes

MAX_BYTES = 100 * MB
MAX_PAGES = 100
_SHARP_PIXELS = 2400
_PRINTS, _HIDDEN = 4, 2
"""An annotation's flags."""

Overlay = tuple[int, "OutsidePage", pikepdf.Matrix]


@dataclass(frozen=True)
class OutsidePage:
    """Kept as drawn, or as a picture where that is the only way to print it right."""

    file: pikepdf.Pdf
    drawing: pikepdf.Object
    to_corner: pikepdf.Matrix
    """Puts it upright, with its lower left corner at the origin."""
    width: float
    height: float

    def fitted(self, width: float, height: float) -> Block:
        scale = min(width / self.width, height / self.height)

        def draw(pen: Pen, x: float, y: float) -> None:
            assert isinstance(pen, Pdf)
            with pen.moved(x, y + self.height * scale):
                on_sheet = pikepdf.Matrix(pen.canvas._currentMatrix)  # type: ignore[attr-defined]
                place = self.to_corner @ pikepdf.Matrix(scale, 0, 0, scale, 0, 0) @ on_sheet
                pen.afterward.append((pen.canvas.getPageNumber() - 1, self, place))

        return Block(self.width * scale, self.height * scale, draw)


def with_overlays(data: bytes, overlays: Iterable[Overlay]) -> bytes:
    file = BytesIO()
    with pikepdf.open(BytesIO(data)) as pdf:
        for number, (index, outside, place) in enumerate(overlays):
            page, name = pdf.pages[index], pikepdf.Name(f"/Outside{number}")
            page.add_resource(pdf.copy_foreign(outside.drawing), pikepdf.Name.XObject, name)
            page.contents_add(b"q\n", prepend=True)
            page.contents_add(b"\nQ q %b cm %b Do Q\n" % (place.encode(), name.unparse()))
        pdf.save(file, deterministic_id=True)
    return file.getvalue()


def load_pages(path: Path, black_only: bool) -> list[OutsidePage]:
    data = read_bytes(path, MAX_BYTES)
    try:
        file = pikepdf.open(BytesIO(data))
        if not 1 <= len(file.pages) <= MAX_PAGES:
            raise ScorepadError(
                f"{path}: This PDF has {len(file.pages)} pages, and the limit is 1 to "
                f"{MAX_PAGES}. Save just the pages that you need."
            )
        with pypdfium2.PdfDocument(data) as viewer:
            viewer.init_forms()
            pairs = zip(file.pages, viewer, strict=True)
            return [_prepared(file, page, seen, black_only) for page, seen in pairs]
    except pikepdf.PasswordError:
        raise ScorepadError(
            f"{path}: This PDF is encrypted. Save a copy without a password."
        ) from None
    except (pikepdf.PdfError, pypdfium2.PdfiumError, ValueError, TypeError, RuntimeError):
        raise ScorepadError(
            f"{path}: Cannot read this as a PDF. Export it to PDF again or, if it is a picture, "
            "name it under image."
        ) from None


def _prepared(
    file: pikepdf.Pdf, page: pikepdf.Page, seen: pypdfium2.PdfPage, black_only: bool
) -> OutsidePage:
    def printed(pixels: int) -> Image.Image:
        return seen.render(pixels / max(seen.get_size()), optimize_mode="print").to_pil()  # type: ignore[no-any-return]

    notes = [note for note in page.obj.get("/Annots", []) if isinstance(note, pikepdf.Dictionary)]
    prints = (
        n.get("/Subtype") != "/Link" and int(n.get("/F", 0)) & (_PRINTS | _HIDDEN) == _PRINTS
        for n in notes
    )
    # As a drawing it would lose its notes, keep a hidden layer's words or color ink, or leave a
    # font to the shop.
    with closing(seen):
        has_layers = "/OCProperties" in file.Root
        if (
            has_layers
            or any(prints)
            or _lacks_a_font(seen)
            or (black_only and has_color(printed(1200)))
        ):
            return _as_picture(file, flattened(printed(_SHARP_PIXELS), black_only))
        box = pikepdf.Rectangle(*seen.get_bbox())
    page.obj.MediaBox = page.obj.CropBox = page.obj.TrimBox = box.as_array()
    drawing = page.as_form_xobject()
    upright = pikepdf.Matrix(drawing.get("/Matrix", pikepdf.Matrix())).transform(box)
    to_corner = pikepdf.Matrix(1, 0, 0, 1, -upright.llx, -upright.lly)
    return OutsidePage(file, drawing, to_corner, upright.width, upright.height)


def _as_picture(file: pikepdf.Pdf, image: Image.Image) -> OutsidePage:
    name = pikepdf.Name
    drawing = file.make_stream(
        zlib.compress(image.tobytes()),
        Subtype=name.Image,
        Filter=name.FlateDecode,
        Width=image.width,
        Height=image.height,
        BitsPerComponent=8,
        ColorSpace=name.DeviceGray if image.mode == "L" else name.DeviceRGB,
    )
    return OutsidePage(
        file, drawing, pikepdf.Matrix(image.width, 0, 0, image.height, 0, 0), *image.size
    )


def _lacks_a_font(page: pypdfium2.PdfPage) -> bool:
    raw = pypdfium2.raw
    texts = page.get_objects(filter=[raw.FPDF_PAGEOBJ_TEXT])
    return not all(raw.FPDFFont_GetIsEmbedded(raw.FPDFTextObj_GetFont(text)) for text in texts)
