"""What the reader proposes, before any audit: its cards, the lines set aside and the grids."""

from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import openpyxl
import pytest
import xlwt
from openpyxl.comments import Comment
from openpyxl.styles import Font, PatternFill

import generator
from generator.checking.card_plan import CardPlan
from generator.checking.reading.opening import CardData
from generator.checking.reading.read_files import ReadingOptions, propose
from tests.support.cards import LAYOUTS, by_columns, by_rows, csv_of
from tests.support.files import EXAMPLES, game_of

HEAD = "Game,Player,1s,3s,5s,135,Odzee,Total"
ANA, BEN = "1,Ana,3,9,15,15,17,59", "1,Ben,2,6,20,0,13,41"
CY, DI = "2,Cy,4,12,15,15,17,63", "2,Di,1,9,15,15,16,56"


def read(*contents, game="odzee", **options):
    files = []
    for number, content in enumerate(contents):
        text = csv_of(content) if isinstance(content, list) else content
        files.append(CardData(f"file{number}", text if isinstance(text, bytes) else text.encode()))
    return propose(files, CardPlan(game_of(game)), ReadingOptions(**options))


def cards_of(*lines, head=HEAD):
    return [dict(zip(head.split(","), line.split(","), strict=True)) for line in lines]


def players(proposal):
    return [card.player for card in proposal.cards]


def reasons(proposal):
    return [aside.why.name for table in proposal.tables for aside in table.asides]


def saved(book):
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def book_of(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, lines in sheets.items():
        sheet = book.create_sheet(title)
        for line in lines:
            sheet.append(line.split(","))
    return book


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "lines",
    [
        [ANA, BEN, ",Total,5,15,35,15,30,100", CY, DI],
        [ANA, BEN, CY, DI, ",Total,10,36,65,45,63,219"],
        [ANA, BEN, CY, DI, ",Average,2.5,9,16.25,11.25,15.75,54.75"],
        [ANA, BEN, CY, DI, ",Best,4,12,20,15,17,63"],
        [ANA, BEN, "1,Smith family,5,15,35,15,30,100", CY, DI],
        [ANA, BEN, CY, DI, ",Σ,10,36,65,45,63,219"],
    ],
)
def test_a_line_that_sums_up_others_is_set_aside(layout, lines):
    proposal = read(layout(cards_of(*lines)))
    assert (players(proposal), reasons(proposal)) == (["Ana", "Ben", "Cy", "Di"], ["SUMMARY"])


def test_one_players_games_may_be_summed_up():
    lines = [ANA, BEN, CY.replace("Cy", "Ana"), DI, ",Ana total,7,21,30,30,34,122"]
    assert players(read(by_rows(cards_of(*lines)))) == ["Ana", "Ben", "Ana", "Di"]


def test_a_long_table_may_be_summed_up():
    lines = [f"{n},P{n},1,3,5,0,9,18" for n in range(500)]
    proposal = read("\n".join([HEAD, *lines, ",Gesamt,500,1500,2500,0,4500,9000"]))
    assert (len(proposal.cards), reasons(proposal)) == (500, ["SUMMARY"])


def test_a_game_with_columns_is_summed_up_by_column_or_by_player():
    lines = ["Player,Column,Drive,Bunker,Pitch,Long putt,Water"]
    lines += ["Al,Front,1,0,0,-3,-2", ",Back,2,2,0,-6,-2", ",Total,3,2,0,-9,-4"]
    lines += ["Bo,Front,3,0,0,-3,-2", ",Back,2,0,0,-3,-2"]
    lines += ["Total,Front,4,0,0,-6,-4", ",Back,4,2,0,-9,-4"]
    proposal = read("\n".join(lines), game=EXAMPLES[2])
    assert (players(proposal), reasons(proposal)) == (["Al", "Bo"], ["SUMMARY"] * 3)


def test_a_card_with_its_neighbors_slip_is_not_the_best_of_their_scores():
    lines = ["Player,1s,3s,5s,135,Odzee", "Al,3,8,15,0,17", "Bo,1,3,20,15,9", "Cy,3,8,20,15,17"]
    proposal = read("\n".join(lines))
    assert (players(proposal), reasons(proposal)) == (["Al", "Bo", "Cy"], [])


def test_one_column_of_a_real_card_is_no_summary_by_chance():
    lines = ["Player,Column,Drive,Bunker,Pitch,Long putt,Water"]
    lines += [
        "Al,Front,1,2,0,-3,-2",
        ",Back,2,2,0,-6,-2",
        "Bo,Front,3,0,0,-3,-2",
        ",Back,2,0,0,-3,-2",
    ]
    lines += ["Max,Front,3,2,0,-3,-2", "Max,Back,5,0,0,-6,-2"]
    proposal = read("\n".join(lines), game=EXAMPLES[2])
    assert (players(proposal), reasons(proposal)) == (["Al", "Bo", "Max"], [])


