"""What Check the cards keeps, and when a decision applies."""

import json
import re
from pathlib import Path

import pytest

from generator import ScorepadError
from tests.support.card_desk import ANA, BEN, BEN_IS_UNREADABLE, CY, DI, HEADINGS, ZED_IS_VOID, Tab
from tests.support.files import edited, event, text_of, write

AT_EVENT = {"event": "event.yaml"}
VENUES = [{"name": "North Hall", "pads": 2}, {"name": "Old Mill", "pads": 2}]


def without_zed(**choice):
    tab = Tab(**choice).add("a.csv", ZED_IS_VOID).answer('Leave out the card of "Zed"')
    assert "Champion: Ana, with 59" in tab.words
    return tab


def record():
    [path] = Path(".scorepad/cards").glob("*/desk.json")
    return path


def test_each_game_and_event_has_a_desk_of_its_own():
    event()
    without_zed()
    assert Tab(**AT_EVENT).view["files"] == Tab("rulesets/yacht.yaml").view["files"] == []
    assert "Champion: Ana, with 59" in Tab().words


def test_a_desk_follows_a_shipped_game_to_the_users_own_copy():
    without_zed()
    Path("rulesets").mkdir()
    edited("odzee", ("name: Odzee", "name: Our Odzee")).rename("rulesets/odzee.yaml")
    assert Tab().words.startswith("Our Odzee")
    assert "Champion: Ana, with 59" in Tab().words


def test_a_desk_follows_a_game_that_its_event_gets_a_copy_of():
    event()
    tab = without_zed(**AT_EVENT)
    Path("own").mkdir()
    edited("odzee", ("name: Odzee", "name: Our Odzee")).rename("own/odzee.yaml")
    event(chapters=[{"ruleset": "own/odzee.yaml"}])
    assert tab.look().words.startswith("Our Odzee")
    assert "Champion: Ana, with 59" in tab.words


def test_a_decision_stays_with_its_own_file_when_another_is_added():
    tab = without_zed().add("b.csv", HEADINGS + DI + BEN.replace("Ben", "Ed") + CY)
    assert "Champion: Cy, with 63" in tab.words  # Cy stands in Zed's row.
    assert "2 cards from a.csv and 3 cards from b.csv" in tab.words


@pytest.mark.parametrize(
    ("newer", "carries_over"),
    [
        (ZED_IS_VOID + DI, True),
        (ZED_IS_VOID.replace("Ben,2", "Ben,1"), True),
        (ZED_IS_VOID.replace("\n", "\r\n").replace(",", ";"), True),
        (ZED_IS_VOID.replace(BEN, BEN + CY), True),
        (ZED_IS_VOID.replace(ANA, ""), True),
        (ZED_IS_VOID.replace("Zed,5", "Zed,4"), False),
        (ZED_IS_VOID.replace("VOID - a mistake", "Checked twice"), False),
        (ZED_IS_VOID.replace("Player", "Name"), False),
    ],
)
def test_a_decision_carries_over_to_a_newer_file_only_where_its_cells_did(newer, carries_over):
    tab = without_zed().add("A.csv", newer)
    assert tab.asked == {"likeness": "name", "alikeName": "a.csv"}
    tab.add("A.csv", newer, if_alike="replace")
    assert len(tab.view["decisions"]) == len(list(record().parent.glob("*.csv"))) == 1
    assert ("Left out a.csv" in tab.words) == carries_over
    lapsed = ["In the newer a.csv, its rows have changed or cannot be found."]
    assert tab.unused == ([] if carries_over else lapsed)


def test_a_correction_does_not_pass_to_the_player_who_now_stands_in_that_column():
    rows = "1s,3,3\n3s,9,9\n5s,15,15\n135,15,15\nOdzee,17,17\n"
    tab = Tab().add("a.csv", f"Category,Ana,Ben\n{rows}").correct("a.csv", "C2", "4")
    assert "Champion: Ben, with 60" in tab.words
    tab.add("a.csv", f"Category,Ben,Ana\n{rows}", if_alike="replace")
    assert "with 59" in tab.words
    assert len(tab.unused) == 1


