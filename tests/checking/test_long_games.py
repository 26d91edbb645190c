"""Games of rounds as people write them: past the pad's end, on two pads, and without numbers."""

from itertools import accumulate

import pytest

import generator
from generator.checking.card_plan import CardPlan
from generator.game.turn_text import pad_reminder
from tests.support.cards import LAYOUTS, brief, by_columns, by_rows, check
from tests.support.files import game_of

GAME = "ten-thousand"
POINTS = {"Ana": [400] * 20 + [0, 350, 50], "Ben": [350] * 20 + [900, 700, 1550]}
BEN_WINS = [("Ana", 8400, 2), ("Ben", 10150, 1)]


def cards(start=0, stop=None, heading="Round {}", total=True, so_far=False):
    """Return each player's card for some rounds, which are numbered from 1."""
    made = []
    for name, points in POINTS.items():
        card = {"Player": name}
        rounds = list(zip(points, accumulate(points), strict=True))[start:stop]
        for number, (score, running_total) in enumerate(rounds, 1):
            card[heading.format(number)] = score
            if so_far:
                card[f"So far {number}"] = running_total
        made.append(card | {"Total": sum(points[:stop])} if total else card)
    return made


def turned(text):
    return [list(line) for line in zip(*(row.split(",") for row in text.split("\n")), strict=True)]


def beside(left, right):
    gap = [""] * len(right[0])
    height = range(max(len(left), len(right)))
    return [[*left[row], "", *(right[row] if row < len(right) else gap)] for row in height]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("heading", ["Round {}", "R{}", "{}", "Ronda {}"])
@pytest.mark.parametrize("total", [True, False])
def test_every_round_past_the_pad_counts(layout, heading, total):
    report = check(GAME, layout(cards(heading=heading, total=total)))
    assert (brief(report), report.doubts) == (BEN_WINS, [])
    plan = CardPlan(report.game)
    assert (plan.round_count, plan.rounds_on_pad, plan.game.code) == (23, 20, game_of(GAME).code)


def test_numbered_rows_that_were_not_used_add_no_rounds():
    unused = "".join(f"{number},,\n" for number in range(3, 121))
    report = check(GAME, f"Round,Ana,Ben\n1,50,100\n2,10000,100\n{unused}")
    assert (brief(report), len(report.game.categories)) == (
        [("Ana", 10050, 1), ("Ben", 200, 2)],
        20,
    )


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_game_may_have_a_hundred_rounds_and_no_more(layout):
    def game(rounds):
        return layout([{"Player": "Ana"} | {f"R{n + 1}": 100 for n in range(rounds)}])

    assert brief(check(GAME, game(100))) == [("Ana", 10000, 1)]
    with pytest.raises(generator.ScorepadError, match=r"101 rounds.*limit of 100"):
        check(GAME, game(101))


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "style",
    [{}, {"total": False}, {"so_far": True}, {"heading": "{}", "total": False}, {"heading": "{}"}],
)
def test_a_second_pad_under_a_full_one_is_the_same_game(layout, style):
    lines = [*layout(cards(0, 20, **style)), [], *layout(cards(20, **style)[::-1])]
    report = check(GAME, lines)
    assert (brief(report), report.doubts) == (BEN_WINS, [])


@pytest.mark.parametrize("layout", [by_rows, by_columns])
@pytest.mark.parametrize("heading", ["Round {}", "{}"])
def test_a_second_pad_beside_a_full_one_is_the_same_game(layout, heading):
    first, second = layout(cards(0, 20, heading)), layout(cards(20, None, heading))
    report = check(GAME, beside(first, second))
    assert (brief(report), report.doubts) == (BEN_WINS, [])


def test_a_slip_on_a_second_pad_is_found_in_its_own_cell():
    second = cards(20)
    second[0]["Round 2"] = 355
    report = check(GAME, [*by_columns(cards(0, 20)), ["Continued"], *by_columns(second)])
    finding = report.cards[0].findings[0]
    assert (finding.field, "cell B26" in finding.message) == ("Round 22", True)


def test_a_second_pad_may_have_one_round_and_a_total_of_its_own():
    second = [["Player", "Ana", "Ben"], ["Round 1", 2000, 50], ["Total", 2000, 50]]
    report = check(GAME, [*by_columns(cards(0, 20)), [], *second])
    assert brief(report) == [("Ana", 10000, 1), ("Ben", 7050, 2)]


