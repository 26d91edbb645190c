"""What no layout may hide. Ana has 59, Ben 51, Cy 63, Di 56 and Zed 70."""

import csv
import re
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
import xlwt
from openpyxl.styles import Font

import generator
from tests.support import pdfs
from tests.support.cards import brief, check
from tests.support.files import EXAMPLES, event, game_of, write

HEAD = "Game,Player,1s,3s,5s,135,Odzee,Total\n"
ANA, BEN = "Ana,3,9,15,15,17,59\n", "Ben,2,6,15,15,13,51\n"
CY, DI, ZED = "Cy,4,12,15,15,17,63\n", "Di,1,9,15,15,16,56\n", "Zed,4,12,20,15,19,70\n"
FIRST, SECOND = f"1,{ANA}1,{BEN}", f"2,{CY}2,{DI}"
PAD = "Player,Cy,Di\n1s,4,1\n3s,12,9\n5s,15,15\n135,15,15\nOdzee,17,16\nTotal,53,56\n"
BESIDE = f"Player,Cy,Di\n1s,4,1\n3s,12,9,,{HEAD}5s,15,15,,1,{ANA}135,15,15,,1,{BEN}Odzee,17,16"
UPPER = {"Ones": (3, 2), "Twos": (6, 4), "Threes": (9, 9), "Fours": (12, 12), "Fives": (15, 15)}
UPPER |= {"Sixes": (18, 12)}  # 63 and 54
LOWER = {"3K": (20, 22), "4K": (0, 24), "FH": (25, 25), "SS": (30, 30), "LS": (40, 40)}
LOWER |= {"Dizee": (0, 0), "Chance": (22, 23)}  # 137 and 164


def rows(boxes, *players):
    return "".join(f"{box},{','.join(str(n[p]) for p in players)}\n" for box, n in boxes.items())


def across(boxes):
    lines = [
        ["Name", *boxes],
        *([name, *(n[p] for n in boxes.values())] for p, name in enumerate("AB")),
    ]
    return "".join(",".join(map(str, line)) + "\n" for line in lines)


def book_of(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in csv.reader(text.splitlines()):
            sheet.append([int(cell) if cell.isdigit() else cell or None for cell in line])
    return book


def workbook(**sheets):
    book_of(**sheets).save("cards.xlsx")
    return "cards.xlsx"


def winners(report):
    return ["+".join(game.winners) for game in report.standings]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"{PAD}\n{HEAD}{FIRST}", ["Cy", "Ana"]),
        (f"{HEAD}{FIRST}{PAD}", ["Ana", "Cy"]),
        (BESIDE, ["Cy", "Ana"]),
        (f"{HEAD[:-1]},,{HEAD[5:]}1,{ANA[:-1]},,{BEN}2,{CY[:-1]},,{DI}", ["Ana", "Cy"]),
        (f"Home{HEAD[11:-1]},Away{HEAD[11:]}{ANA[:-1]},{BEN}{DI[:-1]},{CY}", ["Ana", "Cy"]),
        (f"{HEAD[:-1]},,Player,Total\n1,{ANA[:-1]},,Ana,59\n1,{BEN[:-1]},,Ben,51", ["Ana"]),
        (f"#{HEAD[4:]}1,{ANA}2,{BEN}3,{DI}", ["Ana"]),
        (f"{PAD}Position,1,2", ["Cy"]),
        (f"{HEAD}{FIRST}1,{ANA}", ["Ana"]),
        (f'{HEAD}="1",="Ana",="3",9,15,15,17,\u202d59\u202c\n1,{BEN}', ["Ana"]),
        (f"{HEAD}{FIRST}Best: 59 of 85. Call 206-555-0170 by 7:59 on 6/25", ["Ana"]),
    ],
)
def test_what_is_read_outright(text, expected):
    report = check("odzee", text)
    assert (winners(report), report.doubts, report.day.open_because) == (expected, [], "")
    slips = [finding.written for card in report.cards for finding in card.findings]
    assert slips == ([53] if PAD in text else [])