def test_a_correction_does_not_pass_to_a_twin_of_its_row():
    tab = Tab("rulesets/ten-thousand.yaml").add("a.csv", "Bo,Cy\n500,0\n500,0\n9000,0\n")
    assert "Champion: Bo, with 10050" in tab.correct("a.csv", "A3", "550").words
    tab.add("a.csv", "Bo,Cy\n600,0\n500,0\n500,0\n9000,0\n", if_alike="replace")
    assert tab.unused == ["In the newer a.csv, its row cannot be told from another."]
    assert "Champion: Bo, with 10600" in tab.answer("Drop that correction").words


def test_a_correction_stays_with_twin_rows_when_only_later_rows_are_added():
    tab = Tab("rulesets/ten-thousand.yaml").add("a.csv", "Bo,Cy\n500,0\n500,0\n")
    tab.correct("a.csv", "A3", "550")
    tab.add("a.csv", "Bo,Cy\n500,0\n500,0\n9000,0\n", if_alike="replace")
    assert "Champion: Bo, with 10050" in tab.words


@pytest.mark.parametrize(
    ("newer", "cell"),
    [(DI + ANA + BEN, "F4"), (BEN + DI + ANA, "F2"), (ANA + DI + "\n" + BEN, "F5")],
)
def test_a_correction_follows_its_row(newer, cell):
    tab = Tab().add("a.csv", HEADINGS + ANA + BEN).correct("a.csv", "E3", "15")
    tab.correct("a.csv", "F3", "17").add("a.csv", HEADINGS + newer, if_alike="replace")
    assert "Champion: Ben, with 60" in tab.words
    assert tab.view["decisions"][1]["about"] == f"a.csv, cell {cell}"


def test_a_correction_follows_its_game_below_another_but_never_passes_to_it():
    rows = "1s,3,3\n3s,9,9\n5s,15,15\n135,15,15\nOdzee,17,17\n"
    game = f"Category,Ana,Ben\n{rows}"
    tab = Tab().add("a.csv", game).correct("a.csv", "C2", "4")
    tab.add("a.csv", f"Category,Cy,Di\n{rows}\n{game}", if_alike="replace")
    assert (tab.view["decisions"][0]["about"], tab.unused) == ("a.csv, cell C9", [])
    tab.add("a.csv", f"{game.replace('1s,3,3', '1s,3,2')}\n{game}", if_alike="replace")
    assert len(tab.unused) == 1


@pytest.mark.parametrize("name", ["a.csv", "b.csv"])
def test_a_lapsed_correction_holds_up_the_results_until_it_is_made_again(name):
    tab = Tab().add("a.csv", f"{HEADINGS}{ANA}Ben,2,6,20,0,17\n").correct("a.csv", "E3", "15")
    tab.remove("a.csv").add(name, f"{HEADINGS}{DI}{ANA}Ben,3,6,20,0,17\n")
    assert "The champion is open" in tab.words
    with pytest.raises(ScorepadError, match="your earlier correction"):
        tab.desks.send_results_file(tab.choice, "poster")
    assert "Champion: Ben, with 61" in tab.correct(name, "E4", "15").words
    assert (tab.unused, tab.view["hasResults"]) == ([], True)


def test_an_added_card_does_not_cover_rows_that_a_newer_file_has():
    text = f"{HEADINGS}{ANA}{BEN}Last year Cy had 63\n"
    tab = Tab().add("a.csv", text).answer("Add the missing card", "Cy", "4", "12", "15", "15", "17")
    assert "Champion: Cy, with 63" in tab.words
    tab.add("a.csv", text + DI + DI.replace("Di", "Ed"), if_alike="replace")
    assert "Counted 4 cards" in tab.words
    assert len(tab.unused) == 1


