"""Words print as they are typed, and underscores as lines to write on."""

from itertools import pairwise
from pathlib import Path

import pytest

import generator
from generator.drawing.look import Look
from generator.drawing.page_parts import footer
from generator.drawing.pdf import one_sided_pdf
from generator.drawing.text import text_block
from generator.drawing.theme import load_theme
from generator.files.typed_text import read_typed_line
from tests.support import pdfs
from tests.support.files import event, write
from tests.support.playbooks import PLAYBOOK, build, markdown


def page_of(chapter):
    texts = build(chapter | {"title": "Typed"})
    first = next(index for index, text in enumerate(texts) if text.startswith("Typed"))
    return pdfs.pages(PLAYBOOK)[first]


def place_of(page, words):
    return page.search(words, regex=False)[0]


@pytest.mark.parametrize(
    ("typed", "marker", "words"),
    [
        ("• Pencil", "•", "Pencil"),
        ("•\tPencil", "•", "Pencil"),
        ("\uf0b7\tPencil", "•", "Pencil"),
        ("o\tPencil", "•", "Pencil"),
        ("- Pencil", "•", "Pencil"),
        ("-Pencil", "•", "Pencil"),
        ("* Pencil", "•", "Pencil"),
        ("– Pencil", "–", "Pencil"),
        ("7. Pencil", "7.", "Pencil"),
        ("12)\tPencil", "12)", "Pencil"),
        ("b) Pencil", "b)", "Pencil"),
        ("- [ ] Pencil", "☐", "Pencil"),
        ("-5 points", "", "-5 points"),
        ("1.5 miles", "", "1.5 miles"),
        ("2026. A good year", "", "2026. A good year"),
        ("*While stocks last", "", "*While stocks last"),
        ("o sea", "", "o sea"),
        ("A. Smith", "", "A. Smith"),
        ("- - - - -", "", "- - - - -"),
    ],
)
def test_what_starts_a_list_item(typed, marker, words):
    assert read_typed_line(typed)[1:] == (marker, words)


def test_every_text_of_several_lines_keeps_its_lines():
    def verse(name):
        return f"{name} one\n{name} two"

    clue = {"stop": "Mill", "ask": verse("Ask"), "sign": verse("Riddle"), "answer": "OWL"}
    hunt = {"title": "Hunt", "intro": verse("Intro"), "hunt": {"clues": [clue]}}
    stops = [{"name": "Mill", "about": verse("Here")}]
    build(hunt, {"title": "Route", "route": {}}, about=verse("About"), stops=stops)
    printed = "".join(page.extract_text() for page in pdfs.pages(PLAYBOOK))
    for name in ("About", "Intro", "Ask", "Here"):
        assert verse(name) in printed
    sign = pdfs.pages("kit/clue-signs.pdf")[0].extract_text()
    assert verse("Riddle") in sign and verse("Here") in sign


def test_one_dash_is_a_signature_and_two_are_a_list():
    page = page_of({"text": "- Hat\n- Coat\n\nSee you!\n- Marta"})
    assert "• Hat\n• Coat\nSee you!\n- Marta" in page.extract_text()


@pytest.mark.parametrize("kind", ["text", "markdown"])
def test_every_check_box_on_a_line_is_drawn(kind):
    typed = "- [ ] Owl [ ] Fox ☐ Elk\n\nAgain? [x] Yes [] No, a[x]"
    page = page_of({"text": typed} if kind == "text" else markdown(typed))
    assert len(page.curves) == 5
    assert page.extract_text().count("[") == 1


def test_a_check_box_may_stand_in_a_heading_or_before_bold_words():
    page = page_of(markdown("## Owl [ ]\n\nSeen? [ ] **Yes**"))
    _, box = page.curves
    assert place_of(page, "Yes")["x0"] - box["x1"] > pdfs.MM


def test_boxes_in_columns_line_up():
    page = page_of({"text": "[ ] Mon   [ ] Tue\n[ ] Wednesday   [ ] Thu"})
    assert place_of(page, "Tue")["x0"] == pytest.approx(place_of(page, "Thu")["x0"])


def test_a_question_stands_clear_of_the_lines_beside_and_above_it():
    page = page_of({"text": "Name?___\nWhat did you like?\n___"})
    name_line, _ = page.lines
    assert name_line["x0"] - place_of(page, "Name?")["x1"] > 1.5 * pdfs.MM
    assert place_of(page, "What")["top"] - name_line["top"] > 3 * pdfs.MM


def test_lines_lists_and_columns_print_as_typed():
    lines = [
        "Dear *all*,",
        "# <b>Bring</b>",
        "\uf0b7\tPencil " + "and paper " * 12 + "Wrapped",
        "\to\tSharp",
        "",
        "9:00\tDoors",
        "11:30 AM     Dice",
    ]
    page = page_of({"text": "\r\n".join(lines)})
    assert "Dear *all*,\n# <b>Bring</b>\n• Pencil" in page.extract_text()
    pencil, wrapped = page.extract_text_lines()[3:5]
    assert wrapped["x0"] == pytest.approx(place_of(page, "Pencil")["x0"])
    assert pencil["x0"] < wrapped["x0"] < place_of(page, "Sharp")["x0"]
    assert place_of(page, "Doors")["x0"] == pytest.approx(place_of(page, "Dice")["x0"])


SLIP = "Name: " + "_" * 90 + "\nPhone:___, Age:___\nWhy? ____\n________\n\nThe ___ is blue."


