import re
import shutil

import pikepdf
import pytest
from PIL import Image, ImageChops, ImageCms
from pypdf import PdfReader, PdfWriter
from reportlab.pdfgen.canvas import Canvas

import generator
from generator.drawing.blocks import group
from generator.drawing.look import Look
from generator.drawing.paper import Sheet
from generator.drawing.pdf import Pdf
from generator.drawing.text import text_block
from generator.drawing.theme import load_theme
from generator.playbook.booklet_pdf import PlaybookPage, imposed_pdf
from tests.support import pdfs
from tests.support.files import ROOT, event, ruleset, write
from tests.support.playbooks import PLAYBOOK, build, markdown


def fold(file, flip):
    """Print two-sided, nest the sheets, fold them, and read from the cover on."""
    sides = []
    for number, page in enumerate(pdfs.pages(file)):
        # A landscape sheet flipped on its long edge has its back head to foot.
        turned = number % 2 == 1 and flip == "long-edge"
        halves = ["", ""]
        for char in page.chars:
            assert (char["matrix"][0] < 0) == turned, "upside down"
            halves[(char["x0"] > page.width / 2) != turned] += char["text"]
        sides.append(halves)
    sheets = list(zip(sides[::2], sides[1::2], strict=True))
    going_in = [page for front, back in sheets for page in (front[1], back[0])]
    coming_out = [page for front, back in reversed(sheets) for page in (back[1], front[0])]
    return going_in + coming_out


@pytest.mark.parametrize("flip", ["short-edge", "long-edge"])
@pytest.mark.parametrize("count", range(4, 33, 4))
def test_the_folded_sheets_read_in_order_and_upright(count, flip):
    look, sheet = Look(load_theme("color")), Sheet("letter", 2)
    numbers = [str(number) for number in range(1, count + 1)]
    pages = [
        PlaybookPage(group(*sheet.share_size, [(50, 50, text_block(n, look.style("text", 12)))]))
        for n in numbers
    ]
    assert fold(imposed_pdf(Pdf("t", "", look, flip), pages, sheet, flip), flip) == numbers


@pytest.mark.parametrize("flip", ["short-edge", "long-edge"])
def test_a_kit_folds_into_its_reading_order(flip):
    reading = build({"ruleset": "odzee"}, print={"flip": flip, "paper": "a4"})
    folded = fold("kit/playbook-booklet.pdf", flip)
    for in_booklet, page in zip(folded, reading, strict=True):
        assert sorted(in_booklet.replace(" ", "")) == sorted(page.replace(" ", ""))
    assert pdfs.pages(PLAYBOOK)[0].width / pdfs.MM == pytest.approx(148.5, abs=0.1)


@pytest.mark.parametrize("before", range(3))
def test_rules_face_their_pad_wherever_they_fall(before):
    texts = build(
        *[markdown("Find it.")] * before,
        {"ruleset": "odzee"},
        markdown("More."),
        {"ruleset": "dizee"},
    )
    assert len(texts) % 4 == 0
    rules = [number for number, page in enumerate(texts, 1) if "Each turn" in page]
    categories = [number for number, page in enumerate(texts, 1) if "Categories" in page]
    assert [number % 2 for number in categories] == [0, 0]
    assert all("Winner" in texts[number] for number in categories)
    assert re.search(
        rf"Dizee .*? {rules[1]} Dizee scorepad {categories[1] + 1}", " ".join(texts[1:3])
    )
    reader = PdfReader(PLAYBOOK)
    marks = {
        m.title: reader.get_destination_page_number(m) + 1
        for m in reader.outline
        if isinstance(m, dict)
    }
    assert (marks["Odzee"], marks["Dizee"]) == tuple(rules)


def test_markdown():
    Image.new("RGB", (40, 20), "red").save("my map.png")
    source = (
        "# Hunt\n\n## Clues\n\n3. **Bold** R&D\n4. *Slanted* <b>tag</b>\n   - inner\n\n"
        "![x](my%20map.png)\n\n[site](https://example.org)\n\n| a | b |\n|---|---|\n| c | d |\n"
    )
    page = build(markdown(source, answers=2))[2]
    assert page.startswith(
        "Hunt Clues 3. Bold R&D 4. Slanted <b>tag</b> • inner "
        "site (https://example.org) a b c d Answers 1. 2."
    )
    [image] = pdfs.pages(PLAYBOOK)[2].images
    assert image["width"] / image["height"] == pytest.approx(2)
    assert pdfs.print_faults(PLAYBOOK) == []


