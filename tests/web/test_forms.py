"""The studio's forms for rules, dice, words and files, with every text typed one key at a time."""

import json
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

import generator
from tests.support import form_slips
from tests.support.files import FAIR, edited, event, ruleset, text_of, write
from tests.support.pages import assert_axe_passes, tab_to

expect.set_options(timeout=20_000)
MAP = FAIR.parent / "map.png"
MS_BETWEEN_KEYS = 40
POKER_FACES = ["9", "10", "J", "Q", "K", "A"]


@pytest.fixture
def open_file(open_studio):
    def open_page(path, has_previews=False):
        page = open_studio(Path(path), has_previews)
        expect(page.locator("#form fieldset").first).to_be_visible()
        return page

    return open_page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def field(within, label):
    return within.get_by_label(label, exact=True)


def field_around(page, label):
    return page.locator(".field", has=field(page, label)).last


def type_over(control, text):
    control.select_text()
    control.press("Backspace")
    control.press_sequentially(text, delay=MS_BETWEEN_KEYS)


def add_category(page, name):
    button(page, "Add a category").click()
    page.keyboard.type(f"{name}\n", delay=MS_BETWEEN_KEYS)


def saved_keys(page, path):
    expect(page.locator("#save")).to_have_text("Save")
    page.click("#save")
    expect(page.locator("#save")).to_have_text("Saved")
    return yaml.safe_load(text_of(path))


def choose_file(page, control, path):
    with page.expect_file_chooser() as chooser:
        control.click()
    chooser.value.set_files(path)


def test_every_new_kind_of_rule_is_made_by_form(open_file):
    path = ruleset()
    page = open_file(path)
    button(page, "Categories").click()
    add_category(page, "Stairs")
    field(page, "It needs").select_option("five in a row")
    field(page, "To score it").select_option("a fixed number of points…")
    type_over(field(page, "Points"), "40")
    field(page, "To score it").select_option("points in tiers…")
    button(page, "Add a tier").click()
    second_tier = page.get_by_role("group", name="Tier 2")
    expect(field(second_tier, "It needs")).to_be_focused()
    field(second_tier, "It needs").select_option("four in a row")
    type_over(field(second_tier, "Points"), "25")
    button(page, "Move tier 2 up").click()
    expect(page.locator(".tier .fault")).to_contain_text("never pay")
    assert_axe_passes(page)
    button(page, "Move tier 1 down").click()

    add_category(page, "Trips")
    field(page, "It needs").select_option("three alike")
    button(page, "Add a condition").click()
    field(page, "Condition 2").select_option("an even total")
    field(page, "To score it").select_option("add the dice that are alike")
    add_category(page, "Spread")
    field(page, "To score it").select_option("take the highest die")
    button(page, "Take away, multiply or add").click()
    field(page, "Take away").select_option("the lowest die")
    type_over(field(page, "Multiply by"), "10")
    add_category(page, "Odds")
    field(page, "It needs").select_option("so many odd dice…")
    type_over(field(page, "At least"), "2")
    type_over(field(page, "At most"), "3")
    field(page, "To score it").select_option("add the three highest dice")
    add_category(page, "Sixes")
    field(page, "It needs").select_option("certain dice…")
    type_over(field(page, "Which dice"), "3 6s")
    expect(page.locator(".condition").get_by_role("img", name="6 6 6")).to_be_visible()

    button(page, "Bonuses").click()
    button(page, "Add a bonus").click()
    field(page, "It applies").select_option("if none of them holds 0")
    button(page, "Add a bonus").click()
    field(page, "It applies").select_option("if they add up to little…")
    type_over(field(page, "At most"), "12")
    type_over(field(page, "It pays"), "-10")
    clean_card, stumble = saved_keys(page, path)["bonuses"]
    assert (clean_card["no_zeros"], "at_least" in clean_card) == (True, False)
    assert (stumble["at_most"], stumble["points"], "at_least" in stumble) == (12, -10, False)
    game = generator.load(path)
    assert [*game.score([2, 3, 4, 5, 6]).values()] == [20, 40, 0, 40, 15, 0]
    assert [*game.score([1, 2, 3, 4, 6]).values()] == [16, 25, 0, 50, 13, 0]
    assert [*game.score([1, 3, 6, 6, 6]).values()] == [22, 0, 18, 50, 18, 22]
    assert [*game.score([2, 3, 6, 6, 6]).values()] == [23, 0, 0, 40, 0, 23]


