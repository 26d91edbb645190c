import pytest

import generator
from tests.support.files import edited, faults_of, line_of, ruleset, write


@pytest.mark.parametrize(
    ("name", "old", "new", "words"),
    [
        ("odzee", "rolls: 3", "rols: 3", 'Did you mean "rolls"?'),
        ("odzee", "score: 15\n", "scor: 15\n", 'Did you mean "score"?'),
        ("odzee", "{has: [1, 3, 5]}", "{hass: [1, 3, 5]}", 'Did you mean "has"?'),
        ("odzee", "tagline: Like", "name: Like", "duplicate: it is already set on line 2"),
        ("odzee", "[Threes, 3]", "[Threes, ACES!]", 'could not tell "ACES!" from "Aces"'),
        ("odzee", "[Threes, 3]", "[total]", 'the pad\'s own "Total"'),
        ("odzee", "{sum: [3]}", "{sum: [7]}", "face 7, which dice of 6 sides lack"),
        ("odzee", "{has: [1, 3, 5]}", "{not: {any: [{only: [9]}]}}", "face 9"),
        ("odzee", "{has: [1, 3, 5]}", "{of_a_kind: 6}", '"135" can never score'),
        ("odzee", "{sum: odd}", "{sum: matched}", "Put of_a_kind directly under when"),
        ("odzee", "{sum: odd}", "{sum: 5}", "such as [5]"),
        ("odzee", "{sum: odd}", "{times: 2}", "needs either sum or count"),
        ("odzee", "rolls: 3", "rolls: -3", "at least 1"),
        ("odzee", "rolls: 3", "wins: low", 'Did you mean "lowest"?'),
        ("odzee", "rolls: 3", "order: sideways", "Choose from: free, down, up"),
        ("odzee", "aliases: [Threes, 3]", "otherwise: -3", "no when, so it cannot be missed"),
        ("odzee", "hint: One of each", "otherwise: {sum: matched}", "no dice match"),
        ("odzee", "hint: One of each", "first_roll: {sum: [8]}", "face 8"),
        ("balut", "columns: 4", "columns: 7", "past the limit of 6"),
        ("balut", "turns: 28", "turns: 7", "28 boxes and 0 spare turns make 28"),
        ("balut", "[Chance, Ch]", "[Grand total]", 'the pad\'s own "Grand total"'),
        ("dizee-triple", "{name: Triple,", "{name: DOUBLE,", "from an earlier one"),
        ("dizee-joker", "aliases: [Yahtzee, ", "otherwise: -5\n    aliases: [", "joker's category"),
        ("odzee", "score: 15\n", "score: 1.5\n", "whole number"),
        ("odzee", "when: {has: [1, 3, 5]}", "when:  # later", "holds no condition"),
        ("odzee", "turns: 6", "turns: 7", "Set turns: 6, or set spare_turns: 2"),
        ("odzee", "turns: 6", "turns: 4", "Set turns: 6, or remove 2 categories"),
        ("odzee", "5], score: 9}", "5], score: 12}", 'scores 9 in "3s", not 12'),
        ("odzee", "[2, 3, 3, 3, 5]", "[3, 3, 3]", "has 3 dice, but the game has 5"),
        ("odzee", "{{ rolls }}", "{{ rols }}", 'Did you mean "rolls"?'),
        ("odzee", '["5s"].max', '["6s"].max', 'There is no "6s" to look up'),
        ("odzee", "players: 2+", "players: 4-2", "2, 2-4 or 2+"),
        ("odzee", "format: 1", "format: 2", "newer than the format 1"),
        ("odzee", "rolls: 3", "labels: {totl: Sum}", 'Did you mean "total"?'),
        ("odzee", "rolls: 3", "labels: {total: '{{ x }}'}", 'There is no "x"'),
        ("dizee", "at_least: 63", "at_least: 106", "add up to 105 at most"),
        ("dizee", "section: Upper\n    at_least", "section: Uper\n    at_least", 'mean "Upper"?'),
        (
            "dizee",
            "section: Upper\n    at_least",
            "categories: [Fivs]\n    at_least",
            'mean "Fives"?',
        ),
        ("dizee-joker", "category: Dizee", "category: Chance", "only when all dice are alike"),
    ],
)
def test_one_slip_gives_one_fault_on_its_line(name, old, new, words):
    path = edited(name, (old, new))
    [fault] = faults_of(path)
    assert words in fault.message
    assert fault.line == line_of(path, new.splitlines()[0])


