import re

import pytest

import generator
from tests.support.files import EXAMPLES, edited, keys_of, ruleset

DIZEES = [f"Dizee ({column})=50" for column in ("Single", "Double", "Triple")]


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
        ("dizee-joker", 0, ["Dizee bonus=100"], "above 0 in Dizee"),
        ("odzee", 0, ["3s (1)=3"], 'no category "3s (1)"'),
        ("balut", 0, ["4s=4"], 'Name one, as in "Fours (1)"'),
        ("balut", 0, ["Fours (2)=4", "4s (2)=8"], "Fours (2) is given twice"),
        ("balut", 0, ["Fours (2)=5"], "Fours (2) cannot be"),
        ("balut", 0, ["Fuors (2)=4"], 'Did you mean "Fours (2)"'),
        ("dizee-triple", 0, ["Fours (Duble)=4"], 'no column "Duble". Did you mean "Double"'),
        ("dizee-triple", 0, [*DIZEES[:2], "Dizee bonus (Single)=100"], "Dizee in every column"),
        (
            "dizee-triple",
            0,
            [*DIZEES, "Ones (Single)=5", "Dizee bonus (Double)=100"],
            "this column has 0 such scores",
        ),
        ("yatzy-forced", 0, ["Ones=2", "Threes=9"], "top down, so Twos comes before it"),
    ],
)
def test_an_impossible_position_is_refused(run, game, left, filled, reason):
    ran = run("advise", game, *"12345", "--rolls-left", left, *(f"--filled={f}" for f in filled))
    assert (ran.code, ran.out) == (2, "")
    assert reason in ran.err


def test_an_order_binds_only_its_own_column(run):
    def advice(box):
        return run("advise", EXAMPLES[2], *"123", "--rolls-left", 0, "--filled", f"{box}=2")

    assert "Give Drive (Front) too, or leave Bunker (Front) out" in advice("Bunker (Front)").err
    assert re.findall(r"in (.*) \(Front\) ", advice("Bunker (Back)").out) == ["Drive"]


def test_zero_is_no_complaint_where_it_is_good(run):
    sixes = {"name": "All sixes", "when": {"has": [6] * 5}, "score": 9}
    shown = run("analyze", ruleset(categories=[sixes], wins="lowest")).out
    assert re.search(r"Best possible total +0\n", shown)
    penalty = ruleset(categories=[sixes | {"score": -9}])
    assert "nearly always" not in shown + run("analyze", penalty).out


def test_figures_where_the_lowest_wins(run):
    """A coin, thrown up to twice. A first 1 is kept for -2; after a 2, the next is -1 or 0."""
    coin = {"name": "Coin", "score": {"sum": "all", "plus": -2}}
    coin["first_roll"] = {"sum": "all", "times": 5, "plus": -7}
    columns = [{"name": "Once"}, {"name": "Twice", "times": 2}]
    path = ruleset(dice=1, sides=2, rolls=2, wins="lowest", categories=[coin], columns=columns[1:])
    [figures] = run("analyze", path, "--json").json
    assert (figures["mean"], figures["max"]) == (-2.5, 6)
    assert figures["categories"][0] == {
        "name": "Coin",
        "possible": [-2, -1, 0, 3],
        "turn_chance": 0.5,
        "turn_mean": -1.25,
        "game_mean": -1.25,
        "zero_chance": 0.25,
    }
    assert re.search(r"Best possible total +-4\n", run("analyze", path).out)

    path = ruleset(dice=1, sides=2, rolls=2, wins="lowest", categories=[coin], columns=columns)
    shown = run("advise", path, 2, "--rolls-left", 1, "--filled", "Coin (Once)=−2").out
    assert re.search(r"reroll all +-3.00 +best\nscore 3 in Coin \(Twice\) +4.00 +7.00", shown)


def test_saved_rolls_leave_the_one_turn_figures(run):
    ran = run("analyze", "maxi-yatzy", "--json")
    [figures] = ran.json
    assert (ran.code, figures["mean"], figures["simulated"]) == (0, None, None)
    assert "saved rolls" in figures["skipped"]
    assert figures["categories"][0]["turn_chance"] == pytest.approx(1 - (5 / 6) ** 18)
    assert "saved rolls" in run("advise", "maxi-yatzy", *"123456", "--rolls-left", 4).err
    with pytest.raises(generator.ScorepadError, match="saved rolls"):
        generator.solve(generator.load("maxi-yatzy"))


def test_triple_is_too_large_until_late_in_the_game(run):
    [figures] = run("analyze", "dizee-triple", "--json").json
    assert (figures["mean"], "past the limit" in figures["skipped"]) == (None, True)
    assert figures["categories"][11]["turn_chance"] == pytest.approx(0.046029, abs=1e-6)

    card = {
        f"{category['name']} ({column})": {"Chance": 5, "Dizee": 50}.get(category["name"], 0)
        for category in keys_of("dizee-triple")["categories"]
        for column in ("Single", "Double", "Triple")
    }
    del card["Chance (Single)"], card["Large straight (Triple)"]
    card |= {"Sixes (Double)": 30, "Extra Yahtzee (double)": 100}
    filled = [f"--filled={box}={score}" for box, score in card.items()]
    best, other = run(
        "advise", "dizee-triple", *"66666", "--rolls-left", 0, *filled, "--json"
    ).json["moves"]
    assert (best["category"], best["column"], best["score"]) == ("Large straight", "Triple", 40)
    assert (other["category"], other["column"], other["score"]) == ("Chance", "Single", 30)
    # Chance alone averages 70 / 3, and five alike, at 4.6% at most, would add 100 to it.
    assert 70 / 3 < best["mean"] - (6 * 50 + 5 * 5 + 2 * 130 + 3 * 140) < 70 / 3 + 4.61


def test_an_order_keeps_a_long_card_small():
    """One throw of a coin for each of 60 boxes, and a bonus that needs two 2s."""
    categories = [{"name": f"C{n}", "section": "All", "score": {"sum": "all"}} for n in range(60)]
    bonus = {"name": "Bonus", "section": "All", "at_least": 62, "points": 10}
    path = ruleset(dice=1, sides=2, rolls=1, order="up", categories=categories, bonuses=[bonus])
    assert generator.solve(generator.load(path)) == pytest.approx(90 + 10 * (1 - 61 / 2**60))


def test_advice_with_a_joker_that_pays_no_bonus(run):
    path = edited(EXAMPLES[1], ("bonus: 15", "bonus: 0"))
    filled = [f"--filled={row}" for row in ("Genie=20", "Fours=12")]
    moves = run("advise", path, *"444", "--rolls-left", 0, *filled, "--json").json["moves"]
    assert ("Staircase", 10) in [(move["category"], move["score"]) for move in moves]