def test_a_category_that_leaves_its_tiers_keeps_its_own_condition(open_file):
    tiers = [{"when": {"straight": 5}, "score": 40}]
    path = ruleset(categories=[{"name": "Run", "when": {"has": [6]}, "score": tiers}])
    page = open_file(path)
    button(page, "Categories").click()
    button(page, "Run").click()
    field(page, "To score it").first.select_option("add all the dice")
    saved_keys(page, path)
    game = generator.load(path)
    rolls = [[2, 3, 4, 5, 6], [1, 2, 3, 4, 5], [6, 6, 6, 6, 6]]
    assert [game.score(roll)["Run"] for roll in rolls] == [20, 0, 0]


def test_written_scores_with_two_meanings_are_refused(open_file):
    page = open_file(ruleset(categories=[{"name": "Bank", "written": [1, 3]}], steps=["Roll."]))
    button(page, "Categories").click()
    button(page, "Bank").click()
    type_over(field(page, "What may be written"), "5,100, 200")
    expect(page.locator("#form")).to_contain_text('"5,100, 200"')


def test_conditions_keep_their_order_and_may_be_of_one_kind(open_file):
    when = {"of_a_kind": 2, "total": "even"}
    path = ruleset(categories=[{"name": "Mix", "when": when, "score": 5}])
    page = open_file(path)
    button(page, "Categories").click()
    button(page, "Mix").click()
    field(page, "It needs").select_option("a high total…")
    assert saved_keys(page, path)["categories"][0]["when"] == {
        "total": {"at_least": 20},
        "all": [{"total": "even"}],
    }
    field(page, "It needs").select_option("three in a row")
    saved_keys(page, path)
    expect(field(page, "It needs")).to_have_value("three in a row")
    expect(field(page, "Condition 2")).to_have_value("an even total")
    button(page, "Remove condition 1").click()
    assert saved_keys(page, path)["categories"][0]["when"] == {"total": "even"}

    field(page, "To score it").select_option("players write one of a few scores")
    type_over(field(page, "What may be written"), "50, 500, 1,500")
    assert saved_keys(page, path)["categories"] == [{"name": "Mix", "written": [50, 500, 1500]}]


def test_fewer_dice_leave_a_game_that_works(open_file):
    path = edited("dizee-joker")
    page = open_file(path)
    type_over(field(page, "Dice"), "4\n")
    report = page.locator(".report")
    expect(report).to_contain_text("“Dizee” now needs four alike")
    expect(report).to_contain_text("do not suit “Full house” and “Large straight”")
    button(page, "Remove them").click()
    expect(page.locator("#faults .error")).to_have_count(0)
    saved_keys(page, path)
    scores = generator.load(path).score([3, 3, 3, 3])
    assert (len(scores), scores["Threes"], scores["Dizee"]) == (11, 12, 50)


def test_named_faces_take_the_place_of_numbers_everywhere(open_file):
    pair = {"name": "Top pair", "when": {"has": [6, 6]}, "score": 7}
    pair["examples"] = [{"dice": [1, 2, 3, 6, 6], "score": 7}]
    fives = {"name": "Fives", "score": {"sum": [5]}}
    odd = {"name": "Odd", "when": {"only": "odd"}, "score": 9}
    path = ruleset(sides=6, categories=[pair, fives, odd, {"name": "Any", "score": {"sum": "all"}}])
    page = open_file(path, has_previews=True)
    type_over(field(page, "Names of the faces"), "9, 10, J, Q, K, A\n")
    expect(field(page, "Sides of a die")).to_have_count(0)
    expect(field(page, "Names of the faces")).to_be_focused()
    expect(page.locator(".report")).to_contain_text("do not suit “Any”")
    button(page, "Remove it").click()
    button(page, "Categories").click()
    add_category(page, "Kings")
    menus = page.locator("#form select").all_inner_texts()
    assert not any(word in menu for menu in menus for word in ("total", "add", "odd", "numbers"))
    field(page, "It needs").select_option("certain dice…")
    type_over(field(page, "Which dice"), "three ks")
    expect(page.locator(".sentence .die[data-face=K]").first).to_be_visible()
    expect(page.locator("body")).not_to_have_class("pips")
    saved_keys(page, path)
    assert [*generator.load(path).score(["9", "J", "K", "K", "K"]).values()] == [0, 15, 9, 25]

    button(page, "Basics").click()
    expect(page.locator("body")).not_to_have_class("long-names")
    field(page, "Names of the faces").press("End")
    page.keyboard.type("ce\n", delay=MS_BETWEEN_KEYS)
    expect(page.locator("body")).to_have_class("long-names")
    type_over(field(page, "Names of the faces"), "\n")
    keys = saved_keys(page, path)
    assert ("faces" in keys, keys["categories"][0]) == (False, pair)
    assert [*generator.load(path).score([1, 3, 5, 5, 5]).values()] == [0, 15, 9, 25]


