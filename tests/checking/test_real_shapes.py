"""Files shaped as people's are. A is worth 59, B 18 and C 56."""

import csv
import re
from itertools import zip_longest
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest

import generator
from tests.support.cards import brief, by_rows, check
from tests.support.files import game_of, write

HEAD = "Player,1s,3s,5s,135,Odzee"
A, B, C, BEST = "3,9,15,15,17", "1,3,5,0,9", "2,6,20,15,13", "5,15,25,15,25"
UPPER = "Ones,3\nTwos,6\nThrees,9\nFours,12\nFives,15\nSixes,18\n"  # 63
LOWER = "3ofKind,20\n4 of kind,0\nFull house,25\nSS,30\nLS,0\nDizee,50\nChance,15\n"  # 140


def winners(report):
    return ["+".join(game.winners) for game in report.standings]


def turned(text):
    return [*map(list, zip_longest(*csv.reader(text.splitlines()), fillvalue=""))]


@pytest.mark.parametrize("turn", [str, turned])
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (f"Venue,Game,{HEAD}\nNorth,1,A,{A}\n,,B,{B}\nSouth,1,C,{C}\nsouth,1,D,{B}", ["A", "C"]),
        (f"Date,{HEAD}\n2026-07-05,A,{A}\n7/5/26,B,{B}\nJuly 6,C,{C}\n6 Jul,D,{B}", ["A", "C"]),
        (f"Round,Table,{HEAD}\n1,1,A,{A}\n,,B,{B}\n2,,C,{C}\n,,D,{B}", ["A", "C"]),
        (f'Game,{HEAD}\n1,B,{B}\n01,C,{C}\nGame #1,A,{A}\n1.1,D,{B}\n"""",E,{C}', ["A", "E"]),
        (f"Timestamp,{HEAD}\n7/5/2026 13:01:02,A,{A}\n7/6/2026 13:04:09,B,{B}", ["A"]),
        (f"{HEAD}\nRound 1: Table 2\nA,{A}\nB,{B}\nRound 2\nC,{C}\nD,{B}", ["A", "C"]),
        (f"{HEAD},Notes\nMax points,{BEST}\nA,{A},12\nB,{B},12\nAverage,2,6,10,7.5,13", ["A"]),
        (f"{HEAD}\nHow to score,ones,threes,fives,15,odds\nA,{A}\n,0,0,0,0,0\nB,{B}", ["A"]),
        (f"Game,{HEAD}\n1,Best,{A}\n1,The Rules,{B}", ["Best"]),
        (f",,Scores\nGame,Player\n,,1s,3s,5s,135,Odzee\n1,A,{A}\n1,C,{C}", ["A"]),
        (f"{HEAD}\n1st game\nA,{A}\nB,{B}\nGame 2 of 2\nC,{C}\nD,{B}", ["A", "C"]),
        (f"{HEAD}\nMatch 1a\nA,{A}\nB,{B}\nMatch 1b\nC,{C}\nD,{B}", ["A", "C"]),
        (
            f"Date,{HEAD}\n2026-07-05,B,{B}\n5.7.2026,A,{A}\n25/7/26,C,{C}\nJul 25 2026,D,{B}",
            ["A", "C"],
        ),
        (f"Name: Al\nGame,1s,3s,5s,135,Odzee\n1,{A}\n2,{B}", ["Al", "Al"]),
        (f"Category,1s,3s,5s,135,Odzee\nPoints,{BEST}\nA,{A}\nB,{B}", ["A"]),
        (f"Name,Roll [1s],Roll [3s],Roll [5s],Roll [135],Odzee [total]\nA,{A}", ["A"]),
        ("Player,1s,3s,5s,Player,135,Odzee\nA,3,9,15,A,15,17", ["A"]),
        (f"Game,{HEAD}\n1,A,{A}\n1,C,{C}\nBest,,3,9,20,15,17.5\n1,Top Guns,{B}", ["A"]),
        (f"Game,{HEAD}\nA\n1,A,{A}\n2,A,{B}\nC\n1,C,{C}\n2,C,{C}", ["A", "C"]),
        (f"Game,{HEAD}\n1,C,{C}\nAverage,,2.5,7.5,17.5,15,15\n,A,{A}", ["A"]),
        (f"{HEAD}\nA,{B}\nC,{C}\nTeam total,3,9,25,15,22", ["C"]),
        (f"{HEAD}\nA,{A}\nC,{C}\nΣ,5,15,35,30,30", ["A"]),
        (f"{HEAD}\nMax,{BEST}\nA,{A}", ["A"]),
        (f"Game,{HEAD}\n1,A,{A}\n1,C,{C}\n\nTotal,,5,15,35,30,30", ["A"]),
        (f"Skipper,1s,3s,5s,135,Odzee\nA,{A}\nB,{B}", ["A"]),
        (f"First name,Last name,1s,3s,5s,135,Odzee\nA,Lee,{A}\nA,Wu,{B}", ["A Lee"]),
        (
            f"Player,,1s,3s,5s,135,Odzee\nA,Game 1,{A}\n,Game 2,{B}\nC,Game 1,{C}\n,Game 2,{C}",
            ["A", "C"],
        ),
        (
            f"Game,{HEAD}\n1,A,{A}\n1,B,{B}\nGame,Player,Odzee,135,5s,3s,1s\n2,C,13,15,20,6,2"
            "\n2,D,9,0,5,3,1",
            ["A", "C"],
        ),
    ],
)
def test_what_is_read_without_a_doubt(text, expected, turn):
    report = check("odzee", turn(text))
    assert (winners(report), report.ok, report.doubts) == (expected, True, [])