@pytest.mark.parametrize("change", [{"Round 20": 5000, "Total": ""}, {"Player": "Cy"}])
def test_a_pad_after_a_finished_game_or_with_other_players_is_another_game(change):
    first = cards(0, 20)
    first[0] |= change
    report = check(GAME, [*by_columns(first), [], *by_columns(cards(20, total=False))])
    assert len(report.cards) == 4


def test_the_pad_says_to_go_on_with_a_second_one():
    reminders = {pad_reminder(game) for game in CardPlan(game_of(GAME)).translations}
    assert len(reminders) == 4
    assert "second one" in pad_reminder(game_of(GAME))
    assert "second one" not in pad_reminder(game_of("ship-captain-crew"))


def test_the_keyboard_goes_on_past_the_pad_and_saves_it(run):
    def totals(ran):
        return [(card["total"], card["findings"]) for card in ran.json["cards"]]

    def typed(**points):
        answers = []
        for name, scores in points.items():
            answers += [name, *(box for score in scores for box in (score or "f", "")), "end", ""]
        stdin = "\n".join(map(str, [*answers, "", "", ""]))
        return run("check", GAME, "--save", "day.csv", "--json", stdin=stdin)

    short = [(10000, [])]
    assert totals(typed(Cy=[4000, 6000])) == short
    assert totals(typed(**POINTS)) == [(8400, []), (10150, [])]
    assert totals(typed(Di=[5000, 5000])) == short
    saved = run("check", GAME, "day.csv", "--json")
    assert totals(saved) == [*short, (8400, []), (10150, []), *short]


def test_the_keyboard_asks_for_the_total_after_a_pad_that_ended_the_game(run):
    answers = ["Ana", *[500, ""] * 20, "<", "", 9000, "", "", ""]
    [card] = run("check", GAME, "--json", stdin="\n".join(map(str, answers))).json["cards"]
    assert (card["total"], [finding["field"] for finding in card["findings"]]) == (10000, ["Total"])


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_games_words_for_a_lost_turn_are_zeros(layout):
    ana = {"Player": "Ana", "R1": "FARKLE!", "R2": 10000, "R3": "z"}
    ben = {"Player": "Ben", "R1": "F", "R2": "Bust", "R3": "b"}
    assert brief(check(GAME, layout([ana, ben]))) == [("Ana", 10000, 1), ("Ben", 0, 2)]


ROUNDS = "1,500,500,0,0\n2,3000,3500,600,600\n3,4000,7400,1050,1650\n4,2650,10050,1000,2650"


@pytest.mark.parametrize(
    "content",
    [
        f",Ana,,Ben,\nRound,Score,Total,Score,Total\n{ROUNDS}",
        turned(f",Ana,,Ben,\nRound,Score,Total,Score,Total\n{ROUNDS}"),
        f"Round,Ana,Ana total,Ben,Total Ben\n{ROUNDS}",
        f"Round,Ana score,Ana total,Ben score,Ben total\n{ROUNDS}",
        "Player,R1,Total,R2,Total,R3,Total,R4,Total\n"
        "Ana,500,500,3000,3500,4000,7400,2650,10050\nBen,0,0,600,600,1050,1650,1000,2650",
        "Player,Round,Score,Total\nAna,1,500,500\nBen,1,0,0\nAna,2,3000,3500\nBen,2,600,600\n"
        "Ana,3,4000,7400\nBen,3,1050,1650\nAna,4,2650,10050\nBen,4,1000,2650",
    ],
)
def test_a_total_beside_every_round_is_its_so_far(content):
    report = check(GAME, content)
    assert brief(report) == [("Ana", 10150, 1, "subtotal So far 3"), ("Ben", 2650, 2)]
    assert report.doubts == []


def test_a_total_that_adds_up_the_players_is_no_so_far():
    report = check(GAME, "Round,Ana,Ben,Total\n1,0,500,500\n2,6000,600,6600\n3,4000,0,4000")
    assert brief(report) == [("Ana", 10000, 1), ("Ben", 1100, 2)]


@pytest.mark.parametrize("turn", [str, turned])
@pytest.mark.parametrize(
    ("foot", "findings"),
    [
        ("", []),
        ("\n,10150,2650", []),
        ("\n,,\n,10150,2650", []),
        ("\n,10050,2650", ["total Total"]),
        ("\nTotal,10050,2650", ["total Total"]),
    ],
)
def test_the_lines_under_the_names_are_rounds(turn, foot, findings):
    text = f"Dice night,,\n,Ana,Ben\n,500,F\n,3000,600\n,4000,1050\n,2650,1000{foot}"
    assert brief(check(GAME, turn(text))) == [("Ana", 10150, 1, *findings), ("Ben", 2650, 2)]