def test_every_fault_is_reported_at_once():
    path = write(
        "many.yaml",
        """format: 1
name: Many
dice: 5
rolls: three
turns: 9
catagories:
  - {name: A, score: {sum: [7]}}
  - {name: B, when: {straight: 6}, score: 5}
  - {name: C, score: 2, examples: [{dice: [1, 1, 1, 1, 1], score: 3}]}
  - {name: D, score: lots}
  - {name: a, score: 1, hnit: x}
bonuses:
  - {name: Bonus, at_least: 5, points: 5}
tips: ["{{ nope }}"]
""",
    )
    assert [fault.line for fault in faults_of(path)] == [4, 5, 6, 7, 8, 9, 10, 11, 11, 13, 14]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("turns: 13", "spare_turns: 1", "joker and spare turns"),
        ("turns: 13", "order: up", "joker and an order"),
        ("turns: 13", "columns: [{name: A}, {name: B, order: down}]", "joker and an order"),
        ("{sum: [4]}", "{count: [4]}", "Mend that for 4s"),
    ],
)
def test_what_a_joker_needs(old, new, words):
    [fault] = faults_of(edited("dizee-joker", (old, new)))
    assert words in fault.message


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("Everyone shares", "You get 5 turns. Everyone shares", '"5 turns", but the game has 6'),
        ("Everyone shares", "Five turns! Everyone shares", '"Five turns"'),
        ("hint: One of each", "hint: Worth 25 points", '"135" pays 0 or 15'),
        ("tips:", "  - {name: Twin, score: {count: [1]}}\ntips:", 'always scores the same as "1s"'),
    ],
)
def test_warnings_do_not_fail(old, new, words):
    more_turns = [("turns: 6", "turns: 7")] * ("Twin" in new)
    [warning] = generator.load(edited("odzee", (old, new), *more_turns)).warnings
    assert warning.is_warning
    assert words in warning.message


@pytest.mark.parametrize(
    "text", ["It comes 2 turns in 3.", "In the last 2 turns, relax.", "All 6 turns count."]
)
def test_true_prose_is_left_alone(text):
    assert (
        generator.load(edited("odzee", ("Everyone shares", f"{text} Everyone shares"))).warnings
        == ()
    )


@pytest.mark.parametrize(
    "lookup",
    [
        "{{ 9**(9**9) }}",
        "{{ 'a'*10**10 }}",
        "{{ name.__class__ }}",
        "{{ categories.items }}",
        "{{ cycler.__init__.__globals__ }}",
        "{{ categories['Any'].chance.func }}",
        "{{ range(9) }}",
        "{{ name|upper }}",
        "{% include 'game.yaml' %}",
        "{{ categories }}",
        "{{ " + "(" * 900 + "turns" + ")" * 900 + " }}",
        "{{ turns",
    ],
)
def test_a_lookup_can_only_name_a_fact(lookup):
    [fault] = faults_of(ruleset(tips=[lookup]))
    assert "look" in fault.message


def many(count):
    return [
        {"name": f"C{n}", "when": {"total": {"at_least": 6}}, "score": n + 1} for n in range(count)
    ]


@pytest.mark.parametrize(
    "keys",
    [
        {"dice": 13},
        {"sides": 21},
        {"dice": 12, "sides": 20},
        {"categories": many(61)},
        {"dice": 6, "sides": 12, "categories": many(40)},
        {
            "dice": 6,
            "sides": 12,
            "categories": [
                {"name": "A", "score": 1, "when": {"any": [{"any": [{"has": [1]}] * 40}] * 4}}
            ],
        },
        {"categories": [{"name": "A", "score": 100_001}]},
        {"name": "x" * 101},
        {"columns": 6, "categories": many(26)},
    ],
)
def test_limits(keys):
    assert "limit" in faults_of(ruleset(**keys))[0].message


@pytest.mark.parametrize(("dice", "sides"), [(8, 6), (5, 12)])
def test_large_real_games_load(dice, sides):
    game = generator.load(ruleset(dice=dice, sides=sides, categories=many(40)))
    assert game.score([sides] * dice)["C39"] == 40


def test_what_needs_a_reroll():
    path = edited("generala", ("rolls: 3", "rolls: 1\nsaved_rolls: true"))
    lines = [line_of(path, key) for key in ("saved_", "  first_roll: 25", "roll: 35", "roll: 45")]
    assert [fault.line for fault in faults_of(path)] == lines


def test_only_lint_speaks_of_two_categories_alike(run):
    path = ruleset(categories=[{"name": name, "score": {"sum": "all"}} for name in "AB"])
    assert "always scores the same" in run("lint", path).out
    assert run("score", path, *"11111").err == run("build", path).err == ""
