import json
import re

import pytest
from playwright.sync_api import expect

from tests.support.files import EXAMPLES, edited, ruleset
from tests.support.pages import (
    enter_card,
    export,
    faults,
    finish,
    go,
    press,
    saved,
    start,
    type_card,
)

ANA = ["Ana", 3, 9, 15, 15, 17]  # adds up to 59


def test_a_faulty_card_is_flagged_exported_and_judged_alike_by_the_command(visit, run):
    page = visit("odzee")
    expect(page.locator("header")).to_contain_text("MDP-7T6")
    type_card(page, 1, *ANA, 49)
    type_card(page, 2, "=1+1", 2, 4, 25, 15, 21, "")
    assert faults(page) == [
        "=1+1: 3s cannot be 4. It can only be 0, 3, 6, 9, 12, 15.",
        "Ana: Total should be 59, not 49.\n(3 + 9 + 15 + 15 + 17)",
    ]
    expect(page.get_by_label("Ana: Total")).to_have_attribute("aria-invalid", "true")
    expect(page.locator("#outcome")).to_have_text("The winner is open: =1+1 cannot be ranked.")
    expect(page.locator("#outcome-more")).to_have_text("Ask =1+1 what was scored in 3s.")
    press(page, "Finish game")
    page.click("#next-game")
    type_card(page, 1, "Total", 1, 3, 5, "/", 9)
    type_card(page, 2, 'Di "Dice", Jr.', 0, 3, 5, 0, 10, "")
    expect(page.locator("#outcome")).to_contain_text("tie with 18")
    press(page, "Finish game")
    report = run("check", "odzee", export(page), "--json")
    assert report.code == 1
    assert [
        (c["game_id"], c["player"], c["total"], c["rank"], [f["kind"] for f in c["findings"]])
        for c in report.json["cards"]
    ] == [
        ("1", "Ana", 59, 1, ["total"]),
        ("1", "=1+1", 67, None, ["impossible"]),
        ("2", "Total", 18, 1, []),
        ("2", 'Di "Dice", Jr.', 18, 1, []),
    ]


def test_tapping_legal_values_fills_a_card_and_adds_it_up(visit):
    page = visit("odzee")
    page.get_by_label("Player 1: 1s").click()
    assert page.locator(".chip").all_inner_texts() == ["0", "1", "2", "3", "4", "5"]
    for key in ["3", "9", "15", "15", "1", "8", "Erase", "7"]:
        press(page, key)
    expect(page.locator("#keypad-title")).to_have_text("Player 1: Odzee")
    expect(page.get_by_label("Player 1: Total")).to_have_attribute("placeholder", "59")
    expect(page.locator("#outcome")).to_have_text("Player 1 wins with 59.")


def test_a_value_is_not_flagged_while_it_may_still_come_right(visit):
    page = visit("odzee")
    page.get_by_label("Player 1: 135").press("1")
    assert faults(page) == []
    page.keyboard.press("Enter")
    expect(page.locator(".notes .fault")).to_contain_text("135 cannot be 1")


def test_a_wrong_bonus_says_what_it_should_be(visit):
    page = visit("dizee")
    enter_card(page, 1, "Ana", 3, 6, 9, 12, 15, 12, 57, 35)
    assert faults(page) == [
        "Ana: Bonus should be 0, not 35: its scores add up to 57.\n(3 + 6 + 9 + 12 + 15 + 12)"
    ]


def test_a_finished_game_can_be_corrected_while_the_next_is_half_typed(visit):
    page = visit("odzee")
    finish(page, [*ANA, 49])
    go(page, "Check")
    type_card(page, 1, "Ben", 4)
    go(page, "Standings")
    press(page, "Correct: Game 1")
    page.get_by_label("Ana: Total").fill("59")
    press(page, "Save")
    expect(page.locator("#games")).to_contain_text("Ana wins with 59.")
    assert faults(page) == ["Game 2 is typed but not finished, so it is not counted or exported."]
    go(page, "Check")
    expect(page.get_by_label("Ben: 1s")).to_have_value("4")


def test_players_come_and_go_and_never_widen_the_page(visit):
    page = visit("odzee")
    for _ in range(5):
        press(page, "+ Add player")
    type_card(page, 7, *ANA, "")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    press(page, "Remove Player 6")
    press(page, "Remove Ana")
    press(page, "Cancel")
    press(page, "Player 1, Player 2, Player 3")
    assert page.locator("#check-pad .who").count() == 3
    expect(page.locator("#outcome")).to_have_text("Ana wins with 59.")


def test_the_helper_scores_a_roll(visit):
    page = visit("odzee")
    page.get_by_text("What is this roll worth?").click()
    for face in "51315":
        press(page, face)
    assert page.locator(".worth td").all_inner_texts() == ["2", "3", "10", "15", "15"]


