import re

import pytest
from PIL import Image

from tests.support import pdfs
from tests.support.files import event
from tests.support.playbooks import PLAYBOOK, build, markdown


def printed(source):
    return build(markdown(source))[2].removeprefix("Hunt ").rpartition(" Fair 3")[0]


def pictures(source, size=(900, 900)):
    Image.new("RGB", size, "red").save("a.png")
    build(markdown(source))
    return pdfs.pages(PLAYBOOK)[2].images


def in_mm(points):
    return round(points / pdfs.MM)


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("---\ntitle: Hunt\nsolution: the tap\n---\n\nFind it.", "Find it."),
        ("---\n\nFind it.\n\n---", "Find it."),
        ("play\u00adground", "playground"),
        ("3. Third\n7. Seventh", "3. Third 7. Seventh"),
        ("1. One\n1. Two", "1. One 2. Two"),
        (
            "[Hint]: Lighthouse\n\n[a][b]\n\n[b]: https://example.org",
            "[Hint]: Lighthouse a (https://example.org)",
        ),
        ("Work out 2*3*4, *fast*.", "Work out 2*3*4, fast."),
        ("Free.[^a] Go.\n\n[^a]: Bring a pen.\n\nEnd.", "Free.¹ Go. End. ¹ Bring a pen."),
        ("- [ ] Owl\n- [x] Fox\n\n~~$5~~", "Owl Fox $5"),
    ],
)
def test_what_is_typed_is_what_prints(source, words):
    assert printed(source) == words


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("| a |\n|---|\n| b | lost |", '"lost" is not printed'),
        ("One\n\n```lost words\nA\n```", "backticks"),
        ("One\n\nTwo <!-- pagebreak --> three", "line of its own"),
        ("One\n\n![](a.png){width=100%}", "at 19 pixels to the inch"),
        ("One\n\n![](a.png){height=3cm}", "prints as text"),
    ],
)
def test_what_does_not_print_as_typed_gets_a_located_warning(run, source, words):
    Image.new("RGB", (90, 90)).save("a.png")
    path = event(chapters=[markdown(source)])
    linted, built = run("lint", path), run("build", path)
    assert (linted.code, built.code) == (0, 0)
    assert re.search(f"m.md:3: warning: .*{words}", linted.out)
    assert linted.out.splitlines()[0] in built.err


def test_pictures_in_one_paragraph_stand_side_by_side():
    images = pictures(" ".join(["![](a.png){width=30%}"] * 6))
    assert [in_mm(image["width"]) for image in images] == [36] * 6
    assert [in_mm(image["top"]) for image in images] == [
        in_mm(images[n]["top"]) for n in (0, 0, 0, 3, 3, 3)
    ]
    assert images[2]["x0"] > images[1]["x1"] > images[0]["x1"]


def test_a_picture_is_never_enlarged_past_sharpness_and_a_tall_one_fills_the_page():
    assert pictures("![](a.png)", (300, 300))[0]["width"] == pytest.approx(2 * 72)
    assert in_mm(pictures("Start here.\n\n![](a.png)", (1000, 2400))[0]["height"]) > 160


def test_a_table_is_as_wide_as_it_needs_and_aligned_as_typed():
    [image] = pictures(
        "| Prize | Points |\n|:--|--:|\n| ![](a.png){width=10%} | 5 |\n| A fine hat | 120 |"
    )
    page = pdfs.pages(PLAYBOOK)[2]
    five, many = (page.search(rf"\b{number}\b")[0] for number in (5, 120))
    assert (five["x1"], in_mm(image["width"])) == (pytest.approx(many["x1"]), 12)
    assert many["x1"] < page.width / 2


def test_a_letter_grid_is_centered_even_and_large():
    build(markdown("```\nW I Z\nI Q W\n```"))
    page = pdfs.pages(PLAYBOOK)[2]
    letters = [char for char in page.chars if char["text"] in "WIZQ"]
    middles = [(char["x0"] + char["x1"]) / 2 - page.width / 2 for char in letters]
    assert [*map(in_mm, middles)] == [-11, 0, 11] * 2
    assert (in_mm(letters[3]["top"] - letters[0]["top"]), letters[0]["size"] > 16) == (11, True)


def test_check_boxes_struck_text_quotes_and_page_breaks_are_drawn():
    texts = build(markdown("- [ ] Owl\n\n> Hush.\n\n~~gone~~\n<!-- pagebreak -->\nNext"))
    page = pdfs.pages(PLAYBOOK)[2]
    gone = page.search("gone")[0]
    assert any(gone["top"] < line["top"] < gone["bottom"] for line in page.lines)
    assert ([in_mm(box["width"]) for box in page.curves], len(page.rects)) == ([4], 1)
    assert texts[3].startswith("Next")
