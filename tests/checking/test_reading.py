import zipfile
from pathlib import Path

import openpyxl
import pytest

import generator
from generator.checking.entry_sheet import entry_sheet_xlsx
from tests.support.cards import LAYOUTS, ODZEE, brief, by_rows, check, csv_of
from tests.support.files import game_of, write

NAMES = ["Game", "Player", "1s", "3s", "5s", "135", "Odzee", "Total"]
CARDS = [
    dict(zip(NAMES, card, strict=True))
    for card in [
        [1, "Zoë", 3, 9, 15, 15, 17, 49],
        [1, "Sam", 2, 6, 20, 0, 21, 49],
        [1, "Sam", 1, 3, 5, 0, 9, 18],
        [2, "Zoë", 0, 0, 0, 0, 1, 1],
    ]
]
VERDICTS = [("Zoë", 59, 1, "total Total"), ("Sam", 49, 2), ("Sam", 18, 3), ("Zoë", 1, 1)]
ODS = Path(__file__).with_name("cards.ods")
XLS = Path(__file__).with_name("cards.xls")


def each_cell(change):
    return lambda lines: csv_of([[change(cell) for cell in line] for line in lines])


SAVES = {
    "plain": csv_of,
    "BOM": lambda lines: csv_of(lines).encode("utf-8-sig"),
    "UTF-16 with tabs": lambda lines: csv_of(lines, delimiter="\t").encode("utf-16"),
    "Windows-1252": lambda lines: csv_of(lines, delimiter=";").encode("cp1252"),
    "UTF-16 with no mark": lambda lines: csv_of(lines, quoting=1).encode("utf-16-be"),
    "old Mac": lambda lines: csv_of(lines, lineterminator="\r"),
    "a title": lambda lines: csv_of([["Odzee"], ["July 25, Ridgewood"], [], *lines]),
    "empty lines": lambda lines: csv_of([row for line in lines for row in ([], ["", *line, ""])]),
    "padded": each_cell(lambda cell: f" {cell}\u00a0"),
    "floats": each_cell(lambda cell: f"{cell}.0" if str(cell).isdigit() else cell),
    "aliases": each_cell(
        lambda c: {"1s": "ACES", "Total": "grand_total", "Player": "Name"}.get(c, c)
    ),
}


def workbook(*sheets):
    book = openpyxl.Workbook()
    for lines in sheets:
        sheet = book.create_sheet()
        for line in lines:
            sheet.append([135 if cell == "135" else cell for cell in line])
    book.save("cards.xlsx")
    return "cards.xlsx"


@pytest.mark.parametrize("layout", LAYOUTS)
def test_files_as_people_save_them(layout):
    for how, save in SAVES.items():
        report = check("odzee", save(layout(CARDS)))
        assert brief(report) == VERDICTS, how
        assert [card.game_id for card in report.cards] == ["1", "1", "1", "2"], how


def test_games_are_local_to_a_worksheet():
    days = [[card | {"Player": card["Player"] + own} for card in CARDS] for own in "abc"]
    file = workbook(
        *(layout(cards) for layout, cards in zip(LAYOUTS, days, strict=True)), [["Pens"]]
    )
    report = generator.check(game_of("odzee"), file)
    assert [card[1:] for card in brief(report)] == [card[1:] for card in VERDICTS] * 3
    assert "Skipped" in report.notes[0]


@pytest.mark.parametrize("file", [ODS, XLS])
def test_files_from_libreoffice(file):
    """They hold CARDS, with the last total as a formula."""
    assert brief(generator.check(game_of("odzee"), file)) == VERDICTS


def test_a_formula_with_no_result_is_not_taken_for_a_blank():
    lines = by_rows([CARDS[1] | {"3s": "=2*3"}, CARDS[2] | {"Total": "=SUM(C3:G3)"}])
    report = generator.check(game_of("odzee"), workbook(lines))
    assert brief(report) == [("Sam", 43, None, "unreadable 3s"), ("Sam", 18, 1)]
    assert "formulas with no saved result" in report.notes[0]


def test_a_pad_with_unused_columns():
    pad = "Odzee,Ana,Ben,\n1s,3,,\n3s,9,,\n5s,15,,\n135,15,,\nOdzee,17,,\nTotal,59,0,0\n"
    assert brief(check("odzee", pad)) == [("Ana", 59, 1)]


