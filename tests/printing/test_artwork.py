"""Pictures print as they arrive, whatever their kind, their shape and their name."""

import re
import struct
import subprocess
import sys
from io import BytesIO
from itertools import groupby
from pathlib import Path

import pikepdf
import pytest
from PIL import Image, ImageOps
from reportlab.pdfgen.canvas import Canvas

from generator import ScorepadError
from generator.drawing.picture_kinds import PictureKind, kind_of_picture
from generator.drawing.pictures import decode_picture
from generator.drawing.pixel_pictures import decode_pixels
from tests.support import pdfs
from tests.support.artwork import PHONE_PHOTO, address_of, plain, saved, svg
from tests.support.files import ROOT, event
from tests.support.playbooks import PLAYBOOK, build, markdown

RED = pytest.approx((255, 0, 0), abs=9)
BLUE = pytest.approx((0, 0, 255), abs=9)
RED_SHAPE = '<rect width="300" height="100" fill="red"/>'


def pixels_of(data):
    return Image.open(BytesIO(decode_picture(data, gray=False).as_png())).convert("RGB")


def page_of(chapter):
    texts = build(chapter | {"title": "Artwork"})
    first = next(index for index, text in enumerate(texts) if text.startswith("Artwork"))
    return pdfs.pages(PLAYBOOK)[first]


def press_ready(path, crop_box=None):
    """Write a red ad of 300 by 100 points, with a blue bleed and its file's name around it."""
    page = Canvas(path, (400, 200))
    page.setFillColor("blue")
    page.rect(40, 40, 320, 120, stroke=0, fill=1)
    page.drawString(50, 10, "AD-FINAL.indd")
    page.setFillColor("red")
    page.rect(50, 50, 300, 100, stroke=0, fill=1)
    page.setFillColor("black")
    page.drawString(60, 120, "Bakery")
    page.save()
    with pikepdf.open(path, allow_overwriting_input=True) as pdf:
        pdf.pages[0].TrimBox = [50, 50, 350, 150]
        if crop_box:
            pdf.pages[0].CropBox = crop_box
        pdf.save()
    return Path(path).read_bytes()


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "GIF", "AVIF", "BMP", "TIFF", "PDF"])
def test_a_picture_is_told_by_its_contents(kind):
    data = plain((300, 100), kind=kind)
    assert kind_of_picture(data) is PictureKind[kind]
    picture = pixels_of(data)
    assert picture.width / picture.height == pytest.approx(3, abs=0.01)
    assert picture.getpixel((50, 50)) == RED


@pytest.mark.parametrize(
    "data", [b"", b"BMW is a sponsor.", b"<html><svg></svg></html>", b"# On %PDF-1.7 files"]
)
def test_other_files_are_no_pictures(data):
    assert kind_of_picture(data) is None


def test_a_phone_photo_prints_upright_under_any_name():
    Path("photo.png").write_bytes(PHONE_PHOTO.read_bytes())
    page = page_of({"image": "photo.png"})
    picture = pdfs.picture(PLAYBOOK, page.page_number - 1)
    assert (picture.getpixel((275, 200)), picture.getpixel((275, 700))) == (RED, BLUE)


def test_a_photo_past_the_limit_is_refused_before_it_is_unpacked(monkeypatch):
    monkeypatch.setattr("generator.drawing.pixel_pictures.MAX_PIXELS", 1000)
    with pytest.raises(ScorepadError, match="more than the limit"):
        decode_pixels(PHONE_PHOTO.read_bytes(), PictureKind.HEIC)


HUGE_GIF = b"GIF89a" + struct.pack("<HH", 9000, 9000) + plain((1, 1), kind="GIF")[10:]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (PHONE_PHOTO.read_bytes()[:700], "damaged or unusual HEIC"),
        (plain(kind="WEBP")[:60], "damaged or unusual WEBP"),
        (b"Not a picture", "Save it as PNG, JPEG, HEIC, WebP, GIF or SVG"),
        (HUGE_GIF, "limit of 60,000,000 pixels"),
        (svg(RED_SHAPE)[:-3], "damaged SVG"),
        (svg("", 'width="0" height="0"'), "cannot be drawn"),
        (svg("<g>" * 150 + "</g>" * 150), "nested 100 deep"),
        (svg("<g/>" * 200_001), "200,000 parts"),
        (svg(f'<image href="{address_of(HUGE_GIF)}"/>'), "limit of 60,000,000 pixels"),
        (svg('<image href="data:image/png;base64,AAAA"/>'), "inside this SVG cannot be drawn"),
        (svg("<text>竹 Garden</text>"), '"竹", which the fonts lack'),
        (svg("<flowRoot><flowPara>Bakery</flowPara></flowRoot>"), '"Bakery" .* cannot be drawn'),
        (svg("<foreignObject><p>Bakery</p></foreignObject>"), '"Bakery" .* cannot be drawn'),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_picture_that_cannot_print_is_refused_by_name(data, words):
    Path("art.png").write_bytes(data)
    with pytest.raises(ScorepadError, match=rf"event.yaml:\d+: art.png: .*{words}"):
        build({"title": "Art", "image": "art.png"})


