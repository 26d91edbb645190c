import random
from functools import cache
from statistics import fmean, pstdev

import pytest

import generator
from tests.support import naive
from tests.support.files import ruleset
from tests.support.plain_solver import PlainSolver
from tests.support.random_games import random_roll, random_ruleset


def small_game(seed):
    joker = seed % 3 == 0
    keys = random_ruleset(random.Random(seed), 3, 4 - joker, 5 - 3 * joker, joker)
    return keys, generator.load(ruleset(**keys))


@pytest.mark.parametrize("seed", range(45))
def test_the_mean_and_the_advice(seed):
    keys, game = small_game(seed)
    plain, chance, spares = PlainSolver(keys), random.Random(seed), keys.get("spare_turns", 0)
    assert generator.solve(game) == pytest.approx(plain.future({}, spares), abs=1e-9)

    names, filled = game.categories, {}
    for _ in range(chance.randrange(len(names))):
        scores, _ = naive.moves(keys, filled, random_roll(chance, keys))
        filled.update([chance.choice([*scores.items()])])
    used, left, roll = (
        chance.randint(0, spares),
        chance.randrange(keys["rolls"]),
        random_roll(chance, keys),
    )
    card = {names[index]: score for index, score in filled.items()}
    advice = generator.advise(
        game, roll, rolls_left=left, filled=card | ({"Spare": used} if used else {})
    )
    after_keeping, endings = plain.turn(filled, spares - used)
    expected = endings(roll)
    for move in advice.moves:
        if move.action == "keep":
            value = after_keeping(tuple(move.keep), left)
        else:
            value = expected.pop(names.index(move.category) if move.category else "spare")
        assert move.mean == pytest.approx(naive.total(keys, filled) + value, abs=1e-9)
        assert move.cost == pytest.approx(advice.moves[0].mean - move.mean, abs=1e-8)
    assert expected == {}


@pytest.mark.parametrize("seed", range(9))
def test_exact_and_simulated_figures_agree(seed):
    analysis = generator.analyze(small_game(seed)[1])
    totals = [total for total, times in analysis.simulated.totals for _ in range(times)]
    assert fmean(totals) == pytest.approx(
        analysis.mean, abs=4 * analysis.sd / len(totals) ** 0.5 + 1e-9
    )
    assert pstdev(totals) == pytest.approx(analysis.sd, rel=0.05, abs=0.02)
    assert max(totals) <= analysis.max


def test_chances_worked_by_hand():
    """Two coins, thrown once a turn. Both alike is the joker's category."""
    faces = [{"name": f"F{face}", "score": {"sum": [face]}} for face in (1, 2)]
    keys = {
        "categories": [*faces, {"name": "Alike", "when": {"of_a_kind": 2}, "score": 50}],
        "joker": {"name": "Again", "category": "Alike", "bonus": 100},
    }
    analysis = generator.analyze(generator.load(ruleset(dice=2, sides=2, rolls=1, **keys)))
    # The bonus needs two or three of the three throws alike, and Alike is missed only with none.
    assert analysis.bonuses[0].chance == pytest.approx(1 / 2)
    assert analysis.categories[2].zero_chance == pytest.approx(1 / 8)


def test_games_played_by_the_advice_average_the_mean():
    categories = [
        {"name": "Fours", "score": {"sum": [4]}},
        {"name": "Run", "when": {"straight": 3}, "score": 10},
        {"name": "Alike", "when": {"of_a_kind": 3}, "score": 20},
    ]
    game = generator.load(ruleset(dice=3, sides=4, spare_turns=1, categories=categories))
    chance, by_name = random.Random(3), {category["name"]: category for category in categories}

    @cache
    def best(roll, left, names):
        # With no bonus, what was scored changes no move.
        card = {name: int(name == "Spare turn") for name in names}
        return generator.advise(game, roll, rolls_left=left, filled=card).moves[0]

    totals = []
    for _ in range(20_000):
        card = {}
        while not card.keys() >= by_name.keys():
            kept = []
            for left in (2, 1, 0):
                roll = tuple(sorted(kept + chance.choices(range(1, 5), k=3 - len(kept))))
                move = best(roll, left, frozenset(card))
                if (kept := move.keep) is None:
                    break
            category = by_name.get(move.category)
            card[move.category or "Spare turn"] = naive.score(category, roll) if category else 0
        totals.append(sum(card.values()))
    error = pstdev(totals) / len(totals) ** 0.5
    assert fmean(totals) == pytest.approx(generator.solve(game), abs=3 * error)