def test_unnumbered_rounds_of_a_long_game_and_of_a_fixed_one():
    assert brief(check(GAME, [[name, *points] for name, points in POINTS.items()])) == BEN_WINS
    report = check("ship-captain-crew", "Ana,Ben\n2,0\n3,6\n4,5\n5,11\n7,8\n21,30")
    assert brief(report) == [("Ana", 21, 2), ("Ben", 30, 1)]


@pytest.mark.parametrize("text", ["Player,Foo,Bar\nAna,500,600\nBen,0,50", "Ana,9000\nBen,500"])
def test_unknown_headings_and_lists_of_totals_are_not_taken_for_rounds(text):
    with pytest.raises(generator.ScorepadError, match="missing from its headings"):
        check(GAME, text)


@pytest.mark.parametrize("layout", [by_rows, by_columns])
@pytest.mark.parametrize("number", ["Player no.", "Player #"])
def test_ordinals_are_rounds_and_a_players_number_is_no_name(layout, number):
    headings = [number, "Player", "1st", "2nd", "3rd", "4th", "5th"]
    lines = [[44, "Ana", 7, 0, 12, 9, 7], [45, "Ben", 0, 6, 5, 11, 8]]
    players = [dict(zip(headings, line, strict=True)) for line in lines]
    report = check("ship-captain-crew", layout(players))
    assert (brief(report), report.doubts) == ([("Ana", 35, 1), ("Ben", 30, 2)], [])


def test_places_are_no_rounds():
    report = check(GAME, "Player,R1,R2,Place\nAna,4000,6000,1st\nBen,500,0,2nd")
    assert brief(report) == [("Ana", 10000, 1), ("Ben", 500, 2)]


@pytest.mark.parametrize(("counts", "is_in_doubt"), [("0,1,1", False), ("0,DQ,DQ", True)])
def test_a_count_of_lost_turns_under_the_total_raises_no_doubt(counts, is_in_doubt):
    rounds = "Round,Ana,Ben,Cy\n1,6000,600,F\n2,4150,F,750\nTotal,10150,600,750"
    report = check(GAME, f"{rounds}\nFarkles,{counts}")
    assert brief(report) == [("Ana", 10150, 1), ("Ben", 600, 3), ("Cy", 750, 2)]
    assert bool(report.doubts) == is_in_doubt
    assert [card.remarks for card in report.cards] == [[], *[["DQ"] * is_in_doubt] * 2]


def test_a_second_pad_in_a_file_of_its_own_is_refused_with_its_mend():
    with pytest.raises(generator.ScorepadError, match="type it under the first") as refusal:
        check(GAME, "Player,Round 21,Round 22\nAna,300,0\nBen,450,600")
    assert "Round 21=" not in str(refusal.value)


def with_labels_on_the_right(lines):
    return [[*line[1:], *line[:1]] for line in lines]


@pytest.mark.parametrize(("corner", "heading"), [("Round", "{}"), ("", "Round {}")])
@pytest.mark.parametrize("pads", [[(0, None)], [(0, 20), (20, None)]])
def test_the_rounds_may_be_numbered_on_the_right(corner, heading, pads):
    lines = []
    for start, stop in pads:
        [_, *names], *rounds = by_columns(cards(start, stop, heading))
        lines += [[corner, *names], *rounds, []]
    report = check(GAME, with_labels_on_the_right(lines))
    assert (brief(report), report.doubts) == (BEN_WINS, [])
    places = ["column A", "column B"] if len(pads) == 1 else ["cells A1:A29", "cells B1:B29"]
    assert [card.place for card in report.cards] == places


def test_categories_on_the_right_leave_a_finding_in_its_own_cell():
    text = "Ana,Ben,\n3,2,1s\n9,6,3s\n15,15,5s\n15,15,135\n17,13,Odzee\n49,51,Total"
    report = check("odzee", text)
    assert (brief(report), report.doubts) == ([("Ana", 59, 1, "total Total"), ("Ben", 51, 2)], [])
    assert "cell A7" in report.cards[0].findings[0].message


def test_a_title_that_only_contains_the_letters_of_pad_joins_no_games():
    rows = "1,Ana,3000,3000\n1,Ben,500,500\n2,Ana,2000,2500\n2,Ben,500,500"
    report = check("ten-thousand", f"Paddington Club\nGame,Player,Round 1,Round 2\n{rows}")
    assert [card.total for card in report.cards] == [6000, 1000, 4500, 1000]