@pytest.mark.parametrize(
    "text",
    [
        f"Upper\n{across(UPPER)}\nLower\n{across(LOWER)}",
        f"Upper section,A,B\n{rows(UPPER, 0, 1)}Lower section,A,B\n{rows(LOWER, 0, 1)}",
        "".join(f"Name: {n}\n,Game 1\n{rows(UPPER | LOWER, p)}\n" for p, n in enumerate("AB")),
    ],
    ids=["a table for each section", "the names again", "a pad for each player"],
)
def test_one_game_in_several_places(text):
    report = check("dizee", text)
    assert (brief(report), report.doubts) == ([("A", 235, 1), ("B", 218, 2)], [])


def test_a_worksheet_for_each_player():
    sheets = {name: f",Game 1\n{rows(UPPER | LOWER, p)}" for p, name in enumerate(["Al", "Bo"])}
    report = generator.check(game_of("dizee"), workbook(**sheets))
    assert (brief(report), report.doubts) == ([("Al", 235, 1), ("Bo", 218, 2)], [])


def test_sums_under_other_words_are_judged():
    middle = "Pre-bonus total,63\nBonus for 63 or more,35\nTotal of upper,89\n"
    report = check(
        "dizee", f"Combination,Score\n{rows(UPPER, 0)}{middle}{rows(LOWER, 0)}Ergebnis,235"
    )
    assert [(f.written, f.expected) for f in report.cards[0].findings] == [(89, 98)]
    assert (report.cards[0].total, report.doubts) == (235, [])


def test_a_grand_total_on_a_line_of_its_own_and_a_dash_for_a_minus():
    lines = ["Player,Column,Drive,Bunker,Pitch,Long putt,Water,Total", "A,Front,–1,0,0,–3,–2,–6"]
    report = check(EXAMPLES[2], "\n".join([*lines, ",Back,2,2,0,–6,–2,–4", "Grand total,,,,,,,10"]))
    [finding] = report.cards[0].findings
    assert (finding.written, finding.expected, "cell H4" in finding.message) == (10, -10, True)


def settled_by_its_advice(run, *arguments, answer=-1):
    """The result once each doubt has an answer: by default the last, which leaves things out."""
    doubts = run("check", *arguments, "--json").json["doubts"]
    flags = [doubt["answers"][answer]["flags"] for doubt in doubts]
    assert doubts
    return run("check", *arguments, *(word for some in flags for word in some), "--json").json


@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD}{FIRST}Late: Cy 4 12 15 15 17",
        f"{HEAD}{FIRST}\nCy,63",
        f"{HEAD}{FIRST}\nCy,59",
        f"Cy had 63\n{HEAD}{FIRST}",
        f"{HEAD}{FIRST}Zed won 70:44",
        f"{HEAD}{FIRST}Zed 5/15/20/15/15",
        f"{HEAD[:-1]},,Name,Pts\n1,{BEN[:-1]},,Zed,70\n1,{ANA}",
        f"{HEAD[:-1]},Notes\n1,{ANA}1,{BEN[:-1]},really 61",
        f"{HEAD[:-1]},Checked\n1,{ANA[:-1]},59\n1,{BEN[:-1]},61",
        f"{HEAD}{FIRST}1,Max Best,5,15,25,15,,60",
    ],
)
def test_a_better_figure_holds_up_the_champion_until_it_is_left_out(run, text):
    cards = write("cards.csv", text)
    before = run("check", "odzee", cards, "--json").json
    assert ([d["opens_champion"] for d in before["doubts"]], before["champion_open"]) == (
        [True],
        True,
    )
    after = settled_by_its_advice(run, "odzee", cards)
    assert (after["doubts"], after["champion_open"], len(after["cards"])) == ([], False, 2)


def test_a_worksheet_of_totals_is_one_doubt(run):
    file = workbook(North=HEAD + FIRST, South="Player,Total\nCy,63\nZed,70\nEd,44")
    [doubt] = generator.check(game_of("odzee"), file).doubts
    assert (doubt.source, doubt.place, doubt.opens_champion) == (
        "cards.xlsx [South]",
        "cell B3",
        True,
    )
    assert not settled_by_its_advice(run, "odzee", file)["champion_open"]


def test_a_copied_worksheet_counts_once():
    report = generator.check(game_of("odzee"), workbook(A=HEAD + FIRST, All=HEAD + FIRST + SECOND))
    assert (winners(report), report.doubts, "counts once" in report.notes[0]) == (
        ["Ana", "Cy"],
        [],
        True,
    )


