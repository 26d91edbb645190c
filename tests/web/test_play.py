import random
from collections import Counter

import pytest
from playwright.sync_api import expect

from tests.support import naive
from tests.support.files import game_of, keys_of, ruleset
from tests.support.pages import dice, export, go, press, roll, saved, start
from tests.support.random_games import random_roll

ADVICE = {
    1: "It must go in Fours, since that is open. You get 100 extra.",
    6: "Fours is filled, so the other numbers are closed.",
}


def play(visit, game, **options):
    return start(visit(game, reduced_motion="reduce", **options))


def offered(page):
    return page.eval_on_selector_all(".take", "(all) => all.map((take) => take.ariaLabel)")


@pytest.mark.parametrize("game", ["dizee", "odzee"])
def test_a_whole_game_by_clicking(visit, run, game):
    keys, chance, page = keys_of(game), random.Random(5), play(visit, game)
    names = [str(category["name"]) for category in keys["categories"]]
    cards, spare = {"Ana": {}, "Ben": {}}, ["Spare turn"] * keys.get("spare_turns", 0)
    for turn in range(len(names) + len(spare)):
        for player, filled in cards.items():
            if len(filled) == len(names):
                continue
            expect(page.locator("#turn")).to_contain_text(f"{player}, turn {turn + 1}")
            roll(page, *random_roll(chance, keys))
            is_last = len(filled) == len(names) - 1 and (player == "Ana" or not spare)
            assert ("Last turn" in page.inner_text("#turn")) == is_last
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
    expect(page.locator("#turn")).to_be_focused()
    press(page, "Scorepad")
    assert page.locator("#play-pad .total td").all_text_contents() == [*map(str, totals.values())]
    assert [game["number"] for game in saved(page)["games"]] == [1]
    go(page, "Standings")
    report = run("check", game, export(page), "--json")
    assert (report.code, {c["player"]: c["total"] for c in report.json["cards"]}) == (0, totals)
    go(page, "Play")
    press(page, "Rematch")
    expect(page.locator("#turn")).to_contain_text("Ana, turn 1")


def test_kept_dice_stay_and_there_is_no_fourth_roll(visit):
    page = play(visit, "dizee")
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


def test_every_move_can_be_undone_but_the_dice_fall_the_same_way_again(visit):
    page = play(visit, "dizee")
    roll(page, 2, 3, 4, 5, 6)
    press(page, "Score 0 in Ones")
    roll(page, 1, 1, 2, 2, 4)
    for _ in range(2):
        press(page, "Undo")
    assert dice(page) == [2, 3, 4, 5, 6]
    press(page, "Score 40 in Large straight")
    roll(page, 6, 6, 6, 6, 6)
    assert dice(page) == [1, 1, 2, 2, 4]


@pytest.mark.parametrize("game", ["dizee", "maxi-yatzy", "dizee-triple"])
def test_the_dice_and_the_choices_share_a_small_screen(visit, game):
    page = play(visit, game)
    roll(page, 2, 2, 3, 3, 3, 5)
    needed = {"dizee": ".take", "dizee-triple": "#take-34"}.get(game, ".take:not(.zero)")
    for control in page.locator(f"{needed}, .hand .face, #roll").all():
        expect(control).to_be_in_viewport(ratio=1)
    assert len({die.bounding_box()["y"] for die in page.locator(".hand .face").all()}) == 1
    press(page, "Scorepad")
    expect(page.locator("#play-pad")).to_be_visible()


def test_the_page_reopens_on_a_game_in_progress(visit):
    page = play(visit, "odzee")
    roll(page)
    expect(visit("odzee", beside=page).locator("#turn")).to_be_visible()


def test_a_bonus_is_announced(visit):
    page = play(visit, "dizee")
    for face, name in [(6, "Sixes"), (5, "Fives"), (4, "Fours")]:
        for player in ("Ana", "Ben"):
            roll(page, *[face] * 5)
            press(page, f"Score {5 * face} in {name}")
            assert (f"Bonus: 35 more for {player}!" in page.inner_text("#advice")) == (face == 4)


def test_a_joker_is_forced_and_pays_and_the_bonus_shows_progress(visit):
    page = play(visit, "dizee-joker")
    turns = [("50 in Dizee", 13), ("20 in Chance", 13), ("20 in Fours", 1), ("0 in Ones", 12)]
    for choice, choices in [*turns, ("40 in Large straight", 6)]:
        roll(page, 4, 4, 4, 4, 4)
        assert len(offered(page)) == choices
        assert ADVICE.get(choices, "Tap dice") in page.inner_text("#advice")
        press(page, f"Score {choice}")
    press(page, "Scorepad")
    assert page.locator("#play-pad .total td").all_text_contents() == ["310", "20"]
    expect(page.locator("#play-pad .bonus td").first).to_contain_text("20/63")