def test_both_files_of_one_name_can_be_checked_and_a_copy_is_asked_about():
    tab = without_zed().add("a.csv", HEADINGS + CY + DI, if_alike="add")
    assert (tab.view["files"], tab.unused) == (["a.csv", "a (2).csv"], [])
    assert tab.add("again.csv", ZED_IS_VOID).asked == {"likeness": "contents", "alikeName": "a.csv"}


def test_a_choice_between_two_versions_lapses_with_the_one_that_was_kept():
    newer = HEADINGS + ANA + BEN.replace("Ben,2", "Ben,3")
    tab = Tab().add("a.csv", HEADINGS + ANA + BEN).add("b.csv", newer)
    tab.answer("Keep the scores in b.csv").remove("b.csv")
    assert tab.unused == ["b.csv has been removed."]
    assert "Counted 2 cards from a.csv" in tab.words
    assert tab.add("b.csv", newer).unused == []


def test_a_blank_sheet_is_asked_about_again_without_the_file_that_answered_for_it():
    tab = Tab().add("a.csv", HEADINGS + ANA + BEN).add("blank.csv", HEADINGS)
    tab.add("c.csv", HEADINGS + CY + DI, answer=tab.button("Add a file")["data-answer"])
    assert "Champion: Cy, with 63" in tab.words
    assert "The champion is open" in tab.remove("c.csv").words


def test_a_file_that_names_no_venue_can_be_given_the_missing_one():
    event(venues=VENUES)
    tab = Tab(**AT_EVENT).add("north.csv", HEADINGS + ANA + BEN).add("Book.csv", HEADINGS + DI)
    assert "No card is from Old Mill" in tab.words
    tab.answer("Count the cards in Book.csv as from Old Mill")
    assert "Champion: Ana (North Hall), with 59" in tab.words

    tab.add("Book (2).csv", HEADINGS + CY).remove("Book.csv")
    assert "No card is from Old Mill" in tab.words
    assert tab.unused == ["Book.csv has been removed."]


def test_a_blank_that_is_accepted_as_zero_is_ranked():
    tab = Tab().add("a.csv", HEADINGS + ANA + "Cy,4,12,15,,17\n").answer("Count 135 as 0")
    assert "Champion: Ana, with 59" in tab.words
    assert tab.correct("a.csv", "E3", "15").unused == ["That question does not come up now."]


def test_accepting_one_question_does_not_answer_another_at_that_place():
    event(venues=VENUES[:1])
    head = f"Venue,Game,{HEADINGS}"
    tab = Tab(**AT_EVENT).add("b.csv", f"{head}Attic,1,{ANA}Attic,1,{BEN}")
    tab.answer('Keep "Attic"')
    tab.add("a.csv", f"{head}Attic,1,{ANA}Attic,1,{BEN.replace('Ben,2', 'Ben,3')}")
    earlier = text_of(record())
    stored = json.loads(earlier)
    stored["files"].reverse()  # The later file is the one that is asked about.
    write(record(), json.dumps(stored))
    assert "b.csv, row 2" in tab.look().words
    assert "Is one a correction of the other?" in tab.words


def test_a_heading_that_matches_nothing_is_never_listed_as_decided():
    odd = HEADINGS.replace("Odzee", "Wild") + ANA + BEN
    tab = Tab().add("a.csv", odd)
    with pytest.raises(ScorepadError, match='is called "Wlid"'):
        tab.map("Wlid", "Odzee")
    assert tab.look().view["decisions"] == []
    assert "Champion: Ana" in tab.answer('Read "Wild" as Odzee').words
    with pytest.raises(ScorepadError, match='is called "Extra"'):
        tab.map("Extra", "")
    tab.add("a.csv", HEADINGS + ANA + BEN, if_alike="replace")
    assert tab.unused == ['No heading or venue in the files is called "Wild".']