def export_of(phone, *cards):
    head = HEAD.strip() + ",Export id,Export phone,Export version,Export kind\n"
    lines = "".join(f"1,{card.strip()},g{phone},{phone},{phone}.1,paper\n" for card in cards)
    return write(f"{phone}.csv", f"{head}{lines}{',' * 9}{phone},lines.{len(cards)},end\n")


@pytest.mark.parametrize("order", [1, -1])
def test_a_game_on_a_phone_and_in_a_spreadsheet_counts_once(order):
    files = export_of("a", ANA, BEN), write("typed.csv", HEAD + FIRST + SECOND)
    report = generator.check(game_of("odzee"), *files[::order])
    assert (sorted(winners(report)), report.doubts) == (["Ana", "Cy"], [])
    assert "counts once" in report.notes[0]


def test_two_phones_games_are_two_even_if_they_are_alike():
    report = generator.check(game_of("odzee"), export_of("a", ANA, BEN), export_of("b", ANA, BEN))
    assert (winners(report), report.doubts) == (["Ana", "Ana"], [])


def test_two_versions_of_a_game(run):
    files = write("new.csv", HEAD + FIRST), write("old.csv", f"{HEAD}1,{ANA}1,Ben,4,12,25,15,13,69")
    report = generator.check(game_of("odzee"), *files)
    assert (winners(report), [doubt.opens_champion for doubt in report.doubts]) == (
        ["", ""],
        [True],
    )
    after = settled_by_its_advice(run, "odzee", *files)
    assert ([game["winners"] for game in after["standings"]], after["doubts"]) == ([["Ana"]], [])


def test_the_same_players_on_other_evenings_are_no_versions():
    def evening(one, other):
        worse = other.replace(",15,", ",0,", 1), one.replace(",15,", ",5,", 1)
        return f"{HEAD}1,{one}1,{other}2,{worse[0]}2,{worse[1]}"

    later = evening(CY.replace("Cy", "Ana"), ZED.replace("Zed", "Ben"))
    assert (
        generator.check(game_of("odzee"), workbook(Rain=evening(ANA, BEN), Sun=later)).doubts == []
    )


def test_a_late_card_puts_its_game_in_doubt_and_not_the_champion():
    files = write("a.csv", f"{HEAD}1,{BEN}1,{DI}2,{CY}2,{ZED}"), write("b.csv", f"{HEAD}1,{ANA}")
    report = generator.check(game_of("odzee"), *files)
    assert ([game.is_open for game in report.standings], report.day.open_because) == (
        [True, False, True],
        "",
    )


def xlsx_with(mark):
    book = book_of(Cards=f"{HEAD}{FIRST}1,{ZED}")
    book["Cards"].row_dimensions[4].hidden = mark == "hidden"
    book["Cards"]["B4"].font = Font(
        strike=mark == "struck", color="FF0000" if mark == "color" else None
    )
    book.save("cards.xlsx")
    return "cards.xlsx"


def xls_with(mark):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Cards")
    font = {"struck": "struck_out on", "color": "colour red"}.get(mark, "colour black")
    marked = xlwt.easyxf(f"font: {font}")
    for row, line in enumerate(csv.reader(f"{HEAD}{FIRST}1,{ZED}".splitlines())):
        for column, cell in enumerate(line):
            style = marked if row == 3 else xlwt.Style.default_style
            if (mark, row, column) == ("error", 1, 7):
                sheet.row(row).set_cell_error(column, "#DIV/0!")
            else:
                sheet.write(row, column, cell, style)
    sheet.row(3).hidden = mark == "hidden"
    book.save("cards.xls")
    return "cards.xls"


def ods_with(mark):
    def line(cells, is_marked):
        style = ' table:style-name="gone"' if is_marked else ""
        hidden = ' table:visibility="collapse"' if is_marked and mark == "hidden" else ""
        start = f'<table:table-cell{style} office:value-type="string"><text:p>'
        texts = "".join(f"{start}{cell}</text:p></table:table-cell>" for cell in cells)
        return f"<table:table-row{hidden}>{texts}</table:table-row>"

    lines = csv.reader(f"{HEAD}{FIRST}1,{ZED}".splitlines())
    table = "".join(line(cells, "Zed" in cells) for cells in lines)
    gone = '<style:style style:name="gone">'
    looks = {"struck": 'style:text-line-through-style="solid"', "color": 'fo:color="#ff0000"'}
    gone += f"<style:text-properties {looks.get(mark, '')}/>"
    with ZipFile(Path(__file__).with_name("cards.ods")) as old, ZipFile("cards.ods", "w") as new:
        for name in old.namelist():
            data = old.read(name)
            if name == "content.xml":
                text = re.sub(
                    "<table:table-row.*</table:table-row>", table, data.decode(), flags=re.S
                )
                end = "</office:automatic-styles>"
                data = text.replace(end, f"{gone}</style:style>{end}")
            new.writestr(name, data)
    return "cards.ods"


