"""The five steps of the proof of a champion, and the answers that a doubt offers.

Ana has 59, Ben 51, Cy 63, Di 56 and Zed 70.
"""

from pathlib import Path

import openpyxl
import pytest
from openpyxl.comments import Comment
from openpyxl.styles import PatternFill

import generator
from tests.support.cards import brief, check
from tests.support.files import event, game_of, text_of, write
from tests.support.person import options_of

HEAD = "Game,Player,1s,3s,5s,135,Odzee,Total\n"
ANA, BEN = "Ana,3,9,15,15,17,59\n", "Ben,2,6,15,15,13,51\n"
CY, DI, ZED = "Cy,4,12,15,15,17,63\n", "Di,1,9,15,15,16,56\n", "Zed,4,12,20,15,19,70\n"
FIRST = f"{HEAD}1,{ANA}1,{BEN}"
ROUNDS = "ten-thousand"


def outcomes(*files, game="odzee", **options):
    """Returns the one doubt that holds up the champion, and whom each whole answer then crowns."""
    report = generator.check(game_of(game), *files, **options)
    [doubt] = [doubt for doubt in report.doubts if doubt.opens_champion]
    assert report.day.champion_names == []
    crowned = []
    for answer in (answer for answer in doubt.answers if not answer.prompts):
        more = {name: value for name, value in options_of(answer.flags).items() if value}
        crowned += generator.check(game_of(game), *files, **options | more).day.champion_names
    return doubt, crowned


def csv_file(text, name="cards.csv"):
    return write(name, text)


def workbook(change=None, **sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, text in sheets.items():
        sheet = book.create_sheet(title)
        for line in text.splitlines():
            sheet.append([int(c) if c.isdigit() else c or None for c in line.split(",")])
    if change:
        change(book.worksheets[0])
    book.save("cards.xlsx")
    return "cards.xlsx"


@pytest.fixture
def fair():
    venues = [{"name": "North", "pads": 2}, {"name": "South", "playbooks": 1}, {"name": "Shop"}]
    return event(venues=venues)


def test_a_file_with_no_cards_is_asked_about_once(fair):
    files = csv_file(FIRST, "north.csv"), csv_file(HEAD, "south.csv")
    for options in {}, {"event": fair}:
        doubt, crowned = outcomes(*files, **options)
        assert (doubt.source, crowned) == ("south.csv", ["Ana"])
    counted = generator.check(game_of("odzee"), *files).as_json()["counted"]
    assert counted == [{"source": "north.csv", "cards": 2}, {"source": "south.csv", "cards": 0}]


def test_a_venue_with_no_cards_is_asked_about_unless_no_card_names_one(fair):
    doubt, crowned = outcomes(csv_file(FIRST, "north.csv"), event=fair)
    assert ("South" in doubt.question, crowned) == (True, ["Ana"])
    assert check("odzee", FIRST, event=fair).doubts == []


@pytest.mark.parametrize(
    ("sheets", "is_open"),
    [
        ({"South": "#REF!"}, True),
        ({"South": HEAD}, True),
        ({"Template": HEAD, "Sheet3": ""}, False),
        ({"Figures": "Mean,#N/A"}, False),
    ],
)
def test_a_worksheet_that_lacks_its_cards(sheets, is_open):
    report = generator.check(game_of("odzee"), workbook(North=FIRST, **sheets))
    assert [doubt.opens_champion for doubt in report.doubts] == [True] * is_open


def test_an_odd_heading_is_answered_either_way():
    north = f"{HEAD.replace('Odzee', 'Wild')}1,{CY}1,{DI}"
    doubt, crowned = outcomes(workbook(North=north, South=FIRST))
    assert crowned == ["Cy", "Ana"]
    assert doubt.answers[-1].label == "Leave out the worksheet North and its 2 cards"


def test_a_card_in_a_sentence_can_be_added():
    doubt, crowned = outcomes(csv_file(f"{FIRST}Late: Cy 4 12 15 15 17"))
    assert (doubt.place, crowned) == ("cell A4", ["Ana", "Cy", "Ana"])


@pytest.mark.parametrize(
    "line", ["1,Cy,?,?,?,?,?,63", "1,Cy,,,,,,", "1,Cy", "1,Cy,lost", "1,Cy,lost,lost,lost,,,"]
)
def test_a_card_that_cannot_be_read_gets_its_scores_or_is_left_out(line):
    doubt, crowned = outcomes(csv_file(FIRST + line))
    asking = next(answer for answer in doubt.answers if answer.prompts)
    assert (asking.prompts, crowned) == (["1s", "3s", "5s", "135", "Odzee"], ["Ana"])
    scores = dict(zip(options_of(asking.flags)["cells"], (4, 12, 15, 15, 17), strict=True))
    assert check("odzee", FIRST + line, cells=scores).day.champion_names == ["Cy"]


def test_a_formula_does_not_show_that_a_blank_is_zero():
    line = "1,Cy,4,12,15,,17,"
    assert check("odzee", f"{FIRST}{line}48").day.champion_names == ["Ana"]
    doubt, crowned = outcomes(workbook(Cards=f"{FIRST}{line}=SUM(C4:G4)"))
    assert (doubt.place, crowned) == ("cell F4", ["Ana", "Cy", "Ana"])


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("3,9,15,x,17,59", ("Ana", 59, 1)),
        ("3,9,15,✓,17,59", ("Ana", 59, 1)),
        ("3,9,15,x,17,44", ("Ana", 44, 2)),
        ("✓,9,15,15,17,", ("Ana", 56, 1)),
        ("3.000,9,15,15,17,59.000", ("Ana", 59, 1)),
    ],
)
def test_a_cell_is_read_in_the_one_way_that_is_legal_or_fits_the_total(cells, expected):
    report = check("odzee", f"{HEAD}1,Ana,{cells}\n1,{BEN}")
    assert (brief(report)[0], report.doubts) == (expected, [])


