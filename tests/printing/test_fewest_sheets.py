"""The playbook takes the fewest sheets, and spends spare room on air before filler."""

import itertools
import random
import re
import shutil
from pathlib import Path

import pytest

from generator.event.loading import load_event
from generator.kit.single_pdfs import playbook_pdf
from generator.playbook.fewest_sheets import SPARE_PAGE_COST, Length, Offer, plan_fewest_sheets
from tests.support import pdfs
from tests.support.files import FAIR, event, line_of, text_of, write
from tests.support.playbooks import PLAYBOOK, build, markdown

CHAPTERS_ONLY = {"welcome": False, "contents": False}
SHORT = {"title": "Short", "text": "Hello."}


def numbered_lines(count, title="Long"):
    return {"title": title, "text": "\n".join(f"Line{number}" for number in range(count))}


def hunt(clue_count):
    clues = [{"ask": f"Question {number}?", "answer": "OWL"} for number in range(clue_count)]
    return {"title": "Hunt", "hunt": {"clues": clues}}


def size_of(words, page_index):
    return pdfs.pages(PLAYBOOK)[page_index].search(words)[0]["chars"][0]["size"]


def pages_and_cost(offers, lengths):
    """Set the parts down page by page, and count what that comes to."""
    pages = ["front"]
    cost = 0
    for offer, length in zip(offers, lengths, strict=True):
        # Indexes count from 0, so a left page has an odd one.
        if length.left_page is not None and (len(pages) + length.left_page) % 2 == 0:
            pages.append("spare")
            cost += offer.cost_of_spare_page_before
        pages += ["content"] * length.page_count
        cost += length.cost
    while len(pages) % 4 != 3:
        pages.append("spare")
        cost += SPARE_PAGE_COST
    return len(pages) + 1, cost


def random_offer(chance):
    lengths = [
        Length(chance.randint(2, 7), chance.randint(0, 8), chance.choice([None, None, 0, 1]))
        for _ in range(chance.randint(1, 3))
    ]
    return Offer(lengths, chance.choice([4, 9]))


def test_no_other_choice_of_lengths_beats_the_plan():
    chance = random.Random(1)
    for _ in range(300):
        offers = [random_offer(chance) for _ in range(chance.randint(0, 6))]
        every_choice = itertools.product(*(offer.lengths for offer in offers))
        best = min(pages_and_cost(offers, lengths) for lengths in every_choice)
        plan = plan_fewest_sheets(offers)
        chosen = [o.lengths[c.length_index] for o, c in zip(offers, plan.choices, strict=True)]
        assert pages_and_cost(offers, chosen) == best == (plan.next_page, plan.cost)


def test_a_chapter_is_tightened_only_if_that_saves_something():
    # About 32 lines fit a page in the usual type, and about 40 in the tightest.
    texts = build(numbered_lines(38), SHORT, playbook=CHAPTERS_ONLY)
    assert len(texts) == 4
    assert re.findall(r"Line(\d+)", texts[1]) == [str(number) for number in range(38)]
    assert (size_of("Line0", 1), size_of("Hello", 2)) == pytest.approx((10, 11))


def test_a_spare_page_goes_to_air_before_it_goes_to_notes():
    texts = build(numbered_lines(66), playbook=CHAPTERS_ONLY)
    assert len(texts) == 4 and size_of("Line0", 1) == pytest.approx(11)
    texts = build(numbered_lines(66), *[SHORT] * 3, playbook=CHAPTERS_ONLY)
    assert len(texts) == 8 and not any("Notes" in text for text in texts)
    assert size_of("Line0", 1) > 12


def test_air_never_leaves_a_few_lines_alone_on_a_page():
    texts = build(numbered_lines(28), playbook=CHAPTERS_ONLY)
    assert "Line27" in texts[1] and texts[2].startswith("Notes")


def test_a_tight_hunt_keeps_type_and_boxes_large_enough():
    texts = build(hunt(9), SHORT, playbook=CHAPTERS_ONLY)
    assert len(texts) == 4 and "Question 8?" in texts[1]
    page = pdfs.pages(PLAYBOOK)[1]
    above_footer = [char for char in page.chars if char["bottom"] < page.height - 14 * pdfs.MM]
    assert min(char["size"] for char in above_footer) > 9.99
    assert len(page.rects) == 27
    assert min(box["width"] for box in page.rects) > 7.99 * pdfs.MM


def test_build_names_the_chapter_whose_last_lines_cost_a_sheet(run):
    path = event(chapters=[SHORT, numbered_lines(43)], venues=[], playbook=CHAPTERS_ONLY)
    ran = run("build", path, "-o", "kit")
    warning = re.search(
        r'event.yaml:(\d+): warning: "Long" runs on .* about (\d+) lines.* 4 pages instead of 8',
        ran.err,
    )
    assert int(warning[1]) == line_of(path, "Line0")
    assert len(pdfs.pages(PLAYBOOK)) == 8
    assert len(build(SHORT, numbered_lines(43 - int(warning[2])), playbook=CHAPTERS_ONLY)) == 4


def test_two_chapters_that_cost_a_sheet_together_are_both_named(run):
    chapters = [numbered_lines(43, "One"), numbered_lines(43, "Two")]
    said = run("lint", event(chapters=chapters, venues=[], playbook=CHAPTERS_ONLY)).out
    assert 'Shorten it and "Two"' in said and 'Shorten it and "One"' in said


def test_an_overrun_that_costs_no_sheet_gets_no_warning(run):
    path = event(chapters=[numbered_lines(43)], venues=[], playbook=CHAPTERS_ONLY)
    assert run("lint", path).out == "event.yaml: OK.\n"


@pytest.mark.parametrize("source", ["", "\n \n", "# Hunt\n", "<!-- To do -->\n"])
def test_an_empty_chapter_gets_a_located_warning(run, source):
    path = event(chapters=[SHORT, markdown(source)], venues=[])
    expected = f'event.yaml:{line_of(path, "m.md")}: warning: The chapter "Hunt" is empty'
    assert run("lint", path).out.startswith(expected)


def test_a_chapter_of_only_answer_lines_is_not_empty(run):
    path = event(chapters=[markdown("", answers=3)], venues=[])
    assert run("lint", path).out == "event.yaml: OK.\n"


def test_a_fault_is_told_once_however_many_layouts_are_tried(run):
    write("m.md", "![](gone.png)\n\n" + "Words.\n\n" * 40)
    said = run("lint", event(chapters=[{"title": "A", "markdown": "m.md"}], venues=[])).out
    assert said.count("gone.png") == 1 and "1 error, 0 warnings" in said


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_the_example_fair_takes_five_sheets_with_its_pads_facing_their_categories(paper):
    folder = shutil.copytree(FAIR.parents[1], Path("examples")) / FAIR.parent.name
    fair = write(
        folder / FAIR.name, text_of(FAIR).replace("print: {", f"print: {{paper: {paper}, ")
    )
    texts = pdfs.page_texts(playbook_pdf(load_event(fair)))
    categories = [number for number, text in enumerate(texts, 1) if "Categories" in text]
    assert len(texts) == 20 and [number % 2 for number in categories] == [0, 0]
    assert all("Winner" in texts[number] for number in categories)
