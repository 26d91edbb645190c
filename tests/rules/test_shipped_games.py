"""Each shipped game against a scorer written straight from its rules."""

from collections import Counter
from itertools import combinations_with_replacement

import pytest

import generator
from generator.rules.extreme_totals import best_total
from tests.support.files import SHIPPED, game_of, ruleset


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


def generala(roll, first_roll=False):
    extra = 5 * first_roll
    return upper(roll) | {
        "Straight": (20 + extra) * (roll in [(1, 2, 3, 4, 5), (2, 3, 4, 5, 6), (1, 3, 4, 5, 6)]),
        "Full house": (30 + extra) * (shape(roll) == [3, 2]),
        "Four of a kind": (40 + extra) * (shape(roll)[0] >= 4),
        "Generala": 50 * (shape(roll) == [5]),
    }


def balut(roll):
    return dict([*upper(roll).items()][3:]) | {
        "Straight": {(1, 2, 3, 4, 5): 15, (2, 3, 4, 5, 6): 20}.get(roll, 0),
        "Full house": sum(roll) * (shape(roll) == [3, 2]),
        "Choice": sum(roll),
        "Balut": (sum(roll) + 20) * (shape(roll) == [5]),
    }


def maxi(roll):
    pairs, triples = with_at_least(roll, 2), with_at_least(roll, 3)
    houses = [3 * three + 2 * two for three in triples for two in pairs if two != three]
    return upper(roll) | {
        "One pair": 2 * sum(pairs[:1]),
        "Two pairs": 2 * sum(pairs[:2]) * (len(pairs) >= 2),
        "Three pairs": sum(roll) * (len(pairs) == 3),
        "Three of a kind": 3 * sum(triples[:1]),
        "Four of a kind": 4 * sum(with_at_least(roll, 4)),
        "Five of a kind": 5 * sum(with_at_least(roll, 5)),
        "Small straight": 15 * ({1, 2, 3, 4, 5} <= set(roll)),
        "Large straight": 20 * ({2, 3, 4, 5, 6} <= set(roll)),
        "Full straight": 21 * (len(set(roll)) == 6),
        "Full house": max(houses, default=0),
        "Villa": sum(roll) * (shape(roll) == [3, 3]),
        "Tower": sum(roll) * (shape(roll) == [4, 2]),
        "Chance": sum(roll),
        "Maxi Yatzy": 100 * (shape(roll) == [6]),
    }


SCORERS = {
    scorer.__name__: scorer for scorer in (odzee, dizee, yatzy, yacht, generala, balut, maxi)
}


@pytest.mark.parametrize("name", SHIPPED)
def test_every_roll_in_every_category(name):
    scorer = SCORERS[name.split("-")[0]]
    for roll in combinations_with_replacement(range(1, 7), 5 + (scorer is maxi)):
        assert game_of(name).score(roll[::-1]) == scorer(roll)
        first = generala(roll, True) if scorer is generala else scorer(roll)
        assert game_of(name).score(roll, first_roll=True) == first
    assert game_of(name).warnings == ()


def test_legal_values():
    assert {row.label: list(row.legal_values) for row in game_of("odzee-five").rows[:5]} == {
        "1s": [0, 1, 2, 3, 4, 5],
        "3s": [0, 3, 6, 9, 12, 15],
        "5s": [0, 5, 10, 15, 20, 25],
        "135": [0, 15],
        "Odzee": [*range(22), 23, 25],
    }
    assert game_of("dizee-joker").rules.legal_values[-1] == tuple(range(5, 31))


@pytest.mark.parametrize(
    ("name", "turns", "best"),
    [
        ("odzee", 6, 85),
        ("odzee-five", 5, 85),
        ("dizee", 13, 375),
        ("dizee-joker", 13, 1575),
        ("yatzy", 15, 374),
        ("yacht", 12, 297),
        ("yatzy-forced", 15, 374),
        ("generala", 10, 105 + 25 + 35 + 45 + 50),
        ("balut", 28, 4 * (20 + 25 + 30 + 20 + 28 + 30 + 50)),
        ("dizee-triple", 39, 6 * 1575),
        ("maxi-yatzy", 20, 126 + 100 + 12 + 22 + 30 + 18 + 24 + 30 + 56 + 28 + 33 + 34 + 36 + 100),
    ],
)
def test_turns_and_best_total(name, turns, best):
    assert (game_of(name).rules.turns, best_total(game_of(name).rules)) == (turns, best)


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


def test_a_free_joker_earns_its_bonus_with_a_first_roll_score_too():
    faces = [{"name": f"F{face}", "score": {"sum": [face]}} for face in (1, 2)]
    others = [
        {"name": "Alike", "when": {"of_a_kind": 2}, "score": 5},
        {"name": "Any", "score": 1, "first_roll": 9},
    ]
    joker = {"name": "Again", "category": "Alike", "bonus": 100, "forced": False}
    game = generator.load(ruleset(dice=2, sides=2, categories=faces + others, joker=joker))
    assert best_total(game.rules) == 5 + 109 + 102 + 104
