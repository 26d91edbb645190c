import random
from collections import Counter
from functools import cache
from itertools import combinations
from math import prod
from statistics import fmean, pstdev

import pytest

import generator
from tests.support import naive
from tests.support.files import ruleset
from tests.support.plain_solver import PlainSolver, keeps_of
from tests.support.random_games import random_roll, random_ruleset

SEEDS = range(100)
MOST_WORK = 35_000


def work_for(keys):
    """Roughly, the plain solver's states times the moves in each."""
    counted = {index for bonus in keys["bonuses"] for index in naive.members(keys, bonus)}
    ways = [
        len(naive.legal_values(keys, category))
        if index in counted
        else 1 + (category["name"] == "Alike")
        for index, category in enumerate(keys["categories"])
    ]
    states = prod(
        prod(n + 1 for n in ways) if column["order"] == "free" else prod(ways) + len(ways)
        for column in naive.columns_of(keys)
    )
    moves = len(naive.rolls_of(keys)) * len(naive.boxes_of(keys))
    return states * (keys.get("spare_turns", 0) + 1) * moves


@cache
def small_keys(seed):
    """Every third has a joker, every other one has several columns, and some are classic."""
    chance, joker, has_columns = random.Random(seed), seed % 3 == 0, seed % 2 == 1
    share = 0 if seed % 10 == 0 else 0.55
    while True:
        keys = random_ruleset(chance, 3, 4 - joker, 5 - 3 * joker, joker, share)
        keys.pop("saved_rolls", None)
        if (len(naive.columns_of(keys)) > 1) == has_columns and work_for(keys) <= MOST_WORK:
            break
    if joker and share and keys["rolls"] > 1:
        # `random_ruleset` keeps these plain.
        named = {category["name"]: category for category in keys["categories"]}
        named["Face 1"]["first_roll"] = {"sum": [1], "plus": chance.choice([-2, 3])}
        named["Alike"]["first_roll"] = chance.choice([-3, 0, 12])
    return keys


def traits_of(keys):
    columns, categories, rolls = naive.columns_of(keys), keys["categories"], naive.rolls_of(keys)
    counted = [categories[i] for bonus in keys["bonuses"] for i in naive.members(keys, bonus)]
    sign = -1 if "wins" in keys else 1
    traits = {
        "alike columns": len({(c["times"], c["order"]) for c in columns}) < len(columns),
        "times": any(column["times"] > 1 for column in columns),
        "order": len(categories) > 1 and any(column["order"] != "free" for column in columns),
        "spare": keys.get("spare_turns"),
        "joker": "joker" in keys,
        "lowest": sign < 0,
        "otherwise": any(category.get("otherwise") for category in categories),
        "a worse first roll": any(
            sign * naive.score(category, roll, True) < sign * naive.score(category, roll)
            for category in categories
            for roll in rolls
        ),
        "negatives in a bonus": any(min(naive.legal_values(keys, c)) < 0 for c in counted),
        "a tier at 0 or less": any(min(bonus.get("tiers", [1])) <= 0 for bonus in keys["bonuses"]),
    }
    return sorted(name for name, holds in traits.items() if holds)


def test_the_seeds_have_every_pair_of_keys_that_may_meet():
    every = [traits_of(small_keys(seed)) for seed in SEEDS]
    pairs = Counter(pair for traits in every for pair in combinations(traits, 2))
    names = sorted({name for traits in every for name in traits})
    assert len(names) == 10
    rare = [pair for pair in combinations(names, 2) if pairs[pair] < 2]
    assert rare == [("joker", "order"), ("joker", "spare")]


@pytest.mark.parametrize("seed", SEEDS)
def test_the_mean_and_the_advice(seed):
    keys, chance = small_keys(seed), random.Random(seed)
    game, plain = generator.load(ruleset(**keys)), PlainSolver(keys)
    assert generator.solve(game) == pytest.approx(plain.mean(), abs=1e-9)

    filled, extra = {}, Counter()
    for _ in naive.boxes_of(keys):
        assert_advice_agrees(game, plain, filled, extra, chance)
        scores, bonus = naive.moves(keys, filled, random_roll(chance, keys), chance.random() < 0.3)
        box = chance.choice([*scores])
        filled[box] = scores[box]
        extra += {box[0]: bonus}