def test_a_reload_and_a_second_tab_lose_nothing(visit):
    first = visit("odzee")
    second = visit("odzee", beside=first)
    type_card(first, 1, *ANA)
    expect(second.get_by_label("Ana: Odzee")).to_have_value("17")
    type_card(second, 2, "Ben", 5)
    expect(first.get_by_label("Ben: 1s")).to_have_value("5")
    first.reload()
    expect(first.get_by_label("Ana: 5s")).to_have_value("15")
    expect(first.get_by_label("Ben: 1s")).to_have_value("5")


def test_a_save_follows_the_rules_code(visit):
    page = visit("odzee")
    type_card(page, 1, *ANA)
    regrouped = edited("odzee", ("name: 3s", "name: Trios\n    section: Top"))
    expect(visit(regrouped, beside=page).get_by_label("Ana: Trios")).to_have_value("9")
    expect(visit("odzee-five", beside=page).get_by_label("Player 1: 3s")).to_have_value("")


def test_clearing_asks_first(visit):
    page = visit("odzee")
    finish(page, ANA)
    press(page, "Clear all")
    press(page, "Cancel")
    assert len(saved(page)["games"]) == 1
    press(page, "Clear all")
    press(page, "Clear all")
    assert "Ana" not in str(saved(page))


@pytest.mark.parametrize("text", ["{oops", "null", json.dumps({"version": 3, "games": []})])
def test_a_save_that_cannot_be_read_is_left_alone(visit, text):
    page = visit("odzee", storage=text)
    type_card(page, 1, *ANA)
    expect(page.locator("#outcome")).to_have_text("Ana wins with 59.")
    expect(page.locator("#storage-note")).to_contain_text("left alone")
    assert page.evaluate("localStorage.getItem('scorepad:MDP-7T6')") == text


@pytest.mark.parametrize(
    "block",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new Error('denied'); }});",
        "Storage.prototype.setItem = () => { throw new Error('full'); };",
    ],
)
def test_without_storage_the_page_works_and_says_so(visit, block):
    page = visit("odzee", before=block)
    expect(page.locator("#storage-note")).to_contain_text("will not save")
    finish(page, ANA)
    expect(page.locator("#games")).to_contain_text("Ana wins with 59.")


@pytest.mark.parametrize(
    ("game", "first", "second"),
    [
        ("odzee", [15, 3, 20, 15, 17], [2, 12, 20, 15, 16]),
        ("three-wishes", [3, 6, 9, 12, 0, 0, 0, 20, 1], [3, 6, 9, 12, 10, 0, 0, 20]),
    ],
    ids=["swapped rows", "unclear joker bonus"],
)
def test_a_doubtful_card_leaves_the_winner_open(visit, game, first, second):
    page = visit(EXAMPLES[1] if game == "three-wishes" else game, "check")
    enter_card(page, 1, "Ivy", *first)
    enter_card(page, 2, "Jo", *second)
    expect(page.locator("#outcome")).to_contain_text("The winner is open")


def test_a_correction_that_changes_the_winner_says_so_and_marks_the_column(visit):
    page = visit("odzee")
    enter_card(page, 1, *ANA, 49)
    enter_card(page, 2, "Ben", 2, 6, 20, 15, 13, 56)
    expect(page.locator("#outcome-more")).to_have_text(
        "That changes the winner: the paper has Ben."
    )
    assert page.locator(".who.winner").all_inner_texts() == ["Ana"]
    expect(page.locator("#finish")).to_be_focused()


def test_nobody_wins_while_a_named_player_is_to_come(visit):
    page, upper = visit("dizee-joker"), [3, 6, 9, 12, 15, 12, "", ""]
    page.get_by_label("Name of player 2").first.fill("Ben")
    enter_card(page, 1, "Ana", *upper, 20, 20, 25, 30, 40, 0, 20)  # 57 + 155
    expect(page.locator("#outcome")).to_have_text("Ahead so far: Ana, with 212.")
    enter_card(page, 2, "Ben", *upper, 20, 20, 0, 0, 0, 50, 20)  # 57 + 110
    page.get_by_label("Ben: Dizee bonus").fill("100")
    page.keyboard.press("Enter")
    expect(page.locator("#outcome")).to_have_text("Ben wins with 267.")


@pytest.mark.parametrize(
    ("answer", "players", "winners"),
    [("Keep: scores to come", ["Ana", "Ben"], []), ("Leave out: did not play", ["Ana"], ["Ana"])],
)
def test_finishing_asks_about_a_named_player_with_no_scores(visit, run, answer, players, winners):
    page = visit("odzee")
    finish(page, [*ANA, 59], ["Ben"])
    press(page, answer)
    assert ("Ana wins" in page.inner_text("#games")) == bool(winners)
    report = run("check", "odzee", export(page), "--json").json
    assert [card["player"] for card in report["cards"]] == players
    assert report["standings"][0]["winners"] == winners
    assert [card["player"] for card in saved(page)["pad"] if card["player"]] == players