def test_unknown_columns_are_named_once_and_can_be_mapped(run):
    text = "Player,Einer,3s,5s,135,Odzee,Beer\nA,1,0,0,0,0,IPA\nB,2,0,0,0,0,Stout\n"
    assert '--map "HEADING=1s"' in run("check", "odzee", "-", stdin=text).err
    ran = run("check", "odzee", "-", "--map", "Einer=1s", stdin=text)
    assert (ran.code, ran.err.count("Beer")) == (0, 1)


@pytest.mark.parametrize(
    ("game", "content", "words"),
    [
        ("odzee", "Player,1s,3s,5s,Odzee\nA,1,3,5,9", 'no heading for the category "135"'),
        ("odzee", "Player,1s,Aces,3s,5s,135,Odzee\nA,1,1,3,5,0,9", "Two headings stand for 1s"),
        ("dizee", ODZEE + "A,1,3,5,0,9,18", "fit odzee or odzee-five"),
        ("odzee", ODZEE + "Lee, Jr.,1,3,5,0,9,18", "more cells than"),
        ("odzee", ODZEE + '"A,1,3,5,0,9,18\nB,1,3,5,0,9,18', "not closed"),
        ("odzee", "Code," + ODZEE + "yme yw4,A,1,3,5,0,9,18", "It is the code of odzee-five"),
        ("odzee", ODZEE, "no cards"),
        ("odzee", "A,1,3,5,0,9,18\n" + ODZEE, "See cell B1.* no card for it"),
        ("odzee", "", "empty"),
        ("odzee", b"%PDF-1.4", "not a table"),
        ("odzee", (ODZEE + "Jürgen,1,3,5,0,9,18").encode("cp437"), "CSV UTF-8"),
        ("odzee", "<html><table><tr><td>Player</td></tr></table>", "HTML.*save it as xlsx"),
        ("odzee", ",".join(f"w{n}" for n in range(19_000)), "missing from its headings"),
        ("odzee", ODZEE + "x," * 20_001, "Row 2 has more than the limit of 20,000 cells"),
        ("odzee", "<center><table>\n<tr><td>Player</td></tr></table>", "web page"),
        ("odzee", "Player,Total\nAna,59\nBen,51", "totals and no categories"),
        ("odzee", "Name,Ana,Ben\nScore,59,51", "totals and no categories"),
        ("odzee", "Player,A,B,C,D,E,Total\nAna,3,9,15,15,17,59", "missing from its headings"),
        ("odzee", XLS.read_bytes()[:2000], "damaged, or was cut short"),
        ("odzee", b"PK\x03\x04 cut short", "damaged"),
        ("odzee", "game,player,category,score\n1,A,1s,1\n1,A,3s,3\n1,A,1s,2", "twice in one"),
    ],
    ids=lambda value: ascii(value[:30]),
)
def test_a_refusal_names_its_cause(game, content, words):
    with pytest.raises(generator.ScorepadError, match=words):
        check(game, content)


def test_the_rules_code_on_the_paper_must_match():
    assert check("odzee", ODZEE + "A,1,3,5,0,9,18", code="mdp7t6").ok
    with pytest.raises(generator.ScorepadError, match="printed for other rules"):
        check("odzee", ODZEE + "A,1,3,5,0,9,18", code="AAA-AAA")


def test_files_past_a_limit_are_refused():
    with Path("huge.csv").open("wb") as file:
        file.truncate(51_000_000 + 2**21)
    with zipfile.ZipFile("bomb.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/sharedStrings.xml", bytes(160_000_000))
    book = openpyxl.Workbook()
    book.active["XFD1000000"] = 1
    book.save("stray.xlsx")
    for name in ("huge.csv", "bomb.xlsx", "stray.xlsx"):
        with pytest.raises(generator.ScorepadError, match="limit of"):
            generator.check(game_of("odzee"), name)


def test_the_entry_sheet_lists_legal_values_and_is_read_back():
    book = openpyxl.load_workbook(write("entry.xlsx", entry_sheet_xlsx(game_of("odzee"))))
    assert '"0,3,6,9,12,15"' in [
        rule.formula1 for rule in book.active.data_validations.dataValidation
    ]
    for card in CARDS:
        book.active.append(list(card.values()))
    book.save("entry.xlsx")
    assert brief(generator.check(game_of("odzee"), "entry.xlsx")) == VERDICTS
    with pytest.raises(generator.ScorepadError, match="other rules"):
        generator.check(game_of("odzee-five"), "entry.xlsx")


PAD = "1s,3,{}\n3s,9,3\n5s,15,5\n135,15,0\nOdzee,17,9\n"
HEAD = "Player,1s,3s,5s,135,Odzee\n"