def test_an_x_that_no_total_explains_is_asked_about_only_if_it_matters():
    doubt, crowned = outcomes(csv_file(f"{HEAD}1,Ana,3,9,15,x,17\n1,{BEN}"))
    assert (doubt.place, crowned) == ("cell F2", ["Ben", "Ana", "Ben"])
    assert check("odzee", f"{HEAD}1,Al,1,3,5,x,9\n1,{BEN}").doubts == []


def test_a_subtotal_shows_which_marks_are_scores():
    head = "Player,Ones,Twos,Threes,Fours,Fives,Sixes,3 of a kind,4 of a kind,Full house,"
    head += "Small straight,Large straight,Dizee,Chance,Lower subtotal\n"
    # Ana's 90 is 20 + 30 + 40, so only her small and large straights were made.
    report = check("dizee", f"{head}Ana,1,2,3,4,5,6,0,0,x,x,x,x,20,90")
    assert (brief(report), report.doubts) == ([("Ana", 111, 1)], [])


def test_a_list_of_names_right_above_a_pad_is_asked_about():
    pad = "Player,Ana,Ben,Cy\n1s,3,2,1\n3s,9,6,3\n5s,15,15,5\n135,15,15,0\nOdzee,17,13,9"
    report = check("odzee", f"Name,Result\nZed,74\n{pad}")
    assert [card.player for card in report.cards] == ["Ana", "Ben", "Cy"]
    assert any(doubt.opens_champion and "74" in doubt.question for doubt in report.doubts)


def test_a_point_between_thousands():
    report = check(ROUNDS, "Round;Al;Bo\n1;3.000;1.050\n2;7.150;0\nTotal;10.150;1.050")
    assert (brief(report), report.doubts) == ([("Al", 10150, 1), ("Bo", 1050, 2)], [])