@pytest.mark.parametrize("layout", [by_rows, by_columns])
@pytest.mark.parametrize(
    ("line", "name"),
    [
        (",Total,5,15,25,15,20,80", "Total"),
        ("Average,,4,12,15,15,17,63", "Average"),
        (",e.g. Jo,4,12,15,15,17,63", "e.g. Jo"),
        ("1,Best,3,9,20,15,17,64", "Best"),
        ("1,Max Best,5,15,25,15,,60", "Max Best"),
        (",Cy,illegible,illegible,illegible,illegible,illegible,", "Cy"),
        (",Cy,n/a,?,?,?,?,63", "Cy"),
        (",Cy,four,twelve,fifteen,none,nine,", "Cy"),
    ],
)
def test_any_other_line_with_something_in_a_box_is_a_card(layout, line, name):
    for lines in ([ANA, BEN, line], [ANA, BEN, ",,,,,,,", line], [line, ANA, BEN]):
        proposal = read(layout(cards_of(*lines)))
        assert (sorted(players(proposal)), reasons(proposal)) == (sorted(["Ana", "Ben", name]), [])
        assert {card.played.number for card in proposal.cards} <= {"1", None}


@pytest.mark.parametrize("layout", [by_rows, by_columns])
@pytest.mark.parametrize(
    ("line", "why", "name"),
    [
        (",What counts,ones,threes,fives,a run,odd dice,", "HINTS", "What counts"),
        (",,5,15,25,15,25,85", "MAXIMA", ""),
        (",Max,5,15,25,15,25,85", "SUMMARY", "Max"),
        (",Total,,,,,,100", "EMPTY", "Total"),
        ("1,Cy,,,,,,", "EMPTY", "Cy"),
        (",,0,0,0,0,0,0", "EMPTY", ""),
    ],
)
def test_the_few_lines_that_need_no_arithmetic(layout, line, why, name):
    proposal = read(layout(cards_of(line, ANA, BEN)))
    [aside] = proposal.tables[0].asides
    assert (players(proposal), aside.why.name, aside.card.player) == (["Ana", "Ben"], why, name)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "categories",
    [
        "1s,3s,5s,135 one of each,Odzee",
        "Aces add the 1s,3s add them,5s add them,135 a run,Odzee all odd",
        "⚀,⚂,⚄\ufe0f,135,Odzee",
    ],
)
def test_a_heading_may_describe_its_category_or_show_its_face(layout, categories):
    lines = layout(cards_of(ANA, BEN, head=f"Game,Player,{categories},Total"))
    proposal = read([["Odzee night"], *lines])
    scores = [proposal.plan.scores_of(card) for card in proposal.cards]
    assert scores == [(3, 9, 15, 15, 17), (2, 6, 20, 0, 13)]


def test_a_title_is_no_category():
    pad = by_columns(cards_of(ANA, BEN, head=HEAD.replace("Odzee", "Wild")))
    with pytest.raises(generator.ScorepadError, match='no heading for the category "Odzee"'):
        read([["Odzee night", 17], *pad])


@pytest.mark.parametrize("layout", LAYOUTS[:2])
@pytest.mark.parametrize("heading", ["Pad", "Code", "Rules code", "Card no."])
@pytest.mark.parametrize("serial", ["No. 004{}", "004{}", "Nr. 4{}"])
def test_a_serial_number_is_no_rules_code(layout, heading, serial):
    cards = cards_of(ANA, BEN, CY, DI)
    cards = [card | {heading: serial.format(card["Game"])} for card in cards]
    without_games = [{key: card[key] for key in card if key != "Game"} for card in cards]
    for some in (cards, without_games):
        assert len({card.played for card in read(layout(some)).cards}) == 2


def test_set_comes_before_skip_and_may_add_a_card():
    cells = {"cell C2": "4", "file0, cells D2, E2": "", "A5": "2", "B5": "Cy", "cells C5:G5": "0"}
    proposal = read(f"{HEAD}\n{ANA}\n{BEN}", cells=cells, skips=["row 3", "cell B3", "row 3"])
    scores = [proposal.plan.scores_of(card) for card in proposal.cards]
    assert scores == [(4, None, None, 15, 17), (0, 0, 0, 0, 0)]
    assert [proposal.grids[0].replaced[spot] for spot in [(1, 2), (4, 1)]] == ["3", ""]


@pytest.mark.parametrize("place", ["row 2", "column C", "file0", "the top", "B0", "B9999999"])
def test_set_needs_a_cell_within_reach(place):
    with pytest.raises(generator.ScorepadError, match=r"^--set: "):
        read(f"{HEAD}\n{ANA}", cells={place: "3"})


def marked_xlsx():
    book = book_of(Cards=[HEAD, ANA, BEN])
    sheet = book["Cards"]
    sheet["H2"] = "=SUM(C2:G2)"
    sheet["H2"].font = Font(strike=True)
    sheet["B2"].comment = Comment("void", "Jo")
    sheet["B2"].fill = PatternFill("solid", fgColor="FFFF00")
    sheet["C2"].fill = PatternFill("solid", fgColor="FFFFFF")
    sheet.row_dimensions[3].fill = PatternFill("solid", fgColor="FF0000")
    return saved(book)


