"""In the studio's page, an edit changes only what was meant."""

import shutil
from pathlib import Path

from playwright.sync_api import expect

import generator
from generator.studio.drafts import version_of
from generator.studio.stored_state import Draft, StoredState
from tests.support.files import ROOT, text_of, write
from tests.support.pages import assert_axe_passes
from tests.support.studio import quick_studio, studio
from tests.support.studio_user import (
    FAIR_FILE,
    GAME_FILE,
    WELCOME_FILE,
    saved_keys,
    stored_drafts,
    user_fixture,  # noqa: F401
    write_fair,
)

expect.set_options(timeout=20_000)
NOTE_EVERY_FAULT = """() => {
  window.faultsShown = "";
  const observer = new MutationObserver(() => (faultsShown += faults.textContent));
  observer.observe(faults, { subtree: true, childList: true, characterData: true });
}"""


def stops_of_clues():
    return [clue["stop"] for clue in saved_keys(FAIR_FILE)["chapters"][2]["hunt"]["clues"]]


def test_a_name_that_passes_through_another_takes_only_its_own_clues(user):
    user.open(write_fair())
    form = user.page.locator("#form")
    user.unfold("Stops", 1)
    user.type_over(user.field("Name"), "red mill")
    expect(form).to_contain_text("The name “Red Mill” is taken.")
    user.type(" (back door)")
    expect(form).to_contain_text("Press Enter or leave the field")
    assert stored_drafts() == {}
    assert_axe_passes(user.page)
    user.page.keyboard.press("Control+s")
    user.wait_until_kept()
    assert stops_of_clues() == ["Red Mill", "red mill (back door)"]

    user.press("Undo")
    expect(user.field("Name")).to_have_value("Library")
    user.press("Add a stop")
    user.type("Library annex\t")
    user.save()
    assert stops_of_clues() == ["Red Mill", "Library"]
    assert saved_keys(FAIR_FILE)["stops"][2] == {"name": "Library annex"}


def test_an_empty_or_taken_name_stays_at_its_field_and_stops_the_build(user):
    before = text_of(write_fair())
    user.open(FAIR_FILE)
    form = user.page.locator("#form")
    user.unfold("Venues", 0)
    user.erase(user.field("Name"))
    user.press("Details")
    expect(user.page.locator("#faults")).to_contain_text("Renaming Red Mill")
    user.press("Build")
    expect(user.page.locator("#message")).to_contain_text("Not built")
    expect(user.field("Name")).to_be_focused()
    expect(form).to_contain_text("It needs a name.")

    # The venue is a stop too, so it may not take another stop's name.
    user.type("Library\n")
    expect(form).to_contain_text("The name “Library” is taken.")
    user.page.keyboard.press("Control+s")
    expect(user.page.locator("#message")).to_have_text("Not saved. Finish this name first.")
    user.page.keyboard.press("Escape")
    expect(user.field("Name")).to_have_value("Red Mill")
    assert (text_of(FAIR_FILE), stored_drafts(), Path("output").exists()) == (before, {}, False)

    user.type_over(user.field("Name"), "Old Mill")
    user.press("Build")
    expect(user.button("More pads for Old Mill")).to_be_visible()
    assert stops_of_clues() == ["Old Mill", "Library"]


def test_a_setting_that_is_still_being_typed_is_saved(user):
    write_fair()
    user.open(GAME_FILE)
    save_button = user.page.locator("#save")
    user.type_over(user.field("Dice"), "9")
    expect(save_button).to_have_text("Save")
    user.page.keyboard.press("Control+z")
    expect(user.field("Dice")).to_have_value("2")
    expect(save_button).to_have_text("Saved")

    def save_while_typing(label, text, save):
        user.type_over(user.field(label), text)
        with user.page.expect_response("**/save"):
            save()
        expect(save_button).to_have_text("Saved")
        return saved_keys(GAME_FILE)

    def press_control_s():
        user.page.keyboard.press("Control+s")

    def build():
        user.press("Build")
        user.press("Build the kit")

    assert save_while_typing("Dice", "3", press_control_s)["dice"] == 3
    assert save_while_typing("Sides of a die", "4", save_button.click)["sides"] == 4
    assert save_while_typing("Names of the faces", "A B", build)["faces"] == ["A", "B"]
    user.unfold("Categories", 0)
    assert save_while_typing("Section", "Up", press_control_s)["categories"][0]["section"] == "Up"


def test_writing_in_a_copy_of_an_event_leaves_the_original_alone(user):
    write_fair()
    before = {path: text_of(path) for path in (FAIR_FILE, GAME_FILE, WELCOME_FILE)}
    user.start_copy("event", "Next", FAIR_FILE)
    expect(user.page.locator("#tabs button")).to_have_text(["Next", "Trial", "Welcome"])
    user.show_tab("Welcome")
    user.type_over(user.page.locator("#text"), "Hi")
    user.show_tab("Trial")
    user.type_over(user.field("Dice"), "3\n")
    user.save()
    assert {path: text_of(path) for path in before} == before
    game, welcome, _ = saved_keys("events/next.yaml")["chapters"]
    assert text_of(Path("events", welcome["markdown"])) == "Hi"
    assert saved_keys(Path("events", game["ruleset"]))["dice"] == 3

    user.go("?job=ruleset")
    expect(user.link("Trial (for Next)")).to_contain_text("used by Next")
    user.link("Trial (yours)").click()
    expect(user.page.locator("#notice")).to_contain_text("This game is used by Fair.")