@pytest.mark.parametrize(("odzee", "names"), [(20, ["Zed"]), (9, [])])
def test_a_faulty_card_is_champion_if_even_its_worst_is_better(odzee, names):
    # Without its 1s it has 60 with 20, and 49 with 9, which 5 more could lift over Ben's 51.
    report = check("odzee", f"{HEAD}1,Zed,?,15,10,15,{odzee}\n1,{BEN}")
    assert (report.day.champion_names, report.standings[0].winners) == (names, names)


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        (f"{FIRST}1,{ZED}VOID", "cell A5", "VOID"),
        (f"{HEAD[:-1]},Out\n1,{ANA}1,{BEN}1,{ZED[:-1]},x", "cell I4", '"Out"'),
        (f"{HEAD[:-1]},\n1,{ZED[:-1]},demo\n1,{ANA}", "cell I2", "demo"),
        (f"{HEAD[:-1]},Status\n1,{ANA[:-1]},ok\n1,{BEN[:-1]},ok\n1,{ZED[:-1]},no", "cell I4", "no"),
        (f"{FIRST}1,Zed*{ZED[3:]}", "cell B4", "mark"),
        (f"{FIRST}1,Zed,4,12,20,15,19,DQ", "cell H4", "DQ"),
        (f"{HEAD}1,{ZED}1,{ANA}\nZed's 70 came from four rolls", "cell A5", "four rolls"),
        (f"{HEAD}1,{ZED}1,{ANA}1,{BEN}\nDisqualified\nZed", "cell A7", "Disqualified"),
        (f"{HEAD[:-1]},Valid\n1,{ANA[:-1]},1\n1,{BEN[:-1]},1\n1,{ZED[:-1]},0", "cell I4", "lacks"),
        (f"{HEAD[:-1]},Rank\n1,{ANA[:-1]},1\n1,{BEN[:-1]},2\n1,{ZED[:-1]},DQ", "cell I4", "DQ"),
        (
            f"{HEAD[:-1]},Status\n1,{ANA[:-1]},ok\n2,{ZED[:-1]},no\n2,{DI[:-1]},no\n3,{BEN[:-1]},ok",
            "cell I3",
            "no",
        ),
        (f"{FIRST}2,{ZED}2,{DI}\nGame 2 was a practice", "cell A7", "practice"),
        (f"{FIRST}2,{ZED}2,{DI}\nTop score thrown out", "cell A7", "thrown"),
        (f"{FIRST}2,{ZED}2,{DI}\nChampion: Ana", "cell A7", "another player"),
        (f"{FIRST}1,Zed void{ZED[3:]}", "cell B4", "mark"),
        (f"{FIRST}1,Zed,4,12,20,15,19,X", "cell H4", "X"),
        (f"{HEAD}Demo,{ZED}1,{ANA}1,{BEN}", "row 2", "Demo"),
    ],
)
def test_what_singles_out_the_best_card_is_quoted_and_answered_either_way(text, place, words):
    doubt, crowned = outcomes(csv_file(text))
    assert (doubt.place, words in doubt.question) == (place, True)
    assert {name[:3] for name in crowned} == {"Zed", "Ana"}


def test_a_note_on_the_best_card_where_every_card_has_its_own():
    lines = [f"{HEAD[:-1]},Notes", f"1,{ANA[:-1]},well done", f"1,{BEN[:-1]},left early"]
    doubt, crowned = outcomes(csv_file("\n".join([*lines, f"1,{ZED[:-1]},rolled four times"])))
    assert ("rolled four times" in doubt.question, crowned) == (True, ["Zed", "Ana"])


def test_a_players_card_may_be_the_median_of_the_others():
    # Ana leads by her two cards. The first has the middle score of the other three in each box.
    lines = f"1,{ANA}1,{BEN}2,{CY}2,Ana,3,9,20,15,17,64"
    report = check("odzee", HEAD + lines, rank_by="total")
    assert (report.day.champion_names, report.doubts) == (["Ana"], [])


def test_the_verdict_counts_the_doubts_that_hold_it_up():
    report = check("odzee", f"{FIRST}1,Test{ZED[3:]}\n\nFlo got 80")
    assert report.day.open_because.startswith(" until 2 doubts are settled, the first at ")


