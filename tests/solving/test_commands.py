import re

import pytest

from tests.support.files import EXAMPLES, edited, ruleset


def test_games_side_by_side(run):
    shown = run("analyze", "odzee", "odzee-five").out
    assert re.search(r"Mean total +57\.86 +55\.04\nAgainst the first +-2\.82", shown)
    assert re.search(r"Simulated.*seeded(.|\n)*tie(.|\n)*55–59 +2\d\.\d% █+ +2\d\.\d% █+", shown)
    assert shown == run("analyze", "odzee", "odzee-five").out


def test_a_category_that_is_nearly_always_zero_is_pointed_out(run):
    sixes = {"name": "All sixes", "when": {"has": [6] * 5}, "score": 9}
    shown = run("analyze", ruleset(categories=[sixes, {"name": "Any", "score": 1}])).out
    assert re.findall("(.*) is nearly always zero", shown) == ["All sixes"]


def test_a_game_too_large_keeps_its_one_turn_odds(run):
    categories = [{"name": f"T{n}", "when": {"total": n}, "score": n} for n in range(5, 31)]
    ran = run("analyze", ruleset(categories=categories, rolls=1), "--json")
    [figures] = ran.json
    assert (ran.code, figures["mean"], figures["max"]) == (0, None, sum(range(5, 31)))
    assert figures["categories"][0]["turn_chance"] == pytest.approx(1 / 6**5)
    assert "67.1 million states" in ran.err
    assert run("advise", "game.yaml", *"11111", "--rolls-left", 0).code == 2
    filled = [f"--filled=T{n}=0" for n in range(6, 26)]
    assert "score 5 in T5." in run("advise", "game.yaml", *"11111", "--rolls-left", 0, *filled).out


def test_advice_on_the_last_turn(run):
    filled = [f"--filled={row}" for row in ("ones=2", "3s=9", "5s=15", "135=15", "Spare turn=1")]
    moves = run("advise", "odzee", *"55552", "--rolls-left", 1, *filled, "--json").json["moves"]
    # One more die adds (1 + 3 + 5) / 6.
    assert (moves[0]["keep"], moves[0]["mean"]) == ([5, 5, 5, 5], pytest.approx(41 + 20 + 1.5))
    assert [(m["score"], m["cost"]) for m in moves if m["action"] != "keep"] == [(20, 1.5)]


@pytest.mark.parametrize(
    ("game", "left", "filled", "reason"),
    [
        ("odzee", 3, [], "0 to 2, not 3"),
        ("odzee", 0, ["3s=4"], "can only be 0, 3, 6"),
        ("odzee", 0, ["3s=3", "Threes=3"], "twice"),
        ("odzee", 0, ["Odze=3"], 'Did you mean "Odzee"'),
        ("odzee", 0, ["Spare turn=2"], "0 or 1"),
        ("odzee", 0, ["1s=0", "3s=0", "5s=0", "135=0", "Odzee=0"], "game is over"),
        ("dizee-joker", 0, ["Dizee=0", "Ones=5", "Dizee bonus=100"], "above 0 in Dizee"),
        ("dizee-joker", 0, ["Dizee=50", "Ones=5", "Twos=4", "Dizee bonus=200"], "1 such score"),
    ],
)
def test_an_impossible_position_is_refused(run, game, left, filled, reason):
    ran = run("advise", game, *"12345", "--rolls-left", left, *(f"--filled={f}" for f in filled))
    assert (ran.code, ran.out) == (2, "")
    assert reason in ran.err


def test_advice_with_a_joker_that_pays_no_bonus(run):
    path = edited(EXAMPLES[1], ("bonus: 15", "bonus: 0"))
    filled = [f"--filled={row}" for row in ("Genie=20", "Fours=12")]
    moves = run("advise", path, *"444", "--rolls-left", 0, *filled, "--json").json["moves"]
    assert ("Staircase", 10) in [(move["category"], move["score"]) for move in moves]
