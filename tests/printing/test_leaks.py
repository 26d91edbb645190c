"""Only what is seen on the page reaches the shop."""

import random
import re
import zlib
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pikepdf
import pytest
from pikepdf import Array, Dictionary, Name
from PIL import ExifTags, Image
from reportlab import rl_config
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

import generator
from tests.support import pdfs
from tests.support.artwork import PHONE_PHOTO, PHONE_PHOTO_MARKS, address_of, saved, svg
from tests.support.files import ROOT, event, write
from tests.support.playbooks import PLAYBOOK, build, markdown

rl_config.useA85 = 0
pdfmetrics.registerFont(TTFont("Own", ROOT / "templates" / "fonts" / "SourceSans3-It.ttf"))


def contents_of(data):
    """A file's bytes, and all that can be unpacked from them."""
    yield data
    if data.startswith(b"PK"):
        archive = ZipFile(BytesIO(data))
        yield from (part for name in archive.namelist() for part in contents_of(archive.read(name)))
    elif data.startswith(b"%PDF"):
        yield pdfs.all_text(data).encode()
        with pikepdf.open(BytesIO(data)) as pdf:
            for item in pdf.objects:
                if isinstance(item, pikepdf.Stream):
                    is_photo = "DCTDecode" in str(item.get("/Filter"))
                    yield item.read_raw_bytes() if is_photo else item.read_bytes()
                elif isinstance(item, pikepdf.Object):
                    yield item.unparse(resolved=True)


def found_in_kit(words):
    files = [path for path in Path("kit").rglob("*") if path.is_file()]
    pattern = re.compile("|".join(words).encode())
    parts = (part for path in files for part in contents_of(path.read_bytes()))
    return {word.decode() for part in parts for word in pattern.findall(part)}


def puzzle_with_secrets(chance):
    """Writes puzzle.pdf, and returns what marks each of its hidden places."""
    marks = {}

    def mark(place):
        return marks.setdefault(place, "".join(chance.choices("BCDFGHJKLMNPQRSTVWXZ", k=9)))

    page = Canvas("puzzle.pdf", (500, 700), initialFontName="Own")
    lines = iter(chance.sample(range(260, 680, 30), 14))

    def put(words, y=None, gray=0, size=14, alpha=1, **options):
        page.setFillGray(gray, alpha)
        page.setFont("Own", size)
        page.drawString(40, y := y or next(lines), words, **options)
        return y

    def cover(y, gray):
        page.setFillGray(gray, 1)
        page.rect(30, y - 6, 300, 24, stroke=0, fill=1)

    put("Find the owl")
    put(mark("below the crop"), y=50)
    put("Edge" + " " * 150 + mark("past the edge"))
    put(mark("white on white"), gray=1)
    put(mark("clear ink"), alpha=0)
    put(mark("too small"), size=0.2)
    page.saveState()
    put(mark("unpainted"), mode=3)
    page.restoreState()
    cover(y := put(mark("under a white box")), 1)
    put("Written over it", y)
    cover(put(mark("under a black box")), 0)
    cover(y := next(lines), 0)
    put(mark("black on black"), y)
    page.saveState()
    (clip := page.beginPath()).rect(0, 0, 5, 5)
    page.clipPath(clip, stroke=0)
    put(mark("clipped"))
    page.restoreState()
    page.addLiteral(f"% {mark('comment')}\n/Span <</ActualText ({mark('stand-in')})>> BDC")
    put("Marked")
    page.addLiteral(f"EMC /P <</MCID 0>> BDC /Span <</ActualText ({mark('tagged')})>> BDC")
    put("Marked")
    page.addLiteral("EMC EMC /OC /Layer BDC")
    put(mark("layer"))
    page.addLiteral("EMC")
    (exif := Image.Exif())[271] = mark("camera")
    Image.new("RGB", (60, 60), "red").save("photo.jpg", exif=exif, comment=mark("photo's comment"))
    page.drawImage("photo.jpg", 380, 600)
    page.showPage()
    put(mark("page left out"), y=400)
    page.showPage()
    put(mark("deleted page"), y=400)
    page.save()
    with pikepdf.open("puzzle.pdf", allow_overwriting_input=True) as pdf:
        first, deleted = pdf.pages[0], pdf.pages[2].as_form_xobject()
        del pdf.pages[2]
        layer = pdf.make_indirect(Dictionary(Type=Name.OCG, Name=mark("layer's name")))
        pdf.Root.OCProperties = Dictionary(OCGs=[layer], D=Dictionary(OFF=[layer]))
        first.Resources.Properties = Dictionary(Layer=layer)
        first.add_resource(deleted, Name.XObject, Name("/" + mark("a name")))
        first.Resources.XObject.Unused = pdf.make_stream(f"({mark('unused form')}) Tj".encode())
        first.CropBox = [0, 200, 500, 700]
        first.Metadata = pdf.make_stream(mark("page's data").encode())
        first.PieceInfo = Dictionary(Editor=Dictionary(Private=mark("editor's data")))
        first.Annots = Array(
            [Dictionary(Subtype=Name.Text, Rect=[9, 400, 29, 420], Contents=mark("note"))]
        )
        pdf.docinfo.Subject = mark("subject")
        pdf.attachments["key.txt"] = mark("attachment").encode()
        pdf.save()
    return marks


