import random
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.event.event import games_of
from generator.event.loading import load_game_or_event
from generator.game.rules_text import rules_text_of
from generator.rules.columns import Box
from generator.rules.extreme_totals import best_total, highest_total
from tests.support import naive, pdfs
from tests.support.files import EXAMPLES, ROOT, keys_of, ruleset, text_of, write
from tests.support.random_games import random_roll, random_ruleset


def assert_scores_as_the_keys_say(game, keys):
    for roll, first in product(naive.rolls_of(keys), (False, True)):
        scores = {c["name"]: naive.score(c, roll, first) for c in keys["categories"]}
        assert game.score(roll, first_roll=first) == scores


@pytest.mark.parametrize("seed", range(60))
def test_agrees_with_a_naive_evaluator(seed):
    keys = random_ruleset(random.Random(seed))
    game = generator.load(ruleset(**keys))
    assert_scores_as_the_keys_say(game, keys)
    entries = {entry.name: entry for entry in rules_text_of(game).ways_to_score}
    for category in keys["categories"]:
        entry = entries[category["name"]]
        for example in [tier.example for tier in entry.tiers] or [entry.example]:
            assert naive.holds(category.get("when", {}), example.dice)
            assert example.score == naive.score(category, example.dice)
        if not isinstance(category["score"], list):
            assert entry.example.score != 0
            continue
        assert len(entry.tiers) == len(category["score"])
        for index, tier in enumerate(entry.tiers):
            holding = [naive.holds(each["when"], tier.example.dice) for each in category["score"]]
            assert holding.index(True) == index


@pytest.mark.parametrize("seed", range(30))
def test_the_highest_and_lowest_totals(seed):
    keys = random_ruleset(random.Random(seed), 3, 3, 3, share=0.6)
    columns = range(len(naive.columns_of(keys)))
    totals = [
        naive.total(keys, {(at, index): n for at in columns for index, n in enumerate(scores)})
        for scores in product(*(naive.legal_values(keys, c) for c in keys["categories"]))
    ]
    rules = generator.load(ruleset(**keys)).rules
    assert highest_total(rules) == max(totals)
    assert best_total(rules) == (min if "wins" in keys else max)(totals)


@pytest.mark.parametrize("seed", range(12))
def test_renders_or_names_what_would_fit(seed):
    chance = random.Random(seed)
    game = generator.load(
        ruleset(
            **random_ruleset(chance, most_categories=22, most_sides=10, most_dice=4, most_columns=2)
        )
    )
    options = {"players": chance.randint(1, 4), "per_sheet": chance.choice([1, 2, 4])}
    assert pdfs.print_faults(generator.rules_pdf(game)) == []
    try:
        pad = generator.pad_pdf(game, **options)
    except generator.ScorepadError as error:
        options["per_sheet"] = int(str(error).split("It fits with --per-sheet ")[1][0])
        pad = generator.pad_pdf(game, **options)
    assert pdfs.print_faults(pad) == []


@pytest.mark.parametrize("seed", range(40))
def test_moves_agree_with_the_naive_rule(seed):
    chance = random.Random(seed)
    keys = random_ruleset(chance, 4, 5, 4, joker=seed % 2, share=0.6)
    rules = generator.load(ruleset(**keys)).rules
    for _ in range(20):
        filled = {}
        for _ in naive.boxes_of(keys):
            roll, first = random_roll(chance, keys), chance.random() < 0.5
            moves, bonus = naive.moves(keys, filled, roll, first)
            assert rules.legal_moves(filled, roll, first) == (moves, bonus)
            box = max(moves, key=lambda box: moves[box] * chance.random())
            filled[Box(*box)] = moves[box]


@pytest.mark.parametrize("path", EXAMPLES)
def test_the_examples_score_as_their_keys_say(path):
    assert_scores_as_the_keys_say(generator.load(path), keys_of(path))


SOURCES = [
    text_of(p) for p in ["odzee", "dizee-joker", EXAMPLES[0], ROOT / "events/greenwood-games.yaml"]
]
JUNK = [
    *"[]{}:,-#&*!|>'\"%@\t\n 0",
    "{{",
    "}}",
    "~",
    "-1",
    "99999999999",
    "[[]]",
    ": {}",
    "\n- ",
    "é",
]


@settings(max_examples=400)
@given(st.sampled_from(SOURCES), st.randoms(use_true_random=True))
def test_a_damaged_file_loads_or_is_refused(text, chance):
    for _ in range(chance.randint(1, 4)):
        at = chance.randrange(len(text))
        text = text[:at] + chance.choice(["", *JUNK]) + text[at + chance.choice([0, 1, 3, 30]) :]
    path = write("damaged.yaml", text)
    try:
        source = load_game_or_event(path)
    except generator.ScorepadError as error:
        assert str(error).startswith("damaged.yaml:")
    else:
        for game in games_of(source):
            assert rules_text_of(game).ways_to_score