@pytest.mark.parametrize(
    "content",
    [
        '<image href="{path}" width="300" height="100"/>',
        '<image xlink:href="key.png" width="300" height="100"/>',
        '<filter id="f"><feImage href="{path}"/></filter><rect width="9" filter="url(#f)"/>',
        '<use href="other.svg#logo"/>',
        '<image href="{inner}" width="300" height="100"/>',
    ],
)
def test_an_svg_reads_no_other_file(content):
    path = Path("key.png").resolve()
    path.write_bytes(plain())
    inner = address_of(svg(f'<image href="{path}" width="300" height="100"/>'), "svg+xml")
    with pytest.raises(ScorepadError, match="needs another file"):
        decode_picture(svg(content.format(path=path, inner=inner)), gray=False)


def test_an_svg_reads_no_file_through_an_entity():
    Path("key.txt").write_text("HERON", encoding="utf-8")
    declaration = b'<!DOCTYPE svg [<!ENTITY key SYSTEM "key.txt">]>'
    with pytest.raises(ScorepadError, match="damaged SVG"):
        decode_picture(declaration + svg("<text>&key;</text>"), gray=False)


ILLUSTRATOR_PROLOG = (
    b'<?xml version="1.0" encoding="iso-8859-1"?>\n<!-- Cr\xe9\xe9 -->\n'
    b'<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY ink "red">]>\n'
)


@pytest.mark.parametrize(
    "data",
    [
        svg(RED_SHAPE, 'width="3in" height="1in" viewBox="0 0 300 100"'),
        svg(RED_SHAPE, 'width="100%" height="100%" viewBox="0,0,300,100"'),
        svg(RED_SHAPE, 'width="7.5" height="2.5"'),
        svg(RED_SHAPE).decode().encode("utf-16"),
        ILLUSTRATOR_PROLOG + svg(RED_SHAPE.replace("red", "&ink;")),
        svg('<style>rect{fill:red}</style><a href="x.html"><rect width="300" height="100"/></a>'),
        svg(f'<defs><g id="a">{RED_SHAPE}</g></defs><use xlink:href="#a"/>'),
        svg(f'<image href="{address_of(plain((30, 10)))}" width="300" height="100"/>'),
    ],
    ids=["inches", "percent", "tiny", "utf-16", "entities", "styles", "use", "embedded"],
)
def test_an_svg_keeps_its_shape_and_its_color(data):
    picture = pixels_of(data)
    assert (picture.size, picture.getpixel((1200, 400))) == ((2400, 800), RED)


def test_the_text_of_an_svg_prints_with_a_located_warning(run):
    data = svg('<text x="10" y="70" font-family="Futura" font-size="60">Bakery</text>')
    Path("logo.svg").write_bytes(data)
    ran = run("lint", event(chapters=[markdown("Thanks!\n\n![](logo.svg)")]))
    assert re.search('m.md:3: warning: logo.svg: The text "Bakery" .* outlines', ran.out)
    left, _, right, _ = ImageOps.invert(pixels_of(data)).getbbox()
    assert right - left > 1000


def test_a_white_logo_gets_a_warning():
    (warning,) = decode_picture(svg(RED_SHAPE.replace("red", "white")), gray=False).warnings
    assert "nothing of it shows" in warning


@pytest.mark.parametrize(
    ("white_shape", "is_lost"),
    [
        ('x="150" y="40" width="100" height="20"', True),
        ('x="40" y="80" width="20" height="15"', True),
        ('x="5" y="5" width="290" height="90" rx="20"', False),
        ('x="200" y="50" width="2" height="2"', False),
    ],
    ids=["name beside the mark", "name under the mark", "backing", "speck"],
)
def test_white_that_stands_apart_from_a_logos_colors_gets_a_warning(white_shape, is_lost):
    shapes = f'<rect {white_shape} fill="white"/><circle cx="50" cy="45" r="25" fill="orange"/>'
    warnings = decode_picture(svg(shapes), gray=False).warnings
    assert ["white letters or shapes" in warning for warning in warnings] == [True] * is_lost


def test_white_lettering_in_a_pdf_logo_gets_a_warning():
    canvas = Canvas("logo.pdf", pagesize=(300, 100))
    canvas.circle(50, 50, 25, fill=1)
    canvas.setFillGray(1)
    canvas.setFontSize(40)
    canvas.drawString(100, 40, "BREW")
    (warning,) = decode_picture(canvas.getpdfdata(), gray=False).warnings
    assert "white letters or shapes" in warning


