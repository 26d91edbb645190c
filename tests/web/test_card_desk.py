"""Check the cards in the studio, against its real server. Keys are pressed one at a time."""

from contextlib import ExitStack
from pathlib import Path

import pytest
from openpyxl import load_workbook
from playwright.sync_api import expect

from tests.support import pdfs
from tests.support.card_desk import ANA, BEN, BEN_IS_UNREADABLE, CY, DI, HEADINGS, ZED_IS_VOID, Tab
from tests.support.files import edited, text_of, write
from tests.support.pages import assert_axe_passes, tab_to
from tests.support.studio import quick_studio

expect.set_options(timeout=20_000)
ODZEE = "?job=cards&game=rulesets%2Fodzee.yaml"
KEY_PAUSE_MS = 60


@pytest.fixture
def open_desk(open_url):
    """Opens a tab of one studio."""
    with quick_studio(has_previews=False) as server, ExitStack() as tabs:

        def open_tab(address=ODZEE):
            page = open_url(server.address + address, server.address, size=(1366, 680))
            tabs.callback(page.context.close)
            expect(page.locator("#cards")).to_be_visible()
            return page

        yield open_tab


def button(page, name):
    return page.get_by_role("button", name=name)


def choose(page, opener, *files):
    with page.expect_file_chooser() as chooser:
        button(page, opener).click()
    chooser.value.set_files(files)


def shows(page, words, where="#verdict h1"):
    expect(page.locator(where)).to_contain_text(words)
    expect(page.locator("#verdict")).not_to_have_attribute("aria-busy", "true")


def type_slowly(page, text):
    page.keyboard.type(text, delay=KEY_PAUSE_MS)