@pytest.mark.parametrize(
    ("text", "place", "words", "is_open"),
    [
        (f"{HEAD},Extra\nA,{A},0\nC,{C},5", "cell G1", '--map "Extra="', True),
        (f"{HEAD},Extra\nA,{A},0\nC,{C},2", "cell G1", '--map "Extra="', False),
        (f"Heat,{HEAD}\nx,A,{A}\nx,B,{B}\ny,C,{C}\ny,D,{B}", "cell A1", "into groups", False),
        (f"Heat,{HEAD}\n1,A,{A}\n1,B,{B}\n2,C,{C}\n2,D,{B}", "cell A1", "into groups", False),
        (f"{HEAD}\n,{BEST}\nA,{A}", "row 2", "only the best scores", False),
        (f"{HEAD}\nTops,{BEST}\nA,{A}", "row 2", "best possible score", True),
        (f"{HEAD}\nA,{A}\n,{B}", "row 3", "has no name", False),
        (f"{HEAD}\nB,{B}\n,{A}", "row 3", "has no name", True),
        (f"{HEAD}\nB,{B}\nBest,{A}", "row 3", "like a summary", True),
        (f"{HEAD}\nA,{A}\nBest,{B}", "row 3", "like a summary", False),
        (f"Game,{HEAD}\n1,A,{A}\n1,C,{C}\n1,Best,3,9,20,15,17", "row 4", "sum up the others", True),
        (f"{HEAD}\ne.g. Jo,{A}\nC,{C}", "row 2", "like a summary", True),
        (f"{HEAD},Total\nA,{A},59\n,,,,,,70", "row 3", "70 in cell G3 may be a total", True),
        (f"{HEAD}\n,5,,25,15,\nA,{A}", "row 2", "only the best scores", False),
        (f"Game,1s,3s,5s,135,Odzee\n1,{A}\n1,{C}", "row 2", "has no name", True),
        (f"Game,{HEAD}\n1,A,{A}\n1,B,{B}\nSouth\n1,C,{C}", "row 5", '"South"', False),
        (f"Game,{HEAD}\n1,A,{A}\n1,B,{B}\n\n1,C,{C}\n1,D,{B}", "row 2", "2 groups", False),
        (
            f"Pub,{HEAD}\nThe Red Lion Inn,A,{A}\nCrown,B,{B}\nCrown,C,{C}",
            "cell A1",
            "Venue",
            False,
        ),
        (f"{HEAD}\nC,{C}\nB,{B}\nleft early 7/25\nA,{A}", "row 5", "start another game", False),
        (f"Table,{HEAD}\n1,A,{A}\n1,B,{B}\n1,A,{C}", "row 2", "more than one card", True),
        (f"Game,{HEAD}\n1,A,{A}\n1,B,{B}\n1,B,{C}", "row 3", "more than one card", False),
        (f"{HEAD}\nA,{A}\nB,{B}\nA,{B}\nB,{C}", "row 2", "more than one card", False),
        (f"C,{C}\n{HEAD}\nA,{A}", "cell B1", "add up to 56", False),
        (f"{HEAD}\nA,{A}\nB,{B}\nSouth Hall\nC,{C}", "row 5", '"South Hall"', False),
        (f"{HEAD}\nA,{A}\n{HEAD}\nC,{C}", "row 4", "repeated headings", False),
        (f"{HEAD}\nA,{A}\nB,{B}\n\nC,{C}\nD,{B}", "row 2", "2 groups", False),
        (f"Game,{HEAD}\n1,A,{A}\n1,B,{B}\n2,C,{C}", "row 4", "fewer cards", False),
    ],
)
def test_what_raises_a_doubt(run, text, place, words, is_open):
    ran = run("check", "odzee", write("cards.csv", text), "--json")
    [doubt] = ran.json["doubts"]
    assert (doubt["source"], doubt["place"], words in doubt["message"]) == (
        "cards.csv",
        place,
        True,
    )
    assert (ran.code, ran.json["ok"], ran.json["champion_open"]) == (0, True, is_open)
    assert doubt["opens_champion"] == is_open
    shown = run("check", "odzee", "cards.csv").out
    assert (doubt["answers"][0]["label"][:40] in shown, "all correct" in shown) == (True, False)


