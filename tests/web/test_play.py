import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support import naive
from tests.support.files import keys_of, ruleset
from tests.support.pages import dice, export, go, press, roll
from tests.support.random_games import random_roll


def start(visit, game, **options):
    page = visit(game, "play", reduced_motion="reduce", **options)
    for number, name in enumerate(["Ana", "Ben"], 1):
        page.locator("#seats").get_by_label(f"Name of player {number}").fill(name)
    press(page, "Start game")
    return page


def offered(page):
    return page.eval_on_selector_all(".take", "(all) => all.map((take) => take.ariaLabel)")


@pytest.mark.parametrize("game", ["dizee", "odzee"])
def test_a_whole_game_by_clicking(visit, run, game):
    keys, chance, page = keys_of(game), random.Random(5), start(visit, game)
    names = [str(category["name"]) for category in keys["categories"]]
    cards, spare = {"Ana": {}, "Ben": {}}, ["Spare turn"] * keys.get("spare_turns", 0)
    for turn in range(len(names) + len(spare)):
        for player, filled in cards.items():
            if len(filled) == len(names):
                continue
            expect(page.locator("#turn")).to_contain_text(f"{player}, turn {turn + 1}")
            roll(page, *random_roll(chance, keys))
            if turn == 3:
                page.reload()
            moves, _ = naive.moves(keys, filled, dice(page))
            labels = {box: f"Score {score} in {names[box[1]]}" for box, score in moves.items()}
            has_spare = player == "Ben" or turn == 0
            assert offered(page) == [*labels.values(), *spare * has_spare]
            if spare and (player, turn) == ("Ana", 0):
                press(page, "Spare turn")
                continue
            best = max(moves, key=moves.get)
            press(page, labels[best])
            filled[best] = moves[best]
    totals = {player: naive.total(keys, filled) for player, filled in cards.items()}
    winner = max(totals, key=totals.get)
    expect(page.locator("#turn")).to_have_text(f"{winner} wins with {totals[winner]}.")
    assert page.locator("#play-pad .total td").all_inner_texts() == [*map(str, totals.values())]
    press(page, "Add to standings")
    report = run("check", game, export(page), "--json")
    assert (report.code, {c["player"]: c["total"] for c in report.json["cards"]}) == (0, totals)
    go(page, "Play")
    press(page, "Rematch")
    expect(page.locator("#turn")).to_contain_text("Ana, turn 1")


def test_kept_dice_stay_and_there_is_no_fourth_roll(visit):
    page = start(visit, "dizee")
    roll(page, 6, 2, 6, 3, 1)
    for index in (0, 1, 2, 1):
        page.click(f"#die-{index}")
    roll(page, 4, 6, 5)
    assert dice(page) == [6, 4, 6, 6, 5]
    expect(page.locator("#roll")).to_contain_text("1 left")
    roll(page, 1, 1, 1)
    page.dispatch_event("#roll", "click")
    assert dice(page) == [6, 1, 6, 1, 1]
    expect(page.locator("#roll")).to_be_disabled()


def test_a_mistap_can_be_undone_until_the_next_roll(visit):
    page = start(visit, "dizee")
    roll(page, 2, 3, 4, 5, 6)
    press(page, "Score 0 in Ones")
    press(page, "Undo")
    assert dice(page) == [2, 3, 4, 5, 6]
    press(page, "Score 40 in Large straight")
    roll(page)
    expect(page.locator("#undo")).to_be_disabled()


def test_a_joker_is_forced_and_pays_and_the_bonus_shows_progress(visit):
    page = start(visit, "dizee-joker")
    turns = [("50 in Dizee", 13), ("20 in Chance", 13), ("20 in Fours", 1), ("0 in Ones", 12)]
    for choice, choices in [*turns, ("40 in Large straight", 6)]:
        roll(page, 4, 4, 4, 4, 4)
        assert len(offered(page)) == choices
        press(page, f"Score {choice}")
    assert page.locator("#play-pad .total td").all_inner_texts() == ["310", "20"]
    expect(page.locator("#play-pad .bonus td").first).to_contain_text("20/63")


def test_a_turn_from_the_keyboard(visit):
    page = start(visit, "odzee", width=1200)
    page.evaluate("queue.push(1, 2, 2, 2, 2, 1, 1, 4, 4)")
    for key in ["Enter", "1", "r", "Tab", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_have_text("Ana scored 3 in 1s. Ben, turn 1 of 6")
    expect(page.locator("#roll")).to_be_focused()


def test_dice_are_fair(visit):
    page = visit(ruleset(dice=2, sides=7))
    # 2**32 leaves 4 over when divided by 7, so the top four numbers must be drawn again.
    assert page.evaluate("queue.push(2**32, 2**32 - 3, 2**32 - 4), rollDie()") == 7
    counts = Counter(page.evaluate("Array.from({length: 14000}, rollDie)"))
    assert sorted(counts) == [*range(1, 8)]
    assert all(1700 < count < 2300 for count in counts.values())