def downloaded(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return Path(download.value.path()).rename(download.value.suggested_filename)


def test_the_desk_outlives_a_crash_a_new_tab_and_a_look_at_another_game(browser):
    with browser.new_context() as context:
        page = context.new_page()
        with quick_studio() as first:
            page.goto(first.address)
            page.get_by_role("link", name="Check the cards").click()
            choose(page, "Choose files", write("a.csv", ZED_IS_VOID))
            page.select_option("#played", label="Odzee (6 turns)")
            button(page, "Add them here").click()
            button(page, "Leave out the card").click()
            shows(page, "Champion: Ana, with 59")
            page.select_option("#played", label="Yacht")
            shows(page, "a.csv", "#card-notices")
            page.reload()
            expect(page.locator("#played option:checked")).to_have_text("Yacht")
            page.go_back()
            shows(page, "Champion: Ana, with 59")
            page.locator("[data-name=B2]").click()
            first.kill()
        Path("a.csv").unlink()
        type_slowly(page, "4\n")
        expect(page.locator("#ask")).to_contain_text("The studio has stopped")
        with quick_studio() as second:
            page.keyboard.press("Enter")
            shows(page, "Champion: Ana, with 60")
            other = context.new_page()
            other.goto(second.address)
            other.get_by_role("link", name="Check the cards").click()
            shows(other, "Champion: Ana, with 60")
            button(other, "Clear these files").click()
            button(other, "Clear them").click()
            shows(page, "Add the files of cards", "#card-notices")


def test_two_tabs_add_to_one_desk_and_a_changed_row_holds_up_the_poster(open_desk):
    Tab().add("a.csv", BEN_IS_UNREADABLE)
    first, second = open_desk(), open_desk()
    first.locator("[data-name=F3]").click()
    type_slowly(first, "1")
    second.locator("[data-name=B2]").click()
    type_slowly(second, "2\n")
    shows(first, "Ana's 1s", "#settled")
    type_slowly(first, "7\n")
    choose(second, "Choose files", write("b.csv", HEADINGS + DI))
    shows(first, "b.csv", "#card-files")
    shows(second, "Champion: Ben, with 60")

    choose(first, "Choose files", write("a.csv", f"{HEADINGS}{CY}{ANA}{BEN}"))
    button(first, "Use only the new one").click()
    shows(second, "Ben's Odzee", "#unused")
    shows(second, "Ana's 1s", "#settled")
    shows(second, "The champion is open")
    expect(button(second, "Download the poster")).to_be_hidden()
    assert_axe_passes(second)
    button(second, "Drop that correction").click()
    shows(second, "Champion: Cy, with 63")
    expect(button(second, "Download the poster")).to_be_visible()


def test_a_double_click_answers_one_question(open_desk):
    Tab().add("a.csv", HEADINGS + ANA + BEN).add("b.csv", HEADINGS).add("c.csv", HEADINGS + "\n")
    page = open_desk()
    first_answer = page.locator("[data-answer]").first
    first_answer.hover()
    page.mouse.down()
    page.mouse.up()
    shows(page, "b.csv", "#settled")
    first_answer.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    shows(page, "c.csv has no cards", ".doubts")
    expect(button(page, "Undo")).to_have_count(1)
    choose(page, "Add a file", write("d.csv", HEADINGS + CY + DI))
    shows(page, "Champion: Cy, with 63")
    shows(page, "Take those cards from d.csv", "#settled")

    page.locator("[data-name=B2]").first.dblclick()
    type_slowly(page, "4\n")
    shows(page, 'Ana\'s 1s from "3" to "4"', "#settled")


def test_the_whole_job_with_the_keyboard_alone(open_desk):
    text = BEN_IS_UNREADABLE.replace("Odzee", "Wild").replace("Ana", "<i>Ana")
    page = open_desk("?job=cards")
    tab_to(page, page.locator("#played"))
    type_slowly(page, "Odzee (6 turns)")
    tab_to(page, button(page, "Choose files"))
    with page.expect_file_chooser() as chooser:
        page.keyboard.press("Enter")
    chooser.value.set_files(path := write("a.csv", text))
    shows(page, 'Which heading stands for "Odzee"?', "#verdict")
    assert_axe_passes(page)

    tab_to(page, page.locator("#by-hand summary"))
    type_slowly(page, "\n")
    page.keyboard.press("Tab")
    type_slowly(page, "Wlid\n")
    shows(page, 'is called "Wlid"', "#heading-fault")
    expect(page.locator("#settled")).to_be_empty()
    tab_to(page, button(page, 'Read "Wild" as Odzee'))
    type_slowly(page, "\n\n")
    shows(page, "The champion is open")
    assert "--" not in page.inner_text("#cards")
    assert_axe_passes(page)

    tab_to(page, page.locator(".doubt-answers button", has_text="…"))
    type_slowly(page, "\n17")
    assert_axe_passes(page)
    type_slowly(page, "\n")
    shows(page, "Champion: Ben, with 60")

    tab_to(page, page.locator("[data-name=A1]"))
    for key in "ArrowDown", "ArrowRight", "Enter":
        page.keyboard.press(key)
    expect(page.locator("#question")).to_have_text("Correct <i>Ana's 1s")
    type_slowly(page, "5\n")
    shows(page, "Champion: <i>Ana, with 61")
    expect(page.locator("[data-name=B2]")).to_be_focused()
    tab_to(page, button(page, "Undo: a.csv, cell B2"))
    type_slowly(page, "\n")
    shows(page, "Champion: Ben, with 60")
    assert text_of(path) == text


def test_the_saved_results_follow_the_ranking_and_the_decisions(open_desk):
    ben_wins = f"2,Ben,2,6,20,0,13\n2,{DI}3,Ben,2,6,20,0,15\n3,Di,2,3,5,0,9\n"
    cards = f"Game,{HEADINGS}1,{ANA}1,{CY}{ben_wins}4,Ana,3,9,15,15,15\n4,Ed,4,9,15,15,15\n"
    at_event = {"event": "events/greenwood-games.yaml"}
    Tab(**at_event).add("a.csv", cards)
    page = open_desk(f"?job=cards&game=odzee&event={at_event['event']}")
    shows(page, "Champion: Cy, with 63")
    page.get_by_label("The best single card").press("ArrowDown")
    shows(page, "Champion: Ana, with 116")
    page.keyboard.press("ArrowDown")
    shows(page, "Champion: Ben, with 2 wins and a sum of 84")
    page.locator("[data-name=B4]").click()
    type_slowly(page, "Flo\n")
    shows(page, "Champion: Cy, with 1 win")
    page.locator("[data-name=B6]").click()
    type_slowly(page, "Flo\n")
    shows(page, "Champion: Flo, with 2 wins")
    page.reload()
    expect(page.get_by_label("The most games won")).to_be_checked()
    assert downloaded(page, "Download the poster").name == "odzee-poster.pdf"
    poster = pdfs.all_text("odzee-poster.pdf")
    assert "Greenwood Games" in poster
    assert poster.index("Flo") < poster.index("Cy")
    workbook = load_workbook(downloaded(page, "Download the workbook"))
    texts = " ".join(str(row) for sheet in workbook for row in sheet.values)
    assert "Champion: Flo, with 2 wins" in texts


def test_unsaved_rules_are_not_used_and_the_screen_says_so(open_desk):
    path = edited("odzee")
    Tab(path.name).add("a.csv", HEADINGS + ANA + BEN)
    page = open_desk("?job=cards")
    shows(page, "Champion: Ana")
    editor = page.context.new_page()
    editor.goto(page.url.partition("?")[0] + f"?file={path.name}")
    editor.get_by_label("Tagline", exact=True).press_sequentially("New", delay=KEY_PAUSE_MS)
    shows(page, "The cards are checked by its saved rules", "#card-notices")
    editor.click("#save")
    expect(page.locator("#card-notices")).to_be_empty()


def test_a_damaged_desk_says_so_and_gives_its_files_back(open_desk):
    Tab().add("a.csv", HEADINGS + ANA + BEN)
    [record] = Path(".scorepad/cards").glob("*/desk.json")
    write(record, "{")
    page = open_desk()
    shows(page, "is damaged. Nothing has been deleted.", "#card-notices")
    button(page, "Recover").click()
    shows(page, "Champion: Ana, with 59")
