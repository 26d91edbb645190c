"""The page with named faces, tiers, a penalty and a bonus for no zeros."""

from playwright.sync_api import expect

from tests.support.files import ruleset
from tests.support.newer_games import TASTING
from tests.support.pages import go, press, roll, start, type_card


def faces_in(page, selector):
    return page.eval_on_selector_all(
        f"{selector} .die", "(all) => all.map((die) => die.dataset.face)"
    )


def test_named_faces_show_on_every_die(visit):
    page = start(visit("poker-dice", reduced_motion="reduce"))
    roll(page, 6, 6, 2, 3, 6)
    assert faces_in(page, "#hand") == ["A", "A", "10", "J", "A"]
    drawn = page.eval_on_selector(
        "#hand .die", "(die) => getComputedStyle(die, '::before').content"
    )
    assert drawn == '"A"'
    assert "10" in page.get_attribute("#die-2", "aria-label")
    press(page, "Score 15 in Round 1")
    go(page, "Rules")
    assert faces_in(page, ".tier >> nth=3 >>") == ["10", "J", "Q", "K", "A"]


def test_a_penalty_waits_until_its_categories_are_filled(visit):
    page = start(visit(ruleset(**TASTING, players=2), reduced_motion="reduce"))
    expect(page.locator("#totals b")).to_have_text(["0", "0"])
    for category, score in [("Fives", 5), ("Threes", 3), ("Threes", 3), ("Ones", 1)]:
        roll(page, 1, 3, 5, 2, 2)
        press(page, f"Score {score} in {category}")
        if category == "Fives":
            expect(page.locator("#advice")).to_contain_text("Spill: −10 for Ana.")
    expect(page.locator("#totals b")).to_have_text(["−2", "4"])
    roll(page, 1, 1, 2, 2, 2)
    press(page, "Score 2 in Ones")
    roll(page, 1, 1, 2, 2, 2)
    press(page, "Score 0 in Fives")
    expect(page.locator("#totals b")).to_have_text(["10", "−6"])
    expect(page.locator("#turn")).to_have_text("Ana wins with 10.")


def test_a_card_that_is_being_typed_is_not_yet_charged_its_penalty(visit):
    page = visit(ruleset(**TASTING, players=2))
    total = page.get_by_label("Ana: Total")
    type_card(page, 1, "Ana", "", 6)
    type_card(page, 2, "Ben", 10, 0)
    expect(total).to_have_attribute("placeholder", "6")
    page.get_by_label("Ana: Fives").fill("5")
    expect(total).to_have_attribute("placeholder", "1")
