"""A clean day, changed as people change one. The truth comes from the plain scorer."""

import random
from functools import cache
from itertools import zip_longest

import openpyxl
import pytest

import generator
from tests.support.cards import LAYOUTS, by_columns, by_rows, csv_of
from tests.support.files import game_of, keys_of, write
from tests.support.random_games import played_card

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


@cache
def deal(seed):
    """Returns a game, its cards from worst to best, and the state that this leaves chance in."""
    chance = random.Random(seed)
    game = chance.choice(["odzee", "odzee", "dizee", "yatzy"])
    keys = keys_of(game)
    dealt = sorted((played_card(chance, keys) for _ in range(60)), key=lambda card: card["Total"])
    return game, dealt, chance.getstate()


class Day:
    """Files of worksheets of lines, and the cards that they hold."""

    def __init__(self, seed):
        self.game, dealt, state = deal(seed)
        self.chance = chance = random.Random()
        chance.setstate(state)
        self.boxes = [str(category["name"]) for category in keys_of(self.game)["categories"]]
        *usual, self.better = {card["Total"]: dict(card) for card in dealt}.values()
        usual = chance.sample(usual[-20:], 2 * chance.randint(2, 4))
        self.cards = [{"Game": n // 2 + 1, "Player": NAMES[n]} | c for n, c in enumerate(usual)]
        self.best = max(self.cards, key=lambda card: card["Total"])
        self.layout = chance.choice(LAYOUTS)
        self.lines = self.layout(self.cards)
        self.files = {"day": [self.lines]}

    def put(self, block):
        """Above, below or beside the table, or on another worksheet."""
        where, gap = self.chance.choice(["above", "below", "beside", "apart"]), self.chance.random()
        if where == "apart":
            self.files["day"].append(block)
        elif where == "beside":
            width = max(map(len, self.lines)) + 1
            pairs = zip_longest(self.lines, [[]] * self.chance.randint(0, 4) + block, fillvalue=[])
            self.lines[:] = [[*line, *[""] * (width - len(line)), *more] for line, more in pairs]
        else:
            parts = [block, [[]] * (gap < 0.7), self.lines]
            self.lines[:] = [
                line for part in parts[:: 1 if where == "above" else -1] for line in part
            ]

    def check(self):
        paths = []
        for name, sheets in self.files.items():
            if len(sheets) == 1:
                paths.append(write(f"{name}.csv", csv_of(sheets[0])))
                continue
            book = openpyxl.Workbook(write_only=True)
            for lines in sheets:
                sheet = book.create_sheet()
                for line in lines:
                    sheet.append([None if cell == "" else cell for cell in line])
            book.save(f"{name}.xlsx")
            paths.append(f"{name}.xlsx")
        return generator.check(game_of(self.game), *paths)


def a_better_card(day):
    scores, total = [day.better[box] for box in day.boxes], day.better["Total"]
    card = {"Player": "Zed"} | {box: day.better[box] for box in day.boxes}
    shapes = [
        *(by_rows([card]), by_columns([card]), [["Zed", *scores]], [[n] for n in ["Zed", *scores]]),
        *([["Zed", total]], [["Name", "Result"], ["Zed", total]], [[f"Zed got {total}!"]]),
        *([[f"Late: Zed {' '.join(map(str, scores))}"]], [["Zed", *reversed(scores)]]),
        [["Spelare", *(f"Ruta {chr(65 + n)}" for n in range(len(scores)))], ["Zed", *scores]],
    ]
    day.put(day.chance.choice(shapes))
    return "Zed"


def a_correction(day):
    """The champion's card was wrong, and a second file has it right."""
    low = min(day.cards, key=lambda card: card["Total"])
    fixed = low | {"Game": day.best["Game"], "Player": day.best["Player"]}
    cards = [fixed if card is day.best else card for card in day.cards]
    only = [card for card in cards if card["Game"] == fixed["Game"]]
    day.files["new"] = [day.layout(day.chance.choice([cards, only, [fixed]]))]
    return max(cards, key=lambda card: card["Total"])["Player"]


def a_copy(day):
    copy = day.chance.choice(LAYOUTS)(day.cards[: day.chance.choice([2, 4])])
    if day.chance.random() < 0.5:
        day.files["copy"] = [copy]
    else:
        day.files["day"].append(copy)


def a_split(day):
    cut = day.chance.randrange(1, len(day.cards))
    day.files = {"early": [day.layout(day.cards[:cut])], "late": [day.layout(day.cards[cut:])]}


def a_move(day):
    down, across = day.chance.randint(0, 150), day.chance.randint(0, 30)
    day.lines[:] = [[]] * down + [[""] * across + line for line in day.lines]


def a_column(day):
    heading, values = day.chance.choice(
        [
            ("#", range(1, 99)),
            ("Ticket", range(day.best["Total"], 999)),
            ("Seat", [1, 2] * 9),
            ("Phone", [f"206-555-01{n}7" for n in range(9)]),
            ("Time", ["7:59 PM"] * 9),
            ("Again", [card["Total"] for card in day.cards]),
        ]
    )
    cards = [card | {heading: n} for card, n in zip(day.cards, values, strict=False)]
    day.lines[:] = day.chance.choice([by_rows, by_columns])(cards)


def a_remark(day):
    best, totals = day.best, [card["Total"] for card in day.cards]
    blocks = [
        [[card["Player"], card["Total"]] for card in day.cards],
        [[f"Well done {best['Player']}, with {best['Total']}!"]],
        [["All points", sum(totals)], ["Best", max(totals)], ["Mean", sum(totals) / 7]],
        [["Call 206-555-0163 by 7/25"], ["Printed 2026-07-25 18:30"], ["Entry $80"]],
    ]
    day.put(day.chance.choice(blocks))


@pytest.mark.parametrize("change", [a_better_card, a_correction])
def test_the_champion_is_right_or_open(change):
    for seed in range(200):
        champion = change(day := Day(seed))
        try:
            report = day.check()
        except generator.ScorepadError as refusal:
            assert "twice in one game" in str(refusal) or "more cells" in str(refusal), seed
            continue
        named = [card.player for card in report.day.champions]
        assert report.day.open_because or named == [champion], seed


@pytest.mark.parametrize("change", [a_copy, a_split, a_move, a_column, a_remark])
def test_a_harmless_change_leaves_the_champion_settled(change):
    for seed in range(100):
        change(day := Day(seed))
        report = day.check()
        named = [(card.player, card.total) for card in report.day.champions]
        assert (named, report.day.open_because) == (
            [(day.best["Player"], day.best["Total"])],
            "",
        ), seed
        assert (len(report.cards), report.ok) == (len(day.cards), True), seed