def test_a_lone_copy_of_the_best_card_on_another_worksheet():
    file = workbook(Cards=f"{FIRST}1,{ZED}", Scrapped=f"{HEAD}1,{ZED}")
    assert outcomes(file)[1] == ["Zed", "Ana"]


@pytest.mark.parametrize(
    "sheets",
    [
        {"Cards": FIRST, "Void": f"{HEAD}2,{ZED}2,{DI}"},
        {"Example": f"{HEAD}9,{ZED}9,{DI}", "Sheet2": FIRST},
        {"Red Lion": FIRST, "Practice games": f"{HEAD}2,{ZED}2,{DI}"},
        {"Saturday": FIRST, "Saturday test": f"{HEAD}2,{ZED}2,{DI}"},
        {"Red Lion": f"{FIRST}2,{DI}2,Ed{BEN[3:]}", "Ungültig": f"{HEAD}3,{ZED}3,Flo{DI[2:]}"},
    ],
)
def test_a_worksheets_name_may_be_all_that_says_its_cards_do_not_count(sheets):
    doubt, crowned = outcomes(workbook(**sheets))
    assert ("on a worksheet called" in doubt.question, crowned) == (True, ["Zed", "Ana"])


@pytest.mark.parametrize("names", [("Red Lion", "Crown"), ("Void", "Week 2"), ("Hoja1", "Hoja2")])
def test_a_worksheet_that_is_named_like_the_others_or_plainly_is_no_doubt(names):
    file = workbook(**dict(zip(names, [FIRST, f"{HEAD}2,{ZED}2,{DI}"], strict=True)))
    assert generator.check(game_of("odzee"), file).day.champion_names == ["Zed"]


@pytest.mark.parametrize("name", ["Test", "TEST 1", "test player", "Sample", "Jane Doe", "asdfg"])
def test_a_card_that_is_named_like_a_test(name):
    assert outcomes(csv_file(f"{FIRST}1,{name}{ZED[3:]}"))[1] == [name, "Ana"]


@pytest.mark.parametrize("name", ["Testa", "Tess", "Al Sample", "Old Crows", "Demos"])
def test_a_name_that_only_resembles_a_test(name):
    report = check("odzee", f"{FIRST}1,{name}{ZED[3:]}")
    assert (report.day.champion_names, report.doubts) == ([name], [])


def test_an_event_has_one_day_though_its_worksheets_name_only_weekdays(fair):
    file = workbook(Friday=f"{HEAD}2,{ZED}2,{DI}", Saturday=FIRST)
    doubt, crowned = outcomes(file, event=fair)
    assert ("Friday; Saturday" in doubt.question, crowned) == (True, ["Zed", "Zed", "Ana"])
    assert generator.check(game_of("odzee"), file).day.champion_names == ["Zed"]


# Ben reaches the target in the pad's last row, with 10,050. Ana has 9,500 by then.
FULL_PAD = (
    "Round,Ana,Ben\n"
    + "".join(
        f"{number},{400 if number % 2 else 550},{600 if number == 20 else 550 - number % 2 * 100}\n"
        for number in range(1, 21)
    )
    + "Total,9500,10050\n"
)


@pytest.mark.parametrize("number", [1, 21])
@pytest.mark.parametrize("second_pad", ["Round,Ana,Ben\n{},1500", "Player,{}\nAna,1500\nBen"])
def test_a_last_turn_on_another_worksheet(number, second_pad):
    file = workbook(Sheet1=FULL_PAD, Sheet2=second_pad.format(number))
    assert outcomes(file, game=ROUNDS)[1] == ["Ben", "Ana"]


def test_a_last_turn_that_was_read_as_a_card_is_added_to_its_player():
    text = f"{FULL_PAD}\nRound,Ana,Ben\n1,1500"
    options = options_of(check(ROUNDS, text).doubts[0].answers[1].flags)
    report = check(ROUNDS, text, cells=options["cells"], skip=options["skip"])
    assert (brief(report), report.doubts) == ([("Ana", 11000, 1), ("Ben", 10050, 2)], [])


