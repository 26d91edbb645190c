"""PNG pictures of a PDF's pages."""

from io import BytesIO

import pypdfium2

_DOTS_PER_INCH = 110


def previews(pdf: bytes, most_pages: int | None = None) -> list[bytes]:
    pictures = []
    with pypdfium2.PdfDocument(pdf) as document:
        for index in range(len(document))[:most_pages]:
            file = BytesIO()
            document[index].render(_DOTS_PER_INCH / 72).to_pil().save(file, "PNG")
            pictures.append(file.getvalue())
    return pictures
