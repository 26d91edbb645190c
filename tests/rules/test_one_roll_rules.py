"""Tiers, named faces, counts, the highest dice, and bonuses for no zeros or a low sum."""

import hashlib
import random
from pathlib import Path

import pytest

import generator
from generator.game.rules_text import rules_text_of
from tests.support import naive, pdfs
from tests.support.files import faults_of, ruleset, write
from tests.support.newer_games import STAIRCASE, TASTING
from tests.support.random_games import random_ruleset

CARDS = ["9", "10", "J", "Q", "K", "A"]


def game_with(**category):
    faces = {"faces": category.pop("faces")} if "faces" in category else {}
    return generator.load(ruleset(categories=[{"name": "A"} | category], **faces))


@pytest.mark.parametrize(
    ("roll", "scores"),
    [
        ([2, 3, 4, 5, 6], [40, 6, 15, 10, 0]),
        ([1, 2, 3, 4, 1], [25, 4, 9, 0, 10]),
        ([1, 3, 4, 5, 5], [10, 5, 14, 10, 10]),
        ([1, 1, 2, 2, 6], [0, 6, 10, 10, 0]),
    ],
)
def test_scores_worked_by_hand(roll, scores):
    assert list(generator.load(ruleset(**STAIRCASE)).score(roll).values()) == scores


@pytest.mark.parametrize(("keys", "mean"), [(STAIRCASE, 77.099084), (TASTING, 31.465895)])
def test_means_match_a_brute_force_solver(keys, mean):
    assert generator.analyze(generator.load(ruleset(**keys))).mean == pytest.approx(mean, abs=1e-6)


@pytest.mark.parametrize(
    ("roll", "points"),
    [
        ("K K K K K", 50),
        ("9 9 9 9 A", 35),
        ("J J J 10 10", 25),
        ("9 10 J Q K", 20),
        ("9 J Q K A", 0),
        ("a a a k q", 15),
        ("9 9 A A K", 10),
        ("Q Q 9 10 J", 5),
    ],
)
def test_poker_hands(roll, points):
    assert generator.load("poker-dice").score(roll.split())["Round 1"] == points


def test_a_die_is_its_name_in_json(run):
    assert run("score", "poker-dice", "a", "9", "10", "J", "J", "--json").json["dice"] == [
        "A",
        "9",
        "10",
        "J",
        "J",
    ]
    advice = run(
        "advise", "poker-dice", "K", "9", "K", "K", "K", "--rolls-left", "1", "--json"
    ).json
    assert advice["dice"] == ["9", "K", "K", "K", "K"]
    assert advice["moves"][0]["keep"] == ["K", "K", "K", "K"]
    refused = run("score", "poker-dice", "1", "2", "3", "4", "5")
    assert refused.code == 2
    assert "each 9, 10, J, Q, K or A" in refused.err


def with_named_faces(value, names, key=""):
    if isinstance(value, dict):
        return {inner: with_named_faces(item, names, inner) for inner, item in value.items()}
    if isinstance(value, list) and key in ("has", "only", "of", "count", "minus"):
        return [names[face - 1] for face in value]
    if isinstance(value, list):
        return [with_named_faces(item, names) for item in value]
    return value


def test_named_faces_play_as_numbered_ones_and_share_their_code():
    chance, compared = random.Random(1), 0
    while compared < 12:
        keys = random_ruleset(chance, 4, 5, 2)
        if any(word in repr(keys["categories"]) for word in ("sum", "total", "odd", "even")):
            continue
        compared += 1
        # The names are numbers too, but not those of their places.
        names = ["3", "1", "X", "2", "Sun"][: keys["sides"]]
        numbered = generator.load(ruleset(**keys))
        named = generator.load(ruleset(**with_named_faces(keys, names), faces=names))
        assert named.code == numbered.code
        for roll in naive.rolls_of(keys):
            scores = {each["name"]: naive.score(each, roll) for each in keys["categories"]}
            assert named.score([names[face - 1] for face in roll]) == scores


