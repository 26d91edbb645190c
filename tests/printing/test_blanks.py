"""An event's blanks stand at the foot of every pad."""

from pathlib import Path

import pytest

import generator
from tests.support import pdfs
from tests.support.files import SHIPPED, WRITTEN, event, faults_of, game_of, line_of

BLANKS = ["Seat", "Phone", "Email"]


def pad_with_blanks(game, blanks=BLANKS, **options):
    settings = {"blanks": blanks, "serial": True}
    source = event(chapters=[{"ruleset": game}], print=settings, checker_url="example.org")
    return generator.pad_pdf(game_of(game), event=source, **options)


def assert_has_lines_to_write_on(page, labels=BLANKS):
    """Each label on the page's first pad must lie under the grid, with a clear line after it."""
    letters = "".join(char["text"] for char in page.chars)
    frames = [rect for rect in page.rects if rect["stroke"] and rect["height"] > 80]
    grid = min(frames, key=lambda frame: (frame["x0"], frame["top"]))
    for label in labels:
        last = page.chars[letters.index(label) + len(label) - 1]
        [line] = [
            line
            for line in page.lines
            if 0 < line["x0"] - last["x1"] < 3 * pdfs.MM and abs(line["top"] - last["bottom"]) < 4
        ]
        assert line["width"] > 25 * pdfs.MM and line["x1"] < grid["x1"] + 1
        assert line["top"] > grid["bottom"] + 10 * pdfs.MM
        assert not [
            char
            for char in page.chars
            if line["x0"] < char["x0"] < line["x1"]
            and 0 < line["top"] - char["bottom"] < 5.5 * pdfs.MM
        ]


@pytest.mark.parametrize("game", [*SHIPPED, *WRITTEN])
def test_every_shipped_game_has_room_for_three_blanks(game):
    pdf = pad_with_blanks(game)
    assert_has_lines_to_write_on(pdfs.pages(pdf)[0])
    assert pdfs.print_faults(pdf) == []


@pytest.mark.parametrize(
    "options",
    [{"per_sheet": 1}, {"per_sheet": 4, "paper": "a4"}, {"large_print": True}, {"games": 3}],
)
def test_blanks_suit_each_size_of_pad(options):
    pdf = pad_with_blanks("odzee", **options)
    assert_has_lines_to_write_on(pdfs.pages(pdf)[0])
    assert pdfs.all_text(pdf).count("Phone") == options.get("per_sheet", 2)
    assert pdfs.print_faults(pdf) == []


def test_a_long_label_and_one_with_a_typed_line():
    pdf = pad_with_blanks("odzee", ["Phone or email, so that we can reach you", "Seat: ______"])
    assert_has_lines_to_write_on(pdfs.pages(pdf)[0], ["reach you", "Seat:"])
    assert "_" not in pdfs.all_text(pdf)


def test_the_kit_s_pads_and_a_reprint_have_them(run):
    source = event(print={"blanks": BLANKS})
    generator.build(source, "kit")
    assert run("pad", "odzee", "--event", source, "-o", "more.pdf").code == 0
    for name in ("kit/odzee-pads-north.pdf", "kit/odzee-rules-and-pad.pdf", "more.pdf"):
        assert "Seat Phone Email" in pdfs.page_texts(Path(name))[0]
    pads = [text for text in pdfs.page_texts("kit/playbook.pdf") if "Winner" in text]
    assert pads and all("Seat Phone Email" in text for text in pads)


def test_a_fourth_blank_is_refused_at_its_line():
    source = event(print={"blanks": [*BLANKS, "Age"]})
    [fault] = faults_of(source)
    assert "3" in fault.message and fault.line == line_of(source, "blanks:")


def test_a_pad_that_the_blanks_make_too_tall_says_so(run):
    source = event(chapters=[{"ruleset": "yacht"}], print={"blanks": BLANKS, "per_sheet": 4})
    ran = run("lint", source)
    assert '"per_sheet: 2"' in ran.out + ran.err
    assert 'without the event\'s "blanks"' in ran.out + ran.err