def test_more_players_than_the_game_allows():
    scores = dict(line.split(",") for line in (UPPER + LOWER).splitlines())
    cards = [{"Player": name} | scores for name in "ABC"]
    assert "more than it allows" in check("dizee", by_rows(cards)).doubts[0].message
    assert check("dizee", by_rows([{"Game": 1} | card for card in cards])).doubts == []


@pytest.mark.parametrize(
    ("middle", "foot", "findings"),
    [
        ("Total,63\nBonus,35\nTotal,98\n", "Total,140\nUpper total,98\nGrand total,238", []),
        ("Sum,63\nBonus,35\n", "Sum,238", []),
        ("Sum,63\nBonus,35\n", "Sum,140", []),
        ("Sum,63\nBonus,35\n", "Sum,140\nSum,238", []),
        ("", "Total,203\nBonus,35\nGrand total,238", []),
        ("Upper subtotal,63\nBonus,35\n", "Upper total,98\nLower total,140\nTotal,238", []),
        ("Total,63\nBonus,35\nTotal,98\n", "Total,140\nTotal,98\nTotal,238", []),
        ("Sum,63\nBonus,35\n", "Sum,140\nScore,238", []),
        ("Sum,63\nBonus,35\n", "Sum,228", ["total Total"]),
        ("Total score,53\nBonus,0\n", "Total,193", ["subtotal Upper subtotal"]),
        ("Upper total,98\n", "Upper total,89\nGrand total,229", ["subtotal Upper total"]),
        ("Upper total,88\n", "Upper total,88\nGrand total,228", ["subtotal Upper subtotal"]),
    ],
)
def test_a_sum_is_judged_by_its_place(middle, foot, findings):
    report = check("dizee", f"Player,A\n{UPPER}{middle}{LOWER}{foot}")
    assert (brief(report), report.doubts) == ([("A", 238, 1, *findings)], [])


@pytest.mark.parametrize(
    ("mark", "written", "total", "doubts"),
    [
        ("X", 338, 338, 0),
        ("✓ ✓", 438, 438, 0),
        ("/", 238, 238, 0),
        ("✓", 238, 238, 0),
        ("X", "", 238, 1),
    ],
)
def test_a_mark_for_a_joker_bonus_needs_the_total(mark, written, total, doubts):
    report = check("dizee-joker", f"Player,A\n{UPPER}{LOWER}Dizee bonus,{mark}\nTotal,{written}")
    assert (brief(report), len(report.doubts)) == ([("A", total, 1)], doubts)


@pytest.mark.parametrize(
    ("middle", "foot", "slips"),
    [
        ("Sum,63\n", "Sum,83", []),
        ("Subtotal,63\n", "Subtotal,20\nTotal,83", []),
        ("Sum,53\n", "Total,73", [(53, 63)]),
        ("Sum,63\n", "Sum,30\nTotal,93", [(30, 20)]),
        ("", "Subtotal,73\nTotal,73", [(73, 83)]),
    ],
)
def test_a_subtotal_in_a_game_without_sections(middle, foot, slips):
    rest = "Full house,0\nFour of a kind,0\nLittle straight,0\nBig straight,0\nChoice,20\nYacht,0\n"
    report = check("yacht", f"Player,A\n{UPPER}{middle}{rest}{foot}")
    [card] = report.cards
    assert [(finding.written, finding.expected) for finding in card.findings] == slips
    assert (card.total, report.doubts) == (83, [])


def test_a_total_written_once_for_all_columns_is_the_grand_total():
    lines = [["Player", "Column", *game_of("balut").categories, "Sum", "Total"]]
    lines += [["A", n, 12, 15, 18, 20, 0, 22, 0, 87, 338 if n == 4 else ""] for n in (1, 2, 3, 4)]
    assert brief(check("balut", lines)) == [("A", 348, 1, "total Grand total")]


