import re
from itertools import pairwise
from pathlib import Path

import pytest
from playwright.sync_api import expect

import generator
from tests.support import pdfs
from tests.support.files import (
    EXAMPLES,
    ROOT,
    SHIPPED,
    edited,
    event,
    game_of,
    keys_of,
    ruleset,
    text_of,
)
from tests.support.pages import (
    assert_accessible,
    enter_card,
    finish,
    go,
    press,
    roll,
    start,
    type_card,
)

MARKUP = "</script><img src=x>"


@pytest.mark.parametrize(
    ("game", "size", "scheme"),
    [
        ("odzee", (360, 640), "light"),
        ("dizee-triple", (360, 640), "dark"),
        (EXAMPLES[0], (1280, 720), "light"),
    ],
)
def test_every_screen_and_dialog_is_accessible(visit, game, size, scheme):
    page = visit(
        game, size=size, venues=["North", "South"], color_scheme=scheme, reduced_motion="reduce"
    )
    type_card(page, 1, "Ana", 99, 0)
    steps = ["#worth", *["#face-2"] * keys_of(game)["dice"], "dialog .answers button"]
    steps += ["#hide-keypad", "#finish", "dialog .main", "dialog .main"]
    steps += [".game .quiet", "#cancel-edit"]
    steps += ["#to-rules", "#to-play", "#start", "#roll", ".take", *["#show-pad"] * (size[0] < 900)]
    for step, following in pairwise([*steps, None]):
        page.locator(step).first.click()
        if step != following:
            assert_accessible(page)


def test_the_end_of_a_game_and_a_full_day_are_accessible(visit):
    page = visit("odzee", reduced_motion="reduce")
    finish(page, ["Ana", 3, 9, 15, 15, 17, 49], ["Ben", 2, 6, 20, 15, 13, 56])
    go(page, "Check")
    enter_card(page, 1, "Ana", 3, 9, 15, 15, 17, 49)
    enter_card(page, 2, "Ben", 2, 6, 20, 15, 13, 56)
    assert_accessible(page)
    start(page)
    for _ in range(10):
        roll(page)
        page.locator(".take").first.click()
    assert_accessible(page)
    go(page, "Standings")
    expect(page.locator("#standings-screen")).to_be_focused()
    assert_accessible(page)
    for control in ("#venue", "#clear"):
        page.click(control)
        assert_accessible(page)
        press(page, "Cancel")


def test_markup_stays_text(visit):
    category = {"name": f"{MARKUP}!", "score": 1, "hint": "<!--<script>"}
    page = visit(ruleset(name=MARKUP, tips=[MARKUP], categories=[category]))
    expect(page.locator("h1")).to_have_text(MARKUP)
    finish(page, [MARKUP, 1])
    expect(page.locator("#games")).to_contain_text(f"{MARKUP} wins with 1.")
    assert page.locator("img").count() == 0
    assert page.evaluate("document.documentElement.scrollWidth") == 360


def test_the_rules_are_worded_as_on_paper(visit):
    page = visit("dizee-joker", "rules")
    Path("rules.pdf").write_bytes(generator.rules_pdf(game_of("dizee-joker")))
    paper = re.sub(r"\s", "", "".join(c["text"] for p in pdfs.pages("rules.pdf") for c in p.chars))
    texts = page.locator(".rules li, .rules > div > p, .entry p:nth-child(2)").all_inner_texts()
    assert len(texts) > 20
    assert [text for text in texts if re.sub(r"\s", "", text) not in paper] == []


@pytest.mark.parametrize("game", SHIPPED)
def test_the_page_is_small_and_may_request_nothing(game):
    html = generator.web_page(game_of(game))
    assert len(html.encode()) < 600_000
    assert "default-src 'none'" in html


def test_stale_covers_the_page(run):
    path = edited("odzee")
    assert run("web", path).code == 0
    assert run("stale", "output/edited-checker.html").code == 0
    edited("odzee", ("rolls: 3", "rolls: 4"))
    assert run("stale", "output/edited-checker.html").code == 1


def test_an_event_with_two_games_links_to_both():
    keys = {"chapters": [{"ruleset": "odzee"}, {"ruleset": "yacht"}], "labels": {"check": "Prüfen"}}
    generator.build(event(**keys), "kit")
    links = re.findall(r'<a [^>]*href="(.*?)"', Path("kit/index.html").read_text(encoding="utf-8"))
    assert links == ["odzee-checker.html", "yacht-checker.html"]
    assert ">Prüfen<" in Path("kit", links[1]).read_text(encoding="utf-8")


def test_a_built_page_carries_the_license():
    assert text_of(ROOT / "LICENSE").strip() in generator.web_page(game_of("odzee"))
