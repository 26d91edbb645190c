import random

import pytest

from tests.support.cards import LAYOUTS, ODZEE, brief, by_rows, check
from tests.support.files import CLASSIC, keys_of
from tests.support.naive import rolls_of, score
from tests.support.random_games import played_card

UPPER = {"Ones": 3, "Twos": 6, "Threes": 9, "Fours": 12, "Fives": 15, "Sixes": 18}  # 63
LOWER = {"3K": 20, "4K": 0, "Full house": 25, "Small straight": 30, "Large straight": 0}
LOWER |= {"Dizee": 50, "Chance": 15}  # 140


def dizee(game="dizee", **rows):
    card = {"Player": "A"} | UPPER | LOWER | {k.replace("_", " "): v for k, v in rows.items()}
    return check(game, by_rows([card]))


@pytest.mark.parametrize(
    ("cells", "verdict"),
    [
        ("3,9,15,15,17,59", (59, 1)),
        ("3,9,15,15,17,", (59, 1)),
        ("3,9,15,15,17,49", (59, 1, "total Total")),
        ("-,/,x,X,17,17", (17, 1)),
        ("3,9,15,15,22,64", (64, None, "impossible Odzee")),
        ("9,3,15,15,17,59", (59, None, "impossible 1s")),
        ("3,10,9,15,17,54", (54, None, "impossible 3s", "impossible 5s")),
        ("3,,15,15,17,50", (50, 1, "blank 3s")),
        ("3,,15,15,17,59", (50, None, "blank 3s")),
        ("3,9?,15,15,17,50", (50, None, "unreadable 3s")),
        ("3,9.5,15,15,17,", (50, None, "unreadable 3s")),
        ("-3,9,15,15,17,53", (53, None, "impossible 1s")),
    ],
)
def test_an_odzee_card(cells, verdict):
    assert brief(check("odzee", f"{ODZEE}A,{cells}")) == [("A", *verdict)]


@pytest.mark.parametrize(
    ("rows", "total", "findings"),
    [
        ({"Upper_total": 63, "Bonus": 35, "Total": 238}, 238, []),
        ({"Upper_total": 98, "Total": 238}, 238, []),
        ({"Upper_subtotal": 63, "Upper_total": 98}, 238, []),
        ({"Upper_subtotal": 63, "Upper_total": 63}, 238, ["subtotal Upper total"]),
        ({"Upper_total": 53, "Bonus": 0, "Total": 193}, 238, ["subtotal Upper subtotal"]),
        ({"Bonus": 0, "Total": 203}, 238, ["bonus Bonus"]),
        ({"Bonus": 0, "Total": 238}, 238, ["bonus Bonus"]),
        ({"Bonus": 35, "Total": 203}, 238, ["total Total"]),
        ({"Ones": 2, "Bonus": 35, "Total": 237}, 202, ["bonus Bonus"]),
        (
            {"Ones": "", "Bonus": 35, "Lower_total": 1},
            200,
            ["blank Ones", "subtotal Lower subtotal"],
        ),
        ({"Chance": 0, "Total": 223}, 223, ["impossible Chance"]),
    ],
)
def test_a_slip_is_reported_once_where_it_was_made(rows, total, findings):
    [(_, found_total, _, *found)] = brief(dizee(**rows))
    assert (found_total, found) == (total, findings)


@pytest.mark.parametrize(
    ("rows", "total", "words"),
    [
        ({"Dizee_bonus": 200}, 438, None),
        ({"Dizee_bonus": 100, "Dizee": 0}, 188, "above 0 in Dizee"),
        ({"Dizee_bonus": 1300}, 238, "12 bonuses at most"),
        ({"Dizee_bonus": 150}, 238, "steps of 100"),
    ],
)
def test_the_joker_bonus(rows, total, words):
    [card] = dizee("dizee-joker", **rows).cards
    assert card.total == total
    assert [(f.kind, words in f.message) for f in card.findings] == [("bonus", True)] * bool(words)