@pytest.mark.parametrize("seed", range(2))
def test_nothing_hidden_in_a_pdf_is_anywhere_in_the_kit(seed):
    marks = puzzle_with_secrets(random.Random(seed))
    planted = b"".join(contents_of(Path("puzzle.pdf").read_bytes()))
    assert [place for place, word in marks.items() if word.encode() not in planted] == []
    texts = build({"title": "Puzzle", "pdf": "puzzle.pdf", "pages": 1})
    found = found_in_kit([*marks.values(), "Find the owl"])
    assert [place for place, word in marks.items() if word in found] == []
    assert "Find the owl" in found and "Written over it" in texts[2]


def numbered_pages(count):
    file = Canvas("pages.pdf")
    for number in range(1, count + 1):
        file.drawString(100, 400, f"Sheet{number}")
        file.showPage()
    file.save()


@pytest.mark.parametrize(
    ("typed", "pages"), [(2, [2]), ("2-3", [2, 3]), ("2 – 3", [2, 3]), ([1, "3-4"], [1, 3, 4])]
)
def test_pages_are_chosen(typed, pages):
    numbered_pages(120)
    texts = build({"title": "Puzzle", "pdf": "pages.pdf", "pages": typed})
    assert [*map(int, re.findall(r"Sheet(\d+)", " ".join(texts)))] == pages


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ({"pdf": "pages.pdf", "pages": 3}, "has 2 pages, so there is no page 3"),
        ({"pdf": "pages.pdf", "pages": "2-1"}, "as in 1 or 2-3"),
        ({"pdf": "pages.pdf", "pages": 0}, "as in 1 or 2-3"),
        ({"pdf": "pages.pdf", "pages": None}, "pages"),
        ({"image": "pages.pdf", "pages": 1}, ".pages. is not a key here"),
    ],
)
def test_pages_that_cannot_be_chosen(keys, words):
    numbered_pages(2)
    with pytest.raises(generator.ScorepadError, match=rf"event.yaml:\d+: .*{words}"):
        build({"title": "Puzzle"} | keys)


@pytest.mark.parametrize("is_in_a_form", [False, True])
def test_a_damaged_page_is_refused_by_its_number(is_in_a_form):
    numbered_pages(2)
    with pikepdf.open("pages.pdf", allow_overwriting_input=True) as pdf:
        broken = pdf.make_stream(b"not deflated", Filter=Name.FlateDecode)
        if is_in_a_form:
            pdf.pages[1].Resources = Dictionary(XObject=Dictionary(X=broken))
        else:
            pdf.pages[1].Contents = Array([pdf.pages[1].Contents, broken])
        pdf.save(stream_decode_level=pikepdf.StreamDecodeLevel.none, compress_streams=False)
    with pytest.raises(generator.ScorepadError, match=r"pages\.pdf: Page 2 is damaged"):
        build({"title": "Puzzle", "pdf": "pages.pdf"})
    assert "Sheet1" in build({"title": "Puzzle", "pdf": "pages.pdf", "pages": 1})[2]


