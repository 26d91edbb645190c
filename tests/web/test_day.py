"""Two phones at two venues, and one result."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.files import event, text_of, write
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
    type_card,
)

CLOCK = """(moment) => {
  window.RealDate ??= Date;
  window.Date = class extends RealDate {
    constructor(when = moment) { super(when); }
    static now() { return RealDate.parse(moment); }
  };
}"""
VENUES = ["North Hall", "Café South"]
ANA, BEN = ["Ana", 3, 9, 15, 15, 17, 59], ["Ben", 2, 6, 20, 15, 13, 56]
CY, DI = ['=Cy, "C"', 5, 15, 25, 0, 20, 65], ["Zoë", 1, 3, 5, 0, 9, 28]


def phone(visit, venue, *cards):
    page = visit("odzee", venues=VENUES)
    finish(page, *cards)
    press(page, venue)
    return page


def imported(page, name, added=0, changed=0, removed=0):
    page.evaluate("document.getElementById('import-news').textContent = ''")
    import_file(page, name)
    summary = f"Added: {added}. Changed: {changed}. Removed: {removed}."
    is_same = not (added or changed or removed)
    expect(page.locator("#import-news")).to_contain_text("Nothing is new" if is_same else summary)


def correct(page, title, box, text):
    press(page, f"Correct: {title}")
    page.get_by_label(box).fill(text)
    page.click("#hide-keypad")
    press(page, "Save")


def delete(page, title):
    press(page, f"Delete: {title}")
    press(page, "Delete")


def champions(run, *files):
    report = run("check", "odzee", *files, "--json").json
    assert not report["champion_open"]
    return [report["cards"][place]["player"] for place in report["champions"]]


def test_two_phones_combine_as_the_command_combines_their_files(visit, run):
    north, south = phone(visit, VENUES[0], ANA, BEN), phone(visit, VENUES[1], CY, DI)
    finish(north, BEN, ANA)
    files = [export(north), export(south)]
    assert re.fullmatch(r"1-odzee-cards-café-south-\d{4}-\d\d-\d\d\.csv", files[1])
    imported(north, files[1], added=1)
    once = saved(north)
    imported(north, files[1])
    imported(north, files[0])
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


def test_corrections_venues_and_deletions_travel_and_older_files_change_nothing(visit, run):
    north, south = phone(visit, VENUES[0], ANA, BEN), phone(visit, VENUES[1], CY, DI)
    files = [export(north), export(south)]
    imported(north, files[1], added=1)
    correct(south, "Game 1 · Café South", f"{CY[0]}: 5s", "0")
    files.append(export(south))
    imported(north, files[-1], changed=1)
    expect(north.locator("#import-news")).to_contain_text(f"Game 1 (Café South: {CY[0]}, Zoë)")
    assert champions(run, *files) == champions(run, *files[::-1]) == ["Ana"]
    press(south, "Venue: Café South")
    press(south, "North Hall")
    imported(north, export(south), changed=1)
    assert len({*north.locator(".game h3").all_inner_texts()}) == 2
    delete(south, "Game 1 · North Hall")
    imported(north, last := export(south), removed=1)
    for older in files:
        imported(north, older)
    expect(north.locator("#champion")).to_contain_text("Ana59 points")
    # The last export has no cards left, which the command asks about.
    assert champions(run, files[0], last, files[1], "--accept", "cell A1") == ["Ana"]


def test_what_was_deleted_here_stays_deleted_and_an_undone_import_deletes_nothing(visit):
    north, south = phone(visit, VENUES[0], ANA, BEN), phone(visit, VENUES[1], CY, DI)
    imported(north, export(south), added=1)
    press(north, "Undo")
    imported(south, export(north), added=1)
    imported(north, export(south), added=1)
    press(north, "Delete: Game 1 · Café South")
    expect(north.locator("dialog h2")).to_have_text(f"Delete game 1 (Café South: {CY[0]}, Zoë)?")
    press(north, "Delete")
    correct(south, "Game 1 · Café South", "Zoë: 1s", "2")
    imported(north, export(south))
    import_file(south, export(north))
    expect(south.locator("dialog")).to_contain_text("It was deleted.")


def test_a_deletion_that_is_undone_after_it_was_sent_travels_too(visit):
    north, south = phone(visit, VENUES[0], ANA, BEN), phone(visit, VENUES[1], CY, DI)
    imported(north, backup := export(south), added=1)
    delete(south, "Game 1 · Café South")
    imported(north, export(south), removed=1)
    press(south, "Undo")
    imported(north, export(south), added=1)
    for _ in range(2):
        press(south, "Clear all")
    imported(north, export(south), removed=1)
    import_file(south, backup)
    press(south, "Leave them out")
    assert saved(south)["games"] == []
    import_file(south, backup)
    press(south, "Bring them back")
    imported(north, export(south), added=1)


@pytest.mark.parametrize(
    ("answer", "ones"), [("Keep this phone’s", "3"), ("Take the file’s", "4"), ("Cancel", "3")]
)
def test_a_game_that_both_phones_changed_asks_which_to_keep(visit, run, answer, ones):
    north, south = phone(visit, VENUES[0], ANA, BEN), phone(visit, VENUES[1], CY, DI)
    imported(north, export(south), added=1)
    for page, text in (north, "3"), (south, "4"):
        correct(page, "Game 1 · Café South", f"{CY[0]}: 1s", text)
    files = export(north), export(south)
    assert run("check", "odzee", *files, "--json").json["champion_open"]
    import_file(north, files[1])
    expect(north.locator("dialog")).to_contain_text(re.compile("1s 3.*1s 4"))
    assert_accessible(north)
    press(north, answer)
    [_, theirs] = saved(north)["games"]
    assert theirs["cards"][0]["cells"]["category 0"] == ones
    if answer != "Cancel":
        imported(north, files[1])
        imported(south, export(north), added=1, changed=int(ones == "3"))


def test_two_phones_that_each_keep_their_own_are_asked_again(visit):
    north, south = phone(visit, VENUES[0], ANA, BEN), phone(visit, VENUES[1], CY, DI)
    imported(north, export(south), added=1)
    for page, text in (north, "3"), (south, "4"):
        correct(page, "Game 1 · Café South", f"{CY[0]}: 1s", text)
    for page, file in (north, export(south)), (south, export(north)):
        import_file(page, file)
        press(page, "Keep this phone’s")
    import_file(north, export(south))
    press(north, "Take the file’s")
    assert saved(north)["games"][1]["cards"][0]["cells"]["category 0"] == "4"


def test_a_game_that_was_corrected_elsewhere_still_follows_its_phones_venue(visit):
    north, south = phone(visit, VENUES[0], ANA, BEN), phone(visit, VENUES[1], CY, DI)
    imported(north, export(south), added=1)
    correct(north, "Game 1 · Café South", "Zoë: 1s", "2")
    imported(south, export(north), added=1, changed=1)
    press(south, "Venue: Café South")
    press(south, "North Hall")
    expect(south.locator(".game h3", has_text="North Hall")).to_have_count(2)


def test_a_correction_travels_from_a_phone_that_was_restored_from_a_backup(visit):
    north, south = phone(visit, VENUES[0], ANA, BEN), phone(visit, VENUES[1], CY, DI)
    backup = south.evaluate("({ ...localStorage })")
    correct(south, "Game 1 · Café South", "Zoë: 1s", "2")
    imported(north, export(south), added=1)
    south.evaluate("(backup) => Object.assign(localStorage, backup)", backup)
    south.reload()
    correct(south, "Game 1 · Café South", "Zoë: 1s", "3")
    imported(north, export(south), changed=1)


def test_an_export_holds_what_was_written(visit):
    finish(page := visit("odzee"), ["Ana", 3, 9, 15, "-", 17, ""])
    assert '1,"Ana",3,9,15,"\'-",17,,' in text_of(Path(export(page)))


def test_two_phones_with_no_venue_keep_their_games_and_players_apart(visit, run):
    one, other = visit("odzee"), visit("odzee")
    for page in one, other:
        finish(page, ANA, ["", *BEN[1:]])
    finish(one, ["Ana", 1, 3, 5, 0, 9, 18], ["", *BEN[1:]])
    press(other, "Export")
    expect(other.locator("dialog h2")).to_have_text("Where is this phone?")
    press(other, "Cancel")
    imported(one, export(other), added=1)
    titles = ["Game 1 · Phone 1", "Game 1 · Phone 2", "Game 2 · Phone 1"]
    assert sorted(one.locator(".game h3").all_inner_texts()) == titles
    games = [row.split("\t")[1] for row in one.locator(".figures tbody tr").all_inner_texts()]
    players = run("check", "odzee", export(one), "--json").json["players"]
    assert games == [str(player["games"]) for player in players] == ["2", "1", "1", "1", "1"]


def test_standings_are_by_day_and_paper_holds_the_title(visit, run):
    page = visit("odzee", timezone_id="America/Los_Angeles", reduced_motion="reduce")
    for moment, card in ("18T19:00", CY), ("25T19:00", BEN), ("26T00:30", ANA):
        page.evaluate(CLOCK, f"2020-07-{moment}-07:00")
        finish(page, card, DI)
    start(page, ["Pat", "Lou"])
    for choice in range(10):
        roll(page, *[[1] * 5, [3] * 5, [5] * 5, [1, 3, 5, 5, 5], [5] * 5][choice // 2])
        page.click(f"#take-{choice // 2}")
    go(page, "Standings")
    assert page.locator("#day option").all_inner_texts() == [
        *("Sat, Jul 25", "Sat, Jul 18", "All days together"),
    ]
    expect(page.locator("#champion")).to_contain_text("ChampionAna59 points")
    expect(page.locator("#games")).to_contain_text(re.compile("Best on screen1Pat.*85"))
    assert champions(run, export(page)) == ["Ana"]
    page.select_option("#day", "all")
    expect(page.locator("#champion")).to_contain_text(f"{CY[0]}65 points")
    assert_accessible(page)


def test_a_bad_file_changes_nothing_and_says_why(visit, run):
    north = phone(visit, VENUES[0], ANA, BEN)
    good = text_of(Path(export(phone(visit, VENUES[1], CY, DI))))
    before = saved(north)
    for content, reason in [
        (b"\x89PNG\r\n\x1a\n\x00", "not an export"),
        (b"", "not an export"),
        (good.replace("MDP-7T6", "AAA-AAA").encode(), "rules code AAA-AAA"),
        (good.rstrip()[:-25].encode(), "Line 4 is cut short"),
        (good.splitlines()[0].encode(), "Line 1 is cut short"),
        (cut := "\n".join(good.splitlines()[:2]).encode(), "Line 2 is cut short"),
        (good.replace(",135,", ',"Run",').encode(), "no heading “135”"),
        (good.lstrip("\ufeff").encode("cp1252"), "Another program"),
        (good.replace(",", ";").encode(), "Another program"),
        (good.replace("Export id", "Id").encode(), "Another program"),
        ((good + good).encode(), "Line 5 is cut short or was changed"),
        (good.encode() * 20_000, "limit of 5 MB"),
    ]:
        Path("bad.csv").write_bytes(content)
        import_file(north, "bad.csv")
        expect(north.locator("dialog[open]")).to_contain_text(reason)
        press(north, "Close")
        assert saved(north) == before
    assert "cut short" in run("check", "odzee", write("cut.csv", cut)).err


def test_an_export_without_ids_is_taken_in_once(visit):
    page = visit("odzee", "standings")
    write(
        "old.csv", "Game,Player,1s,3s,5s,135,Odzee,Total,Rules code\n1,Ana,3,9,15,15,17,59,MDP-7T6"
    )
    imported(page, "old.csv", added=1)
    imported(page, "old.csv")
    expect(page.locator("#champion")).to_contain_text("Ana59 points")


def test_a_game_with_columns_survives_the_trip(visit):
    page = start(visit("dizee-triple", reduced_motion="reduce"))
    page.evaluate(
        """() => { for (let turn = 0; turn < 78; turn += 1) {
          for (const selector of ["#roll", ".take"]) document.querySelector(selector).click();
        } }"""
    )
    go(page, "Standings")
    other = visit("dizee-triple", "standings")
    imported(other, export(page), added=1)
    assert other.inner_text(".game .places") == page.inner_text(".game .places")
    imported(page, export(other))


def test_export_goes_through_the_share_sheet_where_there_is_one(visit):
    sheet = "navigator.canShare = () => true; navigator.share = async (data) => { shared = data; };"
    page = visit("odzee", before=sheet, venues=VENUES[:1])
    finish(page, ANA)
    press(page, "Export")
    assert '1,"Ana",3,9,15,15,17,59' in page.evaluate("shared.files[0].text()")
    expect(page.locator("#download")).to_be_visible()


def test_export_downloads_where_there_is_nothing_to_share_with(visit):
    refusal = "async () => { throw new DOMException('', 'AbortError'); }"
    page = visit("odzee", before=f"navigator.canShare = () => true; navigator.share = {refusal};")
    finish(page, ANA)
    assert '"Ana"' in text_of(Path(export(page)))


def test_an_unranked_card_that_could_be_best_leaves_the_champion_open(visit):
    page = visit("odzee")
    finish(page, ANA, ["Ben", 2, 4, 25, 0, 21, ""])
    expect(page.locator("#champion")).to_contain_text("not final")
    expect(page.locator("#champion")).to_contain_text("Game 1: Ask Ben what was scored in 3s.")


def test_two_best_cards_with_one_name_are_a_tie_of_two_cards(visit):
    page = visit("odzee")
    for _ in range(2):
        finish(page, ANA, BEN)
    expect(page.locator("#champion")).to_contain_text("ChampionsAna (Game 1) and Ana (Game 2)59")


def test_enter_saves_the_venue_and_no_message_covers_the_champion(visit):
    finish(page := visit("odzee", size=(320, 568)), ANA, BEN)
    champion, message = (page.locator(part).bounding_box() for part in ("#champion", "#toast"))
    assert message["y"] > champion["y"] + champion["height"]
    page.click("#venue")
    page.keyboard.type("The Pier\n")
    expect(page.locator("#venue")).to_have_text("Venue: The Pier")
    expect(page.locator("dialog")).to_be_hidden()


def test_an_unranked_card_whose_worst_total_is_best_wins_once_it_is_finished(visit):
    page = visit("odzee")
    type_card(page, 1, *DI[:-1], "")
    type_card(page, 2, "Ben", 2, "", 25, 15, 20)
    expect(page.locator("#outcome")).to_contain_text("Ahead so far")
    finish(page, [*DI[:-1], ""], ["Ben", 2, 4, 25, 15, 20, ""])
    expect(page.locator("#champion")).to_contain_text("ChampionBenat least 62 points")
    expect(page.locator(".game")).to_contain_text("Ben wins with at least 62.")
    assert "66" not in page.inner_text("#standings-screen")


def test_a_cleared_rehearsal_does_not_come_back_from_another_phone(visit):
    north, south = phone(visit, VENUES[0], CY, DI), phone(visit, VENUES[1], ANA, BEN)
    imported(south, export(north), added=1)
    for _ in range(2):
        press(north, "Clear all")
    imported(north, export(south), added=1)
    imported(south, export(north), removed=1)
    for page in north, south:
        expect(page.locator("#champion")).to_contain_text("ChampionAna")


def test_a_leftover_pad_is_asked_about_once_and_a_correction_changes_its_day(visit):
    page, other = visit("odzee", timezone_id="UTC"), visit("odzee", "standings")
    page.evaluate(CLOCK, "2020-07-25T19:00Z")
    finish(page, ANA, BEN)
    page.evaluate(CLOCK, "2020-07-26T09:00Z")
    finish(page, DI, BEN)
    press(page, "Yes, Sat, Jul 25")
    finish(page, CY, DI)
    assert [game["date"] for game in saved(page)["games"]] == ["2020-07-25"] * 3
    page.evaluate(CLOCK, "2020-07-26T19:00Z")
    finish(page, BEN, DI)
    press(page, "No, it is today’s")
    expect(page.locator("#champion")).to_contain_text("ChampionBen")
    imported(other, export(page), added=4)

    press(page, "Correct: Game 1")
    assert_accessible(page)
    page.get_by_label("Day").first.fill("2020-07-25")
    press(page, "Save")
    assert [game["number"] for game in saved(page)["games"]] == [1, 2, 3, 4]
    imported(other, export(page), changed=1)
    expect(other.locator("#champion")).to_contain_text(f"Champion{CY[0]}")


@pytest.mark.parametrize("event_date", [None, "July 25"])
def test_the_command_asks_about_a_later_day_with_fewer_games(visit, run, event_date):
    page = visit("odzee", timezone_id="UTC", venues=VENUES[:1])
    page.evaluate(CLOCK, "2020-07-25T19:00Z")
    finish(page, ANA, BEN)
    finish(page, BEN, DI)
    page.evaluate(CLOCK, "2020-08-01T09:00Z")
    finish(page, CY, DI)
    arguments = [export(page), export(page)]
    if event_date:
        arguments += ["--event", event(date=event_date, chapters=[{"ruleset": "odzee"}])]
    report = run("check", "odzee", *arguments, "--json").json
    [doubt] = report["doubts"]
    assert report["champion_open"]
    reached = {
        answer["label"].split(",")[0]: champions(run, *arguments, *answer["flags"])
        for answer in doubt["answers"]
    }
    assert reached == {
        "Count both days": [CY[0]],
        "Keep only July 25": ["Ana"],
        "Keep only August 1": [CY[0]],
    }
