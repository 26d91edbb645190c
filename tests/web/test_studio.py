"""The studio's page, against its real server."""

import zipfile
from base64 import b64encode
from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect

import generator
from tests.support import pdfs
from tests.support.files import FAIR, edited, event, text_of, write
from tests.support.pages import assert_axe_passes
from tests.support.studio import quick_studio

expect.set_options(timeout=20_000)
MAP = FAIR.parent / "map.png"
DROP = """([name, bytes]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(bytes), (c) => c.charCodeAt())], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def field(page, label):
    return page.locator("main:visible").get_by_label(label, exact=True)


def add(page, name):
    """And waits until the new item has the cursor."""
    press(page, name)
    expect(page.locator("#form li :is(input, select, textarea):focus")).to_be_visible()


def drop(page, name, data):
    page.evaluate(DROP, [name, b64encode(data).decode()])


def begin(page, job, name, model=""):
    page.get_by_role("link", name=job).click()
    field(page, "Its name").fill(name)
    page.select_option("#models", **{"label": model} if model else {"value": ""})
    press(page, "Start")
    expect(page.locator("#form fieldset").first).to_be_visible()


def retype(page, old, new):
    press(page, "Text")
    text = page.input_value("#text")
    assert old in text
    page.fill("#text", text.replace(old, new, 1))


def save(page):
    page.click("#save")
    expect(page.locator("#save")).to_have_text("Saved")


def downloaded(page, control):
    with page.expect_download() as download:
        control.click()
    download.value.save_as(name := download.value.suggested_filename)
    return name


def fits(page):
    box = page.locator("#page img").bounding_box()
    return box["y"] + box["height"] <= 680 and box["height"] > 400


def test_a_game_is_made_and_printed_with_forms_alone(open_studio):
    page = open_studio()
    expect(page.locator("#home")).to_be_visible()
    assert_axe_passes(page)
    begin(page, "Design a game", "Кости")
    expect(page.locator("#stale")).to_contain_text("Add a category")
    assert page.inner_text("#faults") == ""
    for name, needs, score, asked, told in [
        ("Gone", "three alike", "add the odd dice", None, "odd"),
        ("Run", "four in a row", "a fixed number of points…", ("Points", "-5"), "−5 points"),
        ("No: <b>", "any roll", "add certain numbers…", ("Which numbers", "4-6"), "4s, 5s and 6s"),
        ("Pairs", "two pairs", "add the dice that are alike", None, "sum of two different"),
    ]:
        add(page, "Add a category")
        page.keyboard.type(f"{name}\n")
        field(page, "It needs").select_option(needs)
        field(page, "To score it").select_option(score)
        if asked:
            field(page, asked[0]).fill(asked[1])
        expect(page.locator(".sentence")).to_contain_text(told)
    assert_axe_passes(page)
    press(page, "Remove Gone")
    press(page, "Move Pairs up")
    expect(page.locator("#balance tr", has_text="Run")).to_contain_text("never above 0")
    press(page, "Sections")
    press(page, "Add a section")
    field(page, "Section 1").fill("Top")
    press(page, "Bonuses")
    add(page, "Add a bonus")
    field(page, "It pays").fill("many")
    expect(page.locator(".field", has=page.get_by_label("It pays")).last).to_contain_text("whole")
    expect(page.locator("#stale")).to_contain_text("last good pages")
    page.keyboard.press("Control+z")
    expect(field(page, "It pays")).to_have_value("20")
    expect(page.locator("#stale")).to_be_empty()
    press(page, "Notes")
    add(page, "Add a house rule")
    page.keyboard.type("Winner buys.")
    expect(page.locator("#page img")).to_have_attribute("alt", "Rules, page 1")
    assert fits(page)
    with page.expect_popup() as popup:
        page.click("#try")
    expect(popup.value.locator("h1")).to_have_text("Кости")

    press(page, "Build")
    press(page, "Build the kit")
    link = page.get_by_role("link", name="kosti-pads.pdf").get_attribute("href")
    assert_axe_passes(page)
    served = page.request.get(page.url.partition("?")[0] + link).body()
    assert served == Path("output/kosti/kosti-pads.pdf").read_bytes()
    assert "No: <b>" in pdfs.all_text(served)
    scores = generator.load("kosti").score([1, 3, 4, 5, 6])
    assert [*scores.items()] == [("Run", -5), ("Pairs", 0), ("No: <b>", 15)]
    text = text_of(Path("rulesets/kosti.yaml"))
    assert "dice: 5       # six-sided" in text
    assert {category["section"] for category in yaml.safe_load(text)["categories"]} == {"Top"}


def test_an_event_with_a_hunt_and_a_map_is_made_with_forms_alone(open_studio):
    page = open_studio()
    begin(page, "Print an event", "Fall Fair")
    field(page, "Date").fill("May 5")
    press(page, "Venues")
    add(page, "Add a venue")
    page.keyboard.type("North Hall")
    field(page, "Pads").fill("4")
    press(page, "Printing")
    field(page, "Number every pad").check()
    press(page, "Chapters")
    add(page, "Dice game")
    field(page, "Game").select_option("odzee")
    page.get_by_label("Five turns, and no spare").check()
    expect(field(page, "Game")).to_have_value("odzee-five")
    expect(page.locator("#tabs")).to_contain_text("Odzee")
    press(page, "Route")
    with page.expect_file_chooser() as chooser:
        press(page, "Choose a file")
    chooser.value.set_files(MAP)
    expect(page.locator("#form .drop")).to_contain_text("map.png")
    press(page, "Stops")
    add(page, "Add a stop")
    page.keyboard.type("Library")
    page.locator(".map img").evaluate("(picture) => picture.decode()")
    box = page.locator(".map").bounding_box()
    page.click(".map", position={"x": box["width"] / 4, "y": box["height"] / 2})
    expect(page.locator("span.pin.ours")).to_be_visible()
    press(page, "Chapters")
    add(page, "Clue hunt")
    expect(page.locator(".field", has=page.get_by_label("Question")).last).to_contain_text(
        "Fill this in"
    )
    field(page, "Stop").select_option("Library")
    field(page, "Question").fill("Which bird?")
    field(page, "On the stop’s sign").fill("Hoot.")
    field(page, "Answer").fill("Owl")
    field(page, "Secret").fill("Low")
    assert_axe_passes(page)
    drop(page, "Our Sponsors.md", b"Thanks to the bakery.")
    expect(page.locator("#tabs")).to_contain_text("Our Sponsors")
    drop(page, "map.png", (FAIR.parent / "logo.png").read_bytes())
    press(page, "Cancel")
    press(page, "Stops")
    field(page, "Name").fill("The library")
    expect(page.locator("#faults .error")).to_have_count(0)
    assert fits(page)

    press(page, "Build")
    shop = zipfile.ZipFile(downloaded(page, page.locator("#kit a.file").first))
    assert {"clue-signs.pdf", "odzee-five-pads-north-hall.pdf"} <= {*shop.namelist()}
    assert "The library" in pdfs.all_text(shop.read("clue-signs.pdf"))
    assert (
        "index.html"
        in zipfile.ZipFile(downloaded(page, page.locator("#kit a.file").nth(1))).namelist()
    )
    assert "Thanks to the bakery" in pdfs.all_text("output/fall-fair/playbook.pdf")
    assert Path("events/map.png").read_bytes() == MAP.read_bytes()
    [stop] = yaml.safe_load(text_of(Path("events/fall-fair.yaml")))["stops"]
    assert stop["at"] == pytest.approx([0.25, 0.5], abs=0.01)
    field(page, "How many").fill("2")
    page.locator("#kit select").select_option("es")
    pads = downloaded(page, page.get_by_role("button", name="More pads for North Hall"))
    assert "N.º 0005" in pdfs.all_text(pads)


def test_text_and_form_follow_each_other_with_one_undo(open_studio):
    page = open_studio(edited("dizee", ("score: 25", "score: {count: all}")), has_previews=False)
    field(page, "Tagline").fill("By form.")
    expect(page.locator("#save")).to_have_text("Save")
    retype(page, "By form.", "By text.")
    press(page, "Form")
    expect(field(page, "Tagline")).to_have_value("By text.")
    for key, tagline in (
        ("z", "By form."),
        ("z", "Fill every category; outscore your rival."),
        ("y", "By form."),
    ):
        page.keyboard.press(f"Control+{key}")
        expect(field(page, "Tagline")).to_have_value(tagline)
    press(page, "Categories")
    add(page, "Add a category")
    expect(field(page, "Section")).to_have_value("Lower")
    page.get_by_role("button", name="Full house Lower").click()
    press(page, "Edit it in the text")
    expect(page.locator("#text")).to_be_focused()
    selected = "(a) => a.value.slice(a.selectionStart, a.selectionEnd)"
    assert page.locator("#text").evaluate(selected) == "score: {count: all}"
    assert "\nturns: 14\n" in page.input_value("#text")
    retype(page, "dice: 5", "dice: [5")
    expect(page.locator("#faults")).to_contain_text("Line")
    assert_axe_passes(page)


def test_unsaved_work_outlives_a_crash_and_the_tab_reconnects(browser):
    path, page = edited("odzee"), browser.new_page()
    with quick_studio(path) as first:
        page.goto(first.address)
        field(page, "Tagline").fill("Before the crash.")
        expect(page.locator("#save")).to_have_text("Save")
        first.kill()
    expect(page.locator("#stopped")).to_contain_text("Start it again")
    field(page, "Name").fill("Meanwhile")
    with quick_studio() as second:
        assert second.address == first.address
        expect(page.locator("#balance")).to_contain_text("Balance of Meanwhile")
        expect(page.locator("#stopped")).to_be_empty()
        page.goto(second.address)
        page.get_by_role("link", name="not saved").click()
        expect(field(page, "Tagline")).to_have_value("Before the crash.")
        assert generator.load(path).name == "Odzee"
        save(page)
        page.close()
    assert generator.load(path).name == "Meanwhile"


def test_two_tabs_hold_two_files_and_ask_before_one_loses_an_edit(open_studio):
    paths = edited("odzee", to="one.yaml"), edited("yacht", to="two.yaml")
    one = open_studio(paths[0], has_previews=False)
    expect(field(one, "Name")).to_have_value("Odzee")
    two = one.context.new_page()
    two.goto(one.url.replace("one.yaml", "two.yaml"))
    for page, name in (one, "First"), (two, "Second"):
        field(page, "Name").fill(name)
    for page in one, two:
        expect(page.locator("#save")).to_have_text("Save")
        save(page)
    assert [generator.load(path).name for path in paths] == ["First", "Second"]

    two.goto(one.url)
    expect(field(two, "Name")).to_have_value("First")
    held = []
    two.route("**/state", lambda route: held.append(route))  # so it is behind
    field(one, "Name").fill("Quick")
    expect(one.locator("#save")).to_have_text("Save")
    retype(two, "rolls: 3", "rolls: 2")
    for route in held:
        route.continue_()
    two.unroute("**/state")
    expect(two.locator("#notice")).to_contain_text("also changed")
    two.click("#save")
    expect(two.locator("#message")).to_have_text("Not saved. First choose which version to keep.")
    press(two, "Take theirs")
    expect(two.locator("#text")).to_have_value(one.input_value("#text"))
    press(two, "Undo")
    expect(field(one, "Rolls in a turn")).to_have_value("2")


def test_the_preview_notices_chapters_and_pictures(open_studio):
    chapter = write("hunt.md", "Find the owl.\r\n")
    chapters = [{"ruleset": "odzee"}, {"title": "Hunt", "markdown": "hunt.md"}]
    page = open_studio(
        event(chapters=[*chapters, {"title": "Map", "image": "art/map.png"}]), color_scheme="dark"
    )
    expect(page.locator("#faults")).to_contain_text("There is no file")
    picture = write("art/map.png", MAP.read_bytes())
    expect(page.locator("#faults")).not_to_contain_text("There is no file")
    before = page.get_attribute("#page img", "src")
    write(picture, (FAIR.parent / "logo.png").read_bytes())
    expect(page.locator("#page img")).not_to_have_attribute("src", before)

    press(page, "Hunt")
    expect(page.locator("#page img")).not_to_have_attribute("alt", "Playbook, page 1")
    page.fill("#text", "Find the heron.\n")
    expect(page.locator("#save")).to_have_text("Save")
    assert chapter.read_bytes() == b"Find the owl.\r\n"
    save(page)
    assert chapter.read_bytes() == b"Find the heron.\r\n"
    assert_axe_passes(page)

    press(page, "Fair")
    press(page, "Chapters")
    press(page, "Markdown")
    press(page, "Write in it")
    before = page.get_attribute("#page img", "src")
    page.fill("#text", "Who?")
    expect(page.locator("#page img")).not_to_have_attribute("src", before)
    expect(page.locator("#stale")).to_be_empty()
    chapter.rename("moved.md")
    expect(page.locator("#faults")).to_contain_text("There is no file")
    save(page)
    assert (text_of(Path("event-text-1.md")), chapter.exists()) == ("Who?", False)

    press(page, "Odzee")
    expect(field(page, "Name")).to_be_disabled()
    page.get_by_role("button", name="Make a copy for this event").dblclick()
    expect(field(page, "Name")).to_be_enabled()
    assert generator.load("event/odzee.yaml").code == generator.load("odzee").code


def test_neither_editor_overwrites_the_other(open_studio):
    path = edited("odzee")
    page = open_studio(path)
    expect(page.locator("#balance")).to_contain_text("Balance of Odzee")
    edited("odzee", ("name: Odzee", "name: Theirs"))
    expect(page.locator("#balance")).to_contain_text("Balance of Theirs")

    for choice, kept in [("Take theirs", "Outside"), ("Keep mine", "Mine")]:
        field(page, "Name").fill("Mine")
        expect(page.locator("#save")).to_have_text("Save")
        edited("odzee", ("name: Odzee", f"name: Outside # {choice}"), to="new.yaml").replace(path)
        page.click("#save")
        expect(page.locator("#message")).to_contain_text("was not saved")
        assert generator.load(path).name == "Outside"
        press(page, choice)
        expect(page.locator("#message")).to_be_empty()
        save(page)
        assert generator.load(path).name == kept

    path.unlink()
    press(page, "Bring it back")
    expect(page.locator("#save")).to_have_text("Save")
    save(page)
    assert generator.load(path).name == "Mine"
