"""Another program's page looks the same in the playbook as it does in a viewer."""

import pikepdf
import pypdfium2
import pytest
from pikepdf import Array, Dictionary, Name
from PIL import Image, ImageChops, ImageStat

from tests.support import pdfs
from tests.support.playbooks import PLAYBOOK, build

FRAME = b"1 0 0 RG 12 w 6 6 388 488 re S 0 0 1 rg 40 380 120 60 re f "


def gradient(pdf, page):
    blend = Dictionary(FunctionType=2, Domain=[0, 1], C0=[1, 1, 0], C1=[0, 0.6, 0], N=1)
    shading = Dictionary(
        ShadingType=2, ColorSpace=Name.DeviceRGB, Coords=[50, 0, 350, 0], Function=blend
    )
    page.Resources.Pattern = Dictionary(P=Dictionary(PatternType=2, Shading=shading))
    page.contents_add(b"/Pattern cs /P scn 50 50 300 300 re f")


def hidden_layer(pdf, page):
    layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name="Answers"))
    pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
    font = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.Helvetica)
    page.Resources = Dictionary(Properties=Dictionary(L=layer), Font=Dictionary(F=font))
    page.contents_add(b"/OC /L BDC 50 50 300 200 re f BT /F 40 Tf 50 300 Td (HERON) Tj ET EMC")


def notes(flags):
    def add(pdf, page):
        look = pdf.make_stream(b"0 0 200 200 re f", Subtype=Name.Form, BBox=[0, 0, 200, 200])
        note = Dictionary(
            Subtype=Name.Square, Rect=[100, 100, 300, 300], F=flags, AP=Dictionary(N=look)
        )
        page.Annots = Array([pdf.make_indirect(note)])

    return add


def setting(**keys):
    return lambda pdf, page: page.obj.update({f"/{key}": value for key, value in keys.items()})


CHANGES = {
    "gradient": gradient,
    "hidden layer": hidden_layer,
    "note for the screen": notes(0),
    "note for print": notes(4),
    "oversized crop box": setting(CropBox=[-300, -300, 900, 900]),
    "empty crop box": setting(CropBox=[0, 0, 0, 0]),
    "art box": setting(ArtBox=[100, 100, 300, 300]),
    "turned": setting(Rotate=90),
    "large units": setting(UserUnit=3),
}


def inside_the_frame(picture):
    red, green, _ = picture.split()
    box = ImageChops.subtract(red, green).point(lambda value: 255 * (value > 150)).getbbox()
    return picture.crop(box).resize((60, 60), Image.Resampling.BOX), (
        box[2] - box[0],
        box[3] - box[1],
    )


@pytest.mark.parametrize("change", CHANGES)
def test_on_both_sides_of_a_sheet(change):
    pdf = pikepdf.new()
    page = pdf.add_blank_page(page_size=(400, 500))
    page.contents_add(FRAME)
    CHANGES[change](pdf, page)
    pdf.save("other.pdf", encryption=pikepdf.Encryption(owner="owner", user="", R=6))
    with pypdfium2.PdfDocument("other.pdf") as viewer:
        expected, shape = inside_the_frame(
            viewer[0].render(optimize_mode="print").to_pil().convert("RGB")
        )

    texts = build(
        *[{"title": "Puzzle", "pdf": "other.pdf"}] * 2,
        playbook={"welcome": False, "contents": False},
    )
    assert "HERON" not in " ".join(texts)
    # The back of the only sheet has page 2 on its left and page 3 on its right.
    sheet = pdfs.picture("kit/playbook-booklet.pdf", 1)
    halves = [sheet.crop((left, 0, left + 550, 850)) for left in (0, 550)]
    for picture in [*halves, pdfs.picture(PLAYBOOK, 2)]:
        placed, size = inside_the_frame(picture)
        assert max(ImageStat.Stat(ImageChops.difference(placed, expected)).mean) < 4
        assert size == pytest.approx((471, 471 * shape[1] / shape[0]), abs=4)
