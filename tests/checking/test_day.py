"""The champion, the players and the poster."""

import csv
import re
from pathlib import Path

import openpyxl
import pytest

from tests.support import pdfs
from tests.support.files import FAIR, event, game_of, ruleset, write

HEAD = "Game,Player,1s,3s,5s,135,Odzee,Total\n"


@pytest.fixture
def day():
    venues = [{"name": "North Hall", "pads": 2}, {"name": "The Salty Dog", "pads": 2}]
    fair = event(
        venues=venues,
        date="July 25",
        print={"paper": "a4", "theme": "mono"},
        labels={"champion": "Star"},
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
        ["李明", "The Salty Dog", 1, 1, 61, 61],
        ["Ana", "North Hall", 2, 1, 59, 38.5],
        ["Ben", "The Salty Dog", 1, 0, 56, 56],
        ["Ben", "North Hall", 2, 1, 19, 18.5],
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


def test_the_poster(run, day):
    assert run(*day, "-o", "wall.pdf").code == 1
    [text] = pdfs.page_texts("wall.pdf")
    assert re.search("Fair · July 25.*Star LiMing The Salty Dog 61.*North Hall.*Ana 2 1 59", text)
    assert not re.search("csv|corrected|49|ranked", text)
    assert (round(pdfs.pages("wall.pdf")[0].width), pdfs.color_operators("wall.pdf")) == (
        595,
        set(),
    )
    assert pdfs.print_faults("wall.pdf") == []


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
    champions, standings = run("check", "odzee", cards, "-o", "a.pdf").out.split("Standings")
    assert ("P69" in champions, len(re.findall(r"P\d+", standings))) == (True, 63)
    assert pdfs.all_text("a.pdf").count("P69") == 3


def test_the_standings_name_venues_and_the_findings_name_files(run):
    for name, venue in (("a.csv", "North"), ("b.csv", "South")):
        write(name, f"Venue,{HEAD}{venue},1,{venue}er,3,9,15,15,17,49\n,,Al,1,3,5,0,9")
    findings, _, standings = run("check", "odzee", "a.csv", "b.csv").out.partition("Standings")
    assert ("b.csv" in findings, "b.csv" in standings, "South," in standings) == (True, False, True)


def test_a_poster_has_the_events_logo(run):
    cards = write("a.csv", HEAD + "1,Ana,3,9,15,15,17\n")
    logo = str(FAIR.with_name("logo.png"))
    assert run("check", "odzee", cards, "--event", event(logo=logo), "-o", "a.pdf").code == 0
    assert len(pdfs.pages("a.pdf")[0].images) == 1


def test_a_blank_is_no_zero_where_zero_is_impossible(run):
    game = ruleset(
        categories=[
            {"name": "Ones", "score": {"sum": [1]}},
            {"name": "Chance", "score": {"sum": "all"}},
        ]
    )
    cards = write("a.csv", "Player,Ones,Chance,Total\nAna,3,,3\nBen,,20,20\n")
    assert [card["rank"] for card in run("check", game, cards, "--json").json["cards"]] == [None, 1]
