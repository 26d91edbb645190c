"""What once printed wrongly, or too small, with no word said."""

import re
from io import BytesIO

import pikepdf
import pytest
from PIL import Image
from reportlab.pdfbase.ttfonts import TTFontFile

import generator
from tests.support import pdfs
from tests.support.files import ROOT, SHIPPED, event, game_of, ruleset, write
from tests.support.playbooks import PLAYBOOK, build, markdown
from tests.support.puzzles import pages_with


def warnings(run, *chapters, **keys):
    return run("lint", event(chapters=list(chapters), venues=[], **keys)).out


def test_a_long_table_repeats_its_headings():
    rows = "".join(f"| Row{n} | {n} |\n" for n in range(70))
    texts = build(markdown(f"| Stop | Lanterns |\n|---|---|\n{rows}"))
    pages = [text for text in texts if "Row" in text]
    assert len(pages) > 2 and all(text.count("Stop Lanterns") == 1 for text in pages)


def test_a_bingo_card_has_even_squares():
    row = "| A dog | 7 | Somebody in a red hat | FREE | Cat |\n"
    build(markdown(f"| B | I | N | G | O |\n|-|-|-|-|-|\n{row * 5}"))
    [page] = pages_with(PLAYBOOK, "FREE")
    lefts = sorted({round(line["x0"], 1) for line in page.lines if not line["width"]})
    tops = sorted({round(line["top"], 1) for line in page.lines if not line["height"]})[1:]
    steps = [b - a for edges in (lefts, tops) for a, b in zip(edges, edges[1:], strict=False)]  # noqa: RUF007
    assert steps == pytest.approx([steps[0]] * 10, abs=0.3) and steps[0] > 22 * pdfs.MM


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("[The mill](#the-mill) here", "The mill here"),
        ("Ask \u202aMira\u202c \u200efirst", "Ask Mira first"),
        ("> [!TIP]\n> Look down.", "Tip Look down."),
    ],
)
def test_markup_that_paper_has_no_use_for_is_left_off(run, typed, printed):
    assert f"Hunt {printed} Fair 3" in " ".join(build(markdown(typed)))
    assert "warning" not in warnings(run, markdown(typed))


@pytest.mark.parametrize("typed", ['<div style="page-break-after: always;"></div>', r"\newpage"])
def test_other_programs_page_breaks_work(typed):
    texts = build(markdown(f"Riddle\n\n{typed}\n\nPiano"))
    assert "Riddle" in texts[2] and texts[3].startswith("Piano")


@pytest.mark.parametrize(
    ("typed", "mend"),
    [
        ("![a](a.png =120x120)", "{width=30%}"),
        ('<img src="a.png" width="9">', "{width=30%}"),
        ("![[a.png|120]]", "{width=30%}"),
        ("{{< pagebreak >}}", "<!-- pagebreak -->"),
        *((typed, "remove it") for typed in ("<center>A</center>", "[[Mill]]", "[TOC]", "::: tip")),
    ],
)
def test_other_programs_markup_never_prints_in_silence(run, typed, mend):
    said = warnings(run, markdown(f"One\n\n{typed}"))
    assert "m.md:3: warning" in said and mend in said


def test_a_drawing_keeps_its_columns_or_is_refused(run):
    def drawing(cells):
        return markdown(f"Solve:\n\n```\n{'+---' * cells}+\n{'| W ' * cells}|\n```")

    build(drawing(15))
    [page] = pages_with(PLAYBOOK, "Solve")
    middles = {
        sign: [round((c["x0"] + c["x1"]) / 2) for c in page.chars if c["text"] == sign]
        for sign in "+|"
    }
    assert middles["+"] == middles["|"] and len(middles["+"]) == 16
    assert "m.md:3: These lines are too wide" in warnings(run, drawing(40))


def test_pixels_that_are_not_square_and_a_picture_that_must_not_turn():
    Image.new("RGB", (2000, 500), "gray").save("fax.png", dpi=(200, 100))
    for turn, shape in ((False, 2), (True, 0.5)):
        build({"title": "Pond", "image": "fax.png", "turn": turn})
        [image] = pdfs.pages(PLAYBOOK)[2].images
        assert image["width"] / image["height"] == pytest.approx(shape, 0.01)


def test_a_line_drawn_on_a_pdf_that_would_not_print_is_a_warning(run):
    with pikepdf.new() as file:
        line = pikepdf.Dictionary(Subtype=pikepdf.Name.Line, Rect=[0, 0, 99, 99], L=[0, 0, 99, 99])
        line.F = 4
        file.add_blank_page().Annots = [line]
        file.save("map.pdf")
    assert "map.pdf: Page 1 has lines" in warnings(run, {"title": "Map", "pdf": "map.pdf"})