def test_the_new_bonuses_hash_as_the_reference_says():
    coins = {"dice": 2, "sides": 2, "categories": [{"name": "Sum", "score": {"sum": "all"}}]}
    bonuses = [
        {"name": "Whole", "categories": ["Sum"], "no_zeros": True, "points": 4},
        {"name": "Low", "categories": ["Sum"], "at_most": 2, "points": -10},
        {"name": "High", "categories": ["Sum"], "at_least": 4, "points": -1},
    ]
    lines = (
        b"game 2 2 3 1\ncategory 2 3 4\nbonus 0 4:-1\nbonus 0 at-most:2:-10\nbonus 0 no-zeros:4\n"
    )
    number = int.from_bytes(hashlib.sha256(lines).digest(), "big")
    letters = "".join("34679ACDEFHJKMNPRTWXY"[number // 21**n % 21] for n in range(6))
    assert generator.load(ruleset(**coins, bonuses=bonuses)).code == f"{letters[:3]}-{letters[3:]}"


def test_a_written_list_has_the_code_of_the_same_range():
    def written(values):
        return generator.load(ruleset(categories=[{"name": "A", "written": values}], steps=["Go."]))

    assert written([6, 2, 4]).code == written({"from": 2, "to": 6, "step": 2}).code
    assert written([10, 1, 3, 6]).rules.legal_values == ((0, 1, 3, 6, 10),)


@pytest.mark.parametrize(
    ("category", "sentence", "hint"),
    [
        ({"score": {"sum": "highest"}}, "Your highest die.", "Your highest die"),
        (
            {"score": {"sum": "Lowest 2", "minus": "highest"}},
            "The sum of your two lowest dice minus your highest die (stopping at 0).",
            "Add your two lowest dice, less highest die (down to 0)",
        ),
        (
            {"score": {"sum": "highest", "minus": "lowest"}},
            "Your highest die minus your lowest die.",
            "Your highest die, less lowest die",
        ),
        (
            {"score": {"sum": [1, 2, 3, 4, 5], "minus": [3]}},
            "The sum of your 1s through 5s minus your 3s.",
            "Add your 1s through 5s, less 3s",
        ),
        (
            {"when": {"any": [{"has": [1, 3, 5]}, {"has": [2, 4]}]}, "score": 5},
            "5 points if you have a 1, a 3 and a 5, or if you have a 2 and a 4.",
            "1-3-5 or 2-4",
        ),
        (
            {"when": {"only": "odd"}, "score": 0, "otherwise": 10},
            "0 points if every die is odd. If you miss it, score 10 points.",
            "All odd: 0; miss: 10",
        ),
        (
            {"when": {"of_a_kind": 4}, "score": 40, "first_roll": 45},
            "40 points if you have at least four of a kind. "
            "If you make it on the first roll, score 45 points.",
            "4 alike: 40; first roll: 45",
        ),
        (
            {"when": {"has": [1]}, "score": [{"when": {"total": 9}, "score": 5}], "otherwise": 1},
            "If you have a 1, score the first of these that fits. "
            "In any other case, score 1 point.",
            "Needs a 1 · Total exactly 9: 5 · Miss: 1",
        ),
        (
            {"when": {"not": {"total": "odd"}}, "score": 5},
            "5 points if the dice add up to an even number.",
            "Even total",
        ),
        (
            {"when": {"not": {"count": {"of": [6], "at_least": 2}}}, "score": 5},
            "5 points if you have at most one 6.",
            "At most one 6",
        ),
        (
            {"when": {"count": {"of": [5, 6], "at_least": 2, "at_most": 3}}, "score": 5},
            "5 points if you have two to three dice showing 5 or 6.",
            "Two to three dice showing 5 or 6",
        ),
        (
            {"faces": CARDS, "when": {"has": ["A", "10", "10"]}, "score": 5},
            "5 points if you have two 10s and an A, whatever the other dice show.",
            "Two 10s and an A",
        ),
        (
            {"faces": ["Fox", "Cat", "A"], "when": {"only": ["Fox", "Cat", "A"]}, "score": 5},
            "5 points if every die is a Fox, Cat or A.",
            "Only Foxes, Cats and A’s",
        ),
        (
            {"score": STAIRCASE["categories"][0]["score"], "otherwise": -5},
            "Score the first of these that fits. If you miss them all, score −5 points.",
            "5 in a row: 40 · 4 in a row: 25 · 3 in a row: 10 · Miss: −5",
        ),
    ],
)
def test_sentences_and_hints(category, sentence, hint):
    game = game_with(**category)
    assert (rules_text_of(game).ways_to_score[0].text, game.rows[0].hint) == (sentence, hint)


def test_tiers_print_with_their_dice_even_in_a_game_of_rounds():
    game = generator.load("poker-dice")
    rules = " ".join(pdfs.all_text(generator.rules_pdf(game)).split())
    assert "At least four of a kind K K K K 9 = 35" in rules
    assert "If you miss them all, score 0 points." in rules
    assert "they show 9, 10, J, Q, K and A" in rules
    assert "5 in a row: 20" in " ".join(pdfs.all_text(generator.pad_pdf(game)).split())


def test_where_some_misses_score_the_others_say_that_they_do_not():
    pair = {"when": {"of_a_kind": 2}, "score": 5}
    categories = [pair | {"name": "A"}, pair | {"name": "B", "otherwise": -1}]
    categories.append({"name": "C", "score": {"sum": "all"}})
    ways = rules_text_of(generator.load(ruleset(categories=categories))).ways_to_score
    assert ["score 0 points" in way.text for way in ways] == [True, False, False]


def test_a_die_that_is_added_and_taken_away_is_drawn_as_not_counting():
    examples = [{"dice": [1, 2, 4, 5, 6], "score": 9}]
    game = game_with(score={"sum": "highest 3", "minus": "highest"}, examples=examples)
    [way] = rules_text_of(game).ways_to_score
    assert way.example.die_counts == (False, False, True, True, False)


def test_a_section_is_seen_to_end():
    categories = [{"name": name, "score": 1} for name in "ABC"]
    categories[1]["section"] = "Stalls"
    ways = rules_text_of(generator.load(ruleset(categories=categories))).ways_to_score
    assert [way.section for way in ways] == [None, "Stalls", "Other categories"]


@pytest.mark.parametrize(
    ("wins", "points", "is_a_penalty"),
    [("highest", -5, True), ("lowest", -5, False), ("lowest", 5, True)],
)
def test_a_penalty_is_a_bonus_that_makes_the_total_worse(wins, points, is_a_penalty):
    bonus = {"name": "B", "categories": ["A"], "at_most": 9, "points": points}
    categories = [{"name": "A", "score": {"sum": "all"}}]
    game = generator.load(ruleset(categories=categories, bonuses=[bonus], wins=wins))
    assert ("penalties" in game.rows[-1].hint) == is_a_penalty


def test_tiers_that_run_on_to_another_page_say_whose_they_are():
    tiers = [{"when": {"total": total}, "score": total} for total in range(6, 26)]
    categories = [{"name": name, "score": tiers} for name in ("Haggle", "Barter", "Dicker")]
    pages = pdfs.page_texts(generator.rules_pdf(generator.load(ruleset(categories=categories))))
    assert "Barter, continued" in pages[1]


def test_a_text_that_rolls_another_number_of_dice_is_a_warning():
    steps = ["Roll all five dice.", "If all three dice that you kept match, stop."]
    assert generator.load(ruleset(steps=steps, dice=5)).warnings == ()
    [warning] = generator.load(ruleset(steps=steps, dice=6)).warnings
    assert '"Roll all five dice", but the game has 6 dice' in warning.message


def test_a_roll_is_scored_once_for_all_rounds(run):
    assert run("score", "poker-dice", *"KKKK9").out.split() == ["Category", "Score", "Hand", "35"]


def test_a_translated_page_has_no_english_tiers():
    stairs = STAIRCASE["categories"][0] | {"text": "Die längste Reihe zählt.", "hint": "Reihe"}
    game = generator.load(ruleset(categories=[stairs], labels={"language": "de"}))
    tiers = rules_text_of(game).ways_to_score[0].tiers
    assert [(tier.text, tier.example.score) for tier in tiers] == [("", 40), ("", 25), ("", 10)]


def test_bonuses_in_words():
    game = generator.load(ruleset(**TASTING))
    assert [way.text for way in rules_text_of(game).ways_to_score[3:]] == [
        "10 points if there is no 0 among all your scores.",
        "−10 points if you score 5 or less in Fives.",
    ]
    assert [row.legal_values for row in game.rows[3:5]] == [(0, 10), (-10, 0)]


@pytest.mark.parametrize(
    ("lines", "words"),
    [
        (
            "- {name: A, score: [{when: {has: [1]}, score: 5}, {when: {only: [1]}, score: 9}]}",
            'Tier 2 of "A" can never pay: every roll that meets it also meets an earlier',
        ),
        ("- {name: A, score: [{when: {straight: 6}, score: 5}]}", "no roll of 5 dice meets it"),
        ("- {name: A, score: [{when: {straight: 3}, score: {sum: matched}}]}", "that tier's when"),
        ("- {name: A, score: [{when: {has: [7]}, score: 5}]}", "names the face 7"),
        ("- {name: A, score: [{score: 5}]}", "go under the category's otherwise"),
        ("- {name: A, score: {sum: highest 6}}", "takes the 6 highest dice, but the game has 5"),
        ("- {name: A, score: {count: all, minus: lowest}}", "cannot take away the lowest"),
        ("- {name: A, when: {count: {of: odd}}, score: 5}", "needs at_least"),
        ("- {name: A, written: [500, 1,500]}\nsteps: [Go.]", "has a score twice"),
        ("- {name: A, when: {has: [K]}, score: 5}", "name the game's faces"),
        ("- {name: A, when: {has: [1]}, score: 5}\nfaces: [J, Q]", "Choose from: J, Q."),
        ("- {name: A, score: {sum: all}}\nfaces: [J, Q]", "named faces have no points"),
        ("- {name: A, when: {total: 6}, score: 5}\nfaces: [J, Q]", "named faces have no points"),
        ("- {name: A, when: {only: odd}, score: 5}\nfaces: [J, Q]", "neither odd nor even"),
        ("- {name: A, score: 5}\nfaces: [J, King]", '"King" does not fit on a die'),
        ("- {name: A, score: 5}\nfaces: [J, j]", 'Two faces are named "j"'),
        ("- {name: A, score: 5}\nfaces: [J, Q]\nsides: 6", "6 sides, but 2 faces"),
        (
            "- {name: A, score: {sum: all}}\n"
            "bonuses: [{name: B, categories: [A], at_most: 4, points: 1}]",
            "add up to 5 at least",
        ),
        (
            "- {name: A, score: 5}\n"
            "bonuses: [{name: B, categories: [A], no_zeros: true, points: 0}]",
            '"B" pays nothing',
        ),
        # The rest are things that the format lacks.
        ("- {name: A, when: full house, score: 5}", "of_a_kind: [3, 2]"),
        ("- {name: A, when: {odd: 3}, score: 5}", "count: {of: odd, at_least: 3}"),
        ("- {name: A, when: {of_a_kind: {exactly: 3}}, score: 5}", "not: {of_a_kind: 4}"),
        ("- {name: A, when: {count: 3}, score: 5}", "count: {of: odd, at_least: 3}"),
        ("- {name: A, score: {max: all}}", "{sum: highest}"),
        ("- {name: A, score: {sum: top 3}}", "{sum: highest 3}"),
        ("- {name: A, score: {sum: all, minus: 5}}", "write plus: -5"),
        ("- {name: A, score: {sum: all, minus: {count: [1]}}}", "make score a list"),
        ("- {name: A, score: {count: [1], times: -2}}", "For points below 0"),
        ("- {name: A, score: {sum: all, at_most: 20}}", "A formula has no cap"),
        ("- {name: A, score: {sum: middle 3}}", "minus: highest"),
        ("- {name: A, score: {count: different}}", "make score a list"),
        ("- {name: A, when: {total: prime}, score: 5}", "List others under any"),
        ("- {name: A, score: 5}\nbonuses: [{name: B, categories: all}]", "categories by name"),
        (
            "- {name: A, score: 5}\nbonuses: [{name: B, categories: [A], if_zero: yes, points: 1}]",
            "at_most: 0",
        ),
        ("- {name: A, score: 5}\nturns: 12", "or add 11 categories"),
        ("- {name: A, score: 5, tiers: {3: 10}}", "make score a list"),
        ("- {name: A, score: 5, straight: 4}", "A condition goes under when"),
        ("- {name: A, score: 5}\nsymbols: [a, b]", "faces: [9, 10, J, Q, K, A]"),
    ],
)
def test_one_slip_gives_one_error_with_its_mend(lines, words):
    [fault] = faults_of(
        write("game.yaml", f"format: 1\nname: Trial\ndice: 5\ncategories:\n{lines}\n")
    )
    assert words in fault.message


@pytest.mark.parametrize(
    ("text", "warns"),
    [
        ("Unless you use your spare turn, fill a box.", True),
        ("Once your spare is gone, take a zero.", True),
        ("Do not waste the spare.", True),
        ("There is no spare turn.", False),
        ("You don’t get a spare turn.", False),
        ("Keep a spare die handy, if you have dice to spare.", False),
    ],
)
def test_prose_about_a_spare_turn_that_the_game_lacks(text, warns):
    warnings = generator.load(ruleset(tips=[text])).warnings
    assert ["has no spare turn" in warning.message for warning in warnings] == [True] * warns
    assert generator.load(ruleset(tips=[text], spare_turns=1)).warnings == ()


@pytest.mark.parametrize("key", ["notes", "steps"])
def test_figures_say_what_they_leave_out(run, key):
    small = {"dice": 2, "sides": 2}
    assert "do not count" not in run("analyze", ruleset(**small)).out
    path = ruleset(**small, **{key: ["Kept dice stay kept."]})
    assert "do not count" in run("analyze", path).out.partition("Simulated")[0]
    assert "do not count" in run("analyze", path, "--json").err
    assert "do not count" in run("advise", path, "1", "2", "--rolls-left", "1").err


def test_the_rules_say_that_a_joker_gets_no_first_roll_score():
    categories = [
        {"name": "Ones", "score": {"sum": [1]}},
        {"name": "Twos", "score": {"sum": [2]}},
        {"name": "Mixed", "when": {"has": [1, 2]}, "score": 8, "first_roll": 15},
        {"name": "Alike", "when": {"of_a_kind": 2}, "score": 12},
    ]
    joker = {"name": "Extra", "category": "Alike", "bonus": 20}
    game = generator.load(ruleset(dice=2, sides=2, categories=categories, joker=joker))
    assert "A joker never counts as a first roll." in str(rules_text_of(game).after_steps)
    assert "first roll" not in str(rules_text_of(generator.load("dizee-joker")).after_steps)


def test_the_checking_card_names_what_counts_toward_a_sections_bonus():
    categories = [
        {"name": "Peak", "section": "Rock", "score": {"sum": "highest"}},
        {"name": "Floor", "section": "Rock", "score": {"sum": "lowest"}},
        {"name": "Rest", "score": {"sum": "all"}},
    ]
    bonuses = [{"name": "Cave-in", "section": "Rock", "at_most": 5, "points": -10}]
    generator.build(ruleset(categories=categories, bonuses=bonuses), "kit")
    [card] = Path("kit").glob("*-checking-card.pdf")
    assert "Peak and Floor: −10 for 5 or less" in pdfs.all_text(card)