def test_in_scorepads_own_folder_a_shipped_game_opens_as_a_copy(user):
    for folder in ("generator", "templates", "rulesets", "events"):
        shutil.copytree(ROOT / folder, folder)
    yacht = Path("rulesets/yacht.yaml")
    left_unsaved = Draft(text=f"{text_of(yacht)}# Mine\n", base=version_of(text_of(yacht)))
    stored = StoredState(drafts={str(yacht): left_unsaved})
    write(".scorepad/studio.json", stored.model_dump_json())
    user.start(studio("--no-browser", PYTHONPATH=str(Path.cwd())))
    user.go("?job=ruleset")
    start = user.button("Start").bounding_box()
    assert start["y"] + start["height"] < user.page.viewport_size["height"]
    expect(user.link("Odzee (5 turns)")).to_be_visible()
    assert_axe_passes(user.page)
    user.link("Odzee (6 turns)").dblclick()
    expect(user.field("Name")).to_have_value("My Odzee")
    user.type_over(user.field("Rolls in a turn"), "2")
    user.save()
    assert [path.name for path in Path("rulesets").glob("my-*")] == ["my-odzee.yaml"]
    assert generator.load("rulesets/my-odzee.yaml").rules.rolls == 2

    user.open(Path("events/greenwood-games.yaml"))
    user.show_tab("Odzee")
    expect(user.field("Rolls in a turn")).to_be_disabled()
    user.press("Make a copy for this event")
    user.type_over(user.field("Rolls in a turn"), "4")
    user.save()
    [chapter] = saved_keys("events/greenwood-games.yaml")["chapters"]
    assert saved_keys(Path("events", chapter["ruleset"]))["rolls"] == 4
    assert text_of(Path("rulesets/odzee.yaml")) == text_of("odzee")

    # An earlier studio let a shipped game be edited here, and what it left unsaved is not lost.
    user.open(yacht)
    user.save()
    assert text_of(yacht) == left_unsaved.text


def test_a_broken_experiment_is_discarded_after_a_reload(user):
    user.open(write_fair())
    try_link = user.page.locator("#try")
    user.type_over(user.field("Date"), "May")
    user.show_tab("Trial")
    user.type_over(user.field("Dice"), "lots\n")
    user.wait_until_kept()
    user.page.reload()
    expect(user.field("Dice")).to_have_value("lots")
    expect(try_link).to_be_disabled()
    expect(try_link).to_have_accessible_description("Mend what is marked to try the game.")
    assert try_link.get_attribute("href") is None
    assert_axe_passes(user.page)

    drafts = stored_drafts()
    user.press("Discard changes")
    expect(user.page.locator("#ask")).to_contain_text("changes to Fair and Trial?")
    user.press("Discard all")
    expect(user.page.locator("#save")).to_have_text("Saved")
    expect(try_link).to_be_enabled()
    assert stored_drafts() == {}
    user.press("Undo")
    expect(user.page.locator("#tabs button")).to_have_text(["Fair •", "Trial •", "Welcome"])
    assert stored_drafts() == drafts

    # The keyboard alone will do, and Esc discards nothing.
    user.enter(user.button("Discard changes"))
    expect(user.button("Discard all")).to_be_focused()
    user.page.keyboard.press("Escape")
    expect(user.button("Discard changes")).to_be_focused()
    assert stored_drafts() == drafts
    user.page.keyboard.press("Enter")
    user.enter(user.button("Discard only those to Trial"))
    expect(user.field("Dice")).to_have_value("2")
    expect(user.button("Discard changes")).to_be_focused()
    assert [*stored_drafts()] == [FAIR_FILE]


def test_an_event_whose_only_unsaved_part_is_a_chapter_is_offered(user):
    user.open(write_fair())
    user.show_tab("Welcome")
    user.type_over(user.page.locator("#text"), "Hi")
    user.wait_until_kept()
    user.go()
    user.enter(user.page.locator("#unsaved").get_by_role("link", name="Fair not saved"))
    expect(user.page.locator("#tabs button")).to_have_text(["Fair", "Trial", "Welcome •"])


def test_a_new_markdown_chapter_is_never_said_to_be_missing(user):
    user.start(quick_studio())
    user.open(write_fair(chapters=[{"title": "Welcome", "markdown": "welcome.md"}]))
    expect(user.page.locator("#page img")).to_be_visible()
    user.page.evaluate(NOTE_EVERY_FAULT)
    user.press("Chapters")
    user.press("Markdown")
    expect(user.page.locator("#faults")).to_contain_text("Warning")
    assert "There is no file" not in user.page.evaluate("faultsShown")


def test_a_bug_in_the_server_is_called_one(user):
    user.open(write_fair())
    user.page.route("**/save", lambda route: route.fulfill(status=500))
    user.page.click("#save")
    expect(user.page.locator("#message")).to_contain_text("a bug in Scorepad")


def test_a_markdown_back_cover_has_a_tab(user):
    back = write("events/back.md", "Thanks.\n")
    user.open(write_fair(playbook={"back": "back.md"}))
    user.press("Covers")
    user.press("Write in it")
    expect(user.button("Back cover")).to_have_attribute("aria-pressed", "true")
    user.page.fill("#text", "Thanks to the bakery.")
    user.save()
    assert text_of(back) == "Thanks to the bakery."
