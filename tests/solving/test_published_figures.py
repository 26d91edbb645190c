"""The means of Dizee, its joker games and Yatzy are published; the rest come from brute force."""

from functools import cache

import pytest

import generator
from generator.rules.extreme_totals import best_total
from generator.solving.position import Position
from generator.solving.states.state_space import StateSpace
from tests.support.files import edited, game_of


@cache
def analysis_of(name):
    return generator.analyze(game_of(name))


@pytest.mark.parametrize(
    ("name", "mean", "sd", "digit", "best"),
    [
        ("odzee", 57.862431, 6.9741, 1e-4, 85),
        ("odzee-five", 55.044297, 7.2718, 1e-4, 85),
        ("dizee", 245.870775, 39.82, 1e-2, 375),
    ],
)
def test_mean_spread_and_best(name, mean, sd, digit, best):
    analysis = analysis_of(name)
    assert analysis.mean == pytest.approx(mean, abs=1e-6)
    assert analysis.sd == pytest.approx(sd, abs=digit)
    assert analysis.max == best


@pytest.mark.parametrize(
    ("name", "mean", "best"), [("dizee-joker", 254.587729, 1575), ("yatzy", 248.439989, 374)]
)
def test_means_of_the_larger_games(name, mean, best):
    assert generator.solve(game_of(name)) == pytest.approx(mean, abs=1e-6)
    assert best_total(game_of(name).rules) == best


@pytest.mark.parametrize(
    ("name", "mean"),
    [("generala", 151.898955), ("yatzy-forced", 150.216797), ("balut", 433.347124)],
)
def test_means_with_first_rolls_an_order_and_columns(name, mean):
    assert generator.solve(game_of(name)) == pytest.approx(mean, abs=1e-6)


def test_only_the_states_that_differ_are_visited():
    def states(game):
        """The finished card included."""
        return StateSpace(Position(game.rules), 1).unfinished_count + 1

    assert states(game_of("balut")) == 5**7
    # Four alike columns, each 0 to 7 boxes down: 11 choose 4.
    in_order = edited("balut", ("columns: 4", "columns: 4\norder: down"))
    assert states(generator.load(in_order)) == 330
    # The start, at most 43 sums before each of five more upper boxes, nine boxes, and the end.
    assert states(game_of("yatzy-forced")) <= 1 + 5 * 43 + 9 + 1


def test_the_free_joker():
    free = edited("dizee-joker", ("forced: true", "forced: false"))
    analysis = generator.analyze(generator.load(free))
    assert analysis.mean == pytest.approx(254.589609, abs=1e-6)
    assert analysis.sd == pytest.approx(59.61, abs=1e-2)


@pytest.mark.parametrize(
    ("name", "category", "chance", "mean"),
    [
        ("odzee", 0, 0.935095, 2.1065),
        ("odzee", 1, 0.935095, 6.3194),
        ("odzee", 2, 0.935095, 10.5324),
        ("odzee", 3, 0.667253, 10.0088),
        ("odzee", 4, 0.999969, 14.4444),
        ("dizee", 8, 0.362883, 9.0721),
        ("dizee", 10, 0.261095, 10.4438),
        ("dizee", 11, 0.046029, 2.3014),
    ],
)
def test_one_turn_odds(name, category, chance, mean):
    figures = analysis_of(name).categories[category]
    assert figures.turn_chance == pytest.approx(chance, abs=1e-6)
    assert figures.turn_mean == pytest.approx(mean, abs=1e-4)
    assert game_of(name).rules.turn_chance(category) == pytest.approx(chance, abs=1e-6)


def test_the_parts_add_up_to_the_mean():
    analysis = analysis_of("dizee")
    parts = sum(category.game_mean for category in analysis.categories)
    assert parts + 35 * analysis.bonuses[0].chance == pytest.approx(245.870775, abs=1e-6)
    five_alike = analysis.categories[11]
    assert five_alike.game_mean == pytest.approx(50 * (1 - five_alike.zero_chance))