def test_an_answer_keeps_its_punctuation():
    answers = [{"label": "When", "answer": "3:15"}, {"label": "What", "answer": "-2.5"}]
    build(markdown("Look.", answers=answers))
    assert "When3:152.What-2.5" in pdfs.all_text("kit/answer-key.pdf").replace(" ", "")


@pytest.mark.parametrize(
    ("notes", "warns"),
    [
        ("[First the 6, then the 5.]", True),
        ("[Roll first, Ana.]", True),
        ('["First the 6, then the 5."]', False),
        ("[No peeking., No rerolls.]", False),
        ("[No peeking, No rerolls]", False),
    ],
)
def test_a_comma_that_splits_a_note_is_a_warning(run, notes, warns):
    path = write("game.yaml", f"{ruleset().read_text()}notes: {notes}\n")
    assert ("a comma starts a new item" in run("lint", path).out) == warns


def test_a_tips_first_sentence_is_bold_after_any_space():
    pdf = generator.rules_pdf(generator.load(ruleset(tips=["Go.\u00a0Quickly."])))
    fonts = {char["text"]: char["fontname"] for char in pdfs.pages(pdf)[0].chars}
    assert "Bold" in fonts["G"] and "Bold" not in fonts["Q"]


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("name", SHIPPED)
def test_rules_are_never_small_and_the_pad_faces_the_categories(name, large):
    texts = build({"ruleset": name}, print={"large_print": large, "players": 2})
    pad = next(number for number, text in enumerate(texts) if "Winner" in text)
    first = next(number for number, text in enumerate(texts) if "Each turn" in text)
    assert pad % 2 == 0 and "Categories" in texts[pad - 1]
    for page in pdfs.pages(PLAYBOOK)[first:pad]:
        body = [char for char in page.chars if char["bottom"] < page.height - 15 * pdfs.MM]
        assert min(char["size"] for char in body) > (13.99 if large else 9.99)


def test_rules_that_shrink_onto_a_pads_back_say_so(run):
    ran = run("pad", "maxi-yatzy", "--rules-on-back", "-o", "a.pdf")
    assert ran.code == 0 and re.search("under 10 pt.*--per-sheet 1", ran.err)
    assert (
        "10 pt" not in run("pad", "dizee", "--rules-on-back", "--per-sheet", 1, "-o", "a.pdf").err
    )
    assert "under 10 pt" in warnings(run, {"ruleset": "maxi-yatzy"}, print={"rules_on_back": True})


def test_odzees_page_has_what_the_events_has():
    text = pdfs.all_text(generator.rules_pdf(game_of("odzee")))
    for words in ("All you need is five dice", "Zeroes are part", "put it in 1s", "Good luck"):
        assert words in text


def test_signs_tents_and_what_to_do_with_a_card():
    venues = [{"name": "North", "pads": 2}, {"name": "Kiosk", "playbooks": 5}, {"name": "Idle"}]
    keys = {"venues": venues, "hand_in": "Give it to Mo.", "print": {"table_tent": True}}
    names = {file.name for file in generator.build(event(**keys), "kit")}
    assert {name for name in names if name.startswith(("sign", "tent"))} == {
        *("sign-north.pdf", "tent-north.pdf", "sign-kiosk.pdf", "tent-kiosk.pdf")
    }
    for name in ("odzee-pads-north", "playbook", "sign-north", "sign-kiosk", "tent-north"):
        assert "Give it to Mo." in pdfs.all_text(f"kit/{name}.pdf")
    assert "dice" not in pdfs.all_text("kit/sign-kiosk.pdf")
    [page] = pdfs.pages("kit/tent-north.pdf")
    halves = {(char["top"] < page.height / 2, char["matrix"][0] < 0) for char in page.chars}
    assert halves == {(True, True), (False, False)}
    assert "tent-kiosk.pdf" in pdfs.all_text("kit/print-order.pdf")


def test_a_replaced_title_font_prints_without_a_restart():
    other_font = (ROOT / "templates/fonts/SourceSans3-BoldIt.ttf").read_bytes()
    font = (ROOT / "templates/fonts/Quicksand-Bold.ttf").read_bytes()
    # A new version keeps the face's name. This one's letters are twice as large.
    head = TTFontFile(BytesIO(font)).get_table_pos("head")[0]
    new_version = font[: head + 18] + (500).to_bytes(2) + font[head + 20 :]
    covers = []
    for data in (font, other_font, new_version, font):
        write("title.ttf", data)
        generator.build(event(title_font="title.ttf", chapters=[markdown("Go.")]), "kit")
        covers.append(pdfs.picture(PLAYBOOK, 0).tobytes())
    assert len(set(covers)) == 3
    assert covers[0] == covers[3]