@pytest.mark.parametrize("mark", ["hidden", "struck", "color"])
@pytest.mark.parametrize("make", [xlsx_with, xls_with, ods_with])
def test_a_hidden_struck_or_colored_card_is_a_doubt_in_every_format(run, make, mark):
    assert generator.check(game_of("odzee"), make("plain")).doubts == []
    [doubt] = generator.check(game_of("odzee"), file := make(mark)).doubts
    assert (doubt.place[-1], mark in doubt.message, doubt.opens_champion) == ("4", True, True)
    assert settled_by_its_advice(run, "odzee", file)["standings"][0]["winners"] == ["Ana"]


def test_a_hidden_column_of_a_pad_is_a_doubt():
    book = book_of(Pad=PAD)
    book["Pad"].column_dimensions["B"].hidden = True
    book.save("cards.xlsx")
    [doubt] = generator.check(game_of("odzee"), "cards.xlsx").doubts
    assert doubt.opens_champion
    assert "hidden" in doubt.message


@pytest.mark.parametrize("number", ["01", "１"])
def test_a_games_number_may_be_spelled_two_ways(number):
    assert winners(check("odzee", f"{HEAD}{number},{ANA}1,{BEN}")) == ["Ana"]


def test_an_error_in_an_xls_total_is_a_finding():
    [finding] = generator.check(game_of("odzee"), xls_with("error")).cards[0].findings
    assert (finding.field, finding.written) == ("Total", "#DIV/0!")


def test_a_huge_negative_date_is_refused_in_one_message():
    book = book_of(Cards=HEAD + FIRST)
    book["Cards"]["J2"] = -1e20
    book["Cards"]["J2"].number_format = "yyyy-mm-dd"
    book.save("cards.xlsx")
    command = [sys.executable, "-m", "generator", "check", "odzee", "cards.xlsx"]
    ran = subprocess.run(command, capture_output=True, text=True, check=False)
    [message] = ran.stderr.splitlines()
    assert (ran.returncode, "formatted as a time or a date" in message) == (2, True)


@pytest.mark.parametrize(("date", "is_open"), [("Summer", True), ("July 26, 2025", False)])
def test_with_an_event_the_cards_are_of_one_day(run, date, is_open):
    cards = write("cards.csv", f"Date,{HEAD}2025-07-26,1,{ZED},1,{DI}2026-07-25,1,{ANA},1,{BEN}")
    assert generator.check(game_of("odzee"), cards).doubts == []
    [doubt] = generator.check(game_of("odzee"), cards, event=event(date=date)).doubts
    assert ("more than one day" in doubt.message, doubt.opens_champion) == (True, is_open)
    after = settled_by_its_advice(run, "odzee", cards, "--event", "event.yaml")
    assert after["standings"][0]["winners"] == ["Ana" if is_open else "Zed"]


def test_no_winner_is_published_for_a_venue_that_is_not_the_events(run):
    cards = write(
        "a.csv",
        f"Where,{HEAD}Holy Mountain,1,{ANA},1,{BEN}HM,1,{CY},1,{DI}Ridgewood,2,{ZED},2,{DI}",
    )
    arguments = "odzee", cards, "--event", "greenwood-games"
    for kind in ("pdf", "csv", "xlsx"):
        assert run("check", *arguments, "-o", f"wall.{kind}").out.startswith("Champion: Zed")
    assert all(
        f"Game 1 · {v} Still open" in pdfs.all_text("wall.pdf")
        for v in ("HM", "Holy Mountain Brewing")
    )
    table = csv.DictReader(Path("wall.csv").read_text(encoding="utf-8-sig").splitlines())
    assert [row["Player"] for row in table if "is open" in row["Note"]] == ["Ana", "Cy"]
    notes = [cell.value or "" for cell in openpyxl.load_workbook("wall.xlsx")["Standings"]["H"]]
    assert sum("is open" in note for note in notes) == 2
    assert [
        g["winners"] for g in settled_by_its_advice(run, *arguments, answer=1)["standings"]
    ] == [
        ["Cy"],
        ["Zed"],
    ]


