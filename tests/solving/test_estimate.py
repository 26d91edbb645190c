"""Good play against the published means of best play, and best play on any number of cores."""

import random

import pytest

import generator
from generator.files.progress import no_progress
from generator.solving import solver
from generator.solving.estimating.cards import CardBatch
from generator.solving.estimating.estimate import estimate_good_play
from generator.solving.estimating.strategy import Strategy
from generator.solving.solvability import UnsolvableError
from tests.support.files import EXAMPLES, edited, game_of, ruleset
from tests.support.newer_games import STAIRCASE
from tests.support.random_games import random_ruleset


def middles(game):
    return [sum(values) / len(values) for values in game.rules.legal_values]


def estimate(game, monkeypatch):
    """As if it were too large."""

    def refuse(*_):
        raise UnsolvableError("Too large.")

    with monkeypatch.context() as patch:
        patch.setattr("generator.solving.analysis.Solution", refuse)
        return generator.analyze(game).estimate


def margin(figures):
    return 3 * figures.sd / figures.games**0.5


@pytest.mark.parametrize(
    ("name", "best"),
    [("dizee", 245.870775), ("yatzy", 248.439989), ("balut", 433.347124), ("odzee", 57.862431)],
)
def test_good_play_comes_close_to_best_play(name, best, monkeypatch):
    figures = estimate(game_of(name), monkeypatch)
    assert 0.96 * best <= figures.mean <= best + margin(figures)


@pytest.mark.parametrize(("points", "share"), [(10, 0.95), (100, 0.92)])
def test_good_play_minds_a_bonus_for_no_zeros_and_a_penalty(points, share, monkeypatch):
    whole = {"name": "Whole", "categories": ["Stairs", "Even total"], "no_zeros": True}
    stumble = {"name": "Stumble", "categories": ["Best three"], "at_most": 15}
    bonuses = [whole | {"points": points}, stumble | {"points": -points}]
    game = generator.load(ruleset(**STAIRCASE, bonuses=bonuses))
    figures, best = estimate(game, monkeypatch), generator.solve(game)
    assert share * best <= figures.mean <= best + margin(figures)


@pytest.mark.parametrize("seed", range(8))
def test_good_play_never_beats_best_play(seed, monkeypatch):
    keys = random_ruleset(random.Random(seed), 3, 3, 3, joker=seed % 2, share=0.6)
    game = generator.load(ruleset(**keys | {"saved_rolls": False}))
    figures, sign = estimate(game, monkeypatch), -1 if keys.get("wins") == "lowest" else 1
    assert sign * (figures.mean - generator.solve(game)) <= margin(figures) + 0.01


def test_saved_rolls_raise_the_mean(monkeypatch):
    plain = generator.load(edited("maxi-yatzy", ("saved_rolls: true", "saved_rolls: false")))
    without, saving = estimate(plain, monkeypatch), estimate(game_of("maxi-yatzy"), monkeypatch)
    assert saving.mean - margin(saving) > without.mean + margin(without)


@pytest.mark.parametrize(
    "name", ["dizee-joker", "dizee-triple", "generala", "yatzy-forced", "odzee", *EXAMPLES]
)
def test_its_games_obey_the_rules(name, monkeypatch):
    monkeypatch.setattr("generator.solving.estimating.strategy._GAMES_IN_A_BATCH", 150)
    rules = game_of(name).rules
    strategy = Strategy(rules, middles(game_of(name)))
    filled = [{} for _ in range(strategy.game_count)]
    for move in strategy.play(CardBatch(rules, strategy.game_count)):
        assert min(move.final_rolls.rerolls_unused) >= 0
        for n, card in enumerate(filled):
            if move.category[n] >= 0:
                roll = rules.table.rolls[move.final_rolls.roll[n]]
                scores, bonus = rules.legal_moves(card, roll, bool(move.final_rolls.is_first[n]))
                box = next(b for b in scores if b == (move.column[n], move.category[n]))
                assert (scores[box], bonus) == (move.score[n], move.joker_bonus[n])
                card[box] = scores[box]
    assert {len(card) for card in filled} == {len(rules.boxes)}


def test_it_is_the_same_on_every_run():
    game = game_of("odzee")
    assert estimate_good_play(game, middles(game), no_progress) == estimate_good_play(
        game, middles(game), no_progress
    )


def test_analyze_labels_it_as_good_play(run):
    path = edited("odzee", ("rolls: 3", "rolls: 3\nsaved_rolls: true"))
    assert "Good play, estimated" in run("analyze", path).out
    [saving, exact] = run("analyze", path, "odzee", "--json").json
    assert (saving["mean"], exact["estimate"]) == (None, None)
    assert "saved rolls" in saving["skipped"]
    parts = sum(category["game_mean"] for category in saving["estimate"]["categories"])
    assert exact["mean"] < parts == pytest.approx(saving["estimate"]["mean"])


def test_best_play_is_the_same_to_the_last_bit_on_any_number_of_cores(monkeypatch):
    monkeypatch.setattr(solver, "_CHUNK_CELLS", 1)  # so that a small game has many chunks
    upper = [{"name": f"F{n}", "section": "Up", "score": {"sum": [n]}} for n in range(1, 7)]
    lower = [{"name": f"T{n}", "when": {"total": n}, "score": n} for n in range(8, 12)]
    bonus = {"name": "Bonus", "section": "Up", "at_least": 40, "points": 20}
    game = generator.load(ruleset(dice=3, categories=upper + lower, bonuses=[bonus]))
    analyses = []
    for cores in 1, 2, 3, 64:
        monkeypatch.setattr(solver, "usable_cores", lambda cores=cores: cores)
        analyses.append(generator.analyze(game))
    assert analyses[1:] == analyses[:1] * 3