def assert_advice_agrees(game, plain, filled, extra, chance):
    """`extra` is each column's joker bonus."""
    keys, spares = plain.keys, plain.keys.get("spare_turns", 0)
    names = [category["name"] for category in keys["categories"]]
    columns = [c["name"] if naive.has_columns(keys) else None for c in naive.columns_of(keys)]
    used, left = chance.randint(0, spares), chance.randrange(keys["rolls"])
    roll, first_roll = random_roll(chance, keys), left == keys["rolls"] - 1

    cells = [(names[index], columns[at], score) for (at, index), score in filled.items()]
    cells += [("Again", columns[at], bonus) for at, bonus in extra.items()]
    cells += [("Spare", None, used)] if used else []
    card = {f"{row} ({column})" if column else row: n for row, column, n in cells}
    moves = generator.advise(game, roll, rolls_left=left, filled=card).moves

    after_keeping, endings = plain.turn(filled, spares - used)
    scores, _ = naive.moves(keys, filled, roll, first_roll)
    expected = {keep: after_keeping(keep, left) for keep in keeps_of(roll) if left}
    for box, value in endings(roll, first_roll).items():
        expected[box if box == "spare" else (names[box[1]], columns[box[0]], scores[box])] = value
    so_far = naive.total(keys, filled) + sum(plain.times[at] * n for at, n in extra.items())
    best = plain.better(expected.values())
    for move in moves:
        fill = move.category, move.column, move.score
        value = expected.pop(
            {"keep": tuple(move.keep or ()), "fill": fill, "spare": "spare"}[move.action]
        )
        assert move.mean == pytest.approx(so_far + value, abs=1e-9)
        assert move.cost == pytest.approx(abs(best - value), abs=1e-8)
    assert expected == {}
    assert [move.cost for move in moves] == pytest.approx(sorted(m.cost for m in moves), abs=1e-8)


@pytest.mark.parametrize("seed", SEEDS[:20])
def test_the_figures_of_an_analysis(seed):
    keys = small_keys(seed)
    analysis = generator.analyze(generator.load(ruleset(**keys)))
    totals = [total for total, times in analysis.simulated.totals for _ in range(times)]
    assert fmean(totals) == pytest.approx(
        analysis.mean, abs=4 * analysis.sd / len(totals) ** 0.5 + 1e-9
    )
    # One rare and distant total moves a sample's variance, so the margin follows the sample.
    squares = [(total - analysis.mean) ** 2 for total in totals]
    margin = 4 * pstdev(squares) / len(totals) ** 0.5
    assert fmean(squares) == pytest.approx(analysis.sd**2, abs=margin + 0.001)
    assert max(totals) <= analysis.max

    alone = {key: keys[key] for key in keys.keys() & {"dice", "sides", "rolls", "wins"}}
    for category, figures in zip(keys["categories"], analysis.categories, strict=True):
        chased = PlainSolver(alone | {"categories": [category]})
        assert figures.turn_mean == pytest.approx(chased.mean(), abs=1e-9)


@pytest.mark.parametrize("seed", [seed for seed in SEEDS[:30] if seed % 3])
def test_the_parts_add_up_to_the_mean(seed):
    """With one tier to a bonus and no multiplier, the figures of an average column say it all."""
    keys = small_keys(seed)
    columns = [column | {"times": 1} for column in naive.columns_of(keys)]
    bonuses = [
        bonus | ({"tiers": {min(bonus["tiers"]): 11}} if "tiers" in bonus else {"points": 11})
        for bonus in keys["bonuses"]
    ]
    keys = keys | {"columns": columns, "bonuses": bonuses}
    analysis = generator.analyze(generator.load(ruleset(**keys)))
    parts = [c.game_mean for c in analysis.categories] + [11 * b.chance for b in analysis.bonuses]
    assert len(columns) * sum(parts) == pytest.approx(PlainSolver(keys).mean(), abs=1e-6)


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
