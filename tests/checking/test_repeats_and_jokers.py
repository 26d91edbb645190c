"""A week that is typed twice, and a joker bonus told as a yes: either could change the title."""

import pytest

import generator
from tests.support.files import game_of

WEEK = b"Player,1s,3s,5s,135,Odzee\nAna,3,9,15,15,17\nBen,2,6,20,0,13\n"  # 59 and 41
LAST_WEEK = b"Player,1s,3s,5s,135,Odzee\nAna,1,3,5,0,9\nBen,2,6,20,0,17\n"  # 18 and 45


def season(names, rank_by="total", **options):
    files = [*((name, WEEK) for name in names), ("last.csv", LAST_WEEK)]
    return generator.check(game_of("odzee"), *files, rank_by=rank_by, **options)


def totals(report):
    return {player["player"]: player["total"] for player in report.as_json()["players"]}


@pytest.mark.parametrize("rank_by", ["total", "wins"])
@pytest.mark.parametrize("names", [("week 1.csv", "week 2.csv"), ("may.csv", "june.csv")])
def test_two_weeks_with_the_same_cards_are_a_doubt(names, rank_by):
    [doubt] = season(names, rank_by).doubts
    assert doubt.opens_champion
    both, once, _ = (answer.flags[1] for answer in doubt.answers)
    twice = season(names, rank_by, accept=both)
    assert (totals(twice), twice.doubts) == ({"Ana": 136, "Ben": 127}, [])
    copied = season(names, rank_by, skip=once)
    assert (totals(copied), copied.doubts) == ({"Ana": 77, "Ben": 86}, [])


def test_each_further_week_is_asked_about_once():
    doubts = season(["week 1.csv", "week 2.csv", "week 3.csv"]).doubts
    assert [doubt.source for doubt in doubts] == ["week 2.csv", "week 3.csv"]


@pytest.mark.parametrize(
    ("names", "rank_by"),
    [(("week 1.csv", "week 2.csv"), "best"), (("week 1.csv", "week 1 (1).csv"), "total")],
)
def test_a_copy_that_is_plain_or_cannot_matter_counts_once(names, rank_by):
    report = season(names, rank_by)
    assert (len(report.cards), report.doubts) == (4, [])


def joker_cards(ana_says, ben_says, **options):
    """Ana has 232 and the joker's category, and Ben has 262 without it."""
    game = game_of("dizee-joker")
    text = (
        f"Player,{','.join(game.categories)},Extra\n"
        f"Ana,1,2,3,4,5,6,20,20,25,30,40,50,26,{ana_says}\n"
        f"Ben,3,6,9,12,15,18,23,23,25,30,40,0,23,{ben_says}\n"
    )
    return generator.check(game, ("a.csv", text.encode()), **options)


@pytest.mark.parametrize(("ana_says", "ben_says"), [("yes", ""), ("Y", "N"), ("Sí", "no")])
def test_a_yes_beside_a_joker_is_a_doubt(ana_says, ben_says):
    [doubt] = joker_cards(ana_says, ben_says).doubts
    assert doubt.opens_champion
    settings = doubt.answers[1].flags[1::2]
    cells = dict(setting.replace("…", "100").split("=") for setting in settings)
    report = joker_cards(ana_says, ben_says, cells=cells)
    assert [card.total for card in report.cards] == [332, 262]


@pytest.mark.parametrize(("ana_says", "ben_says"), [("yes", "yes"), ("no", "")])
def test_a_field_that_is_about_something_else_is_no_doubt(ana_says, ben_says):
    assert joker_cards(ana_says, ben_says).doubts == []
