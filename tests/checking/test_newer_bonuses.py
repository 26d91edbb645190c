"""Cards of games with a penalty, a bonus for no zeros, or one for a low sum."""

import pytest

import generator
from tests.support.files import ruleset, write
from tests.support.newer_games import TASTING

HEADINGS = "Player,Fives,Threes,Ones,Full flight,Spill,Total\n"


def check(keys, text):
    return generator.check(generator.load(ruleset(**keys)), write("cards.csv", text))


@pytest.mark.parametrize(
    ("line", "total", "words"),
    [
        ("5,9,2,10,-10,16", 16, None),
        ("10,0,2,0,-,12", 12, None),
        ("10,0,2,10,0,22", 12, "there is a 0 in Threes, which earns 0: the bonus was not earned"),
        ("10,3,2,0,0,15", 25, "none of its categories is 0, which earns 10: the bonus was missed"),
        ("5,9,2,10,10,16", 16, "minus sign was dropped"),
        ("5,9,2,10,0,26", 16, "which earns -10: it was left out"),
        ("5,9,0,0,,14", 4, "Spill (-10) was left out"),
        ("5,9,0,0,-10,24", 4, "Spill (-10) was added, not taken away"),
    ],
)
def test_findings(line, total, words):
    [card] = check(TASTING, f"{HEADINGS}Ana,{line}\n").cards
    assert card.total == total
    assert [words in finding.message for finding in card.findings] == [True] * bool(words)


def test_a_blank_that_could_earn_a_bonus_by_being_middling_keeps_the_champion_open():
    """With Ones at 0 or 5, Ben has 30 or 15. With a 3 there he has 33, and beats Ana's 31."""
    low = {"name": "Low", "categories": ["Ones"], "at_most": 3, "points": 20}
    keys = {"categories": TASTING["categories"], "bonuses": [low]}
    report = check(keys, "Player,Fives,Threes,Ones\nAna,5,6,0\nBen,10,0,?\n")
    assert report.as_json()["champion_open"]
    report = check(keys, "Player,Fives,Threes,Ones\nAna,25,6,0\nBen,10,0,?\n")
    assert not report.as_json()["champion_open"]
