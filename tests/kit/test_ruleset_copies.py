from pathlib import Path

import pytest

import generator
from generator.game.rules_text import rules_text_of
from tests.support.files import EXAMPLES, FULL_BOAT, SHIPPED, WRITTEN, keys_of, write

LEFT_BEHIND = {"tagline", "intro", "tips", "closing", "translations", "text", "hint", "examples"}


def rules_alone(keys):
    categories = [
        {key: value for key, value in category.items() if key not in LEFT_BEHIND}
        for category in keys["categories"]
    ]
    kept = {key: value for key, value in keys.items() if key not in LEFT_BEHIND}
    return kept | {"name": "Mine", "categories": categories}


@pytest.mark.parametrize("model", [*SHIPPED[:3], *WRITTEN, "poker-dice", *EXAMPLES, FULL_BOAT])
def test_a_copy_has_the_rules_and_nothing_that_was_written_about_them(run, model):
    ran = run("new", "Mine", "--from", model, "-o", "mine.yaml")
    keys = keys_of(model)
    assert keys_of(Path("mine.yaml")) == rules_alone(keys)
    has_kept_texts = bool(keys.keys() & {"steps", "chart", "notes", "labels"})
    assert ("read them again" in ran.err) == has_kept_texts


def test_a_changed_copy_prints_none_of_its_parents_advice(run):
    run("new", "Mine", "--from", "odzee", "-o", "mine.yaml")
    text = Path("mine.yaml").read_text(encoding="utf-8")
    text = text.replace("turns: 6\nspare_turns: 1\n", "").replace("dice: 5", "dice: 6", 1)
    game = generator.load(write("mine.yaml", text))
    assert game.warnings == ()
    assert "spare" not in repr(rules_text_of(game)).lower()
    assert all(len(way.example.dice) == 6 for way in rules_text_of(game).ways_to_score)


@pytest.mark.parametrize(
    "categories",
    [
        "  - text: Old words.\n    name: A\n    score: 5\n  - {hint: Old, name: B, score: 6}\n",
        "  - &a {name: A, score: 5, text: Old words.}\n  - {<<: *a, name: B, score: 6}\n",
    ],
)
def test_a_ruleset_in_any_style_can_be_copied(run, categories):
    head = "format: 1\nname: Old\ndice: 5\nintro: >\n  Old words\n\n  go on.\ncategories:\n"
    model = write("old.yaml", head + categories)
    assert run("new", "Mine", "--from", model, "-o", "mine.yaml").code == 0
    assert "Old" not in Path("mine.yaml").read_text(encoding="utf-8")
    assert generator.load("mine.yaml").code == generator.load(model).code