@pytest.mark.parametrize("kind", ["text", "markdown"])
def test_underscores_are_lines_that_end_at_the_margin_with_room_to_write(kind):
    page = page_of({"text": SLIP} if kind == "text" else markdown(SLIP))
    assert "_" not in page.extract_text()
    name, phone, age, why, more, in_sentence = page.lines
    to_margin = [name, age, why, more]
    assert [line["x1"] for line in to_margin] == [pytest.approx(page.width - 10 * pdfs.MM)] * 4
    assert all(8 < (b["top"] - a["top"]) / pdfs.MM < 9 for a, b in pairwise(to_margin))
    assert phone["x1"] < place_of(page, "Age")["x0"]
    assert 10 < in_sentence["width"] / pdfs.MM < 16
    assert pdfs.print_faults(PLAYBOOK) == []


def test_emphasis_code_and_addresses_keep_their_underscores():
    page = page_of(markdown("Be ___bold___ at www.example.org/a___b\n\nType `x___y` now"))
    assert "Be bold at www.example.org/a___b\nType x___y now" in page.extract_text()
    assert page.lines == []


def test_a_slip_stands_at_the_foot_of_its_page():
    page = page_of({"text": "Good luck!\n- - - -\nName: ___"})
    assert place_of(page, "Good luck")["top"] < page.height / 4
    assert min(line["top"] for line in page.lines) > page.height - 35 * pdfs.MM


def test_a_slip_is_never_split_between_pages():
    slip = "- - - -\n\nEntry slip\n" + "\n".join(f"Clue {name}: ___" for name in "ABCDEFGHIJ")
    texts = build({"title": "Typed", "text": "Line\n" * 28 + "\n" + slip})
    assert ["Clue J" in text for text in texts if "Entry slip" in text] == [True]
    # The slip's page has the line to cut along, and ten to write on.
    [slip_page] = [page for page in pdfs.pages(PLAYBOOK) if page.search("Clue J")]
    assert len(slip_page.lines) == 11


def test_a_french_mark_stays_with_its_word_at_any_width():
    look = Look(load_theme("mono"))
    style = look.style("text", 11)
    words = "Cherchez sous le marronnier ! « Bravo » à tous : merci"
    blocks = [text_block(words, style, width) for width in range(70, 200, 4)]
    Path("marks.pdf").write_bytes(one_sided_pdf(blocks, "", "", look))
    lines = [line for page in pdfs.pages("marks.pdf") for line in page.extract_text().splitlines()]
    assert [line for line in lines if line.endswith("«") or line[0] in "»!:"] == []


def test_a_list_that_yaml_read_as_its_own_is_refused_with_the_mend(run):
    write("e.yaml", "format: 1\nname: Fair\nchapters:\n- title: Hi\n  text:\n  - One\n  - Two\n")
    ran = run("lint", "e.yaml")
    assert 'e.yaml:5: "text" must be text. Write | after its colon' in ran.out + ran.err


def test_text_past_the_limit_is_refused(run):
    ran = run("lint", event(chapters=[{"title": "Hi", "text": "word " * 4100}]))
    assert "limit of 20,000 characters" in ran.out + ran.err


def test_a_french_mark_stays_with_its_boxes():
    message = "Cherchez sous le vieux marronnier ! « Bravo » à tous"
    cipher = {"title": "Typed", "cipher": {"message": message}}
    texts = build(cipher, stops=[{"name": "Mairie"}, {"name": "Parc"}])
    page = pdfs.pages(PLAYBOOK)[next(n for n, text in enumerate(texts) if "«" in text)]
    assert place_of(page, "«")["top"] == place_of(page, "»")["top"]


def test_a_line_that_starts_with_a_number_sign_is_no_comment(run):
    chapter = "- title: Slip\n  text: |\n    Name: ___\n    # of children: ___\n# A comment\n"
    path = write("e.yaml", f"format: 1\nname: Fair\nchapters:\n{chapter}")
    ran = run("build", path, "-o", "kit")
    printed = pdfs.all_text(PLAYBOOK)
    assert (ran.err, "# of children" in printed, "comment" in printed) == ("", True, False)


@pytest.mark.parametrize("kind", ["text", "markdown"])
def test_a_few_lines_too_many_are_set_tighter_to_save_a_sheet(kind):
    # Two pages hold about 66 lines of 11 pt, and 80 of 10 pt.
    lines = [f"Line {number}" for number in range(78)]
    chapter = {"text": "\n".join(lines)} if kind == "text" else markdown("<br>".join(lines))
    keys = {"chapters": [chapter | {"title": "Typed"}], "venues": []}
    generator.build(event(playbook={"welcome": False, "contents": False}, **keys), "kit")
    _, first, second, _ = pdfs.pages(PLAYBOOK)
    assert second.search("Line 77")
    assert place_of(first, "Line 0")["chars"][0]["size"] == pytest.approx(10)


def test_no_line_breaks_inside_a_time():
    look = Look(load_theme("mono"))
    style = look.style("text", 11)
    block = text_block("Come by 4:30 PM.", style, style.width("Come by 4:30 P"))
    [page] = pdfs.pages(one_sided_pdf([block], "", "", look))
    assert page.extract_text().splitlines() == ["Come by", "4:30 PM."]


def test_a_long_footer_breaks_after_the_events_name():
    look = Look(load_theme("mono"), footer_text="Fall Fair · Saturday 12 June")
    width = look.style("text", 14).width("Fall Fair · Saturday 12 June")
    [page] = pdfs.pages(one_sided_pdf([footer(look, "", width, 14)], "", "", look))
    assert page.extract_text().splitlines() == ["Fall Fair", "Saturday 12 June"]