def test_a_heading_that_is_mapped_by_its_cell_is_that_files_alone():
    twins = f"{HEADINGS.strip()},Odzee\n{ANA.strip()},9\n{BEN.strip()},9\n"
    tab = Tab().add("a.csv", twins).answer('Leave out "Odzee" (cell G1)')
    tab.add("b.csv", f"Game,{HEADINGS}2,{CY}2,{DI}")  # Here G1 heads the true Odzee.
    assert "Champion: Cy, with 63" in tab.words
    with pytest.raises(ScorepadError, match="Each file and worksheet has a cell G1"):
        tab.map("g1", "Total")


def test_editing_the_event_loses_nothing():
    event(venues=VENUES)
    cards = f"Venue,{HEADINGS}Attic,{ANA}Attic,{BEN}"
    tab = Tab(**AT_EVENT).add("a.csv", cards).answer('Read "Attic" as North Hall')
    assert "Champion: Ana" in tab.answer("Go on without any cards from Old Mill").words

    write("event.yaml", "name: [")
    assert tab.look().view["faultyFile"] == "event.yaml"
    assert (tab.view["files"], len(tab.view["decisions"])) == (["a.csv"], 2)

    event(venues=[{"name": "Great Barn", "pads": 2}])
    assert len(tab.look().unused) == 2
    assert tab.button('Read "Attic" as Great Barn')

    event(venues=VENUES, chapters=[{"ruleset": "odzee-five"}])
    assert "has no game with these rules" in tab.look().view["notices"][0]
    assert "Champion: Ana" in tab.words
    assert tab.desks.list_choices()["choices"][-1]["group"] == "Kept from before"
    moved = Tab("rulesets/odzee-five.yaml", **AT_EVENT)
    moved.desks.copy_desk(moved.choice, tab.choice)
    assert "Champion: Ana" in moved.look().words


def test_a_venues_spelling_that_no_file_has_no_longer_applies():
    event(venues=VENUES[:1])
    cards = f"Venue,{HEADINGS}Attic,{ANA}Attic,{BEN}"
    tab = Tab(**AT_EVENT).add("a.csv", cards).answer('Read "Attic" as North Hall')
    tab.add("a.csv", cards.replace("Attic", "North Hall"), if_alike="replace")
    assert tab.unused == ['No heading or venue in the files is called "Attic".']


def test_a_later_correction_overrules_an_earlier_until_it_is_undone():
    tab = Tab().add("a.csv", BEN_IS_UNREADABLE).correct("a.csv", "F3", "17")
    assert tab.view["decisions"][0]["words"] == 'Correct Ben\'s Odzee from "lots" to "17"'
    tab.correct("a.csv", "F3", "9")
    assert ("Champion: Ana" in tab.words, tab.unused) == (
        True,
        ["A later decision takes its place."],
    )
    assert "Champion: Ben, with 60" in tab.undo(1).words
    assert "The champion is open" in tab.undo(0).words


def test_a_correction_in_a_card_that_is_left_out_no_longer_applies():
    tab = Tab().add("a.csv", ZED_IS_VOID).correct("a.csv", "B4", "4")
    assert tab.answer("Leave out the card").unused == ["That cell has been left out."]


def test_a_tab_that_is_behind_changes_nothing_that_it_has_not_shown():
    first = Tab().add("a.csv", ZED_IS_VOID)
    second = Tab()
    first.answer("Leave out the card")
    with pytest.raises(ScorepadError, match="no longer open"):
        second.answer("Count the card")
    with pytest.raises(ScorepadError, match="nothing was cleared"):
        second.desks.clear_desk(second.choice, second.view["stamp"])
    assert len(second.correct("a.csv", "B2", "4").view["decisions"]) == 2
    first.add("a.csv", HEADINGS + CY + ANA, if_alike="replace")
    with pytest.raises(ScorepadError, match="changed in another tab"):
        second.correct("a.csv", "B2", "1")


def test_clearing_deletes_the_copies():
    tab = without_zed()
    view = tab.desks.clear_desk(tab.choice, tab.view["stamp"])
    assert view["files"] == view["decisions"] == tab.desks.list_choices()["inUse"] == []
    assert not any(b"Zed" in path.read_bytes() for path in record().parent.iterdir())