def test_a_press_ready_pdf_is_cut_to_its_trim_box():
    picture = pixels_of(press_ready("ad.pdf"))
    assert picture.size == (3000, 1000)
    assert (picture.getpixel((2, 2)), picture.getpixel((2997, 997))) == (RED, RED)
    words = page_of({"pdf": "ad.pdf"}).extract_text()
    assert "Bakery" in words and "FINAL" not in words


def test_a_trim_box_brings_back_nothing_that_was_cropped():
    assert pixels_of(press_ready("ad.pdf", crop_box=[0, 0, 150, 200])).size == (3000, 3000)


@pytest.mark.parametrize(
    ("size", "keys", "is_turned"),
    [((1800, 600), {}, False), ((1800, 600), {"turn": True}, True), ((1800, 1200), {}, True)],
)
def test_a_very_wide_picture_stays_upright_unless_asked(size, keys, is_turned):
    Path("wide.png").write_bytes(plain(size))
    (image,) = page_of({"image": "wide.png"} | keys).images
    assert (image["height"] > image["width"]) == is_turned


@pytest.mark.parametrize("pattern", ["![]({})\n", "|![]({})|A sponsor|\n"], ids=["row", "table"])
def test_logos_get_equal_areas_whatever_their_margins(pattern):
    sizes = [(1800, 300), (600, 600), (500, 700), (900, 300), (800, 500), (1200, 300)]
    names = [f"logo-{number}.png" for number in range(len(sizes))]
    for name, size, margin in zip(names, sizes, [0, 400, 0, 50, 0, 0], strict=True):
        ImageOps.expand(Image.new("RGB", size, "red"), margin, "white").save(name)
    headings = "|Logo|Name|\n|-|-|\n" if "|" in pattern else ""
    images = page_of(markdown(headings + "".join(map(pattern.format, names)))).images
    areas = [image["width"] * image["height"] / pdfs.MM**2 for image in images]
    assert len(areas) >= 5 and areas == [pytest.approx(areas[0])] * len(areas) and areas[0] > 300
    for image, (width, height) in zip(images, sizes, strict=False):
        assert image["width"] / image["height"] == pytest.approx(width / height)


def test_every_row_of_logos_is_centered():
    sizes = [(1800, 400), (600, 600), (500, 700), (700, 700), (1500, 400)]
    for number, size in enumerate(sizes):
        Image.new("RGB", size, "red").save(f"{number}.png")
    page = page_of(markdown(" ".join(f"![]({number}.png)" for number in range(5))))
    rows = groupby(page.images, key=lambda image: round(image["top"] + image["bottom"]))
    middles = [(row[0]["x0"] + row[-1]["x1"]) / 2 for row in (list(row) for _, row in rows)]
    assert len(middles) > 1 and middles == [pytest.approx(page.width / 2)] * len(middles)


def test_a_small_photo_takes_little_room_in_the_file():
    Path("photo.jpg").write_bytes(saved(Image.effect_noise((2000, 2000), 60), "JPEG"))
    (image,) = page_of(markdown("![](photo.jpg){width=1in}")).images
    assert image["srcsize"] == (450, 450)


@pytest.mark.parametrize("source", ["![][one]\n\n[one]: <{}>\n", "![]({})"])
def test_a_picture_inside_the_markdown_prints_even_past_the_limit_on_text(source):
    address = address_of(saved(Image.effect_noise((600, 600), 60)))
    assert len(address) > 200_000
    page = page_of(markdown(source.format(address)))
    assert (len(page.images), "picture" in page.extract_text()) == (1, False)


FROM_WORD = """\
Open 1--5 PM.

![](./media/image1.png){width="1.5in"
height="1.5in"}

  -------------------------------
  Stop            Prize
  --------------- ---------------
  Bakery          A bun with
                  jam

  Library         A book
  -------------------------------

  Day      Hours
  -------- ------
  Friday   Late

<b>Bye</b>
"""


def test_what_pandoc_makes_of_a_word_file_prints_as_it_was_in_word(run):
    Path("media").mkdir()
    Path("media/image1.png").write_bytes(plain())
    page = page_of(markdown(FROM_WORD))
    assert page.images[0]["width"] == pytest.approx(1.5 * 72)
    assert "Open 1–5 PM.\nStop" in page.extract_text()
    assert page.extract_tables() == [
        [["Stop", "Prize"], ["Bakery", "A bun with jam"], ["Library", "A book"]],
        [["Day", "Hours"], ["Friday", "Late"]],
    ]
    assert re.findall(r"m.md:(\d+): warning", run("lint", "event.yaml").out) == ["19"]


def test_the_libraries_for_rare_kinds_are_loaded_only_when_needed():
    Path("logo.png").write_bytes(plain())
    event(chapters=[{"title": "Art", "image": "logo.png"}], venues=[])
    program = (
        f"import sys; sys.path.insert(0, {str(ROOT)!r}); import generator;"
        "generator.build('event.yaml', 'kit'); print({'pi_heif', 'resvg_py'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
