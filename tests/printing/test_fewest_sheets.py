"""The playbook takes the fewest sheets, and spends spare room on air before filler."""

import itertools
import random
import re
import shutil
from pathlib import Path

import pytest

from generator.event.loading import load_event
from generator.kit.single_pdfs import playbook_pdf
from generator.playbook.fewest_sheets import (
    OVERLEAF_COST,
    PUZZLE_BEHIND_PAD_COST,
    SPARE_PAGE_COST,
    Length,
    Offer,
    plan_fewest_sheets,
)
from tests.support import pdfs
from tests.support.files import FAIR, event, line_of, text_of, write
from tests.support.playbooks import PLAYBOOK, build, markdown

CHAPTERS_ONLY = {"welcome": False, "contents": False}
SHORT = {"title": "Short", "text": "Hello."}
SLIP = {"title": "Slip", "text": "- - - -\nName: ___"}


def numbered_lines(count, title="Long"):
    return {"title": title, "text": "\n".join(f"Line{number}" for number in range(count))}


def hunt(clue_count):
    clues = [{"ask": f"Question {number}?", "answer": "OWL"} for number in range(clue_count)]
    return {"title": "Hunt", "hunt": {"clues": clues}}


def size_of(words, page_index):
    return pdfs.pages(PLAYBOOK)[page_index].search(words)[0]["chars"][0]["size"]