@pytest.mark.parametrize(("kept_share", "decisions"), [(0, 0), (0.45, 0), (0.8, 1), (None, 0)])
def test_a_damaged_record_is_left_alone_until_it_is_recovered(kept_share, decisions):
    tab = without_zed().correct("a.csv", "B2", "4")
    path = record()
    whole = path.read_bytes()
    damaged = b"" if kept_share is None else whole[: int(len(whole) * kept_share)] + b"\0" * 9
    path.unlink() if kept_share is None else path.write_bytes(damaged)
    assert tab.look().view["damage"]["canRecover"]
    with pytest.raises(ScorepadError, match="Nothing has been deleted"):
        tab.add("b.csv", HEADINGS + CY)
    view = tab.desks.recover(tab.choice)
    assert (view["files"], len(view["decisions"])) == (["a.csv"], decisions)
    [kept] = path.parent.glob("damaged-*")
    assert (kept.read_bytes(), kept.name in view["notices"][0]) == (damaged, True)


def test_a_newer_releases_record_is_not_touched():
    tab = without_zed()
    newer = text_of(record()).replace('"version": 1', '"version": 2')
    write(record(), newer)
    assert tab.look().view["damage"]["canRecover"] is False
    with pytest.raises(ScorepadError, match="newer Scorepad"):
        tab.desks.recover(tab.choice)
    assert text_of(record()) == newer


def test_a_damaged_copy_is_not_checked_and_can_be_added_again():
    tab = without_zed()
    [copy] = record().parent.glob("*.csv")
    write(copy, HEADINGS + BEN)
    assert "copy of a.csv is damaged" in tab.look().words
    assert "Champion: Ana" in tab.add("a.csv", ZED_IS_VOID).words


@pytest.mark.parametrize("name", ["../../up.csv", "B2=15, row 3 [x].csv", "Зал\n1", "x" * 400])
def test_any_name_will_do_for_a_file(name):
    tab = Tab().add("a.csv", HEADINGS + BEN + DI).add(name, BEN_IS_UNREADABLE.replace("Ben", "Bo"))
    assert "Champion: Bo, with 60" in tab.correct(tab.view["files"][1], "F3", "17").words
    assert [path.name for path in Path().iterdir()] == [".scorepad"]


def test_another_games_file_is_set_aside():
    event(chapters=[{"ruleset": "odzee"}, {"ruleset": "ten-thousand"}])
    for game, champion, aside in ("odzee", "Ana", "b.csv"), ("ten-thousand", "Bo", "a.csv"):
        tab = Tab(f"rulesets/{game}.yaml", **AT_EVENT).add("a.csv", HEADINGS + ANA)
        tab.add("b.csv", "Round,Bo,Cy\n1,6000,500\n2,4000,0")
        assert f"Champion: {champion}" in tab.words
        assert f"{aside} has cards of" in tab.words


_REMARKS = "".join(f",Remark {letter}" for letter in "abcdefghijklmn")


@pytest.mark.parametrize(
    ("game", "data", "shown"),
    [
        ("odzee", f"Player,One,Tres,Cinq,Mix,Wild\n{ANA}", "Which heading stands for"),
        ("odzee", f"{HEADINGS.strip()},Odzee\n{ANA.strip()},9", "Which one is something else?"),
        (
            "ten-thousand",
            "Player,Round 1,Round 2,Rnud 3\nAna,500,600,700",
            "one more round. Is it?",
        ),
        ("yacht", HEADINGS + ANA, "choose that game"),
        ("odzee", b"\x89PNG\r\n", "open it from the kit"),
        ("odzee", f"{HEADINGS.strip()}{_REMARKS}\n{ANA.strip()}{',fine' * 14}", "more notes"),
    ],
)
def test_no_refusal_or_note_speaks_of_the_terminal(game, data, shown):
    words = Tab(f"rulesets/{game}.yaml").add("a.csv", data).words
    assert shown in words
    assert not re.search(r"--|-o |scorepad [a-z]+", words)
