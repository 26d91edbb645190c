"""Games of rounds that go on under the names again, before the first pad is full."""

from itertools import zip_longest

import pytest

from tests.support.cards import brief, check

GAME = "ten-thousand"
FIRST_PAD = "Round,Ana,Ben\n1,4000,4500\n2,4600,4500"
ANA_WINS = [("Ana", 10600, 1), ("Ben", 9000, 2)]


def lines_of(text):
    return [row.split(",") for row in text.split("\n")]


def turned(lines):
    return [list(line) for line in zip_longest(*lines, fillvalue="")]


def under(*pads):
    return lines_of("\n\n".join(pads))


def beside_in_rows(*pads):
    return turned(under(*pads))


def under_in_rows(*pads):
    return [line for pad in pads for line in [*turned(lines_of(pad)), []]]


def beside(*pads):
    return turned(under_in_rows(*pads))


ARRANGEMENTS = [under, beside_in_rows, under_in_rows, beside]


@pytest.mark.parametrize("arrange", ARRANGEMENTS)
@pytest.mark.parametrize(
    "later_pads",
    [
        ["Round,Ben,Ana\n3,F,2000"],
        ["Round,Ben,Ana\n1,F,2000"],
        ["Round,Ana,Ben\n1,2000,F"],
        ["Round,Ben,Ana\n3,F,1000\n4,F,1000"],
        ["Round,Ben,Ana\n1,F,1000\n2,F,1000"],
        ["Round,Ben,Ana\n1,F,500\n2,F,500", "Round,Ana,Ben\n1,1000,F"],
    ],
)
def test_the_names_over_a_later_pad_say_whose_its_rounds_are(arrange, later_pads):
    report = check(GAME, arrange(FIRST_PAD, *later_pads))
    assert (brief(report), report.doubts) == (ANA_WINS, [])


@pytest.mark.parametrize("arrange", [under, beside_in_rows])
def test_the_order_may_change_with_every_pad(arrange):
    later_pads = ["Round,Ben,Ana\n3,F,500\n4,F,500", "Round,Ana,Ben\n5,1000,F"]
    report = check(GAME, arrange(FIRST_PAD, *later_pads))
    assert (brief(report), report.doubts) == (ANA_WINS, [])


@pytest.mark.parametrize("corner", ["", "Player", "Names", "Pad 2", "Round 3"])
def test_the_names_may_come_again_under_another_corner(corner):
    report = check(GAME, under(FIRST_PAD, f"{corner},Ben,Ana\n3,F,2000"))
    assert [card.remarks for card in report.cards] == [[], []]
    assert [line[:2] for line in brief(report)] == [("Ana", 10600), ("Ben", 9000)]


def test_running_totals_move_with_their_player():
    first = "Round,Ana,So far,Ben,So far\n1,4000,4000,4500,4500\n2,4600,8600,4500,9000"
    report = check(GAME, under(first, "Round,Ben,So far,Ana,So far\n3,F,9000,2000,10600"))
    assert (brief(report), report.doubts) == (ANA_WINS, [])


@pytest.mark.parametrize("arrange", [under, beside_in_rows])
def test_a_player_who_is_missing_gets_no_other_players_round(arrange):
    report = check(GAME, arrange(FIRST_PAD, "Round,Ben\n3,2000"))
    assert [line[:2] for line in brief(report)] == [("Ana", 8600), ("Ben", 11000)]


@pytest.mark.parametrize("arrange", [under, beside_in_rows])
def test_a_new_player_gets_a_card_of_their_own(arrange):
    report = check(GAME, arrange(FIRST_PAD, "Round,Ana,Cy\n3,F,2000"))
    assert [line[:2] for line in brief(report)] == [("Ana", 8600), ("Ben", 9000), ("Cy", 2000)]
    assert report.doubts


@pytest.mark.parametrize("remark", ["Ahead,Ben,", "Ahead,Ben,Ben", "Ahead,,Ana"])
def test_a_name_in_a_remark_between_rounds_moves_nothing(remark):
    report = check(GAME, f"{FIRST_PAD}\n{remark}\n3,2000,F")
    assert [line[:2] for line in brief(report)] == [("Ana", 10600), ("Ben", 9000)]


def test_a_slip_in_a_moved_round_is_found_in_its_own_cell():
    report = check(GAME, under(FIRST_PAD, "Round,Ben,Ana\n3,F,2005"))
    assert "cell C6" in report.cards[0].findings[0].message


@pytest.mark.parametrize(
    "second_pad",
    [
        "Round,Ana,Ben\n1,500,F\n2,500,F",
        "Round,Ana,Ben\n1,2000,F\n2,500,F\n3,500,500",
        "Round,Ana,Ben\n1,500,F\n2,9500,F",
        "Game 2\nRound,Ana,Ben\n1,1000,F\n2,1000,F",
    ],
)
def test_a_pad_that_is_not_plainly_the_end_of_a_short_one_is_another_game(second_pad):
    report = check(GAME, under(FIRST_PAD, second_pad))
    assert (len(report.cards), bool(report.doubts)) == (4, True)


def test_a_pad_that_skips_rounds_is_not_joined():
    report = check(GAME, under_in_rows(FIRST_PAD, "Round,Ben,Ana\n7,F,2000"))
    assert (len(report.cards), bool(report.doubts)) == (4, True)


@pytest.mark.parametrize("arrange", ARRANGEMENTS)
@pytest.mark.parametrize("rounds", ["1,2000,F", "1,1000,F\n2,1000,F"])
def test_a_pad_that_ends_a_game_of_eighteen_rounds_belongs_to_it(arrange, rounds):
    first = "Round,Ana,Ben" + "".join(f"\n{number},450,500" for number in range(1, 19))
    report = check(GAME, arrange(first, f"Round,Ana,Ben\n{rounds}"))
    assert (brief(report), report.doubts) == ([("Ana", 10100, 1), ("Ben", 9000, 2)], [])