NUMBERED_DICE_AS_TYPED = {
    "1 1 3": [1, 1, 3],
    "113": [1, 1, 3],
    "4-6": [4, 5, 6],
    "4s to 6s": [4, 5, 6],
    "1-3-5": [1, 3, 5],
    "1s, 3s and 5’s": [1, 3, 5],
    "1s 3s 5s": [1, 3, 5],
    "odd": [1, 3, 5],
    "3 6s": [6, 6, 6],
    "Three sixes": [6, 6, 6],
    "3x6": [6, 6, 6],
    "3 × 6s": [6, 6, 6],
    "2 1s 3 6s": [1, 1, 6, 6, 6],
    "two 1s and a 5": [1, 1, 5],
    "a pair of 4s": [4, 4],
    "a pair of 6": [6, 6],
    "pair of six": [6, 6],
    "a pair of sixes": [6, 6],
    "three 6": [6, 6, 6],
    "one three five": [1, 3, 5],
    "3, 6s": [3, 6],
}
NAMED_DICE_AS_TYPED = {
    "9 10 j": [9, 10, "J"],
    "10JQ": [10, "J", "Q"],
    "J-A": ["J", "Q", "K", "A"],
    "2 10s, A": [10, 10, "A"],
    "three As": ["A", "A", "A"],
    "two K": ["K", "K"],
}
UNREADABLE_DICE = ["1 3 6s", "9 6s", "3 of a kind", "lots", ""]


def test_dice_are_read_as_people_type_them(visit):
    page = visit("odzee", modules=["studio/controls/dice-faces"])
    numbered = {"count": 5, "faces": [*"123456"], "areNamed": False}
    named = {"count": 5, "faces": POKER_FACES, "areNamed": True}

    def read(texts, dice, may_repeat=True):
        script = "([texts, ...rest]) => texts.map((text) => parseFaces(text, ...rest))"
        results = page.evaluate(script, [[*texts], dice, {"mayRepeat": may_repeat}])
        return dict(zip(texts, results, strict=True))

    assert read(NUMBERED_DICE_AS_TYPED, numbered) == NUMBERED_DICE_AS_TYPED
    assert read(NAMED_DICE_AS_TYPED, named) == NAMED_DICE_AS_TYPED
    assert read(UNREADABLE_DICE, numbered) == {text: [text] for text in UNREADABLE_DICE}
    assert read(["5 6s"], numbered, may_repeat=False) == {"5 6s": ["5 6s"]}


def test_words_lists_and_blanks_are_kept_as_they_were_meant(open_file):
    path = event(chapters=[])
    page = open_file(path)
    type_over(field(page, "About"), "Get:\n- a\n- b")
    button(page, "Chapters").click()
    button(page, "Word search").click()
    type_over(field(page, "Words"), "cat, dog, fox\nsea lion")
    page.get_by_role("group", name="Add a chapter").get_by_role("button", name="Text").click()
    letter = "Hi:\n\n  • # *a*\nI: ___"
    type_over(field(page, "Its text"), letter)
    assert_axe_passes(page)
    button(page, "Printing").click()
    type_over(field(page, "Lines to write on"), "No\nTel")
    button(page, "Covers").click()
    field(page, "Print a welcome").uncheck()
    keys = saved_keys(page, path)
    search, text = keys["chapters"]
    assert search["word_search"]["words"] == ["cat", "dog", "fox", "sea lion"]
    assert text["text"].rstrip("\n") == letter
    assert "text: |" in text_of(path)
    assert keys["about"].rstrip("\n") == "Get:\n- a\n- b"
    assert (keys["print"], keys["playbook"]) == ({"blanks": ["No", "Tel"]}, {"welcome": False})
    button(page, "Details").click()
    expect(field(page, "About")).to_have_value("Get:\n- a\n- b")


def test_a_refused_upload_is_told_at_its_field_and_the_good_file_stays(open_file):
    good = write("logo.png", MAP.read_bytes())
    path = event(logo="logo.png")
    page = open_file(path)
    button(page, "Look").click()
    logo = page.get_by_role("group", name="Logo")
    for name, data, told in [
        (
            "logo.docx",
            b"PK\x03\x04",
            "Choose a picture (PNG, JPEG, HEIC, WebP, GIF or SVG) or a PDF.",
        ),
        ("notes.md", b"Hello", '"notes.md" cannot be used here.'),
        ("logo.png", good.read_bytes()[:200], '"logo.png" was not added.'),
    ]:
        choose_file(page, button(logo, "Choose another"), write(f"sent/{name}", data))
        expect(logo.get_by_role("alert")).to_contain_text(told)
        expect(logo.get_by_role("alert")).not_to_contain_text("/")
    assert (good.read_bytes(), Path("notes.md").exists()) == (MAP.read_bytes(), False)
    expect(page.locator("#save")).to_have_text("Saved")

    button(page, "Covers").click()
    front = page.get_by_role("group", name="Front cover")
    choose_file(page, button(front, "Choose a file"), write("sent/Cover art", MAP.read_bytes()))
    keys = saved_keys(page, path)
    assert (keys["logo"], keys["playbook"]) == ("logo.png", {"front": "cover-art.png"})