@pytest.mark.parametrize(("flags", "prints"), [(0, False), (4, True)])
def test_a_form_field_prints_only_if_it_is_meant_to(flags, prints):
    pdf = pikepdf.new()
    page = pdf.add_blank_page(page_size=(200, 200))
    look = pdf.make_stream(b"1 0 0 rg 0 0 9 9 re f", Subtype=Name.Form, BBox=[0, 0, 9, 9])
    field = Dictionary(Subtype=Name.Widget, FT=Name.Btn, Ff=2**16, T="Reveal", F=flags)
    field.Rect, field.AP = [0, 0, 200, 200], Dictionary(N=look)
    page.Annots = Array([pdf.make_indirect(field)])
    pdf.Root.AcroForm = Dictionary(Fields=page.Annots)
    pdf.save("form.pdf")
    build({"title": "Puzzle", "pdf": "form.pdf"})
    assert (pdfs.picture(PLAYBOOK, 2).getpixel((275, 300)) == (255, 0, 0)) == prints


def test_a_photo_with_odd_camera_data_is_still_turned_upright():
    picture = Image.new("RGB", (1200, 800), "blue")
    picture.paste("red", (0, 0, 600, 800))
    # Turn it clockwise; and a resolution given as text, which Pillow cannot write back.
    tags = b"\x01\x12\0\3\0\0\0\1\0\6\0\0" + b"\x01\x1a\0\2\0\0\0\x0372\0\0"
    picture.save("odd.jpg", exif=b"Exif\0\0MM\0*\0\0\0\x08\0\2" + tags + b"\0" * 4)
    build({"title": "Map", "image": "odd.jpg"})
    page = pdfs.picture(PLAYBOOK, 2)
    assert page.getpixel((275, 200)) == pytest.approx((255, 0, 0), abs=9)
    assert page.getpixel((275, 700)) == pytest.approx((0, 0, 255), abs=9)


@pytest.mark.parametrize(
    "folded",
    [
        "<details><summary>Answer</summary>HERON</details>",
        "<DETAILS>\n<details>Hint</details>\n\nHERON\n</DETAILS>",
        'It is <span style="display: none">HERON</span>',
        "<p hidden>HERON</p>",
        "It is >!HERON!<",
        "It is ||HERON||",
        "> [!faq]- Answer\n> HERON",
        '??? note "Answer"\n\n    HERON',
        "::: spoiler Answer\nHERON\n:::",
        "%% HERON %%",
    ],
)
def test_what_must_be_clicked_to_be_seen_is_left_out(run, folded):
    source = f"Which bird?\n\n{folded}\n\nGo on.\n"
    ran = run("build", event(chapters=[markdown(source)], venues=[]), "-o", "kit")
    assert "m.md:3: warning: What is folded" in ran.err
    assert found_in_kit(["HERON", "Go on"]) == {"Go on"}


def test_code_and_empty_cells_are_not_taken_for_folds(run):
    source = "Type `<details>` here.\n\n|a|b|c|d|e|\n|-|-|-|-|-|\n|x||owl||y|\n"
    assert "owl" in build(markdown(source))[2]
    assert run("lint", "event.yaml").out == "event.yaml: OK.\n"


def test_a_page_whose_content_stops_short_is_refused():
    numbered_pages(1)
    deflated = zlib.compress(b"".join(b"%d 0 m 9 9 l S " % n for n in range(400)))
    with pikepdf.open("pages.pdf", allow_overwriting_input=True) as pdf:
        pdf.pages[0].Contents = pdf.make_stream(deflated[:300], Filter=Name.FlateDecode)
        pdf.save(stream_decode_level=pikepdf.StreamDecodeLevel.none, compress_streams=False)
    with pytest.raises(generator.ScorepadError, match="Page 1 is damaged"):
        build({"title": "Puzzle", "pdf": "pages.pdf"})


