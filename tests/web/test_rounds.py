from playwright.sync_api import expect

import generator
from tests.support.files import FULL_BOAT, game_of
from tests.support.pages import assert_accessible, export, faults, go, press, roll, start, type_card


def test_a_carry_slip_is_flagged_once_and_the_game_ends_at_the_target(visit):
    page = visit("ten-thousand", "check", size=(320, 568))
    type_card(page, 1, "Ana", 500, 500, 3000, 3500, 4000, 7400, 2650, 10050)
    # After the first round, Enter passes over the boxes that a player does not use.
    type_card(page, 2, "Ben", "", 0, 600, 650, 1650)
    assert_accessible(page)
    [fault] = faults(page)
    assert "So far 3 should be 7500, not 7400" in fault
    page.click("#hide-keypad")
    page.click("#finish")
    go(page, "Standings")
    report = generator.check(game_of("ten-thousand"), export(page, venue="North"))
    assert [(card.player, card.total, card.rank) for card in report.cards] == [
        ("Ana", 10150, 1),
        ("Ben", 1650, 2),
    ]


def test_a_written_game_offers_nothing_that_does_not_work(visit):
    page = visit("ten-thousand", "play")
    assert page.is_visible("#check-screen")
    offered = page.locator("a:visible, button:visible").all_inner_texts()
    assert not [name for name in offered if {"Play", "photo", "Camera", "roll"} & {*name.split()}]
    assert "played with real dice" in page.inner_text("main")
    go(page, "Rules")
    assert "Three pairs" in page.inner_text("main")
    assert_accessible(page)


def test_rounds_with_a_formula_are_played_in_order(visit):
    page = start(visit(FULL_BOAT), ["Ana", "Ben"])
    for number in 1, 1, 2:
        roll(page, 2, 3, 5, 6)
        [choice] = page.locator("#play-screen button:enabled", has_text="Round").all()
        assert {str(number), "16"} <= {*choice.inner_text().split()}
        choice.click()


def test_running_totals_in_the_rounds_boxes_are_asked_about(visit):
    page = visit("ten-thousand", "check")
    type_card(page, 1, "Sam", 4000, "", 7000, 9000, 9500)
    type_card(page, 2, "Tia", 600, "", 2000, 6000, 10100)
    page.click("#hide-keypad")
    page.click("#finish")
    press(page, "Yes, running totals")
    assert "Tia wins with 10100." in page.inner_text("#outcome")
    page.click("#finish")
    assert "Tia" in page.inner_text("#champion")


def test_a_point_or_a_comma_may_mark_the_thousands(visit):
    page = visit("ten-thousand", "check")
    type_card(page, 1, "Ana", "9.000", "9.000", "1.250", "10,250")
    assert faults(page) == []
    expect(page.locator("#outcome")).to_contain_text("10250")
