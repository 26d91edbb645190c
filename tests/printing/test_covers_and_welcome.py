"""An organizer's own covers, and the pages that the playbook writes for itself."""

import re
from pathlib import Path

import pytest
from PIL import Image
from pypdf import PdfReader
from reportlab.pdfgen.canvas import Canvas

import generator
from tests.support import pdfs
from tests.support.files import event, line_of, write
from tests.support.playbooks import PLAYBOOK, build

HELLO = {"title": "Hello", "text": "Come in."}


def art(name, size=(900, 1400), color="red"):
    Image.new("RGB", size, color).save(name, "PNG")
    return name


def bookmarks():
    reader = PdfReader(PLAYBOOK)
    return [(mark.title, reader.get_destination_page_number(mark) + 1) for mark in reader.outline]


def test_a_picture_is_the_whole_cover_with_nothing_over_it():
    covers = {"front": art("tall.png"), "back": art("wide.png", (1400, 700))}
    texts = build(HELLO, playbook=covers, print={"paper": "a4"})
    assert (texts[0], texts[-1]) == ("", "")
    front, *_, back = pdfs.pages(PLAYBOOK)
    # Half of A4 is 148.5 by 210 mm, and a printer reaches all but 6.6 mm at each edge.
    for page, edges in ((front, (11.0, 6.6, 137.5, 203.4)), (back, (6.6, 71.2, 141.9, 138.8))):
        [image] = page.images
        in_mm = [image[edge] / pdfs.MM for edge in ("x0", "top", "x1", "bottom")]
        assert in_mm == pytest.approx(edges, abs=0.1)
        assert not (page.lines or page.rects or page.curves)


def test_only_the_first_page_of_a_pdf_is_the_cover_whatever_its_name():
    file = Canvas("cover.dat")
    for words in ("Finished art", "Rejected draft"):
        file.drawString(100, 400, words)
        file.showPage()
    file.save()
    texts = build(HELLO, playbook={"front": "cover.dat"})
    assert texts[0] == "Finished art" and "Rejected" not in " ".join(texts)
    assert pdfs.pages(PLAYBOOK)[0].images[0]["width"] > 126 * pdfs.MM


def test_a_back_in_markdown_has_only_its_own_words_and_shrinks_to_fit():
    lines = [f"Sponsor{number}" for number in range(25)]
    write("back.md", "\n\n".join(["# Thanks", *lines]))
    assert build(HELLO, playbook={"back": "back.md"})[-1] == " ".join(["Thanks", *lines])


@pytest.mark.parametrize(
    ("key", "name", "contents", "words"),
    [
        ("back", "long.md", "Sponsor\n\n" * 60, "takes more than the one page"),
        ("back", "two.md", "One\n\n<!-- pagebreak -->\n\nTwo", "takes more than the one page"),
        ("back", "empty.md", "", "warning: .empty.md. is empty"),
        ("front", "front.md", "Hello", "Name a picture or a PDF"),
        ("front", "fake.png", "Hello", "Cannot read"),
        ("back", "cut.pdf", "%PDF-1.4 and no more", "Cannot read"),
    ],
    ids=lambda value: value[:8],
)
def test_a_cover_that_cannot_be_used_is_reported_at_its_line(run, key, name, contents, words):
    write(name, contents)
    path = event(chapters=[HELLO], venues=[], playbook={key: name})
    assert re.match(rf"event.yaml:{line_of(path, name)}: .*{words}", run("lint", path).out)


def test_what_would_print_nowhere_gets_a_warning(run):
    playbook = {"front": art("a.png"), "welcome": False}
    path = event(chapters=[HELLO], venues=[], about="Hi.", cover="a.png", playbook=playbook)
    said = run("lint", path).out
    assert f":{line_of(path, 'about:')}: warning: This text is not printed" in said
    assert f":{line_of(path, 'cover:')}: warning: This picture is not printed" in said


def test_a_changed_cover_or_a_picture_on_it_makes_the_playbook_stale(run):
    write("back.md", f"![]({art('logo.png')}){{width=20%}}")
    build(HELLO, playbook={"front": art("front.png"), "back": "back.md"})
    assert run("stale", "kit").code == 0
    for name in ("front.png", "back.md", "logo.png"):
        original = Path(name).read_bytes()
        Path(name).write_bytes(original + b"\n")
        ran = run("stale", "kit")
        assert ran.code == 1 and name in ran.out
        Path(name).write_bytes(original)


@pytest.mark.parametrize(
    ("playbook", "expected"),
    [
        ({}, [("Welcome", 2), ("Contents", 2), ("Hello", 3)]),
        ({"welcome": False}, [("Contents", 2), ("Hello", 3)]),
        ({"contents": False}, [("Welcome", 2), ("Hello", 3)]),
        ({"welcome": False, "contents": False}, [("Hello", 2)]),
    ],
)
def test_the_welcome_and_the_contents_share_a_page_or_go(playbook, expected):
    texts = build(HELLO, playbook=playbook, date="May 1")
    assert bookmarks() == expected and len(texts) == 4
    printed = [
        (title, number)
        for number, text in enumerate(texts, 1)
        for title in ("Welcome", "Contents")
        if title in text
    ]
    assert printed == expected[:-1]


def test_one_game_with_no_welcome_takes_one_sheet():
    texts = build({"ruleset": "odzee"}, playbook={"welcome": False})
    assert len(texts) == 4 and "Each turn" in texts[1] and "Winner" in texts[2]


def test_a_long_welcome_keeps_its_own_page_and_its_list():
    about = "Bring:\n" + "".join(f"- Thing{number}\n" for number in range(26))
    texts = build(*[HELLO] * 4, about=about, date="May 1")
    assert bookmarks()[:3] == [("Welcome", 2), ("Contents", 3), ("Hello", 4)]
    assert "Bring: • Thing0 • Thing1 " in texts[1]


def test_a_welcome_of_ones_own_is_the_only_one_and_no_fact_is_lost():
    texts = build({"title": "Welcome!", "text": "Dear neighbors"}, about="It is free.")
    assert bookmarks() == [("Fair", 2), ("Contents", 2), ("Welcome!", 3)]
    assert texts[1].startswith("Fair It is free.")


def test_the_welcome_says_where_to_get_dice_and_a_playbook():
    venues = [
        {"name": "Bar", "address": "1 Elm St", "pads": 2},
        {"name": "Library", "address": "2 Elm St", "playbooks": 5},
        {"name": "Park", "address": "3 Elm St"},
    ]
    generator.build(event(venues=venues), "kit")
    assert pdfs.page_texts(PLAYBOOK)[1].startswith(
        "Welcome Where to get dice Ask for dice and a scorepad at: • Bar · 1 Elm St "
        "Where to get a playbook Ask for a playbook at: • Library · 2 Elm St "
        "Where to go • Park · 3 Elm St"
    )