def test_a_pdf_that_lost_the_end_of_its_last_change_is_refused():
    picture = Image.effect_noise((200, 200), 50)
    picture.save("pages.pdf")
    picture.save("pages.pdf", append=True)
    whole = Path("pages.pdf").read_bytes()
    Path("pages.pdf").write_bytes(whole[: len(whole) * 4 // 5])
    with pytest.raises(generator.ScorepadError, match="cut short"):
        build({"title": "Puzzle", "pdf": "pages.pdf"})


@pytest.mark.parametrize(
    ("comment", "goes_on"),
    [
        ("<!-- HERON", False),
        ("<!-- It is\n\nHERON ->", False),
        ("<!-- HERON\n\n<!-- A note -->", True),
        ("%% HERON", False),
        ("[//]: # (It is\nHERON", True),
    ],
)
def test_a_comment_that_is_never_closed_is_left_out_with_a_warning(run, comment, goes_on):
    source = f"Type `<!--`. <!-- A `note -->\n\n{comment}\n\nGo on.\n"
    ran = run("build", event(chapters=[markdown(source)], venues=[]), "-o", "kit")
    assert re.findall(r"m.md:(\d+): warning: A comment starts here", ran.err) == ["3"]
    assert found_in_kit(["HERON", "Go on"]) == ({"Go on"} if goes_on else set())


def pictures_with_secrets(chance):
    """Writes a picture of each kind, and returns their names and what marks their hidden places."""
    marks = {mark: mark for mark in PHONE_PHOTO_MARKS}

    def mark(place):
        return marks.setdefault(place, "".join(chance.choices("BCDFGHJKLMNPQRSTVWXZ", k=9)))

    # Noise is too much to keep without loss, so it takes the way of a real photo.
    noise = Image.frombytes("L", (500, 500), chance.randbytes(500 * 500)).convert("RGB")
    files = {"art.heic": PHONE_PHOTO.read_bytes()}
    for kind in ("JPEG", "PNG", "WEBP"):
        exif = Image.Exif()
        exif[ExifTags.Base.Make] = mark(f"{kind} camera")
        exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = mark(f"{kind} position")
        files[f"art.{kind}"] = saved(noise, kind, exif=exif.tobytes())
    files["noted.jpg"] = saved(noise, "JPEG", comment=mark("note"), xmp=mark("editor").encode())
    files["art.gif"] = saved(noise, "GIF", comment=mark("GIF comment"))
    files["art.svg"] = svg(
        f"<!-- {mark('SVG comment')} --><title>{mark('SVG title')}</title>"
        f"<metadata>{mark('SVG data')}</metadata><text x='900'>{mark('off the edge')}</text>"
        f"<text y='50' display='none'>{mark('hidden layer')}</text>"
        f"<image width='100' height='100' href='{address_of(files['art.JPEG'], 'jpeg')}'/>"
    )
    planted = b"".join(files.values())
    assert [place for place, word in marks.items() if word.encode() not in planted] == []
    for name, data in files.items():
        Path(name).write_bytes(data)
    return list(files), marks


def test_nothing_hidden_in_a_picture_is_anywhere_in_the_kit():
    chance = random.Random(0)
    names, marks = pictures_with_secrets(chance)
    marks |= puzzle_with_secrets(chance)
    addresses = [*names, "puzzle.pdf", address_of(Path("noted.jpg").read_bytes(), "jpeg")]
    row = markdown(" ".join(f"![]({address})" for address in addresses))
    stops = [{"name": name, "picture": name} for name in [*names, "puzzle.pdf"]]
    photo = {"title": "Photo", "image": "noted.jpg"}
    route = {"title": "Route", "route": {"map": "art.WEBP"}}
    build(row, photo, route, stops=stops, logo="art.svg", cover="art.heic")
    assert sum(len(page.images) for page in pdfs.pages(PLAYBOOK)) > len(addresses) + len(stops)
    found = found_in_kit(marks.values())
    assert [place for place, word in marks.items() if word in found] == []


@pytest.mark.parametrize(("front", "back"), [("puzzle.pdf", "back.md"), ("noted.jpg", "art.svg")])
def test_nothing_hidden_in_a_cover_is_anywhere_in_the_kit(front, back):
    chance = random.Random(0)
    _, marks = pictures_with_secrets(chance)
    marks |= puzzle_with_secrets(chance) | {"comment": "HERON", "open comment": "EGRET"}
    write("back.md", "Thanks <!-- HERON -->\n\n![](art.heic) ![](art.WEBP)\n\n<!-- EGRET")
    build({"title": "Hello", "text": "Hello"}, playbook={"front": front, "back": back})
    first, *_, last = pdfs.pages(PLAYBOOK)
    assert first.images and last.images
    found = found_in_kit(marks.values())
    assert [place for place, word in marks.items() if word in found] == []