def test_the_formulas_comments_and_fills_of_an_xlsx_file():
    [grid] = read(marked_xlsx()).grids
    assert (set(grid.formula_cells), grid.comments) == ({(1, 7)}, {(1, 1): "void"})
    assert dict(grid.colors) == {(1, 1): "#FFFF00"} | {(2, n): "#FF0000" for n in range(8)}
    [grid] = read(marked_xlsx(), cells={"H2": "59"}, skips=["cell B2"]).grids
    assert not (grid.formula_cells or grid.struck_cells or grid.comments or (1, 1) in grid.colors)


def rewritten(data, changes, **added):
    """Return an archive with some bytes replaced in its parts, and with parts added."""
    file = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(file, "w") as new:
        for name in old.namelist():
            part = old.read(name)
            for before, after in changes:
                part = part.replace(before, after, 1)
            new.writestr(name, part)
        for name, part in added.items():
            new.writestr(name, part)
    return file.getvalue()


def test_a_threaded_comment_replaces_its_stand_in():
    link = b'<Relationship Id="t" Type="x/threadedComment" Target="../../thread"/></Relationships>'
    comment = '<threadedComment ref="B2"><text>{}</text></threadedComment>'
    thread = f'<t xmlns="urn:t">{comment.format("Real?")}{comment.format("No")}</t>'
    data = rewritten(marked_xlsx(), [(b"</Relationships>", link)], thread=thread)
    assert read(data).grids[0].comments == {(1, 1): "Real?\nNo"}


def test_the_formulas_comments_and_fills_of_an_ods_file():
    style = b'<style:style style:name="y"><style:table-cell-properties '
    style += b'fo:background-color="#ffff00"/></style:style></office:automatic-styles>'
    name = "<text:p>Zoë".encode()
    note = b"<office:annotation><text:p>void</text:p></office:annotation>"
    changes = [
        (b"</office:automatic-styles>", style),
        (b'office:value="17"', b'office:value="17" table:style-name="y"'),
        (name, note + name),
    ]
    proposal = read(rewritten(Path(__file__).with_name("cards.ods").read_bytes(), changes))
    [grid] = proposal.grids
    assert (set(grid.formula_cells), grid.comments) == ({(4, 7)}, {(1, 1): "void"})
    assert (dict(grid.colors), players(proposal)[0]) == ({(1, 6): "#FFFF00"}, "Zoë")


def test_the_formulas_and_fills_of_an_xls_file():
    [grid] = read(Path(__file__).with_name("cards.xls").read_bytes()).grids
    assert (set(grid.formula_cells), dict(grid.colors)) == ({(4, 7)}, {})
    book = xlwt.Workbook()
    sheet = book.add_sheet("Cards")
    for column, heading in enumerate(HEAD.split(",")):
        sheet.write(0, column, heading)
    sheet.write(1, 1, "Ana", xlwt.easyxf("pattern: pattern solid, fore_colour yellow"))
    assert dict(read(saved(book)).grids[0].colors) == {(1, 1): "#FFFF00"}


def test_a_worksheet_with_an_odd_heading_is_described():
    odd = f"Age,{HEAD.replace('Odzee', 'Wild')}"
    book = book_of(North=[odd, f"12,{CY}", f"13,{DI}"], South=[HEAD, ANA, BEN])
    [sheet] = read(saved(book)).unread_worksheets
    assert sheet[1:] == ((0, 7), ["Odzee"], {"Wild": "Odzee"}, 2, [])


@pytest.mark.parametrize(
    "blank",
    [
        *("", "#REF!", HEAD, "game,player,category,score", HEAD.replace(",", "\n")),
        saved(book_of(Cards=["=Gone!A1"])),
    ],
    ids=range(6),
)
def test_a_file_with_no_cards_is_not_refused_beside_another(blank):
    proposal = read(blank, f"{HEAD}\n{ANA}", skips=[])
    assert (players(proposal), len(proposal.grids)) == (["Ana"], 2)


def test_a_players_card_with_a_slip_is_not_taken_for_the_others_mean():
    # Cy's 7 in 3s is impossible, and each of the boxes is within 1 of the mean of the other two.
    second_game = "2,Ana,4,6,15,15,17,57\n2,Ben,2,9,15,15,13,54\n2,Cy,3,7,15,15,15,55"
    proposal = read(f"{HEAD}\n1,Cy,4,12,15,15,17,63\n{second_game}")
    assert players(proposal) == ["Cy", "Ana", "Ben", "Cy"]


@pytest.mark.parametrize("place", ["column 3", "row C"])
def test_a_row_with_a_letter_or_a_column_with_a_number_is_refused(place):
    with pytest.raises(generator.ScorepadError, match="Columns have letters"):
        read(f"{HEAD}\n{ANA}\n{BEN}", skips=[place])


def test_a_title_does_not_change_what_the_heading_of_listed_scores_means():
    scores = zip(["1s", "3s", "5s", "135", "Odzee"], [3, 9, 15, 15, 17], strict=True)
    lines = "".join(f"Ana,{category},{score}\n" for category, score in scores)
    assert players(read(f",,Final\nPlayer,Category,Score\n{lines}")) == ["Ana"]
