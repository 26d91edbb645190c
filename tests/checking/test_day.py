"""The champion, what the verdict rests on, and the players."""

import csv
import re
import shlex
import sys
from pathlib import Path

import openpyxl
import pytest

from tests.support.files import event, game_of, ruleset, write

HEAD = "Game,Player,1s,3s,5s,135,Odzee,Total\n"


@pytest.fixture
def day():
    venues = [{"name": "North Hall", "pads": 2}, {"name": "The Salty Dog", "pads": 2}]
    fair = event(
        venues=venues,
        date="July 25",
    )
    north = write(
        "north cards.csv",
        f"{HEAD}1,Ana,3,9,15,15,17,49\n1,Ben,1,3,5,0,9,18\n2,ana,1,3,5,0,9,18\n2,Ben,2,3,5,0,9,19",
    )
    others = write(
        "b.csv", f"Venue,{HEAD}salty dog,1,李明,3,9,15,15,19,61\nSalty,1,Ben,2,6,20,15,13,56"
    )
    return "check", "odzee", north, others, "--event", fair


def test_the_champion_and_each_players_day(run, day):
    result = run(*day, "--json").json
    assert [[*player.values()] for player in result["players"]] == [
        ["李明", "The Salty Dog", 1, 1, 61, 61, 61],
        ["Ana", "North Hall", 2, 1, 59, 38.5, 77],
        ["Ben", "The Salty Dog", 1, 0, 56, 56, 56],
        ["Ben", "North Hall", 2, 1, 19, 18.5, 37],
    ]
    assert (result["champions"], result["champion_open"], result["doubts"]) == ([4], False, [])
    assert [game["venue"] for game in result["standings"]] == ["North Hall"] * 2 + ["The Salty Dog"]
    assert run(*day).out.startswith("Champion: 李明 (The Salty Dog), with 61")


@pytest.mark.parametrize(("scores", "is_open"), [("3,9,99,15,17", True), ("1,3,7,0,9", False)])
def test_an_unranked_card_that_could_be_the_best_leaves_the_champion_open(run, scores, is_open):
    cards = write("a.csv", f"{HEAD}1,Ana,3,9,15,15,17\n2,Ben,{scores}")
    assert run("check", "odzee", cards, "--json").json["champion_open"] == is_open
    assert run("check", "odzee", cards).out.startswith("The champion is open") == is_open


@pytest.mark.parametrize(("date", "kind"), [("2026-07-25", "screen"), ("2026-07-24", "paper")])
def test_the_standings_are_written_when_only_cards_that_do_not_count_can_be_ranked(run, date, kind):
    code = game_of("odzee").code
    export = write(
        "phone.csv",
        f"{HEAD.strip()},Date,Export id,Export phone,Export version,Export kind,Rules code\n"
        f"1,Ana,3,9,15,15,17,59,{date},g1,p1,p1.1,{kind},{code}\n"
        f"2,Ben,3,9,99,15,17,,2026-07-25,g2,p1,p1.2,paper,{code}\n"
        f",,,,,,,,,,p1,lines.2,end,{code}\n",
    )
    assert run("check", "odzee", export, "-o", "wall.csv").code == 1
    with Path("wall.csv").open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["Player"], row["Rank"]) for row in rows] == [("Ana", "1"), ("Ben", "")]


