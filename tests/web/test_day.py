"""Two phones at two venues, and one result."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.files import text_of, write
from tests.support.pages import (
    assert_accessible,
    export,
    finish,
    go,
    import_file,
    press,
    roll,
    saved,
    start,
)

VENUES = ["North Hall", "Café South"]
ANA, BEN = ["Ana", 3, 9, 15, 15, 17, 59], ["Ben", 2, 6, 20, 15, 13, 56]
CY, DI = ['=Cy, "C"', 5, 15, 25, 0, 20, 65], ["Zoë", 1, 3, 5, 0, 9, 28]


def phone(visit, venue, *cards):
    page = visit("odzee", venues=VENUES)
    finish(page, *cards)
    press(page, venue)
    return page


def imported(page, name, taken, known):
    import_file(page, name)
    expect(page.locator("#toast")).to_have_text(f"Games taken in: {taken}. Already here: {known}.")


def test_two_phones_combine_as_the_command_combines_their_files(visit, run):
    north, south = phone(visit, VENUES[0], ANA, BEN), phone(visit, VENUES[1], CY, DI)
    finish(north, BEN, ANA)
    files = [export(north), export(south)]
    assert re.fullmatch(r"odzee-cards-café-south-\d{4}-\d\d-\d\d\.csv", files[1])
    imported(north, files[1], 1, 0)
    once = saved(north)
    imported(north, files[1], 0, 1)
    imported(north, files[0], 0, 2)
    assert saved(north) == once
    expect(north.locator("#champion")).to_contain_text(f"Champion{CY[0]}65 points")
    table = [row.split("\t") for row in north.locator(".figures tbody tr").all_inner_texts()]
    assert [row[1:] for row in table] == [
        ["1", "1", "65", "65.0"],
        ["2", "2", "59", "59.0"],
        ["2", "0", "56", "56.0"],
        ["1", "0", "18", "18.0"],
    ]
    for paths in (files, [export(north)]):
        report = run("check", "odzee", *paths, "--json").json
        [champion] = [report["cards"][place] for place in report["champions"]]
        assert (champion["player"], champion["venue"]) == (CY[0], VENUES[1])
        assert (len(report["standings"]), report["doubts"]) == (3, [])


@pytest.mark.parametrize(
    ("answer", "ones"), [("Keep this phone’s", "5"), ("Take the file’s", "4"), ("Cancel", "5")]
)
def test_a_game_that_was_corrected_since_asks_which_to_keep(visit, answer, ones):
    north, south = phone(visit, VENUES[0], ANA, BEN), phone(visit, VENUES[1], CY, DI)
    imported(north, export(south), 1, 0)
    press(south, "Correct: Game 1 · Café South")
    south.get_by_label(f"{CY[0]}: 1s").fill("4")
    press(south, "Save")
    import_file(north, export(south))
    expect(north.locator("dialog")).to_contain_text(f"{CY[0]}: 1s 4")
    assert_accessible(north)
    press(north, answer)
    [_, theirs] = saved(north)["games"]
    assert theirs["cards"][0]["cells"]["category 0"] == ones


def test_a_bad_file_changes_nothing_and_says_why(visit):
    north = phone(visit, VENUES[0], ANA, BEN)
    good = text_of(Path(export(phone(visit, VENUES[1], CY, DI))))
    before = saved(north)
    for content, reason in [
        (b"\x89PNG\r\n\x1a\n\x00", "not an export"),
        (b"", "not an export"),
        (good.replace("MDP-7T6", "AAA-AAA").encode(), "rules code AAA-AAA"),
        (good.rstrip()[:-25].encode(), "Line 3 is cut short"),
        (good.splitlines()[0].encode(), "holds no games"),
        (good.replace('"135"', '"Run"').encode(), "no heading “135”"),
        (good.lstrip("\ufeff").encode("cp1252"), "Another program"),
        (good.replace(",", ";").encode(), "Another program"),
        (good.replace("Export id", "Id").encode(), "Another program"),
        ((good + good).encode(), "Line 4 is cut short or was changed"),
        (good.encode() * 9000, "limit of 1 MB"),
    ]:
        Path("bad.csv").write_bytes(content)
        import_file(north, "bad.csv")
        expect(north.locator("dialog[open]")).to_contain_text(reason)
        press(north, "Close")
        assert saved(north) == before


def test_an_export_without_ids_is_taken_in_once(visit):
    page = visit("odzee", "standings")
    write(
        "old.csv", "Game,Player,1s,3s,5s,135,Odzee,Total,Rules code\n1,Ana,3,9,15,15,17,59,MDP-7T6"
    )
    imported(page, "old.csv", 1, 0)
    imported(page, "old.csv", 0, 1)
    expect(page.locator("#champion")).to_contain_text("Ana59 points")


def test_a_game_with_columns_survives_the_trip(visit):
    page = start(visit("dizee-triple", reduced_motion="reduce"))
    roll(page)
    page.evaluate(
        "while (isPlaying(state)) rollDice(), take([...choicesOf(state.match).scores][0][0])"
    )
    go(page, "Standings")
    other = visit("dizee-triple", "standings")
    imported(other, export(page), 1, 0)
    assert other.inner_text(".game .places") == page.inner_text(".game .places")
    imported(page, export(other), 0, 1)


def test_export_goes_through_the_share_sheet_where_there_is_one(visit):
    sheet = "navigator.canShare = () => true; navigator.share = async (data) => { shared = data; };"
    page = visit("odzee", before=sheet)
    finish(page, ANA)
    press(page, "Export")
    assert '1,"Ana",3,9,15,15,17,59' in page.evaluate("shared.files[0].text()")
    expect(page.locator("#download")).to_be_visible()


def test_an_unranked_card_that_could_be_best_leaves_the_champion_open(visit):
    page = visit("odzee")
    finish(page, ANA, ["Ben", 2, 4, 25, 15, 21, ""])
    expect(page.locator("#champion")).to_contain_text("not final")
    expect(page.locator("#champion")).to_contain_text("Game 1: Ask Ben what was scored in 3s.")


def test_one_player_with_the_best_total_twice_is_one_champion(visit):
    page = visit("odzee")
    for _ in range(2):
        finish(page, ANA, BEN)
    expect(page.locator("#champion")).to_contain_text("ChampionAna59 points")
