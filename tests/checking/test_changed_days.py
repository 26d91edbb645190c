"""A clean day, changed as people change one. The truth comes from the plain scorer."""

import random
from functools import cache
from itertools import cycle, zip_longest

import openpyxl
import pytest

import generator
from generator.event.loading import load_event
from tests.support.cards import LAYOUTS, by_columns, by_rows, csv_of
from tests.support.files import event, game_of, keys_of, write
from tests.support.naive import legal_values
from tests.support.person import Person, reaches
from tests.support.random_games import played_card

NAMES = ["Ana", "Ben", "Cy", "Di", "Ed", "Flo", "Gus", "Hal"]


@cache
def played_cards(game):
    """Returns many cards of a game. Playing is slow, so every day draws from the same ones."""
    chance = random.Random(game)
    return [played_card(chance, keys_of(game)) for _ in range(400)]


class Day:
    """Files of worksheets of lines, and the cards that they hold."""

    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.game = chance.choice(["odzee", "odzee", "dizee", "yatzy"])
        dealt = sorted(chance.sample(played_cards(self.game), 60), key=lambda card: card["Total"])
        self.boxes = [str(category["name"]) for category in keys_of(self.game)["categories"]]
        *usual, self.better = {card["Total"]: dict(card) for card in dealt}.values()
        usual = chance.sample(usual[-20:], 2 * chance.randint(2, 4))
        self.cards = [{"Game": n // 2 + 1, "Player": NAMES[n]} | c for n, c in enumerate(usual)]
        self.best = max(self.cards, key=lambda card: card["Total"])
        self.layout = chance.choice(LAYOUTS)
        self.lines = self.layout(self.cards)
        self.files = {"day": [self.lines]}
        self.event = None
        self.person = Person({card["Player"]: card for card in self.cards})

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

    def save(self):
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
        return paths

    def lay_out(self, cards):
        self.lines[:] = self.layout(cards)

    def champion_without(self, card):
        return max((c for c in self.cards if c is not card), key=lambda c: c["Total"])["Player"]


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
    day.person.missing_card = {"Player": "Zed"} | day.better
    return "Zed"


def a_correction(day):
    """The champion's card was wrong, and a second file has it right."""
    low = min(day.cards, key=lambda card: card["Total"])
    fixed = low | {"Game": day.best["Game"], "Player": day.best["Player"]}
    cards = [fixed if card is day.best else card for card in day.cards]
    only = [card for card in cards if card["Game"] == fixed["Game"]]
    day.files["new"] = [day.layout(day.chance.choice([cards, only, [fixed]]))]
    return max(cards, key=lambda card: card["Total"])["Player"]


def an_empty_venue(day):
    """The champion's venue sends its sheet back blank, or not at all."""
    south = [card for card in day.cards if card["Game"] == day.best["Game"]]
    day.lay_out([card for card in day.cards if card not in south])
    day.files = {"north": [day.lines]}
    if day.chance.random() < 0.5:
        day.files["south"] = [by_rows(south)[:1]]
    if "south" not in day.files or day.chance.random() < 0.5:
        venues = [{"name": name, "pads": 2} for name in ("North", "South")]
        day.event = load_event(event(venues=venues, chapters=[{"ruleset": day.game}]))
    day.person.missing_file = write("sent again/south.csv", csv_of(day.layout(south)))
    return day.best["Player"]


def a_blanked_card(day):
    """Some or all of the champion's boxes could not be read."""
    boxes = day.chance.sample(day.boxes, day.chance.choice([1, 2, len(day.boxes)]))
    boxes += day.chance.choice([[], ["Total"]])
    blanked = day.best | dict.fromkeys(boxes, day.chance.choice(["", "?", "illegible"]))
    day.lay_out([blanked if card is day.best else card for card in day.cards])
    return day.best["Player"]


def a_mark(day):
    """The best card does not count, and something says so."""
    best, name = day.best, day.best["Player"]
    way = day.chance.choice(["remark", "tick", "status", "name", "next line", "note"])
    word = day.chance.choice(["VOID", "test entry", "DQ", "rolled four times"])
    marks = {
        "remark": ({"Notes": word}, {"Notes": ""}),
        "tick": ({"Out": day.chance.choice("x✓1*")}, {"Out": ""}),
        "status": ({"Status": word}, {"Status": "fine"}),
        "name": ({"Player": day.chance.choice([f"{name}*", f"{name} ({word})"])}, {}),
    }
    on_best, on_others = marks.get(way, ({}, {}))
    cards = [card | (on_best if card is best else on_others) for card in day.cards]
    if way != "note":
        day.layout = day.chance.choice([by_rows, by_columns])
    day.lay_out(cards)
    if way == "next line":
        lines = by_rows(cards)
        lines.insert(day.cards.index(best) + 2, day.chance.choice([[word], ["", "", word]]))
        day.lines[:] = lines if day.layout is by_rows else zip_longest(*lines, fillvalue="")
    elif way == "note":
        day.put([[day.chance.choice([f"{name}: {word}", f"{name}'s {best['Total']} is {word}"])]])
    return day.champion_without(best)


def an_x_for_a_score(day):
    """Each player writes x in the boxes that were made, or missed, and may leave the total out."""
    keys = keys_of(day.game)
    fixed = [str(c["name"]) for c in keys["categories"] if len(legal_values(keys, c)) == 2]
    has_totals = day.chance.random() < 0.5
    cards = []
    for card in day.cards:
        marked = card | {box: "x" for box in fixed if day.chance.random() < 0.5}
        cards.append({box: n for box, n in marked.items() if has_totals or box != "Total"})
    day.lay_out(cards)
    return day.best["Player"]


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


def checker_of(day):
    paths = day.save()

    def check(files=(), **options):
        return generator.check(game_of(day.game), *paths, *files, event=day.event, **options)

    return check


@pytest.mark.parametrize(
    ("change", "seeds"),
    [
        (a_better_card, 200),
        (a_correction, 200),
        *[(change, 60) for change in (an_empty_venue, a_blanked_card, a_mark, an_x_for_a_score)],
    ],
)
def test_the_champion_is_right_or_open_and_some_answers_reach_the_right_one(change, seeds):
    for seed in range(seeds):
        champion = change(day := Day(seed))
        check = checker_of(day)
        try:
            assert reaches(check, day.person, champion), seed
        except generator.ScorepadError as refusal:
            assert "twice in one game" in str(refusal) or "more cells" in str(refusal), seed


def test_a_game_of_rounds_counts_however_long_it_is():
    longest = 0
    for seed in range(60):
        chance = random.Random(seed)
        rounds = played_to_the_target(chance, NAMES[: chance.randint(2, 3)])
        totals = {name: sum(points) for name, points in rounds.items()}
        length = max(map(len, rounds.values()))
        cards = [
            {"Player": name} | dict(zip_longest(range(1, length + 1), points, fillvalue=""))
            for name, points in rounds.items()
        ]
        if chance.random() < 0.5:
            cards = [card | {"Total": totals[card["Player"]]} for card in cards]
        lines = chance.choice([by_rows, by_columns])(cards)
        report = generator.check(game_of("ten-thousand"), write("day.csv", csv_of(lines)))
        assert {card.player: card.total for card in report.cards} == totals, seed
        winners = [name for name in totals if totals[name] == max(totals.values())]
        assert (report.day.champion_names, report.ok, report.doubts) == (winners, True, []), seed
        longest = max(longest, length)
    assert longest > 25


def played_to_the_target(chance, names):
    """Returns each player's rounds. Once one has 10,000, each of the others has a last turn."""
    rounds, first_there = {name: [] for name in names}, None
    for name in cycle(names):
        if name == first_there:
            return rounds
        rounds[name].append(chance.choice([0, 0, 50, 100, 300, 350, 500, 650, 1000, 1500]))
        if first_there is None and sum(rounds[name]) >= 10_000:
            first_there = name
    raise AssertionError("a cycle never ends")


@pytest.mark.parametrize("change", [a_copy, a_split, a_move, a_column, a_remark])
def test_a_harmless_change_leaves_the_champion_settled(change):
    for seed in range(100):
        change(day := Day(seed))
        report = checker_of(day)()
        named = [(card.player, card.total) for card in report.day.champions]
        assert (named, report.day.open_because) == (
            [(day.best["Player"], day.best["Total"])],
            "",
        ), seed
        assert (len(report.cards), report.ok) == (len(day.cards), True), seed