def test_the_tables_say_that_the_champion_is_open(run):
    cards = write("a.csv", f"{HEAD}{FIRST}Cy had 63")
    for kind in ("csv", "xlsx"):
        run("check", "odzee", cards, "-o", f"wall.{kind}")
    assert (
        "The champion is open" in Path("wall.csv").read_text(encoding="utf-8-sig").splitlines()[1]
    )
    assert "is open" in openpyxl.load_workbook("wall.xlsx")["Best scores"]["A"][-1].value


def test_the_champions_card_stands_under_the_verdict_with_all_its_words(run):
    file = workbook(
        Trial=f"Practice night\nDate,{HEAD[:-1]},Notes\nJuly 4,Demo,{ZED[:-1]},VOID\n,,{BEN}"
    )
    [zed, _] = run("check", "odzee", file, "--json").json["cards"]
    assert (zed["source"], zed["place"]) == ("cards.xlsx", "row 3")
    assert zed["remarks"] == ["Practice night", "July 4", "Demo", "VOID"]
    second_line = run("check", "odzee", file).out.splitlines()[1]
    assert all(word in second_line for word in [*zed["remarks"], "[Trial], row 3"])


@pytest.mark.parametrize("place", ["row 2", "a.csv, row 2", "ROW 2", "cells A2:H2", "rows 2-2"])
def test_a_skipped_card_leaves_its_games_number_behind(place):
    data = f"{HEAD}2,{ZED},{CY},{DI}3,{ANA},{BEN}".encode()
    report = generator.check(game_of("odzee"), ("a.csv", data), skip=[place])
    assert [(game.played.number, game.winners) for game in report.standings] == [
        ("2", ["Cy"]),
        ("3", ["Ana"]),
    ]


@pytest.mark.parametrize(
    ("place", "words"),
    [("row 2", "Say which file"), ("a.csv, row 9", "nothing at"), ("the top", "is no place")],
)
def test_a_skip_that_is_unclear_is_refused(place, words):
    files = write("a.csv", HEAD + FIRST), write("b.csv", HEAD + SECOND)
    with pytest.raises(generator.ScorepadError, match=words):
        generator.check(game_of("odzee"), *files, skip=place)


def test_names_differ_by_their_vowel_signs_and_not_by_their_case():
    names = ["सुनील", "सोनल", "Strauß", "STRAUSS"]
    text = "".join(f"{n // 2}{n % 2},{name},{n},3,5,0,9\n" for n, name in enumerate(names))
    assert [player.games for player in check("odzee", HEAD + text).day.players] == [2, 1, 1]


def test_strange_names_stop_nothing(run):
    cards = write("a.csv", f"{HEAD}1,{'Long ' * 200}{ANA}1,B\x07e\x1bn,2,6,15,15,13")
    assert [run("check", "odzee", cards, "-o", name).code for name in ("a.pdf", "b.csv")] == [0, 0]
    assert ",Ben," in Path("b.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize("order", [1, -1])
def test_a_ranking_of_the_same_cards_leaves_their_games_alone(order):
    sheets = [("Games", HEAD + FIRST + SECOND), ("Top", HEAD[5:] + CY + ANA + DI)]
    sheets.append(("Sign-up", "No,Name\n" + "".join(f"{n},Guest\n" for n in range(1, 81))))
    report = generator.check(game_of("odzee"), workbook(**dict(sheets[::order])))
    assert (winners(report), len(report.cards), report.doubts) == (["Ana", "Cy"], 4, [])


def test_a_correction_in_another_place_holds_up_the_champion():
    fixed = "Cy,4,12,5,15,17,53\n"
    below = check("odzee", f"{HEAD}{SECOND}\nCorrected\n{HEAD}2,{fixed}2,{DI}")
    apart = generator.check(game_of("odzee"), workbook(A=HEAD + SECOND, Fixes=HEAD[5:] + fixed))
    assert all(report.day.open_because for report in (below, apart))


def test_a_total_with_no_card_may_have_won_its_game():
    report = check("odzee", f"{HEAD}{FIRST}1,Ed,60\n{SECOND}")
    assert (winners(report), "card of Ed" in report.day.open_because) == (["", "Cy"], True)