@pytest.mark.parametrize(
    ("mark", "dizee", "winners"), [("✓", 50, []), (1, 50, []), (100, 0, ["B"])]
)
def test_an_unclear_joker_bonus_leaves_the_winner_open(mark, dizee, winners):
    card = UPPER | LOWER
    first = {"Player": "A"} | card | {"Dizee": dizee, "Dizee bonus": mark}
    second = {"Player": "B"} | card | {"Chance": 30, "Dizee bonus": ""}
    assert check("dizee-joker", by_rows([first, second])).standings[0].winners == winners


def test_ties_share_a_rank_and_a_wrong_winner_is_found():
    cards = "A,1,0,0,0,0,,x\nB,2,0,0,0,0,,\nC,1,0,0,0,1,,\n"
    report = check("odzee", ODZEE.replace("\n", ",Winner\n") + cards)
    assert brief(report) == [("A", 1, 3, "winner Winner"), ("B", 2, 1), ("C", 2, 1)]
    assert report.standings[0].winners == ["B", "C"]


@pytest.mark.parametrize(
    ("other", "note"),
    [
        ("3,9,15,15,13,55", "changes the winner: A wins with 59, where the paper has B"),
        ("3,4,15,15,13,50", "The winner is open: the card of B"),
        ("3,4,15,15,11,48", "The winner is open: the card of B"),  # 15 in 3s would tie
        ("15,3,15,15,17,65", "The winner is open: the card of B"),
    ],
)
def test_what_a_correction_means_for_the_winner(other, note):
    assert note in check("odzee", f"{ODZEE}A,3,9,15,15,17,49\nB,{other}").standings[0].note


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ("3,9,15,15,17,49", "Total (cell G2) is 49, but the scores add up to 59. Perhaps a carry"),
        ("3,9,15,15,17,95", "two digits were swapped"),
        ("3,9,15,15,17,50", "3s (9) was left out"),
        ("3,9,15,15,17,76", "Odzee (17) was counted twice"),
        ("3,9,4,15,17,", "counted, not added: four dice make 20"),
        ("3,10,9,15,17,", "swapped with 5s (9)"),
        ("3,21,15,0,17,", "the digits of 12"),
    ],
)
def test_the_likely_slip_is_named(cells, words):
    assert words in check("odzee", f"{ODZEE}A,{cells}").cards[0].findings[0].message


def test_no_slip_is_guessed_without_evidence():
    assert "Perhaps" not in check("odzee", f"{ODZEE}A,3,9,15,15,17,58").cards[0].findings[0].message


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ({"Bonus": 0}, "bonus was missed"),
        ({"Sixes": 12, "Bonus": 35}, "not earned, as 35 needs 63"),
        ({"Bonus": 63}, "subtotal was written in the bonus row"),
        ({"Upper_total": 140, "Lower_total": 98}, "swapped with Lower subtotal"),
        ({"Total": 203}, "Bonus (35) was left out"),
    ],
)
def test_slips_with_bonuses_and_sections(rows, words):
    assert words in dizee(**rows).cards[0].findings[0].message


@pytest.mark.parametrize("game", CLASSIC)
def test_legal_games_raise_no_alarm_and_every_slip_is_caught(game):
    keys, chance = keys_of(game), random.Random(4)
    cards = [{"Game": n // 3, "Player": f"P{n}"} | played_card(chance, keys) for n in range(600)]
    legal = {
        str(c["name"]): {score(c, roll) for roll in rolls_of(keys)} for c in keys["categories"]
    }
    slips = []
    for card in cards:
        row = chance.choice([name for name in card if name not in ("Game", "Player")])
        value = card[row] + chance.choice([1, -1, 2, 3, 9, 10, -10])
        wrong_sum = "Total" if value in legal.get(row, ()) else row
        slips.append(
            (
                card | {row: value},
                {wrong_sum, "Upper subtotal", "Lower subtotal"} if wrong_sum != row else {row},
            )
        )
    for layout in LAYOUTS:
        report = check(game, layout(cards))
        assert [(c.total, c.findings) for c in report.cards] == [(c["Total"], []) for c in cards]
        report = check(game, layout([card for card, _ in slips]))
        for found, (_, rows) in zip(report.cards, slips, strict=True):
            assert rows & {finding.field for finding in found.findings}
