"""The marked copy, in a browser."""

from pathlib import Path

import openpyxl

from tests.support.files import write
from tests.support.pages import assert_axe_passes

HEAD = "Game,Player,1s,3s,5s,135,Odzee,Total,Notes\n"


def marked(run, open_url, text, *flags):
    run("check", "odzee", write("cards.csv", text), *flags, "-o", "marked.html")
    page = open_url(url := Path("marked.html").resolve().as_uri(), url)
    assert_axe_passes(page)
    return page


def texts(page, kind):
    return page.locator(f"td.{kind}").all_inner_texts()


def test_every_filled_cell_shows_what_became_of_it(run, open_url):
    text = f"{HEAD}1,Ana,3,9,15,15,17,49\n1,Ben,2,6,15,15,13,51,<b>hi</b>\nCy had 63\nTea"
    page = marked(run, open_url, text, "--skip", "row 5")
    assert page.locator("h1").inner_text().startswith("The champion is open")
    assert (texts(page, "finding"), texts(page, "doubt")) == (["✗ 49"], ["? Cy had 63"])
    assert (texts(page, "aside"), texts(page, "skipped")) == (["Notes", "<b>hi</b>"], ["Tea"])
    assert texts(page, "box") == ["1", "Ben", "2", "6", "15", "15", "13", "51"]
    page.get_by_role("link", name="Ana, Game 1").click()
    assert page.locator("td:target").inner_text() == "✗ 49"


def test_a_large_file_shows_the_lines_that_need_a_look(run, open_url):
    lines = [f"{n // 2},P{n},1,3,5,0,9,{28 if n == 2500 else 18}\n" for n in range(3000)]
    page = marked(run, open_url, f"{HEAD}{''.join(lines)}1499,Ana,3,9,15,15,17,59")
    assert page.locator("tbody th").all_inner_texts() == ["1", "2502", "3002"]
    assert "Left out: 2,999 rows" in page.locator("main").inner_text()


def test_what_was_set_by_hand_is_shown_and_control_characters_are_not(run, open_url):
    text = f"{HEAD}1,Ana,3,9,15,15,17,59\n1,Ben,2,7,15,15,13,51,a\x07b\u202ec"
    page = marked(run, open_url, text, "--set", "D3=6")
    assert page.locator("td:has(ins)").inner_html() == "<del>7</del> <ins>6</ins>"
    assert "abc" in texts(page, "aside")
    grounds = page.locator(".grounds").inner_text()
    assert all(words in grounds for words in ("Ben 51", "2 cards from cards.csv", 'to "6"'))


def test_a_merged_title_is_shown_once(run):
    book = openpyxl.Workbook()
    for row in ["Dice night"], HEAD.strip().split(","), [1, "Ana", 3, "x", "x", 15, 17]:
        book.active.append(row)
    book.active.merge_cells("A1:G1")
    book.save("cards.xlsx")
    run("check", "odzee", "cards.xlsx", "-o", "marked.html")
    table = Path("marked.html").read_text(encoding="utf-8").partition("<tbody>")[2]
    assert (table.count("Dice night"), table.count("colspan"), table.count("x</td>")) == (1, 1, 2)


def test_a_venue_that_sent_nothing_is_a_doubt_with_no_cell(run):
    cards = write("ridgewood.csv", f"{HEAD}1,Ana,3,9,15,15,17,59\n1,Ben,2,6,15,15,13,51")
    run("check", "odzee", cards, "--event", "greenwood-games", "-o", "marked.html")
    assert "holds up the champion" in Path("marked.html").read_text(encoding="utf-8")