@pytest.mark.parametrize(
    ("size", "text"), [((360, 640), 100), ((640, 360), 100), ((360, 640), 200)]
)
def test_the_box_being_entered_is_never_hidden(visit, size, text):
    page = visit("dizee", size=size)
    page.evaluate(
        f"document.documentElement.style.fontSize = '{text}%'; dispatchEvent(new Event('popstate'))"
    )
    page.locator("#check-pad tbody input").first.click()
    is_on_top = """(element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }"""
    for _ in range(16):
        page.keyboard.type("7")
        page.keyboard.press("Enter")
        for selector in [".chosen", "#next", *["#outcome"] * (text == 100)]:
            assert page.locator(selector).evaluate(is_on_top), selector


def test_a_negative_score_needs_no_minus_on_the_phone(visit):
    page = visit(ruleset(categories=[{"name": "Debt", "score": -7}, {"name": "Pay", "score": 2}]))
    page.get_by_label("Player 1: Debt").click()
    for key in ["−7", "2", "5", "Add or remove the minus sign"]:
        press(page, key)
    expect(page.get_by_label("Player 1: Total", exact=True).first).to_have_value("-5")
    assert faults(page) == []


@pytest.mark.parametrize(
    ("game", "faces", "row", "worth"),
    [
        ("dizee-joker", "44444", "Full house", ["0", "25"]),
        ("generala", "22333", "Full", ["30", "35"]),
    ],
)
def test_the_helper_knows_jokers_and_first_rolls(visit, game, faces, row, worth):
    page = visit(game)
    press(page, "What is this roll worth?")
    for face in faces:
        press(page, face)
    assert page.locator(".worth tr", has_text=row).locator("td").all_inner_texts() == worth


def test_half_a_number_decides_no_winner(visit):
    page = visit("odzee")
    type_card(page, 1, "Ann", 3, 9, 15, 15, 13)
    type_card(page, 2, "Bob", 2, 6, 15, 15)
    press(page, "1")
    expect(page.locator("#outcome")).to_have_text("Ahead so far: Ann, with 55.")
    press(page, "9")
    expect(page.locator("#outcome")).to_have_text("Bob wins with 57.")


def test_two_players_of_one_name_are_told_apart(visit):
    page = visit("odzee")
    finish(page, [*ANA, ""], ["ana", 1, 3, 5, 0, 9, ""])
    expect(page.locator("dialog")).to_contain_text("Two cards are named ana.")
    press(page, "Close")
    assert saved(start(page, ["Sam", "Sam"]))["match"]["players"] == ["Sam", "Sam 2"]
    assert saved(page)["games"] == []


def test_a_total_is_judged_only_when_it_is_complete(visit):
    page, scores = visit("dizee"), [3, 6, 9, 12, 15, 18, "", "", 20, 0, 25, 30, 40, 0, 22, ""]
    type_card(page, 1, "Ana", *scores, "")
    type_card(page, 2, "Ben", 2, *scores[1:])
    verdicts = set()
    for digit in "24":
        page.keyboard.type(digit)
        verdicts.add((page.inner_text(".verdict"), *faults(page)))
    assert len(verdicts) == 1
    page.keyboard.type("4")
    assert faults(page)[0].startswith("Ben: Total should be 199, not 244.")


def test_a_joker_pad_is_finished_without_a_joker_bonus(visit):
    page, scores = visit("dizee-joker"), [3, 6, 9, 12, 15, 18, "", "", 20, 0, 25, 30, 40, 50, 22]
    enter_card(page, 1, "Ana", *scores)
    enter_card(page, 2, "Ben", 2, *scores[1:])
    expect(page.locator("#outcome")).to_have_text("Ana wins with 285.")


def test_finishing_asks_about_empty_boxes_and_remarks_on_a_perfect_card(visit):
    page = visit("odzee")
    enter_card(page, 1, "Ana", 5, 15, 25, 15, 25, 85)
    expect(page.locator("#outcome-more")).to_contain_text("Ana has the best score in every box.")
    enter_card(page, 2, "Ben", 3, "", "", "", "", "")
    press(page, "Finish game")
    expect(page.locator("dialog")).to_contain_text("Empty boxes on the card of Ben: 4")
    press(page, "Cancel")
    assert saved(page)["games"] == []


def test_a_joker_bonus_needs_a_score_in_every_column(visit):
    page = visit("dizee-triple", "check")
    boxes = page.get_by_label(re.compile(r"Player 1: Dizee \(")).all()
    for box, score in zip(boxes, ["50", "50", "0"], strict=True):
        box.fill(score)
    page.get_by_label("Player 1: Dizee bonus").first.fill("100")
    page.click("#hide-keypad")
    [fault] = faults(page)
    assert fault.endswith("it needs a score in Dizee in every column.")
