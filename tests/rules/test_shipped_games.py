"""Each shipped game against a scorer written straight from its rules."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest

import generator
from tests.support.files import SHIPPED, game_of

ROLLS = list(combinations_with_replacement(range(1, 7), 5))


def upper(roll):
    names = ["Ones", "Twos", "Threes", "Fours", "Fives", "Sixes"]
    return {name: face * roll.count(face) for face, name in enumerate(names, 1)}


def shape(roll):
    return sorted(Counter(roll).values(), reverse=True)


def with_at_least(roll, count):
    return [face for face in range(6, 0, -1) if roll.count(face) >= count]


def odzee(roll):
    return {
        "1s": roll.count(1),
        "3s": 3 * roll.count(3),
        "5s": 5 * roll.count(5),
        "135": 15 if {1, 3, 5} <= set(roll) else 0,
        "Odzee": sum(die for die in roll if die in (1, 3, 5)),
    }


def dizee(roll):
    faces = "".join(map(str, sorted(set(roll))))
    return upper(roll) | {
        "Three of a kind": sum(roll) * (shape(roll)[0] >= 3),
        "Four of a kind": sum(roll) * (shape(roll)[0] >= 4),
        "Full house": 25 * (shape(roll) == [3, 2]),
        "Small straight": 30 * any(run in faces for run in ("1234", "2345", "3456")),
        "Large straight": 40 * (faces in ("12345", "23456")),
        "Dizee": 50 * (shape(roll) == [5]),
        "Chance": sum(roll),
    }


def yatzy(roll):
    pairs = with_at_least(roll, 2)
    return upper(roll) | {
        "One pair": 2 * sum(pairs[:1]),
        "Two pairs": 2 * sum(pairs) * (len(pairs) == 2),
        "Three of a kind": 3 * sum(with_at_least(roll, 3)),
        "Four of a kind": 4 * sum(with_at_least(roll, 4)),
        "Small straight": 15 * (roll == (1, 2, 3, 4, 5)),
        "Large straight": 20 * (roll == (2, 3, 4, 5, 6)),
        "Full house": sum(roll) * (shape(roll) == [3, 2]),
        "Chance": sum(roll),
        "Yatzy": 50 * (shape(roll) == [5]),
    }


def yacht(roll):
    return upper(roll) | {
        "Full house": sum(roll) * (shape(roll) == [3, 2]),
        "Four of a kind": 4 * sum(with_at_least(roll, 4)),
        "Little straight": 30 * (roll == (1, 2, 3, 4, 5)),
        "Big straight": 30 * (roll == (2, 3, 4, 5, 6)),
        "Choice": sum(roll),
        "Yacht": 50 * (shape(roll) == [5]),
    }


SCORERS = {"odzee": odzee, "dizee": dizee, "yatzy": yatzy, "yacht": yacht}


@pytest.mark.parametrize("name", SHIPPED)
def test_every_roll_in_every_category(name):
    scorer = SCORERS[name.split("-")[0]]
    assert len(ROLLS) == 252
    for roll in ROLLS:
        assert game_of(name).score(roll[::-1]) == scorer(roll)
    assert game_of(name).warnings == ()


def test_legal_values():
    assert {row.label: list(row.values) for row in game_of("odzee-five").rows[:5]} == {
        "1s": [0, 1, 2, 3, 4, 5],
        "3s": [0, 3, 6, 9, 12, 15],
        "5s": [0, 5, 10, 15, 20, 25],
        "135": [0, 15],
        "Odzee": [*range(22), 23, 25],
    }
    assert game_of("dizee-joker").rules.values[-1] == tuple(range(5, 31))


@pytest.mark.parametrize(
    ("name", "turns", "best"),
    [
        ("odzee", 6, 85),
        ("odzee-five", 5, 85),
        ("dizee", 13, 375),
        ("dizee-joker", 13, 1575),
        ("yatzy", 15, 374),
        ("yacht", 12, 297),
    ],
)
def test_turns_and_best_total(name, turns, best):
    assert (game_of(name).rules.turns, game_of(name).rules.best_total) == (turns, best)


def test_rows_follow_the_pad():
    rows = [(row.kind, row.label) for row in game_of("dizee-joker").rows if row.kind != "category"]
    assert rows == [
        ("subtotal", "Upper subtotal"),
        ("bonus", "Bonus"),
        ("subtotal", "Lower subtotal"),
        ("joker", "Dizee bonus"),
        ("total", "Total"),
    ]
    assert [row.kind for row in game_of("odzee").rows[5:]] == ["spare", "total"]


@pytest.mark.parametrize(
    ("dice", "words"),
    [
        ([1, 2, 3], "5 dice, but this roll has 3"),
        ([1, 2, 3, 4, 7], '"7" is not a face'),
        ([1, 2, 3, 4, 0], '"0"'),
        ([1, 2, 3, 4, 1.5], '"1.5"'),
    ],
)
def test_a_bad_roll_is_refused(dice, words):
    with pytest.raises(generator.ScorepadError, match=words):
        game_of("odzee").score(dice)