def test_markdown_as_people_write_it():
    Image.new("RGB", (40, 20), "red").save("my map.png")
    source = "One<br>two <!-- It is\n\nHERON -->\n\n![x](my map.png)\n\n```\nWI\nIZ\n```\n"
    assert build(markdown(source))[2].startswith("Hunt One two W")
    page = pdfs.pages(PLAYBOOK)[2]
    assert len(page.images) == 1
    middles = [(c["x0"] + c["x1"]) / 2 for c in page.chars if c["text"] in "WIZ"]
    assert middles[:2] == pytest.approx(middles[2:])


def test_a_long_chapter_loses_no_word():
    texts = build(markdown(" ".join(f"w{n}" for n in range(2500)), answers=30))
    assert re.findall(r"\bw(\d+)", " ".join(texts)) == [str(n) for n in range(2500)]
    assert "30." in " ".join(texts)


def square_pdf(size, rotation=0, origin=0, font=False):
    """A page whose only mark is a red square at the top left, as a viewer shows it."""
    width, height = size
    page = Canvas("other.pdf", (width + origin, height + origin))
    page.setFillColorRGB(1, 0, 0)
    x, y = {
        0: (0, height - 100),
        90: (0, 0),
        180: (width - 100, 0),
        270: (width - 100, height - 100),
    }[rotation]
    page.rect(x + origin, y + origin, 100, 100, stroke=0, fill=1)
    if font:
        page.drawString(origin + x + 10, origin + y + 10, "Helvetica")
    page.save()
    with pikepdf.open("other.pdf", allow_overwriting_input=True) as pdf:
        pdf.pages[0].CropBox = [origin, origin, width + origin, height + origin]
        pdf.pages[0].Rotate = rotation
        if not font:
            pdf.pages[0].Resources.Font = pikepdf.Dictionary()
        pdf.save()
    return {"title": "Puzzle", "pdf": "other.pdf"}


def red_box(picture):
    red, green, _ = picture.split()
    return ImageChops.subtract(red, green).point(lambda value: 255 * (value > 150)).getbbox()


@pytest.mark.parametrize(
    ("rotation", "origin", "font"),
    [(0, 0, False), (90, 70, False), (180, 0, False), (270, 200, False), (90, 70, True)],
)
def test_an_outside_page_is_fitted_upright_and_undistorted(rotation, origin, font):
    build(square_pdf((800, 600), rotation, origin, font), print={"flip": "long-edge"})
    left, top, right, bottom = red_box(pdfs.picture(PLAYBOOK, 2))
    assert right - left == pytest.approx(bottom - top, abs=2)
    assert right - left == pytest.approx(471 * 100 / (600 if rotation % 180 else 800), abs=3)
    assert left < 50 and top < 90
    assert pdfs.unembedded_fonts(PLAYBOOK) == []
    assert PdfReader(PLAYBOOK).root_object["/Lang"] == "en-US"
    # Page 3 is the right half of the sheet's back, which a long-edge flip turns.
    back = pdfs.picture("kit/playbook-booklet.pdf", 1).rotate(180)
    on_sheet = red_box(back.crop((550, 0, 1100, 850)))
    assert on_sheet == pytest.approx((left, top, right, bottom), abs=2)


def test_mono_has_no_color_anywhere():
    Image.new("RGBA", (40, 20), "blue").save("logo.png")
    chapters = square_pdf((400, 400)), markdown("![x](logo.png)"), {"ruleset": "odzee"}
    texts = build(*chapters, print={"theme": "mono"}, logo="logo.png", accent="#aa0000")
    assert pdfs.color_operators(PLAYBOOK) == set()
    for page in range(len(texts)):
        red, green, blue = pdfs.picture(PLAYBOOK, page, 40).split()
        assert red.tobytes() == green.tobytes() == blue.tobytes()
    cover = pdfs.picture(PLAYBOOK, 0, 40).convert("L").tobytes()
    assert sum(value < 250 for value in cover) / len(cover) < 0.15


def test_what_cannot_be_used_is_named():
    square_pdf((300, 300))
    locked = PdfWriter(clone_from="other.pdf")
    locked.encrypt("secret", algorithm="RC4-128")
    locked.write("locked.pdf")
    write("broken.pdf", "%PDF-1.4 and no more")
    write("fake.png", "text")
    for chapter, words in [
        ({"title": "A", "pdf": "locked.pdf"}, "locked.pdf: This PDF is encrypted"),
        ({"title": "A", "pdf": "broken.pdf"}, "broken.pdf: Cannot read"),
        (markdown("One\n\n![x](gone.png)", "a.md"), 'a.md:3: There is no picture "gone.png"'),
        (markdown("![x](https://example.org/a.png)", "b.md"), "not a local file"),
        (markdown("![x](fake.png)", "c.md"), "fake.png: Cannot read this picture"),
        (markdown("One\n\n日本", "d.md"), "d.md:3: Cannot print"),
    ]:
        with pytest.raises(generator.ScorepadError, match=words):
            build(chapter)


