import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

import generator
from tests.support import pdfs
from tests.support.files import EXAMPLES, SHIPPED, edited, event, game_of, keys_of, ruleset
from tests.support.foreign import english_in, foreign_game
from tests.support.pages import assert_accessible, go, press, roll, type_card

MARKUP = "</script><img src=x>"


@pytest.mark.parametrize(
    ("game", "width", "scheme"),
    [("odzee", 360, "light"), ("dizee-joker", 360, "dark"), (EXAMPLES[0], 1280, "light")],
)
def test_every_screen_is_accessible(visit, game, width, scheme):
    page = visit(game, width=width, color_scheme=scheme, reduced_motion="reduce")
    for _ in range(3):
        press(page, "+ Add player")
    page.reload()
    type_card(page, 1, "Ana", 99, 0)
    page.get_by_text("What is this roll worth?").click()
    for _ in range(keys_of(game)["dice"]):
        page.click("#face-2")
    expect(page.locator("dl.worth")).to_be_visible()
    assert_accessible(page)
    press(page, "Finish game")
    assert_accessible(page)
    go(page, "Rules")
    assert_accessible(page)
    go(page, "Play")
    assert_accessible(page)
    press(page, "Start game")
    roll(page)
    page.click("#die-0")
    assert_accessible(page)


def test_markup_stays_text(visit):
    category = {"name": f"{MARKUP}!", "score": 1, "hint": "<!--<script>"}
    page = visit(ruleset(name=MARKUP, tips=[MARKUP], categories=[category]))
    expect(page.locator("h1")).to_have_text(MARKUP)
    type_card(page, 1, MARKUP, 1)
    press(page, "Finish game")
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
    assert len(re.sub(r"base64,[^)]*", "", html).encode()) < 150_000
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


@pytest.mark.parametrize("name", ["dizee-triple", EXAMPLES[0]])
def test_labels_leave_no_english(visit, name):
    path = foreign_game(name)
    page, code = visit(path), generator.load(path).code
    page.locator("#check-pad tbody input").first.fill("77")
    page.click("#finish")
    page.click("#to-play")
    page.click("#start")
    roll(page)
    words = """() => [...document.body.querySelectorAll("*:not(script, noscript)")]
      .flatMap((e) => [e.ariaLabel, e.placeholder, e.children.length ? "" : e.textContent])"""
    assert english_in(" ".join(filter(None, page.evaluate(words))) + page.title(), code) == []
    assert page.get_attribute("html", "lang") == "el"
