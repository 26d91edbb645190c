"""Games with columns, negative scores and a lowest total that wins."""

import random

import openpyxl
import pytest

import generator
from generator.checking.entry_sheet import entry_sheet_xlsx
from tests.support.cards import LAYOUTS, brief, by_rows, check
from tests.support.files import CLASSIC, EXAMPLES, SHIPPED, keys_of, ruleset, write
from tests.support.random_games import played_columns

HEAD = "Player,Column,A,B,Total,Grand total\n"


def game():
    categories = [
        {"name": "A", "score": {"sum": [4], "plus": -12}},
        {"name": "B", "when": {"of_a_kind": 3}, "score": 30, "otherwise": -10},
    ]
    columns = [{"name": "Once"}, {"name": "Twice", "times": 2}, {"name": "Thrice", "times": 3}]
    return ruleset(categories=categories, columns=columns)


def card(once="4,30,34", twice="8,30,38", thrice="-4,-10,-14", grand=68):
    """34 + 2 × 38 − 3 × 14 is 68."""
    text = f"{HEAD}Ana,Once,{once},{grand}\n,Twice,{twice},\n,Thrice,{thrice},\n"
    [verdict] = generator.check(generator.load(game()), write("cards.csv", text)).cards
    return verdict


@pytest.mark.parametrize("minus", "-−")
def test_a_right_card(minus):
    verdict = card(thrice=f"{minus}4,{minus}10,{minus}14")
    assert (verdict.total, verdict.rank, verdict.findings) == (68, 1, [])


@pytest.mark.parametrize(
    ("slip", "field", "column", "words"),
    [
        ({"grand": 58}, "Grand total", None, "34 + 38 x 2 - 14 x 3 is 68. Perhaps the multipliers"),
        ({"grand": 30}, "Grand total", None, "multiplier of Twice (x 2) was forgotten"),
        ({"grand": 152}, "Grand total", None, "minus sign of column Thrice (-42) was dropped"),
        ({"twice": "8,30,76"}, "Total", "Twice", "multiplied by 2 already"),
        ({"twice": "8,30,48", "grand": 88}, "Total", "Twice", "Total (Twice), cell E3, is 48"),
        ({"thrice": "-4,-10,14", "grand": 152}, "Total", "Thrice", "its minus sign was dropped"),
        ({"thrice": "4,-10,-14"}, "Total", "Thrice", "minus sign of A (-4) was dropped"),
        ({"thrice": "-4,10,6", "grand": 128}, "B", "Thrice", "its minus sign was dropped"),
        ({"twice": "8,60,68", "grand": 128}, "B", "Twice", "30 was multiplied by 2"),
    ],
)
def test_a_slip_is_found_once_and_named(slip, field, column, words):
    [finding] = card(**slip).findings
    assert (finding.field, finding.column, words in finding.message) == (field, column, True)


def test_a_blank_is_a_zero_only_where_zero_is_legal():
    assert card(once=",30,30", grand=64).rank == 1
    assert card(once="4,,4", grand=38).rank is None


def test_the_lowest_total_wins():
    lines = [
        f"{name},{c},{drive},0,0,-3,-2"
        for name, drive in (("Hi", 3), ("Lo", -1))
        for c in ("Front", "Back")
    ]
    text = "\n".join(["Player,Column,Drive,Bunker,Pitch,Long putt,Water", *lines])
    report = check(EXAMPLES[2], text)
    assert brief(report) == [("Hi", -4, 2), ("Lo", -12, 1)]
    assert report.as_json()["champions"] == [1]
    # With -3 in place of the 30, Hi would have -10. With both drives in doubt, -16.
    assert check(EXAMPLES[2], text.replace("t,3", "t,30")).standings[0].winners == ["Lo"]
    assert check(EXAMPLES[2], text.replace(",3,", ",30,")).standings[0].winners == []


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("name", [*SHIPPED[len(CLASSIC) :], EXAMPLES[2]])
def test_legal_games_in_every_layout(name, layout):
    chance = random.Random(1)
    cards = [played_columns(chance, keys_of(name)) for _ in range(30)]
    lines = [
        {"Game": n // 2, "Player": f"P{n}"} | line for n, own in enumerate(cards) for line in own
    ]
    report = check(name, layout(lines))
    totals = [own[0].get("Grand total", own[0]["Total"]) for own in cards]
    assert [(c.total, c.findings) for c in report.cards] == [(total, []) for total in totals]
    assert report.doubts == []


def test_a_joker_bonus_needs_its_category_in_every_column():
    lines = played_columns(random.Random(1), keys_of("dizee-triple"))
    lines = [{k: v for k, v in line.items() if "otal" not in k} for line in lines]
    lines = [{"Player": "A"} | line | {"Dizee": 50, "Dizee bonus": 0} for line in lines]
    [plain] = check("dizee-triple", by_rows(lines)).cards
    lines[2]["Dizee bonus"] = 100
    assert brief(check("dizee-triple", by_rows(lines))) == [("A", plain.total + 300, 1)]
    lines[0]["Dizee"] = 0
    assert brief(check("dizee-triple", by_rows(lines))) == [
        ("A", plain.total - 50, 1, "bonus Dizee bonus")
    ]


@pytest.mark.parametrize(
    ("text", "words"),
    [("Player,A,B\nAna,4,30", "no Column heading"), (f"{HEAD}Ana,Twize,4,30", 'mean "Twice"')],
)
def test_a_line_must_say_which_column_it_is(text, words):
    with pytest.raises(generator.ScorepadError, match=words):
        generator.check(generator.load(game()), write("cards.csv", text))


def test_the_keyboard_asks_column_by_column_and_saves_a_line_for_each(run):
    answers = ["Ana", 4, 30, 34, 34, 8, 30, 38, 76, -4, -10, -14, -42, 58]
    typed = run("check", game(), "--save", "a.csv", "--json", stdin="\n".join(map(str, answers)))
    assert "B (Thrice) (-10 or 30): " in typed.err
    for ran in (typed, run("check", game(), "a.csv", "--json")):
        [own] = ran.json["cards"]
        assert (own["total"], [f["field"] for f in own["findings"]]) == (68, ["Grand total"])


def test_the_entry_sheet_is_read_back():
    loaded = generator.load(game())
    book = openpyxl.load_workbook(
        write("entry.xlsx", entry_sheet_xlsx(loaded, ["Tap, Inc.", "Hall"]))
    )
    for line in (["Once", 4, 30], ["Twice", 8, 30], ["Thrice", -4, -10]):
        book.active.append([1, "Ana", *line, *[None] * 5, "Hall"])
    book.save("entry.xlsx")
    report = generator.check(loaded, "entry.xlsx")
    assert (brief(report), report.cards[0].venue, report.doubts) == ([("Ana", 68, 1)], "Hall", [])
    assert [cell.value for cell in book["List1"]["A"]] == ["Tap, Inc.", "Hall"]
