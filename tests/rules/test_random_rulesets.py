import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import generator
from generator.event.loading import games_of, load_source
from generator.game.rules_text import rules_text_of
from tests.support import naive, pdfs
from tests.support.files import EXAMPLES, ROOT, keys_of, ruleset, text_of, write
from tests.support.random_games import random_roll, random_ruleset


@pytest.mark.parametrize("seed", range(60))
def test_agrees_with_a_naive_evaluator(seed):
    keys = random_ruleset(random.Random(seed))
    game = generator.load(ruleset(**keys))
    for roll in naive.rolls_of(keys):
        assert game.score(roll) == {c["name"]: naive.score(c, roll) for c in keys["categories"]}
    for entry, category in (
        (e, c) for e in rules_text_of(game).entries for c in keys["categories"]
    ):
        if entry.name == category["name"]:
            assert entry.example.score == naive.score(category, entry.example.dice) > 0


@pytest.mark.parametrize("seed", range(12))
def test_renders_or_names_what_would_fit(seed):
    chance = random.Random(seed)
    game = generator.load(
        ruleset(**random_ruleset(chance, most_categories=22, most_sides=10, most_dice=4))
    )
    options = {"players": chance.randint(1, 8), "per_sheet": chance.choice([1, 2, 4])}
    assert pdfs.print_faults(generator.rules_pdf(game)) == []
    try:
        pad = generator.pad_pdf(game, **options)
    except generator.ScorepadError as error:
        options["per_sheet"] = int(str(error).split("It fits with --per-sheet ")[1][0])
        pad = generator.pad_pdf(game, **options)
    assert pdfs.print_faults(pad) == []


@pytest.mark.parametrize("seed", range(20))
def test_joker_moves_agree_with_the_naive_rule(seed):
    chance = random.Random(seed)
    keys = random_ruleset(chance, most_dice=4, most_sides=5, most_categories=4, joker=True)
    joker = generator.load(ruleset(**keys)).rules.joker
    others = [index for index in range(len(keys["categories"])) if index != joker.category]
    for _ in range(30):
        free = chance.sample(others, chance.randint(1, len(others)))
        filled = {index: 9 for index in range(len(keys["categories"])) if index not in free}
        roll = random_roll(chance, keys)[:1] * keys["dice"]
        assert joker.moves(filled, roll) == naive.moves(keys, filled, roll)


@pytest.mark.parametrize("path", EXAMPLES)
def test_the_examples_score_as_their_keys_say(path):
    keys, game = keys_of(path), generator.load(path)
    for roll in naive.rolls_of(keys):
        assert game.score(roll) == {c["name"]: naive.score(c, roll) for c in keys["categories"]}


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
        source = load_source(path)
    except generator.ScorepadError as error:
        assert str(error).startswith("damaged.yaml:")
    else:
        for game in games_of(source):
            assert rules_text_of(game).entries