def test_a_message_stands_at_its_field_in_the_words_of_the_form(open_file):
    page = open_file(event(chapters=[{"title": "Walk", "route": {}}]))
    button(page, "Printing").click()
    type_over(field(page, "Players on a pad"), "lots")
    expect(field_around(page, "Players on a pad")).to_contain_text(
        '“Players on a pad” must be a whole number in digits, not "lots".'
    )
    expect(page.locator("#faults")).to_contain_text("Add some under “Stops”.")
    button(page.locator("#views"), "Text").click()
    expect(page.locator("#faults")).to_contain_text('"players" must be a whole number')


def press_by_keyboard(page, name):
    tab_to(page, button(page, name))
    page.keyboard.press("Enter")


def test_a_stop_is_described_pinned_and_removed_with_the_keyboard_alone(open_file):
    write("map.png", MAP.read_bytes())
    route = {"title": "Walk", "route": {"map": "map.png"}}
    path = event(stops=[{"name": "Mill"}], chapters=[route])
    page = open_file(path)
    press_by_keyboard(page, "Stops")
    press_by_keyboard(page, "Add a stop")
    page.keyboard.type("Toy shop", delay=MS_BETWEEN_KEYS)
    for label, text in ("Near", "7th"), ("What is here", "Go fish."):
        tab_to(page, field(page, label))
        page.keyboard.type(text, delay=MS_BETWEEN_KEYS)
    with page.expect_file_chooser() as chooser:
        press_by_keyboard(page, "Choose a file")
    chooser.value.set_files(MAP)
    tab_to(page, page.locator(".map"))
    for key in "ArrowLeft", "ArrowLeft", "ArrowDown":
        page.keyboard.press(key)
    press_by_keyboard(page, "Remove Mill")
    toy_shop = {"name": "Toy shop", "near": "7th", "about": "Go fish."}
    assert saved_keys(page, path)["stops"] == [
        toy_shop | {"picture": "map.png", "at": [0.46, 0.52]}
    ]
    press_by_keyboard(page, "Remove Toy shop")
    expect(button(page, "Add a stop")).to_be_focused()


CONTROLS = ":is(input, select, textarea, button):enabled"
# Gives the controls that never got the focus, and those that a screen reader could not name.
LEFT_OUT = """(controls) => controls
  .filter((it) => !reached.has(it) || !(it.labels.length || it.ariaLabel || it.matches("button")))
  .map((it) => it.outerHTML)"""


@pytest.mark.parametrize("kind", ["game", "event"])
def test_the_tab_key_reaches_every_control_of_every_form(open_file, kind):
    write("game.yaml", json.dumps(form_slips.WHOLE_GAME))
    write("photo.png", MAP.read_bytes())
    chapters = [chapter for chapter in form_slips.CHAPTERS if "markdown" not in chapter]
    write("event.yaml", json.dumps(form_slips.SMALL_EVENT | {"chapters": chapters}))
    page = open_file(f"{kind}.yaml")
    page.evaluate("reached = new Set(); addEventListener('focusin', (e) => reached.add(e.target))")

    def tab_through(part):
        for _ in range(part.locator(CONTROLS).count() + 1):
            page.keyboard.press("Tab")
        assert part.locator(f"{CONTROLS}:not([type=radio])").evaluate_all(LEFT_OUT) == []
        assert page.evaluate("form.scrollWidth <= form.clientWidth")

    for group in page.locator("#groups button").all():
        group.press("Enter")
        page.locator("#groups button").last.focus()
        tab_through(page.locator("#form"))
        items = page.locator("#form > fieldset > .field > .items > .item")
        for item in items.all()[: len(chapters) if kind == "event" else 2]:
            item.locator(".fold").first.press("Enter")
            tab_through(item)


def test_a_rule_is_made_with_the_keyboard_alone(open_file):
    path = ruleset(notes=["Kept dice stay kept."])
    page = open_file(path, has_previews=True)
    expect(page.locator("#balance")).to_contain_text("do not count Trial’s house rules")
    press_by_keyboard(page, "Categories")
    press_by_keyboard(page, "Any")
    tab_to(page, field(page, "It needs"))
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    press_by_keyboard(page, "Add a condition")
    page.keyboard.type("only e", delay=MS_BETWEEN_KEYS)
    expect(field(page, "Condition 2")).to_be_focused()
    [category] = saved_keys(page, path)["categories"]
    assert category["when"] == {"of_a_kind": 3, "only": "even"}