def test_a_turn_from_the_keyboard(visit):
    page = play(visit, "odzee", size=(1200, 700))
    page.evaluate("queue.push(1, 2, 2, 2, 2, 1, 1, 4, 4)")
    for key in ["Enter", "1", "r", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_have_text("Ana scored 3 in 1s. Ben, turn 1 of 6")
    expect(page.locator("#roll")).to_be_focused()


def test_dice_are_fair(visit):
    page = visit(ruleset(dice=2, sides=7), modules=["shared/dice"])
    # 2**32 leaves 4 over when divided by 7, so the top four numbers must be drawn again.
    assert page.evaluate("queue.push(2**32, 2**32 - 3, 2**32 - 4), rollDie()") == 7
    counts = Counter(page.evaluate("Array.from({length: 14000}, rollDie)"))
    assert sorted(counts) == [*range(1, 8)]
    assert all(1700 < count < 2300 for count in counts.values())


BEST_IS_IN_VIEW = """(faces) => {
  queue.push(...faces);
  document.getElementById("roll").click();
  const data = JSON.parse(document.getElementById("game").text);
  const size = data.rows.filter((row) => row.kind === "category").length;
  const worth = (tile) => Number(tile.querySelector(".figure").textContent) *
    data.columns[Math.floor(tile.id.slice(5) / size)].times;
  const tiles = [...document.querySelectorAll(".take:not(#take-spare)")];
  const best = Math.max(...tiles.map(worth));
  const isInView = (tile) => {
    const { left, top, bottom } = tile.getBoundingClientRect();
    const ends = [top + 3, bottom - 3].map((y) => document.elementFromPoint(left + 20, y));
    return ends.every((end) => tile.contains(end));
  };
  const seen = tiles.find((tile) => worth(tile) === best && isInView(tile));
  const lefts = [...document.querySelectorAll(".tile")].map((tile) => tile.offsetLeft).join();
  seen?.click();
  return [Boolean(seen), lefts];
}"""


@pytest.mark.parametrize("size", [(375, 553), (320, 568)])
@pytest.mark.parametrize("game", ["odzee", "balut", "dizee-joker", "dizee-triple", "maxi-yatzy"])
def test_the_best_choice_is_in_view_and_every_tile_keeps_its_place(visit, game, size):
    page, chance = start(visit(game, size=size, reduced_motion="reduce"), ["Ana"]), random.Random(1)
    seen = set()
    for _ in range(10):
        faces = [chance.randint(1, 6) for _ in range(game_of(game).rules.dice)]
        seen.add(tuple(page.evaluate(BEST_IS_IN_VIEW, faces)))
    assert [is_in_view for is_in_view, _ in seen] == [True]


def test_it_says_when_rolls_are_saved_and_spent(visit):
    page = visit("maxi-yatzy", "play", reduced_motion="reduce")
    start(page)
    for _ in range(2):
        roll(page)
        page.click("#take-0")
    expect(page.locator("#advice")).to_contain_text("Rolls saved: 2, for 2 in all.")
    for _ in range(3):
        roll(page)
    expect(page.locator("#roll")).to_contain_text("0 + 2 saved")
    expect(page.locator("#advice")).to_contain_text("spend a saved roll")
    roll(page)
    page.click("#take-1")
    expect(page.locator("#advice")).to_contain_text("Saved rolls spent: 1, leaving 1.")


def test_back_closes_the_scorepad_and_undo_keeps_the_focus_and_hides_nothing(visit):
    page = start(visit("odzee", reduced_motion="reduce"))
    roll(page)
    page.click("#show-pad")
    page.go_back()
    expect(page.locator("#take-0")).to_be_visible()
    page.focus("#take-0")
    page.keyboard.press("u")
    expect(page.locator("#roll")).to_be_focused()
    toast, button = (page.locator(name).bounding_box() for name in ("#toast", "#roll"))
    assert 0 < toast["y"] + toast["height"] < button["y"]


def test_no_two_players_get_one_name(visit):
    page = visit("odzee", "play")
    press(page, "Add player")
    assert saved(start(page, ["ana", "Ana", "Ana 2"]))["match"]["players"] == [
        "ana",
        "Ana 3",
        "Ana 2",
    ]


def test_arrows_show_that_more_rows_lie_above_or_below(visit):
    page = start(visit("dizee-triple", size=(320, 568), reduced_motion="reduce"))
    expect(page.locator("#match")).to_have_class("more-below")
    page.locator("#choices").evaluate("(rows) => rows.scrollTo(0, rows.scrollHeight)")
    expect(page.locator("#match")).to_have_class("more-above")
