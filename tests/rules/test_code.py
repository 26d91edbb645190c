import hashlib

import pytest

import generator
from tests.support.files import edited, game_of, ruleset


def code_of(hashed):
    number, letters = int(hashlib.sha256(hashed).hexdigest(), 16), ""
    for _ in range(6):
        number, digit = divmod(number, 21)
        letters += "34679ACDEFHJKMNPRTWXY"[digit]
    return f"{letters[:3]}-{letters[3:]}"


def test_the_hashed_bytes_are_those_in_the_docs():
    categories = [
        {"name": "A", "score": {"sum": "all"}},
        {"name": "B", "when": {"has": [2]}, "score": 7},
    ]
    bonus = {"name": "C", "categories": ["B", "A"], "tiers": {10: 5, 9: 3}}
    game = generator.load(
        ruleset(dice=2, sides=2, spare_turns=1, categories=categories, bonuses=[bonus])
    )
    hashed = b"game 2 2 3 3\ncategory 2 3 4\ncategory 0 7 7\nbonus 0 1 9:3 10:5\n"
    assert game.code == code_of(hashed)


def test_the_bytes_of_the_optional_keys():
    categories = [
        {"name": "A", "section": "S", "score": {"sum": "all", "plus": -3}},
        {"name": "B", "when": {"has": [2]}, "score": 7, "first_roll": 9, "otherwise": -1},
        {"name": "C", "section": "S", "score": 1},
    ]
    columns = [{"name": "X", "order": "up"}, {"name": "Y", "times": 2}]
    keys = {"categories": categories, "columns": columns, "wins": "lowest", "saved_rolls": True}
    assert generator.load(ruleset(dice=2, sides=2, **keys)).code == code_of(
        b"game 2 2 3 6\ncategory -1 0 1\ncategory -1 7 7\ncategory 1 1 1\nfirst-roll 1 -1 9 9\n"
        b"column 1 1 2 0\ncolumn 2\nlowest-wins\nsaved-rolls\n"
    )


@pytest.mark.parametrize(
    "changes",
    [
        [("name: Dizee Joker", "name: Other  # a comment")],
        [("name: Chance", "name: Luck\n    hint: Anything\n    text: Whatever you like.")],
        [("players: 2", "players: 3+"), ("turns: 13\n", "sides: 6\n")],
        [
            ("{of_a_kind: [3, 2]}", "{of_a_kind: [2, 3]}"),
            ("{of_a_kind: 4}", "{all: [{of_a_kind: [4]}]}"),
        ],
        [("{straight: 5}", "{any: [{has: [1, 2, 3, 4, 5]}, {has: [6, 5, 4, 3, 2]}]}")],
        [("turns: 13", "columns: [{name: Only}]\norder: free\nwins: highest\nsaved_rolls: no")],
        [("score: 25", "score: 25\n    first_roll: 25\n    otherwise: 0")],
        [("at_least: 63\n    points: 35", "tiers: {63: 35, 70: 35}")],
        [
            (
                "section: Upper\n    at_least",
                "categories: [Sixes, Ones, Twos, Threes, Fours, Fives]\n    at_least",
            )
        ],
    ],
)
def test_rewording_leaves_the_code_alone(changes):
    assert generator.load(edited("dizee-joker", *changes)).code == game_of("dizee-joker").code


def test_any_change_to_play_moves_the_code():
    changes = [
        ("dizee-joker", "rolls: 3", "rolls: 4"),
        ("dizee-joker", "score: 25", "score: 26"),
        ("dizee-joker", "{straight: 4}", "{straight: 3}"),
        ("dizee-joker", "at_least: 63", "at_least: 62"),
        ("dizee-joker", "points: 35", "points: 36"),
        ("dizee-joker", "section: Upper\n    at_least", "section: Lower\n    at_least"),
        ("dizee-joker", "bonus: 100", "bonus: 50"),
        ("dizee-joker", "forced: true", "forced: false"),
        ("dizee-joker", "format: 1", "format: 1"),
        ("dizee", "format: 1", "format: 1"),
        ("dizee", "turns: 13", "spare_turns: 1"),
        ("dizee", "turns: 13", "sides: 7"),
        *(("dizee", "turns: 13", key) for key in ("order: up", "order: down", "wins: lowest")),
        *(("dizee", "turns: 13", key) for key in ("columns: 2", "saved_rolls: true")),
        ("dizee", "turns: 13", "columns: [{name: A, times: 2}]"),
        *(
            ("dizee", "score: 25", f"score: 25\n    {key}: 1")
            for key in ("first_roll", "otherwise")
        ),
        ("yacht", "dice: 5", "dice: 6"),
        ("yacht", "format: 1", "format: 1"),
    ]
    codes = {generator.load(edited(name, (old, new))).code for name, old, new in changes}
    assert len(codes) == len(changes)
