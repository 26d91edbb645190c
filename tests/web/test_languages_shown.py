from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect

import generator
from tests.support.files import EXAMPLES, LANGUAGES, game_of, text_of, write
from tests.support.foreign import english_in, translated_game
from tests.support.pages import roll, saved
from tests.support.photos import Paper, photograph

CLIPPED = """() => [...document.querySelectorAll("html, body *:not(input, section, #match)")]
  .filter((e) => e.checkVisibility() && e.clientWidth > 1 && !e.closest("#hand, #totals"))
  .filter((e) => e.scrollWidth > e.clientWidth + 1 || e.getBoundingClientRect().right > 320.5)
  .map((e) => `${e.tagName}#${e.id}.${e.className} ${e.innerText.slice(0, 40)}`)"""
BROKEN_WORDS = r"""() => [...document.querySelectorAll("body *:not(#announcer)")]
  .flatMap((e) => [...e.childNodes].filter((node) => node.nodeType === 3 && e.checkVisibility()))
  .flatMap((node) => [...node.data.matchAll(/\p{L}+/gu)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(node, index);
    range.setEnd(node, index + word.length);
    return range.getClientRects().length > 1;
  }).map(([word]) => word))"""
WORDS = """() => [...document.body.querySelectorAll("*:not(script, noscript)")]
  .flatMap((e) => [e.ariaLabel, e.placeholder, e.title, e.alt,
    ...[...e.childNodes].map((node) => node.nodeType === 3 && node.data)])
  .filter(Boolean).join(" ") + document.title"""
CARDS = [[3, 9, 15, 15, 17, "✓", 49], [2, 6, 20, 15, 13, "", 56]]


def type_cards(page, *cards):
    for number, card in enumerate(cards):
        page.focus(f"#name-{number}")
        page.keyboard.type("".join(f"{cell}\n" for cell in card))


def finish(page):
    page.click("#to-check")
    for step in "#hide-keypad", "#finish":
        if page.is_visible(step):
            page.click(step)


def tour(page):
    """Stops on every screen, and in the dialogs between them."""
    yield
    type_cards(page, ["Άννα", 99, 0])
    yield
    for step in "#worth", "#face-2", "dialog .answers button", "#hide-keypad", "#finish":
        page.locator(step).first.click()
        yield
    while page.is_visible("dialog"):
        page.click("dialog .main")
        yield
    for step in "#to-standings", "#clear", ".game .quiet", "#cancel-edit", "#to-rules":
        page.locator(step).first.click()
        yield
        if page.is_visible("dialog"):
            page.keyboard.press("Escape")
    for step in "#to-play", "#start", "#roll", ".take", "#undo", "#show-pad":
        roll(page) if step == "#roll" else page.locator(step).first.click()
        yield


def photo(language):
    rng, pad = np.random.default_rng(2), generator.pad_pdf(game_of("odzee"), language=language)
    return write("1.jpg", photograph(Paper(pad).fill(CARDS, rng), rng, size=(1200, 1600))[0])


def phone(visit, game, language):
    options = {"size": (320, 568), "venues": ["Αυλή", "Μώλος"], "reduced_motion": "reduce"}
    return visit(game, language=language, **options)


@pytest.mark.parametrize(
    ("game", "language"), [("odzee", "de"), *(("dizee", language) for language in LANGUAGES)]
)
def test_nothing_is_clipped_on_the_smallest_phone(visit, game, language):
    page = phone(visit, game, language)
    for _ in tour(page):
        assert page.evaluate(CLIPPED) + page.evaluate(BROKEN_WORDS) == []


@pytest.mark.parametrize("name", ["dizee-triple", EXAMPLES[0]])
def test_a_fifth_language_leaves_no_english(visit, fifth_language, name):
    page = phone(visit, path := translated_game(name), "el")
    for _ in tour(page):
        assert english_in(page.evaluate(WORDS), generator.load(path).code) == []
    assert page.get_attribute("html", "lang") == "el"


def test_a_photo_is_read_whatever_its_language(visit):
    page = phone(visit, "odzee", "de")
    page.locator("input[accept][multiple]").set_input_files(photo("fr"))
    expect(page.locator("#review")).to_contain_text("MDP-7T6", timeout=60_000)
    rows = ["category 0", "category 1", "category 2", "category 3", "category 4", "total"]
    read = [[card["cells"][row] for row in rows] for card in saved(page)["draft"]["cards"][:2]]
    assert read == [[str(n) for n in card if isinstance(n, int)] for card in CARDS]
    assert page.evaluate(CLIPPED) == []


def test_phones_in_two_languages_combine(visit):
    spanish, german = phone(visit, "odzee", "es"), phone(visit, "odzee", "de")
    type_cards(spanish, ["", 3, 9, 15, 15, 17, 59], ["Inés", 3, 9, 15, 15, 17, 59])
    assert "Jugador 1 e Inés empatan con 59." in spanish.inner_text("#outcome")
    finish(spanish)
    spanish.locator("dialog button").first.click()
    spanish.click("#to-standings")
    with spanish.expect_download() as download:
        spanish.click("#export")
    download.value.save_as("es.csv")
    assert "Player,1s,3s" in text_of(Path("es.csv")).replace('"', "")
    german.click("#to-standings")
    german.set_input_files("#import-file", "es.csv")
    expect(german.locator("#champion")).to_contain_text("Spieler 1")
    expect(german.locator("#champion")).to_contain_text("59 Punkte")
    cards = generator.check(game_of("odzee"), "es.csv").cards
    assert [(card.player, card.rank) for card in cards] == [("Player 1", 1), ("Inés", 1)]