def test_a_list_of_totals_is_no_last_turn():
    file = workbook(Sheet1=FULL_PAD, Sheet2="Ben,10050\nAna,9500")
    assert generator.check(game_of(ROUNDS), file).doubts == []


def test_a_venues_worksheet_that_has_only_a_note(fair):
    assert outcomes(workbook(Sheet1=FIRST, South="see photo"), event=fair)[1] == ["Ana"]


def comment(sheet):
    sheet["H4"].comment = Comment("Rolled four times.", "")


def fill(sheet):
    sheet["B4"].fill = PatternFill("solid", fgColor="FF0000")


@pytest.mark.parametrize("mark", [comment, fill])
def test_a_comment_or_a_fill_singles_out_a_card(mark):
    assert outcomes(workbook(mark, Cards=f"{FIRST}1,{ZED}"))[1] == ["Zed", "Ana"]


@pytest.mark.parametrize(
    "text",
    [
        f"{FIRST}1,{ZED}Well done Zed, with 70!",
        f"{HEAD}1,{ZED}1,{ANA}1,{BEN}Ana left her hat",
        f"{HEAD[:-1]},Beer\n1,{ANA[:-1]},IPA\n1,{BEN[:-1]},Stout\n1,{ZED[:-1]},Lager",
        f"{HEAD[:-1]},Check,Diff\n1,{ZED[:-3]}60,70,10\n1,{ANA[:-1]},59,0",
        f"{HEAD}1,{ZED}1,{ANA}\nName,Street\nZed,Elm Road\nAna,Oak Road\nFlo,Ash Road",
        f"{HEAD}1,{ZED}1,Ed{ANA[3:]}",
    ],
)
def test_what_singles_out_nobody(text):
    assert check("odzee", text).day.champion_names == ["Zed"]


def test_one_player_may_be_in_a_game_twice():
    doubt, crowned = outcomes(csv_file(f"{FIRST}1,{ZED}1,Zed Lee{DI[2:]}"))
    assert (doubt.place, crowned) == ("cell B4", ["Zed", "Zed", "Ana"])


def test_play_that_went_on_after_the_end():
    text = "Round,Al,Bo\n1,6000,5000\n2,4050,500\n3,0,1000\n4,0,4000\nTotal,10050,10500"
    other_game = csv_file("Round,Cy,Di\n1,9000,50\n2,1000,0", "other.csv")
    doubt, crowned = outcomes(csv_file(text), other_game, game=ROUNDS)
    assert (doubt.place, crowned) == ("cell C5", ["Bo", "Al", "Al", "Cy"])


def test_a_game_that_nobody_finished():
    [doubt] = check(ROUNDS, "Round,Al,Bo\n1,600,500\n2,50,0").doubts
    assert ("Nobody reached 10,000" in doubt.question, doubt.opens_champion) == (True, True)
    report = check(ROUNDS, "Round,Al,Bo\n1,600,500\n2,50,0", accept=doubt.place)
    assert (report.day.champion_names, report.ok) == (["Al"], True)


def test_the_ending_tells_running_totals_from_points():
    rising = "Round,Al,Bo\n1,600,2000\n2,2100,3500\n3,{},5000\n4,6000,5500\n5,10200,7000"
    report = check(ROUNDS, rising.format(4000))
    assert (brief(report), report.doubts) == ([("Al", 10200, 1), ("Bo", 7000, 2)], [])
    with_a_slip = check(ROUNDS, rising.format(2050))
    [doubt] = with_a_slip.doubts
    options = options_of(doubt.answers[0].flags)
    answered = check(ROUNDS, rising.format(2050), headings=options["headings"])
    assert (doubt.opens_champion, answered.day.champion_names) == (True, ["Al"])
    as_points = check(ROUNDS, "Round,Al,Bo\n1,1000,500\n2,3000,600\n3,6000,700")
    assert (as_points.day.champion_names, as_points.doubts) == (["Al"], [])