def test_the_tables(run, day):
    for kind in ("csv", "xlsx"):
        run(*day, "-o", f"wall.{kind}")
    first, *_ = csv.DictReader(Path("wall.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [*first.items()][:6] == [
        *[("Venue", "North Hall"), ("Game", "Game 1"), ("Rank", "1"), ("Player", "Ana")],
        *[("Total", "59"), ("Day rank", "2")],
    ]
    book = openpyxl.load_workbook("wall.xlsx")
    assert book.sheetnames[:2] == ["Standings", "Best scores"]
    assert [cell.value for cell in book["Findings and doubts"]["D"]][1:] == ["Ana"]


def test_no_tie_and_no_game_is_cut_off(run):
    lines = "".join(f"{n // 7},P{n},3,9,15,15,17\n" for n in range(70))
    cards = write("a.csv", HEAD + lines)
    assert len(run("check", "odzee", cards, "--json").json["best"]) == 70
    champions, standings = run("check", "odzee", cards).out.split("Standings")
    assert ("P69" in champions, len(re.findall(r"P\d+", standings))) == (True, 63)


def test_the_standings_name_venues_and_the_findings_name_files(run):
    for name, venue in (("a.csv", "North"), ("b.csv", "South")):
        write(name, f"Venue,{HEAD}{venue},1,{venue}er,3,9,15,15,17,49\n,,Al,1,3,5,0,9")
    findings, _, standings = run("check", "odzee", "a.csv", "b.csv").out.partition("Standings")
    assert ("b.csv" in findings, "b.csv" in standings, "South," in standings) == (True, False, True)


def test_a_blank_is_no_zero_where_zero_is_impossible(run):
    game = ruleset(
        categories=[
            {"name": "Ones", "score": {"sum": [1]}},
            {"name": "Chance", "score": {"sum": "all"}},
        ]
    )
    cards = write("a.csv", "Player,Ones,Chance,Total\nAna,3,,3\nBen,,20,20\n")
    assert [card["rank"] for card in run("check", game, cards, "--json").json["cards"]] == [None, 1]


def test_the_verdict_says_what_it_rests_on(run):
    write("a.csv", f"{HEAD}1,Ana,3,9,15,15,17\n1,Ben,1,3,5,0,9\n1,Zed,5,9,15,15,21")
    write("b.csv", f"{HEAD}1,Cy,1,3,5,0,9\n1,Di,2,3,5,0,9")
    flags = "--skip", "a.csv, row 4", "--set", "a.csv, C3=2"
    verdict = run("check", "odzee", "a.csv", "b.csv", *flags, "-o", "a.xlsx").out.split("\n\n")[0]
    rows = openpyxl.load_workbook("a.xlsx")["Verdict"].values
    for text in verdict, " ".join(cell for _, cell in rows):
        assert "The whole game (Game 1): Ana 59 and Ben 19." in text
        assert "2 cards from a.csv" in text
        assert "Left out a.csv" in text
        assert 'C3 to "2". In the file it says "1".' in text


def test_the_grounds_of_many_files_stay_short(run):
    files = [
        write(f"{n}.csv", f"{HEAD}1,A{n},1,3,5,0,9\n1,B{n},{2 + (n == 0)},3,5,0,9")
        for n in range(40)
    ]
    assert "66 cards from 33 other files" in run("check", "odzee", *files).out


def test_two_top_cards_with_one_name_are_a_tie(run):
    games = "".join(f"{n},Ana,3,9,15,15,17\n{n},Ben,1,3,5,0,{n + 8}\n" for n in (1, 2))
    out = run("check", "odzee", write("a.csv", HEAD + games)).out
    assert out.startswith("Champions: Ana (Game 1) and Ana (Game 2), with 59")
    assert "may be those of different people" in out


def test_an_uncertain_champion_has_at_least_the_worst_total(run):
    cards = write("a.csv", f"{HEAD}1,Ana,7,12,20,15,21\n1,Ben,1,3,5,0,9")
    out = run("check", "odzee", cards, "-o", "a.xlsx").out
    assert out.startswith("Champion: Ana, with at least 68,")
    assert "Ana 68 to" in out
    assert openpyxl.load_workbook("a.xlsx")["Standings"]["E2"].value == "at least 68"


@pytest.mark.parametrize(
    ("rank_by", "verdict", "first_row"),
    [
        ("total", "Ana, with 95, the best sum of totals.", (1, "Ana", 3, 1, 95)),
        ("wins", "Ben, with 2 wins and a sum of 57, the most games won.", (1, "Ben", 3, 2, 57)),
    ],
)
def test_the_verdict_follows_the_way_to_rank(run, rank_by, verdict, first_row):
    lines = "1,Ana,3,9,15,15,17\n1,Ben,2,3,5,0,9\n2,Ana,1,3,5,0,9\n2,Ben,2,3,5,0,9\n"
    cards = write("a.csv", f"{HEAD}{lines}3,Ana,1,3,5,0,9\n3,Ben,2,3,5,0,9")
    for _ in range(2):  # The second run replaces the first one's workbook.
        ran = run("check", "odzee", cards, "--rank-by", rank_by, "-o", "a.xlsx")
        assert ran.out.startswith(f"Champion: {verdict}")
    assert list(openpyxl.load_workbook("a.xlsx")["Players"].values)[1][:5] == first_row


def test_a_workbook_of_an_earlier_release_is_replaced(run, day):
    run(*day, "-o", "wall.xlsx")
    book = openpyxl.load_workbook("wall.xlsx")
    del book["Verdict"]
    book.save("wall.xlsx")
    assert "Wrote the standings" in run(*day, "-o", "wall.xlsx").out


def test_a_finding_names_its_venue_once(run, day):
    assert "\nAna, north cards.csv, Game 1\n" in run(*day).out


def test_a_doubt_that_holds_up_the_champion_follows_the_verdict(run, monkeypatch):
    cards = write("a.csv", f"{HEAD}1,Ana,3,9,15,15,17,49\n1,Ben,1,3,5,0,9\nLast year Cy had 63")
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    verdict, doubt, *_ = run("check", "odzee", cards).out.split("\n\n")
    assert doubt.startswith("Doubt at a.csv, cell A4:")
    assert '\n      --skip "cell A4"' in doubt or '\n      --accept "cell A4"' in doubt
    prose = [line for line in f"{verdict}\n{doubt}".splitlines() if "--" not in line]
    assert max(map(len, prose)) <= 80


def test_only_what_could_say_something_is_quoted_under_the_verdict(run):
    lines = "1,Ana,3,9,15,15,17,59,1,ANA,2025,*\n1,Ben,1,3,5,0,9,18,2,Ben,2025,*"
    cards = write("a.csv", f"{HEAD.strip()},Place,Signed,Year,Paid\n{lines}")
    assert 'Also written there: "2025", "*".' in " ".join(run("check", "odzee", cards).out.split())


def test_long_flags_fit_the_terminal_and_can_still_be_pasted(run, monkeypatch):
    cards = write("a.csv", f"{HEAD}1,Ana,3,9,15,15,17\n1,Cy,?,?,?,?,?")
    flags = run("check", "odzee", cards, "--json").json["doubts"][0]["answers"][0]["flags"]
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    out = run("check", "odzee", cards).out
    assert max(len(line) for line in out.splitlines() if "--set" in line) <= 80
    pasted = next(line for line in re.sub(r"[\\`]\n", "", out).splitlines() if "--set" in line)
    assert (shlex.split(pasted), len(flags)) == (flags, 10)


def test_a_league_that_is_open_says_so_beside_its_leaders_cards(run):
    rows = [
        *("1,Ana,3,9,15,15,17", "1,Ben,2,6,15,15,13"),
        *("2,Ana,1,3,5,0,1", "2,Ben,2,6,20,15,13", "2,Cy,5,15,25,15,", "1,Cy,1,3,10,15,5"),
    ]
    cards = write("league.csv", "\n".join(["Game,Player,1s,3s,5s,135,Odzee", *rows]))
    run("check", "odzee", cards, "--rank-by", "total", "-o", "out.csv")
    lines = Path("out.csv").read_text("utf-8-sig").splitlines()
    # Ben has 107 and Ana 69, and Cy has from 94 to 119.
    assert [",Ben," in line for line in lines if "champion is open" in line] == [True, True]
