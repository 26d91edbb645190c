"""Cards of games in rounds. Ana scores 500, 3,000, 4,000 and 2,650, which is 10,150."""

import pytest

from tests.support.cards import brief, check
from tests.support.files import FULL_BOAT

GAME = "ten-thousand"
HEAD = "Player," + "".join(f"Round {n},So far {n}," for n in range(1, 5)) + "Total\n"
BEN = "Ben,0,0,600,600,50,650,1000,1650,1650\n"
ROUNDS = ["500,500,0,0", "3000,3500,600,600", "4000,7400,50,650", "2650,10050,1000,1650"]
PAD = "".join(f"{n},{line}\n" for n, line in enumerate(ROUNDS, 1))


def ana(cells):
    return brief(check(GAME, f"{HEAD}Ana,{cells}\n{BEN}"))[0][1:]


@pytest.mark.parametrize(
    "text",
    [
        f"{HEAD}Ana,500,500,3000,3500,4000,7400,2650,10050,10050\n{BEN}",
        "Player,1,So far,2,So far,3,So far,4,So far\n"
        "Ana,500,500,3000,3500,4000,7400,2650,10050\nBen,0,0,600,600,50,650,1000,1650",
        f"Player,Ana,,Ben,\n,Points,So far,Points,So far\n{PAD}5\n6\nTotal,10050,,1650,",
        f"Player,Ana,,Ben,\n,Points,So far,Points,So far\n{PAD}5\n6\nTotal,,10050,,1650",
        f"Round,Ana,Ana so far,Ben,Ben so far\n{PAD}",
        f"Round,Ana,Running total,Ben,Running total\n{PAD}",
        "Player,Round,Points,So far\nAna,1,500,500\nBen,1,0,0\nAna,2,3000,3500\nBen,2,600,600\n"
        'Ana,3,4000,7400\nBen,3,50,650\nAna,4,2650,"10,050"\nBen,4,1000,1650',
    ],
)
def test_a_carry_slip_is_found_once_in_its_round_in_every_layout(text):
    report = check(GAME, text)
    assert brief(report) == [("Ana", 10150, 1, "subtotal So far 3"), ("Ben", 1650, 2)]
    assert "7500" in report.cards[0].findings[0].message
    assert not report.doubts


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ("500,,3000,,4000,,2650,,10150", (10150, 1)),
        (",500,,3500,,7500,,10150,", (10150, 1)),
        ("500,,3000,3500,,7500,2650,,10150", (10150, 1)),
        ("500,500,-,-,7000,7500,2650,10150,", (10150, 1)),
        ("500,500,3000,3500,4000,7400,2650,10150,10150", (10150, 1, "subtotal So far 3")),
        (
            "500,500,3000,3400,4000,7400,2650,10000,10000",
            (10150, 1, "subtotal So far 2", "subtotal So far 4"),
        ),
        ("500,500,3000,3500,4000,7500,2650,10150,10510", (10150, 1, "total Total")),
        (",500,,3525,,7500,,10150,", (10150, None, "impossible Round 2")),
        (",500,,400,,7500,,10150,", (10150, None, "impossible Round 2")),
        ("500,,3025,,4000,,2650,,", (10175, None, "impossible Round 2")),
        ("500,,,,7000,,2650,,", (10150, None, "blank Round 2")),
    ],
)
def test_each_round_is_judged(cells, expected):
    total, *rest = ana(cells)
    assert tuple(rest) == expected[1:]
    assert total == expected[0] or expected[1] is None


def test_empty_rounds_count_only_until_someone_reaches_the_target(run):
    text = "Game,Player,R1,R2,R3\n1,Ana,6000,4000,\n1,Ben,500,0,50\n2,Cy,6000,3950,\n2,Di,500,0,50"
    report = check(GAME, text)
    assert [len(card.findings) for card in report.cards] == [0, 0, 18, 17]
    assert [game.winners for game in report.standings] == [["Ana"], []]
    assert "  Round 4 to Round 20 are blank.\n" in run("check", GAME, "cards.csv").out


def test_the_highest_total_wins_and_not_the_first_to_the_target():
    report = check(GAME, "Round,Ana,Ben\n1,6000,9000\n2,4000,2000")
    assert report.standings[0].winners == ["Ben"]


@pytest.mark.parametrize("foot", ["4,10050,9500", "4,9550,9500\nTotal,9550,9500"])
def test_running_totals_in_the_rounds_own_boxes_name_no_champion(foot):
    report = check(GAME, f"Round,Ana,Ben\n1,500,6000\n2,600,8000\n3,700,9000\n{foot}")
    assert report.as_json()["champion_open"]
    assert "running totals" in report.doubts[0].message


def test_a_last_round_under_an_unknown_heading_is_not_dropped(run):
    check(GAME, "Player,Round 1,Round 2\nAna,6000,4000\nBen,500,0")
    text = "Player,Round 1,Round 2,Last go\nAna,6000,4000,0\nBen,9000,0,2000"
    ran = run("check", GAME, "-", stdin=text)
    assert (ran.code, '--map "D1=Round 3"' in ran.err) == (2, True)
    assert check(GAME, text, headings={"D1": "Round 3"}).standings[0].winners == ["Ben"]


def test_rounds_without_a_target_are_all_needed():
    text = "Round,Ana,Ben\n1,12,1\n2,0,7\n3,2,7\n4,9,7\n5,0,\nTotal,23,22"
    assert brief(check("ship-captain-crew", text)) == [
        ("Ana", 23, 1),
        ("Ben", 22, None, "impossible Round 1", "blank Round 5"),
    ]
    # Four dice without a 1 add up to 8 at least.
    [card] = check(FULL_BOAT, "Player,1,2,3,4,5,6\nAna,8,24,0,7,9,9").cards
    assert [finding.field for finding in card.findings] == ["Round 4"]


def test_the_keyboard_ends_a_card_early_and_saves_it(run):
    answers = ["Ana", "", "6000", "", "10000", "end", "10000", "Ben", "500", "400", "end", "400"]
    ran = run("check", GAME, "--save", "day.csv", "--json", stdin="\n".join([*answers, "", "", ""]))
    for cards in ran.json["cards"], run("check", GAME, "day.csv", "--json").json["cards"]:
        found = [(c["total"], [f["field"] for f in c["findings"]]) for c in cards]
        assert found == [(10000, []), (500, ["So far 1"])]


def test_that_doubt_is_settled_either_way():
    text = "Round,Ana,Ben\n1,600,4000\n2,2000,7000\n3,6000,9000\n4,10100,9500"
    for meaning, totals in ("So far", [10100, 9500]), ("Points", [18700, 29500]):
        report = check(GAME, text, headings={"Rising rounds": meaning})
        assert ([card.total for card in report.cards], report.ok) == (totals, True)
        assert report.doubts == report.notes == []