SEASON = (
    f"Date,{HEAD}"
    f"2026-05-01,1,{ANA},1,{BEN}"
    f"2026-05-08,1,Ben{ZED[3:]},1,Ana,1,3,5,0,9,18\n"
    f"2026-05-15,1,Ana{DI[2:]},1,{BEN}"
)


@pytest.mark.parametrize(("way", "names"), [("total", ["Ben"]), ("wins", ["Ana"])])
def test_a_season_is_ranked_by_sums_or_by_wins(run, way, names):
    result = run("check", "odzee", csv_file(SEASON), "--event", event(), "--rank-by", way, "--json")
    players = {p["player"]: (p["total"], p["wins"]) for p in result.json["players"]}
    assert players == {"Ana": (59 + 18 + 56, 2), "Ben": (51 + 70 + 51, 1)}
    assert (result.json["ranked_by"], result.json["champion_names"]) == (way, names)
    assert (result.json["champions"], result.json["doubts"]) == ([2], [])


def test_equal_wins_are_ranked_by_sums_and_a_faulty_card_keeps_the_title_open():
    two_evenings = SEASON.rpartition("2026-05-15")[0]
    assert check("odzee", two_evenings, rank_by="wins").day.champion_names == ["Ben"]
    faulty = check("odzee", two_evenings.replace("1,3,5,0,9,18", "1,?,?,?,9,"), rank_by="total")
    assert (faulty.day.champion_names, faulty.doubts[0].opens_champion) == ([], True)


def test_several_days_are_a_question_about_the_champion_alone():
    _, crowned = outcomes(csv_file(SEASON), event=event())
    assert crowned == ["Ben", "Ana", "Ben", "Ana"]
    report = check("odzee", SEASON, event="event.yaml")
    assert [game.winners for game in report.standings] == [["Ana"], ["Ben"], ["Ana"]]


def test_two_top_cards_with_one_name_are_a_tie():
    report = check("odzee", f"{FIRST}2,{ANA}2,{DI}")
    assert report.day.champion_names == ["Ana", "Ana"]


def test_set_and_accept_on_the_command_line(run):
    text = f"{FIRST}1,Zed,4,12,20,,19\nVOID"
    ran = run("check", "odzee", csv_file(text), "--set", "F4=15", "--accept", "A5", "--json")
    assert (ran.json["champion_names"], ran.json["doubts"]) == (["Zed"], [])
    assert text_of(Path("cards.csv")) == text
    assert "no doubt at" in run("check", "odzee", "cards.csv", "--accept", "row 9").err
    for flags in (["--set", "15"], ["--rank-by", "luck"]):
        ran = run("check", "odzee", "cards.csv", *flags)
        assert (ran.code, flags[0] in ran.err) == (2, True)


def test_an_accept_that_fits_two_files_is_refused():
    files = csv_file(FIRST), csv_file(HEAD, "a.csv"), csv_file(HEAD, "b.csv")
    with pytest.raises(generator.ScorepadError, match="Say which"):
        generator.check(game_of("odzee"), *files, accept="cell A1")


def joker_game(last_lines):
    """Ana has 305. Ben has 246 and a joker, which makes 346."""
    upper = "Ones,3,2\nTwos,6,4\nThrees,9,9\nFours,12,12\nFives,15,15\nSixes,18,18\n"
    lower = "3 of a kind,20,20\n4 of a kind,20,0\nFull house,25,25\nSS,30,30\nLS,40,40\n"
    return csv_file(f"Player,Ana,Ben\n{upper}{lower}Chance,22,21\n{last_lines}\n")


