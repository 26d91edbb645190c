"""No double tap, held key, reload or second tab changes more than was meant."""

from playwright.sync_api import expect

from tests.support.pages import double_tap, finish, go, press, roll, saved, start, type_card

ANA, BEN = ["Ana", 3, 9, 15, 15, 17, 59], ["Ben", 2, 6, 20, 15, 13, 56]


def twice(page, name):
    within = page.locator("dialog") if page.is_visible("dialog") else page
    double_tap(page, within.get_by_role("button", name=name, exact=True))


def test_double_taps_under_check(visit):
    page = visit("odzee")
    twice(page, "+ Add player")
    assert len(saved(page)["pad"]) == 3
    page.get_by_label("Player 1: 1s").click()
    for key in ["3", "Next", "0", "15", "1"]:
        twice(page, key)
    cells = {"category 0": "3", "category 2": "0", "category 3": "15", "category 4": "11"}
    assert saved(page)["pad"][0]["cells"] == cells
    twice(page, "Undo")
    twice(page, "Done")
    double_tap(page, page.get_by_label("Player 1: Spare turn"))
    assert saved(page)["pad"][0]["cells"] == {**dict([*cells.items()][:3]), "spare": "1"}
    twice(page, "Remove Player 2")
    assert len(saved(page)["pad"]) == 2
    twice(page, "Start over")
    expect(page.locator("dialog")).to_be_visible()
    press(page, "Cancel")
    twice(page, "Finish game")
    twice(page, "Save anyway")
    assert [game["number"] for game in saved(page)["games"]] == [1]


def test_double_taps_under_standings(visit):
    page = visit("odzee")
    for _ in range(3):
        finish(page, ANA, BEN)
    before = saved(page)
    for name in ["Correct: Game 3", "Save", "Correct: Game 3", "Cancel", "Clear all", "Cancel"]:
        twice(page, name)
    twice(page, "Delete: Game 3")
    assert saved(page) == before
    twice(page, "Delete")
    assert saved(page)["games"] == before["games"][:2]
    twice(page, "Undo")
    assert saved(page) == before


def test_double_taps_under_play(visit):
    page = visit("odzee", "play", reduced_motion="reduce")
    twice(page, "Add player")
    assert len(saved(page)["names"]) == 3
    twice(page, "Remove Player 2")
    twice(page, "Start game")
    for turn in range(10):
        double_tap(page, page.locator("#roll"))
        double_tap(page, page.locator("#die-0"))
        hand = saved(page)["match"]["hand"]
        assert (hand["rolls"], hand["held"][0]) == (1, True)
        double_tap(page, page.locator(".take").first)
        assert len(saved(page)["match"]["turns"]) == turn + 1
    twice(page, "Rematch")
    assert (len(saved(page)["games"]), saved(page)["match"]["hand"]["rolls"]) == (1, 0)


def test_a_quick_tap_after_typing_is_no_double_tap(visit):
    page = visit("odzee")
    box = page.get_by_label("Player 1: 1s")
    page.evaluate("hurried = true")
    box.click()
    page.keyboard.type("3\n")
    box.click()
    expect(box).to_be_focused()


def test_a_held_enter_is_one_press(visit):
    page = start(visit("odzee", reduced_motion="reduce"))
    for turns, rolls in [(0, 1), (1, 0)]:
        for _ in range(5):
            page.keyboard.down("Enter")
        page.keyboard.up("Enter")
        match = saved(page)["match"]
        assert (len(match["turns"]), match["hand"]["rolls"]) == (turns, rolls)
        page.keyboard.press("Tab")


def test_a_correction_changes_nothing_until_it_is_saved(visit):
    page = visit("odzee")
    finish(page, ANA, BEN)
    before = saved(page)
    press(page, "Correct: Game 1")
    page.get_by_label("Ana: 1s").fill("5")
    press(page, "Cancel")
    assert saved(page) == before


def test_every_change_is_undone_in_turn_even_after_a_reload(visit):
    page = visit("odzee", reduced_motion="reduce")
    type_card(page, 1, *ANA)
    type_card(page, 2, *BEN)
    states = []
    for name in ["Finish game", "Delete", "Start game", "New game"]:
        if name == "Delete":
            press(page, "Delete: Game 1")
        elif name == "Start game":
            go(page, "Play")
        elif name == "New game":
            press(page, "Scorepad")
        states.append(saved(page))
        press(page, name)
        assert saved(page) != states[-1]
    page.reload()
    for state in reversed(states):
        press(page, "Undo")
        assert saved(page) == state
    press(page, "Undo")
    expect(page.get_by_label("Ben: Total")).to_have_value("")


def test_undo_never_takes_back_another_tabs_work(visit):
    first = start(visit("odzee", reduced_motion="reduce"))
    expect(first.locator("#undo")).to_be_enabled()
    roll(visit("odzee", "play", beside=first))
    expect(first.locator("#undo")).to_be_disabled()


def test_a_correction_that_is_under_way_survives_a_reload(visit):
    finish(page := visit("odzee"), ANA, BEN)
    press(page, "Correct: Game 1")
    page.get_by_label("Ana: 1s").fill("2")
    page.reload()
    expect(page.locator("#check-title")).to_have_text("Correcting game 1 (Ana, Ben)")
    assert saved(page)["games"][0]["cards"][0]["cells"]["category 0"] == "3"
    page.click("#finish")
    assert saved(page)["games"][0]["cards"][0]["cells"]["category 0"] == "2"


def test_a_quick_9_after_a_3_counts_though_both_keys_lie_on_one_spot(visit):
    page = visit("odzee")
    page.get_by_label("Player 1: 1s").click()
    box = page.locator("#keys").get_by_role("button", name="3", exact=True).bounding_box()
    for _ in range(2):
        page.evaluate("paused += 200; hurried = true")
        page.mouse.click(box["x"] + 20, box["y"] + 20)
    assert saved(page)["pad"][0]["cells"] == {"category 0": "3", "category 1": "9"}


def test_quick_taps_on_next_all_count(visit):
    page = visit("odzee")
    page.get_by_label("Player 1: 1s").click()
    for _ in range(3):
        page.evaluate("paused += 150; hurried = true")
        page.locator("#next").click(force=True)
    expect(page.locator("#keypad-title")).to_have_text("Player 1: 135")
