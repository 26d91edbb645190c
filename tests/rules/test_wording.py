import pytest

import generator
from generator.game.legal_values_text import legal_values_text
from generator.game.rules_text import rules_text_of
from generator.rules import conditions as module
from generator.rules.conditions import Condition, When
from generator.rules.dice import DiceSet
from generator.wording.condition_clauses import clause_of
from generator.wording.fact_lookups import fill_lookups
from generator.wording.numbers_and_lists import abbreviate_values
from generator.wording.page_phrases import Phrases
from tests.support.files import game_of, ruleset


@pytest.mark.parametrize(
    ("when", "score", "sentence"),
    [
        (None, {"sum": [5, 6]}, "The sum of your 5s and 6s."),
        (None, {"count": "even", "times": 3}, "3 points for each even die."),
        (None, 1, "1 point, whatever you roll."),
        (
            None,
            {"sum": "odd", "minus": [2], "times": 2, "plus": 10},
            "The sum of your odd dice minus your 2s (stopping at 0), doubled, plus 10.",
        ),
        (
            {"has": [1, 1, 3]},
            5,
            "5 points if you have two 1s and a 3, whatever the other dice show.",
        ),
        ({"of_a_kind": 2}, {"sum": "matched"}, "The sum of your highest pair."),
        (
            {"of_a_kind": [2, 3]},
            25,
            "25 points if you have three of one number and two of another.",
        ),
        ({"not": {"of_a_kind": 2}}, 9, "9 points if no two dice are alike."),
        ({"not": {"total": {"at_least": 20}}}, 9, "9 points if the dice add up to less than 20."),
        (
            {"not": {"any": [{"has": [1]}, {"has": [6]}]}},
            9,
            "9 points if you have no 1s and no 6s.",
        ),
        ({"not": {"not": {"only": "odd"}}}, 9, "9 points if every die is odd."),
        (
            {"any": [{"straight": 4}, {"of_a_kind": 4}], "only": [1, 2, 3, 4]},
            9,
            "9 points if every die is a 1, 2, 3 or 4, and you have either four numbers in a row "
            "or at least four of a kind.",
        ),
        (
            {"any": [{"has": [6], "total": 10}, {"of_a_kind": 5}]},
            9,
            "9 points if all five dice are alike, "
            "or if you have a 6 and the dice add up to exactly 10.",
        ),
    ],
)
def test_sentences(when, score, sentence):
    category = {"name": "A", "score": score} | ({"when": when} if when else {})
    assert (
        rules_text_of(generator.load(ruleset(categories=[category]))).ways_to_score[0].text
        == sentence
    )


def test_the_135_tip_looks_up_its_odds():
    tip = ("Try for 135.", " With 3 rolls you make it about 2 times in 3.")
    assert tip in rules_text_of(game_of("odzee")).tips


def test_only_a_game_with_a_spare_turn_speaks_of_one():
    assert "spare" in str(rules_text_of(game_of("odzee")).after_steps)
    assert "spare" not in str(rules_text_of(game_of("odzee-five"))).lower()


def test_an_example_picks_out_the_dice_that_count():
    example = rules_text_of(game_of("odzee")).ways_to_score[3].example
    assert (example.dice, example.die_counts) == ((1, 1, 3, 5, 5), (True, False, True, True, False))


def test_labels_replace_phrases():
    game = generator.load(
        ruleset(labels={"total": "Sum of {{ turns }}", "step_roll": "Throw them."})
    )
    assert game.rows[-1].label == "Sum of 1"
    assert rules_text_of(game).steps[0] == ("Throw", " them.")


@pytest.mark.parametrize(
    ("values", "words"),
    [
        ([0, 15], "0 or 15"),
        ([*range(22), 23, 25], "0–21, 23, 25"),
        ([0, *range(5, 31)], "0, 5–30"),
        (list(range(0, 61, 5)), "0, 5, 10 … 60"),
        ([7], "7"),
    ],
)
def test_value_lists(values, words):
    assert abbreviate_values(values) == words


@pytest.mark.parametrize(
    ("chance", "words"),
    [
        (0.046, "about 1 time in 22"),
        (0.5, "about 1 time in 2"),
        (0.935, "about 14 times in 15"),
        (0.99997, "almost every time"),
        (1, "every time"),
    ],
)
def test_chances(chance, words):
    assert Phrases({}, {}).chance(chance) == words


def test_every_condition_has_a_key_a_rule_and_words():
    samples = {"has": [1], "of_a_kind": 2, "straight": 3, "total": 9, "only": "odd"}
    samples["count"] = {"of": [6], "at_least": 2}
    samples = samples | {"any": [samples], "all": [samples], "not": samples}
    conditions = When.model_validate(samples).conditions
    classes = {c for c in vars(module).values() if isinstance(c, type) and issubclass(c, Condition)}
    assert [*conditions] == When.known_keys()
    assert {*map(type, conditions.values())} == {
        c for c in classes if "Condition" not in c.__name__
    }
    for condition in conditions.values():
        assert type(condition).met_by is not Condition.met_by
        dice = DiceSet(5, 6)
        assert clause_of(condition, dice).full != clause_of(condition, dice, negated=True).full


def test_first_rolls_and_penalties_in_words():
    category = {
        "name": "A",
        "when": {"straight": 5},
        "score": 20,
        "first_roll": 25,
        "otherwise": -10,
    }
    other = {"name": "B", "score": {"sum": [4], "plus": -12}}
    game = generator.load(ruleset(categories=[category, other], wins="lowest"))
    assert [(entry.text, entry.best) for entry in rules_text_of(game).ways_to_score] == [
        (
            "20 points if you have five numbers in a row. "
            "If you make it on the first roll, score 25 points. If you miss it, score −10 points.",
            "−10",
        ),
        ("The sum of your 4s, minus 12.", "−12"),
    ]
    assert game.rows[0].hint == "5 in a row: 20; first roll: 25; miss: −10"
    assert legal_values_text(game, game.rows[0]) == "−10, 20, 25"
    assert rules_text_of(game).after_steps[-1][0] == "The lowest total wins."


@pytest.mark.parametrize(
    "lookup",
    [
        *(
            '{{categories["135"].max}}',
            "{{ categories['135']['max'] }}",
            "{{ categories.135.max }}",
        ),
        *(
            "{{ categories[135].max }}",
            "{{ (categories[“135”].max) }}",
            '{{- categories["135"].max -}}',
        ),
    ],
)
def test_a_lookup_may_be_spelled_in_any_way_that_jinja_took(lookup):
    assert fill_lookups(f"({lookup})", {"categories": {"135": {"max": 15}}}) == "(15)"