@pytest.mark.parametrize(
    ("last_lines", "values"),
    [
        ("Dizee,50,50+100", ["50", "100"]),
        ("Dizee,50,150", ["50", "100"]),
        ("Dizee,50,50\nTotal,305,346", ["346", "100"]),
        ("Dizee,50,50\nBonus,,100\nTotal,305,346", ["0", "100"]),
    ],
)
def test_a_joker_bonus_in_another_box_can_be_given_its_own(last_lines, values):
    file = joker_game(last_lines)
    report = generator.check(game_of("dizee-joker"), file)
    assert report.day.champion_names == []
    [answer] = [answer for answer in report.doubts[0].answers if "its own" in answer.label]
    given = iter(values)
    flags = [flag.replace("…", next(given)) if "…" in flag else flag for flag in answer.flags]
    options = {name: value for name, value in options_of(flags).items() if value}
    assert generator.check(game_of("dizee-joker"), file, **options).day.champion_names == ["Ben"]


@pytest.mark.parametrize(
    "line",
    ["Extra Dizees,,1", "Extra,,X", "Bonus Dizee,,x", "Notes,,+100 joker", "Extra Dizees,,I"],
)
def test_jokers_counted_under_another_heading_leave_the_champion_open(line):
    report = generator.check(game_of("dizee-joker"), joker_game(f"Dizee,50,50\n{line}"))
    assert report.day.champion_names == []
    assert any("Dizee bonus" in answer.label for answer in report.doubts[0].answers)


LAYOUTS_OF_ANA_AND_BEN = [
    f"Player,1s,3s,5s,135,Odzee,Total\n{ANA}{BEN}",
    "Player,Ana,Ben\n1s,3,2\n3s,9,6\n5s,15,15\n135,15,15\nOdzee,17,13\n",
    "Player,Category,Score\nAna,1s,3\nAna,3s,9\nAna,5s,15\nAna,135,15\nAna,Odzee,17\n"
    "Ben,1s,2\nBen,3s,6\nBen,5s,15\nBen,135,15\nBen,Odzee,13\n",
]


@pytest.mark.parametrize("cards", LAYOUTS_OF_ANA_AND_BEN)
@pytest.mark.parametrize(
    ("entries", "champions"),
    [("1st,Ana,59\n2nd,Ben,51", ["Ana"]), ("1st,Zed,70\n2nd,Ana,59\n3rd,Ben,51", [])],
)
def test_a_leaderboard_under_the_cards_only_matters_if_it_has_a_better_total(
    cards, entries, champions
):
    file = csv_file(f"{cards}\nLeaderboard\nPlace,Name,Score\n{entries}\n")
    report = generator.check(game_of("odzee"), file)
    assert [card.player for card in report.cards] == ["Ana", "Ben"]
    assert report.day.champion_names == champions


def test_the_same_players_in_two_weeks_have_played_two_games():
    head = "Player,1s,3s,5s,135,Odzee,Total\n"
    second = f"{head}Ana,3,9,15,15,16,58\nBen,2,6,15,15,14,52\n"
    file = workbook(**{"Week 1": head + ANA + BEN, "Week 2": second})
    report = generator.check(game_of("odzee"), file, rank_by="total")
    assert (report.day.champion_names, report.doubts) == (["Ana"], [])


def test_a_player_called_max_among_the_cards_may_have_the_best_of_each_box():
    lines = f"{ANA}Ben,2,6,20,0,13,41\nMax,3,9,20,15,17,64\nDi,1,3,5,0,13,22\n"
    file = csv_file(f"Player,1s,3s,5s,135,Odzee,Total\n{lines}")
    assert generator.check(game_of("odzee"), file).day.champion_names == ["Max"]


def test_a_score_that_no_box_allows_does_not_widen_a_cards_range():
    # Ivy's other boxes make 48, and her 5s can be 25 at most.
    ivy = "1,Ivy,4,12,52,15,17,\n"
    assert check("odzee", f"{HEAD}{ivy}1,Max,5,15,20,15,20,75").day.champion_names == ["Max"]
    [doubt] = check("odzee", f"{HEAD}{ivy}1,{ZED}").doubts
    assert "from 48 to 73" in doubt.message