def test_the_events_venues_need_no_known_heading():
    text = f"Pub,Game,{HEAD}\nRidgewood,1,A,{A}\n,1,B,{B}\nHoly Mountain,1,C,{C}\n,1,D,{B}"
    report = check("odzee", text, event="greenwood-games")
    assert (winners(report), report.doubts) == (["A", "C"], [])


def test_one_players_games_side_by_side():
    report = check("odzee", turned(f"Odzee,1s,3s,5s,135,Odzee\nGame #1,{A}\nGame #2,{B}"))
    assert [(card.game_id, card.rank) for card in report.cards] == [("1", 1), ("2", 1)]
    assert [(p.games, p.wins, p.best) for p in report.day.players] == [(2, 0, 59)]


def test_a_row_per_category_with_titles_turns_and_spellings():
    def rows(name, scores):
        pairs = zip(HEAD.split(",")[1:], scores.split(","), strict=True)
        return [[name.lower() if n else name, n + 1, *pair] for n, pair in enumerate(pairs)]

    lines = [["player", "round", "category", "score"], ["Game 1"], *rows("Al", A), *rows("Bo", B)]
    report = check("odzee", [*lines, ["Game 2"], *rows("Bo", C), *rows("Al", B)])
    assert (winners(report), report.ok, report.doubts) == (["Al", "Bo"], True, [])


def test_merged_headings_and_hidden_cards():
    book = openpyxl.Workbook()
    sheet = book.active
    for line in ("Game,Player,Scores,,,,,Total", ",,1s,3s,5s,135,Odzee", f"1,A,{A},49", f",C,{C}"):
        sheet.append([int(cell) if cell.isdigit() else cell or None for cell in line.split(",")])
    for cells in ("A1:A2", "B1:B2", "C1:G1", "H1:H2", "A3:A4"):
        sheet.merge_cells(cells)
    sheet.row_dimensions[3].hidden = True
    book.save("cards.xlsx")
    report = generator.check(game_of("odzee"), "cards.xlsx")
    assert brief(report) == [("A", 59, 1, "total Total"), ("C", 56, 2)]
    assert [(doubt.place, "hidden" in doubt.message) for doubt in report.doubts] == [
        ("row 3", True)
    ]
    assert report.as_json()["champion_open"]


@pytest.mark.parametrize(
    ("text", "merges"),
    [
        (f"Player,,1s,3s,5s,135,Odzee\nA,,{A}\nC,,{C}", "A1:B1 A2:B2 A3:B3"),
        (f"{HEAD}\n\nA,{A}\n\nC,{C}", "A1:A2 B1:B2 A3:A4 B3:B4 A5:A6"),
        (f"{HEAD}\nA,{A}\nC,{C}\nThanks for coming", "A4:F4"),
    ],
    ids=["wide boxes", "tall boxes", "a banner"],
)
def test_cells_merged_for_their_looks(text, merges):
    book = openpyxl.Workbook()
    for line in text.splitlines():
        book.active.append([cell or None for cell in line.split(",")])
    for cells in merges.split():
        book.active.merge_cells(cells)
    book.save("cards.xlsx")
    report = generator.check(game_of("odzee"), "cards.xlsx")
    assert (brief(report), report.doubts) == ([("A", 59, 1), ("C", 56, 2)], [])


def test_errors_and_hidden_rows_in_an_ods_file():
    with ZipFile(Path(__file__).with_name("cards.ods")) as old, ZipFile("cards.ods", "w") as new:
        for name in old.namelist():
            text = old.read(name)
            if name == "content.xml":
                before, _, after = re.split(
                    rb'(office:value-type="float" office:value="6".*?</text:p>)', text, maxsplit=1
                )
                error = (
                    b'office:value-type="string" office:string-value="" calcext:value-type="error">'
                )
                before = b'<table:table-row table:visibility="collapse" '.join(
                    before.rsplit(b"<table:table-row ", 1)
                )
                text = before + error + b"<text:p>#N/A</text:p>" + after
            new.writestr(name, text)
    report = generator.check(game_of("odzee"), "cards.ods")
    assert [(f.kind, f.written) for f in report.cards[1].findings] == [("unreadable", "#N/A")]
    assert [doubt.place for doubt in report.doubts if "hidden" in doubt.message] == ["row 3"]