@pytest.mark.parametrize(
    "text",
    [
        f"Game 1\n{HEAD}A,3,9,15,15,17\nB,1,3,5,0,9\n\nGame 4\n{HEAD}A,3,9,15,15,17\nC,2,3,5,0,9",
        f"{HEAD}Game 1\nA,3,9,15,15,17\nB,1,3,5,0,9\nGame #4\nA,3,9,15,15,17\nC,2,3,5,0,9",
        f"Game 1\nPlayer,A,B\n{PAD.format(1)}Winner,A\n\nGame 4\nPlayer,A,C\n{PAD.format(2)}",
        f"Odzee\nGame,1\n,A,B\n{PAD.format(1)}\nOdzee\nGame,4\n,A,C\n{PAD.format(2)}",
        "Game 1,,,Game 4\nPlayer,A,B,Player,A,C\n1s,3,1,1s,3,2\n3s,9,3,3s,9,3\n5s,15,5,5s,15,5\n"
        "135,15,0,135,15,0\nOdzee,17,9,Odzee,17,9",
    ],
    ids=["blocks", "dividers", "stacked", "stacked with titles", "side by side"],
)
def test_games_that_share_a_worksheet(text):
    report = check("odzee", text)
    assert brief(report) == [("A", 59, 1), ("B", 18, 2), ("A", 59, 1), ("C", 19, 2)]
    assert [card.game_id for card in report.cards] == ["1", "1", "4", "4"]
    assert not any("separate games" in note for note in report.notes)


def test_a_finding_on_a_lower_pad_names_its_own_cell():
    report = check("odzee", f"Player,A,B\n{PAD.format(1)}\nPlayer,A,C\n{PAD.format(7)}")
    assert [card.rank for card in report.cards] == [1, 2, 1, None]
    assert "cell C9" in report.cards[3].findings[0].message


def test_stacked_pads_with_a_title_and_sections():
    upper, lower = game_of("dizee").categories[:6], game_of("dizee").categories[6:-1]
    pad = [["Dizee"], ["Player", "A"], ["Upper"], *([name, 0] for name in upper), ["Lower"]]
    pad += [*([name, 0] for name in lower), ["Chance", 9], ["Total", 9], []]
    pads = [[name if cell == "A" else cell for cell in line] for name in "ABC" for line in pad]
    assert brief(check("dizee", pads)) == [(name, 9, 1) for name in "ABC"]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_teams_called_after_their_tables_play_one_game(layout):
    lines = layout([card | {"Player": f"Table {n}"} for n, card in enumerate(CARDS[:3])])
    text = csv_of(lines).replace("Game", "Day").replace("game", "Day")
    assert [card.rank for card in check("odzee", text).cards] == [1, 2, 3]


def test_rows_of_figures_are_no_players():
    text = f"{HEAD}Max possible,5,15,25,15,25\nMax,1,3,5,0,9\nPar,3,9,15,15,17"
    assert brief(check("odzee", text, headings={"Par": ""})) == [("Max", 18, 1)]


def test_scores_with_units_are_findings_and_no_line_of_hints():
    report = check("odzee", f"{HEAD}A,3 pts,9 pts,15 pts,15 pts,17 pts\nB,1,3,5,0,9")
    assert ([len(card.findings) for card in report.cards], report.standings[0].winners) == (
        [5, 0],
        [],
    )


def test_a_last_column_called_score_is_the_total():
    text = "Name,1s,3s,5s,135,Odzee,Score\nA,3,9,15,15,17,49"
    assert brief(check("odzee", text)) == [("A", 59, 1, "total Total")]


def test_another_games_worksheet_is_skipped():
    other = [["Player", *game_of("yacht").categories], ["Z", *[0] * 12]]
    report = generator.check(game_of("odzee"), workbook(other, by_rows(CARDS)))
    assert (brief(report), "fit yacht" in report.doubts[0].message) == (VERDICTS, True)


def test_what_excel_leaves_beside_an_open_file_is_passed_over():
    lock = write("~$cards.xlsx", b"\x05owner\0\0")
    assert brief(generator.check(game_of("odzee"), lock, workbook(by_rows(CARDS)))) == VERDICTS


@pytest.mark.parametrize("name", ["cards.xls", "cards.ods"])
def test_a_workbook_that_was_cut_short_is_refused_or_read_whole(name):
    whole = (Path(__file__).parent / name).read_bytes()

    def totals(data):
        return [card.total for card in generator.check(game_of("odzee"), (name, data)).cards]

    expected = totals(whole)
    for length in range(8, len(whole), 37):
        try:
            assert totals(whole[:length]) == expected
        except generator.ScorepadError as error:
            assert "it is damaged" in str(error), length