def pages_and_cost(offers, choices):
    """Set the parts down page by page, and count what that comes to. None breaks a rule."""
    pages = [{"free"}]
    cost = 0
    for offer, (length_index, spare_pages, *_) in zip(offers, choices, strict=True):
        length = offer.lengths[length_index]
        pages += [{"free"}] * spare_pages
        cost += length.cost + spare_pages * offer.cost_of_spare_page_before
        # Indexes count from 0, so a left page has an odd one.
        starts_on_left = len(pages) % 2 == 1
        if length.left_page is not None and (len(pages) + length.left_page) % 2 == 0:
            return None
        if starts_on_left and "free" not in pages[-1]:
            if length.starts_with_slip or "slip" in pages[-1]:
                return None
            if offer.is_puzzle and "pad" in pages[-1]:
                cost += PUZZLE_BEHIND_PAD_COST
        if offer.is_puzzle:
            cost += OVERLEAF_COST * ((length.page_count - starts_on_left) // 2)
        last_page = {"slip": length.ends_with_slip, "pad": offer.ends_with_handed_in_pad}
        pages += [set()] * (length.page_count - 1)
        pages.append({mark for mark, is_there in last_page.items() if is_there})
    while len(pages) % 4 != 3:
        pages.append({"free"})
        cost += SPARE_PAGE_COST
    return len(pages) + 1, cost


def random_offer(chance):
    def sometimes():
        return chance.random() < 0.3

    lengths = [
        Length(
            page_count=chance.randint(1, 5),
            cost=chance.randint(0, 8),
            left_page=chance.choice([None, None, 0, 1]),
            starts_with_slip=sometimes(),
            ends_with_slip=sometimes(),
        )
        for _ in range(chance.randint(1, 2))
    ]
    return Offer(lengths, chance.choice([4, 9]), sometimes(), sometimes())


def test_no_other_choice_of_lengths_and_spare_pages_beats_the_plan():
    chance = random.Random(1)
    for _ in range(150):
        front = Offer([Length(chance.randint(1, 2))])
        offers = [random_offer(chance) for _ in range(chance.randint(0, 4))]
        options = [itertools.product(range(len(offer.lengths)), range(4)) for offer in offers]
        offers.insert(0, front)
        outcomes = (pages_and_cost(offers, each) for each in itertools.product([(0, 0)], *options))
        best = min(filter(None, outcomes))
        plan = plan_fewest_sheets(offers)
        assert pages_and_cost(offers, plan.choices) == best == (plan.next_page, plan.cost)


def page_number_of(words, texts):
    return next(number for number, text in enumerate(texts, 1) if words in text)


@pytest.mark.parametrize("kind", ["text", "markdown"])
def test_a_slip_never_backs_onto_another_chapter(run, kind):
    slip = SLIP if kind == "text" else markdown(SLIP["text"], title="Slip")
    path = event(chapters=[SHORT, slip, hunt(2), SHORT, SHORT], venues=[], playbook=CHAPTERS_ONLY)
    assert "line to cut along" not in run("build", path, "-o", "kit").err
    texts = pdfs.page_texts(PLAYBOOK)
    assert [text.split()[0] for text in texts[1:5]] == ["Short", "Slip", "Notes", "Hunt"]


def test_a_slip_that_costs_a_sheet_is_named(run):
    path = event(chapters=[SHORT, SLIP, *[SHORT] * 4], venues=[], playbook=CHAPTERS_ONLY)
    said = run("lint", path).out
    assert '"Slip" has a line to cut along' in said and "12 pages instead of 8" in said


def test_a_spare_page_goes_behind_a_pad_that_is_handed_in():
    texts = build({"ruleset": "odzee"}, hunt(2), hand_in="Hand it in.", playbook=CHAPTERS_ONLY)
    hunt_page = page_number_of("Question 0?", texts)
    other_side = hunt_page + 1 if hunt_page % 2 else hunt_page - 1
    assert len(texts) == 8 and "Hand it in." not in texts[other_side - 1]


def test_no_leaf_has_two_pads_that_are_handed_in():
    texts = build({"ruleset": "odzee"}, SHORT, hand_in="Hand it in.", playbook=CHAPTERS_ONLY)
    texts += build({"ruleset": "odzee"}, hand_in="Hand it in.")
    has_pad = ["Hand it in." in text and "Winner" in text for text in texts]
    pads_on_each_leaf = [sum(has_pad[index : index + 2]) for index in range(0, len(texts), 2)]
    assert max(pads_on_each_leaf) == 1


def test_a_puzzle_behind_such_a_pad_is_named_if_no_page_is_spare(run):
    chapters = [{"ruleset": "odzee"}, hunt(2), *[SHORT] * 3]
    path = event(chapters=chapters, venues=[], hand_in="Hand it in.", playbook=CHAPTERS_ONLY)
    assert '"Hunt" is printed on the back of the scorepad of "Odzee"' in run("lint", path).out


def test_a_hunt_of_two_pages_lies_open_if_that_costs_no_sheet():
    texts = build(SHORT, hunt(14), playbook=CHAPTERS_ONLY)
    assert [page_number_of(f"Question {n}?", texts) for n in (0, 13)] == [4, 5]


def test_a_puzzle_is_not_spread_past_one_opening_to_fill_a_spare_page():
    puzzle = Offer([Length(2, cost=1), Length(3)], is_puzzle=True)
    plan = plan_fewest_sheets([Offer([Length(2)]), puzzle])
    assert plan.choices[1].length_index == 0


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({}, "Without the welcome and the contents, the playbook would have 8 pages instead of 12"),
        ({"welcome": False}, "Without the contents, the playbook would have 8 pages instead of 12"),
        ({"contents": False}, "write playbook: {welcome: false}"),
        ({"contents": True}, "event.yaml: OK."),
    ],
)
def test_front_matter_that_costs_a_sheet_is_named_unless_it_was_asked_for(run, settings, said):
    assert (
        said
        in run("lint", event(chapters=[numbered_lines(12)] * 6, venues=[], playbook=settings)).out
    )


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


def test_short_chapters_whose_pages_cost_a_sheet_are_named(run):
    chapters = [hunt(2), numbered_lines(20), numbered_lines(1, "One"), numbered_lines(3, "Two")]
    said = run("lint", event(chapters=chapters, venues=[], playbook=CHAPTERS_ONLY)).out
    assert re.findall(r'"(\w+)" takes a whole page .* 4 pages instead of 8', said) == ["One", "Two"]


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