def test_a_phone_number_formatted_as_a_time_is_refused_by_name():
    book = openpyxl.Workbook()
    book.active["A1"] = 2065551234
    book.active["A1"].number_format = "[h]:mm"
    book.save("cards.xlsx")
    with pytest.raises(generator.ScorepadError, match="phone number"):
        generator.check(game_of("odzee"), "cards.xlsx")


def test_the_same_game_in_two_files_counts_once():
    first = write("a.csv", f"Game,{HEAD}\n1,A,{A}\n1,B,{B}")
    second = write("b.csv", f"Game,{HEAD},Total\n01,b,{B},18\n01,A,{A},49\n2,A,{A}\n2,B,{B}")
    report = generator.check(game_of("odzee"), first, second)
    assert brief(report) == [("b", 18, 2), ("A", 59, 1, "total Total"), ("A", 59, 1), ("B", 18, 2)]
    assert ("counts once" in report.notes[0], report.doubts) == (True, [])


def test_one_export_id_with_other_scores_is_a_doubt():
    files = [
        write(f"{n}.csv", f"Export id,{HEAD}\nk7,A,{own}\nk7,B,{B}") for n, own in enumerate([A, C])
    ]
    report = generator.check(game_of("odzee"), *files)
    assert ("with other scores" in report.doubts[0].message, bool(report.day.open_because)) == (
        True,
        True,
    )


@pytest.mark.parametrize(
    "text", [f"Player,Einer,3s,5s,135,Odzee\nA,{A}", f"Player,1s,3s,5s,135,Odzee,Odzee\nA,{A},3"]
)
def test_a_refusals_advice_works(run, text):
    refusal = run("check", "odzee", write("cards.csv", text))
    advice = re.findall(r'--map "(.*?)"', refusal.err)[-1]
    assert (refusal.code, run("check", "odzee", "cards.csv", "--map", advice).code) == (2, 0)


@pytest.mark.parametrize("heading", ["Heat", "Heat=lane", ""])
def test_a_doubts_advice_works(heading):
    text = f"Table,{HEAD},{heading}\n1,A,{A},p\n1,B,{B},p\n1,C,{C},q\n1,D,{B},q"
    [doubt] = check("odzee", text).doubts
    advice = re.findall(r'--map "(.*?)=(.*?)"', doubt.message)
    split, whole = (check("odzee", text, headings=dict([pair])) for pair in advice)
    assert (winners(split), winners(whole), split.doubts + whole.doubts) == (["A", "C"], ["A"], [])


def test_explain_accounts_for_headings_games_and_lines(run):
    text = f"Game,{HEAD},Sum,Beer\n1,A,{A},59,IPA\n,C,{C}\n,Average,2.5,7.5,17.5,15,15"
    ran = run("check", "odzee", write("cards.csv", text), "--explain", "--json")
    for words in (
        'cell H1 "Sum": Total',
        '"Beer": set aside',
        "(number 1): A",
        'row 4 ("Average")',
    ):
        assert words in ran.err
    assert ran.json["ok"]


@pytest.mark.parametrize(
    "rest", ["late arrival\n,Cy,5,15,25,15,20\n,Di,1,3,5,0,9", "late arrival,Cy,5,15,25,15,20"]
)
def test_a_remark_in_the_game_column_is_a_doubt(run, rest):
    first = "Game,Player,1s,3s,5s,135,Odzee\n1,Ana,3,9,15,15,17\n,Ben,2,6,20,15,13"
    [doubt] = run("check", "odzee", write("cards.csv", f"{first}\n{rest}"), "--json").json["doubts"]
    assert '"late arrival"' in doubt["message"]


NUMBERED = """Game,Player,1s,3s,5s,135,Odzee
1,Ana,3,9,15,15,17
1,Ben,2,6,20,15,13
2,Cy,4,6,10,0,21
2,Di,1,9,10,15,11"""


@pytest.mark.parametrize(
    ("text", "doubted"),
    [
        (",G1,G2\n1s,3,2\n3s,9,6\n5s,15,20\n135,15,15\nOdzee,17,13", "taken for players"),
        (f"{NUMBERED}\n1,Ed,4,12,25,15,20", "2 groups"),
        (f"{NUMBERED}\n1,Ed,1,3,5,0,9", None),
    ],
)
def test_short_game_headings_and_a_late_winner_are_doubted(run, text, doubted):
    doubts = run("check", "odzee", write("cards.csv", text), "--json").json["doubts"]
    assert [doubted in doubt["message"] for doubt in doubts] == [True] * bool(doubted)