def test_a_spare_pad_never_comes_before_its_rules_and_is_listed_once():
    # These rules are too short to be spread over the spare page before them.
    ruleset("tiny.yaml", name="Tiny")
    texts = build(
        markdown("One."),
        {"ruleset": "odzee"},
        markdown("Two."),
        {"ruleset": "tiny.yaml"},
        markdown("Three."),
    )
    kinds = [page.split()[0] + "*" * ("Each turn" in page) for page in texts[2:-1]]
    assert kinds == [
        "Hunt",
        "Odzee*",
        "Odzee",
        "Hunt",
        "Odzee",
        "Tiny*",
        "Tiny",
        "Hunt",
        "Tiny",
    ]
    assert texts[1].count("Extra") == 1
    assert "On pages 7 and 11" in texts[1]
    for number, page in enumerate(pdfs.pages(PLAYBOOK)[1:-1], 2):
        assert {"Fair", str(number)} <= {*page.extract_text().splitlines()[-1].split()}


def test_an_image_chapter_fills_the_page_and_turns_if_that_is_larger():
    for name, size in (("tall.png", (1400, 2100)), ("wide.png", (2100, 1400))):
        Image.new("RGB", size, "red").save(name)
    build(*({"title": "Map", "image": name} for name in ("tall.png", "wide.png")))
    for page in pdfs.pages(PLAYBOOK)[2:4]:
        [image] = page.images
        assert (round(image["width"] / pdfs.MM), round(image["height"] / pdfs.MM)) == (120, 179)


def test_a_cover_a_title_font_and_addresses():
    Image.new("RGB", (900, 900), "red").save("cover.png")
    shutil.copy(ROOT / "templates" / "fonts" / "SourceSans3-BoldIt.ttf", "Own.ttf")
    venues = [{"name": "North", "address": "12 Example Street", "pads": 2}]
    generator.build(event(cover="cover.png", title_font="Own.ttf", venues=venues), "kit")
    cover = pdfs.pages(PLAYBOOK)[0]
    assert cover.images[0]["width"] > 60 * pdfs.MM
    assert "BoldIt" in cover.search("Fair")[0]["chars"][0]["fontname"]
    for file in ("playbook", "sign-north", "print-order"):
        assert "12 Example Street" in pdfs.all_text(f"kit/{file}.pdf")


def test_letter_boxes_and_the_key_come_from_one_list():
    answers = [{"label": "The library", "answer": "BARN OWL"}, {"label": "Your best guess"}]
    files = generator.build(event(chapters=[markdown("Go.", answers=answers)]), "kit", preview=True)
    page = pdfs.pages(PLAYBOOK)[2]
    assert len([rect for rect in page.rects if round(rect["width"] / pdfs.MM) == 9]) == 7
    assert "Your best guess" in page.extract_text()
    texts = {
        file.name: pdfs.all_text(file).replace(" ", "") for file in files if file.suffix == ".pdf"
    }
    assert [name for name, words in texts.items() if "BARN" in words] == ["answer-key.pdf"]
    assert "organizeralone" in texts["answer-key.pdf"]
    assert not any("answer" in file.name for file in files if file.suffix == ".png")


def test_a_pictures_color_profile_is_honored():
    # A profile whose red and green primaries have changed places.
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    swapped = profile.replace(b"rXYZ", b"tXYZ").replace(b"gXYZ", b"rXYZ").replace(b"tXYZ", b"gXYZ")
    Image.new("RGB", (900, 900), (0, 255, 0)).save("map.png", icc_profile=swapped)
    build({"title": "Map", "image": "map.png"})
    assert pdfs.picture(PLAYBOOK, 2).getpixel((275, 300)) == pytest.approx((255, 0, 0), abs=3)


def test_the_shop_is_asked_about_creep_past_forty_pages():
    for pages, asks in ((37, False), (38, True)):
        build(markdown("\n<!-- pagebreak -->\n".join(["Page"] * pages)))
        assert ("creep" in pdfs.all_text("kit/print-order.pdf")) == asks
    assert "playbook-booklet.pdf The playbook, 44 pages" in pdfs.all_text("kit/print-order.pdf")
    assert len(build(markdown("\n<!-- pagebreak -->\n".join(["Page"] * 201)))) == 204
    with pytest.raises(generator.ScorepadError, match="limit of 204 pages"):
        build(markdown("\n<!-- pagebreak -->\n".join(["Page"] * 202)))
