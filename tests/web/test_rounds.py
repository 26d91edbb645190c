import re

import pytest
from playwright.sync_api import expect

import generator
from tests.support.files import FULL_BOAT, RELEASE_1_2, game_of
from tests.support.pages import (
    assert_accessible,
    enter_card,
    export,
    faults,
    finish,
    go,
    import_file,
    press,
    roll,
    start,
    type_card,
)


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
    enter_card(page, 1, "Sam", 4000, "", 7000, 9000, 9500)
    enter_card(page, 2, "Tia", 600, "", 2000, 6000, 10100)
    page.click("#hide-keypad")
    page.click("#finish")
    press(page, "Yes, running totals")
    assert "Tia wins with 10100." in page.inner_text("#outcome")
    page.click("#finish")
    assert "Tia" in page.inner_text("#champion")


def test_a_point_or_a_comma_may_mark_the_thousands(visit):
    page = visit("ten-thousand", "check")
    enter_card(page, 1, "Ana", "9.000", "9.000", "1.250", "10,250")
    assert faults(page) == []
    expect(page.locator("#outcome")).to_contain_text("10250")


def test_no_winner_is_named_while_a_card_is_half_typed(visit):
    page = visit("ten-thousand", "check")
    enter_card(page, 1, "Ana", 4000, "", 500, 3000, 2600)
    enter_card(page, 2, "Ben", 5000, "", 4000)
    expect(page.locator(".verdict")).to_contain_text("Ahead so far: Ana, with 10100.Still to enter")
    finish(page)
    expect(page.locator("dialog")).to_contain_text("The card of Ben stops at round 2")
    press(page, "Cancel")
    page.get_by_label("Ben: Round 4", exact=True).fill("1500")
    page.get_by_label("Ben: Round 3", exact=True).fill("0")
    expect(page.locator("#outcome")).to_have_text("Ben wins with 10500.")


def test_a_half_typed_game_is_saved_as_open_until_it_is_corrected(visit):
    page = visit("ten-thousand", "check")
    enter_card(page, 1, "Ana", 4000, "", 500, 5600)
    enter_card(page, 2, "Ben", 5000, "", 4000)
    finish(page)
    press(page, "Save, and leave the winner open")
    expect(page.locator("#champion")).to_contain_text(re.compile("not final.*Ask Ben"))
    assert generator.check(game_of("ten-thousand"), export(page)).day.champion_names == []

    press(page, "Correct: Game 1")
    assert faults(page)[0].startswith("Ben: Round 3 is not known yet.")
    page.get_by_label("Ben: Round 4", exact=True).fill("")
    page.get_by_label("Ben: Round 3", exact=True).fill("500")
    press(page, "Done")
    press(page, "Save")
    expect(page.locator("#champion")).to_contain_text("ChampionAna")


def test_a_slip_in_so_far_that_changes_the_winner_is_said_to(visit):
    page = visit("ten-thousand", "check")
    enter_card(page, 1, "Ana", 6000, 6000, 4000, 10500)
    enter_card(page, 2, "Ben", 6000, 6000, 4200, 10200)
    expect(page.locator(".verdict")).to_contain_text("changes the winner: the paper has Ana.")


@pytest.mark.parametrize(
    ("rounds", "fault"),
    [([500, 600], "Nobody reached 10000"), ([1000, 50], "Ana played on after the last turn")],
)
def test_an_improper_ending_is_open_here_and_in_the_command_until_accepted(visit, rounds, fault):
    page, other = visit("ten-thousand", "check"), visit("ten-thousand", "standings")
    enter_card(page, 1, "Ana", 3000 if "Nobody" in fault else 9000, "", *rounds)
    enter_card(page, 2, "Ben", 900, "", 0, 50)
    finish(page)
    expect(page.locator("dialog")).to_contain_text(fault)
    press(page, "Save, and leave the winner open")
    expect(page.locator("#champion")).to_contain_text(re.compile(f"not final.*{fault}"))
    assert generator.check(game_of("ten-thousand"), export(page)).day.open_because

    for name in "Correct: Game 1", "Save", "Yes, rank it as it stands":
        press(page, name)
    import_file(other, file := export(page))
    for phone in page, other:
        expect(phone.locator("#champion")).to_contain_text("ChampionAna")
    assert generator.check(game_of("ten-thousand"), file).day.champion_names == ["Ana"]


def test_a_game_goes_on_past_the_pads_last_row(visit):
    game = RELEASE_1_2 / "tide.yaml"
    page, other = visit(game, "check", size=(320, 568)), visit(game, "standings")
    expect(page.locator("#check-pad tr.category:visible")).to_have_count(5)
    # After the round that reaches the target, Enter leads to the total.
    enter_card(page, 1, "Ana", 12, "", 8, 0, 2, 4, 16, 42)
    enter_card(page, 2, "Ben", 20, "", 2, 10, 2, 0, 0, 4)
    expect(page.locator("#check-pad tr.category:visible")).to_have_count(8)
    assert faults(page) == []
    assert_accessible(page)
    finish(page)
    import_file(other, file := export(page))
    expect(other.locator("#games .places")).to_have_text("1Ana422Ben38")
    report = generator.check(generator.load(game), file)
    assert ([card.total for card in report.cards], report.day.champion_names) == ([42, 38], ["Ana"])
