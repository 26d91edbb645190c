"""Where a player's cards are added up, a misspelled name or a missed game can move the title."""

import pytest

import generator
from generator.checking.audit.look_alike_names import look_alike_pairs
from tests.support.cards import LAYOUTS, by_rows, check, csv_of
from tests.support.files import ROOT, game_of, write
from tests.support.person import options_of

SCORES = {
    59: (3, 9, 15, 15, 17),
    51: (2, 6, 15, 15, 13),
    41: (2, 6, 20, 0, 13),
    18: (1, 3, 5, 0, 9),
}


def cards(*games):
    """Return the cards of some games, each of which gives its players' totals by name."""
    return [
        {"Game": number, "Player": name}
        | dict(zip(["1s", "3s", "5s", "135", "Odzee"], SCORES[total], strict=True))
        for number, game in enumerate(games, 1)
        for name, total in game.items()
    ]


def crowned_by_each_answer(run_check):
    [doubt] = run_check().doubts
    assert doubt.opens_champion
    answers = [options_of(answer.flags) for answer in doubt.answers]
    reports = [run_check(**{k: v for k, v in options.items() if v}) for options in answers]
    return [report.day.champion_names for report in reports]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("rank_by", ["total", "wins"])
def test_a_misspelled_name_is_asked_about_if_it_changes_the_title(layout, rank_by):
    # Ben has 1 win and 153. Ana has 1 win and 100, and with Anna's card 2 wins and 159.
    lines = layout(cards({"Ana": 59, "Ben": 51}, {"Ana": 41, "Ben": 51}, {"Anna": 59, "Ben": 51}))
    crowned = crowned_by_each_answer(lambda **more: check("odzee", lines, rank_by=rank_by, **more))
    assert crowned == [["Ben"], ["Ana"]]


@pytest.mark.parametrize(
    ("games", "champion"),
    [
        # Ana wins with or without Anna's card, or loses either way.
        ([{"Ana": 59, "Ben": 18}, {"Ana": 59, "Ben": 18}, {"Anna": 59, "Ben": 18}], "Ana"),
        ([{"Ana": 18, "Ben": 51}, {"Ana": 18, "Ben": 51}, {"Anna": 59, "Ben": 51}], "Ben"),
        # Tim and Tom played each other, or both played every round.
        ([{"Tim": 41, "Tom": 41, "Ben": 59}], "Ben"),
        ([{"Tim": 41, "Ben": 59}, {"Tom": 41, "Cy": 18}] * 2, "Ben"),
    ],
)
def test_names_that_cannot_matter_or_are_two_people_raise_no_doubt(games, champion):
    report = check("odzee", by_rows(cards(*games)), rank_by="total")
    assert (report.day.champion_names, report.doubts) == ([champion], [])


def test_a_name_is_respelled_on_the_copy_of_a_card_too():
    games = cards({"Ana": 59, "Ben": 51}, {"Ana": 41, "Ben": 51}, {"Anna": 59, "Ben": 51})
    files = [write(name, csv_of(by_rows(games))) for name in ("a.csv", "b.csv")]
    doubts = generator.check(game_of("odzee"), *files, rank_by="total").doubts
    [spelling] = [doubt for doubt in doubts if "one player" in doubt.question]
    cells = options_of(spelling.answers[1].flags)["cells"]
    assert cells == {"a.csv, cell B6": "Ana", "b.csv, cell B6": "Ana"}


def test_three_spellings_may_matter_only_together():
    # Ben has 153. Any two of the others have 118, and all three 177.
    games = ({name: 59, "Ben": 51} for name in ("Sara", "Sarah", "Zara"))
    report = check("odzee", by_rows(cards(*games)), rank_by="total")
    assert [doubt.place for doubt in report.doubts] == ["row 4", "row 6"]


@pytest.mark.parametrize(
    "other", ["Marria Lee", "Mara Lee", "Marie Lee", "Mraia Lee", "Maria", "Maria L.", "Lee, Maria"]
)
def test_names_that_look_alike(other):
    assert list(look_alike_pairs(["Maria Lee", "Ben", other])) == [("Maria Lee", other)]


def test_names_that_do_not_look_alike():
    names = ["Di", "Ed", "Cy", "Ty", "Team A", "Team B", "Seat 1", "Seat 12", "Jo Lee", "Sam Lee"]
    assert list(look_alike_pairs(names)) == []


def test_the_lowest_sum_may_only_show_who_missed_a_game():
    ruleset = (ROOT / "rulesets" / "odzee.yaml").read_text(encoding="utf-8")
    game = generator.load(write("low.yaml", f"{ruleset}\nwins: lowest\n"))
    # Cy has 51 from one game. From two, Ana has 59 and Ben 110.
    lines = by_rows(cards({"Ana": 18, "Ben": 59, "Cy": 51}, {"Ana": 41, "Ben": 51}))
    file = write("cards.csv", csv_of(lines))
    crowned = crowned_by_each_answer(
        lambda **more: generator.check(game, file, rank_by="total", **more)
    )
    assert crowned == [["Cy"], ["Ana"]]
